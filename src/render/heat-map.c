#include "render/heat-map.h"

#include "render/lettering.h"

enum { BLUR_PASSES = 3, KEY_STEPS = 40, COLD = 0xffd84a, WARM = 0xf06a1d, HOT = 0x7d0a1e };
#define DEEPEST 0.88

static void blur(double *cells, int count, int stride, int runs, int run_stride)
{
    for (int run = 0; run < runs; run++) {
        double *line = cells + run * run_stride;
        double before = line[0];
        for (int i = 0; i < count; i++) {
            const double here = line[i * stride];
            line[i * stride] = (before + 2 * here + line[MIN(i + 1, count - 1) * stride]) / 4;
            before = here;
        }
    }
}

static SandInk ink_at(double warmth)
{
    return warmth < 0.5 ? sand_ink_mix(COLD, WARM, 2 * warmth) : sand_ink_mix(WARM, HOT, 2 * warmth - 1);
}

static double opacity_at(double warmth)
{
    return MIN(DEEPEST, 3 * warmth);
}

static guint32 pixel_at(double warmth)
{
    const double alpha = opacity_at(warmth);
    return (guint32)(alpha * 255) << 24U | sand_ink_mix(0, ink_at(warmth), alpha);
}

static void draw_key(const SandPen *pen, SandPoint corner)
{
    const double step = sand_pixels(pen, 4);
    const SandPoint start = {corner.x - (KEY_STEPS + 22) * step, corner.y - 7 * step};
    for (int i = 0; i < KEY_STEPS; i++) {
        sand_trace_box(pen->cr, (SandBox){{start.x + i * step, start.y},
                                          {start.x + (i + 1.1) * step, start.y + 4 * step}});
        sand_ink(pen->cr, ink_at((double)i / KEY_STEPS), 1);
        cairo_fill(pen->cr);
    }
    sand_letter_tag(pen, _("Few attacks"), (SandPoint){start.x - 13 * step, start.y + 2 * step},
                    SAND_INK_SEPIA);
    sand_letter_tag(pen, _("Most"), (SandPoint){start.x + (KEY_STEPS + 8) * step, start.y + 2 * step},
                    SAND_INK_SEPIA);
}

void sand_draw_heat(const SandPen *pen, const SandHeat *heat)
{
    const int count = heat->columns * heat->rows;
    if (heat->columns < 1 || heat->rows < 1)
        return;
    g_autofree double *cells = g_new0(double, (gsize)count);
    for (int i = 0; i < count; i++)
        cells[i] = (double)heat->counts[i];
    for (int pass = 0; pass < BLUR_PASSES; pass++) {
        blur(cells, heat->columns, 1, heat->rows, heat->columns);
        blur(cells, heat->rows, heat->columns, heat->columns, 1);
    }
    double most = 0;
    for (int i = 0; i < count; i++)
        most = MAX(most, cells[i]);
    if (most == 0)
        return;
    g_autofree guint32 *pixels = g_new(guint32, (gsize)count);
    /* By the cube root, or one besieged house would leave all the rest of the field cold. */
    for (int i = 0; i < count; i++)
        pixels[i] = pixel_at(cbrt(cells[i] / most));
    g_autoptr(cairo_surface_t) picture =
        cairo_image_surface_create_for_data((guint8 *)pixels, CAIRO_FORMAT_ARGB32, heat->columns, heat->rows,
                                            heat->columns * (int)sizeof *pixels);
    cairo_save(pen->cr);
    cairo_scale(pen->cr, heat->cell, heat->cell);
    cairo_set_source_surface(pen->cr, picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(pen->cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(pen->cr);
    cairo_restore(pen->cr);
    cairo_surface_finish(picture);
    draw_key(pen, (SandPoint){heat->columns * heat->cell, heat->rows * heat->cell});
}
