#include "systems/battleground/units.h"

#include "base/text.h"

enum { MOST_BOXES = 20 };

const SandChoice BG_SIZES[] = {{"normal", N_("Normal")}, {"large", N_("Large")}, {"wheeled", N_("Wheeled")}};
const SandChoice BG_ORDERS[] = {{"hold", N_("Hold")},
                                {"close", SAND_SENSE("standing order", "Close")},
                                {"range", SAND_SENSE("standing order", "Range")},
                                {"short-range", N_("Advance to Short Range")},
                                {"line", N_("Stay with the Line")}};
const int BG_ORDER_WORDS[] = {[BG_HOLD] = BG_SAY_HOLD,
                              [BG_CLOSE] = BG_SAY_CLOSE,
                              [BG_AT_RANGE] = BG_SAY_RANGE,
                              [BG_AT_SHORT_RANGE] = BG_SAY_SHORT_RANGE,
                              [BG_WITH_THE_LINE] = BG_SAY_LINE};
const SandChoice BG_ZONES[] = {
    {"green", N_("In the green")}, {"yellow", N_("In the yellow")}, {"red", N_("In the red")}};
const SandChoice BG_GIFTS[] = {
    {"none", N_("None")}, {"fury", N_("Fury")}, {"ward", N_("Ward")}, {"resolve", N_("Resolve")}};
const SandChoice BG_SPECIAL_MANEUVERS[] = {{"none", N_("None")},
                                           {"about-face", N_("About face")},
                                           {"sideways", N_("Sideways")},
                                           {"backwards", N_("Backwards")},
                                           {"reform", N_("Reform")}};
const SandChoice BG_CARD_SIDES[] = {{"none", "–"}, {"half-s", "½ S"}, {"half-l", "½ L"},
                                    {"s", "S"},    {"l", "L"},        {"ss", "SS"},
                                    {"ls", "LS"},  {"ll", "LL"},      {"lss", "LSS"}};
const SandChoice BG_CARDS[] = {{"none", N_("No card")},    {"dice", N_("Extra die")},
                               {"skill", N_("Skill")},     {"power", N_("Power")},
                               {"defense", N_("Defense")}, {"toughness", N_("Toughness")}};
static const SandChoice MOVES[BG_CATEGORIES] = {{"0", "0″"},    {"1.25", "1¼″"}, {"1.75", "1¾″"},
                                                {"2.5", "2½″"}, {"3.5", "3½″"},  {"5", "5″"},
                                                {"6", "6″"},    {"7", "7″"},     {"8.5", "8½″"}};

#define RATING(id_, label_, initial_, min_, max_)                                                            \
    SAND_RATING(SAND_FIELD_COUNT, id_, label_, initial_, min_, max_)
#define TRAIT(id_, label_) SAND_RATING(SAND_FIELD_FLAG, id_, label_, 0, 0, 1)

