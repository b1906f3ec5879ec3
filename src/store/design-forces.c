/* Keeps a design's sides, commands and deployment in step with its roster. */
#include "store/design.h"

#include "base/text.h"

#define MARGIN 4.0
#define UNIT_FRONT 7.0
#define RANK_DEPTH 3.0

/* The index of the first object of a list with this text under a key, or SAND_NONE. */
static int find_in(JsonArray *list, const char *key, const char *text)
{
    for (guint i = 0; i < json_array_get_length(list); i++)
        if (sand_same_words(sand_roster_cell(json_array_get_object_element(list, i), key), text))
            return (int)i;
    return SAND_NONE;
}

JsonObject *sand_design_setting(const SandDesign *design, guint row)
{
    return sand_design_section(
        sand_design_section(design->terms, "units"),
        sand_roster_cell(json_array_get_object_element(sand_design_list(design, "roster"), row), "id"));
}

void sand_design_place(SandDesign *design, guint row, SandPose pose)
{
    const SandPoint point = sand_box_clamp(design->map->table, pose.at);
    JsonArray *at = json_array_new();
    json_array_add_double_element(at, floor(point.x * 100) / 100);
    json_array_add_double_element(at, floor(point.y * 100) / 100);
    json_object_set_array_member(sand_design_setting(design, row), "at", at);
    json_object_set_double_member(sand_design_setting(design, row), "facing",
                                  sand_normal_facing(pose.facing));
}

void sand_design_rename_side(SandDesign *design, guint side, const char *name)
{
    static const char *const LISTS[][2] = {{"roster", "side"}, {"commands", "side"}, {"sides", "name"}};
    g_autofree char *old = g_strdup(
        sand_roster_cell(json_array_get_object_element(sand_design_list(design, "sides"), side), "name"));
    for (gsize i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        JsonArray *list = sand_design_list(design, LISTS[i][0]);
        for (guint row = 0; row < json_array_get_length(list); row++)
            if (sand_same_words(sand_roster_cell(json_array_get_object_element(list, row), LISTS[i][1]), old))
                json_object_set_string_member(json_array_get_object_element(list, row), LISTS[i][1], name);
    }
}

/* A new name goes to a side that has no units, and that none of the newcomers names. */
static int side_for(SandDesign *design, JsonArray *newcomers, const char *name)
{
    JsonArray *sides = sand_design_list(design, "sides");
    for (guint i = 0; i < json_array_get_length(sides) && find_in(sides, "name", name) == SAND_NONE; i++) {
        const char *own = sand_roster_cell(json_array_get_object_element(sides, i), "name");
        if (find_in(sand_design_list(design, "roster"), "side", own) == SAND_NONE &&
            find_in(newcomers, "side", own) == SAND_NONE)
            sand_design_rename_side(design, i, name);
    }
    return find_in(sides, "name", name);
}

/* The first side has the south edge, and any other the north. */
static SandPose place_in_line(SandPoint table, int side, int number)
{
    const int abreast = (int)MAX(1, (table.x - MARGIN) / UNIT_FRONT);
    const int ranks = (int)MAX(1, (table.y / 2 - MARGIN) / RANK_DEPTH);
    const int rank = number / abreast % ranks;
    /* Where there is no room for all, they are staggered, so that each can be seen and picked up. */
    const int lap = number / abreast / ranks;
    const double depth = MARGIN + rank * RANK_DEPTH - lap * 0.75;
    return (SandPose){
        {(MARGIN + UNIT_FRONT) / 2 + number % abreast * UNIT_FRONT, side == 0 ? table.y - depth : depth},
        side == 0 ? 0 : 180};
}

static void make_id_unique(JsonArray *roster, JsonObject *row)
{
    g_autofree char *stem = g_strdup(sand_roster_cell(row, "id"));
    for (int number = 2; find_in(roster, "id", sand_roster_cell(row, "id")) != SAND_NONE; number++) {
        g_autofree char *id = g_strdup_printf("%s-%d", stem, number);
        json_object_set_string_member(row, "id", id);
    }
}

void sand_design_add_units(SandDesign *design, JsonArray *rows, int usual_side)
{
    JsonArray *roster = sand_design_list(design, "roster");
    for (guint i = 0; i < json_array_get_length(rows); i++) {
        JsonObject *row = json_array_get_object_element(rows, i);
        if (sand_roster_cell(row, "side")[0] == '\0')
            json_object_set_string_member(
                row, "side",
                sand_roster_cell(
                    json_array_get_object_element(sand_design_list(design, "sides"), (guint)usual_side),
                    "name"));
        const int side = side_for(design, rows, sand_roster_cell(row, "side"));
        int comrades = 0;
        for (guint other = 0; other < json_array_get_length(roster); other++)
            comrades +=
                sand_same_words(sand_roster_cell(json_array_get_object_element(roster, other), "side"),
                                sand_roster_cell(row, "side"));
        make_id_unique(roster, row);
        json_array_add_object_element(roster, json_object_ref(row));
        const guint added = json_array_get_length(roster) - 1;
        if (!json_object_has_member(sand_design_setting(design, added), "at"))
            sand_design_place(design, added, place_in_line(design->map->table.max, side, comrades));
    }
}

