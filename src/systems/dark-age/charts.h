/* The shapes of the tables, and the words that go with them. */
#pragma once

#include "rules/chart.h"

extern const SandCharts DA_CHARTS;

extern const SandBands DA_MOVE_BANDS;
extern const SandBands DA_ODDS_BANDS;
