#include "render/tape-drawing.h"

#include "base/error.h"
#include "base/text.h"
#include "render/lettering.h"
#include "render/overlays.h"

enum { TAPE = 0xf7d54a, PINNED_TAPE = 0xfdf9ec, PROFILE_STEPS = 160 };

/* In levels above the ground. */
#define EYE 0.3

char *sand_distance_text(const SandMap *map, SandScale scale, double inches)
{
    return g_strdup_printf(_("%s · %s yd"), sand_scale_measured(scale, inches).text,
                           sand_numeral(round(inches * map->yards_per_inch)).text);
}

static void draw_leg(const SandPen *pen, const SandLeg *leg, double before, SandInk ink)
{
    cairo_t *cr = pen->cr;
    const SandPoint along = sand_direction(leg->line.a, leg->line.b);
    sand_trace_segment(cr, leg->line);
    sand_outline(cr, SAND_INK_SEPIA, 0.9, sand_pixels(pen, 7));
    sand_stroke(cr, ink, 1, sand_pixels(pen, 5));
    if (!leg->sight.visible) {
        sand_dash(cr, sand_pixels(pen, 6), sand_pixels(pen, 5));
        sand_trace_segment(cr, (SandSegment){leg->sight.blocked_at, leg->line.b});
        sand_stroke(cr, SAND_INK_RED, 1, sand_pixels(pen, 5));
        sand_dash(cr, 0, 0);
    }
    const double unit = 1 / sand_scale_units(pen->scale);
    for (int mark = (int)ceil(before / unit);
         unit * pen->zoom >= 4 && mark * unit < before + sand_length(leg->line); mark++) {
        const SandPoint at = sand_step(leg->line.a, along, mark * unit - before);
        const SandPoint across = sand_right_of(along);
        sand_trace_segment(cr, (SandSegment){sand_step(at, across, sand_pixels(pen, -3)),
                                             sand_step(at, across, sand_pixels(pen, 3))});
    }
    sand_stroke(cr, SAND_INK_SEPIA, 0.9, sand_pixels(pen, 1));
    sand_trace_circle(cr, leg->line.a, sand_pixels(pen, 4));
    sand_trace_circle(cr, leg->line.b, sand_pixels(pen, 4));
    sand_fill(cr, SAND_INK_IVORY, 1);
    sand_stroke(cr, SAND_INK_SEPIA, 1, sand_pixels(pen, 1.5));
}

static void draw_stop(const SandPen *pen, SandPoint at)
{
    const double arm = sand_pixels(pen, 6);
    sand_trace_segment(pen->cr, (SandSegment){{at.x - arm, at.y - arm}, {at.x + arm, at.y + arm}});
    sand_trace_segment(pen->cr, (SandSegment){{at.x - arm, at.y + arm}, {at.x + arm, at.y - arm}});
    sand_outline(pen->cr, SAND_INK_IVORY, 1, sand_pixels(pen, 6));
    sand_stroke(pen->cr, SAND_INK_RED, 1, sand_pixels(pen, 3));
}

void sand_draw_tape(const SandPen *pen, const SandMap *map, const SandReading *reading, gboolean pinned)
{
    double before = 0;
    for (int i = 0; i < reading->n_legs; i++) {
        const SandLeg *leg = &reading->legs[i];
        if (!leg->sight.visible && !pinned)
            sand_draw_feature_glow(pen, map, leg->sight.blocker, SAND_INK_RED);
        draw_leg(pen, leg, before, pinned ? PINNED_TAPE : TAPE);
        if (!leg->sight.visible)
            draw_stop(pen, leg->sight.blocked_at);
        before += sand_length(leg->line);
    }
    for (int i = 0; i < reading->n_legs && reading->n_legs > 1; i++) {
        const SandSegment line = reading->legs[i].line;
        sand_letter_tag(pen, sand_scale_measured(pen->scale, sand_length(line)).text,
                        sand_between(line.a, line.b, 0.5), 0x6b5b45);
    }
    if (reading->n_legs == 0)
        return;
    const SandSegment last = reading->legs[reading->n_legs - 1].line;
    g_autofree char *total = sand_distance_text(map, pen->scale, reading->inches);
    const SandPoint past_the_end = {last.b.x, last.b.y + sand_pixels(pen, last.b.y > last.a.y ? 26 : -22)};
    sand_letter_tag(pen, total,
                    pinned && reading->n_legs == 1 ? sand_between(last.a, last.b, 0.5) : past_the_end,
                    SAND_INK_SEPIA);
}

