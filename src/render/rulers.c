#include "render/rulers.h"

#include "base/error.h"
#include "base/text.h"
#include "render/lettering.h"

double sand_round_length(double limit)
{
    const double power = pow(10, floor(log10(limit) + SAND_ROUNDING));
    const double leading = limit / power + SAND_ROUNDING;
    if (leading >= 5)
        return 5 * power;
    return leading >= 2 ? 2 * power : power;
}

/* Numbered marks, and how many parts lie between two. */
typedef struct {
    double step; /* in shown units */
    int parts;
} Marks;

static Marks choose_marks(const SandPen *pen, double pixels_apart)
{
    static const Marks INCHES[] = {{1, 4},  {2, 2},  {3, 3},   {6, 6},  {12, 4},
                                   {24, 4}, {60, 5}, {120, 2}, {600, 5}};
    static const Marks METRIC[] = {{1, 2},  {2, 2},   {5, 5},   {10, 2},  {20, 2},
                                   {50, 5}, {100, 2}, {500, 5}, {1000, 2}};
    const Marks *marks = sand_scale_units(pen->scale) == sand_scale_factor(pen->scale) ? INCHES : METRIC;
    gsize i = 0;
    while (i + 1 < G_N_ELEMENTS(INCHES) &&
           marks[i].step / sand_scale_units(pen->scale) * pen->zoom < pixels_apart)
        i++;
    return marks[i];
}

void sand_draw_grid(const SandPen *pen, SandBox table)
{
    const Marks marks = choose_marks(pen, 60);
    const double part = marks.step / marks.parts / sand_scale_units(pen->scale);
    const SandBox shown = {sand_box_clamp(table, pen->view.min), sand_box_clamp(table, pen->view.max)};
    for (int major = 0; major <= 1; major++) {
        const double spacing = major ? part * marks.parts : part;
        for (int i = (int)ceil(shown.min.x / spacing); i * spacing <= shown.max.x; i++)
            sand_trace_segment(pen->cr,
                               (SandSegment){{i * spacing, shown.min.y}, {i * spacing, shown.max.y}});
        for (int i = (int)ceil(shown.min.y / spacing); i * spacing <= shown.max.y; i++)
            sand_trace_segment(pen->cr,
                               (SandSegment){{shown.min.x, i * spacing}, {shown.max.x, i * spacing}});
        sand_stroke(pen->cr, SAND_INK_SEPIA, major ? 0.3 : 0.1, sand_pixels(pen, 1));
    }
}

static SandPoint swap_if(gboolean down, double along, double across)
{
    return down ? (SandPoint){across, along} : (SandPoint){along, across};
}

void sand_draw_ruler(const SandPen *pen, SandBox table, gboolean down)
{
    cairo_t *cr = pen->cr;
    const double depth = sand_pixels(pen, SAND_RULER_PIXELS);
    const SandPoint first = swap_if(down, pen->view.min.x, pen->view.min.y);
    const double last = down ? MIN(pen->view.max.y, table.max.y) : MIN(pen->view.max.x, table.max.x);
    const double edge = first.y + depth;
    sand_trace_box(cr,
                   (SandBox){pen->view.min, swap_if(down, down ? pen->view.max.y : pen->view.max.x, edge)});
    sand_fill(cr, SAND_RULER_INK, 1);
    sand_stroke(cr, SAND_INK_SEPIA, 0.5, sand_pixels(pen, 1));

    const Marks marks = choose_marks(pen, 44);
    const double part = marks.step / marks.parts / sand_scale_units(pen->scale);
    const SandLettering figures = {SAND_SANS, sand_pixels(pen, 10), SAND_INK_SEPIA};
    for (int i = (int)MAX(0, ceil((first.x + depth) / part)); i * part <= last + SAND_ROUNDING; i++) {
        const gboolean numbered = i % marks.parts == 0;
        sand_trace_segment(cr,
                           (SandSegment){swap_if(down, i * part, edge),
                                         swap_if(down, i * part, edge - depth * (numbered ? 0.28 : 0.16))});
        sand_stroke(cr, SAND_INK_SEPIA, 0.8, sand_pixels(pen, 1));
        if (numbered)
            sand_letter(cr, &figures, sand_numeral(i * marks.step / marks.parts).text,
                        swap_if(down, i * part, first.y + depth * 0.38));
    }
}

