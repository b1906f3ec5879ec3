/* How table inches are shown. Everything stored or judged is in table inches, which are real inches at 15mm.
 */
#pragma once

#include "base/field.h"

typedef enum {
    SAND_SCALE_15MM,
    SAND_SCALE_6MM,
    SAND_SCALE_25MM,
    SAND_SCALE_15MM_METRIC,
    SAND_SCALE_6MM_METRIC,
    SAND_SCALE_25MM_METRIC,
} SandScale;

SandChoices sand_scale_choices(void);

/* Real inches on the player's table to one table inch. */
double sand_scale_factor(SandScale scale);
/* Shown units, inches or centimetres, to one table inch. */
double sand_scale_units(SandScale scale);
const char *sand_scale_unit_name(SandScale scale);

typedef struct {
    char text[48];
} SandLengthText;

/* A measurement, always to two decimals: 7.50″. */
SandLengthText sand_scale_measured(SandScale scale, double inches);
/* A figure from the rules, without trailing zeros: 8″. */
SandLengthText sand_scale_figure(SandScale scale, double inches);
