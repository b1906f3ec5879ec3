/* A procedure is the unit of rules: a pure function from typed inputs and dice to modifiers and a result.
 *
 * From one declaration come the panel in the window, `sandtable-cli resolve`, the exact odds and the log. */
#pragma once

#include "rules/table.h"

enum { SAND_MAX_VALUES = 16, SAND_MAX_RESULTS = 16, SAND_MAX_SHOTS = 128 };

typedef struct {
    int result, total;
    double values[SAND_MAX_VALUES];
    int n_modifiers;
    SandModifier modifiers[SAND_MAX_MODIFIERS];
} SandOutcome;

/* What the pure function is given, and where it puts its answer. */
typedef struct {
    const SandFigure *figures;
    const double *inputs;
    SandDice dice;
    SandOutcome *outcome;
} SandCast;

typedef enum {
    SAND_INPUT_DEFAULT, /* the table has nothing to say on it */
    SAND_INPUT_TABLE,
    SAND_INPUT_ASSUMED, /* the table cannot tell, and the neutral value stands unless the player says
                           otherwise */
    SAND_INPUT_UNKNOWN, /* the table cannot tell, and there is no roll until the player has */
    SAND_INPUT_PLAYER,
} SandInputSource;

/* What on the table gave an input its value, so that it can be lit up. */
typedef struct {
    int thing, feature;
} SandCause;

#define SAND_BY_THING(thing) ((SandCause){(thing), SAND_NONE})
#define SAND_BY_FEATURE(feature) ((SandCause){SAND_NONE, (feature)})
#define SAND_NO_CAUSE SAND_BY_THING(SAND_NONE)

/* One stand's line to the target, or a whole unit's. */
typedef struct {
    int thing;
    int stand; /* or SAND_NONE */
    SandSegment line;
    double points;
    SandVerdict verdict; /* why it cannot take part */
} SandShot;

typedef struct SandProcedure SandProcedure;

/* A procedure made ready: preview, overlay and commit all read this one judgement. */
typedef struct {
    const SandProcedure *procedure;
    SandEngagement engagement;
    SandVerdict verdict;
    double inputs[SAND_MAX_INPUTS];
    SandInputSource sources[SAND_MAX_INPUTS];
    SandCause causes[SAND_MAX_INPUTS];
    int n_shots;
    SandShot shots[SAND_MAX_SHOTS];
    int ghost; /* a thing that is judged somewhere other than where it stands, or SAND_NONE */
    SandPose ghost_pose;
} SandAssessment;

typedef enum {
    SAND_AIM_BATTLE, /* no unit acts, as with the weather */
    SAND_AIM_SELF,   /* one thing acts alone */
    SAND_AIM_TARGET, /* one or more act against another */
} SandAim;

struct SandProcedure {
    const char *id;
    const char *label; /* untranslated */
    SandAim aim;
    SandFields inputs, values;
    SandChoices results;
    int result_figure;  /* one of the figures that bound its results, which tells whose table it is */
    guint32 table_only; /* a bit for each input that only helps to fill others in, and so needs a game */
    guint32 prominent;  /* a bit for each input that is the player's own choice, not a fact */
    int dice, sides;
    gboolean opposed; /* the second die is the defender's */
    /* Optional and untranslated, for the printed reference, which tries only the plainest case: the other
     * cases in words, and for any result a wording to use in place of its values. */
    const char *paper_note;
    const char *paper_effects[SAND_MAX_RESULTS];

    /* Optional: FALSE where these inputs settle the matter without dice. */
    gboolean (*needs_dice)(const SandFigure *figures, const double *inputs);
    /* Its modifiers must not depend on the dice. */
    void (*resolve)(const SandCast *cast);

    /* Whether it makes sense between these things at all. Not even the umpire can roll it otherwise. */
    gboolean (*suits)(const SandTable *table, const SandEngagement *engagement);
    /* Optional: whether this is its phase, which makes it the one that the player most likely means. */
    gboolean (*is_timely)(const SandTable *table, const SandEngagement *engagement);
    /* Optional: the procedure that this one commits the same parties to, whose odds are the ones that matter.
     */
    int (*leads_to)(const SandTable *table, const SandEngagement *engagement);
    /* Optional: fills the inputs and the verdict from the table. */
    void (*survey)(const SandTable *table, SandAssessment *assessment);
    /* Turns the outcome into events. `table` shows the draft's state. */
    void (*apply)(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft);
};

