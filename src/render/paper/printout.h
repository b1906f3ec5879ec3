/* The list of what can be printed, for the window and the command line alike. */
#pragma once

#include "play/division.h"
#include "render/paper/invitation.h"
#include "render/paper/labels.h"
#include "store/game.h"

typedef enum {
    SAND_PRINT_LABELS,
    SAND_PRINT_MARKERS,
    SAND_PRINT_PLAYSHEET,
    SAND_PRINT_BRIEFINGS,
    SAND_PRINT_PACK,
    SAND_PRINT_MAP_TILES,
    SAND_PRINT_STATE,
    SAND_PRINT_REPORT
} SandPrintout;

typedef struct {
    SandLabelOptions labels;
    const SandDivision *division; /* for briefings; NULL for a player to each command */
    const GArray *invitations;    /* for briefings, in place of that: of SandInvitation; or NULL */
} SandPrintOptions;

/* It tells of the scenario, and nothing of what has happened since. */
static inline gboolean sand_printout_is_of_opening(SandPrintout printout)
{
    return printout == SAND_PRINT_MARKERS || printout == SAND_PRINT_BRIEFINGS || printout == SAND_PRINT_PACK;
}

static inline gboolean sand_printout_has_briefings(SandPrintout printout)
{
    return printout == SAND_PRINT_BRIEFINGS || printout == SAND_PRINT_PACK;
}

SandChoices sand_printout_choices(void);
gboolean sand_write_printout(SandBooklet *booklet, SandPrintout printout, const SandGame *game,
                             const SandPrintOptions *options, GError **error);
