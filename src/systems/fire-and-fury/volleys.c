#include "systems/fire-and-fury/volleys.h"

#include "systems/fire-and-fury/gunnery.h"
#include "systems/fire-and-fury/sequence.h"
#include "systems/fire-and-fury/trail.h"

/* Of the enemies in range, a unit weighs up this many of the nearest. */
enum { TARGETS_CONSIDERED = 4 };
/* A garrison fires from its walls, and is hit there, which may be this far from its stands. */
#define POST_REACH 4.0

/* Measuring stand to stand is dear, so until that is needed `distance` is only the least that it can be. */
typedef struct {
    int thing;
    double distance, limit;
    gboolean is_measured;
} Target;

static void join_volley(SandAgenda *agenda, SandEngagement engagement)
{
    for (int i = 0; i < agenda->count; i++) {
        SandEngagement *listed = &agenda->tasks[i].engagement;
        if (listed->target != engagement.target)
            continue;
        if (listed->n_actors < SAND_MAX_ACTORS)
            listed->actors[listed->n_actors++] = engagement.actors[0];
        return;
    }
    sand_agenda_suggest(agenda, engagement, FALSE);
}

static void list_targets(const SandTable *table, int firer, double reach, double farthest_come,
                         GArray *targets)
{
    const gboolean is_posted = ff_post_feature(table, firer) != SAND_NONE;
    const SandStand own = sand_block(table, firer);
    g_array_set_size(targets, 0);
    for (SandSearch near = sand_search_around(table, firer, reach + farthest_come + POST_REACH);
         sand_search_next(&near);) {
        const int i = near.thing;
        if (!ff_are_enemies(table, firer, i) || !ff_is_unit(table, i) || !sand_table_is_placed(table, i) ||
            sand_table_is(table, i, FF_FIRED_ON))
            continue;
        const double came = ff_phase(table) == FF_DEFENSIVE_FIRE_PHASE ? ff_trail_length(table, i) : 0;
        const double limit =
            reach + came + (is_posted || ff_post_feature(table, i) != SAND_NONE ? POST_REACH : 0);
        if (sand_is_beyond(table, i, own.centre, limit + sand_block_radius(&own)))
            continue;
        const SandStand block = sand_block(table, i);
        const Target target = {i, sand_blocks_separation(&own, &block) - SAND_TOUCH, limit};
        if (target.distance <= limit)
            g_array_append_val(targets, target);
    }
}

/* SAND_NONE when no more are in reach. The roster's order breaks a tie. */
static int take_nearest(const SandTable *table, int firer, GArray *targets)
{
    while (targets->len > 0) {
        Target *all = &g_array_index(targets, Target, 0);
        guint nearest = 0;
        for (guint i = 1; i < targets->len; i++)
            nearest = all[i].distance < all[nearest].distance ? i : nearest;
        const Target target = all[nearest];
        if (isinf(target.distance))
            break;
        if (target.is_measured) {
            g_array_remove_index(targets, nearest);
            return target.thing;
        }
        all[nearest].distance =
            sand_table_distance(table, firer, target.thing, target.limit) + target.thing * SAND_ROUNDING;
        all[nearest].is_measured = TRUE;
    }
    return SAND_NONE;
}

/* At whoever is charging it; or else wherever it scores most. */
static void suggest_fire(const SandTable *table, SandAgenda *agenda, int firer, double farthest_come,
                         GArray *targets)
{
    SandReach reach;
    ff_reach(table, firer, &reach);
    if (reach.n_bands == 0)
        return;
    list_targets(table, firer, reach.bands[reach.n_bands - 1], farthest_come, targets);
    const int host = sand_state_host(table->state, firer);
    /* Nothing beats every stand at its best, but stopping a charge. */
    const double full =
        ff_charger_of(table, host) == SAND_NONE ? reach.n_muzzles * ff_best_points(&reach) : INFINITY;
    SandEngagement best = {.target = SAND_NONE};
    double most = 0;
    for (int tried = 0; tried < TARGETS_CONSIDERED && most < full; tried++) {
        const int target = take_nearest(table, firer, targets);
        if (target == SAND_NONE)
            break;
        const SandEngagement engagement = sand_engage(
            ff_fort_held_by(table, target) != SAND_NONE ? FF_BOMBARDMENT_PROCEDURE : FF_FIRE_PROCEDURE, firer,
            target);
        SandAssessment assessment;
        sand_assess(&assessment, table, &engagement, NULL);
        const double merit =
            assessment.verdict.reason == NULL
                ? ff_points_of(&assessment) + sand_attacks(table, target, host) * SAND_MAX_SHOTS
                : 0;
        best = merit > most ? engagement : best;
        most = MAX(most, merit);
    }
    if (best.target != SAND_NONE)
        join_volley(agenda, best);
}

void ff_suggest_volleys(const SandTable *table, SandAgenda *agenda)
{
    const gboolean defensive = ff_phase(table) == FF_DEFENSIVE_FIRE_PHASE;
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(Target));
    double farthest_come = 0;
    for (int i = 0; i < table->state->n_things && defensive; i++)
        farthest_come = MAX(farthest_come, sand_is_phasing(table, i) ? ff_trail_length(table, i) : 0);
    for (int i = 0; i < table->state->n_things && !sand_agenda_is_enough(agenda); i++)
        if (sand_table_thing(table, i)->who->kind == SAND_THING_UNIT && sand_table_is_placed(table, i) &&
            sand_is_phasing(table, i) != defensive)
            suggest_fire(table, agenda, i, farthest_come, targets);
    /* Each firer was tried alone, but a mover is caught at one place for all, which some may not reach. */
    for (SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count && defensive; task++)
        if (task->engagement.n_actors > 1 && ff_trail_length(table, task->engagement.target) > 0)
            task->engagement = sand_without_idle_firers(table, &task->engagement);
}
