/* What this system keeps about each thing, and the plain questions about it. */
#pragma once

#include "rules/contact.h"
#include "systems/fire-and-fury/figures.h"
#include "systems/fire-and-fury/fire-and-fury.h"
#include "systems/fire-and-fury/remarks.h"

typedef enum {
    /* From the roster. Of those before, only a charger has a foe. */
    FF_ARM = SAND_AFTER_CONTACT_ATTRIBUTES,
    FF_QUALITY,
    FF_WEAPON,
    FF_TALENT,
    /* From the scenario. */
    FF_SKIRMISHERS,
    FF_NO_LIMBER,
    FF_FORTIFIED,
    FF_KEY_POSITION,
    FF_OWNER,
    FF_PART_OF, /* the feature with which it makes one key position */
    FF_TETHER,
    FF_VENGEFUL,
    FF_ANY_FORMATION,
    /* Units. */
    FF_FORMATION,
    FF_POST,
    FF_UNFORMED,
    FF_DISORDERED,
    FF_LOW_AMMUNITION,
    FF_SILENCED,
    FF_DAMAGED,
    FF_HAS_FIRED_BEFORE,
    FF_KEEPS_FENCES,
    /* What a piece is doing in this player turn. */
    FF_ALLOWANCE,
    FF_SPENT, /* a share of a full move */
    FF_MARCHED,
    FF_REFORMED,
    FF_LEADS, /* the defence, by its owner's choice */
    FF_COLD_STEEL,
    FF_BROKE_THROUGH,
    FF_TRAIL, /* its earlier poses */
    /* And in this phase. */
    FF_FIRED,        /* a bit for each stand */
    FF_WALLS_MANNED, /* by a garrison: four bits for each wall, counting the stands that have fired from it */
    FF_FIRED_ON,
    FF_RETREAT,
    FF_RETREAT_TO, /* where its middle was proposed to end */
    FF_RETREAT_FROM,
    FF_RETREAT_AWAY, /* the heading straight away from that enemy, or SAND_NONE */
    /* Leaders. */
    FF_SHARED_DIE,
    FF_HURT,
    FF_HURT_SERVED,
    /* A fortified house. */
    FF_SPLINTERED,
    FF_BREACHED,
    FF_BLAZE,
    FF_CAPTURED,
    /* The battle. */
    FF_WEATHER,
    FF_FOG_LIFTING,
    FF_FOG_TURN,

    /* A key position: see key-positions.h. */
    FF_KEY_LOST_BY,  /* a side, or SAND_NONE */
    FF_KEY_OCCUPIED, /* as the game master last said */
    FF_KEY_ASKED,

    FF_RETREAT_OWED, /* by figures whose place we do not know */
    FF_ATTRIBUTE_COUNT,
} FfAttribute;

typedef enum { FF_NO_ARM, FF_INFANTRY, FF_CAVALRY, FF_ARTILLERY, FF_GENERAL, FF_COLONEL } FfArm;
typedef enum { FF_RAW, FF_TRAINED, FF_VETERAN, FF_ELITE, FF_QUALITY_COUNT } FfQuality;
typedef enum { FF_UNARMED, FF_MUSKET, FF_LIGHT_GUN, FF_GALLOPER, FF_HEAVY_GUN, FF_AMUSETTE } FfWeapon;
typedef enum { FF_POOR, FF_ABLE, FF_GALLANT } FfTalent;
typedef enum { FF_UNHURT, FF_UNHORSED, FF_WOUNDED, FF_FALLEN, FF_HURT_COUNT } FfHurt;
typedef enum { FF_NO_BLAZE, FF_BLAZE_SET, FF_BLAZE_SPREAD, FF_BLAZE_COUNT } FfBlaze;
typedef enum { FF_THICK, FF_THIN, FF_PATCHY, FF_CLEAR, FF_WEATHER_COUNT } FfWeather;

typedef enum {
    FF_UNCHECKED,
    FF_HOLD,
    FF_HALF_MOVE,
    FF_TARDY,
    FF_FULL_MOVE,
    FF_DOUBLE_QUICK,
    FF_BREAKTHROUGH
} FfAllowance;
typedef enum {
    FF_STAND_FAST,
    FF_GIVE_GROUND,
    FF_BEYOND_CLOSE_RANGE,
    FF_ROUT, /* a full move, broken */
    FF_RETREAT_COUNT,
} FfRetreat;

