/* The words that describe troops. A set of them is all that combat needs to know of a file. */
#pragma once

#include "base/field.h"

typedef enum {
    /* The characteristics, in the order of the sheet */
    MEG_MELEE_EXPERT,
    MEG_COMBAT_SHY,
    MEG_DEVASTATING_CHARGER,
    MEG_SHATTER,
    MEG_SHOVE,
    MEG_SHIELDWALL,
    MEG_EXPENDABLE,
    MEG_FANATIC,
    MEG_CANTABRIAN,
    MEG_AFRICAN,
    MEG_INTEGRAL_SHOOTERS,
    MEG_SHOOT_AND_CHARGE,
    MEG_FEIGNED_FLIGHT,
    MEG_PAVISE,
    MEG_SHIELD_COVER,
    MEG_ORB,
    MEG_CALTROPS,
    MEG_STAKES,
    MEG_BARRICADES,
    MEG_OBSTACLES,
    MEG_DISMOUNTABLE,
    MEG_FLEET_OF_FOOT,
    MEG_KIEL,
    /* Troop types */
    MEG_INFANTRY,
    MEG_CAVALRY,
    MEG_CAMELRY,
    MEG_CHARIOTS,
    MEG_BATTLE_CHARIOTS,
    MEG_ELEPHANTS,
    MEG_BATTLEWAGON,
    MEG_ARTILLERY,
    /* Spacings */
    MEG_CLOSE,
    MEG_LOOSE,
    MEG_SKIRMISH,
    /* Weapons */
    MEG_NO_WEAPON,
    MEG_SHORT_SPEAR,
    MEG_LONG_SPEAR,
    MEG_PIKE,
    MEG_POLEARM,
    MEG_IMPACT_WEAPON,
    MEG_CHARGING_LANCER,
    /* Armour */
    MEG_UNPROTECTED,
    MEG_PROTECTED,
    MEG_FULLY_ARMOURED,
    /* Quality */
    MEG_POOR,
    MEG_AVERAGE,
    MEG_SUPERIOR,
    MEG_EXCEPTIONAL,

    MEG_ARMOURED_HORSE,
    MEG_WORD_COUNT,
    MEG_CHARACTERISTIC_COUNT = MEG_INFANTRY,
} MegWord;

typedef enum { MEG_GOOD_GOING, MEG_ROUGH_GOING, MEG_DIFFICULT_GOING, MEG_GOING_COUNT } MegGoing;
/* Of cards and of dice, from the worst. */
typedef enum { MEG_BLACK, MEG_WHITE, MEG_GREEN, MEG_YELLOW, MEG_RED, MEG_COLOUR_COUNT } MegColour;

extern const SandChoice MEG_WORDS[MEG_WORD_COUNT];
extern const SandChoice MEG_GOINGS[MEG_GOING_COUNT];
extern const SandChoice MEG_COLOURS[MEG_COLOUR_COUNT];

typedef struct {
    MegWord type, spacing, weapon, armour, quality;
    guint64 words; /* all of them, those included */
} MegTroops;

/* What is not named is average, protected infantry in close order. */
MegTroops meg_troops_of(double words);
/* An untranslated complaint when a set names two of a kind, or else NULL. */
const char *meg_check_words(double words);

static inline gboolean meg_troops_have(const MegTroops *troops, MegWord word)
{
    return (troops->words & SAND_BIT(word)) != 0;
}

static inline gboolean meg_is_train(MegWord type)
{
    return type == MEG_BATTLEWAGON || type == MEG_ARTILLERY;
}

/* Elephants count as mounted. */
static inline gboolean meg_is_mounted(const MegTroops *troops)
{
    return troops->type != MEG_INFANTRY && !meg_is_train(troops->type);
}

/* The row of the movement table. */
int meg_movement_class(const MegTroops *troops);
