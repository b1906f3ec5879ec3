#include "render/move-drawing.h"

#include "base/text.h"
#include "render/lettering.h"
#include "render/overlays.h"
#include "render/pieces.h"

enum { READY = 0x35dc8e };

static char *bill_of(const SandTable *table, const SandRoute *route, SandScale scale)
{
    GString *text = g_string_new(NULL);
    for (const SandStride *stride = route->strides; stride < route->strides + route->n_strides; stride++) {
        double inches = 0;
        double cost = 0;
        gboolean listed = FALSE;
        for (const SandStride *other = route->strides; other < route->strides + route->n_strides; other++) {
            const gboolean same = g_str_equal(other->going, stride->going);
            listed = listed || (same && other < stride);
            inches += same ? other->inches : 0;
            cost += same ? other->cost : 0;
        }
        if (listed || cost < 0.005)
            continue;
        g_autofree char *line = fabs(cost - inches) < 0.005
                                    ? g_strdup_printf(_("%s %s"), _(stride->going),
                                                      sand_table_length(table, scale, cost, TRUE).text)
                                    : g_strdup_printf(_("%s %s, costing %s"), _(stride->going),
                                                      sand_table_length(table, scale, inches, TRUE).text,
                                                      sand_table_length(table, scale, cost, TRUE).text);
        sand_list_append(text, "\n", line);
    }
    g_autofree char *left =
        g_strdup_printf(_("%s left"), sand_table_length(table, scale, MAX(0, route->left), TRUE).text);
    if (route->verdict.reason == NULL && !isnan(route->left))
        sand_list_append(text, "\n", left);
    if (route->verdict.reason == NULL && route->note != NULL)
        sand_list_append(text, "\n", _(route->note));
    return g_string_free(text, FALSE);
}

static SandInk ink_of(const SandRoute *route, const SandStride *stride)
{
    if (route->verdict.reason != NULL)
        return SAND_INK_RED;
    if (fabs(stride->cost - stride->inches) < SAND_TOUCH)
        return SAND_INK_GREEN;
    return stride->cost > stride->inches ? SAND_INK_AMBER : SAND_INK_BLUE;
}

/* Stacks the tag under the last one. */
static void add_tag(const SandPen *pen, const char *text, SandPoint *corner, double side, SandInk ink)
{
    const SandPoint size = sand_tag_size(pen, text);
    if (text[0] == '\0')
        return;
    const double x =
        MAX(pen->view.min.x + size.x / 2, MIN(pen->view.max.x - size.x / 2, corner->x + side * size.x / 2));
    sand_letter_tag(pen, text, (SandPoint){x, corner->y + size.y / 2}, ink);
    corner->y += size.y + sand_pixels(pen, 3);
}

/* A panel may float over the right of the view. */
enum { PANEL_PIXELS = 350, TAG_PIXELS = 300 };

void sand_draw_route(const SandPen *pen, const SandTable *table, const SandRoute *route, SandBox near)
{
    sand_draw_feature_glow(pen, table->map, route->verdict.feature, SAND_INK_RED);
    for (int i = 0; i < route->n_strides; i++)
        sand_trace_segment(pen->cr, route->strides[i].line);
    sand_stroke(pen->cr, SAND_INK_IVORY, 0.9, sand_pixels(pen, 7));
    for (int i = 0; i < route->n_strides; i++) {
        sand_trace_segment(pen->cr, route->strides[i].line);
        sand_stroke(pen->cr, ink_of(route, &route->strides[i]), 1, sand_pixels(pen, 4));
    }
    const double room_right = (pen->view.max.x - near.max.x) * pen->zoom - PANEL_PIXELS;
    const double side = room_right < MIN(TAG_PIXELS, (near.min.x - pen->view.min.x) * pen->zoom) ? -1 : 1;
    SandPoint corner = {(side > 0 ? near.max.x : near.min.x) + side * sand_pixels(pen, 14),
                        MIN(near.min.y, pen->view.max.y - sand_pixels(pen, 150))};
    g_autofree char *bill = bill_of(table, route, pen->scale);
    add_tag(pen, bill, &corner, side, SAND_INK_SEPIA);
    const gboolean is_refused = route->verdict.reason != NULL;
    g_autofree char *words = sand_sentence_text(
        is_refused ? sand_verdict_sentence(route->verdict) : route->warning, table, pen->scale);
    add_tag(pen, words != NULL ? words : "", &corner, side, is_refused ? SAND_INK_RED : SAND_INK_AMBER);
    g_autofree char *stop = sand_sentence_text(route->stop, table, pen->scale);
    add_tag(pen, stop != NULL && g_strcmp0(stop, words) != 0 ? stop : "", &corner, side, SAND_INK_AMBER);
}

void sand_draw_trails(const SandPen *pen, const SandTable *table)
{
    sand_dash(pen->cr, sand_pixels(pen, 6), sand_pixels(pen, 4));
    for (int thing = 0; thing < table->state->n_things; thing++) {
        SandPose poses[SAND_MAX_TRAIL];
        const int count =
            table->system->looks.trail != NULL ? table->system->looks.trail(table, thing, poses) : 0;
        if (count < 2)
            continue;
        sand_trace_circle(pen->cr, poses[0].at, sand_pixels(pen, 3));
        sand_fill(pen->cr, sand_side_ink(table, thing), 0.8);
        cairo_new_path(pen->cr);
        for (int i = 0; i < count; i++)
            cairo_line_to(pen->cr, poses[i].at.x, poses[i].at.y);
        sand_stroke(pen->cr, sand_side_ink(table, thing), 0.8, sand_pixels(pen, 2));
    }
    sand_dash(pen->cr, 0, 0);
}

static void draw_task(const SandPen *pen, const SandTable *table, const SandTask *task, gboolean with_arrows)
{
    const SandEngagement *engagement = &task->engagement;
    for (int i = 0; i < engagement->n_actors && !task->begun; i++) {
        if (!sand_thing_on_table(sand_table_thing(table, engagement->actors[i])) ||
            (engagement->target == SAND_NONE && !sand_piece_is_near_view(pen, table, engagement->actors[i])))
            continue;
        /* The dark edge shows it to those who see no green. */
        sand_trace_piece(pen->cr, table, engagement->actors[i],
                         sand_pixels(pen, CLAMP(pen->zoom * 0.36, 2.6, 3.8)));
        sand_outline(pen->cr, sand_ink_mix(READY, 0, 0.75), 1, sand_pixels(pen, 1.8));
        sand_ink(pen->cr, READY, 1);
        cairo_fill(pen->cr);
        SandSegment gap;
        if (with_arrows && engagement->target != SAND_NONE &&
            sand_table_gap(table, engagement->actors[i], engagement->target, &gap) &&
            sand_length(gap) > sand_pixels(pen, 10))
            sand_draw_arrow(pen, gap, SAND_INK_GREEN);
    }
}

void sand_draw_agenda(const SandPen *pen, const SandTable *table, const SandAgenda *agenda,
                      gboolean with_arrows)
{
    for (int i = 0; i < table->state->n_things && agenda->shows_command; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->who->kind == SAND_THING_LEADER && thing->side == agenda->side &&
            sand_thing_on_table(thing))
            sand_draw_reach(pen, table, i);
    }
    for (int i = 0; i < agenda->count; i++)
        draw_task(pen, table, &agenda->tasks[i], with_arrows);
}