/* For `resolve`. */

static inline gboolean sand_cast_flag(const SandCast *cast, int input)
{
    return cast->inputs[input] != 0;
}

static inline int sand_cast_whole(const SandCast *cast, int input)
{
    return (int)cast->inputs[input];
}

static inline double sand_cast_figure(const SandCast *cast, int figure)
{
    return cast->figures[figure].value;
}

/* Adds a figure as a modifier, and returns it so that an argument can be set. */
SandModifier *sand_cast_modify(const SandCast *cast, SandParty party, int figure, int input);
/* The same, when a flag is set. */
void sand_cast_modify_if(const SandCast *cast, SandParty party, int figure, int input);
/* Sets and returns the total: the first die and the modifiers, less the defender's. */
int sand_cast_total(const SandCast *cast);
/* How many of `count` consecutive figures, each the lowest value of a band, `value` reaches. */
int sand_cast_band(const SandCast *cast, int first_figure, int count, double value);

/* For `survey`. */

/* Offers what the table reads, and returns the value in force, which is the player's if one was given. */
double sand_assessment_read(SandAssessment *assessment, int input, double value, SandCause cause);
/* Marks an input as assumed or unknown, unless the player has given it. */
void sand_assessment_ask(SandAssessment *assessment, int input, SandInputSource how);
/* Keeps the first refusal. */
void sand_assessment_refuse(SandAssessment *assessment, SandVerdict verdict);

static inline gboolean sand_assessment_given(const SandAssessment *assessment, int input)
{
    return assessment->sources[input] == SAND_INPUT_PLAYER;
}

/* For callers. */

/* Neutral defaults and the player's overrides, with no table. */
void sand_assessment_init(SandAssessment *assessment, const SandProcedure *procedure,
                          const SandOverrides *overrides);
/* The same, filled in from the table. */
void sand_assess(SandAssessment *assessment, const SandTable *table, const SandEngagement *engagement,
                 const SandOverrides *overrides);
/* What a procedure without dice leads to, as things would stand after it. FALSE when it leads to nothing. */
gboolean sand_assess_sequel(SandAssessment *sequel, const SandTable *table, const SandAssessment *assessment);
/* The first input that the player must still give, or SAND_NONE. */
int sand_assessment_unknown(const SandAssessment *assessment);
int sand_assessment_dice(const SandAssessment *assessment, const SandFigure *figures);
void sand_assessment_resolve(const SandAssessment *assessment, const SandFigure *figures, SandDice dice,
                             SandOutcome *outcome);

typedef struct {
    double chances[SAND_MAX_RESULTS];
    double least[SAND_MAX_RESULTS][SAND_MAX_VALUES]; /* of each value, over the throws that give a result */
    gboolean certain[SAND_MAX_VALUES]; /* the same on every throw, and so known before the roll */
    SandOutcome lowest;                /* the outcome of the lowest throw; every throw has its modifiers */
} SandOdds;

/* Exact, by trying every throw. */
void sand_assessment_odds(const SandAssessment *assessment, const SandFigure *figures, SandOdds *odds);

/* Whether an engagement has the actors and the target that a procedure's aim calls for. */
gboolean sand_procedure_fits(const SandProcedure *procedure, const SandEngagement *engagement);
/* Whether it fits, and the system finds that it makes sense. */
gboolean sand_table_suits(const SandTable *table, const SandEngagement *engagement);

/* Sets the engagement's procedure: one that is allowed, or else one that is timely, or else any that suits.
 */
gboolean sand_table_choose_procedure(const SandTable *table, SandEngagement *engagement);
/* Reads "NAME=VALUE" into `overrides`. */
gboolean sand_procedure_parse_input(const SandProcedure *procedure, const char *assignment,
                                    SandOverrides *overrides, GError **error);

/* What a modifier adds to the total. */
static inline int sand_modifier_effect(const SandModifier *modifier)
{
    return modifier->party == SAND_PARTY_DEFENDER ? -modifier->value : modifier->value;
}
