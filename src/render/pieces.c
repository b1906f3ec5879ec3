#include "render/pieces.h"

#include "render/cards.h"
#include "render/symbols.h"

/* Below this many pixels to the inch the figures on a stand would be a smudge. */
#define FIGURES_ZOOM 9.0
#define MOB_INCHES 0.07
#define MOB_DEGREES 18.0
#define MOB_REACH 0.5
#define FRONT_EDGE 0.085

SandInk sand_side_ink(const SandTable *table, int thing)
{
    const int side = sand_table_thing(table, thing)->side;
    return side != SAND_NONE ? sand_ink_of(table->scenario->sides[side].colour) : SAND_INK_SEPIA;
}

static SandPose pose_of(const SandStand *stand)
{
    return (SandPose){stand->centre, sand_bearing((SandPoint){0, 0}, stand->ahead)};
}

/* From -1 to 1 with no pattern to the eye, yet the same each time. */
static double wobble(int stand, int salt)
{
    return sin(stand * 12.9898 + salt * 4.1414 + 1);
}

/* The rules measure a mob as if it stood in rows. */
static void lay_out(const SandTable *table, int thing, SandFootprint *footprint)
{
    sand_table_footprint(table, thing, footprint);
    if (!table->system->looks.look(table, thing).is_mob)
        return;
    footprint->bounds = sand_box_grow(footprint->bounds, MOB_REACH);
    for (int i = 0; i < footprint->count; i++) {
        SandStand *stand = &footprint->stands[i];
        stand->centre = sand_pose_to_table(pose_of(stand),
                                           (SandPoint){MOB_INCHES * wobble(i, 0), MOB_INCHES * wobble(i, 1)});
        stand->ahead = sand_heading(pose_of(stand).facing + MOB_DEGREES * wobble(i, 2));
    }
}

static SandBox box_of(const SandStand *stand)
{
    return (SandBox){{-stand->width / 2, -stand->depth / 2}, {stand->width / 2, stand->depth / 2}};
}

