/* The shapes of the tables, and the words that go with them. */
#pragma once

#include "rules/chart.h"

extern const SandCharts FF_CHARTS;

extern const SandBands FF_FOG_BANDS;
extern const SandBands FF_SURPRISE_BANDS;
extern const SandBands FF_IN_ORDER_BANDS;
extern const SandBands FF_OUT_OF_ORDER_BANDS;
extern const SandBands FF_FIRE_LADDER;
extern const SandBands FF_BOMBARDMENT_LADDER;
extern const SandBands FF_FIRE_BANDS[4];
extern const SandBands FF_CHARGE_BANDS;
extern const SandBands FF_LEADER_BANDS;
extern const SandBands FF_BOMBARDMENT_BANDS;
extern const SandBands FF_STORMING_BANDS;
