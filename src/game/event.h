/* Events are facts with final values. Applying them runs no rules, so no table can rewrite an old battle. */
#pragma once

#include "base/dice.h"
#include "game/state.h"

enum { SAND_MAX_MODIFIERS = 32, SAND_MAX_INPUTS = 52 };

typedef enum { SAND_PARTY_NONE, SAND_PARTY_ATTACKER, SAND_PARTY_DEFENDER } SandParty;

/* What on the table gave an input its value, so that it can be lit up and named. */
typedef struct {
    int thing, feature;
    int words; /* one of the system's remarks, with blanks {unit} and {feature}, that names it; or 0 */
} SandCause;

#define SAND_BY_THING(thing) ((SandCause){(thing), SAND_NONE})
#define SAND_BY_FEATURE(feature) ((SandCause){SAND_NONE, (feature)})
#define SAND_NO_CAUSE SAND_BY_THING(SAND_NONE)

typedef struct {
    int figure; /* its reason; SAND_NONE for the umpire's own, or the sum of those that there was no room to
                   list */
    SandSource source;
    int value;       /* as the table prints it; a defender's counts against the total */
    double argument; /* fills {n} in the reason */
    SandParty party;
    int input;       /* the input that brought it about, or SAND_NONE */
    SandCause cause; /* where it has words, they are the reason in place of the figure's */
} SandModifier;

typedef struct {
    int input;
    double value;
} SandOverride;

typedef struct {
    int count;
    SandOverride items[SAND_MAX_INPUTS];
} SandOverrides;

void sand_overrides_set(SandOverrides *overrides, int input, double value);
void sand_overrides_unset(SandOverrides *overrides, int input);

typedef struct {
    SandEngagement engagement;
    SandDice dice;
    gboolean typed;       /* real dice, not ours */
    gboolean is_repeated; /* its dice are those of a roll that was taken back */
    gboolean is_hidden;   /* it drew cards face down, so it has no dice and its result means nothing */
    int result, total;
    int n_modifiers;
    SandModifier modifiers[SAND_MAX_MODIFIERS];
    SandOverrides overrides;
} SandRoll;

/* A sentence of the battle's story, as ids and arguments. */
typedef struct {
    int sentence; /* one of the system's remarks, with blanks {unit}, {other}, {n}, {m}, {word}, {feature} */
    int unit, other;
    int n, m;
    int word; /* another of its remarks */
    int feature;
} SandRemark;

typedef enum {
    SAND_ENDS_FOUGHT,
    SAND_ENDS_CROWDED_OUT, /* after it was fought, too */
    SAND_ENDS_CHECKED,
    SAND_ENDS_TARGET_GONE,
    SAND_ENDS_CHARGER_GONE,
    SAND_ENDS_BY_UMPIRE,
} SandEnding;

SandChoices sand_ending_choices(void);

/* The end of one unit's charge or fight. */
typedef struct {
    int unit, enemy;
    SandEnding why;
} SandParting;

typedef enum {
    SAND_EVENT_CREATE,
    SAND_EVENT_PLACE,
    SAND_EVENT_ATTRIBUTE,
    SAND_EVENT_FIGURE,
    SAND_EVENT_MOMENT,
    SAND_EVENT_OPEN,
    SAND_EVENT_CLOSE,
    SAND_EVENT_ROLL,
    SAND_EVENT_CUT,
    SAND_EVENT_REMARK,
    SAND_EVENT_PARTING,
    SAND_EVENT_CARD,
    SAND_EVENT_SIGHTING,
    SAND_EVENT_ENCOUNTER, /* a step has been cut short by this piece, which was unseen */
    SAND_EVENT_GUISE,     /* only in a game as it is known, and so never in a file */
} SandEventKind;

/* Who a piece is taken to be. */
typedef struct {
    const SandIdentity *who;
    int side, superior;
} SandGuise;

/* Applying an event fills in each `was`, which is all that undo needs. */
typedef struct {
    SandEventKind kind;
    int thing;
    union {
        struct {
            SandIdentity *who; /* owned */
            int side, superior;
        } create;
        struct {
            SandPlace now, was;
        } place;
        struct {
            int index;
            SandValue now, was;
            SandPoses *path; /* that `now` points to, if any; a counted reference */
        } attribute;
        struct {
            int index;
            SandFigure now, was;
        } figure;
        struct {
            SandMoment now, was;
        } moment;
        SandDecision decision;
        SandCut cut;
        SandRemark remark;
        SandParting parting;
        SandRoll *roll;       /* owned */
        SandCardChange *card; /* owned */
        struct {
            SandSighting *now; /* a counted reference */
            const SandSighting *was;
        } sighting;
        struct {
            SandGuise now, was; /* the true game owns the identities */
        } guise;
    };
    gboolean is_learnt; /* in a game as it is known: it did not happen now, but has come to light */
} SandEvent;

/* An array of SandEvent that frees what they own. */
GArray *sand_events_new(void);
/* With its own share of what the event owns. */
SandEvent sand_event_copy(SandEvent event);

void sand_event_apply(SandEvent *event, SandState *state);
void sand_event_revert(const SandEvent *event, SandState *state);
