/* Rows for the attributes that the battle, a position or a unit starts with. */
#include "app/designer/form.h"

#include "base/text.h"

static void add_choices(const SandForm *form, SandFormEditor editor, int thing, gboolean offers_all)
{
    const SandTable *table = &form->studio->trial->table;
    const SandField *field = &table->system->attributes.items[form->field];
    g_autoptr(GArray) offered = g_array_new(FALSE, FALSE, sizeof(SandChoice));
    const int current = sand_table_get(table, thing, form->field);
    for (int i = 0; i < field->choices.count; i++)
        if (offers_all || i == current || table->system->rules.offers(table, thing, form->field, i))
            g_array_append_val(offered, field->choices.items[i]);
    sand_form_word(form, _(field->label), editor, sand_choices_of(offered), NULL,
                   field->choices.items[current].id);
}

/* A piece is attached to a unit; all else that names a thing names a position. */
static void add_things(const SandForm *form, const char *label, SandFormEditor editor, int thing)
{
    const SandTable *table = &form->studio->trial->table;
    const int current = sand_table_get(table, thing, form->field);
    g_autoptr(GArray) things = g_array_new(FALSE, FALSE, sizeof(SandChoice));
    for (int i = 0; i < table->state->n_things; i++) {
        const SandIdentity *who = sand_table_thing(table, i)->who;
        if (form->field == SAND_ATTACHED ? who->kind == SAND_THING_UNIT && i != thing &&
                                               sand_table_side(table, i) == sand_table_side(table, thing)
                                         : who->kind == SAND_THING_FEATURE)
            g_array_append_vals(things, &(SandChoice){who->id, who->name}, 1);
    }
    if (things->len > 0)
        sand_form_word(form, label, editor, sand_choices_of(things), N_("None"),
                       current != SAND_NONE ? sand_table_thing(table, current)->who->id : "");
}

static const char *preset_label(const SandTable *table, int thing, int attribute)
{
    if (attribute == SAND_ATTACHED && sand_table_is_leader(table, thing))
        return table->system->attributes.items[attribute].label;
    return table->system->rules.preset_label != NULL
               ? table->system->rules.preset_label(table, thing, attribute)
               : NULL;
}

void sand_form_attributes(SandForm form, SandFormEditor editor, int thing)
{
    const SandGame *trial = form.studio->trial;
    if (trial == NULL || sand_system_as_ours(trial->table.system) != form.studio->design->system ||
        thing == SAND_NONE)
        return;
    const SandTable *table = &trial->table;
    for (form.field = 0; form.field < table->system->attributes.count; form.field++) {
        const SandField *field = &table->system->attributes.items[form.field];
        const char *preset = preset_label(table, thing, form.field);
        const gboolean is_offered = form.field >= SAND_FIRST_OWN_ATTRIBUTE && field->label != NULL &&
                                    !field->is_rating && sand_table_offers_any(table, thing, form.field);
        if (preset == NULL && !is_offered)
            continue;
        const char *label = _(preset != NULL ? preset : field->label);
        if (field->type == SAND_FIELD_FLAG)
            sand_form_flag(&form, label, editor, sand_table_is(table, thing, form.field));
        else if (field->type == SAND_FIELD_CHOICE)
            add_choices(&form, editor, thing, preset != NULL);
        else if (field->type == SAND_FIELD_COUNT)
            sand_form_number(&form, label, editor, sand_table_get(table, thing, form.field));
        else if (field->type == SAND_FIELD_THING && preset != NULL)
            add_things(&form, label, editor, thing);
    }
}

gboolean sand_form_set_attribute(SandFormEdit *edit, SandThingKind holder, const char *id, GError **error)
{
    const SandSystem *system = edit->field < edit->design->system->attributes.count
                                   ? edit->design->system
                                   : edit->studio->trial->table.system;
    const SandField *field = &system->attributes.items[edit->field];
    SandSetting setting = {holder, id, field->id, SAND_SETTING_WORD, edit->value, edit->text};
    if (field->type == SAND_FIELD_FLAG)
        setting.type = SAND_SETTING_FLAG;
    if (field->type == SAND_FIELD_COUNT) {
        setting.type = SAND_SETTING_NUMBER;
        if (!sand_field_parse(field, edit->text, &setting.number, error))
            return FALSE;
    }
    edit->reshapes = field->type == SAND_FIELD_THING;
    if (field->type == SAND_FIELD_THING && edit->text[0] == '\0')
        sand_design_unset(edit->design, holder, id, field->id);
    else
        sand_design_set(edit->design, setting);
    return TRUE;
}