const SandField BG_ATTRIBUTES[] = {
    SAND_CONTACT_ATTRIBUTES("foe", SAND_AFTER_PLAYER_TURN, SAND_NEVER),
    [BG_POINTS] = RATING("points", N_("Points"), 200, 0, 9999),
    [BG_DICE] = RATING("dice", N_("Attack dice"), 5, 1, 20),
    [BG_SKILL] = RATING("skill", N_("Skill"), 5, 0, 12),
    [BG_POWER] = RATING("power", N_("Power"), 5, 0, 12),
    [BG_DEFENSE] = RATING("defense", N_("Defense"), 2, 0, 9),
    [BG_TOUGHNESS] = RATING("toughness", N_("Toughness"), 2, 0, 9),
    [BG_COURAGE] = RATING("courage", N_("Courage"), 12, 0, 20),
    [BG_MOVE] = SAND_RATED_CHOICE(SAND_FIELD_CHOICE, "move", N_("Move"), MOVES, 4),
    [BG_GREEN_BOXES] = RATING("green", N_("Green boxes"), 5, 1, MOST_BOXES),
    [BG_YELLOW_BOXES] = RATING("yellow", N_("Yellow boxes"), 2, 0, MOST_BOXES),
    [BG_RED_BOXES] = RATING("red", N_("Red boxes"), 3, 0, MOST_BOXES),
    [BG_RANGE] = RATING("range", N_("Range"), 0, 0, 99),
    [BG_SHOT_SKILL] = RATING("shot-skill", N_("Skill in shooting, if not the same"), 0, 0, 12),
    [BG_SHOT_POWER] = RATING("shot-power", N_("Power in shooting, if not the same"), 0, 0, 12),
    [BG_SIZE] = SAND_RATED_CHOICE(SAND_FIELD_CHOICE, "size", N_("Size"), BG_SIZES, BG_NORMAL, SAND_AFAR),
    [BG_FEARSOME] = TRAIT("fearsome", N_("Fearsome")),
    [BG_SWIMMER] = TRAIT("swimmer", N_("Swims")),
    [BG_LADDERS] = TRAIT("ladders", N_("Has ladders")),
    [BG_ORDER] = SAND_RATED_CHOICE(SAND_FIELD_CHOICE, "order", N_("Standing order"), BG_ORDERS, BG_HOLD),
    [BG_DAMAGE] = SAND_COUNT("damage", N_("Damage"), 0, 0, 3 * MOST_BOXES),
    [BG_ROUTING] = SAND_MARKER("routing", N_("Routing"), "mark-rout"),
    [BG_FRIGHTENED] =
        SAND_MARKER("frightened", N_("Frightened"), "mark-fear", .lapses = SAND_AFTER_PLAYER_TURN),
    [BG_CLIMBING] = SAND_MARKER("climbing", N_("Scaling"), "mark-climbing", SAND_AFAR),
    [BG_GIFT] = SAND_CHOICE("ability", N_("Army ability"), BG_GIFTS, BG_NO_GIFT, .marker = "mark-support",
                            .unmarked_share = 0.75, .is_rating = TRUE, .lapses = SAND_AT_OWN_TURN),
    [BG_HOME] = SAND_COUNT("home", NULL, SAND_NONE, SAND_NONE, 360),
    [BG_CONTROLLED] = SAND_FLAG("controlled", NULL, .lapses = SAND_AT_OWN_TURN, SAND_IF_WATCHED),
    [BG_MANEUVERED] = SAND_FLAG("maneuvered", NULL, .lapses = SAND_AT_OWN_TURN, SAND_IF_WATCHED),
    [BG_MOVED] = SAND_INCHES("moved", .lapses = SAND_AT_OWN_TURN),
    [BG_WORST_GOING] = SAND_COUNT("worst-going", NULL, BG_NO_GOING, -BG_NO_GOING, BG_NO_GOING,
                                  .lapses = SAND_AT_OWN_TURN, SAND_IF_WATCHED),
    [BG_MANEUVERS] =
        SAND_SET_OF("maneuvers", NULL, BG_SPECIAL_MANEUVERS, .lapses = SAND_AT_OWN_TURN, SAND_IF_WATCHED),
    [BG_PACE] = SAND_INCHES("pace"),
    [BG_LEFT_TO_RUN] = SAND_FLAG("left-to-run", NULL, .lapses = SAND_AFTER_PLAYER_TURN),
    [BG_ASSAULTER] = SAND_FLAG("assaulter", NULL),
    [BG_KNOWN_ENEMIES] = SAND_COUNT("known-enemies", NULL, 0, 0, SAND_MAX_THINGS),
    [BG_KNOWN_FEAR] = SAND_COUNT("known-fear", NULL, 0, 0, SAND_MAX_THINGS),
    [BG_DEFENDER] = SAND_THING("defender", NULL, .lapses = SAND_AFTER_PHASE),
    [BG_HAS_CHOSEN] = SAND_FLAG("has-chosen", NULL, .lapses = SAND_AFTER_PHASE),
    [BG_HAS_ATTACKED] = SAND_FLAG("has-attacked", NULL, .lapses = SAND_AFTER_PHASE),
    [BG_GUARD] = SAND_CHOICE("guard", NULL, BG_CARDS, BG_NO_CARD, .lapses = SAND_AFTER_PHASE),
    [BG_EARLIER_DAMAGE] = SAND_COUNT("earlier-damage", NULL, 0, 0, 3 * MOST_BOXES),
    [BG_CHECK_DUE] = SAND_FLAG("check-due", NULL),
    [BG_FLIGHT_DUE] = SAND_FLAG("flight-due", NULL),
    [BG_FEAR_DUE] = SAND_FLAG("fear-due", NULL),
    [BG_ACTION_POINTS] = RATING("action-points", N_("Action points"), 0, 0, 99),
    [BG_FIRST_ABILITY] =
        SAND_RATED_CHOICE(SAND_FIELD_CHOICE, "first-ability", N_("First side's ability"), BG_GIFTS, BG_WARD),
    [BG_SECOND_ABILITY] = SAND_RATED_CHOICE(SAND_FIELD_CHOICE, "second-ability", N_("Second side's ability"),
                                            BG_GIFTS, BG_FURY),
    [BG_DEFENCE_ASKED] = SAND_COUNT("defence-asked", NULL, 0, 0, 3, .lapses = SAND_AFTER_PHASE),
};

