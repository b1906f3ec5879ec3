#include "rules/throw.h"

#include "base/text.h"

const SandChoice SAND_DAMAGE_RESULTS[] = {
    {"0", N_("No damage")},         {"1", N_("1 damage")}, {"2", N_("2 damage")},   {"3", N_("3 damage")},
    {"4", N_("4 damage")},          {"5", N_("5 damage")}, {"6", N_("6 damage")},   {"7", N_("7 damage")},
    {"8", N_("8 damage")},          {"9", N_("9 damage")}, {"10", N_("10 damage")}, {"11", N_("11 damage")},
    {"12", N_("12 or more damage")}};

double sand_binomial(int trials, int successes, double chance)
{
    double product = successes <= trials;
    for (int i = 0; i < trials; i++)
        product *= i < successes ? chance * (trials - i) / (i + 1) : 1 - chance;
    return product;
}

/* Adds the dice to be thrown next, and returns whether there are any. */
static gboolean add_dice(const SandAssessment *assessment, const SandFigure *figures, SandDice *dice)
{
    const SandProcedure *procedure = assessment->procedure;
    const SandCast cast = {procedure, figures, assessment->inputs};
    const int thrown = dice->count;
    if (procedure->pool != NULL)
        procedure->pool(&cast, dice);
    else if (thrown == 0 && (procedure->needs_dice == NULL || procedure->needs_dice(&cast)))
        sand_dice_add(dice, (SandDie){(guint8)procedure->sides}, procedure->dice);
    return dice->count > thrown;
}

int sand_assessment_dice(const SandAssessment *assessment, const SandFigure *figures)
{
    SandDice dice = {0};
    add_dice(assessment, figures, &dice);
    return dice.count;
}

SandDice sand_assessment_lowest_throw(const SandAssessment *assessment, const SandFigure *figures)
{
    SandDice dice = {0};
    while (add_dice(assessment, figures, &dice))
        continue;
    return dice;
}

/* The next face of a kind, or 0. A roll that has no pool does not record its kinds. */
static int take_face(SandDice *fallen, const SandDie *die)
{
    for (int i = 0; i < fallen->count; i++) {
        const SandDie *kind = &fallen->kinds[i];
        const int face = fallen->faces[i];
        if (face == 0 || (kind->sides != 0 && (kind->sides != die->sides || kind->colour != die->colour)))
            continue;
        fallen->faces[i] = 0;
        return face <= die->sides && sand_die_chance(die, face) > 0 ? face : 0;
    }
    return 0;
}

SandDice sand_assessment_throw(const SandAssessment *assessment, const SandFigure *figures,
                               const SandDice *fallen, GRand *generator)
{
    SandDice dice = {0};
    SandDice left = fallen != NULL ? *fallen : dice;
    for (int i = 0; i < dice.count || add_dice(assessment, figures, &dice); i++) {
        const int face = take_face(&left, &dice.kinds[i]);
        dice.faces[i] = face != 0 ? face : sand_die_roll(&dice.kinds[i], generator);
    }
    return dice;
}

gboolean sand_assessment_read_dice(const SandAssessment *assessment, const SandFigure *figures,
                                   const char *text, SandDice *dice, GError **error)
{
    g_auto(GStrv) words = sand_dice_words(text);
    const int given = (int)g_strv_length(words);
    *dice = (SandDice){0};
    for (int i = 0; (i < dice->count || add_dice(assessment, figures, dice)) && i < given; i++)
        if (!sand_die_parse(&dice->kinds[i], assessment->procedure->pictures, words[i], &dice->faces[i],
                            error))
            return FALSE;
    return sand_dice_check_count(dice->count, given, error);
}

