#include "store/design-terms.h"

#include "base/json-writer.h"

const char *sand_design_json_text(const SandDesign *design, JsonNode *node)
{
    g_autofree char *text = sand_json_node_text(node);
    return sand_design_text(design, text);
}

JsonObject *sand_design_unread_object(const char *unread)
{
    g_autoptr(JsonNode) node = json_from_string(unread != NULL ? unread : "{}", NULL);
    return json_node_dup_object(node);
}

static SandDesignSide read_side(const SandDesign *design, SandJson *json, JsonNode *node,
                                const SandSide *read)
{
    const guint64 colour = g_ascii_strtoull(sand_json_need_text(json, node, "colour") + 1, NULL, 16);
    SandDesignSide side = {sand_design_text(design, read->name), (guint32)colour,
                           sand_design_json_text(design, node), sand_design_text(design, read->flag),
                           sand_design_text(design, read->briefing)};
    /* A ring repeats its first corner. */
    for (guint i = 0; read->zone != NULL && i + 1 < read->zone->paths[0].count; i++)
        side.zone[side.n_corners++] = read->zone->paths[0].points[i];
    return side;
}

void sand_design_read_terms(SandDesign *design, SandJson *json, const SandScenario *terms)
{
    JsonNode *sides = sand_json_find(json, sand_json_root(json), "sides");
    JsonNode *commands = sand_json_find(json, sand_json_root(json), "commands");
    design->name = sand_design_text(design, terms->name);
    design->summary = sand_design_text(design, terms->summary);
    design->turns = terms->turns;
    design->start = terms->start;
    design->minutes_per_turn = terms->minutes_per_turn;
    design->deploys_first = terms->deploys_first;
    design->has_fixed_layout = terms->has_fixed_layout;
    design->n_options = terms->n_options;
    for (int i = 0; i < terms->n_options; i++)
        design->options[i] =
            (SandDesignOption){sand_design_text(design, terms->options[i].id),
                               sand_design_text(design, terms->options[i].label), terms->options[i].turns};
    design->n_sides = terms->n_sides;
    for (int i = 0; i < terms->n_sides; i++)
        design->sides[i] = read_side(design, json, sand_json_item(json, sides, (guint)i), &terms->sides[i]);
    for (int i = 0; i < terms->n_commands; i++) {
        const SandHigherCommand *read = &terms->commands[i];
        g_autofree char *ids = g_strjoinv("\n", read->raised_by);
        const SandDesignCommand command = {
            sand_design_text(design, read->name),
            read->side,
            read->home,
            read->threshold,
            sand_design_json_text(design, sand_json_item(json, commands, (guint)i)),
            read->raised_threshold != read->threshold ? read->raised_threshold : 0,
            sand_design_text(design, ids)};
        g_array_append_val(design->commands, command);
    }
}

static void put_any_text(JsonObject *object, const char *key, const char *text)
{
    json_object_remove_member(object, key);
    if (text != NULL && text[0] != '\0')
        json_object_set_string_member(object, key, text);
}

static JsonArray *write_sides(const SandDesign *design)
{
    JsonArray *sides = json_array_new();
    for (const SandDesignSide *own = design->sides; own < design->sides + design->n_sides; own++) {
        JsonObject *side = sand_design_unread_object(own->unread);
        g_autofree char *colour = g_strdup_printf("#%06x", own->colour);
        json_object_set_string_member(side, "name", own->name);
        json_object_set_string_member(side, "colour", colour);
        put_any_text(side, "flag", own->flag);
        put_any_text(side, "briefing", own->briefing);
        json_array_add_object_element(sides, side);
    }
    return sides;
}

static JsonObject *write_raising(const SandDesignCommand *command)
{
    JsonObject *raised = json_object_new();
    JsonArray *units = json_array_new();
    g_auto(GStrv) ids = g_strsplit(command->raised_by != NULL ? command->raised_by : "", "\n", -1);
    for (guint i = 0; ids[i] != NULL; i++)
        json_array_add_string_element(units, ids[i]);
    json_object_set_int_member(raised, "threshold", command->raised_threshold);
    json_object_set_array_member(raised, "by", units);
    return raised;
}

