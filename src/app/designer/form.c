#include "app/designer/form.h"

#include "base/text.h"

typedef struct {
    SandForm form;
    SandFormEditor editor;
    guint edition;
    char *text; /* that it shows */
    GStrv ids;  /* of a choice */
} Binding;

static void free_binding(Binding *binding)
{
    g_free(binding->text);
    g_strfreev(binding->ids);
    g_object_unref(binding->form.studio);
    g_free(binding);
}

static Binding *binding_of(GtkWidget *control)
{
    return g_object_get_data(G_OBJECT(control), "sand-binding");
}

/* A row from before the last reshaping may point at something that has gone. */
static gboolean submit(Binding *binding, const char *text, int value)
{
    SandStudio *studio = binding->form.studio;
    if (binding->edition != studio->edition)
        return TRUE;
    g_autoptr(GError) error = NULL;
    g_autoptr(SandDesign) design = sand_design_copy(studio->design);
    g_autoptr(SandSketch) sketch = binding->form.edits_map ? sand_sketch_of(design->map) : NULL;
    SandFormEdit edit = {studio, design, sketch, binding->form.index, binding->form.field, text, value};
    if (!sand_is_plain_text(text)) {
        sand_studio_refuse(studio, _("That must be one line of text."));
        return FALSE;
    }
    if (!binding->editor(&edit, &error) || (sketch != NULL && !sand_design_set_map(design, sketch, &error))) {
        sand_studio_refuse(studio, error->message);
        return FALSE;
    }
    sand_replace_text(&binding->text, text);
    sand_studio_commit(studio, g_steal_pointer(&design), edit.reshapes);
    return TRUE;
}

static Binding *add_row(const SandForm *form, const char *label, SandFormEditor editor, const char *value,
                        GtkWidget *control)
{
    Binding *binding = g_new(Binding, 1);
    *binding = (Binding){*form, editor, form->studio->edition, g_strdup(value)};
    g_object_ref(form->studio);
    g_object_set_data_full(G_OBJECT(control), "sand-binding", binding, (GDestroyNotify)free_binding);
    gtk_box_append(form->box, GTK_IS_CHECK_BUTTON(control) ? control : sand_labelled_new(label, control));
    return binding;
}

void sand_form_heading(const SandForm *form, const char *text)
{
    GtkWidget *heading = sand_label_new(text, "heading");
    gtk_widget_set_margin_top(heading, gtk_widget_get_first_child(GTK_WIDGET(form->box)) != NULL ? 12 : 0);
    gtk_box_append(form->box, heading);
}

void sand_form_note(const SandForm *form, const char *text)
{
    gtk_box_append(form->box, sand_label_new(text, "note"));
}

static void take_text(GtkWidget *entry)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
    if (!g_str_equal(text, binding_of(entry)->text) && !submit(binding_of(entry), text, 0))
        gtk_editable_set_text(GTK_EDITABLE(entry), binding_of(entry)->text);
}

GtkWidget *sand_form_text(const SandForm *form, const char *label, SandFormEditor editor, const char *value)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", value, "width-chars", 18, "max-width-chars", 18,
                                    "enable-undo", FALSE, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    add_row(form, label, editor, value, entry);
    g_signal_connect(entry, "activate", G_CALLBACK(take_text), NULL);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(take_text), entry);
    gtk_widget_add_controller(entry, focus);
    return entry;
}

GtkWidget *sand_form_number(const SandForm *form, const char *label, SandFormEditor editor, double value)
{
    return sand_form_text(form, label, editor, isnan(value) ? "" : sand_numeral(value).text);
}

static void take_choice(GtkWidget *menu)
{
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(menu));
    if (!g_str_equal(binding_of(menu)->ids[chosen], binding_of(menu)->text))
        submit(binding_of(menu), binding_of(menu)->ids[chosen], (int)chosen);
}

