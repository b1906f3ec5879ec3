/* What a rule system is. Code outside src/systems/ knows the rules through this alone. */
#pragma once

#include "base/json-reader.h"
#include "rules/agenda.h"
#include "rules/chart.h"
#include "rules/deployment.h"
#include "rules/hand.h"
#include "rules/lesson.h"
#include "rules/orders.h"
#include "rules/rows.h"
#include "rules/score.h"
#include "rules/tactics.h"
#include "rules/unit-card.h"

/* How a unit or leader is laid out and drawn. */
typedef struct {
    SandArrangement arrangement;
    const char *symbol;         /* drawn on each stand */
    gboolean has_colours;       /* the middle stand of the front rank carries its side's flag */
    const char *state;          /* its formation or the like; untranslated, or NULL */
    guint64 reversed;           /* a bit for each stand that faces the rear */
    gboolean is_mob;            /* each stand is drawn a little askew */
    gboolean is_fleeing;        /* it has its back to the enemy */
    gboolean is_card;           /* it is drawn as its card */
    gboolean is_hexagonal;      /* each stand is drawn so, about the circle that is measured */
    gboolean keeps_proportions; /* its symbol does, rather than filling the stand */
} SandLook;

enum { SAND_MAX_FIXTURES = 64 };

/* Something that play has put on the ground, such as stakes: a row of thin bases behind its pose. */
typedef struct {
    SandPose pose;
    int count;
    double width, depth; /* of each */
    const char *symbol;
} SandFixture;

enum { SAND_MAX_BANDS = 5 + SAND_MOST_OWN_ROWS };

/* Where a unit's weapons reach: range bands fanning out from each muzzle. */
typedef struct {
    int n_muzzles;
    SandPose muzzles[SAND_MAX_STANDS];
    double half_arc; /* degrees to either side; 180 is all round */
    int n_bands;
    double bands[SAND_MAX_BANDS];      /* each one's outer limit */
    double points[SAND_MAX_BANDS];     /* what one stand scores in it */
    gboolean commands;                 /* these are a leader's radii, and score nothing */
    const char *names[SAND_MAX_BANDS]; /* untranslated; where given, in place of the points */
} SandReach;

enum { SAND_MAX_BADGES = 4, SAND_MAX_LANDMARKS = 8 };

/* Shown as a marker is, but worked out from the table rather than kept. */
typedef struct {
    const char *symbol;
    const char *label; /* untranslated */
    gboolean is_usual; /* just now, so that it is not worth showing from far out */
} SandBadge;

/* A feature of the map that bears on a piece's next move. */
typedef struct {
    SandSentence words; /* they name the feature */
    double radius;      /* that the piece must keep within; or 0 */
} SandLandmark;

/* What a unit takes from the box, besides plain stands. */
typedef struct {
    int command_stands; /* among its stands */
    int limbers;
} SandModels;

