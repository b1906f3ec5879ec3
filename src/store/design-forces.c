#include "store/design-forces.h"

#include "base/text.h"

#define MARGIN 4.0
#define UNIT_FRONT 7.0
#define RANK_DEPTH 3.0

static const char *cell_at(const GArray *units, guint row, int column)
{
    return sand_design_cell(&g_array_index(units, SandDesignUnit, row), column);
}

static int count_with(const GArray *units, int column, const char *text)
{
    int count = 0;
    for (guint row = 0; row < units->len; row++)
        count += sand_same_words(cell_at(units, row, column), text);
    return count;
}

static int find_side(const SandDesign *design, const char *name)
{
    for (int side = 0; side < design->n_sides; side++)
        if (sand_same_words(design->sides[side].name, name))
            return side;
    return SAND_NONE;
}

static gboolean is_rating(const SandDesign *design, int column)
{
    const SandFields attributes = design->system->attributes;
    const int attribute = sand_fields_find(attributes, design->headings->pdata[column], NULL);
    return column == SAND_COLUMN_STRENGTH || column == SAND_COLUMN_QUALITY || column == SAND_COLUMN_WEAPON ||
           (attribute != SAND_NONE && attributes.items[attribute].is_rating);
}

void sand_design_edit_cell(SandDesign *design, int row, int column, const char *text)
{
    SandDesignUnit *unit = sand_design_unit(design, row);
    const char *old = sand_design_cell(unit, column);
    for (guint i = 0; i < design->units->len && column == SAND_COLUMN_NAME && old[0] != '\0'; i++)
        if (g_str_equal(cell_at(design->units, i, SAND_COLUMN_PARENT), old) &&
            g_str_equal(cell_at(design->units, i, SAND_COLUMN_SIDE),
                        sand_design_cell(unit, SAND_COLUMN_SIDE)))
            sand_design_put_cell(design, sand_design_unit(design, i), SAND_COLUMN_PARENT, text);
    if (is_rating(design, column) && !g_str_equal(old, text))
        sand_design_put_cell(design, unit, SAND_COLUMN_SOURCE, NULL);
    sand_design_put_cell(design, unit, column, text);
}

void sand_design_place(SandDesign *design, int row, SandPose pose)
{
    const SandPoint at = sand_box_clamp(design->map->table, pose.at);
    sand_design_unit(design, row)->pose =
        (SandPose){{floor(at.x * 100) / 100, floor(at.y * 100) / 100}, sand_normal_facing(pose.facing)};
}

void sand_design_rename_side(SandDesign *design, int side, const char *name)
{
    for (guint row = 0; row < design->units->len; row++)
        if (sand_same_words(cell_at(design->units, row, SAND_COLUMN_SIDE), design->sides[side].name))
            sand_design_put_cell(design, sand_design_unit(design, row), SAND_COLUMN_SIDE, name);
    design->sides[side].name = sand_design_text(design, name);
}

