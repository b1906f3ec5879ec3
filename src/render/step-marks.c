#include "render/step-marks.h"

#include "base/text.h"
#include "render/lettering.h"
#include "render/overlays.h"
#include "render/pieces.h"

/* Inches by which the arrow of a march stops short of the unit. */
#define MARCH_GAP 1.0

enum { SHORTEST_ARROW_PIXELS = 8 };

static const GArray *events_of(const SandEntry *entry)
{
    return entry->subject != NULL ? entry->subject->events : entry->events;
}

static gboolean is_drawn(const SandTable *table, int thing)
{
    return thing != SAND_NONE && sand_thing_is_piece(sand_table_thing(table, thing)) &&
           sand_table_is_placed(table, thing);
}

void sand_draw_step_halos(const SandPen *pen, const SandTable *table, const SandEntry *entry)
{
    const GArray *events = events_of(entry);
    g_autofree SandInk *inks = g_new0(SandInk, (gsize)table->state->n_things);
    for (guint i = 0; i < events->len; i++) {
        const SandEvent *event = &g_array_index(events, SandEvent, i);
        const SandEngagement *parties = event->kind == SAND_EVENT_ROLL ? &event->roll->engagement : NULL;
        if ((event->kind == SAND_EVENT_PLACE || (event->kind == SAND_EVENT_ATTRIBUTE && i == 0)) &&
            inks[event->thing] == 0)
            inks[event->thing] = SAND_INK_GOLD;
        for (int actor = 0; parties != NULL && actor < parties->n_actors; actor++)
            inks[parties->actors[actor]] = SAND_INK_GOLD;
        if (parties != NULL && parties->target != SAND_NONE)
            inks[parties->target] = SAND_INK_TARGET;
    }
    for (int thing = 0; thing < table->state->n_things; thing++)
        if (inks[thing] != 0 && is_drawn(table, thing))
            sand_draw_halo(pen, table, thing, inks[thing]);
}

static gboolean draw_arrow(const SandPen *pen, SandSegment line, SandInk ink)
{
    const gboolean shows = sand_length(line) > sand_pixels(pen, SHORTEST_ARROW_PIXELS);
    if (shows)
        sand_draw_arrow(pen, line, ink);
    return shows;
}

/* An attack is drawn where it was made, and not to where the loser has run. */
static SandPoint stood_at(const SandTable *table, const GArray *events, int thing)
{
    for (guint i = 0; i < events->len; i++) {
        const SandEvent *event = &g_array_index(events, SandEvent, i);
        if (event->kind == SAND_EVENT_PLACE && event->thing == thing &&
            event->place.was.presence == SAND_PRESENCE_PLACED)
            return event->place.was.pose.at;
    }
    return sand_table_centre(table, thing);
}

static void draw_attack(const SandPen *pen, const SandTable *table, const GArray *events,
                        const SandEngagement *parties)
{
    for (int i = 0; i < parties->n_actors && is_drawn(table, parties->target); i++)
        if (is_drawn(table, parties->actors[i]))
            draw_arrow(pen,
                       (SandSegment){stood_at(table, events, parties->actors[i]),
                                     stood_at(table, events, parties->target)},
                       SAND_INK_RED);
}

void sand_draw_attacks(const SandPen *pen, const SandTable *table, const SandReplay *since)
{
    for (guint step = since->position; step < since->steps->len; step++) {
        const GArray *events = events_of(since->steps->pdata[step]);
        for (guint i = 0; i < events->len; i++)
            if (g_array_index(events, SandEvent, i).kind == SAND_EVENT_ROLL)
                draw_attack(pen, table, events, &g_array_index(events, SandEvent, i).roll->engagement);
    }
}

