#include "model/staging.h"

/* The fans of more units than this would hide the map. */
enum { MOST_REACHES = 4 };

SandScene sand_stage_focus(SandFocus *focus)
{
    const SandGame *foreseen = sand_focus_foreseen(focus);
    SandScene scene =
        sand_scene_of(sand_focus_table(focus), SAND_SHOW_DAMAGE | SAND_SHOW_TRAILS | SAND_SHOW_HALOS |
                                                   SAND_SHOW_ARRIVALS | SAND_SHOW_PIECES | SAND_SHOW_BADGES |
                                                   SAND_SHOW_ATTACKS | SAND_SHOW_BRIGADES);
    scene.side_sight = sand_document_side_sight(sand_focus_document(focus));
    scene.selected = sand_focus_selection(focus)->things;
    scene.n_selected = sand_focus_selection(focus)->count;
    scene.agenda = sand_focus_is_measuring(focus) ? NULL : sand_focus_agenda(focus);
    scene.orders = foreseen == NULL ? sand_focus_orders(focus) : sand_focus_foreseen_orders(focus);
    scene.roll = sand_focus_assessment(focus);
    if (foreseen != NULL) {
        scene.foreseen = &foreseen->table;
        scene.foreseen_step = sand_history_last(foreseen->history);
    }
    return scene;
}

void sand_stage_news(SandFocus *focus, SandScene *scene)
{
    SandBulletin *bulletin = sand_focus_bulletin(focus);
    const SandEntry *last = sand_history_last(sand_focus_viewer(focus)->game->history);
    const SandDigest *digest = scene->foreseen == NULL ? sand_focus_digest(focus) : NULL;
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
    scene->shown |= SAND_SHOW_SHOTS;
}

gboolean sand_stage_wants_ranges(SandFocus *focus)
{
    const SandAssessment *assessment = sand_focus_assessment(focus);
    const gboolean is_hand_to_hand =
        assessment != NULL && (assessment->n_shots == 0 || assessment->shots[0].stand == SAND_NONE);
    return sand_focus_selection(focus)->count <= MOST_REACHES && !is_hand_to_hand &&
           !sand_focus_is_measuring(focus) && sand_focus_ordering(focus) == SAND_NO_ORDER;
}

int sand_post_eyes(const SandTable *table, const SandSelection *watchers, SandPoint eyes[SAND_MOST_EYES])
{
    int count = 0;
    for (int i = 0; i < watchers->count; i++) {
        const SandThing *thing = sand_table_thing(table, watchers->things[i]);
        if (!sand_thing_is_piece(thing) || !sand_thing_on_table(thing))
            continue;
        SandFootprint footprint;
        sand_table_footprint(table, watchers->things[i], &footprint);
        for (int stand = 0;
             stand < footprint.count && footprint.stands[stand].rank == 0 && count < SAND_MOST_EYES; stand++)
            eyes[count++] = sand_stand_front(&footprint.stands[stand]);
    }
    return count;
}
