/* The shapes of the tables, and the words that go with them. */
#pragma once

#include "rules/chart.h"

extern const SandCharts MEG_CHARTS;

extern const SandBands MEG_VARIABLE_BANDS;
