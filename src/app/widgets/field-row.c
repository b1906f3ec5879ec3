#include "app/widgets/field-row.h"

enum { MOST_TICKS = 8, MOST_IN_A_COLUMN = 5 };

struct _SandFieldRow {
    GtkBox parent_instance;
    const SandField *field;
    GtkWidget *control, *reset;
    GtkCheckButton *ticks[MOST_TICKS]; /* one for each choice, where they are spread */
    guint32 offered;
    double units; /* shown for each one stored */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(SandFieldRow, sand_field_row, GTK_TYPE_BOX)

static void sand_field_row_class_init(SandFieldRowClass *class)
{
    g_signal_new("edited", SAND_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_DOUBLE);
    g_signal_new("done", SAND_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("reset", SAND_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sand_field_row_init(SandFieldRow *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 6);
    gtk_widget_add_css_class(GTK_WIDGET(self), "field");
    self->units = 1;
}

static gboolean is_offered(const SandFieldRow *self, int choice)
{
    return (self->offered >> choice & 1U) != 0;
}

static double read_control(const SandFieldRow *self)
{
    if (self->field->type == SAND_FIELD_FLAG)
        return gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control));
    if (self->field->type != SAND_FIELD_CHOICE)
        return CLAMP(gtk_spin_button_get_value(GTK_SPIN_BUTTON(self->control)) / self->units,
                     self->field->min, self->field->max);
    guint position = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));
    int choice = 0;
    while (choice < self->field->choices.count - 1 && (!is_offered(self, choice) || position-- > 0))
        choice++;
    return choice;
}

static void report_edit(SandFieldRow *self)
{
    if (!self->showing)
        g_signal_emit_by_name(self, "edited", read_control(self));
}

static void report_reset(SandFieldRow *self)
{
    g_signal_emit_by_name(self, "reset");
}

static GtkWidget *make_control(SandFieldRow *self)
{
    const SandField *field = self->field;
    GtkWidget *control = NULL;
    const char *signal = "value-changed";
    if (field->type == SAND_FIELD_FLAG) {
        control = gtk_check_button_new();
        gtk_check_button_set_child(GTK_CHECK_BUTTON(control), sand_label_new(_(field->label), NULL));
        signal = "toggled";
    } else if (field->type == SAND_FIELD_CHOICE) {
        control = gtk_drop_down_new(NULL, NULL);
        signal = "notify::selected";
    } else {
        control =
            gtk_spin_button_new_with_range(field->min, field->max, field->type == SAND_FIELD_COUNT ? 1 : 0.5);
        gtk_spin_button_set_digits(GTK_SPIN_BUTTON(control), field->type == SAND_FIELD_COUNT ? 0 : 2);
        gtk_editable_set_width_chars(GTK_EDITABLE(control), 5);
        if (field->type != SAND_FIELD_COUNT)
            sand_spin_take_any_notation(GTK_SPIN_BUTTON(control));
    }
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    sand_widget_set_name(control, _(field->label));
    g_signal_connect_swapped(control, signal, G_CALLBACK(report_edit), self);
    return control;
}

GtkWidget *sand_field_row_new(const SandField *field, int number)
{
    SandFieldRow *self = g_object_new(SAND_TYPE_FIELD_ROW, NULL);
    self->field = field;
    self->control = make_control(self);
    sand_widget_set_number(GTK_WIDGET(self), number);
    GtkWidget *first = field->type == SAND_FIELD_FLAG ? self->control : sand_label_new(_(field->label), NULL);
    gtk_widget_set_hexpand(first, TRUE);
    gtk_box_append(GTK_BOX(self), first);

    self->reset =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "has-frame", FALSE, "visible", FALSE,
                     "valign", GTK_ALIGN_CENTER, "tooltip-text", _("Use what the table reads"), NULL);
    g_signal_connect_swapped(self->reset, "clicked", G_CALLBACK(report_reset), self);
    gtk_box_append(GTK_BOX(self), self->reset);
    if (first != self->control)
        gtk_box_append(GTK_BOX(self), self->control);
    return GTK_WIDGET(self);
}

static void report_tick(SandFieldRow *self, GtkCheckButton *tick)
{
    if (!self->showing && gtk_check_button_get_active(tick))
        g_signal_emit_by_name(self, "edited", (double)sand_widget_number(GTK_WIDGET(tick)));
}

