#include "app/panels/roll-sheet.h"

#include "base/text.h"
#include "play/narration.h"

/* Of a longer table, only the results that can happen are shown. */
enum { MOST_RESULTS_LISTED = 7 };

static GtkBox *add_row(GtkBox *box, const char *figure, const char *text)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *number = g_object_new(GTK_TYPE_LABEL, "label", figure, "width-chars", 3, "xalign", 1.0,
                                     "valign", GTK_ALIGN_START, NULL);
    GtkWidget *words = sand_label_new(text, NULL);
    gtk_widget_add_css_class(row, "reason");
    gtk_widget_add_css_class(number, "figure");
    gtk_widget_set_hexpand(words, TRUE);
    gtk_box_append(GTK_BOX(row), number);
    gtk_box_append(GTK_BOX(row), words);
    gtk_box_append(box, row);
    return GTK_BOX(row);
}

/* The unit whose modifiers they are, where that is one of several; `cause` is that of the first. */
static GtkWidget *make_heading(SandFocus *focus, const SandAssessment *assessment, SandParty party, int cause)
{
    const SandTable *table = sand_focus_table(focus);
    const SandEngagement *engagement = &assessment->engagement;
    const int first = party == SAND_PARTY_DEFENDER ? engagement->target : engagement->actors[0];
    const gboolean leads = cause != SAND_NONE && assessment->procedure->has_leading_units;
    if (!leads && (engagement->n_actors != 1 || engagement->target == SAND_NONE))
        return sand_label_new(_(sand_party_choices().items[party].label), "party");
    g_autofree char *name = sand_thing_title(table, leads ? cause : first);
    return sand_label_new(name, "party");
}

static void list_notes(GtkBox *box, SandFocus *focus, const SandAssessment *assessment,
                       const SandOutcome *outcome, SandParty party)
{
    gboolean headed = FALSE;
    for (const SandNote *note = outcome->notes; note < outcome->notes + outcome->n_notes; note++) {
        if (note->party != party)
            continue;
        if (!headed)
            gtk_box_append(box, make_heading(focus, assessment, party, SAND_NONE));
        headed = TRUE;
        g_autofree char *text = g_strdup_printf(_("%s: %s"), _(note->subject), _(note->words));
        GtkWidget *row = GTK_WIDGET(add_row(box, note->counts ? "✓" : "✗", text));
        gtk_widget_add_css_class(row, "caption");
        sand_widget_set_style(row, "dim-label", !note->counts);
    }
}

static void list_party(GtkBox *box, SandFocus *focus, const SandAssessment *assessment,
                       const SandOutcome *outcome, SandParty party)
{
    gboolean headed = party == SAND_PARTY_NONE;
    for (int i = 0; i < outcome->n_modifiers; i++) {
        const SandModifier *modifier = &outcome->modifiers[i];
        if (modifier->party != party)
            continue;
        if (!headed)
            gtk_box_append(box, make_heading(focus, assessment, party, modifier->cause.thing));
        headed = TRUE;
        g_autofree char *reason = sand_modifier_reason(sand_focus_table(focus), modifier);
        GtkBox *row = add_row(box, sand_signed_numeral(modifier->value).text, reason);
        if (modifier->source != SAND_SOURCE_SHEET)
            gtk_box_append(row, sand_source_badge_new(modifier->source));
        if (modifier->input == SAND_NONE)
            continue;
        sand_widget_light_on_hover(GTK_WIDGET(row), focus, assessment->causes[modifier->input]);
        sand_widget_set_style(GTK_WIDGET(row), "overruled",
                              sand_assessment_given(assessment, modifier->input));
    }
}

void sand_list_modifiers(GtkBox *box, SandFocus *focus, const SandAssessment *assessment,
                         const SandOdds *odds)
{
    sand_box_clear(box);
    int net = 0;
    for (int i = 0; i < odds->lowest.n_modifiers; i++)
        net += sand_modifier_effect(&odds->lowest.modifiers[i]);
    for (SandParty party = SAND_PARTY_NONE; party <= SAND_PARTY_DEFENDER; party++)
        list_party(box, focus, assessment, &odds->lowest, party);
    const SandProcedure *procedure = assessment->procedure;
    const char *plain = procedure->dice > 1 ? _("Net, to the dice") : _("Net, to the die");
    const char *sum = procedure->opposed ? _("Net, to the attacker's die less the defender's") : plain;
    if (procedure->foreknown == 0 && (procedure->pictures.count == 0 || net != 0))
        gtk_widget_add_css_class(GTK_WIDGET(add_row(box, sand_signed_numeral(net).text, sum)), "net");
    for (int i = 0; i < procedure->values.count; i++) {
        const SandField *field = &procedure->values.items[i];
        if (!sand_set_has(procedure->foreknown, i))
            continue;
        g_autofree char *text =
            field->type == SAND_FIELD_LENGTH
                ? g_strdup(sand_scale_figure(sand_focus_scale(focus), odds->lowest.values[i]).text)
                : sand_field_text(field, odds->lowest.values[i]);
        gtk_widget_add_css_class(GTK_WIDGET(add_row(box, text, _(field->label))), "net");
    }
}

