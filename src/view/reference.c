#include "view/reference.h"

#include "base/text.h"
#include "view/wording.h"

static const char *const MARKS[] = {
    [SAND_SOURCE_SHEET] = "", [SAND_SOURCE_HOUSE] = " †", [SAND_SOURCE_YOURS] = " ‡"};

/* Cells of a figure and its words, two such to a row: down the left and then down the right. */
static void write_pairs(GArray *paragraphs, const GPtrArray *cells)
{
    static const double SHARES[] = {0.07, 0.43, 0.07, 0.43, 0};
    const guint half = (cells->len / 2 + 1) / 2 * 2;
    for (guint left = 0, right = half; left < half; left += 2, right += 2)
        sand_add_row(paragraphs, SHARES,
                     (const char *[]){cells->pdata[left], cells->pdata[left + 1],
                                      right < cells->len ? cells->pdata[right] : "",
                                      right < cells->len ? cells->pdata[right + 1] : ""},
                     FALSE);
}

static void write_figures(GArray *paragraphs, const SandTable *table, const GArray *figures,
                          gboolean are_modifiers)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < figures->len; i++) {
        const int figure = g_array_index(figures, int, i);
        const SandFigure value = table->state->figures[figure];
        g_autofree char *label =
            sand_fill_blanks(_(table->system->figures.items[figure].label), &(SandBlank){"{n}", "…"}, 1);
        g_ptr_array_add(cells, g_strdup(are_modifiers ? sand_signed_numeral(value.value).text
                                                      : sand_numeral(value.value).text));
        g_ptr_array_add(cells, g_strconcat(label, MARKS[value.source], NULL));
    }
    write_pairs(paragraphs, cells);
}

/* `face` is the first die's; the others are as low as they go. */
static SandOutcome try_out(const SandTable *table, const SandProcedure *procedure,
                           const SandOverrides *overrides, int face)
{
    SandAssessment assessment;
    SandOutcome outcome;
    sand_assessment_init(&assessment, procedure, overrides);
    SandDice dice = procedure->pool != NULL ? sand_assessment_lowest_throw(&assessment, table->state->figures)
                                            : sand_dice_lowest(procedure->dice);
    dice.faces[0] = face;
    sand_assessment_resolve(&assessment, table->state->figures, dice, &outcome);
    return outcome;
}

static SandOutcome try_input(const SandTable *table, const SandProcedure *procedure, int input, double value)
{
    return try_out(table, procedure, &(SandOverrides){1, {{input, value}}}, 1);
}

static SandOutcome try_face(const SandTable *table, const SandProcedure *procedure, int face)
{
    return try_out(table, procedure, NULL, face);
}

static gboolean hangs_on_number(const SandTable *table, const SandModifier *modifier)
{
    return strstr(table->system->figures.items[modifier->figure].label, "{n}") != NULL;
}

/* The modifiers that turn up as each flag and choice is tried in turn. Those that hang on a number are tables
 * of their own. */
static GArray *find_modifiers(const SandTable *table, const SandProcedure *procedure, gboolean *listed)
{
    enum { FEW = 3 };
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree gboolean *found = g_new0(gboolean, (gsize)table->state->n_figures);
    for (int input = 0; input < procedure->inputs.count; input++) {
        const SandField *field = &procedure->inputs.items[input];
        const int counts = field->type == SAND_FIELD_COUNT && field->min == 0 && field->max <= FEW
                               ? (int)field->max + 1
                               : field->choices.count;
        for (int value = 0;
             value < (field->type == SAND_FIELD_FLAG ? 2 : counts) && field->type != SAND_FIELD_SET;
             value++) {
            const SandOutcome outcome = try_input(table, procedure, input, value);
            for (int i = 0; i < outcome.n_modifiers; i++)
                found[outcome.modifiers[i].figure] |= !hangs_on_number(table, &outcome.modifiers[i]);
        }
    }
    for (int figure = 0; figure < table->state->n_figures; figure++) {
        listed[figure] |= found[figure];
        if (found[figure] && table->state->figures[figure].value != 0)
            g_array_append_val(figures, figure);
    }
    return figures;
}

/* Other counts are made even, so that a ratio such as 3 to 2 can turn up. */
static SandOutcome try_number(const SandTable *table, const SandProcedure *procedure, int input, double value)
{
    SandOverrides overrides = {0};
    for (int i = 0; i < procedure->inputs.count; i++)
        if (procedure->inputs.items[i].type == SAND_FIELD_COUNT && procedure->inputs.items[i].max >= 2)
            sand_overrides_set(&overrides, i, MAX(2, procedure->inputs.items[i].min));
    sand_overrides_set(&overrides, input, value);
    return try_out(table, procedure, &overrides, 1);
}

/* The modifiers that hang on a number, each at the least number that gives it. */
static void write_ladder(GArray *paragraphs, const SandTable *table, const SandProcedure *procedure,
                         gboolean *listed)
{
    enum { MOST_TRIES = 200 };
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autofree gboolean *found = g_new0(gboolean, (gsize)table->state->n_figures);
    for (int input = 0; input < procedure->inputs.count; input++) {
        const SandField *field = &procedure->inputs.items[input];
        const double step = field->type == SAND_FIELD_COUNT ? 1 : 0.5;
        for (int i = 0; i < MOST_TRIES && field->min + i * step < field->max; i++) {
            const SandOutcome outcome = try_number(table, procedure, input, field->min + i * step);
            for (const SandModifier *modifier = outcome.modifiers;
                 modifier < outcome.modifiers + outcome.n_modifiers; modifier++) {
                if (modifier->figure == SAND_NONE || found[modifier->figure] || modifier->input != input ||
                    !hangs_on_number(table, modifier))
                    continue;
                found[modifier->figure] = listed[modifier->figure] = TRUE;
                g_autofree char *reason = sand_modifier_reason(table, modifier);
                g_ptr_array_add(cells, g_strdup(sand_signed_numeral(modifier->value).text));
                g_ptr_array_add(cells, g_strconcat(reason, MARKS[modifier->source], NULL));
            }
        }
    }
    write_pairs(paragraphs, cells);
}

