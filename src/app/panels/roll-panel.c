#include "app/panels/roll-panel.h"

#include "app/panels/roll-sheet.h"
#include "app/widgets/field-row.h"
#include "app/widgets/option-list.h"
#include "play/narration.h"
#include "play/taken-back.h"

struct _SandRollPanel {
    AdwBin parent_instance;
    SandFocus *focus;
    const SandProcedure *procedure; /* whose inputs have rows */
    guint32 asked;                  /* a bit for each of them that the table cannot tell */
    guint32 listed;                 /* and for each that is a list to tick */
    GtkLabel *title, *parties, *prompt, *verdict, *heading, *wanted, *brief_odds;
    GtkScrolledWindow *scroller;
    GtkBox *procedures, *shots, *choices, *modifiers, *chances, *notes, *inputs;
    GtkWidget *house, *skip, *new_dice;
    GtkExpander *expander;
    GtkEntry *dice;
    GtkButton *roll, *join;
    GtkWidget *odds, *chances_section;
};

G_DEFINE_FINAL_TYPE(SandRollPanel, sand_roll_panel, ADW_TYPE_BIN)

static void submit_roll(SandRollPanel *self, gboolean overrule)
{
    g_autofree char *dice = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->dice))));
    if (!sand_focus_roll(self->focus, dice, overrule)) {
        gtk_editable_select_region(GTK_EDITABLE(self->dice), 0, -1);
        return;
    }
    gtk_editable_set_text(GTK_EDITABLE(self->dice), "");
    if (sand_table_is_tracked(sand_focus_table(self->focus)))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.answer", NULL);
}

void sand_roll_panel_roll(SandRollPanel *self)
{
    submit_roll(self, FALSE);
}

/* Only the button, which then says so, overrules: a stray Enter must not. */
static void press_roll(SandRollPanel *self)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    submit_roll(self, assessment != NULL && assessment->verdict.reason != NULL);
}

void sand_roll_panel_start_typing(SandRollPanel *self)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    if (gtk_widget_get_visible(GTK_WIDGET(self->dice)))
        gtk_widget_grab_focus(GTK_WIDGET(self->dice));
    else if (assessment != NULL && assessment->verdict.reason == NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->roll));
}

void sand_roll_panel_start_answering(SandRollPanel *self)
{
    GtkWidget *first = gtk_widget_get_first_child(GTK_WIDGET(self->choices));
    if (self->asked != 0 && SAND_IS_FIELD_ROW(first))
        sand_field_row_start(SAND_FIELD_ROW(first));
    else
        sand_roll_panel_start_typing(self);
}

static void skip_roll(SandRollPanel *self)
{
    sand_focus_back_out(self->focus);
    sand_document_submit(sand_focus_document(self->focus),
                         &(SandCommand){.verb = SAND_PASS, .overrule = TRUE});
}

static void roll_anew(SandRollPanel *self)
{
    sand_focus_roll(self->focus, SAND_NEW_DICE, TRUE);
}

static void switch_procedure(SandRollPanel *self, GtkWidget *button)
{
    SandEngagement engagement = sand_focus_assessment(self->focus)->engagement;
    engagement.procedure = sand_widget_number(button);
    sand_focus_engage(self->focus, &engagement);
}

/* While the game waits, only what answers it is worth a tab; otherwise, only what a player may start. */
static gboolean is_alternative(const SandTable *table, const SandEngagement *held,
                               const SandEngagement *other)
{
    const SandProcedure *const *procedures = table->system->procedures;
    const SandDecision *decision = sand_state_decision(table->state);
    if (!sand_table_suits(table, other))
        return FALSE;
    return other->procedure == held->procedure || decision == NULL ||
           other->procedure == decision->engagement.procedure ||
           procedures[other->procedure]->stands_in_for == procedures[decision->engagement.procedure];
}

static void show_procedures(SandRollPanel *self, const SandAssessment *assessment)
{
    const SandTable *table = sand_focus_table(self->focus);
    int count = 0;
    sand_box_clear(self->procedures);
    SandEngagement other = assessment->engagement;
    for (other.procedure = 0; other.procedure < table->system->n_procedures && other.target != SAND_NONE;
         other.procedure++) {
        if (!is_alternative(table, &assessment->engagement, &other))
            continue;
        GtkWidget *button = sand_button_new(_(table->system->procedures[other.procedure]->label),
                                            other.procedure, G_CALLBACK(switch_procedure), self);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
        gtk_widget_set_hexpand(button, TRUE);
        sand_widget_set_style(button, "chosen", other.procedure == assessment->engagement.procedure);
        gtk_box_append(self->procedures, button);
        count++;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->procedures), count > 1);
}

