#include "systems/fire-and-fury/general.h"

#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/gunnery.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/sequence.h"

/* Units within this of one another are in the same fight. */
#define NEIGHBOURHOOD 14.0
/* How far inside the key position a unit aims, so as to be well on it. */
#define FOOTHOLD 1.2

SandPoint ff_nearest_point(const SandTable *table, int unit, SandPoint from)
{
    const SandBox outline = sand_table_outline(table, unit);
    const SandPose pose = sand_table_pose(table, unit);
    return sand_pose_to_table(pose, sand_box_clamp(outline, sand_pose_to_local(pose, from)));
}

gboolean ff_is_sound(const SandTable *table, int unit)
{
    return ff_is_troops(table, unit) && sand_table_is_placed(table, unit) &&
           ff_formation(table, unit) != FF_BROKEN &&
           sand_thing_strength(sand_table_thing(table, unit)) != SAND_SPENT;
}

/* In stands of steady, trained troops. */
static double strength_of(const SandTable *table, int unit)
{
    static const double WORTHS[] = {[FF_RAW] = 0.75, [FF_TRAINED] = 1, [FF_VETERAN] = 1.25, [FF_ELITE] = 1.5};
    if (ff_is_guns(table, unit))
        return ff_formation(table, unit) == FF_UNLIMBERED && !sand_table_is(table, unit, FF_SILENCED) ? 3
                                                                                                      : 0.5;
    const double quality = WORTHS[ff_quality(table, unit)];
    const gboolean is_ready = ff_is_sound(table, unit) && !sand_table_is(table, unit, FF_UNFORMED);
    return sand_table_get(table, unit, SAND_STANDS) * quality * (is_ready ? 1 : 0.3) *
           (sand_table_is(table, unit, FF_DISORDERED) ? 0.7 : 1);
}

static void survey_units(const SandTable *table, int unit, FfOutlook *outlook)
{
    double least = INFINITY;
    for (int i = 0; i < table->state->n_things; i++) {
        if (!ff_is_unit(table, i) || !sand_table_is_placed(table, i) || !ff_are_enemies(table, unit, i))
            continue;
        const double distance = sand_distance(outlook->pose.at, sand_table_pose(table, i).at);
        if (ff_fort_held_by(table, i) != SAND_NONE) {
            const gboolean is_its_task = ff_tether_of(table, unit) == ff_post_feature(table, i);
            outlook->fort = is_its_task || outlook->key == SAND_NONE ? i : outlook->fort;
        } else if (distance < least) {
            least = distance;
            outlook->enemy = i;
        }
    }
    if (outlook->enemy == SAND_NONE)
        return;
    const SandPoint enemy = ff_nearest_point(table, outlook->enemy, outlook->pose.at);
    outlook->gap = sand_distance(outlook->pose.at, enemy);
    double strengths[2] = {0, 0.1};
    for (int i = 0; i < table->state->n_things && outlook->gap < 2 * NEIGHBOURHOOD; i++) {
        if (!ff_is_unit(table, i) || !sand_table_is_placed(table, i))
            continue;
        const gboolean is_enemy = ff_are_enemies(table, unit, i);
        const double nearness =
            1 -
            sand_distance(sand_table_pose(table, i).at, is_enemy ? enemy : outlook->pose.at) / NEIGHBOURHOOD;
        strengths[is_enemy] += nearness > 0 ? MIN(1, 2 * nearness) * strength_of(table, i) : 0;
    }
    outlook->odds = outlook->gap < 2 * NEIGHBOURHOOD ? strengths[0] / strengths[1] : INFINITY;
}

static void survey_key(const SandTable *table, int unit, FfOutlook *outlook)
{
    double least = INFINITY;
    for (int i = 0; i < table->state->n_things; i++) {
        const int feature = ff_key_feature(table, i);
        if (feature == SAND_NONE)
            continue;
        const SandShape *ground = table->map->features[feature].shape;
        const SandPoint at = outlook->pose.at;
        const SandPoint edge = sand_shape_holds(ground, at) ? at : sand_shape_nearest(ground, at);
        const SandPoint middle = sand_box_centre(ground->bounds);
        if (sand_distance(at, edge) >= least)
            continue;
        least = sand_distance(at, edge);
        const SandPoint inside = sand_step(edge, sand_direction(at, edge), 2 * FOOTHOLD);
        outlook->key = feature;
        outlook->key_point = least == 0 ? at : sand_step(inside, sand_direction(inside, middle), FOOTHOLD);
        outlook->holds_key = sand_table_get(table, i, FF_OWNER) == sand_table_side(table, unit);
    }
}

