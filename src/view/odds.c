#include "view/odds.h"

#include "base/text.h"
#include "view/wording.h"

/* Any less would read as 0%. */
#define LEAST_CHANCE 0.00005
/* Of a longer table, only the results that can happen are shown. */
enum { MOST_RESULTS_LISTED = 7 };
enum { MOST_RESULTS_IN_BRIEF = 4 };

static const SandParty PARTIES[] = {SAND_PARTY_NONE, SAND_PARTY_ATTACKER, SAND_PARTY_DEFENDER};

typedef struct {
    const SandTable *table;
    const SandAssessment *assessment;
    const SandProcedure *procedure;
    SandScale scale;
    SandOdds odds;
} Sheet;

static void clear_row(gpointer row)
{
    g_free(((SandRow *)row)->figure);
    g_free(((SandRow *)row)->text);
}

GArray *sand_rows_of_text(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(SandRow));
    g_array_set_clear_func(rows, clear_row);
    return rows;
}

SandRow *sand_row_add(GArray *rows, SandRowKind kind, char *figure, char *text)
{
    g_array_append_vals(rows, &(SandRow){kind, figure, text, .cause = SAND_NO_CAUSE}, 1);
    return &g_array_index(rows, SandRow, rows->len - 1);
}

/* The unit whose modifiers they are, where that is one of several; `cause` is that of the first. */
static void add_heading(GArray *rows, const Sheet *sheet, SandParty party, int cause)
{
    const SandEngagement *engagement = &sheet->assessment->engagement;
    const int first = party == SAND_PARTY_DEFENDER ? engagement->target : engagement->actors[0];
    const gboolean leads = cause != SAND_NONE && sheet->procedure->has_leading_units;
    sand_row_add(rows, SAND_ROW_HEADING, NULL,
                 !leads && (engagement->n_actors != 1 || engagement->target == SAND_NONE)
                     ? g_strdup(_(sand_party_choices().items[party].label))
                     : sand_thing_title(sheet->table, leads ? cause : first));
}

static void list_notes(GArray *rows, const Sheet *sheet, SandParty party)
{
    const SandOutcome *outcome = &sheet->odds.lowest;
    const guint start = rows->len;
    for (const SandNote *note = outcome->notes; note < outcome->notes + outcome->n_notes; note++) {
        if (note->party != party)
            continue;
        if (rows->len == start && party != SAND_PARTY_NONE)
            add_heading(rows, sheet, party, SAND_NONE);
        sand_row_add(rows, SAND_ROW_NOTE, g_strdup(note->counts ? "✓" : "✗"),
                     g_strdup_printf(_("%s: %s"), _(note->subject), _(note->words)))
            ->is_faint = !note->counts;
    }
}

static void list_modifiers(GArray *rows, const Sheet *sheet, SandParty party)
{
    const SandOutcome *outcome = &sheet->odds.lowest;
    const guint start = rows->len;
    for (const SandModifier *modifier = outcome->modifiers;
         modifier < outcome->modifiers + outcome->n_modifiers; modifier++) {
        if (modifier->party != party)
            continue;
        if (rows->len == start && party != SAND_PARTY_NONE)
            add_heading(rows, sheet, party, modifier->cause.thing);
        SandRow *row =
            sand_row_add(rows, SAND_ROW_MODIFIER, g_strdup(sand_signed_numeral(modifier->value).text),
                         sand_modifier_reason(sheet->table, modifier));
        row->source = modifier->figure != SAND_NONE ? modifier->source : SAND_SOURCE_SHEET;
        row->cause = modifier->cause;
        row->is_given =
            modifier->input != SAND_NONE && sand_assessment_given(sheet->assessment, modifier->input);
    }
}

static void list_sums(GArray *rows, const Sheet *sheet)
{
    const SandProcedure *procedure = sheet->procedure;
    const SandOutcome *outcome = &sheet->odds.lowest;
    int net = 0;
    for (int i = 0; i < outcome->n_modifiers; i++)
        net += sand_modifier_effect(&outcome->modifiers[i]);
    const char *plain = procedure->dice > 1 ? _("Net, to the dice") : _("Net, to the die");
    if (sand_procedure_is_roll(procedure) && procedure->foreknown == 0 &&
        (procedure->pictures.count == 0 || net != 0))
        sand_row_add(
            rows, SAND_ROW_SUM, g_strdup(sand_signed_numeral(net).text),
            g_strdup(procedure->opposed ? _("Net, to the attacker's die less the defender's") : plain));
    for (int i = 0; i < procedure->values.count; i++) {
        const SandField *field = &procedure->values.items[i];
        if (sand_bits_have(procedure->foreknown, i) && (outcome->values[i] != 0 || field->min <= 0))
            sand_row_add(rows, SAND_ROW_SUM,
                         sand_value_text(sheet->table, field, outcome->values[i], sheet->scale),
                         g_strdup(_(field->label)));
    }
}

