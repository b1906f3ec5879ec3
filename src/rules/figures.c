#include "rules/figures.h"

#include "base/text.h"

enum { MOST_RULES = 100, LARGEST_MODIFIER = 20 };

static gboolean is_among(const char *id, const char *patterns)
{
    g_auto(GStrv) each = g_strsplit(patterns, " ", -1);
    for (guint i = 0; each[i] != NULL; i++)
        if (g_pattern_match_simple(each[i], id))
            return TRUE;
    return FALSE;
}

/* The first entry that names it holds. One that none names is a modifier or a die roll. */
static gboolean check_limits(SandJson *json, const SandSystem *system, int figure, double value,
                             GError **error)
{
    JsonNode *limits = sand_json_need(json, sand_json_root(json), "limits");
    JsonNode *entry = NULL;
    for (guint i = sand_json_length(json, limits, MOST_RULES); i > 0; i--)
        if (is_among(system->figures.items[figure].id,
                     sand_json_need_text(json, sand_json_item(json, limits, i - 1), "ids")))
            entry = sand_json_item(json, limits, i - 1);
    const double least = sand_json_find_number(json, entry, "least", -G_MAXINT, G_MAXINT, -LARGEST_MODIFIER);
    const double most = sand_json_find_number(json, entry, "most", -G_MAXINT, G_MAXINT, LARGEST_MODIFIER);
    const gboolean is_whole = entry == NULL || sand_json_find_flag(json, entry, "whole");
    if (value >= least && value <= most && (!is_whole || value == floor(value)))
        return TRUE;
    g_autofree char *title = sand_figure_title(system, figure);
    return sand_fail(error, SAND_ERROR_INPUT,
                     is_whole ? _("“%s” must be a whole number from %s to %s")
                              : _("“%s” must be from %s to %s"),
                     title, sand_numeral(least).text, sand_numeral(most).text);
}

static gboolean check_rising(const SandSystem *system, const SandFigure *figures, const char *band_ids,
                             GError **error)
{
    g_auto(GStrv) ids = g_strsplit(band_ids, " ", -1);
    for (guint i = 1; ids[i] != NULL; i++) {
        const int lower = sand_choices_find(system->figures, ids[i - 1], NULL);
        const int upper = sand_choices_find(system->figures, ids[i], NULL);
        if (figures[lower].value < figures[upper].value)
            continue;
        g_autofree char *first = sand_figure_title(system, lower);
        g_autofree char *second = sand_figure_title(system, upper);
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("the bands overlap: “%s” is %s, and must be less than “%s”, which is %s"), first,
                         sand_numeral(figures[lower].value).text, second,
                         sand_numeral(figures[upper].value).text);
    }
    return TRUE;
}

static gboolean check_bands(SandJson *json, const SandSystem *ours, const SandFigure *figures, GError **error)
{
    JsonNode *rising = sand_json_need(json, sand_json_root(json), "rising");
    for (guint i = 0; i < sand_json_length(json, rising, MOST_RULES); i++)
        if (!check_rising(ours, figures, sand_json_text(json, sand_json_item(json, rising, i)), error))
            return FALSE;
    return TRUE;
}

/* It is judged as if it stood in the place of the row that it is like. */
static gboolean check_row(SandJson *json, const SandSystem *ours, const SandFigure *figures,
                          const SandAddedRow *row, GError **error)
{
    g_autofree SandFigure *swapped = g_memdup2(figures, (gsize)ours->figures.count * sizeof *figures);
    gboolean holds = TRUE;
    for (int i = 0; holds && i < sand_pattern_size(row->pattern); i++) {
        swapped[row->pattern->columns[i].figure] = figures[row->first_figure + i];
        holds = check_limits(json, ours, row->pattern->columns[i].figure,
                             figures[row->first_figure + i].value, error);
    }
    if (holds && (row->kind->is_step || check_bands(json, ours, swapped, error)))
        return TRUE;
    g_prefix_error(error, _("%s: %s"), _(row->name), "");
    return FALSE;
}

gboolean sand_figures_check(const SandSystem *system, const SandFigure *figures, GError **error)
{
    const SandSystem *ours = sand_system_as_ours(system);
    g_autoptr(SandJson) json = sand_system_tables(ours);
    for (int i = 0; i < ours->figures.count; i++)
        if (!check_limits(json, ours, i, figures[i].value, error))
            return FALSE;
    if (!check_bands(json, ours, figures, error))
        return FALSE;
    for (int i = 0; i < system->added_rows.count; i++)
        if (!check_row(json, ours, figures, &system->added_rows.items[i], error))
            return FALSE;
    return TRUE;
}

static JsonNode *history_of(SandJson *json, const SandSystem *system, int figure, const char *key)
{
    JsonNode *figures = sand_json_need(json, sand_json_root(json), "figures");
    return sand_json_find(json, sand_json_find(json, figures, system->figures.items[figure].id), key);
}

SandFigure *sand_figures_completed(const SandSystem *system, const SandFigure *kept)
{
    g_autoptr(SandJson) json = sand_system_tables(system);
    SandFigure *figures = sand_system_default_figures(system);
    for (int i = 0; i < system->figures.count; i++) {
        JsonNode *parent = isnan(kept[i].value) ? history_of(json, system, i, "split-from") : NULL;
        const int source = parent != NULL ? sand_json_choice(json, parent, system->figures) : i;
        figures[i] = isnan(kept[source].value) ? figures[i] : kept[source];
    }
    return figures;
}

void sand_figures_restore_former(const SandSystem *ours, SandRuleset *rules)
{
    g_autoptr(SandJson) json = sand_system_tables(ours);
    for (int i = 0; i < ours->figures.count; i++) {
        JsonNode *former = history_of(json, ours, i, "formerly");
        if (former != NULL && isnan(sand_ruleset_figure(rules, ours->figures.items[i].id)))
            sand_ruleset_set_figure(rules, ours->figures.items[i].id,
                                    sand_json_number(json, former, -G_MAXINT, G_MAXINT));
    }
}

GStrv sand_figure_headings(const SandSystem *system)
{
    g_autoptr(SandJson) json = sand_system_tables(system);
    GStrv headings = g_new0(char *, (gsize)system->figures.count + 1);
    for (int i = 0; i < system->figures.count; i++) {
        const char *id = system->figures.items[i].id;
        g_autofree char *group = g_strndup(id, strcspn(id, "."));
        headings[i] = g_strdup(sand_name(
            sand_json_need_text(json, sand_json_need(json, sand_json_root(json), "headings"), group)));
    }
    return headings;
}

char *sand_figure_title(const SandSystem *system, int figure)
{
    const SandChoice *words = &system->figures.items[figure];
    g_autofree char *own_name = g_strdup_printf("[%s]", words->id);
    return sand_fill_blanks(_(words->label), &(SandBlank){"{n}", own_name}, 1);
}