static void move_attributes(JsonObject *from, JsonObject *to)
{
    g_autoptr(GList) keys = json_object_get_members(from);
    for (const GList *key = keys; key != NULL; key = key->next) {
        if (g_str_equal(key->data, "at") || g_str_equal(key->data, "facing"))
            continue;
        json_object_set_member(to, key->data, json_object_dup_member(from, key->data));
        json_object_remove_member(from, key->data);
    }
}

static void move_settings(JsonObject *from, JsonObject *to)
{
    JsonObject *units = sand_design_section(from, "units");
    g_autoptr(GList) ids = json_object_get_members(units);
    move_attributes(sand_design_section(from, "battle"), sand_design_section(to, "battle"));
    move_attributes(sand_design_section(from, "features"), sand_design_section(to, "features"));
    for (const GList *id = ids; id != NULL; id = id->next)
        move_attributes(sand_design_section(units, id->data),
                        sand_design_section(sand_design_section(to, "units"), id->data));
}

void sand_design_change_system(SandDesign *design, const char *system)
{
    JsonObject *aside = sand_design_section(design->terms, "set_aside");
    move_settings(design->terms, sand_design_section(aside, sand_design_system(design)->id));
    move_settings(sand_design_section(aside, system), design->terms);
    json_object_remove_member(aside, system);
    json_object_set_string_member(design->terms, "system", system);
}

void sand_design_gather(SandDesign *design)
{
    for (guint row = 0; row < json_array_get_length(sand_design_list(design, "roster")); row++) {
        JsonObject *setting = sand_design_setting(design, row);
        JsonNode *at = json_object_get_member(setting, "at");
        JsonArray *point = at != NULL && JSON_NODE_HOLDS_ARRAY(at) ? json_node_get_array(at) : NULL;
        if (point == NULL || json_array_get_length(point) < 2)
            continue;
        const SandPose pose = {
            {json_array_get_double_element(point, 0), json_array_get_double_element(point, 1)},
            json_object_get_double_member_with_default(setting, "facing", 0)};
        if (!sand_box_holds(design->map->table, pose.at))
            sand_design_place(design, row, pose);
    }
}

static void list_commands(SandDesign *design)
{
    enum { USUAL_THRESHOLD = 10 };
    JsonArray *roster = sand_design_list(design, "roster");
    JsonArray *commands = sand_design_list(design, "commands");
    for (guint i = json_array_get_length(commands); i > 0; i--)
        if (find_in(roster, "command",
                    sand_roster_cell(json_array_get_object_element(commands, i - 1), "name")) == SAND_NONE)
            json_array_remove_element(commands, i - 1);
    for (guint i = 0; i < json_array_get_length(roster); i++) {
        JsonObject *row = json_array_get_object_element(roster, i);
        const char *name = sand_roster_cell(row, "command");
        const int side = find_in(sand_design_list(design, "sides"), "name", sand_roster_cell(row, "side"));
        if (name[0] == '\0' || side == SAND_NONE || find_in(commands, "name", name) != SAND_NONE)
            continue;
        JsonObject *command = json_object_new();
        json_object_set_string_member(command, "name", name);
        json_object_set_string_member(command, "side", sand_roster_cell(row, "side"));
        json_object_set_int_member(command, "home", side == 0 ? 180 : 0);
        json_object_set_int_member(command, "threshold", USUAL_THRESHOLD);
        json_array_add_object_element(commands, command);
    }
}

void sand_design_tidy(SandDesign *design)
{
    JsonObject *units = sand_design_section(design->terms, "units");
    JsonObject *features = sand_design_section(design->terms, "features");
    g_autoptr(GList) unit_ids = json_object_get_members(units);
    g_autoptr(GList) feature_ids = json_object_get_members(features);
    for (const GList *id = unit_ids; id != NULL; id = id->next)
        if (find_in(sand_design_list(design, "roster"), "id", id->data) == SAND_NONE)
            json_object_remove_member(units, id->data);
    for (const GList *id = feature_ids; id != NULL; id = id->next)
        if (sand_map_find(design->map, id->data) == SAND_NONE)
            json_object_remove_member(features, id->data);
    list_commands(design);
}
