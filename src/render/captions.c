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
#define HILL_WIDTH 6.0
#define LETTER_RADIUS 0.58
#define MARKER_NAME_DROP 0.8
#define MOST_SQUARES 40.0

static const SandLettering MARKER_STYLE = {SAND_SERIF, 0.85, TITLE_RED};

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

static gboolean is_lettered(const SandFeature *marker)
{
    return g_utf8_strlen(marker->name, -1) <= 2;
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
        const gboolean is_letter = is_lettered(marker);
        SandLettering style = MARKER_STYLE;
        style.halo = is_letter ? 0 : 0.1;
        sand_trace_circle(pen->cr, centre, is_letter ? LETTER_RADIUS : 0.2);
        sand_fill(pen->cr, SAND_INK_IVORY, 0.92);
        sand_stroke(pen->cr, TITLE_RED, 1, 0.06);
        sand_letter(pen->cr, &style, marker->name,
                    (SandPoint){centre.x, centre.y + (is_letter ? 0.03 : MARKER_NAME_DROP)});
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

typedef struct {
    SandLettering style;
    char *text;
    gboolean follows_line;
} Caption;

static Caption caption_of(const SandFeature *feature)
{
    const char *name = sand_name(feature->name);
    if ((feature->kind == SAND_TERRAIN_STREAM || feature->kind == SAND_TERRAIN_RIVER) &&
        feature->strip != NULL)
        return (Caption){{SAND_ITALIC, 1.15, WATER_INK, 0.16}, g_strdup(name), TRUE};
    if (feature->shape->type == SAND_SHAPE_LINE)
        return (Caption){
            {SAND_SERIF, MIN(0.56 * feature->width, 1), SAND_INK_SEPIA, 0.14}, g_utf8_strup(name, -1), TRUE};
    if (feature->kind == SAND_TERRAIN_ELEVATION) {
        char *capitals = g_utf8_strup(name, -1);
        return (Caption){
            sand_lettering_fit((SandLettering){SAND_SERIF, 0.8, SAND_INK_SEPIA, 0.1, 0, HILL_WIDTH}, capitals,
                               (SandPoint){HILL_WIDTH, HILL_WIDTH}),
            capitals};
    }
    if (feature->kind == SAND_TERRAIN_BUILDING)
        return (Caption){{SAND_SERIF, 0.72, SAND_INK_SEPIA, 0.02, 0.13}, g_strdup(name)};
    return (Caption){
        {SAND_ITALIC, feature->kind == SAND_TERRAIN_SQUARE ? 0.62 : 0.85, SAND_INK_SEPIA, 0.02, 0.1},
        g_strdup(name)};
}

static void draw_name(cairo_t *cr, const SandFeature *feature, SandPoint at)
{
    const Caption caption = caption_of(feature);
    if (caption.follows_line)
        sand_letter_along(cr, &caption.style, caption.text, &feature->shape->paths[0], at);
    else
        sand_letter(cr, &caption.style, caption.text, at);
    g_free(caption.text);
}

static void add_box(GArray *boxes, SandPoint centre, SandPoint size)
{
    const SandBox box = {sand_step(centre, size, -0.5), sand_step(centre, size, 0.5)};
    g_array_append_val(boxes, box);
}

/* One that follows a line is covered by a row of squares. */
static void measure_name(GArray *boxes, const SandFeature *feature, SandPoint at)
{
    const Caption caption = caption_of(feature);
    const SandPoint size = sand_lettering_size(&caption.style, caption.text);
    g_free(caption.text);
    if (!caption.follows_line) {
        add_box(boxes, at, size);
        return;
    }
    const SandPath *path = &feature->shape->paths[0];
    const double middle = sand_path_distance_along(path, at);
    const SandPoint aside = sand_subtract(at, sand_path_pose(path, middle).at);
    const int squares = (int)MIN(ceil(size.x / size.y), MOST_SQUARES);
    for (int i = 0; i < squares; i++)
        add_box(boxes,
                sand_add(sand_path_pose(path, middle + ((i + 0.5) / squares - 0.5) * size.x).at, aside),
                (SandPoint){size.y, size.y});
}

static void measure_marker(GArray *boxes, const SandFeature *marker)
{
    const SandPoint centre = sand_box_centre(marker->shape->bounds);
    if (g_str_equal(marker->symbol, "cartouche"))
        add_box(boxes, centre, sand_subtract(CARTOUCHE.max, CARTOUCHE.min));
    else if (is_lettered(marker))
        add_box(boxes, centre, (SandPoint){2 * LETTER_RADIUS, 2 * LETTER_RADIUS});
    else if (!g_str_equal(marker->symbol, "compass"))
        add_box(boxes, (SandPoint){centre.x, centre.y + MARKER_NAME_DROP},
                sand_lettering_size(&MARKER_STYLE, marker->name));
}

GArray *sand_measure_captions(const SandMap *map)
{
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(SandBox));
    for (const SandFeature *feature = map->features; feature < map->features + map->n_features; feature++)
        if (feature->kind == SAND_TERRAIN_MARKER)
            measure_marker(boxes, feature);
        else if (feature->name[0] != '\0')
            measure_name(boxes, feature, caption_place(feature));
    return boxes;
}

void sand_draw_captions(const SandPen *pen, const SandMap *map, GPtrArray *unlettered)
{
    for (int i = 0; i < map->n_features; i++) {
        const SandFeature *feature = &map->features[i];
        const gboolean is_marker = feature->kind == SAND_TERRAIN_MARKER;
        const SandPoint at = is_marker ? feature->shape->bounds.min : caption_place(feature);
        if (!sand_pen_sees(pen, (SandBox){at, at}, LONGEST_REACH) ||
            (unlettered != NULL && g_ptr_array_find(unlettered, feature, NULL)))
            continue;
        if (is_marker)
            draw_marker(pen, map, feature);
        else if (feature->name[0] != '\0')
            draw_name(pen->cr, feature, at);
    }
}
