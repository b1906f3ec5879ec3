/* The terms of a battle, which hold from its first turn to its last. */
#pragma once

#include "game/ruleset.h"
#include "game/state.h"
#include "geometry/shape.h"

typedef struct {
    double red, green, blue;
} SandColour;

typedef struct {
    char *name;
    SandColour colour;
    char *flag;      /* a symbol */
    char *briefing;  /* the designer's words to it, or "" */
    SandShape *zone; /* that it deploys in; NULL leaves that to the rules */
} SandSide;

/* A higher command, whose losses are counted together. */
typedef struct {
    char *name;
    int side;
    double home; /* the facing of the table edge that it flees to */
    int threshold;
    int raised_threshold;
    GStrv raised_by; /* the ids of the units whose arrival raises it */
} SandHigherCommand;

/* Every scenario has this one besides its own. */
#define SAND_HIDDEN_OPTION "hidden"

typedef struct {
    char *id, *label;
    int turns;
} SandOption;

typedef struct {
    char *name, *system;
    char *summary; /* a sentence for the start page, or "" */
    int turns;
    int start, minutes_per_turn;    /* minutes after midnight; no clock when a turn has no minutes */
    SandSide sides[SAND_MAX_SIDES]; /* in the order in which they move */
    int n_sides;
    int deploys_first;         /* a side */
    gboolean has_fixed_layout; /* and so no deployment */
    SandHigherCommand *commands;
    int n_commands;
    SandOption *options;
    int n_options;
    gboolean is_hidden;       /* hidden movement was chosen */
    const SandRuleset *rules; /* its own, or NULL */
} SandScenario;

void sand_scenario_free(SandScenario *scenario);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandScenario, sand_scenario_free)

/* Each gives an index, or SAND_NONE. */
int sand_scenario_find_side(const SandScenario *scenario, const char *name);
int sand_scenario_command_of(const SandScenario *scenario, const SandThing *thing);

/* "6:45", or "" without a clock. */
char *sand_scenario_clock(const SandScenario *scenario, int turn);

int sand_command_threshold(const SandHigherCommand *command, const SandState *state);
