/* Whatever has state in a game: a unit, a leader, a feature of the map, or the battle as a whole. */
#pragma once

#include "base/error.h"
#include "base/limits.h"
#include "game/value.h"

typedef enum {
    SAND_THING_BATTLE,
    SAND_THING_FEATURE,
    SAND_THING_UNIT,
    SAND_THING_LEADER,
    SAND_THING_UNSEEN, /* what a side has in the place of an enemy piece that it has never seen */
} SandThingKind;

/* The battle is always the first thing. */
enum { SAND_BATTLE = 0 };

/* What never changes. The words are the roster's, and "" where it gave none. */
typedef struct {
    SandThingKind kind;
    char *id, *name;
    char *side, *command, *parent;
    char *type, *rank, *quality, *weapon;
    int stands, worn, spent; /* worn and spent are 0 where the unit never is */
    int arrives;             /* the turn; 0 when present from the start */
    char *entry;
    gboolean house_rated; /* its size and rating are ours, not a rule sheet's */
    int stranger;         /* from 1, for an enemy that is seen from too far to tell who it is; else 0 */
    GStrv columns; /* the roster's other headings, each followed by its cell; or NULL. A game keeps them only
                      under rules of its own */
} SandIdentity;

/* The texts of an identity by their names in rosters and journals, so that one loop serves them all. */
SandChoices sand_identity_texts(void);
char **sand_identity_text(SandIdentity *identity, int index);

SandIdentity *sand_identity_new(SandThingKind kind);
SandIdentity *sand_identity_copy(const SandIdentity *identity);
void sand_identity_free(SandIdentity *identity);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandIdentity, sand_identity_free)

/* A piece's place among those of its side that share its name. Show it all of them, itself too, in the
 * roster's order. Those who arrive later are numbered later, so that an optional unit changes no other's
 * number. */
typedef struct {
    const SandIdentity *who;
    int others, before;
    gboolean has_met_itself;
} SandNamesakes;

void sand_namesakes_meet(SandNamesakes *namesakes, const SandIdentity *other);
/* Translated: "Arty Co 3", or the name alone. */
char *sand_namesakes_name(const SandNamesakes *namesakes);

/* "6/4/2", "3/-/1" or a plain count. */
char *sand_identity_strength(const SandIdentity *identity);

typedef enum {
    SAND_PRESENCE_UNPLACED, /* in play, but we do not know where */
    SAND_PRESENCE_PLACED,
    SAND_PRESENCE_WAITING, /* yet to arrive; its pose is where it will */
    SAND_PRESENCE_STALE,   /* as unplaced to the rules, but its pose is where it was last known to be */
    SAND_PRESENCE_LOST,    /* to a side, an enemy that is out of its sight, and so no concern of the rules */
} SandPresence;

typedef struct {
    SandPresence presence;
    SandPose pose; /* the middle of a formation's front edge; the centre of a leader or a garrison */
} SandPlace;

/* Every rule system's attributes begin with these. */
enum {
    SAND_STANDS,
    SAND_ATTACHED,
    SAND_TRACKING,
    SAND_RERATED,
    SAND_HIDDEN,          /* of the battle: hidden movement is on */
    SAND_OTHER_SIDE_OWES, /* with that: the side whose turn it is not has a roll to make, seen or not */
    SAND_TRUSTS_SEATS,    /* of the battle: seats may type dice, and give inputs by hand */
    /* See rules/orders.h. */
    SAND_ORDER,
    SAND_ORDER_WAY, /* its waypoints, and then the middle of the front to be formed */
    SAND_ORDER_WIDTH,
    SAND_ORDER_ROLE,
    SAND_PLACE_IN_LINE, /* from the left; 0 for one that came after the order */
    SAND_WAYPOINTS_PASSED,
    SAND_EXCUSED, /* from a superior's order, having carried out a later one */
    SAND_FIRST_OWN_ATTRIBUTE
};

typedef enum {
    SAND_NO_ORDER,
    SAND_ORDER_MARCH,
    SAND_ORDER_ATTACK,
    SAND_ORDER_HOLD,
    SAND_ORDER_WITHDRAW,
    SAND_ORDER_KIND_COUNT
} SandOrderKind;

extern const SandChoice SAND_ORDER_KINDS[SAND_ORDER_KIND_COUNT];

/* The part that an order has in the computer's plan. A person's has none. */
typedef enum {
    SAND_NO_ROLE,
    SAND_ROLE_ASSAULT,
    SAND_ROLE_FLANK,
    SAND_ROLE_DEFENCE,
    SAND_ROLE_RESERVE,
    SAND_ROLE_RETIREMENT,
    SAND_ROLE_COUNT
} SandRole;