int bg_boxes(const SandTable *table, int unit)
{
    return sand_table_get(table, unit, BG_GREEN_BOXES) + sand_table_get(table, unit, BG_YELLOW_BOXES) +
           sand_table_get(table, unit, BG_RED_BOXES);
}

BgZone bg_zone(const SandTable *table, int unit, int damage)
{
    const int green = sand_table_get(table, unit, BG_GREEN_BOXES);
    if (damage < green)
        return BG_GREEN;
    return damage < green + sand_table_get(table, unit, BG_YELLOW_BOXES) ? BG_YELLOW : BG_RED;
}

void bg_destroy(SandDraft *draft, int unit, BgRemark how)
{
    sand_draft_set(draft, unit, SAND_STANDS, 0);
    sand_draft_remark(draft, (SandRemark){(int)how, unit});
}

gboolean bg_muster(SandDraft *draft, int thing, GError **error)
{
    const SandThing *unit = &draft->state->things[thing];
    const int order = unit->attributes[BG_ORDER].whole;
    if (unit->who->kind != SAND_THING_UNIT || unit->who->stands != 1)
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("in this system every piece is a unit of one card, so its strength is 1"));
    return (order != BG_AT_RANGE && order != BG_AT_SHORT_RANGE) || unit->attributes[BG_RANGE].whole > 0 ||
           sand_fail(error, SAND_ERROR_INPUT, _("it has no range, and cannot take the order “%s”"),
                     BG_ORDERS[order].id);
}

static const char *picture_of(const SandTable *table, int unit)
{
    static const SandChoice BY_WEAPON[] = {
        {"spear", "card-spear"}, {"axe", "card-axe"}, {"sword", "card-sword"}};
    const SandIdentity *who = sand_table_thing(table, unit)->who;
    const int size = sand_table_like(table, unit, BG_SIZE);
    if (size != BG_NORMAL)
        return size == BG_LARGE ? "card-giant" : "card-engine";
    if (sand_same_words(who->type, "cavalry"))
        return "card-horse";
    for (gsize i = 0; i < G_N_ELEMENTS(BY_WEAPON); i++)
        if (g_ascii_strcasecmp(who->weapon, BY_WEAPON[i].id) == 0)
            return BY_WEAPON[i].label;
    return sand_table_is(table, unit, BG_RANGE) ? "card-bow" : "card-sword";
}

static const char *state_of(const SandTable *table, int unit)
{
    if (sand_table_thing(table, unit)->who->stranger > 0)
        return NULL;
    return sand_table_is(table, unit, BG_ROUTING) ? N_("Routing")
                                                  : BG_ORDERS[sand_table_get(table, unit, BG_ORDER)].label;
}

SandLook bg_look(const SandTable *table, int thing)
{
    return (SandLook){
        {sand_table_figure(table, BG_CARD_WIDTH), sand_table_figure(table, BG_CARD_DEPTH), .files = 1},
        .state = state_of(table, thing),
        .is_fleeing = sand_table_is(table, thing, BG_ROUTING),
        .is_card = TRUE};
}

