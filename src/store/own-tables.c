#include "store/own-tables.h"

#include "base/files.h"
#include "base/json-writer.h"
#include "rules/figures.h"
#include "store/ruleset-file.h"

#include <errno.h>
#include <stdio.h>

static char *path_of(const SandSystem *system)
{
    g_autofree char *name = g_strconcat(system->id, ".json", NULL);
    return g_build_filename(g_get_user_config_dir(), "sandtable", "tables", name, NULL);
}

static gboolean check(const SandSystem *ours, const SandRuleset *rules, GError **error)
{
    g_autoptr(SandSystem) amended = sand_system_amend(ours, rules, NULL, error);
    return amended != NULL;
}

/* A figure may be of a rule that we have since dropped. */
static void forget_unknown_figures(const SandSystem *ours, SandRuleset *rules)
{
    for (int i = rules->n_figures - 1; i >= 0; i--)
        if (!g_str_has_prefix(rules->figures[i].id, SAND_OWN_FIGURE_PREFIX) &&
            sand_choices_find(ours->figures, rules->figures[i].id, NULL) == SAND_NONE)
            sand_ruleset_set_figure(rules, rules->figures[i].id, NAN);
}

SandRuleset *sand_own_rules_load(const SandSystem *ours, GError **error)
{
    g_autofree char *path = path_of(ours);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return sand_ruleset_new();
    g_autoptr(GBytes) bytes = sand_file_read(path, error);
    if (bytes == NULL)
        return NULL;
    g_autoptr(SandJson) json = sand_json_parse(path, bytes);
    sand_json_expect_format(json, "sandtable-own-tables", 1);
    JsonNode *changes = sand_json_need(json, sand_json_root(json), "figures");
    g_autoptr(SandRuleset) rules = sand_ruleset_read(json, sand_json_root(json));
    forget_unknown_figures(ours, rules);
    /* His bands may have been fitted to a figure of ours that has moved since. */
    if (sand_json_ok(json) && !check(ours, rules, NULL))
        sand_figures_restore_former(ours, rules);
    g_autoptr(GError) fault = NULL;
    if (sand_json_ok(json) && !check(ours, rules, &fault))
        sand_json_fault(json, sand_ruleset_adds(rules) ? NULL : changes, "%s", fault->message);
    return sand_json_finish(json, error) ? g_steal_pointer(&rules) : NULL;
}

SandFigure *sand_own_tables_load(const SandSystem *system, GError **error)
{
    const SandSystem *ours = sand_system_as_ours(system);
    g_autoptr(SandRuleset) rules = sand_own_rules_load(ours, error);
    g_autoptr(SandSystem) own = rules != NULL ? sand_system_amend(ours, rules, NULL, error) : NULL;
    if (own == NULL)
        return NULL;
    SandFigure *figures = sand_system_default_figures(system);
    for (int i = 0; i < system->figures.count; i++) {
        const int same =
            i < ours->figures.count ? i : sand_choices_find(own->figures, system->figures.items[i].id, NULL);
        figures[i] = same != SAND_NONE ? own->defaults[same] : figures[i];
    }
    return figures;
}

gboolean sand_own_rules_save(const SandSystem *system, const SandRuleset *rules, GError **error)
{
    if (!check(system, rules, error))
        return FALSE;
    g_autoptr(JsonNode) root = sand_ruleset_json(rules);
    json_object_set_string_member(json_node_get_object(root), "format", "sandtable-own-tables");
    json_object_set_int_member(json_node_get_object(root), "version", 1);
    g_autoptr(GBytes) bytes = sand_json_bytes(root);
    g_autofree char *path = path_of(system);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    /* One slip in a file that was edited by hand must not cost its other figures. */
    g_autoptr(SandRuleset) before = sand_own_rules_load(system, NULL);
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *aside = g_strdup_printf("%s.unread-%.8s", path, id);
    if (before == NULL && rename(path, aside) != 0)
        return sand_fail(error, SAND_ERROR_STORAGE, "%s", g_strerror(errno));
    return sand_file_write(path, bytes, error);
}