static gboolean is_the_least(const SandProcedure *procedure, const SandOdds *odds, int index, double value)
{
    for (int result = 0; result < procedure->results.count; result++)
        if (odds->chances[result] > 0 && odds->least[result][index] < value)
            return FALSE;
    return TRUE;
}

/* What comes of a result, leaving out whatever is so on every throw. */
static char *effects_of(const SandProcedure *procedure, const SandOdds *odds, int result, SandScale scale)
{
    GString *effects = g_string_new(NULL);
    for (int i = 0; i < procedure->values.count; i++) {
        const SandField *field = &procedure->values.items[i];
        const double value = odds->least[result][i];
        if (value == 0 || odds->certain[i] ||
            (field->type == SAND_FIELD_CHOICE && is_the_least(procedure, odds, i, value)))
            continue;
        g_autofree char *effect = sand_effect_text(field, value, scale);
        sand_list_append(effects, " · ", effect);
    }
    return g_string_free(effects, FALSE);
}

static void list_chances(GArray *rows, const Sheet *sheet)
{
    const SandProcedure *procedure = sheet->procedure;
    for (int result = procedure->results.count - 1; result >= 0; result--) {
        const double chance = sheet->odds.chances[result];
        if (chance < LEAST_CHANCE && procedure->results.count > MOST_RESULTS_LISTED)
            continue;
        SandRow *row =
            sand_row_add(rows, SAND_ROW_CHANCE, g_strdup_printf(_("%s%%"), sand_numeral(chance * 100).text),
                         g_strdup(_(procedure->results.items[result].label)));
        row->chance = chance;
        row->is_faint = chance == 0;
        g_autofree char *effects = effects_of(procedure, &sheet->odds, result, sheet->scale);
        if (effects[0] != '\0')
            sand_row_add(rows, SAND_ROW_REMARK, NULL, g_steal_pointer(&effects));
    }
}

static char *brief_odds(const SandProcedure *procedure, const SandOdds *odds, int most, const char *separator)
{
    GString *text = g_string_new(NULL);
    SandOdds left = *odds;
    for (int told = 0; told < most; told++) {
        int likeliest = 0;
        for (int result = 0; result < procedure->results.count; result++)
            likeliest = left.chances[result] >= left.chances[likeliest] ? result : likeliest;
        if (left.chances[likeliest] < LEAST_CHANCE)
            break;
        g_autofree char *percent =
            g_strdup_printf(_("%s%%"), sand_numeral(left.chances[likeliest] * 100).text);
        sand_list_append(text, separator, percent);
        sand_list_append(text, "\u00a0", _(procedure->results.items[likeliest].label));
        left.chances[likeliest] = 0;
    }
    return g_string_free(text, FALSE);
}

char *sand_likeliest_text(const SandTable *table, const SandAssessment *assessment, int most,
                          const char *separator)
{
    SandOdds odds;
    sand_assessment_odds(assessment, table->state->figures, &odds);
    return brief_odds(assessment->procedure, &odds, most, separator);
}

SandOddsView sand_view_odds(const SandTable *table, const SandAssessment *assessment, SandScale scale)
{
    Sheet sheet = {table, assessment, assessment->procedure, scale};
    const SandFigure *figures = table->state->figures;
    SandOddsView view = {sand_rows_of_text(), sand_rows_of_text(), sand_rows_of_text(),
                         .source = figures[sheet.procedure->result_figure].source};
    if (sheet.procedure->is_free_throw)
        return view;
    sand_assessment_odds(assessment, figures, &sheet.odds);
    for (gsize i = 0; i < G_N_ELEMENTS(PARTIES); i++) {
        list_modifiers(view.modifiers, &sheet, PARTIES[i]);
        list_notes(view.notes, &sheet, PARTIES[i]);
    }
    list_sums(view.modifiers, &sheet);
    if (sand_procedure_is_roll(sheet.procedure)) {
        list_chances(view.chances, &sheet);
        view.brief = brief_odds(sheet.procedure, &sheet.odds, MOST_RESULTS_IN_BRIEF, " · ");
    }
    return view;
}

void sand_odds_view_clear(SandOddsView *view)
{
    g_clear_pointer(&view->modifiers, g_array_unref);
    g_clear_pointer(&view->notes, g_array_unref);
    g_clear_pointer(&view->chances, g_array_unref);
    g_clear_pointer(&view->brief, g_free);
}
