/* Units and their leaders: their dice, their state and their losses. */
#pragma once

#include "systems/seasons-of-war/figures.h"
#include "systems/seasons-of-war/remarks.h"
#include "systems/seasons-of-war/seasons-of-war.h"

typedef enum {
    /* Ratings */
    SOW_DISCIPLINE_DIE = SAND_AFTER_CONTACT_ATTRIBUTES,
    SOW_MORALE_DIE,
    SOW_ATTACK_DIE,
    SOW_ARMOUR_DIE,
    SOW_GRADE,
    SOW_MOUNTED,
    SOW_MISSILE,
    SOW_FILES,
    SOW_SHIELDWALL,
    SOW_WOUNDED,
    SOW_HELPLESS,
    SOW_RANK,

    /* Its own turn */
    SOW_ALLOWED,
    SOW_MOVED,      /* a share of a move */
    SOW_REST_STAND, /* of the battle: the units yet to test will take no orders */
    SOW_SUPPORTS,

    /* A fight, and what follows it */
    SOW_FOUGHT,
    SOW_IN_FIGHT,
    SOW_TO_ATTACK,
    SOW_DAMAGE_DUE, /* of the battle, what the unit that is testing must reach */
    SOW_MORALE_DUE, /* the damage to test against */
    SOW_THREAT,     /* what it would flee from */
    SOW_FLIGHT_DUE,
    SOW_RUN, /* inches: to run or chase, and afterward how far it ran */
    SOW_WON,
    SOW_QUARRY,

    /* Of the battle */
    SOW_TESTS_FIRST,
    SOW_STRONGER,
    SOW_ATTACK_REROLLS,
    SOW_ARMOUR_REROLLS,
    SOW_SHIELDED, /* the unit that has first call on those */
    SOW_ATTRIBUTE_COUNT,
} SowAttribute;

typedef enum { SOW_SKILLED, SOW_AVERAGE, SOW_POOR } SowGrade;
typedef enum { SOW_UNARMED, SOW_JAVELINS, SOW_BOWS, SOW_CROSSBOWS } SowMissile;
typedef enum { SOW_NO_LEADER, SOW_NOBLE, SOW_GENERAL, SOW_RANK_COUNT } SowRank;
/* What a unit may still do in its turn. */
typedef enum {
    SOW_UNTESTED,
    SOW_RASH,
    SOW_SIMPLE,
    SOW_STRATEGIC,
    SOW_MARCHING,
    SOW_TOLD_RASH,
    SOW_ACTED,
    SOW_ALLOWED_COUNT
} SowAllowed;
enum { SOW_DIE_SIZES = 4, SOW_CHARGE_SIDES = 4, SOW_MOST_BASES = 16, SOW_MOST_REROLLS = 99 };

extern const SandField SOW_ATTRIBUTES[SOW_ATTRIBUTE_COUNT];
extern const SandChoice SOW_DICE[SOW_DIE_SIZES];
extern const SandChoice SOW_RANKS[SOW_RANK_COUNT];

/* The sides of a die, from its place in SOW_DICE. */
static inline int sow_sides(double size)
{
    return 4 + 2 * (int)size;
}

static inline int sow_bases(const SandTable *table, int unit)
{
    return sand_table_get(table, unit, SAND_STANDS);
}

/* For `pool`: one die, whose size is the first input. */
void sow_one_die(const SandCast *cast, SandDice *dice);
double sow_range(const SandTable *table, int unit);
void sow_inflict(const SandTable *table, SandDraft *draft, int unit, int damage);

gboolean sow_muster(SandDraft *draft, int thing, GError **error);
SandLook sow_look(const SandTable *table, int thing);
void sow_card(const SandTable *table, int thing, SandUnitCard *card);
void sow_reach(const SandTable *table, int thing, SandReach *reach);
gboolean sow_offers(const SandTable *table, int thing, int attribute, int value);
SandVerdict sow_judge_setting(const SandTable *table, int thing, int attribute, int value);
void sow_list_words(const SandSystem *system, const char *heading, gboolean is_leader, GArray *words);
void sow_follow_setting(const SandTable *table, SandDraft *draft, int thing, int attribute, int was);

static inline double sow_full_move(const SandTable *table, int unit)
{
    return sand_table_figure(table,
                             sand_table_is(table, unit, SOW_MOUNTED) ? SOW_MOVE_MOUNTED : SOW_MOVE_FOOT);
}

static inline gboolean sow_has_bows(const SandTable *table, int unit)
{
    const int missile = sand_table_like(table, unit, SOW_MISSILE);
    return missile == SOW_BOWS || missile == SOW_CROSSBOWS;
}
