/* Rules that a user has written, as he wrote them: a whole set for the open table, or changes to one of our
 * systems. They are data, and nothing in them runs. Names are matched, and judged, when a system is made of
 * them. */
#pragma once

#include "base/dice.h"
#include "map/map.h"

/* Then come the slug of an added row, a dot, and the id of the figure of ours that it replaces. */
#define SAND_OWN_FIGURE_PREFIX "own."

enum {
    SAND_MOST_OWN_NAME_BYTES = 60,
    SAND_MOST_OWN_PHASES = 16,
    SAND_MOST_OWN_MARKERS = 24,
    SAND_MOST_OWN_COUNTERS = 8,
    SAND_MOST_OWN_FIELDS = 8,
    SAND_MOST_OWN_FORMATIONS = 12,
    SAND_MOST_OWN_RATES = 32,
    SAND_MOST_OWN_ROWS = 24,
    SAND_MOST_OWN_ROLLS = 24,
    SAND_MOST_OWN_MODIFIERS = 20,
    SAND_MOST_OWN_CONDITIONS = 4,
    SAND_MOST_OWN_RESULTS = 16,
    SAND_MOST_OWN_FIGURES = 1000,
    SAND_LARGEST_OWN_NUMBER = 999,
};

/* Those that come in pairs ask of the actor, and then of the target. */
typedef enum {
    SAND_IF_RANGE_OVER,
    SAND_IF_RANGE_WITHIN,
    SAND_IF_IN,
    SAND_IF_TARGET_IN,
    SAND_IF_ACROSS,
    SAND_IF_HEIGHT,
    SAND_IF_FACE,
    SAND_IF_FORMATION,
    SAND_IF_TARGET_FORMATION,
    SAND_IF_MARKER,
    SAND_IF_TARGET_MARKER,
    SAND_IF_COLUMN,
    SAND_IF_TARGET_COLUMN,
    SAND_IF_MOVED,
    SAND_PER,
    SAND_PER_TARGET,
    SAND_RULE_TEST_COUNT
} SandRuleTest;

/* What a test is given. */
typedef enum {
    SAND_ASKS_INCHES,
    SAND_ASKS_TERRAIN,
    SAND_ASKS_HEIGHT,
    SAND_ASKS_FACE,
    SAND_ASKS_FORMATION,
    SAND_ASKS_MARKER,
    SAND_ASKS_CELL,   /* a roster column, and what it must hold */
    SAND_ASKS_NUMBER, /* a roster column or a counter, which multiplies the modifier */
} SandRuleOperand;

typedef struct {
    SandRuleOperand operand;
    gboolean is_of_target, needs_target;
} SandRuleTestShape;

SandChoices sand_rule_tests(void);
SandRuleTestShape sand_rule_test_shape(SandRuleTest test);

/* No text below is NULL: one that is absent is "". */

typedef struct {
    SandRuleTest test;
    double inches;
    const char *word, *cell;
} SandOwnCondition;

/* With no conditions it is a tick box. */
typedef struct {
    const char *id, *name;
    int value;
    const char *aim; /* one of its roll's, or "" for the first */
    int n_conditions;
    SandOwnCondition conditions[SAND_MOST_OWN_CONDITIONS];
} SandOwnModifier;

typedef struct {
    const char *id, *name;
    double from, to;    /* the totals that give it; NAN where open. Only one that splits has `to` */
    const char *splits; /* on one of our rolls, the result that it is a part of */
    gboolean is_on_actor;
    int lose, add;
    int per; /* if not 0, `lose` and `add` count once for each so much of the total */
    const char *counter, *mark, *clear;
    int retreat; /* inches */
} SandOwnResult;

typedef enum { SAND_DICE_SUMMED, SAND_DICE_OPPOSED, SAND_DICE_POOLED } SandDiceUse;

/* On one of our systems it has only the id of our roll, and what it adds to that. */
typedef struct {
    const char *id, *name;
    SandDiceCode dice;
    SandDiceUse use;
    int success;     /* the lowest face that counts in a pool */
    const char *per; /* the number that a pool's dice are multiplied by */
    gboolean has_target, needs_sight;
    const char *phase;
    double range; /* 0 for any */
    int n_modifiers, n_results;
    SandOwnModifier modifiers[SAND_MOST_OWN_MODIFIERS];
    SandOwnResult results[SAND_MOST_OWN_RESULTS];
} SandOwnRoll;

typedef struct {
    const char *name;
    SandLapse lapses;
} SandOwnMarker;

typedef struct {
    const char *name;
    int most;
    gboolean is_of_side; /* rather than of each piece; the side with more has a victory condition */
} SandOwnCounter;

/* So many ranks deep, or else so many files wide; with neither, as near to a square as may be. */
typedef struct {
    const char *name;
    int ranks, files;
    double gap;
} SandOwnFormation;

typedef struct {
    const char *type, *formation; /* "" for any */
    double inches;
    double in[SAND_TERRAIN_COUNT]; /* a whole move through each kind: NAN as in the open, and 0 where it
                                      cannot go */
} SandOwnRate;

/* A row that is added to one of our tables. Its numbers are figures. */
typedef struct {
    const char *kind, *name, *like;
} SandOwnRow;

typedef struct {
    const char *id;
    double value;
} SandOwnFigure;

typedef struct {
    GStringChunk **texts; /* shared by the copies */
    const char *name;
    gboolean is_house; /* we wrote them, as an example */
    int n_phases, n_markers, n_counters, n_fields, n_formations, n_rates, n_rows, n_rolls, n_figures;
    const char *phases[SAND_MOST_OWN_PHASES];
    SandOwnMarker markers[SAND_MOST_OWN_MARKERS];
    SandOwnCounter counters[SAND_MOST_OWN_COUNTERS];
    const char *fields[SAND_MOST_OWN_FIELDS]; /* roster columns that labels and the panel show */
    SandOwnFormation formations[SAND_MOST_OWN_FORMATIONS];
    SandOwnRate rates[SAND_MOST_OWN_RATES];
    SandOwnRow rows[SAND_MOST_OWN_ROWS];
    SandOwnRoll rolls[SAND_MOST_OWN_ROLLS];
    SandOwnFigure figures[SAND_MOST_OWN_FIGURES];
} SandRuleset;

/* It is changed only while nobody else has a reference, so edit a copy. */
SandRuleset *sand_ruleset_new(void);
SandRuleset *sand_ruleset_copy(const SandRuleset *rules);
const SandRuleset *sand_ruleset_ref(const SandRuleset *rules);
void sand_ruleset_unref(const SandRuleset *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandRuleset, sand_ruleset_unref)

/* A copy that lasts as long as the rules and their copies. */
const char *sand_ruleset_text(const SandRuleset *rules, const char *text);
/* The same for sand_slug(). */
const char *sand_ruleset_slug(const SandRuleset *rules, const char *name);

/* Whether it has anything but figures. */
gboolean sand_ruleset_adds(const SandRuleset *rules);
/* NAN where it leaves that figure alone. */
double sand_ruleset_figure(const SandRuleset *rules, const char *id);
void sand_ruleset_set_figure(SandRuleset *rules, const char *id, double value);

/* Each is blank, but for its name and an id made of that. */
SandOwnRoll sand_own_roll(const SandRuleset *rules, const char *name);
SandOwnModifier sand_own_modifier(const SandRuleset *rules, const char *name);
SandOwnResult sand_own_result(const SandRuleset *rules, const char *name);
SandOwnRate sand_own_rate(void);