static void spread_choices(SandFieldRow *self)
{
    gtk_box_remove(GTK_BOX(self), self->control);
    const int count = self->field->choices.count;
    const int rows = count > MOST_IN_A_COLUMN ? (count + 1) / 2 : count;
    self->control = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    for (int i = 0; i < count; i++) {
        if (i % rows == 0)
            gtk_box_append(GTK_BOX(self->control), gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
        self->ticks[i] =
            sand_add_tick(GTK_BOX(gtk_widget_get_last_child(self->control)),
                          _(self->field->choices.items[i].label), i, i > 0 ? self->ticks[i - 1] : NULL);
        g_signal_connect_swapped(self->ticks[i], "toggled", G_CALLBACK(report_tick), self);
    }
    gtk_box_append(GTK_BOX(self), self->control);
}

static gboolean finish_on_return(SandFieldRow *self, guint key, guint code, GdkModifierType held,
                                 GtkEventControllerKey *keys)
{
    /* A tick has no use for a digit, so it is the first of the dice. */
    if (g_unichar_isdigit(gdk_keyval_to_unicode(key)) && !GTK_IS_SPIN_BUTTON(self->control)) {
        g_signal_emit_by_name(self, "done");
        GtkWidget *next = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
        return GTK_IS_TEXT(next) && gtk_event_controller_key_forward(keys, next);
    }
    if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || (held & GDK_CONTROL_MASK) != 0)
        return FALSE;
    /* Enter answers with the number shown, even one that was not typed. */
    if (GTK_IS_SPIN_BUTTON(self->control)) {
        gtk_spin_button_update(GTK_SPIN_BUTTON(self->control));
        report_edit(self);
    }
    g_signal_emit_by_name(self, "done");
    return TRUE;
}

GtkWidget *sand_field_row_new_spread(const SandField *field, int number)
{
    SandFieldRow *self = SAND_FIELD_ROW(sand_field_row_new(field, number));
    if (field->type == SAND_FIELD_CHOICE && field->choices.count > MOST_TICKS)
        return GTK_WIDGET(self);
    if (field->type == SAND_FIELD_CHOICE)
        spread_choices(self);
    GtkEventController *keys =
        g_object_new(GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(finish_on_return), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    return GTK_WIDGET(self);
}

void sand_field_row_start(SandFieldRow *self)
{
    GtkWidget *control = self->control;
    for (int i = 0; i < MOST_TICKS && self->ticks[i] != NULL; i++)
        control = gtk_check_button_get_active(self->ticks[i]) ? GTK_WIDGET(self->ticks[i]) : control;
    gtk_widget_grab_focus(control);
    gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(control)), TRUE);
}

static void show_choice(SandFieldRow *self, int value, guint32 offered)
{
    offered |= 1U << value;
    if (offered != self->offered) {
        self->offered = offered;
        g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
        for (int i = 0; i < self->field->choices.count; i++)
            if (is_offered(self, i))
                gtk_string_list_append(labels, _(self->field->choices.items[i].label));
        gtk_drop_down_set_model(GTK_DROP_DOWN(self->control), G_LIST_MODEL(labels));
    }
    guint position = 0;
    for (int i = 0; i < value; i++)
        position += (guint)is_offered(self, i);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control), position);
}

void sand_field_row_show(SandFieldRow *self, double value, guint32 offered, SandScale scale)
{
    self->showing = TRUE;
    self->units = self->field->type == SAND_FIELD_LENGTH ? sand_scale_units(scale) : 1;
    if (self->field->type == SAND_FIELD_FLAG)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->control), value != 0);
    else if (self->ticks[0] != NULL)
        gtk_check_button_set_active(self->ticks[(int)value], TRUE);
    else if (self->field->type == SAND_FIELD_CHOICE)
        show_choice(self, (int)value, offered);
    else /* Rounded as it is shown, or merely leaving the box would count as an edit. */
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->control), round(value * self->units * 100) / 100);
    self->showing = FALSE;
}

void sand_field_row_set_overruled(SandFieldRow *self, gboolean overruled)
{
    gtk_widget_set_visible(self->reset, overruled);
    sand_widget_set_style(GTK_WIDGET(self), "overruled", overruled);
}
