/* Giving pieces to the computer, and asking its advice. */
#include "app/tools/simulation-window.h"
#include "app/window/window-private.h"
#include "view/brigades.h"

/* Sides are numbered first, and then commands. */
static void take_tick(SandWindow *self, GtkCheckButton *tick)
{
    const int number = sand_widget_number(GTK_WIDGET(tick));
    const int command = number - sand_document_table(self->document)->scenario->n_sides;
    if (command < 0)
        self->control.sides ^= 1U << (guint)number;
    else
        self->control.commands ^= SAND_BIT(command);
}

static GtkWidget *add_tick(SandWindow *self, GtkWidget *box, const char *name, int number, gboolean is_ticked)
{
    GtkCheckButton *tick = sand_add_tick(GTK_BOX(box), name, number, NULL);
    gtk_check_button_set_active(tick, is_ticked);
    g_signal_connect_object(tick, "toggled", G_CALLBACK(take_tick), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(tick);
}

static int count_commands(const SandScenario *scenario, int side)
{
    int count = 0;
    for (int i = 0; i < scenario->n_commands; i++)
        count += scenario->commands[i].side == side;
    return count;
}

static void take_level(SandStyle *style, GParamSpec *property, GtkDropDown *menu)
{
    style->level = (SandSkill)gtk_drop_down_get_selected(menu);
}

static void take_temper(SandStyle *style, GParamSpec *property, GtkDropDown *menu)
{
    style->temper = (SandTemper)gtk_drop_down_get_selected(menu);
}

GtkWidget *sand_window_offer_styles(SandWindow *self)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, "margin-top", 6, NULL);
    GtkWidget *levels = sand_menu_new(sand_level_choices(), (int)self->style.level);
    GtkWidget *tempers = sand_menu_new(sand_temper_choices(), (int)self->style.temper);
    g_signal_connect_swapped(levels, "notify::selected", G_CALLBACK(take_level), &self->style);
    g_signal_connect_swapped(tempers, "notify::selected", G_CALLBACK(take_temper), &self->style);
    gtk_box_append(box, sand_labelled_new(_("Level"), levels));
    gtk_box_append(box, sand_labelled_new(_("Temper"), tempers));
    return GTK_WIDGET(box);
}

static void take_leader(SandWindow *self, GtkCheckButton *tick)
{
    SandControl *control = &self->control;
    const int leader = sand_widget_number(GTK_WIDGET(tick));
    int kept = 0;
    for (int i = 0; i < control->n_leaders; i++)
        if (control->leaders[i] != leader)
            control->leaders[kept++] = control->leaders[i];
    if (gtk_check_button_get_active(tick) && kept < SAND_MOST_LEADERS_HELD)
        control->leaders[kept++] = leader;
    control->n_leaders = kept;
}

/* Folded away, since an army may have many. */
static void list_leaders(SandWindow *self, GtkWidget *box, int side, GtkWidget *whole)
{
    const SandTable *table = sand_document_table(self->document);
    g_autoptr(GArray) brigades = sand_list_brigades(table);
    GtkBox *ticks = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *list =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", ticks, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", 200, NULL);
    GtkWidget *fold = g_object_new(GTK_TYPE_EXPANDER, "label", _("Single leaders, with their troops"),
                                   "child", list, "margin-start", 28, "visible", FALSE, NULL);
    sand_widget_set_name(fold, gtk_expander_get_label(GTK_EXPANDER(fold)));
    for (guint i = 0; i < brigades->len; i++) {
        const SandBrigade brigade = g_array_index(brigades, SandBrigade, i);
        if (brigade.side != side || brigade.leader == SAND_NONE)
            continue;
        const gboolean is_ticked = sand_control_names_leader(&self->control, brigade.leader);
        GtkCheckButton *tick = sand_add_tick(ticks, sand_brigade_name(table, brigade), brigade.leader, NULL);
        gtk_check_button_set_active(tick, is_ticked);
        g_signal_connect_object(tick, "toggled", G_CALLBACK(take_leader), self, G_CONNECT_SWAPPED);
        gtk_widget_set_visible(fold, TRUE);
        if (is_ticked)
            gtk_expander_set_expanded(GTK_EXPANDER(fold), TRUE);
    }
    g_object_bind_property(whole, "active", fold, "sensitive",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    gtk_box_append(GTK_BOX(box), fold);
}

static GtkWidget *list_seats(SandWindow *self)
{
    const SandScenario *scenario = sand_document_table(self->document)->scenario;
    const SandPost *post = &sand_document_game(self->document)->history->post;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    for (int side = 0; side < scenario->n_sides; side++) {
        if (post->is_on && side != post->side)
            continue;
        GtkWidget *whole = add_tick(self, box, sand_name(scenario->sides[side].name), side,
                                    sand_set_has(self->control.sides, side));
        for (int i = 0; i < scenario->n_commands && count_commands(scenario, side) > 1; i++) {
            if (scenario->commands[i].side != side)
                continue;
            GtkWidget *part = add_tick(self, box, sand_name(scenario->commands[i].name),
                                       scenario->n_sides + i, (self->control.commands & SAND_BIT(i)) != 0);
            gtk_widget_set_margin_start(part, 28);
            g_object_bind_property(whole, "active", part, "sensitive",
                                   G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
        }
        list_leaders(self, box, side, whole);
    }
    gtk_box_append(GTK_BOX(box), sand_window_offer_styles(self));
    return box;
}

static void seat_computer(SandWindow *self)
{
    sand_document_set_control(self->document, self->control, self->style);
    sand_opponent_go_on(self->opponent);
}

void sand_window_ask_computer(SandWindow *self)
{
    self->control = sand_document_control(self->document);
    self->style = sand_style_load(sand_document_truth(self->document));
    AdwMessageDialog *dialog = sand_question_new(
        GTK_WINDOW(self), _("What Does the Computer Play?"),
        _("It plays by the same rules as you, and sees no dice in advance. You play whatever is not ticked."),
        _("_Play"), list_seats(self));
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(seat_computer), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void sand_window_toggle_computer(SandWindow *self)
{
    if (sand_opponent_state(self->opponent) == SAND_OPPONENT_PLAYING)
        sand_opponent_stop(self->opponent);
    else
        sand_opponent_go_on(self->opponent);
}

void sand_window_suggest(SandWindow *self)
{
    g_autoptr(GError) error = NULL;
    if (!sand_advice_suggest(self->advice, &error))
        sand_window_toast(self, error->message, FALSE);
}

void sand_window_simulate(SandWindow *self)
{
    GtkWindow *window = sand_simulation_window_new(self->document);
    gtk_window_set_transient_for(window, GTK_WINDOW(self));
    sand_present(window);
}
