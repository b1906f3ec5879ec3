#include "view/outlook.h"

#include "base/text.h"

static gboolean foresee(const SandTable *table, const SandAssessment *assessment, SandOutlook *outlook)
{
    return assessment->procedure->outlook != NULL &&
           (assessment->verdict.reason == NULL || assessment->is_unfinished) &&
           assessment->procedure->outlook(table, assessment, outlook);
}

static char *percent(double chance)
{
    return g_strdup_printf(_("%s%%"), sand_numeral(round(MAX(0, chance) * 100)).text);
}

static void add_chance(GArray *rows, double chance, const char *words)
{
    SandRow *row = sand_row_add(rows, SAND_ROW_CHANCE, percent(chance), g_strdup(words));
    row->chance = CLAMP(chance, 0, 1);
}

/* Where no die is thrown for it, it is the choices to come that make a fight uncertain. */
static gboolean is_fixed(const SandOutlook *outlook)
{
    return outlook->given.chances[(int)round(sand_harm_mean(&outlook->given))] == 1 &&
           outlook->taken.chances[(int)round(sand_harm_mean(&outlook->taken))] == 1;
}

static char *mean_text(const SandHarm *harm)
{
    return g_strdup(sand_numeral(round(sand_harm_mean(harm) * 10) / 10).text);
}

/* For one that is fixed, or one way. */
static char *plain_text(const SandOutlook *outlook)
{
    g_autofree char *given = mean_text(&outlook->given);
    g_autofree char *taken = mean_text(&outlook->taken);
    return outlook->is_one_way ? g_strdup_printf(_("%s, on average: takes %s"), _(outlook->measure), taken)
                               : g_strdup_printf(_("As things stand: gives %s, takes %s"), given, taken);
}

static char *brief_text(const SandOutlook *outlook, const char *separator)
{
    if (outlook->is_one_way || is_fixed(outlook))
        return plain_text(outlook);
    g_autofree char *better = percent(sand_harm_chance_to_exceed(&outlook->given, &outlook->taken));
    g_autofree char *worse = percent(sand_harm_chance_to_exceed(&outlook->taken, &outlook->given));
    return g_strdup_printf(_("%s the better%s%s the worse"), better, separator, worse);
}

GArray *sand_view_outlook(const SandTable *table, const SandAssessment *assessment, char **brief)
{
    GArray *rows = sand_rows_of_text();
    SandOutlook outlook;
    if (!foresee(table, assessment, &outlook))
        return rows;
    *brief = brief_text(&outlook, " · ");
    sand_row_add(rows, SAND_ROW_HEADING, NULL, g_strdup(_(outlook.heading)));
    if (outlook.is_one_way)
        add_chance(rows, outlook.taken.chances[0], _("Comes to no harm"));
    if (outlook.is_one_way || is_fixed(&outlook)) {
        sand_row_add(rows, SAND_ROW_SUM, g_strdup(""), plain_text(&outlook));
        return rows;
    }
    const double better = sand_harm_chance_to_exceed(&outlook.given, &outlook.taken);
    const double worse = sand_harm_chance_to_exceed(&outlook.taken, &outlook.given);
    g_autofree char *given = mean_text(&outlook.given);
    g_autofree char *taken = mean_text(&outlook.taken);
    add_chance(rows, better, _("Has the better of it"));
    add_chance(rows, 1 - better - worse, _("Honours even"));
    add_chance(rows, worse, _("Has the worse of it"));
    sand_row_add(rows, SAND_ROW_REMARK, NULL,
                 g_strdup_printf(_("%s, on average: gives %s, takes %s"), _(outlook.measure), given, taken));
    return rows;
}

char *sand_outlook_text(const SandTable *table, const SandAssessment *assessment, const char *separator)
{
    SandOutlook outlook;
    return foresee(table, assessment, &outlook) ? brief_text(&outlook, separator) : NULL;
}