static SandEngagement with_the_others(SandRollPanel *self)
{
    const SandEngagement engagement = sand_focus_assessment(self->focus)->engagement;
    const SandTask *task = sand_focus_task_in_hand(self->focus);
    if (task == NULL)
        return engagement;
    const SandEngagement all = sand_engagement_join(engagement, &task->engagement);
    return all.n_actors > engagement.n_actors ? sand_without_idle_firers(sand_focus_table(self->focus), &all)
                                              : all;
}

static void join_others(SandRollPanel *self)
{
    const SandEngagement engagement = with_the_others(self);
    sand_focus_engage(self->focus, &engagement);
}

static void show_others(SandRollPanel *self, const SandAssessment *assessment)
{
    const int others = with_the_others(self).n_actors - assessment->engagement.n_actors;
    g_autofree char *label = g_strdup_printf(
        sand_ngettext("Add %d More That Can Join In", "Add %d More That Can Join In", others), others);
    gtk_widget_set_visible(GTK_WIDGET(self->join), others > 0);
    gtk_button_set_label(self->join, label);
    sand_widget_set_name(GTK_WIDGET(self->join), label);
}

static void override(SandRollPanel *self, double value, GtkWidget *row)
{
    sand_focus_override(self->focus, sand_widget_number(row), value);
}

static void restore(SandRollPanel *self, GtkWidget *row)
{
    sand_focus_restore_input(self->focus, sand_widget_number(row));
}

static guint32 inputs_from(const SandAssessment *assessment, SandInputSource source)
{
    guint32 inputs = 0;
    for (int i = 0; i < assessment->procedure->inputs.count; i++)
        inputs |= (guint32)(assessment->sources[i] == source) << i;
    return inputs;
}

static GtkWidget *make_row(SandRollPanel *self, const SandField *field, int input)
{
    const gboolean is_asked = sand_set_has(self->asked, input);
    GtkWidget *row = is_asked ? sand_field_row_new_spread(field, input) : sand_field_row_new(field, input);
    g_signal_connect_swapped(row, "reset", G_CALLBACK(restore), self);
    g_signal_connect_swapped(row, "done", G_CALLBACK(sand_roll_panel_start_typing), self);
    return row;
}

/* A spot has no row: it is a click on the map. */
static void add_inputs(SandRollPanel *self, GtkBox *box, guint32 inputs)
{
    for (int i = 0; i < self->procedure->inputs.count; i++) {
        const SandField *field = &self->procedure->inputs.items[i];
        if (!sand_set_has(inputs, i) || field->type == SAND_FIELD_SPOT)
            continue;
        GtkWidget *row =
            sand_set_has(self->listed, i) ? sand_option_list_new(field, i) : make_row(self, field, i);
        g_signal_connect_swapped(row, "edited", G_CALLBACK(override), self);
        gtk_box_append(box, row);
    }
}

static void build_inputs(SandRollPanel *self, const SandAssessment *assessment)
{
    const SandProcedure *procedure = assessment->procedure;
    /* Judged without the player's answers, so that a row stays where it is once it has been answered. */
    SandAssessment bare;
    sand_assess(&bare, sand_focus_table(self->focus), &assessment->engagement, NULL);
    const guint32 unknown = inputs_from(&bare, SAND_INPUT_UNKNOWN);
    const guint32 asked = unknown | inputs_from(&bare, SAND_INPUT_ASSUMED);
    guint32 listed = 0;
    for (int i = 0; i < procedure->inputs.count; i++)
        listed |= (guint32)sand_option_list_suits(assessment, i) << i;
    if (procedure == self->procedure && asked == self->asked && listed == self->listed)
        return;
    const guint32 shown = asked | procedure->prominent;
    self->procedure = procedure;
    self->asked = asked;
    self->listed = listed;
    sand_box_clear(self->choices);
    sand_box_clear(self->inputs);
    add_inputs(self, self->choices, unknown);
    add_inputs(self, self->choices, shown & ~unknown);
    add_inputs(self, self->inputs, ~shown);
    gtk_widget_set_visible(GTK_WIDGET(self->choices), shown != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->expander),
                           gtk_widget_get_first_child(GTK_WIDGET(self->inputs)) != NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->dice), "");
}