typedef struct {
    const SandTable *table;
    const SandReading *reading;
    SandBox plot;
} Profile;

static double height_at(const Profile *profile, double distance)
{
    const SandLeg *leg = profile->reading->legs;
    for (; leg < &profile->reading->legs[profile->reading->n_legs - 1] && distance > sand_length(leg->line);
         leg++)
        distance -= sand_length(leg->line);
    const SandSightRules rules = sand_table_sight_rules(profile->table);
    return sand_map_height(profile->table->map, &rules,
                           sand_step(leg->line.a, sand_direction(leg->line.a, leg->line.b), distance));
}

static SandPoint plot_point(const Profile *profile, double distance, double height)
{
    const double top = profile->table->map->n_levels + 1.0;
    return (SandPoint){
        sand_between(profile->plot.min, profile->plot.max, distance / profile->reading->inches).x,
        sand_between(profile->plot.max, profile->plot.min, (height + 0.25) / (top + 0.25)).y};
}

static void trace_ground(cairo_t *cr, const Profile *profile, double from, double to, double lift)
{
    const int steps = (int)MAX(1, ceil(PROFILE_STEPS * fabs(to - from) / profile->reading->inches));
    for (int i = 0; i <= steps; i++) {
        const double distance = from + (to - from) * i / steps;
        const SandPoint at = plot_point(profile, distance, height_at(profile, distance));
        cairo_line_to(cr, at.x, at.y - lift);
    }
}

static void draw_stretch(cairo_t *cr, const Profile *profile, const SandStretch *stretch)
{
    static const struct {
        SandInk ink;
        double pixels;
    } LOOKS[SAND_TERRAIN_COUNT] = {
        [SAND_TERRAIN_FIELD] = {0xd9bd5e, 2},        [SAND_TERRAIN_LAWN] = {0x9dbb6a, 2},
        [SAND_TERRAIN_GARDEN] = {0x8aa860, 4},       [SAND_TERRAIN_ORCHARD] = {0x8fb268, 11},
        [SAND_TERRAIN_CAMP] = {0xe2b79a, 7},         [SAND_TERRAIN_WOODS] = {0x557a42, 19},
        [SAND_TERRAIN_STREAM] = {0x4f9ab3, -4},      [SAND_TERRAIN_POND] = {0x4f9ab3, -5},
        [SAND_TERRAIN_SQUARE] = {0x9a8560, -2},      [SAND_TERRAIN_ROAD] = {0x8a6a3f, -3},
        [SAND_TERRAIN_SUNKEN_ROAD] = {0x5e4226, -6}, [SAND_TERRAIN_FENCE] = {0x5e4226, 7},
        [SAND_TERRAIN_HEDGE] = {0x44602c, 8},        [SAND_TERRAIN_WALL] = {0x6f655a, 16},
        [SAND_TERRAIN_SAND] = {0xe6cf92, 2},         [SAND_TERRAIN_WET_GROUND] = {0x8fb5a3, -2},
        [SAND_TERRAIN_SWAMP] = {0x6f9a8a, -3},       [SAND_TERRAIN_BRUSH] = {0x9aa560, 5},
        [SAND_TERRAIN_RIVER] = {0x3f82a0, -7},       [SAND_TERRAIN_RAPIDS] = {0x3f82a0, -6},
        [SAND_TERRAIN_FORD] = {0x4f9ab3, -3},        [SAND_TERRAIN_BRIDGE] = {0x8a6a3f, 3},
        [SAND_TERRAIN_DITCH] = {0x5e4226, -6},       [SAND_TERRAIN_LOW_WALL] = {0x6f655a, 6},
        [SAND_TERRAIN_CLIFF] = {0x6f655a, 14},       [SAND_TERRAIN_PALISADE] = {0x5e4226, 13},
        [SAND_TERRAIN_HOUSE] = {0xc9614f, 11},       [SAND_TERRAIN_BUILDING] = {0x933d33, 22},
    };
    trace_ground(cr, profile, stretch->from, stretch->to, 0);
    trace_ground(cr, profile, stretch->to, stretch->from, LOOKS[stretch->kind].pixels);
    cairo_close_path(cr);
    sand_fill(cr, LOOKS[stretch->kind].ink, 1);
    sand_stroke(cr, LOOKS[stretch->kind].ink, 1, 1.5);
}

