/* The panel for the battle's terms: its rules, length, sides, thresholds and key positions. */
#include "app/designer/form.h"

#include "base/text.h"
#include "systems/systems.h"

static gboolean check_name(const char *name, GError **error)
{
    return (name[0] != '\0' && strlen(name) <= SAND_MAX_NAME_BYTES) ||
           sand_fail(error, SAND_ERROR_INPUT, _("a name needs from 1 to %d bytes"), SAND_MAX_NAME_BYTES);
}

static gboolean edit_name(SandFormEdit *edit, GError **error)
{
    edit->design->name = sand_design_text(edit->design, edit->text);
    return check_name(edit->text, error);
}

static gboolean edit_system(SandFormEdit *edit, GError **error)
{
    edit->design->system = sand_system_find(edit->text, error);
    edit->reshapes = TRUE;
    return edit->design->system != NULL;
}

static gboolean edit_turns(SandFormEdit *edit, GError **error)
{
    return sand_parse_whole(edit->text, 1, SAND_MAX_TURNS, &edit->design->turns, error);
}

static gboolean edit_battle(SandFormEdit *edit, GError **error)
{
    return sand_form_set_attribute(edit, SAND_THING_BATTLE, "");
}

static gboolean edit_colour(SandFormEdit *edit, GError **error)
{
    edit->design->sides[edit->index].colour = (guint32)edit->value;
    return TRUE;
}

static gboolean edit_side(SandFormEdit *edit, GError **error)
{
    for (int i = 0; i < edit->design->n_sides; i++)
        if (i != edit->index && sand_same_words(edit->design->sides[i].name, edit->text))
            return sand_fail(error, SAND_ERROR_INPUT, _("two sides are named “%s”"), edit->text);
    sand_design_rename_side(edit->design, edit->index, edit->text);
    return check_name(edit->text, error);
}

static gboolean edit_threshold(SandFormEdit *edit, GError **error)
{
    return sand_parse_whole(edit->text, 1, G_MAXINT16,
                            &sand_design_command(edit->design, edit->index)->threshold, error);
}

static gboolean edit_home(SandFormEdit *edit, GError **error)
{
    sand_design_command(edit->design, edit->index)->home = 90.0 * edit->value;
    return TRUE;
}

static void add_commands(SandForm form)
{
    static const SandChoice EDGES[] = {
        {"0", N_("North")}, {"90", N_("East")}, {"180", N_("South")}, {"270", N_("West")}};
    const int count = (int)form.studio->design->commands->len;
    sand_form_heading(&form, _("Commands"));
    if (count == 0)
        sand_form_note(
            &form, _("Units that are given the same Command, under Armies, count their losses together."));
    for (form.index = 0; form.index < count; form.index++) {
        const SandDesignCommand *command = sand_design_command(form.studio->design, form.index);
        gtk_box_append(form.box, sand_label_new(command->name, "section"));
        sand_form_number(&form, _("Heavy casualties at"), edit_threshold, command->threshold);
        sand_form_choice(&form, _("Flees to the"), edit_home, (SandChoices)SAND_CHOICES(EDGES),
                         (int)lround(command->home / 90) % 4);
    }
}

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
    return sand_form_set_attribute(edit, SAND_THING_FEATURE, id_of_feature(edit));
}

/* The first choice is nobody, and then come the sides. */
static gboolean edit_owner(SandFormEdit *edit, GError **error)
{
    const char *id = id_of_feature(edit);
    edit->reshapes = TRUE;
    if (edit->value == 0)
        sand_design_forget(edit->design, SAND_THING_FEATURE, id);
    else
        sand_design_set(edit->design,
                        (SandSetting){SAND_THING_FEATURE, id, "owner", SAND_SETTING_NUMBER, edit->value - 1});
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

static void add_position(const SandForm *form, const SandFeature *feature)
{
    const SandDesign *design = form->studio->design;
    const SandChoice owners[] = {
        {"", N_("Nobody's")}, {"0", design->sides[0].name}, {"1", design->sides[1].name}};
    const gboolean is_held = sand_design_find(design, SAND_THING_FEATURE, feature->id, NULL) != NULL;
    sand_form_choice(form, feature->name, edit_owner, (SandChoices)SAND_CHOICES(owners),
                     is_held ? 1 + is_set(design, feature, "owner") : 0);
    if (is_held)
        add_trait(*form, feature, "key-position");
    if (is_held && feature->kind == SAND_TERRAIN_BUILDING)
        add_trait(*form, feature, "fortified");
}

static void add_positions(SandForm form)
{
    const SandMap *map = form.studio->design->map;
    if (sand_fields_find(form.studio->design->system->attributes, "owner", NULL) == SAND_NONE)
        return;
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
    SandForm form = {box, studio};
    g_autoptr(GArray) systems = sand_system_choices();
    const SandChoices choices = {&g_array_index(systems, SandChoice, 0), (int)systems->len};
    sand_form_text(&form, _("Name of the battle"), edit_name, design->name);
    sand_form_choice(&form, _("Rules"), edit_system, choices,
                     sand_choices_find(choices, design->system->id, NULL));
    sand_form_number(&form, _("Turns"), edit_turns, design->turns);
    sand_form_attributes(form, edit_battle, SAND_BATTLE);

    sand_form_heading(&form, _("Sides, in the order of play"));
    for (; form.index < design->n_sides; form.index++) {
        sand_form_text(&form, _("Side"), edit_side, design->sides[form.index].name);
        sand_form_colour(&form, _("Its colour"), edit_colour, design->sides[form.index].colour);
    }
    add_commands(form);
    add_positions(form);
}