static void show_inputs(SandRollPanel *self, GtkBox *box, const SandAssessment *assessment)
{
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(box)); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        const int input = sand_widget_number(row);
        const SandInputSource source = assessment->sources[input];
        gtk_widget_set_visible(row, !sand_set_has(assessment->idle, input));
        if (SAND_IS_OPTION_LIST(row)) {
            sand_option_list_show(SAND_OPTION_LIST(row), self->focus, assessment);
            continue;
        }
        sand_field_row_show(SAND_FIELD_ROW(row), assessment->inputs[input], SAND_EVERY_CHOICE,
                            sand_focus_scale(self->focus));
        sand_field_row_set_overruled(SAND_FIELD_ROW(row), source == SAND_INPUT_PLAYER && box == self->inputs);
        sand_widget_set_style(row, "asked", source == SAND_INPUT_UNKNOWN);
        if (box == self->inputs && (source == SAND_INPUT_ASSUMED || source == SAND_INPUT_UNKNOWN))
            gtk_expander_set_expanded(self->expander, TRUE);
    }
}

static void show_dice(SandRollPanel *self, const SandAssessment *assessment, int count)
{
    const SandProcedure *procedure = assessment->procedure;
    gtk_widget_set_visible(GTK_WIDGET(self->dice), count > 0);
    sand_widget_set_name(GTK_WIDGET(self->dice), procedure->draws_cards ? _("Real cards") : _("Real dice"));
    if (procedure->draws_cards) {
        gtk_entry_set_placeholder_text(self->dice, _("Real cards"));
        sand_label_show(self->wanted, NULL);
        return;
    }
    g_autofree char *pool =
        sand_assessment_dice_text(assessment, sand_focus_table(self->focus)->state->figures);
    g_autofree char *wanted = g_strdup_printf(_("To throw: %s"), pool);
    const char *plain = count > 1 ? _("Real dice: 5 3") : _("Real die: 7");
    gtk_entry_set_placeholder_text(self->dice, procedure->pool != NULL ? _("Real dice") : plain);
    sand_label_show(self->wanted, procedure->pool != NULL && count > 0 ? wanted : NULL);
}

static void show_verdict(SandRollPanel *self, const SandAssessment *assessment)
{
    const SandTable *table = sand_focus_table(self->focus);
    const int unknown = sand_assessment_unknown(assessment);
    const gboolean is_umpiring = sand_document_is_umpiring(sand_focus_document(self->focus));
    const gboolean waits = assessment->is_unfinished && !is_umpiring;
    const gboolean refused = assessment->verdict.reason != NULL && !waits;
    g_autofree char *text = NULL;
    if (unknown != SAND_NONE)
        text = g_strdup_printf(_("The table cannot tell this; please give it below: %s."),
                               _(assessment->procedure->inputs.items[unknown].label));
    else if (refused)
        text = sand_verdict_text(&assessment->verdict, table, sand_focus_scale(self->focus));
    sand_label_show(self->verdict, text);
    const SandVerdict *words =
        waits && assessment->prompt.reason == NULL ? &assessment->verdict : &assessment->prompt;
    g_autofree char *prompt =
        words->reason != NULL ? sand_verdict_text(words, table, sand_focus_scale(self->focus)) : NULL;
    sand_label_show(self->prompt, prompt);

    const int dice = sand_assessment_dice(assessment, table->state->figures);
    const gboolean draws = assessment->procedure->draws_cards;
    const char *const labels[2][2] = {{_("Go Ahead"), draws ? C_("cards", "Draw") : _("Roll")},
                                      {_("Overrule"), draws ? _("Overrule") : _("Overrule and Roll")}};
    gtk_button_set_label(self->roll, labels[refused][dice > 0]);
    sand_widget_set_name(GTK_WIDGET(self->roll), labels[refused][dice > 0]);
    gtk_widget_set_sensitive(GTK_WIDGET(self->roll), unknown == SAND_NONE && !waits);
    sand_widget_set_style(GTK_WIDGET(self->roll), "suggested-action", !refused);
    show_dice(self, assessment, dice);
    gtk_widget_set_hexpand(GTK_WIDGET(self->roll), dice == 0);
    const SandGame *game = sand_document_game(sand_focus_document(self->focus));
    gtk_widget_set_visible(self->new_dice,
                           dice > 0 && sand_dice_taken_back(game, NULL, &assessment->engagement) != NULL);

    const SandDecision *decision = sand_state_decision(table->state);
    gtk_widget_set_visible(self->skip, decision != NULL && sand_engagement_equal(&decision->engagement,
                                                                                 &assessment->engagement));
}

/* The odds are repeated in a line when their list is out of sight. The room includes that line's own, or it
 * would never go again. */