static JsonArray *write_commands(const SandDesign *design)
{
    JsonArray *commands = json_array_new();
    for (guint i = 0; i < design->commands->len; i++) {
        const SandDesignCommand *own = sand_design_command(design, i);
        JsonObject *command = sand_design_unread_object(own->unread);
        json_object_set_string_member(command, "name", own->name);
        json_object_set_string_member(command, "side", design->sides[own->side].name);
        json_object_set_double_member(command, "home", own->home);
        json_object_set_int_member(command, "threshold", own->threshold);
        /* One without a threshold does nothing, and is left as it was written. */
        if (json_object_has_member(command, "raised") &&
            json_object_has_member(json_object_get_object_member(command, "raised"), "threshold"))
            json_object_remove_member(command, "raised");
        if (own->raised_threshold > 0)
            json_object_set_object_member(command, "raised", write_raising(own));
        json_array_add_object_element(commands, command);
    }
    return commands;
}

static JsonObject *write_clock(const SandDesign *design)
{
    JsonObject *clock = json_object_new();
    g_autofree char *start = g_strdup_printf("%d:%02d", design->start / 60, design->start % 60);
    json_object_set_string_member(clock, "start", start);
    json_object_set_int_member(clock, "minutes_per_turn", design->minutes_per_turn);
    return clock;
}

static JsonArray *write_options(const SandDesign *design)
{
    JsonArray *options = json_array_new();
    for (const SandDesignOption *own = design->options; own < design->options + design->n_options; own++) {
        JsonObject *option = json_object_new();
        json_object_set_string_member(option, "id", own->id);
        json_object_set_string_member(option, "label", own->label);
        json_object_set_int_member(option, "turns", own->turns);
        json_array_add_object_element(options, option);
    }
    return options;
}

static JsonArray *write_zone(const SandDesignSide *side)
{
    JsonArray *zone = json_array_new();
    for (int i = 0; i < side->n_corners; i++) {
        JsonArray *corner = json_array_new();
        json_array_add_double_element(corner, side->zone[i].x);
        json_array_add_double_element(corner, side->zone[i].y);
        json_array_add_array_element(zone, corner);
    }
    return zone;
}

static void write_deployment(const SandDesign *design, JsonObject *root)
{
    g_autoptr(JsonObject) deployment = json_object_new();
    g_autoptr(JsonArray) zones = json_array_new();
    int count = design->n_sides;
    while (count > 0 && design->sides[count - 1].n_corners == 0)
        count--;
    for (int i = 0; i < count; i++)
        json_array_add_array_element(zones, write_zone(&design->sides[i]));
    if (design->deploys_first != 0 || count > 0)
        json_object_set_int_member(deployment, "first", design->deploys_first);
    if (design->has_fixed_layout)
        json_object_set_boolean_member(deployment, "fixed", TRUE);
    if (count > 0)
        json_object_set_array_member(deployment, "zones", g_steal_pointer(&zones));
    if (json_object_get_size(deployment) > 0)
        json_object_set_object_member(root, "deployment", g_steal_pointer(&deployment));
}

void sand_design_write_terms(const SandDesign *design, JsonObject *root)
{
    json_object_set_string_member(root, "name", design->name);
    put_any_text(root, "summary", design->summary);
    json_object_set_int_member(root, "turns", design->turns);
    if (design->minutes_per_turn > 0)
        json_object_set_object_member(root, "clock", write_clock(design));
    if (design->n_options > 0)
        json_object_set_array_member(root, "options", write_options(design));
    json_object_set_array_member(root, "sides", write_sides(design));
    json_object_set_array_member(root, "commands", write_commands(design));
    write_deployment(design, root);
}
