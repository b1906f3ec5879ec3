#include "play/control.h"

#include "base/json-writer.h"
#include "base/text.h"
#include "rules/tactics.h"

enum { MOST_NAMES = 128 };

gboolean sand_control_equal(const SandControl *a, const SandControl *b)
{
    return a->sides == b->sides && a->commands == b->commands && a->n_leaders == b->n_leaders &&
           memcmp(a->leaders, b->leaders, (gsize)a->n_leaders * sizeof *a->leaders) == 0;
}

gboolean sand_control_names_leader(const SandControl *control, int leader)
{
    for (int i = 0; i < control->n_leaders; i++)
        if (control->leaders[i] == leader)
            return TRUE;
    return FALSE;
}

gboolean sand_control_add(const SandTable *table, const char *name, SandControl *control, GError **error)
{
    const SandScenario *scenario = table->scenario;
    const int count = scenario->n_sides + scenario->n_commands;
    g_autofree SandChoice *choices = g_new0(SandChoice, (gsize)count);
    for (int i = 0; i < count; i++)
        choices[i].id =
            i < scenario->n_sides ? scenario->sides[i].name : scenario->commands[i - scenario->n_sides].name;
    const int leader = sand_state_look_up(table->state, name, NULL);
    const gboolean is_leader =
        leader != SAND_NONE && sand_table_thing(table, leader)->who->kind == SAND_THING_LEADER;
    const int choice = sand_choices_find((SandChoices){choices, count}, name, is_leader ? NULL : error);
    if (choice >= scenario->n_sides)
        control->commands |= SAND_BIT(choice - scenario->n_sides);
    else if (choice != SAND_NONE)
        control->sides |= 1U << (guint)choice;
    else if (is_leader && control->n_leaders == SAND_MOST_LEADERS_HELD)
        return sand_fail(error, SAND_ERROR_INPUT, _("a seat may name at most %d leaders"),
                         SAND_MOST_LEADERS_HELD);
    else if (is_leader)
        control->leaders[control->n_leaders++] = leader;
    return choice != SAND_NONE || is_leader;
}

gboolean sand_control_parse(const SandTable *table, const char *const *names, SandControl *control,
                            GError **error)
{
    *control = (SandControl){0};
    for (guint i = 0; names[i] != NULL; i++)
        if (!sand_control_add(table, names[i], control, error))
            return FALSE;
    return TRUE;
}

static GStrv list_parts(const SandTable *table, SandControl control, gboolean for_reader)
{
    const SandScenario *scenario = table->scenario;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int side = 0; side < scenario->n_sides; side++)
        if (sand_set_has(control.sides, side))
            g_strv_builder_add(names, scenario->sides[side].name);
    for (int i = 0; i < scenario->n_commands; i++)
        if ((control.commands & SAND_BIT(i)) != 0 && !sand_set_has(control.sides, scenario->commands[i].side))
            g_strv_builder_add(names, scenario->commands[i].name);
    for (int i = 0; i < table->state->n_things && control.n_leaders > 0; i++) {
        const SandThing *leader = sand_table_thing(table, i);
        if (sand_control_names_leader(&control, i))
            g_strv_builder_add(names, for_reader ? leader->listed->name : leader->listed->id);
    }
    return g_strv_builder_end(names);
}

GStrv sand_control_names(const SandTable *table, SandControl control)
{
    return list_parts(table, control, FALSE);
}

char *sand_control_title(const SandTable *table, SandControl control)
{
    g_auto(GStrv) names = list_parts(table, control, TRUE);
    GString *title = g_string_new(NULL);
    for (guint i = 0; names[i] != NULL; i++)
        sand_list_append(title, ", ", sand_name(names[i]));
    return g_string_free(title, FALSE);
}

SandControl sand_control_load(const SandGame *game)
{
    SandControl control = {0};
    g_autoptr(SandJson) json = sand_game_parse_extra(game, SAND_EXTRA_COMPUTER);
    if (json == NULL)
        return control;
    const char *names[MOST_NAMES + 1] = {NULL};
    for (guint i = 0; i < sand_json_length(json, sand_json_root(json), MOST_NAMES); i++)
        names[i] = sand_json_text(json, sand_json_item(json, sand_json_root(json), i));
    return sand_json_ok(json) && sand_control_parse(&game->table, names, &control, NULL) ? control
                                                                                         : (SandControl){0};
}

