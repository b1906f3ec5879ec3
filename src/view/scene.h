/* What a picture of the table is to show, whether in a window, in a file or on paper. */
#pragma once

#include "game/history.h"
#include "map/viewshed.h"
#include "play/replay.h"
#include "play/tally.h"
#include "rules/system.h"
#include "view/prospects.h"

typedef enum {
    SAND_SHOW_TERRAIN = 1 << 0,
    SAND_SHOW_OUTLINES = 1 << 1, /* of every feature, to check a tracing by */
    SAND_SHOW_GRID = 1 << 2,
    /* These need a table. */
    SAND_SHOW_DAMAGE = 1 << 3,
    SAND_SHOW_REACH = 1 << 4, /* of the selected pieces */
    SAND_SHOW_TRAILS = 1 << 5,
    SAND_SHOW_HALOS = 1 << 6,    /* around the selection, and the target of the roll */
    SAND_SHOW_ARRIVALS = 1 << 7, /* reinforcements that are due by the next turn */
    SAND_SHOW_RESERVES = 1 << 8, /* all reinforcements */
    SAND_SHOW_PIECES = 1 << 9,
    SAND_SHOW_NAMES = 1 << 10,
    SAND_SHOW_SHOTS = 1 << 11, /* of the roll */
    SAND_SHOW_BADGES = 1 << 12,
    SAND_SHOW_ATTACKS = 1 << 13,  /* in the steps that follow `since` */
    SAND_SHOW_BRIGADES = 1 << 14, /* one name for each, from far out */
                                  /* These keep to the edges of a window. */
    SAND_SHOW_RULERS = 1 << 15,
    SAND_SHOW_SCALE_BAR = 1 << 16,
    /* The names of one army are on dark plates and of the other on pale, since paper may be printed in grey.
     */
    SAND_SHOW_FOR_GREY = 1 << 17,

    SAND_SHOW_FORCES = SAND_SHOW_DAMAGE | SAND_SHOW_PIECES | SAND_SHOW_NAMES,
} SandShown;

/* All is borrowed. Any pointer but `map` may be NULL, and what it stands for is then left out. */
typedef struct {
    const SandMap *map;
    SandSightRules rules; /* for the width of slopes */
    SandShown shown;
    double haze;           /* over the terrain, from 0 to 1 */
    double border;         /* inches of engraved border around the table */
    GPtrArray *unlettered; /* of SandFeature: those whose captions are left out */
    const SandHeat *heat;
    const SandViewshed *sight;      /* of the selection; the rest is shaded */
    const SandViewshed *side_sight; /* the same for a whole side, more lightly */

    const SandTable *table;
    const SandTable *at_rest; /* with the pieces that were lifted off `table`, so that no name need move */

    const SandReplay *since; /* marches and losses since its position are marked */
    const SandEntry *step;   /* that has just been taken */
    const SandTable *foreseen;
    const SandEntry *foreseen_step; /* that would lead to it */

    const int *selected;
    int n_selected;
    const SandAgenda *agenda;
    const GArray *orders;       /* of SandOrderView */
    const SandAssessment *roll; /* that is in hand */
    const SandCause *lit;
    const GArray *marked; /* of int: things that a line of news tells of */
    const SandProspects *prospects;
} SandScene;

SandScene sand_scene_of(const SandTable *table, SandShown shown);
/* As an onlooker sees a battle: in its weather, with the trails of its moves. */
SandScene sand_scene_to_watch(const SandTable *table);

static inline gboolean sand_scene_shows(const SandScene *scene, SandShown part)
{
    return (scene->shown & part) != 0;
}

static inline gboolean sand_scene_selects(const SandScene *scene, int thing)
{
    for (int i = 0; i < scene->n_selected; i++)
        if (scene->selected[i] == thing)
            return TRUE;
    return FALSE;
}