void sand_list_notes(GtkBox *box, SandFocus *focus, const SandAssessment *assessment, const SandOdds *odds)
{
    sand_box_clear(box);
    gtk_box_append(box, sand_label_new(_("What counts here"), "section"));
    for (SandParty party = SAND_PARTY_ATTACKER; party <= SAND_PARTY_DEFENDER; party++)
        list_notes(box, focus, assessment, &odds->lowest, party);
    gtk_widget_set_visible(GTK_WIDGET(box), odds->lowest.n_notes > 0);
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

void sand_list_chances(GtkBox *box, const SandProcedure *procedure, const SandOdds *odds, SandScale scale)
{
    sand_box_clear(box);
    for (int result = procedure->results.count - 1; result >= 0; result--) {
        if (odds->chances[result] < SAND_LEAST_CHANCE_LISTED &&
            procedure->results.count > MOST_RESULTS_LISTED)
            continue;
        g_autofree char *percent = g_strdup_printf(_("%s%%"), sand_numeral(odds->chances[result] * 100).text);
        GtkBox *row = add_row(box, percent, _(procedure->results.items[result].label));
        gtk_label_set_width_chars(GTK_LABEL(gtk_widget_get_first_child(GTK_WIDGET(row))), 6);
        GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", odds->chances[result], "valign",
                                      GTK_ALIGN_CENTER, NULL);
        sand_widget_set_name(bar, _(procedure->results.items[result].label));
        gtk_box_append(row, bar);
        sand_widget_set_style(GTK_WIDGET(row), "dim-label", odds->chances[result] == 0);
        g_autofree char *effects = effects_of(procedure, odds, result, scale);
        if (effects[0] != '\0')
            gtk_box_append(box, sand_label_new(effects, "effects"));
    }
}

static char *tell_shots(SandFocus *focus, const SandAssessment *assessment, int actor, SandCause *cause)
{
    const SandTable *table = sand_focus_table(focus);
    int stands = 0;
    int able = 0;
    double points = 0;
    const SandShot *barred = NULL;
    for (const SandShot *shot = assessment->shots; shot < assessment->shots + assessment->n_shots; shot++) {
        if (shot->thing != actor || shot->stand == SAND_NONE)
            continue;
        stands++;
        able += shot->verdict.reason == NULL;
        points += shot->points;
        barred = barred == NULL && shot->verdict.reason != NULL ? shot : barred;
    }
    if (stands == 0)
        return NULL;
    g_autofree char *title = sand_thing_title(table, actor);
    GString *text = g_string_new(NULL);
    g_string_printf(text, sand_ngettext("%s: %d of %d stand", "%s: %d of %d stands", stands), title, able,
                    stands);
    gboolean can_fire = FALSE;
    const double nearest = sand_assessment_range(assessment, actor, &can_fire);
    if (can_fire && nearest > 0)
        g_string_append_printf(text, _(" at %s"), sand_scale_measured(sand_focus_scale(focus), nearest).text);
    g_string_append_printf(text, _(", %s pt."), sand_numeral(points).text);
    *cause =
        barred != NULL ? (SandCause){barred->verdict.thing, barred->verdict.feature} : SAND_BY_THING(actor);
    g_autofree char *why = barred != NULL && barred->verdict.reason != assessment->verdict.reason
                               ? sand_verdict_text(&barred->verdict, table, sand_focus_scale(focus))
                               : NULL;
    if (why != NULL)
        sand_list_append(text, " ", why);
    return g_string_free(text, FALSE);
}

void sand_list_shots(GtkBox *box, SandFocus *focus, const SandAssessment *assessment)
{
    sand_box_clear(box);
    for (int i = 0; i < assessment->engagement.n_actors; i++) {
        SandCause cause;
        g_autofree char *text = tell_shots(focus, assessment, assessment->engagement.actors[i], &cause);
        if (text == NULL)
            continue;
        GtkWidget *line = sand_label_new(text, "caption");
        sand_widget_light_on_hover(line, focus, cause);
        gtk_box_append(box, line);
    }
    gtk_widget_set_visible(GTK_WIDGET(box), gtk_widget_get_first_child(GTK_WIDGET(box)) != NULL);
}
