#include "render/painter.h"

#include "render/damage.h"
#include "render/heat-map.h"
#include "render/move-drawing.h"
#include "render/order-drawing.h"
#include "render/overlays.h"
#include "render/prospect-drawing.h"
#include "render/rulers.h"
#include "render/step-marks.h"
#include "render/terrain.h"

static void paint_ground(const SandPen *pen, const SandScene *scene)
{
    const SandMap *map = scene->map;
    if (sand_scene_shows(scene, SAND_SHOW_TERRAIN)) {
        sand_draw_terrain(pen, map, &scene->rules, scene->unlettered);
        sand_draw_haze(pen, map, scene->haze);
    }
    for (int i = 0; i < map->n_features && sand_scene_shows(scene, SAND_SHOW_OUTLINES); i++) {
        sand_trace_shape(pen->cr, map->features[i].shape);
        sand_stroke(pen->cr, SAND_INK_RED, 0.8, sand_pixels(pen, 1.5));
    }
    if (scene->table != NULL && sand_scene_shows(scene, SAND_SHOW_DAMAGE))
        sand_draw_cuts(pen, scene->table);
    if (sand_scene_shows(scene, SAND_SHOW_GRID))
        sand_draw_grid(pen, map->table);
    if (scene->border > 0)
        sand_draw_border(pen, map->table, scene->border);
    if (scene->heat != NULL)
        sand_draw_heat(pen, scene->heat);
    if (scene->side_sight != NULL)
        sand_draw_unseen(pen, map, scene->side_sight, SAND_SIDE_SHADE);
    if (scene->sight != NULL)
        sand_draw_unseen(pen, map, scene->sight, SAND_SIGHT_SHADE);
}

static void paint_reaches(const SandPen *pen, const SandScene *scene, const SandNameplates *names)
{
    for (int i = 0; i < scene->n_selected; i++) {
        const SandThing *thing = sand_table_thing(scene->table, scene->selected[i]);
        if (!sand_thing_is_piece(thing) || !sand_thing_on_table(thing))
            continue;
        sand_draw_reach(pen, scene->table, scene->selected[i]);
        sand_label_reach(pen, scene->table, scene->selected[i], names);
    }
}

static void paint_halos(const SandPen *pen, const SandScene *scene)
{
    for (int i = 0; i < scene->n_selected; i++)
        sand_draw_halo(pen, scene->table, scene->selected[i], SAND_INK_GOLD);
    if (scene->roll != NULL && scene->roll->engagement.target != SAND_NONE)
        sand_draw_halo(pen, scene->table, scene->roll->engagement.target, SAND_INK_TARGET);
}

static gboolean is_selected(const SandScene *scene, int holder)
{
    for (int i = 0; i < scene->n_selected; i++)
        if (sand_order_holder(scene->table, scene->selected[i]) == holder)
            return TRUE;
    return FALSE;
}

static void paint_under_pieces(const SandPen *pen, const SandScene *scene, const SandNameplates *names)
{
    const SandTable *table = scene->table;
    if (sand_is_deploying(table))
        sand_draw_zones(pen, table);
    if (scene->prospects != NULL)
        sand_draw_prospects(pen, table, scene->prospects);
    if (sand_scene_shows(scene, SAND_SHOW_REACH))
        paint_reaches(pen, scene, names);
    if (sand_scene_shows(scene, SAND_SHOW_TRAILS))
        sand_draw_trails(pen, table);
    for (guint i = 0; scene->orders != NULL && i < scene->orders->len; i++) {
        const SandOrderView *order = &g_array_index(scene->orders, SandOrderView, i);
        sand_draw_order(pen, table, order, is_selected(scene, order->holder));
    }
    if (scene->since != NULL)
        sand_draw_marches(pen, table, &scene->since->table);
    if (scene->agenda != NULL)
        sand_draw_agenda(pen, table, scene->agenda, scene->roll == NULL);
    if (sand_scene_shows(scene, SAND_SHOW_HALOS))
        paint_halos(pen, scene);
    if (scene->step != NULL)
        sand_draw_step_halos(pen, table, scene->step);
    for (guint i = 0; scene->marked != NULL && i < scene->marked->len; i++)
        sand_draw_cause(pen, table, SAND_BY_THING(g_array_index(scene->marked, int, i)));
    if (scene->lit != NULL)
        sand_draw_cause(pen, table, *scene->lit);
    if (sand_scene_shows(scene, SAND_SHOW_ARRIVALS | SAND_SHOW_RESERVES))
        sand_draw_arrivals(pen, table, sand_scene_shows(scene, SAND_SHOW_RESERVES));
}

static void paint_over_pieces(const SandPen *pen, const SandScene *scene, const SandNameplates *names)
{
    const SandTable *table = scene->table;
    if (sand_scene_shows(scene, SAND_SHOW_DAMAGE))
        sand_draw_feature_markers(pen, table);
    if (scene->since != NULL && sand_scene_shows(scene, SAND_SHOW_ATTACKS))
        sand_draw_attacks(pen, table, scene->since);
    if (scene->foreseen != NULL)
        sand_draw_step_ghosts(pen, scene->foreseen, scene->foreseen_step);
    else if (scene->step != NULL)
        sand_draw_step_arrows(pen, table, scene->step);
    if (names != NULL)
        sand_nameplates_draw(names, pen, table);

    if (scene->since != NULL)
        sand_draw_losses(pen, table, &scene->since->table);
    if (scene->roll != NULL && sand_scene_shows(scene, SAND_SHOW_SHOTS))
        sand_draw_shots(pen, table, scene->roll);
}

SandNameplates *sand_lay_out_names(const SandPen *pen, const SandScene *scene)
{
    const gboolean has_words = sand_scene_shows(scene, SAND_SHOW_NAMES | SAND_SHOW_PIECES);
    return scene->table != NULL && has_words ? sand_nameplates_new(pen, scene) : NULL;
}

void sand_paint_scene_part(const SandPen *pen, const SandScene *scene, const SandNameplates *names)
{
    paint_ground(pen, scene);
    if (scene->table == NULL)
        return;
    paint_under_pieces(pen, scene, names);
    if (sand_scene_shows(scene, SAND_SHOW_PIECES))
        sand_draw_pieces(pen, scene->table);
    paint_over_pieces(pen, scene, names);
}

void sand_paint_scene(const SandPen *pen, const SandScene *scene)
{
    g_autoptr(SandNameplates) names = sand_lay_out_names(pen, scene);
    sand_paint_scene_part(pen, scene, names);
}