void sand_draw_step_arrows(const SandPen *pen, const SandTable *table, const SandEntry *entry)
{
    const GArray *events = events_of(entry);
    g_autofree gboolean *has_arrow = g_new0(gboolean, (gsize)table->state->n_things);
    for (guint i = events->len; i > 0 && entry->kind != SAND_ENTRY_UNDO; i--) {
        const SandEvent *event = &g_array_index(events, SandEvent, i - 1);
        if (event->kind == SAND_EVENT_ROLL)
            draw_attack(pen, table, events, &event->roll->engagement);
        if (event->kind != SAND_EVENT_PLACE || event->place.was.presence != SAND_PRESENCE_PLACED ||
            !is_drawn(table, event->thing) || sand_table_get(table, event->thing, SAND_ATTACHED) != SAND_NONE)
            continue;
        /* Of several legs, only the last that is long enough has a head. */
        const SandSegment leg = {event->place.was.pose.at, event->place.now.pose.at};
        if (has_arrow[event->thing]) {
            sand_trace_segment(pen->cr, leg);
            sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 2));
        } else {
            has_arrow[event->thing] = draw_arrow(pen, leg, SAND_INK_BLUE);
        }
    }
}

void sand_draw_step_ghosts(const SandPen *pen, const SandTable *after, const SandEntry *entry)
{
    g_autofree gboolean *has_ghost = g_new0(gboolean, (gsize)after->state->n_things);
    for (guint i = 0; i < entry->events->len; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        const gboolean reforms = event->kind == SAND_EVENT_ATTRIBUTE &&
                                 after->system->attributes.items[event->attribute.index].label != NULL;
        if ((event->kind != SAND_EVENT_PLACE && !reforms) || has_ghost[event->thing] ||
            !is_drawn(after, event->thing))
            continue;
        has_ghost[event->thing] = TRUE;
        sand_draw_ghost(pen, after, event->thing, 0.55);
    }
    sand_draw_step_arrows(pen, after, entry);
}

void sand_draw_marches(const SandPen *pen, const SandTable *table, const SandTable *before)
{
    for (int i = 0; i < table->state->n_things; i++) {
        if (sand_table_thing(table, i)->who->kind != SAND_THING_UNIT ||
            !sand_thing_on_map(sand_table_thing(table, i)) ||
            sand_table_thing(before, i)->place.presence == SAND_PRESENCE_UNPLACED)
            continue;
        const SandSegment way = {sand_table_centre(before, i), sand_table_centre(table, i)};
        if (sand_length(way) > 2 * MARCH_GAP)
            sand_draw_arrow(pen,
                            (SandSegment){way.a, sand_step(way.b, sand_direction(way.b, way.a), MARCH_GAP)},
                            sand_side_ink(table, i));
    }
}

void sand_draw_losses(const SandPen *pen, const SandTable *table, const SandTable *before)
{
    for (int i = 0; i < table->state->n_things; i++) {
        const int change = sand_table_get(table, i, SAND_STANDS) - sand_table_get(before, i, SAND_STANDS);
        if (change < 0 && sand_table_thing(table, i)->place.presence != SAND_PRESENCE_UNPLACED)
            sand_letter_tag_at(pen, sand_signed_numeral(change).text, sand_table_centre(table, i), 0x000000);
    }
}

void sand_draw_volleys(const SandPen *pen, const GArray *shots, double progress)
{
    const double flight = MIN(1, 2 * progress);
    const double puff = MAX(0.45, sand_pixels(pen, 5)) * (0.5 + progress);
    for (guint i = 0; i < shots->len; i++) {
        const SandSegment shot = g_array_index(shots, SandSegment, i);
        cairo_new_path(pen->cr);
        sand_trace_circle(pen->cr, sand_step(shot.a, sand_direction(shot.a, shot.b), puff), puff);
        sand_fill(pen->cr, sand_ink_mix(SAND_INK_GOLD, 0xffffff, flight), 1 - progress * progress);
        sand_stroke(pen->cr, SAND_INK_SEPIA, 0.5 * (1 - progress), sand_pixels(pen, 1));
        sand_trace_segment(pen->cr, (SandSegment){sand_between(shot.a, shot.b, flight * flight),
                                                  sand_between(shot.a, shot.b, flight)});
        sand_stroke(pen->cr, SAND_INK_RED, 1, sand_pixels(pen, 2));
    }
}