/* A new name goes to a side that has no units, and that none of the newcomers names. */
static int side_for(SandDesign *design, const GArray *newcomers, const char *name)
{
    for (int side = 0; side < design->n_sides && find_side(design, name) == SAND_NONE; side++)
        if (count_with(design->units, SAND_COLUMN_SIDE, design->sides[side].name) == 0 &&
            count_with(newcomers, SAND_COLUMN_SIDE, design->sides[side].name) == 0)
            sand_design_rename_side(design, side, name);
    return find_side(design, name);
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

static void enlist(SandDesign *design, const SandDesignUnit *newcomer, const char *side_name, int side)
{
    SandDesignUnit unit = {g_ptr_array_copy(newcomer->cells, NULL, NULL)};
    const int comrades = count_with(design->units, SAND_COLUMN_SIDE, side_name);
    sand_design_put_cell(design, &unit, SAND_COLUMN_SIDE, side_name);
    for (int number = 2;
         count_with(design->units, SAND_COLUMN_ID, sand_design_cell(&unit, SAND_COLUMN_ID)) > 0; number++) {
        g_autofree char *id = g_strdup_printf("%s-%d", sand_design_cell(newcomer, SAND_COLUMN_ID), number);
        sand_design_put_cell(design, &unit, SAND_COLUMN_ID, id);
    }
    g_array_append_val(design->units, unit);
    sand_design_place(design, (int)design->units->len - 1,
                      place_in_line(design->map->table.max, side, comrades));
}

static void take_places(SandDesign *design, const GArray *replaced)
{
    for (guint old = 0; old < replaced->len; old++)
        for (guint row = 0;
             row < design->units->len && !isnan(g_array_index(replaced, SandDesignUnit, old).pose.at.x);
             row++)
            if (g_str_equal(cell_at(design->units, row, SAND_COLUMN_ID),
                            cell_at(replaced, old, SAND_COLUMN_ID)))
                sand_design_unit(design, row)->pose = g_array_index(replaced, SandDesignUnit, old).pose;
}

void sand_design_add_units(SandDesign *design, const GArray *units, int usual_side, gboolean replaces)
{
    g_autoptr(GArray) replaced = replaces ? design->units : NULL;
    if (replaces)
        design->units = sand_design_units_new();
    for (guint row = 0; row < units->len; row++) {
        const char *named = cell_at(units, row, SAND_COLUMN_SIDE);
        const char *side = named[0] != '\0' ? named : design->sides[usual_side].name;
        enlist(design, &g_array_index(units, SandDesignUnit, row), side, side_for(design, units, side));
    }
    if (replaces)
        take_places(design, replaced);
}

void sand_design_add_unit(SandDesign *design, int like)
{
    g_autoptr(GArray) units = sand_design_units_new();
    SandDesignUnit unit = {like != SAND_NONE
                               ? g_ptr_array_copy(sand_design_unit(design, like)->cells, NULL, NULL)
                               : g_ptr_array_new()};
    if (like == SAND_NONE)
        sand_design_put_cell(design, &unit, SAND_COLUMN_STRENGTH, "4");
    sand_design_put_cell(design, &unit, SAND_COLUMN_NAME, _("New Unit"));
    sand_design_put_cell(design, &unit, SAND_COLUMN_ID, "unit");
    sand_design_put_cell(design, &unit, SAND_COLUMN_SOURCE, NULL);
    sand_design_add_units(design, g_array_append_val(units, unit), 0, FALSE);
}

void sand_design_gather(SandDesign *design)
{
    for (int row = 0; row < (int)design->units->len; row++) {
        const SandPose pose = sand_design_unit(design, row)->pose;
        if (!isnan(pose.at.x) && !sand_box_holds(design->map->table, pose.at))
            sand_design_place(design, row, (SandPose){pose.at, isnan(pose.facing) ? 0 : pose.facing});
    }
}

static gboolean has_command(const SandDesign *design, const char *name)
{
    for (guint i = 0; i < design->commands->len; i++)
        if (sand_same_words(sand_design_command(design, i)->name, name))
            return TRUE;
    return FALSE;
}

static void list_commands(SandDesign *design)
{
    enum { USUAL_THRESHOLD = 10 };
    for (guint i = design->commands->len; i > 0; i--)
        if (count_with(design->units, SAND_COLUMN_COMMAND, sand_design_command(design, i - 1)->name) == 0)
            g_array_remove_index(design->commands, i - 1);
    for (guint row = 0; row < design->units->len; row++) {
        const int side = find_side(design, cell_at(design->units, row, SAND_COLUMN_SIDE));
        const SandDesignCommand command = {cell_at(design->units, row, SAND_COLUMN_COMMAND), side,
                                           side == 0 ? 180 : 0, USUAL_THRESHOLD};
        if (command.name[0] != '\0' && side != SAND_NONE && !has_command(design, command.name))
            g_array_append_val(design->commands, command);
    }
}

static gboolean is_gone(const SandDesign *design, const SandSetting *setting)
{
    if (setting->holder == SAND_THING_FEATURE)
        return sand_map_find(design->map, setting->id) == SAND_NONE;
    return setting->holder == SAND_THING_UNIT && count_with(design->units, SAND_COLUMN_ID, setting->id) == 0;
}

static gboolean names_what_is_gone(const SandDesign *design, const SandSetting *setting)
{
    const SandFields attributes = design->system->attributes;
    const int attribute = setting->type == SAND_SETTING_WORD && setting->attribute != NULL
                              ? sand_fields_find(attributes, setting->attribute, NULL)
                              : SAND_NONE;
    return attribute != SAND_NONE && attributes.items[attribute].type == SAND_FIELD_THING &&
           count_with(design->units, SAND_COLUMN_ID, setting->text) == 0 &&
           (sand_map_find(design->map, setting->text) == SAND_NONE ||
            sand_design_find(design, SAND_THING_FEATURE, setting->text, NULL) == NULL);
}

gboolean sand_design_is_raised_by(const SandDesignCommand *command, const char *id)
{
    g_auto(GStrv) ids = g_strsplit(command->raised_by != NULL ? command->raised_by : "", "\n", -1);
    return g_strv_contains((const char *const *)ids, id);
}

void sand_design_set_raiser(const SandDesign *design, SandDesignCommand *command, int row, gboolean raises)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int i = 0; i < (int)design->units->len; i++) {
        const char *id = sand_design_cell(sand_design_unit(design, i), SAND_COLUMN_ID);
        if (i == row ? raises : sand_design_is_raised_by(command, id))
            sand_list_append(ids, "\n", id);
    }
    command->raised_by = sand_design_text(design, ids->str);
}