/* What a particular face of the die brings, such as running low on ammunition, is no part of the result. */
static char *effects_at(SandScale scale, const SandTable *table, const SandProcedure *procedure, int face,
                        int inward)
{
    const SandOutcome outcome = try_face(table, procedure, face);
    const SandOutcome next = try_face(table, procedure, face + inward);
    if (procedure->paper_effects[outcome.result] != NULL)
        return g_strdup(_(procedure->paper_effects[outcome.result]));
    GString *effects = g_string_new(NULL);
    for (int i = 0; i < procedure->values.count; i++) {
        if (outcome.values[i] == 0 || (next.result == outcome.result && next.values[i] == 0))
            continue;
        g_autofree char *effect = sand_effect_text(&procedure->values.items[i], outcome.values[i], scale);
        sand_list_append(effects, " · ", effect);
    }
    return g_string_free(effects, FALSE);
}

static char *span_text(int least, int most, gboolean is_first, gboolean is_last)
{
    if (is_first || is_last)
        return g_strdup_printf(is_first ? _("%d or less") : _("%d or more"), is_first ? most : least);
    return least == most ? g_strdup_printf("%d", least) : g_strdup_printf(_("%d to %d"), least, most);
}

/* Each result with the totals that give it, tried over more than the dice can show, and what comes of it. */
static void write_results(GArray *paragraphs, SandScale scale, const SandTable *table,
                          const SandProcedure *procedure)
{
    static const double SHARES[] = {0.14, 0.2, 0.66, 0};
    enum { BEYOND = 12 };
    const int highest = procedure->sides + BEYOND;
    for (int first = -BEYOND, last = first; first <= highest; first = ++last) {
        const SandOutcome outcome = try_face(table, procedure, first);
        while (last < highest && try_face(table, procedure, last + 1).result == outcome.result)
            last++;
        g_autofree char *span =
            span_text(outcome.total, outcome.total + last - first, first == -BEYOND, last == highest);
        g_autofree char *effects = first == -BEYOND ? effects_at(scale, table, procedure, last, -1)
                                                    : effects_at(scale, table, procedure, first, 1);
        sand_add_row(paragraphs, SHARES,
                     (const char *[]){span, _(procedure->results.items[outcome.result].label), effects},
                     FALSE);
    }
}

static char *heading_of(const SandTable *table, const SandProcedure *procedure)
{
    const char *mark = MARKS[table->state->figures[procedure->result_figure].source];
    if (procedure->dice == 0)
        return g_strconcat(_(procedure->label), mark, NULL);
    if (procedure->dice > 1 && !procedure->opposed)
        return g_strdup_printf(_("%s%s: %dd%d"), _(procedure->label), mark, procedure->dice,
                               procedure->sides);
    return g_strdup_printf(procedure->opposed ? _("%s%s: attacker's d%d less defender's") : _("%s%s: d%d"),
                           _(procedure->label), mark, procedure->sides);
}

/* Only where a result follows from the total alone is there a table of them; other rolls have their note. */
static void write_procedure(GArray *paragraphs, SandScale scale, const SandTable *table,
                            const SandProcedure *procedure, gboolean *listed)
{
    g_autofree char *heading = heading_of(table, procedure);
    g_autoptr(GArray) modifiers = find_modifiers(table, procedure, listed);
    const gboolean has_table = procedure->dice > 0 && procedure->foreknown == 0 && !procedure->has_no_table;
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_HEADING, heading);
    if (has_table)
        write_results(paragraphs, scale, table, procedure);
    write_ladder(paragraphs, table, procedure, listed);
    write_figures(paragraphs, table, modifiers, TRUE);
    if (procedure->paper_note != NULL)
        sand_add_paragraph(paragraphs, SAND_PARAGRAPH_TEXT, _(procedure->paper_note));
}

GArray *sand_view_reference(const SandTable *table, SandScale scale)
{
    GArray *paragraphs = sand_paragraphs_new();
    const SandSystem *system = table->system;
    g_autofree gboolean *listed = g_new0(gboolean, (gsize)table->state->n_figures);
    g_autoptr(GString) phases = g_string_new(NULL);
    for (int i = 0; i < system->phases.count; i++)
        sand_list_append(phases, " → ", _(system->phases.items[i].label));
    g_autofree char *intro = g_strdup_printf(_("The phases of a turn: %s. ‡ marks a figure of your own, and "
                                               "† a house figure, which the rule sheet does not "
                                               "print. A number in a modifier is the least that earns it."),
                                             phases->str);
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_CHAPTER, _("Quick reference"));
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_TEXT, intro);
    for (int i = 0; i < system->n_procedures; i++)
        if (system->procedures[i]->dice > 0 || system->procedures[i]->paper_note != NULL)
            write_procedure(paragraphs, scale, table, system->procedures[i], listed);
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(int));
    for (int figure = 0; figure < table->state->n_figures; figure++)
        if (!listed[figure])
            g_array_append_val(others, figure);
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_HEADING,
                       _("All other figures, with lengths in table inches unless they say otherwise"));
    write_figures(paragraphs, table, others, FALSE);
    return paragraphs;
}
