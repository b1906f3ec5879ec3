#include "systems/fire-and-fury/retreat.h"

#include "systems/fire-and-fury/ground.h"

/* Stands this near are in contact: figures on a table never touch exactly. */
#define CONTACT 0.1
#define STEP 0.25
#define SWERVE_DEGREES 15.0
enum { SWERVES = 6, MOST_STEPS = 200 };

const SandChoice FF_RETREATS[] = {
    {"none", N_("Stands")},
    {"gives-ground", N_("Gives ground")},
    {"beyond-close-range", N_("Retreats beyond close range")},
    {"rout", N_("Retreats a full move, broken")},
};

gboolean ff_approach(const SandTable *table, int attacker, int defender, SandSegment *approach)
{
    if (!sand_table_gap(table, attacker, defender, approach))
        return FALSE;
    const int post = ff_post_feature(table, defender);
    if (post == SAND_NONE)
        return TRUE;
    const SandShape *walls = table->map->features[post].shape;
    SandFootprint footprint;
    sand_table_footprint(table, attacker, &footprint);
    /* Between convex shapes, taking the nearest point of each in turn settles quickly. */
    for (int pass = 0; pass < 4; pass++) {
        approach->b = sand_shape_nearest(walls, approach->a);
        approach->a = sand_footprint_nearest(&footprint, approach->b);
    }
    if (sand_shape_holds(walls, approach->a))
        approach->b = approach->a;
    return TRUE;
}

gboolean ff_in_contact(const SandTable *table, int a, int b)
{
    SandSegment gap;
    const gboolean walled = ff_post_feature(table, a) != SAND_NONE;
    return ff_approach(table, walled ? b : a, walled ? a : b, &gap) && sand_length(gap) <= CONTACT;
}

static SandVerdict judge_charger(const SandTable *table, int attacker)
{
    if (!ff_is_troops(table, attacker))
        return sand_refuse(N_("Guns do not charge."), attacker);
    if (ff_is(table, attacker, FF_UNFORMED))
        return sand_refuse(N_("{unit} has not formed up, and cannot move."), attacker);
    if (ff_formation(table, attacker) == FF_BROKEN)
        return sand_refuse(N_("{unit} is broken, and cannot charge."), attacker);
    if (ff_formation(table, attacker) == FF_GARRISON)
        return sand_refuse(N_("{unit} cannot charge from inside a building."), attacker);
    return SAND_ALLOWED;
}

static SandVerdict judge_approach(const SandTable *table, int attacker, int defender)
{
    const SandVerdict able = judge_charger(table, attacker);
    SandSegment approach;
    if (able.reason != NULL || !ff_approach(table, attacker, defender, &approach) ||
        sand_length(approach) <= CONTACT)
        return able;
    const double move =
        ff_rate(table, attacker,
                ff_broken_ground_on(table, approach) == SAND_NONE ? FF_OPEN_GROUND : FF_BROKEN_GROUND);
    if (sand_length(approach) > move + SAND_ROUNDING)
        return sand_refuse_length(
            N_("The enemy is {length} away, and {unit} moves {limit} over this ground."), attacker,
            sand_length(approach), move);
    const double off_course = sand_turn_between(sand_table_thing(table, attacker)->place.pose.facing,
                                                sand_bearing(approach.a, approach.b));
    if (fabs(off_course) > sand_table_figure(table, FF_STAND_ARC) + SAND_ROUNDING)
        return sand_refuse(N_("The enemy is not to the front of {unit}."), attacker);
    const int obstacle = ff_obstacle_on(table, approach);
    return obstacle == SAND_NONE
               ? SAND_ALLOWED
               : sand_refuse_at(N_("{feature} bars the way of {unit}."), attacker, obstacle);
}

void ff_add_approach(const SandTable *table, SandAssessment *assessment, int attacker)
{
    const int defender = assessment->engagement.target;
    SandShot shot = {attacker, SAND_NONE, .verdict = judge_approach(table, attacker, defender)};
    sand_assessment_refuse(assessment, shot.verdict);
    if (ff_approach(table, attacker, defender, &shot.line))
        assessment->shots[assessment->n_shots++] = shot;
}

void ff_fight_on(const SandTable *table, SandDraft *draft, const SandEngagement *engagement)
{
    SandEngagement again = {.procedure = engagement->procedure, .target = engagement->target};
    for (int i = 0; i < engagement->n_actors; i++)
        if (sand_table_get(table, engagement->actors[i], SAND_STANDS) > 0)
            again.actors[again.n_actors++] = engagement->actors[i];
    if (again.n_actors > 0 && sand_table_get(table, again.target, SAND_STANDS) > 0)
        sand_draft_open(draft, (SandDecision){again, sand_table_thing(table, again.actors[0])->side});
}

