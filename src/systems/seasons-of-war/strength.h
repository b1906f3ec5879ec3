/* Fight Strength. */
#pragma once

#include "systems/seasons-of-war/units.h"

/* One side's inputs. The first eight count units. */
typedef enum {
    SOW_IN_SKILLED,
    SOW_IN_AVERAGE,
    SOW_IN_POOR,
    SOW_IN_UPHILL,
    SOW_IN_FOOT_CHARGING,
    SOW_IN_MOUNTED_CHARGING,
    SOW_IN_FLANK,
    SOW_IN_REAR,
    SOW_IN_LEADER,
    SOW_IN_HELPLESS,
    SOW_IN_BASES,
    SOW_STRENGTH_INPUTS,
} SowStrengthInput;

/* Marks each unit that is in the same fight as `unit`, in an array with a place for every thing. */
void sow_find_fight(const SandTable *table, int unit, gboolean *is_in);