void sand_draw_check_bar(const SandPen *pen)
{
    enum { INCHES = 6 };
    const double inch = 1 / sand_scale_factor(pen->scale);
    const SandPoint start = {pen->view.min.x + sand_pixels(pen, 24), pen->view.max.y - sand_pixels(pen, 32)};
    for (int i = 0; i < INCHES; i++) {
        cairo_rectangle(pen->cr, start.x + i * inch, start.y, inch, sand_pixels(pen, 10));
        sand_fill(pen->cr, i % 2 == 0 ? 0x000000 : 0xffffff, 1);
        sand_stroke(pen->cr, 0x000000, 1, sand_pixels(pen, 1));
    }
    sand_letter_tag(pen, _("6 inches, or 152 mm"),
                    (SandPoint){start.x + INCHES * inch / 2, start.y - sand_pixels(pen, 18)}, SAND_INK_SEPIA);
}

void sand_draw_scale_bar(const SandPen *pen, double yards_per_inch)
{
    cairo_t *cr = pen->cr;
    const Marks marks = choose_marks(pen, 90);
    const double inches = marks.step / sand_scale_units(pen->scale);
    g_autofree char *text = g_strdup_printf(_("%s = %s yards"), sand_scale_figure(pen->scale, inches).text,
                                            sand_numeral(round(inches * yards_per_inch)).text);
    const SandLettering style = {SAND_SANS, sand_pixels(pen, 11), SAND_INK_SEPIA};
    const SandPoint start = {pen->view.min.x + sand_pixels(pen, SAND_RULER_PIXELS + 18),
                             pen->view.max.y - sand_pixels(pen, 23)};
    const double width = MAX(inches, sand_lettering_size(&style, text).x);
    const SandBox plate = {{start.x, start.y - sand_pixels(pen, 12)},
                           {start.x + width, start.y + sand_pixels(pen, 5)}};
    sand_trace_rounded(cr, sand_box_grow(plate, sand_pixels(pen, 8)), sand_pixels(pen, 6));
    sand_fill(cr, SAND_INK_IVORY, 0.9);
    sand_stroke(cr, SAND_INK_SEPIA, 0.4, sand_pixels(pen, 1));
    for (int i = 0; i < marks.parts; i++) {
        cairo_rectangle(cr, start.x + inches * i / marks.parts, start.y + sand_pixels(pen, 2),
                        inches / marks.parts, sand_pixels(pen, 4));
        sand_fill(cr, i % 2 == 0 ? SAND_INK_SEPIA : SAND_INK_IVORY, 1);
        sand_stroke(cr, SAND_INK_SEPIA, 1, sand_pixels(pen, 1));
    }
    sand_letter_from(cr, &style, text, (SandPoint){start.x, start.y - sand_pixels(pen, 8)});
}

static void draw_border_side(const SandPen *pen, gboolean down, double length, double inner, double outward)
{
    const Marks marks = choose_marks(pen, fabs(outward) * 2.2 * pen->zoom);
    const double part = marks.step / marks.parts / sand_scale_units(pen->scale);
    const SandLettering figures = {SAND_SERIF, fabs(outward) * 0.33, SAND_INK_SEPIA};
    for (int i = 0; i * part <= length + SAND_ROUNDING; i++) {
        if (i % marks.parts == 0)
            sand_letter(pen->cr, &figures, sand_numeral(i * marks.step / marks.parts).text,
                        swap_if(down, i * part, inner + outward * 0.38));
        sand_trace_box(pen->cr,
                       sand_box_of(swap_if(down, i * part, inner),
                                   swap_if(down, MIN(length, (i + 1) * part), inner + outward * 0.1)));
        sand_fill(pen->cr, i % 2 == 0 ? SAND_INK_SEPIA : SAND_INK_IVORY, 1);
        sand_stroke(pen->cr, SAND_INK_SEPIA, 1, fabs(outward) * 0.015);
    }
}

void sand_draw_border(const SandPen *pen, SandBox table, double width)
{
    draw_border_side(pen, FALSE, table.max.x, 0, -width);
    draw_border_side(pen, FALSE, table.max.x, table.max.y, width);
    draw_border_side(pen, TRUE, table.max.y, 0, -width);
    draw_border_side(pen, TRUE, table.max.y, table.max.x, width);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_MITER);
    sand_trace_box(pen->cr, sand_box_grow(table, width * 0.66));
    sand_stroke(pen->cr, SAND_INK_SEPIA, 1, width * 0.015);
    sand_trace_box(pen->cr, sand_box_grow(table, width * 0.74));
    sand_stroke(pen->cr, SAND_INK_SEPIA, 1, width * 0.06);
}