static gboolean fit_brief_odds(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    SandRollPanel *self = SAND_ROLL_PANEL(widget);
    GtkWidget *line = GTK_WIDGET(self->brief_odds);
    GtkWidget *content = gtk_viewport_get_child(GTK_VIEWPORT(gtk_scrolled_window_get_child(self->scroller)));
    graphene_rect_t list;
    const gboolean is_cut_off =
        gtk_widget_is_visible(GTK_WIDGET(self->chances)) &&
        gtk_widget_compute_bounds(GTK_WIDGET(self->chances), content, &list) &&
        list.origin.y + list.size.height >
            (float)(gtk_widget_get_height(GTK_WIDGET(self->scroller)) +
                    (gtk_widget_get_visible(line) ? gtk_widget_get_allocated_height(line) : 0));
    gtk_widget_set_visible(line, is_cut_off);
    return G_SOURCE_REMOVE;
}

/* It is told of this in the middle of a layout, which must not be disturbed. */
static void take_new_size(GtkWidget *self)
{
    gtk_widget_add_tick_callback(self, fit_brief_odds, NULL, NULL);
}

static void show_odds(SandRollPanel *self, const SandAssessment *assessment)
{
    const SandTable *table = sand_focus_table(self->focus);
    SandAssessment sequel;
    const gboolean has_sequel = sand_assess_sequel(&sequel, table, assessment);
    const SandAssessment *shown = has_sequel ? &sequel : assessment;
    g_autofree char *heading = has_sequel
                                   ? g_strdup_printf(_("%s, as things stand"), _(sequel.procedure->label))
                                   : g_strdup(_("Modifiers"));
    SandOdds odds;
    sand_assessment_odds(shown, table->state->figures, &odds);
    const gboolean rolls = shown->procedure->dice > 0 || shown->procedure->pool != NULL;
    gtk_widget_set_visible(self->odds, rolls || shown->procedure->foreknown != 0);
    gtk_widget_set_visible(self->chances_section, rolls);
    sand_list_modifiers(self->modifiers, self->focus, shown, &odds);
    sand_label_show(self->heading,
                    has_sequel || gtk_widget_get_first_child(GTK_WIDGET(self->modifiers)) != NULL ? heading
                                                                                                  : NULL);
    sand_list_notes(self->notes, self->focus, shown, &odds);
    sand_list_chances(self->chances, shown->procedure, &odds, sand_focus_scale(self->focus));
    g_autofree char *brief = rolls ? sand_brief_odds(shown->procedure, &odds) : NULL;
    const gboolean was_cut_off = gtk_widget_get_visible(GTK_WIDGET(self->brief_odds));
    sand_label_show(self->brief_odds, brief);
    gtk_widget_set_visible(GTK_WIDGET(self->brief_odds), rolls && was_cut_off);

    const SandSource source = table->state->figures[shown->procedure->result_figure].source;
    gtk_label_set_text(GTK_LABEL(self->house), source == SAND_SOURCE_YOURS ? _("yours") : _("house rule"));
    gtk_widget_set_visible(self->house, source != SAND_SOURCE_SHEET);
}

static void refresh(SandRollPanel *self)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    if (assessment == NULL)
        return;
    const SandTable *table = sand_focus_table(self->focus);
    build_inputs(self, assessment);
    g_autofree char *parties = sand_parties_text(table, &assessment->engagement);
    gtk_label_set_text(self->title, _(assessment->procedure->label));
    sand_label_show(self->parties, parties);
    show_procedures(self, assessment);
    show_others(self, assessment);

    show_verdict(self, assessment);
    show_inputs(self, self->choices, assessment);
    show_inputs(self, self->inputs, assessment);
    sand_list_shots(self->shots, self->focus, assessment);
    show_odds(self, assessment);
}

void sand_roll_panel_bind(SandRollPanel *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(focus, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_roll_panel_class_init(SandRollPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/roll-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, title);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, wanted);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, brief_odds);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, parties);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, verdict);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, procedures);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, shots);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, choices);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, modifiers);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, chances);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, inputs);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, house);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, skip);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, new_dice);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, notes);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, expander);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, dice);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, roll);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, join);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, odds);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, prompt);
    gtk_widget_class_bind_template_child(widget_class, SandRollPanel, chances_section);
    gtk_widget_class_bind_template_callback(widget_class, join_others);
    gtk_widget_class_bind_template_callback(widget_class, press_roll);
    gtk_widget_class_bind_template_callback(widget_class, skip_roll);
    gtk_widget_class_bind_template_callback(widget_class, roll_anew);
    gtk_widget_class_bind_template_callback(widget_class, sand_roll_panel_roll);
}

static void sand_roll_panel_init(SandRollPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "changed",
                            G_CALLBACK(take_new_size), self, G_CONNECT_SWAPPED);
}
