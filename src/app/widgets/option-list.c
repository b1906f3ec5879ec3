#include "app/widgets/option-list.h"

#include "view/wording.h"

typedef struct {
    int value, thing;
    GtkWidget *tick;
    GtkLabel *reason;
} Option;

struct _SandOptionList {
    GtkBox parent_instance;
    const SandField *field;
    GtkBox *ticks;
    int count;
    Option options[SAND_MOST_OFFERED];
    double value;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(SandOptionList, sand_option_list, GTK_TYPE_BOX)

static void sand_option_list_class_init(SandOptionListClass *class)
{
    g_signal_new("edited", SAND_TYPE_OPTION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_DOUBLE);
}

/* Space ticks, so Enter can mean what it does on the map. */
static gboolean roll_on_return(GtkWidget *self, guint key, guint code, GdkModifierType held)
{
    return (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && (held & GDK_CONTROL_MASK) == 0 &&
           gtk_widget_activate_action(self, "win.roll", NULL);
}

static void sand_option_list_init(SandOptionList *self)
{
    GtkEventController *keys =
        g_object_new(GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(roll_on_return), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "options");
}

gboolean sand_option_list_suits(const SandAssessment *assessment, int input)
{
    SandOffer offers[SAND_MOST_OFFERED];
    return assessment->procedure->inputs.items[input].type == SAND_FIELD_THING ||
           sand_list_offers(assessment, input, offers) > 0;
}

GtkWidget *sand_option_list_new(const SandField *field, int input)
{
    SandOptionList *self = g_object_new(SAND_TYPE_OPTION_LIST, NULL);
    self->field = field;
    self->ticks = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    sand_widget_set_number(GTK_WIDGET(self), input);
    gtk_box_append(GTK_BOX(self), sand_label_new(_(field->label), "section"));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->ticks));
    return GTK_WIDGET(self);
}

static void report_tick(SandOptionList *self, GtkCheckButton *tick)
{
    const int value = sand_widget_number(GTK_WIDGET(tick));
    const gboolean ticked = gtk_check_button_get_active(tick);
    if (!self->showing && self->field->type == SAND_FIELD_SET)
        g_signal_emit_by_name(self, "edited", sand_set_with(self->value, value, ticked));
    else if (!self->showing && ticked)
        g_signal_emit_by_name(self, "edited", (double)value);
}

static void add_option(SandOptionList *self, SandFocus *focus, const SandOffer *offer, GtkCheckButton *group)
{
    const gboolean is_thing = self->field->type == SAND_FIELD_THING || offer->thing != 0;
    const int thing = offer->thing != 0 ? offer->thing : offer->value;
    g_autofree char *text = is_thing
                                ? sand_value_text(sand_focus_table(focus), &(SandField)SAND_THING("", NULL),
                                                  thing, sand_focus_scale(focus))
                                : g_strdup(_(self->field->choices.items[offer->value].label));
    Option *option = &self->options[self->count++];
    *option = (Option){offer->value, offer->thing,
                       GTK_WIDGET(sand_add_tick(self->ticks, text, offer->value, group)),
                       GTK_LABEL(sand_label_new("", "denial"))};
    gtk_widget_set_focus_on_click(option->tick, FALSE);
    if (is_thing)
        sand_widget_light_on_hover(option->tick, focus, SAND_BY_THING(thing));
    g_signal_connect_swapped(option->tick, "toggled", G_CALLBACK(report_tick), self);

    gtk_box_append(self->ticks, GTK_WIDGET(option->reason));
}

/* Ticks are kept while the offers are the same, or the keyboard would lose its place. */
static void build(SandOptionList *self, SandFocus *focus, const SandOffer *offers, int count)
{
    int same = 0;
    while (same < MIN(count, self->count) && offers[same].value == self->options[same].value &&
           offers[same].thing == self->options[same].thing)
        same++;
    if (same == count && count == self->count)
        return;
    sand_box_clear(self->ticks);
    self->count = 0;
    /* A lone tick is a radio button only if it is in a group. */
    GtkCheckButton *group = self->field->type == SAND_FIELD_SET
                                ? NULL
                                : g_object_new(GTK_TYPE_CHECK_BUTTON, "visible", FALSE, NULL);
    if (group != NULL)
        gtk_box_append(self->ticks, GTK_WIDGET(group));
    for (int i = 0; i < count; i++)
        add_option(self, focus, &offers[i], group);
}

void sand_option_list_show(SandOptionList *self, SandFocus *focus, const SandAssessment *assessment)
{
    const int input = sand_widget_number(GTK_WIDGET(self));
    const gboolean is_set = self->field->type == SAND_FIELD_SET;
    SandOffer offers[SAND_MOST_OFFERED];
    const int count = sand_list_offers(assessment, input, offers);
    self->showing = TRUE;
    self->value = assessment->inputs[input];
    build(self, focus, offers, count);
    const gboolean is_full =
        is_set && assessment->picks > 0 && sand_set_size(self->value) >= assessment->picks;
    const gboolean is_umpiring = sand_document_is_umpiring(sand_focus_document(focus));
    for (int i = 0; i < count; i++) {
        const gboolean ticked =
            is_set ? sand_set_has(self->value, offers[i].value) : self->value == offers[i].value;
        g_autofree char *reason =
            offers[i].denial.reason != NULL
                ? sand_verdict_text(&offers[i].denial, sand_focus_table(focus), sand_focus_scale(focus))
                : NULL;
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->options[i].tick), ticked);
        gtk_widget_set_sensitive(self->options[i].tick,
                                 ticked || is_umpiring || (reason == NULL && !is_full));
        sand_label_show(self->options[i].reason, reason);
    }
    self->showing = FALSE;
}
