/* The panel for the battle's terms: its rules, length, sides, thresholds and key positions. */
#include "app/designer/form.h"

#include "base/text.h"
#include "systems/systems.h"

static JsonObject *item_of(const SandDesign *design, const char *list, int index)
{
    return json_array_get_object_element(sand_design_list(design, list), (guint)index);
}

static gboolean set_whole(JsonObject *object, const SandFormEdit *edit, int least, int most, GError **error)
{
    int number = 0;
    if (!sand_parse_whole(edit->text, least, most, &number, error))
        return FALSE;
    json_object_set_int_member(object, edit->key, number);
    return TRUE;
}

static gboolean check_name(const char *name, GError **error)
{
    return (name[0] != '\0' && strlen(name) <= SAND_MAX_NAME_BYTES) ||
           sand_fail(error, SAND_ERROR_INPUT, _("a name needs from 1 to %d bytes"), SAND_MAX_NAME_BYTES);
}

static gboolean edit_terms(SandFormEdit *edit, GError **error)
{
    if (g_str_equal(edit->key, "turns"))
        return set_whole(edit->design->terms, edit, 1, SAND_MAX_TURNS, error);
    edit->reshapes = g_str_equal(edit->key, "system");
    if (edit->reshapes)
        sand_design_change_system(edit->design, edit->text);
    json_object_set_string_member(edit->design->terms, edit->key, edit->text);
    return check_name(edit->text, error);
}

static gboolean edit_battle(SandFormEdit *edit, GError **error)
{
    sand_form_set_attribute(edit, sand_design_section(edit->design->terms, "battle"));
    return TRUE;
}

static gboolean edit_side(SandFormEdit *edit, GError **error)
{
    if (g_str_equal(edit->key, "colour")) {
        json_object_set_string_member(item_of(edit->design, "sides", edit->index), "colour", edit->text);
        return TRUE;
    }
    for (int i = 0; i < (int)json_array_get_length(sand_design_list(edit->design, "sides")); i++)
        if (i != edit->index &&
            sand_same_words(sand_roster_cell(item_of(edit->design, "sides", i), "name"), edit->text))
            return sand_fail(error, SAND_ERROR_INPUT, _("two sides are named “%s”"), edit->text);
    sand_design_rename_side(edit->design, (guint)edit->index, edit->text);
    return check_name(edit->text, error);
}

static gboolean edit_command(SandFormEdit *edit, GError **error)
{
    return set_whole(item_of(edit->design, "commands", edit->index), edit,
                     g_str_equal(edit->key, "threshold"), G_MAXINT16, error);
}

static void add_commands(SandForm form)
{
    static const SandChoice EDGES[] = {
        {"0", N_("North")}, {"90", N_("East")}, {"180", N_("South")}, {"270", N_("West")}};
    const int count = (int)json_array_get_length(sand_design_list(form.studio->design, "commands"));
    form.editor = edit_command;
    sand_form_heading(&form, _("Commands"));
    if (count == 0)
        sand_form_note(
            &form, _("Units that are given the same Command, under Armies, count their losses together."));
    for (form.index = 0; form.index < count; form.index++) {
        JsonObject *command = item_of(form.studio->design, "commands", form.index);
        gtk_box_append(form.box, sand_label_new(sand_roster_cell(command, "name"), "section"));
        sand_form_number(&form, _("Heavy casualties at"), "threshold",
                         json_object_get_double_member(command, "threshold"));
        sand_form_choice(&form, _("Flees to the"), "home", (SandChoices)SAND_CHOICES(EDGES),
                         (int)lround(json_object_get_double_member(command, "home") / 90) % 4);
    }
}

/* A scenario knows a feature by its id, which one that was drawn here has yet to be given. */
static JsonObject *setting_of_feature(const SandFormEdit *edit)
{
    SandFeature *feature = sand_sketch_feature(edit->sketch, edit->index);
    g_autofree char *stem = sand_slug(feature->name);
    for (int number = 1; feature->id[0] == '\0'; number++) {
        g_autofree char *id = g_strdup_printf("%s-site-%d", stem, number);
        if (sand_map_find(edit->design->map, id) == SAND_NONE)
            sand_replace_text(&feature->id, id);
    }
    return sand_design_section(sand_design_section(edit->design->terms, "features"), feature->id);
}

