#include "render/scoreboard-drawing.h"

#include "render/lettering.h"

enum { NIGHT = 0x1b1814, TROUGH = 0x3d372f };
/* Wider than this for its height, the result and the gauges stand side by side. */
#define WIDE 1.2
/* A gauge is no higher than if there were so many. */
#define LEAST_GAUGES 4.0

/* The part of a box between two shares of its height, and two of its width. */
static SandBox part_of(SandBox box, SandBox shares)
{
    const SandPoint size = sand_subtract(box.max, box.min);
    return (SandBox){{box.min.x + shares.min.x * size.x, box.min.y + shares.min.y * size.y},
                     {box.min.x + shares.max.x * size.x, box.min.y + shares.max.y * size.y}};
}

/* From the top left of a box, in letters no higher than `largest`. Returns how far down it reaches. */
static double write_in(cairo_t *cr, SandBox box, const char *font, double largest, const char *text)
{
    const SandPoint room = sand_subtract(box.max, box.min);
    const SandLettering style = sand_lettering_fit(
        (SandLettering){font, largest, SAND_INK_IVORY, .wrap = room.x, .ragged = TRUE}, text, room);
    const double height = sand_lettering_size(&style, text).y;
    sand_letter_from(cr, &style, text, (SandPoint){box.min.x, box.min.y + height / 2});
    return box.min.y + height;
}

static SandInk ink_of(const SandScenario *scenario, int side)
{
    return side != SAND_NONE ? sand_ink_of(scenario->sides[side].colour) : TROUGH;
}

static void fill_box(cairo_t *cr, SandBox box, SandInk ink)
{
    sand_trace_box(cr, box);
    sand_ink(cr, ink, 1);
    cairo_fill(cr);
}

static void draw_gauge(cairo_t *cr, SandBox box, const SandGauge *gauge, SandInk ink)
{
    const double height = box.max.y - box.min.y;
    const SandBox bar = part_of(box, (SandBox){{0, 0.58}, {1, 0.84}});
    const SandBox figures = part_of(box, (SandBox){{0.64, 0}, {1, 0.56}});
    write_in(cr, part_of(box, (SandBox){{0, 0}, {0.62, 0.56}}), SAND_SANS, 0.4 * height, gauge->title);
    const SandLettering style = sand_lettering_fit(
        (SandLettering){SAND_BOLD, 0.4 * height, gauge->share < 1 ? SAND_INK_IVORY : SAND_INK_GOLD},
        gauge->figures, sand_subtract(figures.max, figures.min));
    sand_letter_to(cr, &style, gauge->figures, (SandPoint){figures.max.x, sand_box_centre(figures).y});
    fill_box(cr, bar, TROUGH);
    fill_box(cr, part_of(bar, (SandBox){{0, 0}, {gauge->share, 1}}), sand_ink_mix(ink, 0xffffff, 0.25));
    sand_trace_box(cr, bar);
    sand_stroke(cr, gauge->share < 1 ? ink : SAND_INK_GOLD, 1, 0.04 * height);
}

static void draw_score(cairo_t *cr, SandBox box, const SandScoreboard *board, const SandScenario *scenario)
{
    const double step = 1 / (MAX(LEAST_GAUGES, board->gauges->len) + 0.8);
    write_in(cr, part_of(box, (SandBox){{0, 0}, {1, 0.7 * step}}), SAND_BOLD,
             0.45 * step * (box.max.y - box.min.y), board->points);
    for (guint i = 0; i < board->gauges->len; i++) {
        const SandGauge *gauge = &g_array_index(board->gauges, SandGauge, i);
        draw_gauge(cr, part_of(box, (SandBox){{0, (i + 0.8) * step}, {1, (i + 1.8) * step}}), gauge,
                   ink_of(scenario, gauge->side));
    }
}

static void draw_result(cairo_t *cr, SandBox box, const char *result, double largest)
{
    g_auto(GStrv) parts = g_strsplit(result, "\n", 2);
    if (parts[0] == NULL)
        return;
    box.min.y = write_in(cr, part_of(box, (SandBox){{0, 0}, {1, parts[1] != NULL ? 0.45 : 1}}), SAND_BOLD,
                         largest, parts[0]) +
                largest / 4;
    if (parts[1] != NULL)
        write_in(cr, box, SAND_SANS, 0.8 * largest, parts[1]);
}

void sand_draw_scoreboard(cairo_t *cr, SandPoint size, const SandScoreboard *board,
                          const SandScenario *scenario)
{
    const SandBox whole = {{0, 0}, size};
    const gboolean is_wide = size.x > WIDE * size.y;
    const double band = is_wide ? 0.25 : 0.18;
    const double unit = MIN(size.y, WIDE * size.x);
    fill_box(cr, whole, NIGHT);
    fill_box(cr, part_of(whole, (SandBox){{0, 0}, {1, band}}),
             sand_ink_mix(ink_of(scenario, board->side), 0, 0.25));
    write_in(cr, part_of(whole, (SandBox){{0.03, 0.04 * band}, {0.97, 0.62 * band}}), SAND_BOLD, 0.11 * unit,
             board->acting);
    write_in(cr, part_of(whole, (SandBox){{0.03, 0.62 * band}, {0.97, 0.96 * band}}), SAND_SANS, 0.06 * unit,
             board->when);
    draw_result(cr,
                part_of(whole, is_wide ? (SandBox){{0.03, 0.29}, {0.52, 0.97}}
                                       : (SandBox){{0.03, 0.2}, {0.97, 0.54}}),
                board->result, 0.068 * unit);
    draw_score(cr,
               part_of(whole, is_wide ? (SandBox){{0.56, 0.29}, {0.97, 0.98}}
                                      : (SandBox){{0.03, 0.56}, {0.97, 0.99}}),
               board, scenario);
}
