/* A stone house of two storeys to cut out and fold, made to fit its outline on the map. */
#include "base/error.h"
#include "render/paper/sheets.h"
#include "render/terrain.h"

enum { STONE = 0xcfc6b2, STUCCO = 0xeadfc2, SLATE = 0x8c9297, GLASS = 0x44525e, DOOR = 0x5e4226 };
/* In table inches. */
#define WALL_HEIGHT 1.5
#define TAB 0.22
#define EAVES 0.1
#define COURSE 0.125
#define LARGEST_SIDE 4.2
/* The gable's rise for each inch of the house's depth. */
#define PITCH 0.33

typedef enum { FRONT, BACK, GABLE_END, ROOF } Part;

static void draw_tab(cairo_t *cr, SandSegment edge)
{
    const SandPoint along = sand_direction(edge.a, edge.b);
    const SandPoint out = sand_step((SandPoint){0, 0}, sand_right_of(along), -TAB);
    const SandPoint corners[] = {edge.a, sand_step(sand_add(edge.a, out), along, TAB),
                                 sand_step(sand_add(edge.b, out), along, -TAB), edge.b};
    sand_trace_path(cr, &(SandPath){(SandPoint *)corners, G_N_ELEMENTS(corners)}, FALSE);
    sand_fill(cr, SAND_BLACK, 0.06);
    sand_stroke(cr, SAND_BLACK, 1, 0.008);
}

/* Fills the current path with courses of stones or slates, and outlines it. */
static void draw_courses(cairo_t *cr, SandBox box, SandInk ink, double strength)
{
    cairo_path_t *outline = cairo_copy_path(cr);
    cairo_save(cr);
    sand_fill(cr, ink, 1);
    cairo_clip(cr);
    for (int row = 0; box.min.y + row * COURSE < box.max.y; row++)
        for (int column = -1; column * 2 * COURSE < box.max.x; column++) {
            cairo_rectangle(cr, (2 * column + row % 2) * COURSE, box.min.y + row * COURSE, 2 * COURSE,
                            COURSE);
            sand_fill(cr, SAND_INK_SEPIA, strength * 0.4 * sand_noise(column, row, 0));
            sand_stroke(cr, SAND_INK_SEPIA, strength, 0.006);
        }
    cairo_restore(cr);
    cairo_append_path(cr, outline);
    cairo_path_destroy(outline);
    sand_stroke(cr, SAND_BLACK, 1, 0.01);
}

static void draw_opening(cairo_t *cr, SandPoint middle, gboolean is_door)
{
    const SandBox box = {{middle.x - 0.12, middle.y - 0.2},
                         {middle.x + 0.12, is_door ? WALL_HEIGHT : middle.y + 0.2}};
    sand_trace_box(cr, box);
    sand_fill(cr, is_door ? DOOR : GLASS, 1);
    sand_stroke(cr, SAND_INK_IVORY, 1, 0.03);
    for (int bar = 1; bar < 4 && !is_door; bar++) {
        const SandPoint at = sand_between(box.min, box.max, bar / 4.0);
        sand_trace_segment(cr, (SandSegment){{box.min.x, at.y}, {box.max.x, at.y}});
    }
    sand_trace_segment(cr, (SandSegment){{middle.x, box.min.y}, {middle.x, box.max.y}});
    sand_stroke(cr, SAND_INK_IVORY, is_door ? 0.4 : 1, 0.012);
    if (!is_door)
        return;
    sand_trace_path(cr,
                    &(SandPath){(SandPoint[]){{middle.x - 0.22, box.min.y},
                                              {middle.x, box.min.y - 0.14},
                                              {middle.x + 0.22, box.min.y}},
                                3},
                    TRUE);
    sand_fill(cr, SAND_INK_IVORY, 1);
    sand_stroke(cr, SAND_INK_SEPIA, 1, 0.008);
}

