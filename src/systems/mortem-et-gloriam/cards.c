#include "systems/mortem-et-gloriam/cards.h"

#include "systems/mortem-et-gloriam/sequence.h"

#define HELD(id) SAND_COUNT(id, NULL, 0, 0, 99)
static const SandField COUNTS[MEG_COLOUR_COUNT] = {
    HELD("black-cards"), HELD("white-cards"), HELD("green-cards"), HELD("yellow-cards"), HELD("red-cards")};
static const int COPIES[MEG_COLOUR_COUNT] = {MEG_DECK_BLACK, MEG_DECK_WHITE, MEG_DECK_GREEN, MEG_DECK_YELLOW,
                                             MEG_DECK_RED};
const SandDeck MEG_DECK = {SAND_CHOICES(MEG_COLOURS), COPIES, SAND_FIELDS(COUNTS)};

MegColour meg_cost(const SandTable *table, int unit, MegFigure drilled)
{
    /* 21.3 */
    return meg_colour(
        table->state->figures,
        (int)drilled + (meg_is_saddled(table, unit) ? MEG_FORMED : sand_table_get(table, unit, MEG_DRILL)));
}

static gboolean is_in_command(const SandTable *table, int general, int unit)
{
    if (!sand_table_is_leader(table, general) || !meg_commands(table, general, unit))
        return FALSE;
    return !sand_are_placed(table, general, unit) ||
           !isinf(sand_table_distance(table, general, unit, meg_length(table, MEG_BW_COMMAND)));
}

/* A unit's own general is later in the list than his superior, and pays first. */
static int find_holder(const SandTable *table, int unit, int kind)
{
    int found = SAND_NONE;
    for (int i = 0; i < table->state->n_cards; i++) {
        const SandPlayingCard *card = &table->state->cards[i];
        if (card->kind == kind && !card->is_played && card->holder > found &&
            is_in_command(table, card->holder, unit))
            found = card->holder;
    }
    return found;
}

static gboolean has_raised_card(const SandTable *table, int unit)
{
    const SandRaisedCard card = table->state->raised;
    return card.is_raised && sand_table_side(table, card.holder) == sand_table_side(table, unit);
}

static SandVerdict judge_raised_card(const SandTable *table, int unit, MegColour colour)
{
    const SandRaisedCard card = table->state->raised;
    if (sand_hand_count(table, sand_leaders_hand(table, card.holder), card.kind) == 0)
        return sand_refuse(N_("{unit} holds no such card."), card.holder);
    if (!is_in_command(table, card.holder, unit))
        return sand_refuse_length(N_("{unit} plays cards only for his own units, within {limit}."),
                                  card.holder, 0, meg_length(table, MEG_BW_COMMAND));
    return sand_refuse_if(card.kind < (int)colour,
                          N_("That takes a better card than the one that is held out."), unit);
}

static int find_payer(const SandTable *table, int unit, MegColour *colour)
{
    if (has_raised_card(table, unit) && judge_raised_card(table, unit, *colour).reason == NULL) {
        *colour = (MegColour)table->state->raised.kind;
        return table->state->raised.holder;
    }
    for (; *colour < MEG_COLOUR_COUNT; ++*colour) {
        const int general = find_holder(table, unit, (int)*colour);
        if (general != SAND_NONE)
            return general;
    }
    return SAND_NONE;
}

SandVerdict meg_judge_card(const SandTable *table, int unit, MegColour colour)
{
    static const char *const LACKS[MEG_COLOUR_COUNT] = {
        N_("That takes a card, and no general of {unit} within {limit} has one."),
        N_("That takes a white card or better, and no general of {unit} within {limit} has one."),
        N_("That takes a green card or better, and no general of {unit} within {limit} has one."),
        N_("That takes a yellow card or better, and no general of {unit} within {limit} has one."),
        N_("That takes a red card, and no general of {unit} within {limit} has one.")};
    if (has_raised_card(table, unit))
        return judge_raised_card(table, unit, colour);
    MegColour found = colour;
    /* A card that is face down may be any. */
    return find_payer(table, unit, &found) != SAND_NONE || find_holder(table, unit, SAND_NONE) != SAND_NONE
               ? SAND_ALLOWED
               : sand_refuse_length(LACKS[colour], unit, 0, meg_length(table, MEG_BW_COMMAND));
}

