/* Names, lettered points, the compass and the cartouche. */
#include "base/error.h"
#include "base/text.h"
#include "render/lettering.h"
#include "render/rulers.h"
#include "render/symbols.h"
#include "render/terrain.h"

enum { WATER_INK = 0x24556b, TITLE_RED = 0x9c2f28 };
#define COMPASS_SIZE 9.0
#define CARTOUCHE ((SandBox){{-7.3, -3.7}, {7.3, 3.7}})
/* No caption reaches farther than this from its place. */
#define LONGEST_REACH 12.0

static void draw_yard_scale(cairo_t *cr, const SandMap *map, SandPoint centre, double room)
{
    enum { PARTS = 4 };
    const double yards = sand_round_length(room * map->yards_per_inch / PARTS);
    const double part = yards / map->yards_per_inch;
    const double left = centre.x - part * PARTS / 2;
    const SandLettering figures = {SAND_SERIF, 0.46, SAND_INK_SEPIA};
    for (int i = 0; i <= PARTS; i++) {
        sand_letter(cr, &figures, sand_numeral(i * yards).text,
                    (SandPoint){left + i * part, centre.y - 0.42});
        if (i == PARTS)
            break;
        cairo_rectangle(cr, left + i * part, centre.y - 0.09, part, 0.18);
        sand_fill(cr, i % 2 == 0 ? SAND_INK_SEPIA : SAND_INK_IVORY, 1);
        sand_stroke(cr, SAND_INK_SEPIA, 1, 0.03);
    }
    sand_letter(cr, &(SandLettering){SAND_ITALIC, 0.5, SAND_INK_SEPIA}, _("Scale of yards"),
                (SandPoint){centre.x, centre.y + 0.46});
}

static void draw_cartouche(const SandPen *pen, const SandMap *map, SandPoint centre)
{
    cairo_t *cr = pen->cr;
    sand_enter_pose(cr, (SandPose){centre, 0});
    sand_trace_rounded(cr, CARTOUCHE, 0.5);
    sand_outline(cr, SAND_INK_SEPIA, 0.1, 0.4);
    sand_fill(cr, 0xf8f1dc, 1);
    sand_stroke(cr, SAND_INK_SEPIA, 1, 0.09);
    sand_trace_rounded(cr, sand_box_grow(CARTOUCHE, -0.26), 0.3);
    sand_outline(cr, 0xd9b467, 0.55, 0.2);
    sand_stroke(cr, SAND_INK_SEPIA, 1, 0.025);

    const SandPoint room = {12.6, 2.2};
    g_autofree char *capitals = g_utf8_strup(sand_name(map->name), -1);
    const SandLettering title =
        sand_lettering_fit((SandLettering){SAND_SERIF, 1.5, TITLE_RED, 0.07}, capitals, room);
    const SandLettering subtitle = sand_lettering_fit((SandLettering){SAND_ITALIC, 0.85, SAND_INK_SEPIA},
                                                      sand_name(map->subtitle), room);
    sand_letter(cr, &(SandLettering){SAND_ITALIC, 0.7, SAND_INK_SEPIA, 0.04}, _("A Plan of the Ground at"),
                (SandPoint){0, -2.6});
    sand_letter(cr, &title, capitals, (SandPoint){0, -1.3});
    sand_letter(cr, &subtitle, sand_name(map->subtitle), (SandPoint){0, 0.05});
    sand_stamp(pen, "flourish", (SandBox){{-3.5, 0.7}, {3.5, 1.4}});
    draw_yard_scale(cr, map, (SandPoint){0, 2.4}, 12.9);
    cairo_restore(cr);
}

