/* Rows for the places that count in the battle: objectives, and buildings to hold. */
#include "app/designer/form.h"

#include "base/text.h"

/* A scenario knows a feature by its id, which one that was drawn here has yet to be given. */
static const char *id_of_feature(const SandFormEdit *edit)
{
    SandFeature *feature = sand_sketch_feature(edit->sketch, edit->index);
    g_autofree char *stem = sand_slug(feature->name);
    for (int number = 1; feature->id[0] == '\0'; number++) {
        g_autofree char *id = g_strdup_printf("%s-site-%d", stem, number);
        if (sand_map_find(edit->design->map, id) == SAND_NONE)
            sand_replace_text(&feature->id, id);
    }
    return feature->id;
}

static gboolean edit_trait(SandFormEdit *edit, GError **error)
{
    const gboolean is_set = sand_form_set_attribute(edit, SAND_THING_FEATURE, id_of_feature(edit), error);
    edit->reshapes = TRUE;
    return is_set;
}

static gboolean may_be_unheld(const SandDesign *design)
{
    const SandFields attributes = design->system->attributes;
    return attributes.items[sand_fields_find(attributes, "owner", NULL)].initial == SAND_NONE;
}

/* The first choice leaves it out; then come the sides, and nobody. */
static gboolean edit_owner(SandFormEdit *edit, GError **error)
{
    const char *id = id_of_feature(edit);
    const gboolean is_new = sand_design_find(edit->design, SAND_THING_FEATURE, id, NULL) == NULL;
    edit->reshapes = TRUE;
    if (edit->value == 0) {
        sand_design_forget(edit->design, SAND_THING_FEATURE, id);
        return TRUE;
    }
    sand_design_set(edit->design, (SandSetting){SAND_THING_FEATURE, id, "owner", SAND_SETTING_NUMBER,
                                                edit->value <= 2 ? edit->value - 1 : SAND_NONE});
    /* There, a place has no other use. */
    if (is_new && edit->design->system->rules.is_open)
        sand_design_set(edit->design,
                        (SandSetting){SAND_THING_FEATURE, id, "key-position", SAND_SETTING_FLAG, TRUE});
    return TRUE;
}

static gboolean is_set(const SandDesign *design, const SandFeature *feature, const char *attribute)
{
    const SandSetting *setting = sand_design_find(design, SAND_THING_FEATURE, feature->id, attribute);
    return setting != NULL && setting->number > 0;
}

static void add_trait(SandForm form, const SandFeature *feature, const char *trait)
{
    const SandDesign *design = form.studio->design;
    form.field = sand_fields_find(design->system->attributes, trait, NULL);
    if (form.field != SAND_NONE)
        sand_form_flag(&form, _(design->system->attributes.items[form.field].label), edit_trait,
                       is_set(design, feature, trait));
}

static void add_whole(SandForm form, const SandFeature *feature)
{
    const SandDesign *design = form.studio->design;
    const SandSetting *whole = sand_design_find(design, SAND_THING_FEATURE, feature->id, "part-of");
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(SandChoice));
    for (const SandFeature *other = design->map->features;
         other < design->map->features + design->map->n_features; other++)
        if (other != feature && is_set(design, other, "key-position"))
            g_array_append_vals(others, &(SandChoice){other->id, other->name}, 1);
    form.field = sand_fields_find(design->system->attributes, "part-of", NULL);
    if (form.field != SAND_NONE && others->len > 0)
        sand_form_word(&form, _("Counts as part of"), edit_trait, sand_choices_of(others), N_("None"),
                       whole != NULL ? whole->text : "");
}

static int owner_choice(const SandDesign *design, const SandFeature *feature)
{
    const SandSetting *owner = sand_design_find(design, SAND_THING_FEATURE, feature->id, "owner");
    if (sand_design_find(design, SAND_THING_FEATURE, feature->id, NULL) == NULL)
        return 0;
    return may_be_unheld(design) && (owner == NULL || owner->number < 0)
               ? 3
               : 1 + is_set(design, feature, "owner");
}

static void add_position(const SandForm *form, const SandFeature *feature)
{
    const SandDesign *design = form->studio->design;
    const SandChoice owners[] = {{"", N_("Does not count")},
                                 {"0", design->sides[0].name},
                                 {"1", design->sides[1].name},
                                 {"none", N_("Nobody's")}};
    const int owner = owner_choice(design, feature);
    sand_form_choice(form, feature->name, edit_owner, (SandChoices){owners, 3 + may_be_unheld(design)},
                     owner);
    if (owner == 0)
        return;
    SandForm traits = *form;
    traits.box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start", 18, NULL);
    gtk_box_append(form->box, GTK_WIDGET(traits.box));
    add_trait(traits, feature, "key-position");
    if (feature->kind == SAND_TERRAIN_BUILDING)
        add_trait(traits, feature, "fortified");
    if (is_set(design, feature, "key-position"))
        add_whole(traits, feature);
}

void sand_add_position_rows(SandForm form)
{
    const SandMap *map = form.studio->design->map;
    if (sand_fields_find(form.studio->design->system->attributes, "owner", NULL) == SAND_NONE)
        return;
    form.edits_map = TRUE;
    sand_form_heading(&form, _("Positions"));
    sand_form_note(&form, _("Any area that has a name on the map, a hill too, can be a side's to hold."));
    for (form.index = 0; form.index < map->n_features; form.index++)
        if (map->features[form.index].name[0] != '\0' &&
            map->features[form.index].shape->type == SAND_SHAPE_AREA)
            add_position(&form, &map->features[form.index]);
}
