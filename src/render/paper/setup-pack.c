/* All that it takes to lay a battle out on a real table, and to brief its players. */
#include "base/text.h"
#include "play/replay.h"
#include "render/paper/map-pages.h"
#include "render/paper/sheets.h"
#include "view/briefing.h"
#include "view/reference.h"
#include "view/wording.h"

static char *from_edge(SandScale scale, double at, double size, const char *near, const char *far)
{
    return g_strdup_printf(_("%s %s"), sand_scale_measured(scale, MIN(at, size - at)).text,
                           at <= size / 2 ? near : far);
}

static void write_places(SandBooklet *booklet, const SandTable *table)
{
    static const double SHARES[] = {0.1, 0.22, 0.15, 0.15, 0.08, 0.3, 0};
    const SandPoint size = table->map->table.max;
    sand_booklet_chapter(booklet, _("Where the units go"));
    sand_booklet_text(booklet,
                      _("Measure from the two nearer edges to the middle of a unit's front, or to the centre "
                        "of a leader. A facing is degrees clockwise from the north edge."));
    sand_booklet_row(booklet, SHARES,
                     (const char *[]){_("Side"), _("Unit"), _("Across"), _("Down"), _("Facing"), _("State")},
                     TRUE);
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (!sand_thing_is_piece(thing) || thing->place.presence == SAND_PRESENCE_UNPLACED)
            continue;
        g_autofree char *title = sand_thing_title(table, i);
        g_autofree char *across =
            from_edge(booklet->scale, thing->place.pose.at.x, size.x, _("from west"), _("from east"));
        g_autofree char *down =
            from_edge(booklet->scale, thing->place.pose.at.y, size.y, _("from north"), _("from south"));
        g_autofree char *facing = g_strdup_printf("%.0f°", thing->place.pose.facing);
        g_autofree char *condition = sand_condition_text(table, i);
        sand_booklet_row(
            booklet, SHARES,
            (const char *[]){sand_name(thing->who->side), title, across, down, facing, condition}, FALSE);
    }
}

static const double PACKING_SHARES[] = {0.04, 0.4, 0.56, 0};

static gboolean is_same_sort(const SandThing *a, const SandThing *b)
{
    return sand_thing_is_piece(b) && a->side == b->side && g_str_equal(a->who->type, b->who->type);
}

static void write_stands_to_pack(SandBooklet *booklet, const SandState *state)
{
    sand_booklet_heading(booklet, _("Stands"));
    for (int i = 0; i < state->n_things; i++) {
        const SandThing *thing = &state->things[i];
        int stands = 0;
        gboolean listed = !sand_thing_is_piece(thing);
        for (int other = 0; other < state->n_things && !listed; other++) {
            listed = other < i && is_same_sort(thing, &state->things[other]);
            stands += is_same_sort(thing, &state->things[other]) ? state->things[other].who->stands : 0;
        }
        g_autofree char *sort =
            g_strjoin(" ", sand_name(thing->who->side), sand_name(thing->who->type), NULL);
        g_autofree char *count = g_strdup_printf(sand_ngettext("%d stand", "%d stands", stands), stands);
        if (!listed)
            sand_booklet_row(booklet, PACKING_SHARES, (const char *[]){"☐", sort, count}, FALSE);
    }
}

static void write_terrain_to_pack(SandBooklet *booklet, const SandMap *map)
{
    sand_booklet_heading(booklet, _("Terrain"));
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++) {
        int count = 0;
        double length = 0;
        g_autoptr(GString) text = g_string_new(NULL);
        for (const SandFeature *feature = map->features; feature < map->features + map->n_features;
             feature++) {
            if (feature->kind != kind || kind == SAND_TERRAIN_MARKER)
                continue;
            count++;
            for (guint i = 0; i < feature->shape->n_paths && feature->shape->type == SAND_SHAPE_LINE; i++)
                length += sand_path_length(&feature->shape->paths[i]);
            if (feature->name[0] != '\0')
                g_string_append_printf(text, " · %s", sand_name(feature->name));
        }
        const double units = sand_scale_units(booklet->scale);
        g_autofree char *amount =
            length > 0 ? g_strdup_printf(_("%s in all"),
                                         sand_scale_figure(booklet->scale, ceil(length * units) / units).text)
                       : g_strdup(sand_numeral(count).text);
        if (count > 0)
            sand_booklet_row(booklet, PACKING_SHARES,
                             (const char *[]){"☐", _(sand_terrain_choices().items[kind].label),
                                              g_string_prepend(text, amount)->str},
                             FALSE);
    }
}

void sand_write_setup_pack(SandBooklet *booklet, const SandGame *game)
{
    g_autoptr(SandReplay) opening = sand_replay_new(game);
    sand_replay_seek(opening, 0);
    const SandTable *table = &opening->table;
    g_autofree char *size = g_strdup_printf(_("The table is %s wide and %s deep."),
                                            sand_scale_figure(booklet->scale, table->map->table.max.x).text,
                                            sand_scale_figure(booklet->scale, table->map->table.max.y).text);
    sand_booklet_chapter(booklet, booklet->title);
    sand_booklet_text(booklet, size);
    g_auto(SandMapFigure) map =
        sand_map_figure_new(booklet, table, booklet->y - booklet->frame.min.y + 8, TRUE);
    sand_write_map(booklet, &map, table, NULL, booklet->title);
    write_places(booklet, table);
    sand_booklet_chapter(booklet, _("What to pack"));
    write_stands_to_pack(booklet, table->state);
    write_terrain_to_pack(booklet, table->map);
    for (int command = 0; command < table->scenario->n_commands; command++)
        sand_booklet_write(booklet, sand_view_briefing(table, table, table->scenario->commands[command].side,
                                                       command, booklet->scale));
    sand_booklet_write(booklet, sand_view_reference(table, booklet->scale));
    sand_write_models(booklet, table->map);
}