void meg_pay(const SandTable *table, SandDraft *draft, int unit, MegColour colour)
{
    static const int WORDS[] = {
        [MEG_BLACK] = MEG_SAY_BLACK,   [MEG_WHITE] = MEG_SAY_WHITE, [MEG_GREEN] = MEG_SAY_GREEN,
        [MEG_YELLOW] = MEG_SAY_YELLOW, [MEG_RED] = MEG_SAY_RED,
    };
    const int general = find_payer(table, unit, &colour);
    if (general == SAND_NONE)
        return;
    sand_hand_play(draft, sand_leaders_hand(table, general), (int)colour);
    sand_draft_remark(draft, (SandRemark){MEG_SAY_PAYS, general, unit, .word = WORDS[colour]});
}

enum { COUNT, DECK };

static const SandField INPUTS[] = {
    [COUNT] = SAND_COUNT("cards", N_("Cards to draw"), 3, 1, MEG_MOST_CARDS),
    [DECK] = SAND_COUNT("black", N_("Black cards left"), 10, 0, 99),
    SAND_COUNT("white", N_("White cards left"), 16, 0, 99),
    SAND_COUNT("green", N_("Green cards left"), 12, 0, 99),
    SAND_COUNT("yellow", N_("Yellow cards left"), 8, 0, 99),
    SAND_COUNT("red", N_("Red cards left"), 4, 0, 99),
};
static const SandChoice RESULTS[] = {{"black", N_("Black at best")},
                                     {"white", N_("White at best")},
                                     {"green", N_("Green at best")},
                                     {"yellow", N_("Yellow at best")},
                                     {"red", N_("A red card")}};

static void pool(const SandCast *cast, SandDice *dice)
{
    SandDie deck = {MEG_COLOUR_COUNT};
    for (int colour = 0; colour < MEG_COLOUR_COUNT; colour++)
        deck.weights[colour] = (guint8)cast->inputs[DECK + colour];
    for (int i = 0; i < dice->count; i++)
        if (deck.weights[dice->faces[i] - 1] > 0)
            deck.weights[dice->faces[i] - 1]--;
    sand_dice_add(dice, deck, dice->count < cast->inputs[COUNT]);
}

static void resolve(const SandCast *cast)
{
    for (int i = 0; i < cast->dice.count; i++)
        cast->outcome->result = MAX(cast->outcome->result, cast->dice.faces[i] - 1);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return sand_table_is_leader(table, engagement->actors[0]);
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int general = assessment->engagement.actors[0];
    sand_assessment_give(assessment, COUNT, sand_table_get(table, general, MEG_CARDS), general);
    for (int colour = 0; colour < MEG_COLOUR_COUNT; colour++)
        sand_assessment_read(assessment, DECK + colour,
                             sand_deck_count(table, sand_table_side(table, general), colour), SAND_NO_CAUSE);
    sand_assessment_refuse(assessment, sand_judge_phase(table, MEG_CARD_PHASE, SAND_NONE,
                                                        N_("Cards are drawn at the start of a turn.")));
    sand_assessment_refuse(assessment, sand_refuse_if(sand_table_is(table, general, MEG_HAS_DRAWN),
                                                      N_("{unit} has drawn in this turn."), general));
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int general = assessment->engagement.actors[0];
    for (int i = 0; i < outcome->dice.count; i++)
        sand_hand_draw(draft, sand_leaders_hand(table, general), outcome->dice.faces[i] - 1);
    sand_draft_set(draft, general, MEG_HAS_DRAWN, TRUE);
    sand_draft_remark(draft, (SandRemark){MEG_SAY_DRAWS, general});
}

const SandProcedure MEG_CARD_DRAW = {
    .id = "draw-cards",
    .label = N_("Draw cards"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(RESULTS),
    .draws_cards = TRUE,
    .pictures = SAND_CHOICES(MEG_COLOURS),
    .result_figure = MEG_DECK_BLACK,
    .pool = pool,
    .resolve = resolve,
    .suits = suits,
    .survey = survey,
    .apply = apply,
};
