/* One frame of the canvas, from the bottom up. */
#include "app/canvas-private.h"
#include "render/damage.h"
#include "render/move-drawing.h"
#include "render/overlays.h"
#include "render/pieces.h"
#include "render/rulers.h"
#include "render/step-marks.h"
#include "render/tape-drawing.h"

/* The fans of more units than this would hide the map. */
enum { MOST_REACHES = 4 };

static void paint_ground(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    sand_trace_box(pen->cr, sand_box_grow(table->map->table, sand_pixels(pen, 2)));
    sand_stroke(pen->cr, 0x1d1812, 1, sand_pixels(pen, 5));
    sand_tiles_set_haze(self->tiles,
                        g_settings_get_boolean(self->settings, "show-fog") ? sand_table_haze(table) : 0);
    sand_tiles_paint(self->tiles, pen, gtk_widget_get_scale_factor(GTK_WIDGET(self)), self->goal.zoom,
                     sand_viewport_view(&self->goal));
    sand_draw_cuts(pen, table);
    if (g_settings_get_boolean(self->settings, "show-grid"))
        sand_draw_grid(pen, table->map->table);
}

/* The last step, if the computer took it and it did not end a phase; else NULL. */
static const SandEntry *computers_step(SandCanvas *self)
{
    const SandGame *game = sand_document_game(sand_focus_document(self->focus));
    const SandEntry *last = sand_history_last(game->history);
    return last->motive.words != NULL && self->handling == NULL &&
                   memcmp(&last->moment, &game->table.state->moment, sizeof last->moment) == 0
               ? last
               : NULL;
}

static void paint_under_pieces(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    if (g_settings_get_boolean(self->settings, "show-sight"))
        sand_lookout_paint(self->lookout, pen, table, selection);
    const gboolean is_hand_to_hand =
        assessment != NULL && (assessment->n_shots == 0 || assessment->shots[0].stand == SAND_NONE);
    const gboolean ranges = selection->count <= MOST_REACHES && !is_hand_to_hand &&
                            !sand_focus_is_measuring(self->focus) &&
                            g_settings_get_boolean(self->settings, "show-ranges");
    for (int i = 0; i < selection->count && ranges; i++) {
        const SandThing *thing = sand_table_thing(table, selection->things[i]);
        if (sand_thing_is_piece(thing) && sand_thing_on_table(thing))
            sand_draw_reach(pen, table, selection->things[i], TRUE);
    }
    sand_draw_trails(pen, table);
    if (!sand_focus_is_measuring(self->focus))
        sand_draw_agenda(pen, table, sand_focus_agenda(self->focus), assessment == NULL);
    for (int i = 0; i < selection->count; i++)
        sand_draw_halo(pen, table, selection->things[i], SAND_INK_GOLD);
    if (assessment != NULL && assessment->engagement.target != SAND_NONE)
        sand_draw_halo(pen, table, assessment->engagement.target, 0xff7a59);
    if (computers_step(self) != NULL)
        sand_draw_step_halos(pen, table, computers_step(self));
    sand_draw_cause(pen, table, sand_focus_lit(self->focus));
}

static void paint_tape(const SandPen *pen, const SandTable *table, const SandTape *tape, gboolean pinned)
{
    SandReading reading;
    sand_tape_read(tape, table, &reading);
    sand_draw_tape(pen, table->map, &reading, pinned);
}

static void paint_over_pieces(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    if (assessment != NULL && self->handling == NULL)
        sand_draw_shots(pen, table, assessment);
    const SandGame *foreseen = sand_focus_foreseen(self->focus);
    if (foreseen != NULL)
        sand_draw_step_ghosts(pen, &foreseen->table, sand_history_last(foreseen->history));
    else if (computers_step(self) != NULL)
        sand_draw_step_arrows(pen, table, computers_step(self));
    const GArray *pinned = sand_document_pinned_tapes(sand_focus_document(self->focus));
    for (guint i = 0; i < pinned->len; i++)
        paint_tape(pen, table, &g_array_index(pinned, SandTape, i), TRUE);
    if (sand_focus_is_measuring(self->focus))
        paint_tape(pen, table, sand_focus_tape(self->focus), FALSE);
    else if (self->handling != NULL)
        sand_handling_paint(self->handling, pen);
    else
        sand_grips_paint(self->focus, pen);
    if (self->drag == SAND_DRAG_BAND) {
        sand_trace_box(pen->cr, sand_box_of(sand_canvas_point(self, self->pressed),
                                            sand_canvas_point(self, self->pointer)));
        sand_fill(pen->cr, SAND_INK_BLUE, 0.15);
        sand_stroke(pen->cr, SAND_INK_BLUE, 1, sand_pixels(pen, 1));
    }
}

void sand_canvas_paint(SandCanvas *self, cairo_t *cr)
{
    const SandTable *table =
        self->handling != NULL ? sand_handling_table(self->handling) : sand_focus_table(self->focus);
    /* Whole pixels, so that tiles are copied rather than resampled. */
    SandViewport viewport = self->viewport;
    const SandPoint offset = {round(viewport.corner.x * viewport.zoom),
                              round(viewport.corner.y * viewport.zoom)};
    viewport.corner = (SandPoint){offset.x / viewport.zoom, offset.y / viewport.zoom};
    cairo_translate(cr, -offset.x, -offset.y);
    cairo_scale(cr, viewport.zoom, viewport.zoom);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    const SandPen pen = {cr, self->symbols, sand_viewport_view(&viewport), viewport.zoom,
                         sand_focus_scale(self->focus)};

    paint_ground(self, &pen, table);
    paint_under_pieces(self, &pen, table);
    sand_draw_arrivals(&pen, table);
    sand_draw_pieces(&pen, table);
    sand_draw_scenes(&pen, table);
    if (g_settings_get_boolean(self->settings, "show-names"))
        sand_draw_nameplates(&pen, table);
    paint_over_pieces(self, &pen, table);
    sand_draw_scale_bar(&pen, table->map->yards_per_inch);
    sand_draw_rulers(&pen, table->map->table);
}