static gboolean edit_position(SandFormEdit *edit, GError **error)
{
    JsonObject *setting = setting_of_feature(edit);
    if (!g_str_equal(edit->key, "owner")) {
        sand_form_set_attribute(edit, setting);
        return TRUE;
    }
    edit->reshapes = TRUE;
    if (edit->text[0] != '\0')
        return set_whole(setting, edit, 0, SAND_MAX_SIDES - 1, error);
    json_object_remove_member(sand_design_section(edit->design->terms, "features"),
                              sand_sketch_feature(edit->sketch, edit->index)->id);
    return TRUE;
}

static void add_position(const SandForm *form, const SandFeature *feature)
{
    static const char *const TRAITS[] = {"key-position", "fortified"};
    const SandDesign *design = form->studio->design;
    const SandFields attributes = sand_design_system(design)->attributes;
    const SandChoice owners[] = {{"", N_("Nobody's")},
                                 {"0", sand_roster_cell(item_of(design, "sides", 0), "name")},
                                 {"1", sand_roster_cell(item_of(design, "sides", 1), "name")}};
    JsonObject *features = sand_design_section(design->terms, "features");
    JsonObject *setting =
        json_object_has_member(features, feature->id) ? sand_design_section(features, feature->id) : NULL;
    sand_form_choice(form, feature->name, "owner", (SandChoices)SAND_CHOICES(owners),
                     setting != NULL ? 1 + (json_object_get_int_member_with_default(setting, "owner", 0) != 0)
                                     : 0);
    for (gsize i = 0; setting != NULL && i < G_N_ELEMENTS(TRAITS); i++) {
        const int trait = sand_fields_find(attributes, TRAITS[i], NULL);
        if (trait != SAND_NONE && (i == 0 || feature->kind == SAND_TERRAIN_BUILDING))
            sand_form_flag(form, _(attributes.items[trait].label), TRAITS[i],
                           json_object_get_boolean_member_with_default(setting, TRAITS[i], FALSE));
    }
}

static void add_positions(SandForm form)
{
    const SandMap *map = form.studio->design->map;
    if (sand_fields_find(sand_design_system(form.studio->design)->attributes, "owner", NULL) == SAND_NONE)
        return;
    form.editor = edit_position;
    form.edits_map = TRUE;
    sand_form_heading(&form, _("Positions"));
    sand_form_note(&form, _("Any area that has a name on the map can be a side's to hold."));
    for (form.index = 0; form.index < map->n_features; form.index++)
        if (map->features[form.index].name[0] != '\0' &&
            map->features[form.index].shape->type == SAND_SHAPE_AREA &&
            map->features[form.index].kind != SAND_TERRAIN_ELEVATION)
            add_position(&form, &map->features[form.index]);
}

void sand_fill_battle_form(GtkBox *box, SandStudio *studio)
{
    const SandDesign *design = studio->design;
    SandForm form = {box, studio, FALSE, edit_terms};
    g_autoptr(GArray) systems = sand_system_choices();
    const SandChoices choices = {&g_array_index(systems, SandChoice, 0), (int)systems->len};
    sand_form_text(&form, _("Name of the battle"), "name", sand_roster_cell(design->terms, "name"));
    sand_form_choice(&form, _("Rules"), "system", choices,
                     sand_choices_find(choices, sand_design_system(design)->id, NULL));
    sand_form_number(&form, _("Turns"), "turns", json_object_get_double_member(design->terms, "turns"));
    form.editor = edit_battle;
    sand_form_attributes(&form, SAND_BATTLE);

    form.editor = edit_side;
    sand_form_heading(&form, _("Sides, in the order of play"));
    for (; form.index < (int)json_array_get_length(sand_design_list(design, "sides")); form.index++) {
        sand_form_text(&form, _("Side"), "name",
                       sand_roster_cell(item_of(design, "sides", form.index), "name"));
        sand_form_colour(&form, _("Its colour"), "colour",
                         sand_roster_cell(item_of(design, "sides", form.index), "colour"));
    }
    add_commands(form);
    add_positions(form);
}