static void draw_marker(const SandPen *pen, const SandMap *map, const SandFeature *marker)
{
    const SandPoint centre = sand_box_centre(marker->shape->bounds);
    if (g_str_equal(marker->symbol, "cartouche")) {
        draw_cartouche(pen, map, centre);
    } else if (g_str_equal(marker->symbol, "compass")) {
        sand_enter_pose(pen->cr, (SandPose){centre, map->north});
        sand_stamp_at(pen, "compass", (SandPoint){0, 0}, COMPASS_SIZE);
        cairo_restore(pen->cr);
    } else {
        const gboolean is_letter = g_utf8_strlen(marker->name, -1) <= 2;
        sand_trace_circle(pen->cr, centre, is_letter ? 0.58 : 0.2);
        sand_fill(pen->cr, SAND_INK_IVORY, 0.92);
        sand_stroke(pen->cr, TITLE_RED, 1, 0.06);
        sand_letter(pen->cr, &(SandLettering){SAND_SERIF, 0.85, TITLE_RED, .halo = is_letter ? 0 : 0.1},
                    marker->name, (SandPoint){centre.x, centre.y + (is_letter ? 0.03 : 0.8)});
    }
}

static SandPoint caption_place(const SandFeature *feature)
{
    if (feature->has_caption)
        return feature->caption;
    const SandPath *path = &feature->shape->paths[0];
    if (feature->shape->type == SAND_SHAPE_LINE)
        return sand_path_pose(path, sand_path_length(path) / 2).at;
    const SandPoint centre = sand_box_centre(feature->shape->bounds);
    return sand_terrain_lies_over(feature->kind, SAND_TERRAIN_WALL)
               ? (SandPoint){centre.x, feature->shape->bounds.max.y + 0.6}
               : centre;
}

static void letter_hill(cairo_t *cr, const char *name, SandPoint at)
{
    const double width = 6;
    const SandLettering style = sand_lettering_fit(
        (SandLettering){SAND_SERIF, 0.8, SAND_INK_SEPIA, 0.1, 0, width}, name, (SandPoint){width, width});
    sand_letter(cr, &style, name, at);
}

static void draw_name(cairo_t *cr, const SandFeature *feature, SandPoint at)
{
    const char *name = sand_name(feature->name);
    g_autofree char *capitals = g_utf8_strup(name, -1);
    const SandPath *path = &feature->shape->paths[0];
    if ((feature->kind == SAND_TERRAIN_STREAM || feature->kind == SAND_TERRAIN_RIVER) &&
        feature->strip != NULL)
        sand_letter_along(cr, &(SandLettering){SAND_ITALIC, 1.15, WATER_INK, 0.16}, name, path, at);
    else if (feature->shape->type == SAND_SHAPE_LINE)
        sand_letter_along(cr,
                          &(SandLettering){SAND_SERIF, MIN(0.56 * feature->width, 1), SAND_INK_SEPIA, 0.14},
                          capitals, path, at);
    else if (feature->kind == SAND_TERRAIN_ELEVATION)
        letter_hill(cr, capitals, at);
    else if (feature->kind == SAND_TERRAIN_BUILDING)
        sand_letter(cr, &(SandLettering){SAND_SERIF, 0.72, SAND_INK_SEPIA, 0.02, 0.13}, name, at);
    else
        sand_letter(cr,
                    &(SandLettering){SAND_ITALIC, feature->kind == SAND_TERRAIN_SQUARE ? 0.62 : 0.85,
                                     SAND_INK_SEPIA, 0.02, 0.1},
                    name, at);
}

void sand_draw_captions(const SandPen *pen, const SandMap *map)
{
    for (int i = 0; i < map->n_features; i++) {
        const SandFeature *feature = &map->features[i];
        const gboolean is_marker = feature->kind == SAND_TERRAIN_MARKER;
        const SandPoint at = is_marker ? feature->shape->bounds.min : caption_place(feature);
        if (!sand_pen_sees(pen, (SandBox){at, at}, LONGEST_REACH))
            continue;
        if (is_marker)
            draw_marker(pen, map, feature);
        else if (feature->name[0] != '\0')
            draw_name(pen->cr, feature, at);
    }
}