void ff_look_about(const SandTable *table, int unit, FfOutlook *outlook)
{
    *outlook = (FfOutlook){sand_table_pose(table, unit),
                           ff_inches_left(table, unit),
                           SAND_NONE,
                           INFINITY,
                           INFINITY,
                           SAND_NONE,
                           .fort = SAND_NONE};
    if (ff_allowance(table, unit) == FF_TARDY && ff_is_troops(table, unit) &&
        !sand_table_is(table, unit, FF_DISORDERED))
        outlook->inches = MAX(0, outlook->inches - ff_rate(table, unit, FF_OPEN_GROUND) / 2 - SAND_TOUCH);
    survey_key(table, unit, outlook);
    survey_units(table, unit, outlook);
    /* A house is no business of those who have an enemy nearer, unless they are tied to it. */
    if (outlook->fort != SAND_NONE && ff_tether_of(table, unit) == SAND_NONE &&
        outlook->gap < sand_distance(outlook->pose.at, sand_table_pose(table, outlook->fort).at))
        outlook->fort = SAND_NONE;
}

gboolean ff_find_brigade(const SandTable *table, int unit, SandPoint *middle)
{
    const int superior = sand_table_thing(table, unit)->superior;
    SandPoint sum = {0, 0};
    int count = 0;
    for (int i = 0; i < table->state->n_things && superior != SAND_NONE; i++) {
        if (i == unit || sand_table_thing(table, i)->superior != superior || !ff_is_sound(table, i) ||
            ff_formation(table, i) == FF_GARRISON)
            continue;
        sum = sand_add(sum, sand_table_pose(table, i).at);
        count++;
    }
    *middle = count > 0 ? (SandPoint){sum.x / count, sum.y / count} : sand_table_pose(table, unit).at;
    return count > 0;
}

double ff_useful_range(const SandTable *table, int unit)
{
    const FfWeather weather = ff_weather(table);
    const double range = sand_table_rated(table, unit, FF_WEAPON,
                                          ff_is_guns(table, unit) ? FF_GUN_RANGE_3 : FF_MUSKET_RANGE_2);
    return weather == FF_CLEAR ? range : MIN(range, sand_table_figure(table, FF_FOGS[weather].range));
}

static void propose(const SandCouncil *council)
{
    const SandTable *table = council->table;
    const int thing = council->thing;
    if (thing == SAND_BATTLE || !sand_is_phasing(table, thing) || sand_table_is(table, thing, FF_RETREAT) ||
        !ff_has_move_left(table, thing))
        return;
    if (ff_is_leader(table, thing)) {
        ff_advise_leader(council);
        return;
    }
    FfOutlook outlook;
    ff_look_about(table, thing, &outlook);
    if (ff_is_guns(table, thing))
        ff_advise_guns(council, &outlook);
    else
        ff_advise_troops(council, &outlook);
}

static void prepare(const SandTable *table, SandOddsBook *book, SandProposal *proposal)
{
    if (proposal->engagement.procedure == FF_BOMBARDMENT_PROCEDURE)
        proposal->reason = sand_say(N_("The guns must weaken the house before it is stormed."), SAND_NONE);
    else if (proposal->engagement.procedure == FF_FIRE_PROCEDURE)
        proposal->reason =
            sand_say(ff_charger_of(table, proposal->engagement.actors[0]) == proposal->engagement.target
                         ? N_("To stop the charge of {unit}.")
                         : N_("Its fire counts for most against {unit}."),
                     proposal->engagement.target);
}

const SandTactics FF_TACTICS = {
    propose, NULL, prepare, ff_plan, .agenda_first = TRUE, .standing = ff_standing};