static void shift(const SandTable *table, SandDraft *draft, int unit, SandPoint direction, double inches,
                  double facing)
{
    const SandPoint to = sand_step(sand_table_thing(table, unit)->place.pose.at, direction, inches);
    sand_draft_move(draft, unit,
                    (SandPlace){SAND_PRESENCE_PLACED, {sand_box_clamp(table->map->table, to), facing}});
}

void ff_close_with(const SandTable *table, SandDraft *draft, int attacker, int defender)
{
    SandSegment approach;
    if (ff_approach(table, attacker, defender, &approach) && sand_length(approach) > CONTACT)
        shift(table, draft, attacker, sand_direction(approach.a, approach.b), sand_length(approach),
              sand_table_thing(table, attacker)->place.pose.facing);
}

static SandPoint nearest_of(const SandTable *table, int enemy, SandPoint point)
{
    const int post = ff_post_feature(table, enemy);
    if (post != SAND_NONE)
        return sand_shape_nearest(table->map->features[post].shape, point);
    SandFootprint footprint;
    sand_table_footprint(table, enemy, &footprint);
    return sand_footprint_nearest(&footprint, point);
}

/* The least distance in a direction that puts every stand out of the enemy's close range. */
static double distance_to_safety(const SandTable *table, int unit, int enemy, SandPoint direction)
{
    SandFootprint footprint;
    sand_table_footprint(table, unit, &footprint);
    const double close = sand_table_figure(
        table, ff_formation(table, enemy) == FF_UNLIMBERED ? FF_CLOSE_GUNS : FF_CLOSE_TROOPS);
    int steps = 1;
    for (int i = 0; i < footprint.count; i++) {
        for (; steps < MOST_STEPS; steps++) {
            SandStand stand = footprint.stands[i];
            stand.centre = sand_step(stand.centre, direction, steps * STEP);
            const SandPoint threat =
                nearest_of(table, enemy, sand_stand_nearest(&stand, nearest_of(table, enemy, stand.centre)));
            if (sand_distance(sand_stand_nearest(&stand, threat), threat) > close + SAND_ROUNDING)
                break;
        }
    }
    return steps * STEP;
}

static double retreat_distance(const SandTable *table, int unit, int enemy, FfRetreat retreat,
                               SandPoint direction)
{
    if (retreat == FF_GIVE_GROUND)
        return sand_table_figure(table, FF_CHARGE_GIVE_GROUND);
    return retreat == FF_ROUT ? ff_rate(table, unit, FF_OPEN_GROUND)
                              : distance_to_safety(table, unit, enemy, direction);
}

void ff_retreat(const SandTable *table, SandDraft *draft, int unit, int enemy, FfRetreat retreat)
{
    const SandThing *thing = sand_table_thing(table, unit);
    if (retreat == FF_STAND_FAST || thing->attributes[SAND_STANDS] == 0)
        return;
    const SandPoint centre = sand_table_centre(table, unit);
    const int own_post = ff_post_feature(table, unit);
    if (retreat == FF_ROUT || ff_formation(table, unit) == FF_GARRISON)
        sand_draft_set(draft, unit, FF_FORMATION, retreat == FF_ROUT ? FF_BROKEN : FF_LINE);
    if (!sand_thing_on_table(thing) || sand_table_thing(table, enemy)->place.presence != SAND_PRESENCE_PLACED)
        return;

    /* Straight away from the enemy, swerving no more than it must to miss a pond or a building. */
    const double away = sand_bearing(nearest_of(table, enemy, centre), centre);
    for (int attempt = 0; attempt <= 2 * SWERVES; attempt++) {
        const int swerves = (attempt + 1) / 2;
        const double heading = away + (attempt % 2 == 0 ? -swerves : swerves) * SWERVE_DEGREES;
        const SandPoint direction = sand_heading(heading);
        const double inches = retreat_distance(table, unit, enemy, retreat, direction);
        const int obstacle =
            ff_obstacle_on(table, (SandSegment){centre, sand_step(centre, direction, inches)});
        if (obstacle == SAND_NONE || obstacle == own_post) {
            shift(table, draft, unit, direction, inches,
                  retreat == FF_ROUT ? heading : thing->place.pose.facing);
            sand_table_seat_riders(table, draft, unit);
            return;
        }
    }
}