/* The rules see by levels, over brows that would cut a straight line, so the line is drawn taut over them. */
static void trace_taut(cairo_t *cr, const Profile *profile, double from, double to, double last_height)
{
    double heights[PROFILE_STEPS + 1];
    for (int i = 0; i <= PROFILE_STEPS; i++)
        heights[i] = height_at(profile, from + (to - from) * i / PROFILE_STEPS) + (i == 0 ? EYE : EYE / 3);
    heights[PROFILE_STEPS] = last_height;
    for (int corner = 0; corner <= PROFILE_STEPS;) {
        const SandPoint at =
            plot_point(profile, from + (to - from) * corner / PROFILE_STEPS, heights[corner]);
        cairo_line_to(cr, at.x, at.y);
        int steepest = corner + 1;
        for (int i = steepest; i <= PROFILE_STEPS; i++)
            if ((heights[i] - heights[corner]) * (steepest - corner) >=
                (heights[steepest] - heights[corner]) * (i - corner))
                steepest = i;
        corner = steepest;
    }
}

static void draw_sight_lines(cairo_t *cr, const Profile *profile)
{
    double before = 0;
    for (int i = 0; i < profile->reading->n_legs; i++) {
        const SandLeg *leg = &profile->reading->legs[i];
        const double end = before + sand_length(leg->line);
        const double stop =
            leg->sight.visible ? end : before + sand_distance(leg->line.a, leg->sight.blocked_at);
        const double height = height_at(profile, stop) + (leg->sight.visible ? EYE : EYE / 3);
        trace_taut(cr, profile, before, stop, height);
        sand_stroke(cr, SAND_INK_GREEN, 1, 1.5);
        before = end;
        if (leg->sight.visible)
            continue;
        sand_dash(cr, 4, 3);
        sand_trace_segment(cr, (SandSegment){plot_point(profile, stop, height),
                                             plot_point(profile, end, leg->to_height + EYE)});
        sand_stroke(cr, SAND_INK_RED, 1, 1.5);
        sand_dash(cr, 0, 0);
        draw_stop(&(SandPen){cr, .zoom = 1}, plot_point(profile, stop, height));
    }
}

void sand_draw_profile(cairo_t *cr, const SandTable *table, const SandReading *reading, SandScale scale,
                       SandPoint size)
{
    const Profile profile = {table, reading, {{22, 8}, {size.x - 10, size.y - 20}}};
    const SandLettering figures = {SAND_SANS, 10.5, SAND_INK_SEPIA};
    sand_trace_rounded(cr, (SandBox){{0, 0}, size}, 8);
    sand_ink(cr, SAND_INK_IVORY, 1);
    cairo_fill(cr);
    if (reading->inches <= 0)
        return;
    for (int level = 0; level <= table->map->n_levels; level++) {
        const SandPoint start = plot_point(&profile, 0, level);
        sand_trace_segment(cr, (SandSegment){start, plot_point(&profile, reading->inches, level)});
        sand_stroke(cr, SAND_INK_SEPIA, 0.2, 1);
        sand_letter_to(cr, &figures, sand_numeral(level).text, (SandPoint){start.x - 6, start.y});
    }
    trace_ground(cr, &profile, 0, reading->inches, 0);
    cairo_line_to(cr, profile.plot.max.x, profile.plot.max.y);
    cairo_line_to(cr, profile.plot.min.x, profile.plot.max.y);
    cairo_close_path(cr);
    sand_fill(cr, 0xdcc795, 1);
    sand_stroke(cr, SAND_INK_SEPIA, 0.7, 1);
    g_autoptr(GArray) stretches = sand_reading_ground(reading, table->map);
    for (guint i = 0; i < stretches->len; i++)
        draw_stretch(cr, &profile, &g_array_index(stretches, SandStretch, i));
    draw_sight_lines(cr, &profile);
    sand_letter_from(cr, &figures, "0", (SandPoint){profile.plot.min.x, size.y - 10});
    sand_letter_to(cr, &figures, sand_scale_measured(scale, reading->inches).text,
                   (SandPoint){profile.plot.max.x, size.y - 10});
}
