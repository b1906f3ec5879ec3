/* The shapes of the tables, and the words that go with them. */
#pragma once

#include "rules/chart.h"

extern const SandCharts SOW_CHARTS;

extern const SandBands SOW_DISCIPLINE_BANDS;
