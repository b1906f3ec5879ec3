/* A scenario that is being made. Its map is always sound; the rest may not be yet. */
#pragma once

#include "map/sketch.h"
#include "store/game.h"
#include "store/roster-rows.h"

typedef struct {
    const SandMap *map;
    JsonObject *terms; /* a scenario file's root, with its roster as rows and without its map */
    char *home;        /* the file that the designer keeps it in, as do its copies; or NULL */
} SandDesign;

/* A bare table, with two sides and no units. */
SandDesign *sand_design_new(void);
/* From a shipped name or a scenario file. */
SandDesign *sand_design_load(const char *scenario, GError **error);
SandDesign *sand_design_copy(const SandDesign *design);
void sand_design_free(SandDesign *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandDesign, sand_design_free)

/* The whole of it as one scenario file. */
GBytes *sand_design_bytes(const SandDesign *design);
/* Fails with the first thing that keeps it from being played. A trial does without the picture, and need not
 * be fit to play. */
SandGame *sand_design_game(const SandDesign *design, gboolean is_trial, GError **error);

gboolean sand_design_set_map(SandDesign *design, const SandSketch *sketch, GError **error);

const SandSystem *sand_design_system(const SandDesign *design);
JsonArray *sand_design_list(const SandDesign *design, const char *key);
/* An object's member that is an object, which is made if it is not there. */
JsonObject *sand_design_section(JsonObject *object, const char *key);
/* A unit's position and attributes, by its row of the roster. */
JsonObject *sand_design_setting(const SandDesign *design, guint row);
void sand_design_place(SandDesign *design, guint row, SandPose pose);

/* Their sides become the scenario's, and they are lined up along its edges. */
void sand_design_add_units(SandDesign *design, JsonArray *rows, int usual_side);
void sand_design_rename_side(SandDesign *design, guint side, const char *name);
/* Attributes belong to one system, so they are put aside until it is chosen again. Positions stay. */
void sand_design_change_system(SandDesign *design, const char *system);
/* Moves any unit that is off the table onto its edge. */
void sand_design_gather(SandDesign *design);
/* Forgets what belongs to units and features that are gone, and lists the roster's commands. */
void sand_design_tidy(SandDesign *design);