static gboolean serves_under(const SandDesign *design, guint row, const char *side, const char *head)
{
    return sand_same_words(cell_at(design->units, row, SAND_COLUMN_SIDE), side) && head[0] != '\0' &&
           g_str_equal(cell_at(design->units, row, SAND_COLUMN_PARENT), head);
}

GArray *sand_design_brigade(const SandDesign *design, int row)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(int));
    const char *side = cell_at(design->units, (guint)row, SAND_COLUMN_SIDE);
    const char *head = cell_at(design->units, (guint)row, SAND_COLUMN_NAME);
    g_autoptr(GHashTable) heads = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree gboolean *is_in = g_new0(gboolean, design->units->len);
    gboolean leads = FALSE;
    for (guint i = 0; i < design->units->len; i++)
        leads = leads || serves_under(design, i, side, head);
    head = leads ? head : cell_at(design->units, (guint)row, SAND_COLUMN_PARENT);
    g_hash_table_add(heads, (char *)head);
    for (guint before = G_MAXUINT; before != rows->len;) {
        before = rows->len;
        for (int i = 0; i < (int)design->units->len; i++) {
            const char *name = cell_at(design->units, (guint)i, SAND_COLUMN_NAME);
            const char *parent = cell_at(design->units, (guint)i, SAND_COLUMN_PARENT);
            const gboolean belongs = i == row || g_str_equal(name, head) ||
                                     (parent[0] != '\0' && g_hash_table_contains(heads, parent));
            if (is_in[i] || !belongs ||
                !sand_same_words(cell_at(design->units, (guint)i, SAND_COLUMN_SIDE), side))
                continue;
            is_in[i] = TRUE;
            g_hash_table_add(heads, (char *)name);
            g_array_append_val(rows, i);
        }
    }
    return rows;
}

void sand_design_copy_unit(SandDesign *design, int row, SandPose pose)
{
    const SandDesignUnit original = *sand_design_unit(design, row);
    const char *id = sand_design_cell(&original, SAND_COLUMN_ID);
    enlist(design, &original, sand_design_cell(&original, SAND_COLUMN_SIDE), 0);
    const int copy = (int)design->units->len - 1;
    const char *name = sand_design_cell(&original, SAND_COLUMN_NAME);
    for (int number = 2; count_with(design->units, SAND_COLUMN_NAME,
                                    cell_at(design->units, (guint)copy, SAND_COLUMN_NAME)) > 1;
         number++) {
        g_autofree char *numbered = g_strdup_printf("%s %d", name, number);
        sand_design_put_cell(design, sand_design_unit(design, copy), SAND_COLUMN_NAME, numbered);
    }
    sand_design_place(design, copy, pose);
    for (guint i = design->settings->len; i > 0; i--) {
        SandSetting setting = *sand_design_setting(design, i - 1);
        const gboolean is_its = setting.holder == SAND_THING_UNIT && g_str_equal(setting.id, id);
        setting.id = cell_at(design->units, (guint)copy, SAND_COLUMN_ID);
        if (is_its)
            g_array_append_val(design->settings, setting);
    }
}

void sand_design_tidy(SandDesign *design)
{
    for (guint i = design->settings->len; i > 0; i--)
        if (g_str_equal(sand_design_setting(design, i - 1)->system, design->system->id) &&
            (is_gone(design, sand_design_setting(design, i - 1)) ||
             names_what_is_gone(design, sand_design_setting(design, i - 1))))
            g_array_remove_index(design->settings, i - 1);
    list_commands(design);
    for (guint i = 0; i < design->commands->len; i++)
        sand_design_set_raiser(design, sand_design_command(design, i), SAND_NONE, FALSE);
}
