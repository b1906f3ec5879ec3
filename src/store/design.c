#include "store/design.h"

#include "base/text.h"
#include "store/own-tables.h"
#include "systems/systems.h"

enum { USUAL_TURNS = 12, TEXT_BLOCK_BYTES = 4096 };

static void clear_unit(gpointer unit)
{
    g_ptr_array_unref(((SandDesignUnit *)unit)->cells);
}

GArray *sand_design_units_new(void)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(SandDesignUnit));
    g_array_set_clear_func(units, clear_unit);
    return units;
}

SandDesign *sand_design_new(void)
{
    static const char *const HEADINGS[] = {[SAND_COLUMN_ID] = "id",
                                           [SAND_COLUMN_NAME] = "name",
                                           [SAND_COLUMN_SIDE] = "side",
                                           [SAND_COLUMN_COMMAND] = "command",
                                           [SAND_COLUMN_PARENT] = "parent",
                                           [SAND_COLUMN_TYPE] = "type",
                                           [SAND_COLUMN_RANK] = "rank",
                                           [SAND_COLUMN_QUALITY] = "quality",
                                           [SAND_COLUMN_WEAPON] = "weapon",
                                           [SAND_COLUMN_ENTRY] = "entry",
                                           [SAND_COLUMN_STRENGTH] = "strength",
                                           [SAND_COLUMN_ARRIVES] = "arrives",
                                           [SAND_COLUMN_SOURCE] = "source"};
    g_autoptr(SandSketch) sketch = sand_sketch_new((SandPoint){72, 48});
    SandDesign design = {.texts = g_rc_box_new(GStringChunk *),
                         .map = sand_sketch_map(sketch, NULL),
                         .name = _("A New Battle"),
                         .system = sand_system_default(),
                         .turns = USUAL_TURNS,
                         .sides = {{"Red", 0xb3262c}, {"Blue", 0x27508f}},
                         .n_sides = 2,
                         .headings = g_ptr_array_new(),
                         .units = sand_design_units_new(),
                         .commands = g_array_new(FALSE, FALSE, sizeof(SandDesignCommand)),
                         .settings = g_array_new(FALSE, FALSE, sizeof(SandSetting))};
    *design.texts = g_string_chunk_new(TEXT_BLOCK_BYTES);
    for (gsize i = 0; i < G_N_ELEMENTS(HEADINGS); i++)
        sand_design_column(&design, HEADINGS[i]);
    return g_memdup2(&design, sizeof design);
}

SandDesign *sand_design_copy(const SandDesign *design)
{
    SandDesign *copy = g_memdup2(design, sizeof *design);
    copy->texts = g_rc_box_acquire(design->texts);
    copy->map = sand_map_ref(design->map);
    copy->headings = g_ptr_array_copy(design->headings, NULL, NULL);
    copy->commands = g_array_copy(design->commands);
    copy->settings = g_array_copy(design->settings);
    copy->home = g_strdup(design->home);
    for (int i = 0; i < SAND_MOST_SYSTEMS; i++)
        if (design->rules[i] != NULL)
            sand_ruleset_ref(design->rules[i]);
    copy->units = g_array_append_vals(sand_design_units_new(), design->units->data, design->units->len);
    for (guint row = 0; row < copy->units->len; row++)
        sand_design_unit(copy, row)->cells =
            g_ptr_array_copy(sand_design_unit(design, row)->cells, NULL, NULL);
    return copy;
}

static void free_texts(gpointer texts)
{
    g_string_chunk_free(*(GStringChunk **)texts);
}

void sand_design_free(SandDesign *design)
{
    g_rc_box_release_full(design->texts, free_texts);
    sand_map_unref(design->map);
    g_ptr_array_unref(design->headings);
    g_array_unref(design->units);
    g_array_unref(design->commands);
    g_array_unref(design->settings);
    g_free(design->home);
    for (int i = 0; i < SAND_MOST_SYSTEMS; i++)
        g_clear_pointer(&design->rules[i], sand_ruleset_unref);
    g_free(design);
}