void sand_form_choice(const SandForm *form, const char *label, SandFormEditor editor, SandChoices choices,
                      int chosen)
{
    GtkWidget *menu = sand_menu_new(choices, MAX(chosen, 0));
    Binding *binding = add_row(form, label, editor, choices.items[MAX(chosen, 0)].id, menu);
    binding->ids = g_new0(char *, (gsize)choices.count + 1);
    for (int i = 0; i < choices.count; i++)
        binding->ids[i] = g_strdup(choices.items[i].id);
    g_signal_connect(menu, "notify::selected", G_CALLBACK(take_choice), NULL);
}

static void take_flag(GtkWidget *check)
{
    submit(binding_of(check), "", gtk_check_button_get_active(GTK_CHECK_BUTTON(check)));
}

void sand_form_flag(const SandForm *form, const char *label, SandFormEditor editor, gboolean value)
{
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active", value, NULL);
    add_row(form, label, editor, "", check);
    g_signal_connect(check, "toggled", G_CALLBACK(take_flag), NULL);
}

static void take_colour(GtkWidget *button)
{
    GdkRGBA colour;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(button), &colour);
    submit(binding_of(button), "",
           (int)(lroundf(colour.red * 255) * 0x10000 + lroundf(colour.green * 255) * 0x100 +
                 lroundf(colour.blue * 255)));
}

void sand_form_colour(const SandForm *form, const char *label, SandFormEditor editor, guint32 colour)
{
    const GdkRGBA shown = {(float)(colour >> 16U) / 255, (float)((colour >> 8U) & 0xffU) / 255,
                           (float)(colour & 0xffU) / 255, 1};
    GtkWidget *button = gtk_color_button_new_with_rgba(&shown);
    add_row(form, label, editor, "", button);
    g_signal_connect(button, "color-set", G_CALLBACK(take_colour), NULL);
}

GtkWidget *sand_form_button(const SandForm *form, const char *label,
                            void (*clicked)(SandStudio *studio, GtkWidget *button))
{
    GtkWidget *button = gtk_button_new_with_label(label);
    g_signal_connect_object(button, "clicked", G_CALLBACK(clicked), form->studio, G_CONNECT_SWAPPED);
    gtk_box_append(form->box, button);
    return button;
}

static void add_offered_choices(const SandForm *form, SandFormEditor editor, const SandTable *table,
                                int thing)
{
    const int attribute = form->field;
    const SandField *field = &table->system->attributes.items[attribute];
    g_autofree SandChoice *offered = g_new(SandChoice, (gsize)field->choices.count);
    int count = 0;
    int chosen = 0;
    for (int i = 0; i < field->choices.count; i++) {
        const gboolean is_current = i == sand_table_get(table, thing, attribute);
        chosen = is_current ? count : chosen;
        if (is_current || table->system->rules.offers(table, thing, attribute, i))
            offered[count++] = field->choices.items[i];
    }
    sand_form_choice(form, _(field->label), editor, (SandChoices){offered, count}, chosen);
}

void sand_form_attributes(SandForm form, SandFormEditor editor, int thing)
{
    const SandGame *trial = form.studio->trial;
    if (trial == NULL || trial->table.system != form.studio->design->system || thing == SAND_NONE)
        return;
    const SandTable *table = &trial->table;
    for (form.field = SAND_FIRST_OWN_ATTRIBUTE; form.field < table->system->attributes.count; form.field++) {
        const SandField *field = &table->system->attributes.items[form.field];
        if (field->label == NULL || field->is_rating || !sand_table_offers_any(table, thing, form.field))
            continue;
        if (field->type == SAND_FIELD_FLAG)
            sand_form_flag(&form, _(field->label), editor, sand_table_is(table, thing, form.field));
        else if (field->type == SAND_FIELD_CHOICE)
            add_offered_choices(&form, editor, table, thing);
    }
}

gboolean sand_form_set_attribute(const SandFormEdit *edit, SandThingKind holder, const char *id)
{
    const SandField *field = &edit->design->system->attributes.items[edit->field];
    const SandSettingType type = field->type == SAND_FIELD_FLAG ? SAND_SETTING_FLAG : SAND_SETTING_WORD;
    sand_design_set(edit->design, (SandSetting){holder, id, field->id, type, edit->value, edit->text});
    return TRUE;
}
