/* A quick reference, found by asking the rule system itself, so that it cannot disagree with the tables in
 * force. */
#include "base/text.h"
#include "play/wording.h"
#include "render/paper/sheets.h"

static const double PAIR_SHARES[] = {0.07, 0.43, 0.07, 0.43, 0};

/* Two to a row, down the left and then down the right. */
static void write_figures(SandBooklet *booklet, const SandTable *table, const GArray *figures,
                          gboolean are_modifiers)
{
    const guint rows = (figures->len + 1) / 2;
    for (guint row = 0; row < rows; row++) {
        g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
        for (guint index = row; cells->len < 4; index += rows) {
            const int figure = index < figures->len ? g_array_index(figures, int, index) : SAND_NONE;
            if (figure == SAND_NONE) {
                g_ptr_array_add(cells, g_strdup(""));
                continue;
            }
            const SandFigure value = table->state->figures[figure];
            g_autofree char *label =
                sand_fill_blanks(_(table->system->figures.items[figure].label), &(SandBlank){"{n}", "…"}, 1);
            g_ptr_array_add(cells, g_strdup(are_modifiers ? sand_signed_numeral(value.value).text
                                                          : sand_numeral(value.value).text));
            g_ptr_array_add(cells, g_strconcat(label, value.source == SAND_SOURCE_HOUSE ? " †" : "", NULL));
        }
        sand_booklet_row(booklet, PAIR_SHARES, (const char *const *)cells->pdata, FALSE);
    }
}

/* The modifiers that turn up as each flag and choice is tried in turn. Those that hang on a number are tables
 * of their own. */
static GArray *find_modifiers(const SandTable *table, const SandProcedure *procedure, gboolean *listed)
{
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree gboolean *found = g_new0(gboolean, (gsize)table->state->n_figures);
    for (int input = 0; input < procedure->inputs.count; input++) {
        const SandField *field = &procedure->inputs.items[input];
        for (int value = 0; value < (field->type == SAND_FIELD_FLAG ? 2 : field->choices.count); value++) {
            SandAssessment assessment;
            SandOutcome outcome;
            sand_assessment_init(&assessment, procedure, &(SandOverrides){1, {{input, value}}});
            sand_assessment_resolve(&assessment, table->state->figures, sand_dice_lowest(procedure->dice),
                                    &outcome);
            for (int i = 0; i < outcome.n_modifiers; i++)
                found[outcome.modifiers[i].figure] |=
                    strstr(table->system->figures.items[outcome.modifiers[i].figure].label, "{n}") == NULL;
        }
    }
    for (int figure = 0; figure < table->state->n_figures; figure++) {
        listed[figure] |= found[figure];
        if (found[figure] && table->state->figures[figure].value != 0)
            g_array_append_val(figures, figure);
    }
    return figures;
}

/* Each result with the totals that give it, tried over more than the dice can show, and what comes of it. */
static void write_results(SandBooklet *booklet, const SandTable *table, const SandProcedure *procedure)
{
    static const double SHARES[] = {0.14, 0.2, 0.66, 0};
    enum { BEYOND = 12 };
    SandAssessment assessment;
    sand_assessment_init(&assessment, procedure, NULL);
    SandDice dice = sand_dice_lowest(procedure->dice);
    SandOutcome band = {.result = SAND_NONE};
    for (dice.faces[0] = -BEYOND; dice.faces[0] <= procedure->sides + BEYOND + 1; dice.faces[0]++) {
        SandOutcome outcome;
        sand_assessment_resolve(&assessment, table->state->figures, dice, &outcome);
        const gboolean is_last = dice.faces[0] > procedure->sides + BEYOND;
        if (outcome.result == band.result && !is_last)
            continue;
        const gboolean is_first = band.total == -G_MAXINT;
        g_autofree char *span = is_first ? g_strdup_printf(_("%d or less"), outcome.total - 1)
                                         : g_strdup_printf(is_last ? _("%d or more") : _("%d to %d"),
                                                           band.total, outcome.total - 1);
        g_autoptr(GString) effects = g_string_new(NULL);
        for (int i = 0; i < procedure->values.count && band.result != SAND_NONE; i++) {
            g_autofree char *effect = band.values[i] != 0 ? sand_effect_text(&procedure->values.items[i],
                                                                             band.values[i], booklet->scale)
                                                          : NULL;
            if (effect != NULL)
                sand_list_append(effects, " · ", effect);
        }
        if (band.result != SAND_NONE)
            sand_booklet_row(
                booklet, SHARES,
                (const char *[]){span, _(procedure->results.items[band.result].label), effects->str}, FALSE);
        outcome.total = band.result == SAND_NONE ? -G_MAXINT : outcome.total;
        /* What a particular face of the die brings, such as running low on ammunition, is no part of the
         * result. */
        SandOutcome next;
        sand_assessment_resolve(&assessment, table->state->figures,
                                (SandDice){dice.count, {dice.faces[0] + 1, dice.faces[1]}}, &next);
        for (int i = 0; i < procedure->values.count && next.result == outcome.result; i++)
            outcome.values[i] = MIN(outcome.values[i], next.values[i]);
        band = outcome;
    }
}

void sand_write_reference(SandBooklet *booklet, const SandTable *table)
{
    const SandSystem *system = table->system;
    g_autofree gboolean *listed = g_new0(gboolean, (gsize)table->state->n_figures);
    g_autoptr(GString) phases = g_string_new(NULL);
    for (int i = 0; i < system->phases.count; i++)
        sand_list_append(phases, " → ", _(system->phases.items[i].label));
    g_autofree char *intro =
        g_strdup_printf(_("Each side in turn: %s. † marks a house figure, which the rule sheet does not "
                          "print. Results are given for the plainest case; the last table has the others."),
                        phases->str);
    sand_booklet_chapter(booklet, _("Quick reference"));
    sand_booklet_text(booklet, intro);
    for (int i = 0; i < system->n_procedures; i++) {
        const SandProcedure *procedure = system->procedures[i];
        if (procedure->dice == 0)
            continue;
        const gboolean is_house = table->state->figures[procedure->result_figure].source == SAND_SOURCE_HOUSE;
        g_autofree char *heading =
            g_strdup_printf(procedure->opposed ? _("%s%s: attacker's d%d less defender's") : _("%s%s: d%d"),
                            _(procedure->label), is_house ? " †" : "", procedure->sides);
        g_autoptr(GArray) modifiers = find_modifiers(table, procedure, listed);
        sand_booklet_heading(booklet, heading);
        write_results(booklet, table, procedure);
        write_figures(booklet, table, modifiers, TRUE);
    }
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(int));
    for (int figure = 0; figure < table->state->n_figures; figure++)
        if (!listed[figure])
            g_array_append_val(others, figure);
    sand_booklet_heading(booklet, _("All other figures, with lengths in inches at 15mm"));
    write_figures(booklet, table, others, FALSE);
}
