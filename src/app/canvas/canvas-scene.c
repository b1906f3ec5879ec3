/* What the game's table shows, given the settings and what the player has in hand. */
#include "app/canvas/canvas-private.h"
#include "model/staging.h"

gboolean sand_canvas_lifts(const SandCanvas *self, int thing)
{
    if (self->motion != NULL)
        return self->motion->is_moving[thing];
    const SandSelection *selection = sand_focus_selection(self->focus);
    const SandTable *table = sand_focus_table(self->focus);
    return sand_thing_is_piece(sand_table_thing(table, thing)) &&
           (sand_selection_has(selection, thing) ||
            sand_selection_has(selection, sand_table_get(table, thing, SAND_ATTACHED)));
}

static SandScene usual_scene(SandCanvas *self)
{
    const gboolean shows_ranges = sand_canvas_shows(self, "show-ranges");
    SandScene scene = sand_stage_focus(self->focus);
    scene.shown |= SAND_SHOW_TERRAIN | SAND_SHOW_RULERS | SAND_SHOW_SCALE_BAR;
    scene.shown |= sand_canvas_shows(self, "show-grid") ? SAND_SHOW_GRID : 0;
    scene.shown |= sand_canvas_shows(self, "show-names") ? SAND_SHOW_NAMES : 0;
    scene.shown |= shows_ranges && sand_stage_wants_ranges(self->focus) && !sand_canvas_is_ordering(self)
                       ? SAND_SHOW_REACH
                       : 0;
    scene.haze = sand_canvas_shows(self, "show-fog") ? sand_table_haze(scene.table) : 0;
    scene.lit = &self->lit;
    scene.prospects = self->motion == NULL && shows_ranges ? sand_focus_prospects(self->focus) : NULL;
    return scene;
}

/* A piece with no stands is drawn nowhere. */
static void lift_pieces(SandCanvas *self, SandScene *scene)
{
    self->left_behind = sand_state_copy(scene->table->state);
    for (int i = 0; i < self->left_behind->n_things; i++)
        if (sand_canvas_lifts(self, i))
            self->left_behind->things[i].attributes[SAND_STANDS].whole = 0;
    self->still = sand_table_with(scene->table, self->left_behind);
    scene->at_rest = scene->table;
    scene->table = &self->still;
    sand_backing_clear(self->reach);
}

static void add_what_a_drag_hides(SandCanvas *self, SandScene *scene)
{
    sand_stage_news(self->focus, scene);
    if (sand_canvas_shows(self, "show-sight"))
        scene->sight = sand_lookout_watch(self->lookout, scene->table, sand_focus_selection(self->focus));
}

void sand_canvas_show_scene(SandCanvas *self)
{
    SandScene scene = usual_scene(self);
    self->lit = sand_focus_lit(self->focus);
    g_clear_pointer(&self->left_behind, sand_state_free);
    if (self->handling != NULL || self->motion != NULL)
        lift_pieces(self, &scene);
    else
        add_what_a_drag_hides(self, &scene);
    sand_map_view_show(&self->view, &scene, sand_focus_scale(self->focus));
}
