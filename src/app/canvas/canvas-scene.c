/* What the game's table shows, given the settings and what the player has in hand. */
#include "app/canvas/canvas-private.h"

/* The fans of more units than this would hide the map. */
enum { MOST_REACHES = 4 };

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

static gboolean shows_ranges(const SandCanvas *self)
{
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    const gboolean is_hand_to_hand =
        assessment != NULL && (assessment->n_shots == 0 || assessment->shots[0].stand == SAND_NONE);
    return sand_focus_selection(self->focus)->count <= MOST_REACHES && !is_hand_to_hand &&
           !sand_focus_is_measuring(self->focus) && !sand_canvas_is_ordering(self) &&
           sand_canvas_shows(self, "show-ranges");
}

static SandScene usual_scene(SandCanvas *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandGame *foreseen = sand_focus_foreseen(self->focus);
    SandScene scene = sand_scene_of(table, SAND_SHOW_TERRAIN | SAND_SHOW_DAMAGE | SAND_SHOW_TRAILS |
                                               SAND_SHOW_HALOS | SAND_SHOW_ARRIVALS | SAND_SHOW_PIECES |
                                               SAND_SHOW_BADGES | SAND_SHOW_ATTACKS | SAND_SHOW_BRIGADES |
                                               SAND_SHOW_RULERS | SAND_SHOW_SCALE_BAR);
    scene.shown |= sand_canvas_shows(self, "show-grid") ? SAND_SHOW_GRID : 0;
    scene.shown |= sand_canvas_shows(self, "show-names") ? SAND_SHOW_NAMES : 0;
    scene.shown |= shows_ranges(self) ? SAND_SHOW_REACH : 0;
    scene.haze = sand_canvas_shows(self, "show-fog") ? sand_table_haze(table) : 0;
    scene.selected = sand_focus_selection(self->focus)->things;
    scene.n_selected = sand_focus_selection(self->focus)->count;
    scene.agenda = sand_focus_is_measuring(self->focus) ? NULL : sand_focus_agenda(self->focus);
    scene.orders = foreseen == NULL ? sand_focus_orders(self->focus) : NULL;
    scene.roll = sand_focus_assessment(self->focus);
    scene.lit = &self->lit;
    scene.prospects = self->motion == NULL && sand_canvas_shows(self, "show-ranges")
                          ? sand_focus_prospects(self->focus)
                          : NULL;
    if (foreseen != NULL) {
        scene.foreseen = &foreseen->table;
        scene.foreseen_step = sand_history_last(foreseen->history);
    }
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

static void add_news(SandCanvas *self, SandScene *scene)
{
    SandBulletin *bulletin = sand_focus_bulletin(self->focus);
    const SandEntry *last = sand_history_last(sand_focus_viewer(self->focus)->game->history);
    const SandDigest *digest = scene->foreseen == NULL ? sand_focus_digest(self->focus) : NULL;
    const SandNewsLine *line = sand_bulletin_visited(bulletin);
    if (sand_bulletin_shows_fight(bulletin) ||
        (last->motive.words != NULL && sand_moment_equal(last->moment, scene->table->state->moment)))
        scene->step = last;
    scene->since = digest != NULL ? digest->before : NULL;
    /* Orders and leaders' radii would tangle with the arrows of a whole turn. */
    if (digest != NULL &&
        !sand_moment_is_same_turn(digest->before->state->moment, scene->table->state->moment)) {
        scene->orders = NULL;
        scene->agenda = NULL;
    }
    scene->marked = line != NULL ? line->things : NULL;
}

static void add_what_a_drag_hides(SandCanvas *self, SandScene *scene)
{
    add_news(self, scene);
    if (sand_canvas_shows(self, "show-sight"))
        scene->sight = sand_lookout_watch(self->lookout, scene->table, sand_focus_selection(self->focus));
    scene->shown |= SAND_SHOW_SHOTS;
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