const char *sand_design_text(const SandDesign *design, const char *text)
{
    return text != NULL ? g_string_chunk_insert_const(*design->texts, text) : NULL;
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

int sand_design_column(SandDesign *design, const char *heading)
{
    guint column = 0;
    if (g_ptr_array_find_with_equal_func(design->headings, heading, g_str_equal, &column))
        return (int)column;
    g_ptr_array_add(design->headings, (gpointer)sand_design_text(design, heading));
    return (int)design->headings->len - 1;
}

const char *sand_design_cell(const SandDesignUnit *unit, int column)
{
    return column < (int)unit->cells->len && unit->cells->pdata[column] != NULL ? unit->cells->pdata[column]
                                                                                : "";
}

void sand_design_put_cell(const SandDesign *design, SandDesignUnit *unit, int column, const char *text)
{
    g_ptr_array_set_size(unit->cells, MAX((int)unit->cells->len, column + 1));
    unit->cells->pdata[column] = (gpointer)sand_design_text(design, text);
}

char *sand_design_unit_summary(const SandDesignUnit *unit)
{
    static const int COLUMNS[] = {SAND_COLUMN_SIDE, SAND_COLUMN_TYPE, SAND_COLUMN_STRENGTH,
                                  SAND_COLUMN_QUALITY};
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(COLUMNS); i++)
        if (sand_design_cell(unit, COLUMNS[i])[0] != '\0')
            sand_list_append(text, " · ", sand_design_cell(unit, COLUMNS[i]));
    return g_string_free(text, FALSE);
}

SandSetting *sand_design_find(const SandDesign *design, SandThingKind holder, const char *id,
                              const char *attribute)
{
    for (guint i = 0; i < design->settings->len; i++) {
        SandSetting *setting = sand_design_setting(design, i);
        if (setting->holder == holder && g_str_equal(setting->id, id) &&
            g_str_equal(setting->system, design->system->id) &&
            (attribute == NULL || g_strcmp0(setting->attribute, attribute) == 0))
            return setting;
    }
    return NULL;
}

void sand_design_set(SandDesign *design, SandSetting setting)
{
    SandSetting *old = sand_design_find(design, setting.holder, setting.id, setting.attribute);
    setting.id = sand_design_text(design, setting.id);
    setting.attribute = sand_design_text(design, setting.attribute);
    setting.text = sand_design_text(design, setting.text);
    setting.system = design->system->id;
    if (old != NULL)
        *old = setting;
    else
        g_array_append_val(design->settings, setting);
}

void sand_design_forget(SandDesign *design, SandThingKind holder, const char *id)
{
    for (const SandSetting *old = NULL; (old = sand_design_find(design, holder, id, NULL)) != NULL;)
        g_array_remove_index(design->settings, (guint)(old - sand_design_setting(design, 0)));
}

void sand_design_unset(SandDesign *design, SandThingKind holder, const char *id, const char *attribute)
{
    const SandSetting *old = sand_design_find(design, holder, id, attribute);
    if (old != NULL)
        g_array_remove_index(design->settings, (guint)(old - sand_design_setting(design, 0)));
}

static guint place_of(const SandSystem *system)
{
    guint place = 0;
    while (sand_system_at(place) != system)
        place++;
    g_assert(place < SAND_MOST_SYSTEMS);
    return place;
}

const SandRuleset *sand_design_rules(const SandDesign *design)
{
    return design->rules[place_of(design->system)];
}

void sand_design_set_rules(SandDesign *design, SandRuleset *rules)
{
    const SandRuleset **kept = &design->rules[place_of(design->system)];
    g_clear_pointer(kept, sand_ruleset_unref);
    *kept = rules;
    if (rules != NULL && !sand_ruleset_adds(rules) && rules->n_figures == 0 && rules->name[0] == '\0')
        g_clear_pointer(kept, sand_ruleset_unref);
}

SandRuleset *sand_design_rules_in_force(const SandDesign *design)
{
    if (sand_design_rules(design) != NULL)
        return sand_ruleset_copy(sand_design_rules(design));
    SandRuleset *own = sand_own_rules_load(design->system, NULL);
    return own != NULL ? own : sand_ruleset_new();
}
