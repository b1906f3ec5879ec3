/* The list of what can be printed, for the window and the command line alike. */
#pragma once

#include "render/paper/labels.h"
#include "store/game.h"

typedef enum {
    SAND_PRINT_LABELS,
    SAND_PRINT_MARKERS,
    SAND_PRINT_PACK,
    SAND_PRINT_MAP_TILES,
    SAND_PRINT_STATE,
    SAND_PRINT_REPORT
} SandPrintout;

SandChoices sand_printout_choices(void);
gboolean sand_write_printout(SandBooklet *booklet, SandPrintout printout, const SandGame *game,
                             const SandLabelOptions *options, GError **error);
