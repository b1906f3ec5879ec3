/* The table and all that holds still on it, from the bottom up. */
#include "app/canvas/canvas-private.h"
#include "render/damage.h"
#include "render/move-drawing.h"
#include "render/overlays.h"
#include "render/rulers.h"
#include "render/step-marks.h"

/* The fans of more units than this would hide the map. */
enum { MOST_REACHES = 4, BACKGROUND = 0x4b443a };

static gboolean paint_ground(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    sand_ink(pen->cr, BACKGROUND, 1);
    cairo_paint(pen->cr);
    sand_trace_box(pen->cr, sand_box_grow(table->map->table, sand_pixels(pen, 2)));
    sand_stroke(pen->cr, 0x1d1812, 1, sand_pixels(pen, 5));
    sand_tiles_set_haze(self->tiles, sand_canvas_shows(self, "show-fog") ? sand_table_haze(table) : 0);
    const gboolean is_sharp = sand_tiles_paint(
        self->tiles, pen, gtk_widget_get_scale_factor(GTK_WIDGET(self)), self->goal.zoom,
        sand_box_grow(sand_viewport_view(&self->goal), (SAND_PAN_STEP + 1) / self->goal.zoom));
    sand_draw_cuts(pen, table);
    if (sand_canvas_shows(self, "show-grid"))
        sand_draw_grid(pen, table->map->table);
    return is_sharp;
}

/* The last step, if the computer took it and it did not end a phase; else NULL. */
const SandEntry *sand_canvas_computers_step(SandCanvas *self)
{
    const SandGame *game = sand_document_game(sand_focus_document(self->focus));
    const SandEntry *last = sand_history_last(game->history);
    return last->motive.words != NULL && self->handling == NULL &&
                   sand_moment_equal(last->moment, game->table.state->moment)
               ? last
               : NULL;
}

gboolean sand_canvas_shows_ranges(SandCanvas *self)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    const gboolean is_hand_to_hand =
        assessment != NULL && (assessment->n_shots == 0 || assessment->shots[0].stand == SAND_NONE);
    return sand_focus_selection(self->focus)->count <= MOST_REACHES && !is_hand_to_hand &&
           !sand_focus_is_measuring(self->focus) && sand_canvas_shows(self, "show-ranges");
}

void sand_canvas_paint_reaches(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    for (int i = 0; i < selection->count; i++) {
        const SandThing *thing = sand_table_thing(table, selection->things[i]);
        if (!sand_thing_is_piece(thing) || !sand_thing_on_table(thing))
            continue;
        sand_draw_reach(pen, table, selection->things[i]);
        sand_label_reach(pen, table, selection->things[i],
                         self->handling == NULL ? self->layers.nameplates : NULL);
    }
}

static void paint_under_pieces(SandCanvas *self, const SandPen *pen, const SandTable *table)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    if (self->handling == NULL && sand_canvas_shows(self, "show-sight"))
        sand_lookout_paint(self->lookout, pen, table, selection, 0);
    if (sand_canvas_shows_ranges(self))
        sand_canvas_paint_reaches(self, pen, table);
    sand_draw_trails(pen, table);
    if (!sand_focus_is_measuring(self->focus))
        sand_draw_agenda(pen, table, sand_focus_agenda(self->focus), assessment == NULL);
    for (int i = 0; i < selection->count; i++)
        if (!sand_canvas_drags(self, selection->things[i]))
            sand_draw_halo(pen, table, selection->things[i], SAND_INK_GOLD);
    if (assessment != NULL && assessment->engagement.target != SAND_NONE)
        sand_draw_halo(pen, table, assessment->engagement.target, 0xff7a59);
    if (sand_canvas_computers_step(self) != NULL)
        sand_draw_step_halos(pen, table, sand_canvas_computers_step(self));
    sand_draw_cause(pen, table, self->layers.lit);
}

gboolean sand_canvas_paint_still(gpointer owner, cairo_t *cr, SandBox area)
{
    SandCanvas *self = owner;
    SandCanvasLayers *layers = &self->layers;
    const SandTable table = sand_table_with(sand_focus_table(self->focus), layers->state);
    const SandPen pen = sand_canvas_pen(self, cr, area);
    const gboolean is_sharp = paint_ground(self, &pen, &table);
    if (sand_canvas_shows(self, "show-names") && layers->nameplates == NULL)
        layers->nameplates = sand_nameplates_new(&pen, sand_focus_table(self->focus));
    paint_under_pieces(self, &pen, &table);
    sand_draw_arrivals(&pen, &table);
    sand_draw_pieces(&pen, &table);
    sand_draw_scenes(&pen, &table);
    if (layers->nameplates != NULL)
        sand_nameplates_draw(layers->nameplates, &pen, &table);
    return is_sharp;
}