extern const SandChoice SAND_ROLES[SAND_ROLE_COUNT];

#define SAND_SHARED_ATTRIBUTES                                                                               \
    [SAND_STANDS] = SAND_RANGED(SAND_FIELD_COUNT, "stands", N_("Stands"), 0, 0, SAND_MAX_STANDS, SAND_AFAR), \
    [SAND_ATTACHED] =                                                                                        \
        SAND_RANGED(SAND_FIELD_THING, "attached", N_("Attached to"), SAND_NONE, 0, 0, SAND_AFAR),            \
    [SAND_TRACKING] = SAND_FLAG("tracking", N_("Tracker mode")),                                             \
    [SAND_RERATED] = SAND_FLAG("rerated", NULL), [SAND_HIDDEN] = SAND_FLAG("hidden", NULL),                  \
    [SAND_OTHER_SIDE_OWES] = SAND_FLAG("other-side-owes", NULL),                                             \
    [SAND_TRUSTS_SEATS] =                                                                                    \
        SAND_RANGED(SAND_FIELD_FLAG, "trusts-seats", N_("Seats may type dice and give inputs"), 1, 0, 1),    \
    [SAND_ORDER] =                                                                                           \
        SAND_CHOICE("lasting-order", NULL, SAND_ORDER_KINDS, SAND_NO_ORDER, .privacy = SAND_SECRET),         \
    [SAND_ORDER_WAY] = SAND_RANGED(SAND_FIELD_PATH, "order-way", NULL, 0, 0, 0, .privacy = SAND_SECRET),     \
    [SAND_ORDER_WIDTH] =                                                                                     \
        SAND_RANGED(SAND_FIELD_LENGTH, "order-width", NULL, 0, 0, 1e4, .privacy = SAND_SECRET),              \
    [SAND_ORDER_ROLE] = SAND_CHOICE("order-role", NULL, SAND_ROLES, SAND_NO_ROLE, .privacy = SAND_SECRET),   \
    [SAND_PLACE_IN_LINE] = SAND_COUNT("place-in-line", NULL, 0, 0, G_MAXINT16, .privacy = SAND_SECRET),      \
    [SAND_WAYPOINTS_PASSED] =                                                                                \
        SAND_COUNT("waypoints-passed", NULL, 0, 0, SAND_MAX_PATH, .privacy = SAND_SECRET),                   \
    [SAND_EXCUSED] = SAND_FLAG("excused", NULL, .privacy = SAND_SECRET)

typedef struct SandSighting SandSighting;

typedef struct {
    const SandIdentity *who; /* owned by an event */
    int side;                /* in the scenario's order of play, or SAND_NONE */
    int superior;            /* the thing that the roster names as its parent, or SAND_NONE */
    SandPlace place;
    SandValue *attributes;        /* as many as the rule system declares */
    gboolean owns_attributes;     /* rather than borrowing them from another state */
    const SandIdentity *listed;   /* as the roster has it, which numbers namesakes whoever is in sight */
    const SandSighting *sighting; /* what the enemy knows of it, under hidden movement; else NULL */
} SandThing;

typedef enum { SAND_FRESH, SAND_WORN, SAND_SPENT } SandStrength;

extern const SandChoice SAND_STRENGTHS[3];
SandStrength sand_thing_strength(const SandThing *thing);

/* A unit or a leader. */
static inline gboolean sand_thing_is_piece(const SandThing *thing)
{
    return thing->who->kind == SAND_THING_UNIT || thing->who->kind == SAND_THING_LEADER;
}

static inline gboolean sand_thing_in_play(const SandThing *thing)
{
    return thing->attributes[SAND_STANDS].whole > 0 && thing->place.presence != SAND_PRESENCE_WAITING &&
           thing->place.presence != SAND_PRESENCE_LOST;
}

static inline gboolean sand_thing_on_table(const SandThing *thing)
{
    return thing->attributes[SAND_STANDS].whole > 0 && thing->place.presence == SAND_PRESENCE_PLACED;
}

/* On the table, or last known to be somewhere on it. */
static inline gboolean sand_thing_on_map(const SandThing *thing)
{
    return thing->attributes[SAND_STANDS].whole > 0 && thing->place.presence != SAND_PRESENCE_WAITING &&
           thing->place.presence != SAND_PRESENCE_UNPLACED;
}

/* Its ratings are ours, and the umpire has not corrected them. */
static inline gboolean sand_thing_is_house_rated(const SandThing *thing)
{
    return thing->who->house_rated && thing->attributes[SAND_RERATED].whole == 0;
}