typedef enum {
    FF_LINE,
    FF_EXTENDED_LINE,
    FF_FIELD_COLUMN,
    FF_MARCH_COLUMN,
    FF_OPEN_ORDER,
    FF_GARRISON,
    FF_BROKEN,
    FF_LIMBERED,
    FF_UNLIMBERED,
    FF_FORMATION_COUNT,
} FfFormation;

/* The figures for what each fog does. */
typedef struct {
    int range, cover, radius, command;
} FfFog;
extern const FfFog FF_FOGS[FF_WEATHER_COUNT];
extern const SandChoice FF_QUALITIES[FF_QUALITY_COUNT];
extern const SandChoice FF_HURTS[FF_HURT_COUNT];
extern const SandChoice FF_BLAZES[FF_BLAZE_COUNT];
extern const SandChoice FF_WEATHERS[FF_WEATHER_COUNT];
extern const SandChoice FF_FORMATIONS[FF_FORMATION_COUNT];
extern const SandChoice FF_RETREATS[FF_RETREAT_COUNT];
extern const SandField FF_ATTRIBUTES[FF_ATTRIBUTE_COUNT];

static inline FfQuality ff_quality(const SandTable *table, int thing)
{
    return (FfQuality)sand_table_like(table, thing, FF_QUALITY);
}

static inline FfArm ff_arm(const SandTable *table, int thing)
{
    return (FfArm)sand_table_like(table, thing, FF_ARM);
}

static inline FfFormation ff_formation(const SandTable *table, int thing)
{
    return (FfFormation)sand_table_get(table, thing, FF_FORMATION);
}

static inline FfWeather ff_weather(const SandTable *table)
{
    return (FfWeather)sand_table_get(table, SAND_BATTLE, FF_WEATHER);
}

static inline gboolean ff_is_troops(const SandTable *table, int thing)
{
    return ff_arm(table, thing) == FF_INFANTRY || ff_arm(table, thing) == FF_CAVALRY;
}

static inline gboolean ff_is_amusette(const SandTable *table, int thing)
{
    return sand_table_get(table, thing, FF_WEAPON) == FF_AMUSETTE;
}

static inline gboolean ff_is_guns(const SandTable *table, int thing)
{
    return ff_arm(table, thing) == FF_ARTILLERY && !ff_is_amusette(table, thing);
}

/* Troops or guns: what can be fired on, charged and lost. */
static inline gboolean ff_is_unit(const SandTable *table, int thing)
{
    return ff_is_troops(table, thing) || ff_is_guns(table, thing);
}

static inline gboolean ff_is_leader(const SandTable *table, int thing)
{
    return ff_arm(table, thing) == FF_GENERAL || ff_arm(table, thing) == FF_COLONEL;
}

static inline gboolean ff_are_enemies(const SandTable *table, int a, int b)
{
    return sand_table_thing(table, a)->side != sand_table_thing(table, b)->side;
}

static inline gboolean ff_is_in_play(const SandTable *table, int thing)
{
    return sand_thing_in_play(sand_table_thing(table, thing));
}

gboolean ff_muster(SandDraft *draft, int thing, GError **error);
gboolean ff_counts_as_loss(const SandThing *thing);

/* Each gives a thing, or SAND_NONE. */
int ff_attached_leader(const SandTable *table, int unit);
/* The fortified house that a unit, or the unit that carries it, holds. */
int ff_fort_held_by(const SandTable *table, int thing);
/* The map feature that a unit, or the unit that carries it, garrisons; or SAND_NONE. */
int ff_post_feature(const SandTable *table, int thing);

/* A unit that is charging this one, or SAND_NONE. */
int ff_charger_of(const SandTable *table, int unit);

/* Whether every actor is of one side, and the target is an enemy unit. */
gboolean ff_is_attack(const SandTable *table, const SandEngagement *engagement);
/* Whether the table knows where the target and every actor are. */
gboolean ff_all_placed(const SandTable *table, const SandEngagement *engagement);

void ff_lose(SandDraft *draft, int unit, int stands);

static inline SandCause ff_because(FfRemark words, int thing)
{
    return (SandCause){thing, SAND_NONE, (int)words};
}

/* Asks for a fallen leader roll. */
void ff_put_at_risk(const SandTable *table, SandDraft *draft, int leader);

static inline int ff_opponent_of(int side)
{
    return side == 0 ? 1 : 0;
}
