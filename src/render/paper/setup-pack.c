/* All that it takes to lay a battle out on a real table, and to brief its players. */
#include "render/paper/map-pages.h"
#include "render/paper/sheets.h"
#include "view/packing.h"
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

void sand_write_setup_pack(SandBooklet *booklet, const SandTable *table, const SandDivision *division)
{
    g_autofree char *size = g_strdup_printf(_("The table is %s wide and %s deep."),
                                            sand_scale_figure(booklet->scale, table->map->table.max.x).text,
                                            sand_scale_figure(booklet->scale, table->map->table.max.y).text);
    sand_booklet_chapter(booklet, booklet->title);
    sand_booklet_text(booklet, size);
    g_auto(SandMapFigure) map =
        sand_map_figure_new(booklet, table, booklet->y - booklet->frame.min.y + 8, TRUE);
    sand_write_map(booklet, &map, table, NULL, booklet->title);
    write_places(booklet, table);
    sand_booklet_write(booklet, sand_view_packing(table, booklet->scale));
    sand_write_briefings(booklet, table, division);
    sand_write_playsheet(booklet, table);
    sand_write_models(booklet, table->map);
}