/* The eaves are at y = 0. A wall has a tab on its right, and others for the roof. */
static void draw_wall(cairo_t *cr, Part part, double width, double rise)
{
    const SandPoint corners[] = {
        {0, WALL_HEIGHT}, {0, 0}, {width / 2, -rise}, {width, 0}, {width, WALL_HEIGHT}};
    draw_tab(cr, (SandSegment){corners[3], corners[4]});
    draw_tab(cr, (SandSegment){corners[1], corners[rise > 0 ? 2 : 3]});
    if (rise > 0)
        draw_tab(cr, (SandSegment){corners[2], corners[3]});
    sand_trace_path(cr, &(SandPath){(SandPoint *)corners, G_N_ELEMENTS(corners)}, TRUE);
    draw_courses(cr, (SandBox){{0, -rise}, {width, WALL_HEIGHT}}, part == BACK ? STUCCO : STONE,
                 part == BACK ? 0.06 : 0.45);
    const int bays = part == GABLE_END ? 2 : 5;
    for (int bay = 0; bay < bays; bay++) {
        const double x = width * (bay + 0.5) / bays;
        draw_opening(cr, (SandPoint){x, WALL_HEIGHT * 0.25}, FALSE);
        draw_opening(cr, (SandPoint){x, WALL_HEIGHT * 0.71}, part != GABLE_END && bay == bays / 2);
    }
}

static void draw_roof(cairo_t *cr, SandPoint size)
{
    sand_trace_box(cr, (SandBox){.max = size});
    draw_courses(cr, (SandBox){.max = size}, SLATE, 0.5);
    sand_dash(cr, 0.08, 0.05);
    sand_trace_segment(cr, (SandSegment){{-TAB, size.y / 2}, {size.x + TAB, size.y / 2}});
    sand_stroke(cr, SAND_BLACK, 1, 0.012);
    sand_dash(cr, 0, 0);
}

static void write_model(SandBooklet *booklet, const SandFeature *house, SandPoint plan)
{
    static const Part PARTS[] = {FRONT, BACK, GABLE_END, GABLE_END, ROOF};
    static const char *const NAMES[] = {SAND_SENSE("of a house", "Front"), N_("Back"),
                                        SAND_SENSE("of a house", "End"), N_("Roof")};
    const double zoom = SAND_INCH * sand_scale_factor(booklet->scale);
    const SandPoint roof = {plan.x + 2 * EAVES, 2 * (hypot(plan.y / 2, plan.y * PITCH) + EAVES)};
    g_autofree char *heading = g_strdup_printf(_("%s in paper"), sand_feature_title(house));
    sand_booklet_chapter(booklet, heading);
    sand_booklet_text(booklet, _("Print on card and cut out. Fold the grey tabs back, and glue front, end, "
                                 "back and end into a ring. Fold the roof on the dashes and glue it on."));
    SandBox row = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        const Part part = PARTS[i];
        const double width = part == GABLE_END ? plan.y : plan.x;
        const double rise = part == GABLE_END ? plan.y * PITCH : 0;
        const double step = (width + 2 * TAB) * zoom;
        const gboolean shares_the_row = i % 2 == 1 && row.min.x + 2 * step <= row.max.x;
        if (!shares_the_row)
            row = sand_booklet_take(booklet,
                                    ((part == ROOF ? roof.y : WALL_HEIGHT + rise) + 2 * TAB) * zoom + 14);
        const SandPoint corner = {row.min.x + TAB * zoom + shares_the_row * step,
                                  row.min.y + 14 + (rise + TAB) * zoom};
        sand_letter_from(booklet->cr, &(SandLettering){SAND_SANS, 7, SAND_GREY}, _(NAMES[part]),
                         (SandPoint){corner.x, row.min.y + 7});
        sand_enter_pose(booklet->cr, (SandPose){corner, 0});
        cairo_scale(booklet->cr, zoom, zoom);
        if (part == ROOF)
            draw_roof(booklet->cr, roof);
        else
            draw_wall(booklet->cr, part, width, rise);
        cairo_restore(booklet->cr);
    }
}

void sand_write_models(SandBooklet *booklet, const SandMap *map)
{
    for (const SandFeature *feature = map->features; feature < map->features + map->n_features; feature++) {
        if (feature->kind != SAND_TERRAIN_BUILDING || !g_str_equal(feature->symbol, "mansion"))
            continue;
        SandBox outline;
        sand_feature_frame(feature, &outline);
        const SandPoint plan = sand_subtract(outline.max, outline.min);
        if (MAX(plan.x, plan.y) <= LARGEST_SIDE)
            write_model(booklet, feature, plan);
    }
}