char *sand_assessment_dice_text(const SandAssessment *assessment, const SandFigure *figures)
{
    SandDice dice = {0};
    add_dice(assessment, figures, &dice);
    GString *text = g_string_new(NULL);
    for (int first = 0, end = 0; first < dice.count; first = end) {
        const SandDie die = dice.kinds[first];
        while (end < dice.count && dice.kinds[end].sides == die.sides && dice.kinds[end].colour == die.colour)
            end++;
        g_autofree char *run = assessment->procedure->pictures.count > 0
                                   ? g_strdup_printf("%d", end - first)
                                   : g_strdup_printf(_("%dd%d"), end - first, die.sides);
        sand_list_append(text, " + ", run);
        if (die.colour != SAND_DIE_PLAIN)
            sand_list_append(text, " ", _(sand_die_colours().items[die.colour].label));
    }
    const int first_throw = dice.count;
    for (int i = 0; i < first_throw; i++)
        dice.faces[i] = 1;
    add_dice(assessment, figures, &dice);
    if (dice.count > first_throw)
        sand_list_append(text, ", ", _("and then those that follow from them"));
    return g_string_free(text, FALSE);
}

typedef struct {
    const SandAssessment *assessment;
    const SandFigure *figures;
    SandOdds *odds;
    SandDice dice;
    double first_values[SAND_MAX_VALUES];
    gboolean has_tried;
} Trial;

static void tally(Trial *trial, double chance)
{
    SandOdds *odds = trial->odds;
    SandOutcome outcome;
    sand_assessment_resolve(trial->assessment, trial->figures, trial->dice, &outcome);
    if (!trial->has_tried)
        memcpy(trial->first_values, outcome.values, sizeof outcome.values);
    trial->has_tried = TRUE;
    for (int i = 0; i < trial->assessment->procedure->values.count; i++) {
        double *least = &odds->least[outcome.result][i];
        *least = odds->chances[outcome.result] > 0 ? MIN(*least, outcome.values[i]) : outcome.values[i];
        odds->means[i] += chance * outcome.values[i];
        odds->certain[i] = odds->certain[i] && outcome.values[i] == trial->first_values[i];
    }
    odds->chances[outcome.result] += chance;
}

/* `chance` is that of the dice before `die` lying as they do. */
static void try_faces(Trial *trial, int die, double chance)
{
    const int count = trial->dice.count;
    if (die == count && !add_dice(trial->assessment, trial->figures, &trial->dice)) {
        tally(trial, chance);
        return;
    }
    for (int face = 1; face <= trial->dice.kinds[die].sides; face++) {
        const double share = sand_die_chance(&trial->dice.kinds[die], face);
        trial->dice.faces[die] = face;
        if (share > 0)
            try_faces(trial, die + 1, chance * share);
    }
    trial->dice.count = count;
}

static void start_odds(const SandAssessment *assessment, const SandFigure *figures, SandOdds *odds)
{
    *odds = (SandOdds){0};
    sand_assessment_resolve(assessment, figures, sand_assessment_lowest_throw(assessment, figures),
                            &odds->lowest);
}

/* Adding up small shares leaves 0.30000000000000004 where scripts expect 0.3. */
static void tidy_chances(SandOdds *odds)
{
    const double steps = 1e14;
    for (int i = 0; i < SAND_MAX_RESULTS; i++)
        odds->chances[i] = round(odds->chances[i] * steps) / steps;
}

void sand_assessment_enumerate(const SandAssessment *assessment, const SandFigure *figures, SandOdds *odds)
{
    start_odds(assessment, figures, odds);
    for (int i = 0; i < assessment->procedure->values.count; i++)
        odds->certain[i] = TRUE;
    try_faces(&(Trial){assessment, figures, odds}, 0, 1);
    tidy_chances(odds);
}

void sand_assessment_odds(const SandAssessment *assessment, const SandFigure *figures, SandOdds *odds)
{
    const SandProcedure *procedure = assessment->procedure;
    if (procedure->chances == NULL) {
        sand_assessment_enumerate(assessment, figures, odds);
        return;
    }
    start_odds(assessment, figures, odds);
    for (int i = 0; i < procedure->values.count; i++)
        odds->certain[i] = sand_bits_have(procedure->foreknown, i);
    procedure->chances(&(SandCast){procedure, figures, assessment->inputs, .outcome = &odds->lowest},
                       odds->chances);
    for (int i = 0; i < procedure->results.count && procedure->least_values != NULL; i++)
        procedure->least_values(&(SandCast){procedure, figures, assessment->inputs}, i, odds->least[i]);
    tidy_chances(odds);
}