gboolean sand_control_save(SandGame *game, SandControl control, GError **error)
{
    g_auto(GStrv) names = sand_control_names(&game->table, control);
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_array(out, NULL);
    for (guint i = 0; names[i] != NULL; i++)
        sand_put_text(out, NULL, names[i]);
    json_builder_end_array(out);
    g_autofree char *text = sand_json_print(out);
    return sand_game_set_extra(game, SAND_EXTRA_COMPUTER, text, error);
}

SandStyle sand_style_load(const SandGame *game)
{
    g_autoptr(SandJson) json = sand_game_parse_extra(game, SAND_EXTRA_STYLE);
    if (json == NULL)
        return (SandStyle){0};
    const int level = sand_choices_find(sand_level_choices(),
                                        sand_json_need_text(json, sand_json_root(json), "level"), NULL);
    const int temper = sand_choices_find(sand_temper_choices(),
                                         sand_json_need_text(json, sand_json_root(json), "temper"), NULL);
    return (SandStyle){(SandSkill)MAX(0, level), (SandTemper)MAX(0, temper)};
}

gboolean sand_style_save(SandGame *game, SandStyle style, GError **error)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_text(out, "level", sand_level_choices().items[style.level].id);
    sand_put_text(out, "temper", sand_temper_choices().items[style.temper].id);
    json_builder_end_object(out);
    g_autofree char *text = sand_json_print(out);
    return sand_game_set_extra(game, SAND_EXTRA_STYLE, text, error);
}

gboolean sand_control_has(SandControl control, const SandTable *table, int thing)
{
    const int side = sand_table_side(table, thing);
    for (int above = thing; above != SAND_NONE && control.n_leaders > 0;
         above = sand_table_thing(table, above)->superior)
        if (sand_control_names_leader(&control, above))
            return TRUE;
    if (side == SAND_NONE || sand_set_has(control.sides, side) || control.commands == 0)
        return side != SAND_NONE && sand_set_has(control.sides, side);
    const int command = sand_scenario_command_of(table->scenario, sand_table_thing(table, thing));
    return command != SAND_NONE && (control.commands & SAND_BIT(command)) != 0;
}

gboolean sand_takes_orders(SandControl computer, const SandTable *table, int thing)
{
    if (table->system->tactics->plan == NULL)
        return FALSE;
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_unit(table, i) && sand_table_side(table, i) == sand_table_side(table, thing) &&
            !sand_control_has(computer, table, i))
            return TRUE;
    return FALSE;
}

guint sand_control_sides(SandControl control, const SandTable *table)
{
    guint sides = control.sides;
    for (int i = 0; i < table->state->n_things && (control.commands != 0 || control.n_leaders > 0); i++)
        if (sand_control_has(control, table, i))
            sides |= 1U << (guint)sand_table_side(table, i);
    return sides;
}

gboolean sand_is_anothers(const SandGame *game, SandControl control, int thing)
{
    const SandPost *post = &game->history->post;
    return sand_control_has(control, &game->table, thing) ||
           (post->is_on && sand_table_side(&game->table, thing) == sand_post_opponent(post));
}

gboolean sand_is_owners_choice(const SandTable *table, const SandEngagement *engagement)
{
    const SandProcedure *procedure = table->system->procedures[engagement->procedure];
    return engagement->n_actors == 1 && (procedure->is_action || procedure->is_question ||
                                         (procedure->prominent & ~procedure->umpires) != 0);
}

int sand_maker_of(const SandTable *table, const SandEngagement *engagement)
{
    const SandDecision *decision = sand_state_decision(table->state);
    const gboolean is_awaited = decision != NULL && sand_engagement_equal(&decision->engagement, engagement);
    const int first = engagement->n_actors > 0 ? engagement->actors[0] : SAND_BATTLE;
    if (is_awaited && sand_table_side(table, first) != decision->owner)
        return engagement->target != SAND_NONE ? engagement->target : SAND_BATTLE;
    return first;
}