/* What the executor needs to run a game. Wherever there is a draft, `table` shows its state. */
typedef struct {
    /* Gives a new unit or leader its attributes from the roster's words. */
    gboolean (*muster)(SandDraft *draft, int thing, GError **error);
    /* Whether a value of an attribute means anything for this thing, and so is worth a control. */
    gboolean (*offers)(const SandTable *table, int thing, int attribute, int value);
    SandVerdict (*judge_setting)(const SandTable *table, int thing, int attribute, int value);
    /* Judges a move and makes it, whatever the verdict: a preview, and a refusal, just drop the draft. */
    void (*move)(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
    /* Draws the consequences of any step, the umpire's included. */
    void (*settle)(const SandTable *table, SandDraft *draft);
    /* Ends this phase, and begins the next in which there is anything to do; or ends the battle. */
    void (*advance)(const SandTable *table, SandDraft *draft);
    void (*agenda)(const SandTable *table, SandAgenda *agenda);
    void (*score)(const SandTable *table, SandScore *score);
    int slope_figure, woods_figure; /* those of its SandSightRules */

    /* The rest are optional. */

    /* Checks the armies once they are deployed, and completes them. */
    gboolean (*inspect)(const SandTable *table, SandDraft *draft, GError **error);
    /* Charges for a player's setting, which has just been made. */
    void (*follow_setting)(const SandTable *table, SandDraft *draft, int thing, int attribute, int was);
    gboolean (*counts_as_loss)(const SandThing *thing);
    /* Whether a piece may stand in water of this kind. */
    gboolean (*wades)(const SandTable *table, int thing, SandTerrain kind);
    /* Whether a unit has declared a charge on another, and has yet to reach it. */
    gboolean (*is_charging)(const SandTable *table, int unit, int target);
    /* How far the weather lets anyone see. */
    double (*sight_range)(const SandTable *table);
    /* The untranslated label of an attribute that a scenario may give a thing, whatever `offers` says; else
     * NULL. */
    const char *(*preset_label)(const SandTable *table, int thing, int attribute);
    /* Adds to an array of SandChoice the words that a column of the roster takes, where it is no rating. */
    void (*list_words)(const SandSystem *system, const char *heading, gboolean is_leader, GArray *words);
    /* In this turn, for a user's modifiers. */
    double (*inches_moved)(const SandTable *table, int thing);
    gboolean is_open; /* it enforces nothing: players mark and count their own pieces, and the computer cannot
                         play */
    gboolean slopes_block;  /* sight; see SandSightRules */
    gboolean seats_leaders; /* each starts attached to the unit that the roster names as his parent */
    int defensive_phase;    /* in which a side fires in the enemy's turn; 0 where there is none */
} SandRules;

/* What the views and the painter need to show it. */
typedef struct {
    SandLook (*look)(const SandTable *table, int thing);
    /* What a piece may still do in this phase, if there is anything to say. */
    SandSentence (*allowance)(const SandTable *table, int thing);

    /* The rest are optional. */

    void (*card)(const SandTable *table, int thing, SandUnitCard *card);
    SandModels (*models)(const SandTable *table, int unit);
    void (*reach)(const SandTable *table, int thing, SandReach *reach);
    /* Each of these three returns how many there are. */
    int (*badges)(const SandTable *table, int thing, SandBadge badges[SAND_MAX_BADGES]);
    int (*landmarks)(const SandTable *table, int thing, SandLandmark landmarks[SAND_MAX_LANDMARKS]);
    int (*fixtures)(const SandTable *table, SandFixture fixtures[SAND_MAX_FIXTURES]);
    /* The way that a piece came, where that matters now, ending at its pose. Returns how many poses. */
    int (*trail)(const SandTable *table, int thing, SandPose poses[SAND_MAX_TRAIL]);
    /* How much the weather hides the table, from 0 to 1. */
    double (*haze)(const SandTable *table);
    /* What a kind of terrain does, in a translated sentence or two; NULL when nothing. */
    char *(*describe_ground)(const SandFigure *figures, SandTerrain kind, SandScale scale);
    /* What the side to act has to spend, other than cards; translated. */
    char *(*status)(const SandTable *table);
    /* What it would lose of that by ending the phase. */
    SandSentence (*unspent)(const SandTable *table);
    const char *stands_text;     /* untranslated: "{n} of {limit} bases" */
    const char *length_name;     /* untranslated: a unit of its own that it measures in */
    int length_figure;           /* inches in that unit */
    gboolean is_unmeasured;      /* distances mean nothing to it */
    gboolean has_no_charges;     /* so none is told of as unfought */
    gboolean remarks_are_asides; /* they add to the list of changed attributes, rather than replace it */
} SandLooks;

/* The attributes of every system begin with these, and then with the rest of SAND_CONTACT_ATTRIBUTES. */
enum {
    SAND_OVER = SAND_FIRST_OWN_ATTRIBUTE,
    SAND_FIRST_HOME, /* of a battle that was deployed for: the facing of the first side's edge of the table */
    SAND_AFTER_TURN_ATTRIBUTES
};
#define SAND_TURN_ATTRIBUTES                                                                                 \
    SAND_SHARED_ATTRIBUTES, [SAND_OVER] = SAND_FLAG("over", N_("The battle is over")),                       \
                            [SAND_FIRST_HOME] = SAND_COUNT("first-home", NULL, 0, 0, 360)

struct SandSystem {
    const char *id;
    const char *name;
    const char *credit; /* untranslated: whose game it is; or NULL */
    SandFields attributes;
    SandChoices figures; /* ids in resources/rules/ID.json; a label may hold {n} */
    SandChoices phases;
    const SandProcedure *const *procedures;
    int n_procedures;
    SandRules rules;
    SandLooks looks;
    const SandCharts *charts;
    const SandTactics *tactics;

    /* The rest are optional. */

    SandChoices remarks; /* the sentences of its story */
    const SandDeployment *deployment;
    const SandDeck *deck;
    const SandMarching *marching;
    SandLessons lessons;
    SandAddedKinds row_kinds;

    /* These are set only in one that has been amended. */

    const SandSystem *ours;
    const SandRuleset *ruleset;
    const SandFigure *defaults;
    SandAddedRows added_rows;
};

static inline const SandSystem *sand_system_as_ours(const SandSystem *system)
{
    return system->ours != NULL ? system->ours : system;
}

/* Markers, losses and the weather are the results of rolls, so setting them is the umpire's doing. */
static inline gboolean sand_is_umpires_setting(const SandSystem *system, int attribute, int thing)
{
    const SandField *field = &system->attributes.items[attribute];
    return !system->rules.is_open && (field->marker != NULL || field->is_rating ||
                                      field->type == SAND_FIELD_COUNT || thing == SAND_BATTLE);
}

static inline SandSightRules sand_system_sight_rules(const SandSystem *system, const SandFigure *figures)
{
    return (SandSightRules){figures[system->rules.slope_figure].value,
                            figures[system->rules.woods_figure].value, system->rules.slopes_block};
}

static inline gboolean sand_system_counts_as_loss(const SandSystem *system, const SandThing *thing)
{
    return system->rules.counts_as_loss != NULL ? system->rules.counts_as_loss(thing)
                                                : thing->who->kind == SAND_THING_UNIT;
}

static inline gboolean sand_table_is_over(const SandTable *table)
{
    return sand_table_is(table, SAND_BATTLE, SAND_OVER);
}

static inline int sand_table_badges(const SandTable *table, int thing, SandBadge badges[SAND_MAX_BADGES])
{
    return table->system->looks.badges != NULL && !sand_table_is_veiled(table, thing)
               ? table->system->looks.badges(table, thing, badges)
               : 0;
}

static inline double sand_table_haze(const SandTable *table)
{
    return table->system->looks.haze != NULL ? table->system->looks.haze(table) : 0;
}

char *sand_table_describe_ground(const SandTable *table, SandTerrain kind, SandScale scale);

/* As the system's rules of these names, but for deployment. */
void sand_table_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
SandVerdict sand_table_judge_setting(const SandTable *table, int thing, int attribute, int value);
void sand_table_advance(const SandTable *table, SandDraft *draft);

/* FALSE where the system has none for this thing. */
gboolean sand_table_card(const SandTable *table, int thing, SandUnitCard *card);

int sand_system_find_procedure(const SandSystem *system, const char *id, GError **error);

/* Its file in resources/rules/. */
SandJson *sand_system_tables(const SandSystem *system);
/* The shipped tables, or those of its own rules: an array of system->figures.count. */
SandFigure *sand_system_default_figures(const SandSystem *system);
SandChoices sand_source_choices(void);

/* A modifier's reason, translated, without its party. The table needs only its system, unless the modifier
 * names a cause. */
char *sand_modifier_reason(const SandTable *table, const SandModifier *modifier);
/* The same, with its party and a mark where the figure is a house one. */
char *sand_modifier_text(const SandTable *table, const SandModifier *modifier);
/* Its figure's, or NULL. */
const char *sand_modifier_id(const SandSystem *system, const SandModifier *modifier);
SandChoices sand_party_choices(void);
