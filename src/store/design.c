#include "store/design.h"

#include "base/json-writer.h"
#include "base/text.h"
#include "map/map-file.h"
#include "store/deployment.h"
#include "systems/systems.h"

static JsonNode *root_of(const SandDesign *design)
{
    return json_node_init_object(json_node_alloc(), design->terms);
}

static JsonObject *copy_terms(JsonNode *root)
{
    g_autofree char *text = sand_json_node_text(root);
    g_autoptr(JsonNode) copy = json_from_string(text, NULL);
    return json_node_dup_object(copy);
}

SandDesign *sand_design_new(void)
{
    g_autoptr(JsonNode) root = json_from_string(
        "{\"format\": \"sandtable-scenario\", \"version\": 2, \"turns\": 12, \"roster\": [], \"sides\": "
        "[{\"name\": \"Red\", \"colour\": \"#b3262c\"}, {\"name\": \"Blue\", \"colour\": \"#27508f\"}]}",
        NULL);
    g_autoptr(SandSketch) sketch = sand_sketch_new((SandPoint){72, 48});
    SandDesign *design = g_new(SandDesign, 1);
    *design = (SandDesign){sand_sketch_map(sketch, NULL), json_node_dup_object(root)};
    json_object_set_string_member(design->terms, "name", _("A New Battle"));
    json_object_set_string_member(design->terms, "system", sand_system_default()->id);
    return design;
}

/* The designer reaches into these without looking, so they must be objects of objects. */
static void check_sections(SandJson *json)
{
    static const char *const KEYS[] = {"units", "features"};
    for (gsize i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        JsonNode *section = sand_json_find(json, sand_json_root(json), KEYS[i]);
        g_autoptr(GPtrArray) ids = sand_json_keys(json, section);
        for (guint id = 0; id < ids->len; id++)
            g_ptr_array_unref(sand_json_keys(json, sand_json_need(json, section, ids->pdata[id])));
    }
}

SandDesign *sand_design_load(const char *scenario, GError **error)
{
    g_autoptr(SandKit) kit = sand_kit_load(scenario, error);
    g_autoptr(SandScenario) terms = kit != NULL ? sand_scenario_read(&kit->scenario, NULL, error) : NULL;
    if (terms == NULL || sand_system_find(terms->system, error) == NULL)
        return NULL;
    g_autoptr(SandJson) json = sand_scenario_parse(&kit->scenario);
    check_sections(json);
    g_autoptr(SandDesign) design = g_new0(SandDesign, 1);
    design->map = sand_json_finish(json, error) ? sand_map_read(kit->map.name, kit->map.bytes, error) : NULL;
    if (design->map == NULL)
        return NULL;
    design->terms = copy_terms(sand_json_root(json));
    if (!JSON_NODE_HOLDS_ARRAY(json_object_get_member(design->terms, "roster"))) {
        JsonArray *rows = sand_roster_rows_read(kit->roster.name, kit->roster.bytes, error);
        if (rows == NULL)
            return NULL;
        json_object_set_array_member(design->terms, "roster", rows);
    }
    json_object_remove_member(design->terms, "map");
    json_object_set_int_member(design->terms, "version", 2);
    return g_steal_pointer(&design);
}

SandDesign *sand_design_copy(const SandDesign *design)
{
    g_autoptr(JsonNode) root = root_of(design);
    SandDesign *copy = g_new(SandDesign, 1);
    *copy = (SandDesign){sand_map_ref(design->map), copy_terms(root), g_strdup(design->home)};
    return copy;
}

void sand_design_free(SandDesign *design)
{
    if (design->map != NULL)
        sand_map_unref(design->map);
    g_clear_pointer(&design->terms, json_object_unref);
    g_free(design->home);
    g_free(design);
}

static JsonNode *map_json(const SandDesign *design, gboolean with_backdrop)
{
    g_autoptr(SandSketch) sketch = sand_sketch_of(design->map);
    if (sketch->name[0] == '\0')
        sand_replace_text(&sketch->name, json_object_get_string_member(design->terms, "name"));
    return sand_sketch_json(sketch, with_backdrop);
}

GBytes *sand_design_bytes(const SandDesign *design)
{
    g_autoptr(SandDesign) whole = sand_design_copy(design);
    json_object_set_member(whole->terms, "map", map_json(design, TRUE));
    g_autoptr(JsonNode) root = root_of(whole);
    return sand_json_bytes(root);
}

SandGame *sand_design_game(const SandDesign *design, gboolean is_trial, GError **error)
{
    g_autoptr(JsonNode) root = root_of(design);
    g_autoptr(JsonNode) map = map_json(design, !is_trial);
    g_autoptr(SandKit) kit = g_new(SandKit, 1);
    *kit = (SandKit){{g_strdup(_("The battle")), sand_json_bytes(root)},
                     {g_strdup(_("The map")), sand_json_bytes(map)},
                     {g_strdup(_("The armies")), sand_roster_rows_csv(sand_design_list(design, "roster"))}};
    g_autoptr(SandGame) game = sand_game_from_kit(kit, NULL, error);
    return game != NULL && (is_trial || sand_check_playable(&game->table, error)) ? g_steal_pointer(&game)
                                                                                  : NULL;
}

gboolean sand_design_set_map(SandDesign *design, const SandSketch *sketch, GError **error)
{
    const SandMap *map = sand_sketch_map(sketch, error);
    if (map == NULL)
        return FALSE;
    sand_map_unref(design->map);
    design->map = map;
    return TRUE;
}

const SandSystem *sand_design_system(const SandDesign *design)
{
    return sand_system_find(json_object_get_string_member(design->terms, "system"), NULL);
}

JsonArray *sand_design_list(const SandDesign *design, const char *key)
{
    JsonNode *list = json_object_get_member(design->terms, key);
    if (list == NULL || !JSON_NODE_HOLDS_ARRAY(list))
        json_object_set_array_member(design->terms, key, json_array_new());
    return json_object_get_array_member(design->terms, key);
}

JsonObject *sand_design_section(JsonObject *object, const char *key)
{
    JsonNode *section = json_object_get_member(object, key);
    if (section == NULL || !JSON_NODE_HOLDS_OBJECT(section))
        json_object_set_object_member(object, key, json_object_new());
    return json_object_get_object_member(object, key);
}