static void trace_hexagon(cairo_t *cr, double across_flats)
{
    enum { CORNERS = 6 };
    for (int i = 0; i < CORNERS; i++) {
        const SandPoint corner =
            sand_step((SandPoint){0, 0}, sand_heading(360.0 * (i + 0.5) / CORNERS), across_flats / sqrt(3));
        (i == 0 ? cairo_move_to : cairo_line_to)(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
}

static void trace_footprint(cairo_t *cr, const SandFootprint *footprint, const SandLook *look, double margin)
{
    cairo_new_path(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    for (int i = 0; i < footprint->count; i++) {
        const SandStand *stand = &footprint->stands[i];
        sand_enter_pose(cr, pose_of(stand));
        if (look->is_hexagonal)
            trace_hexagon(cr, stand->width + 2 * margin);
        else if (stand->round)
            sand_trace_rounded(cr, sand_box_grow(box_of(stand), margin),
                               MIN(stand->width, stand->depth) / 2 + margin);
        else if (margin > 0)
            sand_trace_rounded(cr, sand_box_grow(box_of(stand), margin), margin);
        else
            sand_trace_box(cr, box_of(stand));
        cairo_restore(cr);
    }
}

void sand_trace_piece(cairo_t *cr, const SandTable *table, int thing, double margin)
{
    SandFootprint footprint;
    lay_out(table, thing, &footprint);
    const SandLook look = table->system->looks.look(table, thing);
    trace_footprint(cr, &footprint, &look, margin);
}

static void draw_colours(const SandPen *pen, const char *flag, const SandStand *stand)
{
    const double width = MIN(stand->width * 0.74, stand->depth);
    const double top = (FRONT_EDGE - width * 0.7) / 2;
    sand_stamp(pen, flag, (SandBox){{-width / 2, top}, {width / 2, top + width * 0.7}});
}

static void draw_stand(const SandPen *pen, const SandStand *stand, const SandLook *look, const char *flag,
                       gboolean is_leader, gboolean reversed)
{
    cairo_t *cr = pen->cr;
    sand_enter_pose(cr, pose_of(stand));
    if (reversed)
        cairo_rotate(cr, G_PI);
    if (stand->round && is_leader) {
        sand_trace_circle(cr, (SandPoint){0, 0}, MIN(stand->width, stand->depth) / 2 - FRONT_EDGE);
        sand_stroke(cr, SAND_INK_GOLD, 1, FRONT_EDGE);
    } else if (stand->round && look->keeps_proportions) {
        sand_trace_circle(cr, (SandPoint){0, 1.5 * FRONT_EDGE - stand->depth / 2}, FRONT_EDGE);
        sand_fill(cr, SAND_INK_IVORY, 1);
        cairo_new_path(cr);
    } else if (!stand->round && (stand->rank == 0 || reversed)) {
        cairo_rectangle(cr, -stand->width / 2, -stand->depth / 2, stand->width,
                        MAX(FRONT_EDGE, sand_pixels(pen, 1.6)));
        sand_ink(cr, SAND_INK_IVORY, 1);
        cairo_fill(cr);
    }
    if (flag != NULL)
        draw_colours(pen, flag, stand);
    else if (pen->zoom >= FIGURES_ZOOM && look->keeps_proportions)
        sand_stamp_within(
            pen, look->symbol,
            sand_box_grow(box_of(stand), stand->round ? -MIN(stand->width, stand->depth) / 8 : 0));
    else if (pen->zoom >= FIGURES_ZOOM)
        sand_stamp(pen, look->symbol, box_of(stand));
    cairo_restore(cr);
}

/* Its words stay the right way up, so a row of points marks its front. */
static void draw_as_card(const SandPen *pen, const SandTable *table, int thing, const SandStand *stand)
{
    enum { POINTS = 9 };
    cairo_t *cr = pen->cr;
    const SandBox box = box_of(stand);
    const double tooth = stand->width / POINTS;
    SandUnitCard card;
    sand_table_card(table, thing, &card);
    sand_enter_pose(cr, pose_of(stand));
    cairo_save(cr);
    if (stand->ahead.y > SAND_TOUCH)
        cairo_rotate(cr, G_PI);
    cairo_translate(cr, box.min.x, box.min.y + (stand->ahead.y > SAND_TOUCH ? 0 : tooth / 2));
    cairo_scale(cr, stand->width / card.size.x, stand->width / card.size.x);
    card.size.y = (stand->depth - tooth / 2) * card.size.x / stand->width;
    sand_draw_card(pen, table, thing, &card);
    cairo_restore(cr);
    cairo_move_to(cr, box.min.x, box.min.y + tooth / 2);
    for (int i = 1; i <= 2 * POINTS; i++)
        cairo_line_to(cr, box.min.x + i * tooth / 2, box.min.y + (i % 2 == 0 ? tooth / 2 : 0));
    sand_ink(cr, SAND_INK_GOLD, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_fixtures(const SandPen *pen, const SandTable *table)
{
    SandFixture fixtures[SAND_MAX_FIXTURES];
    const int count =
        table->system->looks.fixtures != NULL ? table->system->looks.fixtures(table, fixtures) : 0;
    for (const SandFixture *row = fixtures; row < fixtures + count; row++) {
        sand_enter_pose(pen->cr, row->pose);
        for (int i = 0; i < row->count; i++) {
            const double left = (i - row->count / 2.0) * row->width;
            sand_stamp(pen, row->symbol, (SandBox){{left, 0}, {left + row->width, row->depth}});
        }
        cairo_restore(pen->cr);
    }
}

gboolean sand_piece_is_near_view(const SandPen *pen, const SandTable *table, int thing)
{
    const SandPoint at = sand_table_pose(table, thing).at;
    const SandPoint extent = sand_table_outline(table, thing).max;
    return sand_pen_sees(pen, (SandBox){at, at}, extent.x + extent.y + MOB_REACH + sand_pixels(pen, 8));
}

void sand_draw_piece(const SandPen *pen, const SandTable *table, int thing)
{
    if (!sand_piece_is_near_view(pen, table, thing))
        return;
    cairo_t *cr = pen->cr;
    SandFootprint footprint;
    lay_out(table, thing, &footprint);
    if (!sand_pen_sees(pen, footprint.bounds, 0.1 + sand_pixels(pen, 3)))
        return;
    const SandLook look = table->system->looks.look(table, thing);
    const SandInk ink = sand_side_ink(table, thing);
    const char *flag = table->scenario->sides[sand_table_thing(table, thing)->side].flag;
    const int bearer = look.has_colours && flag[0] != '\0'
                           ? (MIN(look.arrangement.files, footprint.count) - 1) / 2
                           : SAND_NONE;

    cairo_save(cr);
    cairo_translate(cr, 0.07, 0.09);
    trace_footprint(cr, &footprint, &look, 0);
    sand_fill(cr, SAND_INK_SEPIA, 0.4);
    cairo_restore(cr);
    /* A pale rim shows where one unit ends and its neighbour begins. */
    trace_footprint(cr, &footprint, &look, 0);
    sand_stroke(cr, SAND_INK_IVORY, 0.9, sand_pixels(pen, 3));
    trace_footprint(cr, &footprint, &look, 0);
    sand_ink(cr, ink, 1);
    cairo_fill(cr);
    if (look.is_card)
        draw_as_card(pen, table, thing, &footprint.stands[0]);
    for (int i = 0; i < footprint.count && !look.is_card; i++)
        draw_stand(pen, &footprint.stands[i], &look, i == bearer ? flag : NULL,
                   sand_table_thing(table, thing)->who->kind == SAND_THING_LEADER,
                   (look.reversed & SAND_BIT(i)) != 0);
    trace_footprint(cr, &footprint, &look, 0);
    sand_stroke(cr, sand_ink_mix(ink, 0, 0.6), 1, MAX(0.03, sand_pixels(pen, 0.8)));
}

static void draw_all(const SandPen *pen, const SandTable *table, SandThingKind kind)
{
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->who->kind == kind && sand_thing_on_table(thing))
            sand_draw_piece(pen, table, i);
        else if (thing->who->kind == kind && sand_thing_on_map(thing))
            sand_draw_ghost(pen, table, i, 0.4);
    }
}

void sand_draw_pieces(const SandPen *pen, const SandTable *table)
{
    draw_all(pen, table, SAND_THING_UNIT);
    draw_all(pen, table, SAND_THING_LEADER);
    draw_fixtures(pen, table);
}

void sand_draw_ghost(const SandPen *pen, const SandTable *table, int thing, double strength)
{
    if (!sand_piece_is_near_view(pen, table, thing))
        return;
    sand_trace_piece(pen->cr, table, thing, 0);
    sand_fill(pen->cr, sand_side_ink(table, thing), strength);
    sand_dash(pen->cr, sand_pixels(pen, 3), sand_pixels(pen, 2));
    sand_stroke(pen->cr, sand_side_ink(table, thing), 0.8, sand_pixels(pen, 1));
    sand_dash(pen->cr, 0, 0);
}

void sand_draw_arrivals(const SandPen *pen, const SandTable *table, gboolean all)
{
    const int turn = table->state->moment.turn;
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->place.presence == SAND_PRESENCE_WAITING && (all || thing->who->arrives <= turn + 1))
            sand_draw_ghost(pen, table, i, all || thing->who->arrives <= turn ? 0.3 : 0.1);
    }
}
