#include "game/ruleset-edit.h"

#include "base/text.h"

typedef struct {
    const char *old, *slug, *name;
} Renaming;

static void follow(const Renaming *renaming, gboolean applies, const char **word)
{
    if (applies && (*word)[0] != '\0' &&
        (sand_same_words(*word, renaming->old) || g_str_equal(*word, renaming->slug)))
        *word = renaming->name;
}

static gboolean takes(SandRuleOperand operand, SandOwnName kind)
{
    return (operand == SAND_ASKS_MARKER && kind == SAND_NAME_OF_MARKER) ||
           (operand == SAND_ASKS_NUMBER && kind == SAND_NAME_OF_COUNTER) ||
           (operand == SAND_ASKS_FORMATION && kind == SAND_NAME_OF_FORMATION);
}

static void follow_in_roll(const Renaming *renaming, SandOwnName kind, SandOwnRoll *roll)
{
    follow(renaming, kind == SAND_NAME_OF_PHASE, &roll->phase);
    follow(renaming, kind == SAND_NAME_OF_COUNTER, &roll->per);
    for (SandOwnResult *result = roll->results; result < roll->results + roll->n_results; result++) {
        follow(renaming, kind == SAND_NAME_OF_MARKER, &result->mark);
        follow(renaming, kind == SAND_NAME_OF_MARKER, &result->clear);
        follow(renaming, kind == SAND_NAME_OF_COUNTER, &result->counter);
    }
    for (SandOwnModifier *modifier = roll->modifiers; modifier < roll->modifiers + roll->n_modifiers;
         modifier++)
        for (int i = 0; i < modifier->n_conditions; i++) {
            SandOwnCondition *condition = &modifier->conditions[i];
            follow(renaming, takes(sand_rule_test_shape(condition->test).operand, kind), &condition->word);
            follow(renaming, kind == SAND_NAME_OF_ROW, &condition->cell);
        }
}

static char *row_prefix(const SandRuleset *rules, const char *row)
{
    return g_strconcat(SAND_OWN_FIGURE_PREFIX, sand_ruleset_slug(rules, row), ".", NULL);
}

static void follow_in_figures(SandRuleset *rules, const Renaming *renaming)
{
    g_autofree char *before = row_prefix(rules, renaming->old);
    g_autofree char *after = row_prefix(rules, renaming->name);
    for (SandOwnFigure *figure = rules->figures; figure < rules->figures + rules->n_figures; figure++) {
        if (!g_str_has_prefix(figure->id, before))
            continue;
        g_autofree char *id = g_strconcat(after, figure->id + strlen(before), NULL);
        figure->id = sand_ruleset_text(rules, id);
    }
}

void sand_ruleset_follow_name(SandRuleset *rules, SandOwnName kind, const char *old, const char *name)
{
    const Renaming renaming = {old, sand_ruleset_slug(rules, old), sand_ruleset_text(rules, name)};
    for (int i = 0; i < rules->n_rolls; i++)
        follow_in_roll(&renaming, kind, &rules->rolls[i]);
    for (int i = 0; i < rules->n_rates; i++)
        follow(&renaming, kind == SAND_NAME_OF_FORMATION, &rules->rates[i].formation);
    for (int i = 0; i < rules->n_rows; i++)
        follow(&renaming, kind == SAND_NAME_OF_ROW, &rules->rows[i].like);
    if (kind == SAND_NAME_OF_ROW)
        follow_in_figures(rules, &renaming);
}

void sand_ruleset_forget_row_figures(SandRuleset *rules, const char *row)
{
    g_autofree char *prefix = row_prefix(rules, row);
    for (int i = rules->n_figures - 1; i >= 0; i--)
        if (g_str_has_prefix(rules->figures[i].id, prefix))
            sand_ruleset_set_figure(rules, rules->figures[i].id, NAN);
}

gboolean sand_own_roll_sort(SandOwnRoll *roll)
{
    gboolean has_moved = FALSE;
    roll->results[0].from = NAN;
    for (int next = 2; next < roll->n_results; next++)
        for (int i = next; i > 1 && roll->results[i].from < roll->results[i - 1].from; i--) {
            const SandOwnResult lower = roll->results[i];
            roll->results[i] = roll->results[i - 1];
            roll->results[i - 1] = lower;
            has_moved = TRUE;
        }
    return has_moved;
}

const SandOwnRoll *sand_ruleset_find_roll(const SandRuleset *rules, const char *id)
{
    for (int i = 0; i < rules->n_rolls; i++)
        if (g_str_equal(rules->rolls[i].id, id))
            return &rules->rolls[i];
    return NULL;
}
