/* Unit cards: their ratings, their damage and their state. */
#pragma once

#include "systems/battleground/battleground.h"
#include "systems/battleground/figures.h"
#include "systems/battleground/remarks.h"

typedef enum {
    BG_NO_CARD,
    BG_DICE_CARD,
    BG_SKILL_CARD,
    BG_POWER_CARD,
    BG_DEFENSE_CARD,
    BG_TOUGHNESS_CARD,
    BG_CARD_KINDS = BG_TOUGHNESS_CARD
} BgCard;

typedef enum {
    /* Ratings */
    BG_POINTS = SAND_AFTER_CONTACT_ATTRIBUTES,
    BG_DICE,
    BG_SKILL,
    BG_POWER,
    BG_DEFENSE,
    BG_TOUGHNESS,
    BG_COURAGE,
    BG_MOVE,
    BG_GREEN_BOXES,
    BG_YELLOW_BOXES,
    BG_RED_BOXES,
    BG_RANGE,
    BG_SHOT_SKILL,
    BG_SHOT_POWER,
    BG_SIZE,
    BG_FEARSOME,
    BG_SWIMMER,
    BG_LADDERS,
    BG_ORDER,

    BG_DAMAGE,
    BG_ROUTING,
    BG_FRIGHTENED,
    BG_CLIMBING,
    BG_GIFT,
    BG_HOME, /* the facing of its home edge */

    /* Its last move */
    BG_CONTROLLED,
    BG_MANEUVERED,
    BG_MOVED,
    BG_WORST_GOING,
    BG_MANEUVERS,
    BG_PACE,
    BG_LEFT_TO_RUN, /* its player has chosen not to rally it */

    /* Fighting */
    BG_ASSAULTER, /* it moved into its fight, and so is not the one defending an obstacle */
    BG_KNOWN_ENEMIES,
    BG_KNOWN_FEAR,
    BG_DEFENDER,
    BG_HAS_CHOSEN, /* whom to strike back at */
    BG_HAS_ATTACKED,
    BG_GUARD,          /* the card that has been played against its next attack */
    BG_EARLIER_DAMAGE, /* from before this phase, since melee is simultaneous */
    BG_CHECK_DUE,
    BG_FLIGHT_DUE,
    BG_FEAR_DUE,

    /* Of the battle */
    BG_ACTION_POINTS,
    BG_FIRST_ABILITY,
    BG_SECOND_ABILITY,
    BG_DEFENCE_ASKED, /* a bit for each side that has had its chance to play cards in this phase */
    BG_ATTRIBUTE_COUNT,
} BgAttribute;

typedef enum { BG_NORMAL, BG_LARGE, BG_WHEELED, BG_SIZE_COUNT } BgSize;
typedef enum { BG_HOLD, BG_CLOSE, BG_AT_RANGE, BG_AT_SHORT_RANGE, BG_WITH_THE_LINE, BG_ORDER_COUNT } BgOrder;
typedef enum { BG_GREEN, BG_YELLOW, BG_RED, BG_ZONE_COUNT } BgZone;
typedef enum { BG_NO_GIFT, BG_FURY, BG_WARD, BG_RESOLVE, BG_GIFT_COUNT } BgGift;
typedef enum {
    BG_NO_MANEUVER,
    BG_ABOUT_FACE,
    BG_SIDEWAYS,
    BG_BACKWARDS,
    BG_REFORMING,
    BG_MANEUVER_COUNT
} BgManeuver;
enum { BG_CATEGORIES = 9, BG_NO_GOING = 99 };

extern const SandField BG_ATTRIBUTES[BG_ATTRIBUTE_COUNT];
extern const SandChoice BG_SIZES[BG_SIZE_COUNT];
extern const SandChoice BG_ORDERS[BG_ORDER_COUNT];
extern const int BG_ORDER_WORDS[BG_ORDER_COUNT]; /* remarks */
extern const SandChoice BG_ZONES[BG_ZONE_COUNT];
extern const SandChoice BG_GIFTS[BG_GIFT_COUNT];
extern const SandChoice BG_SPECIAL_MANEUVERS[BG_MANEUVER_COUNT];
extern const SandChoice BG_CARD_SIDES[BG_CATEGORIES];
extern const SandChoice BG_CARDS[BG_CARD_KINDS + 1];

static inline double bg_category_inches(const SandFigure *figures, int category)
{
    return figures[BG_CATEGORY_0 + category].value;
}

static inline double bg_full_move(const SandTable *table, int unit)
{
    return bg_category_inches(table->state->figures, sand_table_get(table, unit, BG_MOVE));
}

int bg_boxes(const SandTable *table, int unit);
BgZone bg_zone(const SandTable *table, int unit, int damage);
void bg_destroy(SandDraft *draft, int unit, BgRemark how);

gboolean bg_muster(SandDraft *draft, int thing, GError **error);
SandLook bg_look(const SandTable *table, int thing);
void bg_card(const SandTable *table, int thing, SandUnitCard *card);
gboolean bg_offers(const SandTable *table, int thing, int attribute, int value);
SandVerdict bg_judge_setting(const SandTable *table, int thing, int attribute, int value);