static void add_notes(const SandTable *table, int unit, SandUnitCard *card)
{
    static const int TRAITS[] = {BG_FEARSOME, BG_SWIMMER, BG_LADDERS};
    const SandValue *rating = sand_table_thing(table, unit)->attributes;
    g_autofree char *points = g_strdup_printf(sand_ngettext("%d point", "%d points", rating[BG_POINTS].whole),
                                              rating[BG_POINTS].whole);
    g_autofree char *shot =
        g_strdup_printf(_("Shoots (%d) %d/%d"), rating[BG_DICE].whole,
                        rating[rating[BG_SHOT_SKILL].whole > 0 ? BG_SHOT_SKILL : BG_SKILL].whole,
                        rating[rating[BG_SHOT_POWER].whole > 0 ? BG_SHOT_POWER : BG_POWER].whole);
    if (rating[BG_RANGE].whole > 0)
        sand_unit_card_add_note(card, shot);
    if (rating[BG_SIZE].whole != BG_NORMAL)
        sand_unit_card_add_note(card, _(sand_table_choice_label(table, unit, BG_SIZE)));
    for (gsize i = 0; i < G_N_ELEMENTS(TRAITS); i++)
        if (rating[TRAITS[i]].whole != 0)
            sand_unit_card_add_note(card, _(BG_ATTRIBUTES[TRAITS[i]].label));
    sand_unit_card_add_note(card, points);
}

void bg_card(const SandTable *table, int thing, SandUnitCard *card)
{
    const SandValue *rating = sand_table_thing(table, thing)->attributes;
    card->size =
        (SandPoint){sand_table_figure(table, BG_CARD_WIDTH), sand_table_figure(table, BG_CARD_DEPTH)};
    card->picture = picture_of(table, thing);
    sand_unit_card_add_figure(card, _("Attack"), "(%d) %d/%d", rating[BG_DICE].whole, rating[BG_SKILL].whole,
                              rating[BG_POWER].whole);
    sand_unit_card_add_figure(card, _("Defense"), "%d/%d", rating[BG_DEFENSE].whole,
                              rating[BG_TOUGHNESS].whole);
    sand_unit_card_add_figure(card, _("Range"), rating[BG_RANGE].whole > 0 ? "%d″" : "–",
                              rating[BG_RANGE].whole);
    sand_unit_card_add_figure(card, _("Courage"), "%d", rating[BG_COURAGE].whole);
    sand_unit_card_add_figure(card, _("Move"), "%s″ %s", sand_numeral(bg_full_move(table, thing)).text,
                              BG_CARD_SIDES[rating[BG_MOVE].whole].label);
    const int damage = rating[BG_DAMAGE].whole;
    const int green = rating[BG_GREEN_BOXES].whole;
    const int yellow = rating[BG_YELLOW_BOXES].whole;
    sand_unit_card_add_boxes(card, SAND_BOX_GREEN, green, damage);
    sand_unit_card_add_boxes(card, SAND_BOX_YELLOW, yellow, damage - green);
    sand_unit_card_add_boxes(card, SAND_BOX_RED, rating[BG_RED_BOXES].whole, damage - green - yellow);
    card->slot = _("Order");
    card->slot_text = state_of(table, thing) != NULL ? _(state_of(table, thing)) : "";
    add_notes(table, thing, card);
}

gboolean bg_offers(const SandTable *table, int thing, int attribute, int value)
{
    if (attribute == BG_ACTION_POINTS || attribute == BG_FIRST_ABILITY || attribute == BG_SECOND_ABILITY)
        return thing == SAND_BATTLE;
    return sand_thing_is_piece(sand_table_thing(table, thing)) && sand_is_own_setting(table, attribute) &&
           (attribute != BG_DAMAGE || value <= bg_boxes(table, thing));
}

SandVerdict bg_judge_setting(const SandTable *table, int thing, int attribute, int value)
{
    return sand_refuse_if(attribute == BG_ORDER, N_("A new standing order for {unit} takes an action point."),
                          thing);
}
