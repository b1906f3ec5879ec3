#include "systems/fire-and-fury/onset.h"

#include "systems/fire-and-fury/contact.h"
#include "systems/fire-and-fury/movement.h"
#include "systems/fire-and-fury/orders.h"
#include "systems/fire-and-fury/sequence.h"
#include "systems/fire-and-fury/trail.h"

enum { COLD_STEEL };
enum { CLOSING_STEPS = 40 };
/* A charge stops this far from the enemy: in contact, but not on top of him. */
#define DAYLIGHT 0.02

static const SandField INPUTS[] = {[COLD_STEEL] =
                                       SAND_FLAG("cold-steel", N_("With cold steel, giving up fire"))};
static const SandChoice RESULTS[] = {{"goes-in", N_("Goes in")}};

/* Where a unit's pose is when, going one way, it first touches the target. FALSE when it would miss. */
static gboolean find_contact(const SandTable *table, int attacker, int target, SandPoint way, SandPoint *to)
{
    SandPose pose = sand_table_pose(table, attacker);
    double last = INFINITY;
    for (int step = 0; step < CLOSING_STEPS; step++) {
        const SandStand block = ff_block(table, attacker, pose, 0);
        const double gap = sand_length(ff_block_gap(table, &block, target));
        *to = pose.at;
        if (gap <= 2 * DAYLIGHT || gap >= last)
            return gap <= 2 * DAYLIGHT;
        pose.at = sand_step(pose.at, way, gap - DAYLIGHT);
        last = gap;
    }
    return FALSE;
}

/* The wall that a unit in contact with a building is against. */
static SandSegment wall_faced(const SandTable *table, int attacker, int garrison)
{
    const SandShape *walls = table->map->features[ff_post_feature(table, garrison)].shape;
    const SandPoint centre = sand_table_centre(table, attacker);
    const SandPath *ring = &walls->paths[0];
    SandSegment best = sand_path_edge(ring, 0);
    for (guint i = 1; i + 1 < ring->count; i++) {
        const SandSegment wall = sand_path_edge(ring, i);
        if (sand_distance(sand_between(wall.a, wall.b, 0.5), centre) <
            sand_distance(sand_between(best.a, best.b, 0.5), centre))
            best = wall;
    }
    return best;
}

static SandVerdict judge_wall(const SandTable *table, int attacker, int garrison)
{
    int others = 0;
    for (int i = 0; i < table->state->n_things && ff_fort_held_by(table, garrison) != SAND_NONE; i++) {
        if (i == attacker || sand_table_get(table, i, FF_CHARGING) != garrison)
            continue;
        if (++others >= sand_table_figure(table, FF_STORMING_MOST_ATTACKERS))
            return sand_refuse_at(N_("No more units can storm {feature} at once."), i,
                                  ff_post_feature(table, garrison));
        if (sand_table_is_placed(table, i) && sand_table_is_placed(table, attacker) &&
            sand_distance(wall_faced(table, i, garrison).a, wall_faced(table, attacker, garrison).a) == 0)
            return sand_refuse_at(N_("{unit} is already storming that side of {feature}."), i,
                                  ff_post_feature(table, garrison));
    }
    return SAND_ALLOWED;
}

static SandVerdict try_way(const SandTable *table, SandDraft *draft, int attacker, int target, SandPoint to)
{
    SandRoute route;
    ff_move_against(table, draft, &(SandMove){SAND_SLIDE, .to = to, .n_things = 1, .things = &attacker},
                    target, &route);
    return route.verdict.reason != NULL ? route.verdict : judge_wall(table, attacker, target);
}

/* Straight ahead if that will do; else by the shortest way, or as little to either side as it can. */
static SandVerdict find_way(const SandTable *table, int attacker, int target, SandSegment approach,
                            SandPoint *to)
{
    static const double SHARES[] = {0, NAN, 0.33, -0.33, 0.67, -0.67, 1, -1};
    const SandPose start = sand_table_pose(table, attacker);
    const double arc = sand_table_figure(table, FF_MOVE_OBLIQUE);
    const SandVerdict not_ahead =
        sand_refuse(N_("The enemy is not to the front of {unit}; wheel first."), attacker);
    SandVerdict verdict = not_ahead;
    *to =
        sand_step(start.at, sand_direction(approach.a, approach.b), MAX(0, sand_length(approach) - DAYLIGHT));
    for (gsize i = 0; i < G_N_ELEMENTS(SHARES) && verdict.reason != NULL; i++) {
        const double off_course = isnan(SHARES[i])
                                      ? sand_turn_between(start.facing, sand_bearing(approach.a, approach.b))
                                      : SHARES[i] * arc;
        SandPoint contact;
        if (fabs(off_course) > arc + SAND_ROUNDING ||
            !find_contact(table, attacker, target, sand_heading(start.facing + off_course), &contact))
            continue;
        g_autoptr(SandDraft) draft = sand_draft_new(table->state);
        const SandTable after = sand_table_with(table, draft->state);
        const SandVerdict attempt = try_way(&after, draft, attacker, target, contact);
        if (attempt.reason == NULL || verdict.reason == not_ahead.reason) {
            verdict = attempt;
            *to = contact;
        }
    }
    return verdict;
}

static SandVerdict judge_charger(const SandTable *table, int attacker, int target)
{
    if (ff_formation(table, attacker) == FF_BROKEN)
        return sand_refuse(N_("{unit} is broken, and cannot charge."), attacker);
    if (ff_formation(table, attacker) == FF_GARRISON)
        return sand_refuse(N_("{unit} cannot charge from inside a building."), attacker);
    if (ff_arm(table, attacker) == FF_CAVALRY && ff_post_feature(table, target) != SAND_NONE)
        return sand_refuse(N_("{unit} cannot ride into a building."), attacker);
    return ff_judge_mover(table, attacker);
}

static void leave_leaders_behind(const SandTable *table, SandDraft *draft, int unit)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_get(table, i, SAND_ATTACHED) == unit && ff_is_leader(table, i))
            sand_draft_set(draft, i, SAND_ATTACHED, SAND_NONE);
}

/* Carries the charge out whatever the verdict. */
static SandShot go_in(const SandTable *table, SandDraft *draft, int attacker, int target)
{
    SandShot shot = {attacker, SAND_NONE, .verdict = judge_charger(table, attacker, target)};
    SandSegment approach;
    if (ff_fort_held_by(table, target) != SAND_NONE)
        leave_leaders_behind(table, draft, attacker);
    if (ff_approach(table, attacker, target, &approach)) {
        const SandSightRules rules = sand_table_sight_rules(table);
        const SandSight sight = sand_map_sight(table->map, &rules, approach);
        shot.line.a = sand_table_pose(table, attacker).at;
        const SandVerdict way = find_way(table, attacker, target, approach, &shot.line.b);
        try_way(table, draft, attacker, target, shot.line.b);
        if (shot.verdict.reason == NULL)
            shot.verdict = sight.visible ? way
                                         : sand_refuse_at(N_("No line of sight: {feature} is in the way."),
                                                          attacker, sight.blocker);
    } else if (shot.verdict.reason == NULL) {
        shot.verdict = judge_wall(table, attacker, target);
    }
    sand_draft_set(draft, attacker, FF_CHARGING, target);
    return shot;
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const SandEngagement *engagement = &assessment->engagement;
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, draft->state);
    for (int i = 0; i < engagement->n_actors; i++) {
        assessment->shots[assessment->n_shots++] =
            go_in(&after, draft, engagement->actors[i], engagement->target);
        sand_assessment_refuse(assessment, assessment->shots[i].verdict);
    }
    assessment->ghost = ff_all_placed(table, engagement) ? engagement->actors[0] : SAND_NONE;
    assessment->ghost_pose = sand_table_pose(&after, engagement->actors[0]);
}

static void resolve(const SandCast *cast)
{
    if (sand_cast_flag(cast, COLD_STEEL))
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_CHARGE_COLD_STEEL, COLD_STEEL);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const SandEngagement *engagement = &assessment->engagement;
    for (int i = 0; i < engagement->n_actors; i++) {
        go_in(table, draft, engagement->actors[i], engagement->target);
        sand_draft_set(draft, engagement->actors[i], FF_COLD_STEEL, assessment->inputs[COLD_STEEL] != 0);
        if (ff_orders(table, engagement->actors[i]) == FF_BREAKTHROUGH)
            sand_draft_set(draft, engagement->actors[i], FF_BROKE_THROUGH, TRUE);
    }
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    for (int i = 0; i < engagement->n_actors; i++)
        if (!ff_is_troops(table, engagement->actors[i]) ||
            sand_table_get(table, engagement->actors[i], FF_CHARGING) != SAND_NONE ||
            ff_fort_held_by(table, engagement->actors[i]) != SAND_NONE)
            return FALSE;
    return ff_is_attack(table, engagement);
}

static gboolean is_timely(const SandTable *table, const SandEngagement *engagement)
{
    return ff_phase(table) == FF_MANEUVER_PHASE || ff_orders(table, engagement->actors[0]) == FF_BREAKTHROUGH;
}

int ff_combat_for(const SandTable *table, const SandEngagement *engagement)
{
    return ff_fort_held_by(table, engagement->target) != SAND_NONE ? FF_STORMING_PROCEDURE
                                                                   : FF_CHARGE_PROCEDURE;
}

const SandProcedure FF_ONSET = {
    .id = "declare-charge",
    .label = N_("Declare charge"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_CHARGE_COLD_STEEL,
    .prominent = 1U << COLD_STEEL,
    .sides = 10,
    .resolve = resolve,
    .suits = suits,
    .is_timely = is_timely,
    .leads_to = ff_combat_for,
    .survey = survey,
    .apply = apply,
};

int ff_best_attacker(const SandTable *table, const SandEngagement *engagement,
                     double (*merit_of)(const SandTable *table, int unit))
{
    int best = engagement->actors[0];
    for (int i = 1; i < engagement->n_actors; i++)
        if (merit_of(table, engagement->actors[i]) > merit_of(table, best))
            best = engagement->actors[i];
    return best;
}

gboolean ff_combat_is_timely(const SandTable *table, const SandEngagement *engagement)
{
    return ff_phase(table) == FF_CHARGE_PHASE;
}

void ff_survey_combat(const SandTable *table, SandAssessment *assessment)
{
    const SandEngagement *engagement = &assessment->engagement;
    const SandDecision *decision = sand_state_decision(table->state);
    const gboolean is_another_round =
        decision != NULL && sand_engagement_equal(&decision->engagement, engagement);
    if (!is_another_round)
        sand_assessment_refuse(assessment, ff_judge_phase(table, FF_CHARGE_PHASE, engagement->actors[0]));
    for (int i = 0; i < engagement->n_actors; i++) {
        SandShot shot = {engagement->actors[i], SAND_NONE, .verdict = SAND_ALLOWED};
        /* On a real table the players can see who has charged. */
        const gboolean is_declared = sand_table_get(table, shot.thing, FF_CHARGING) == engagement->target ||
                                     sand_table_is_tracked(table);
        if (!is_another_round && !is_declared)
            shot.verdict = sand_refuse(N_("{unit} has not charged this enemy."), shot.thing);
        else if (!is_another_round && sand_table_is(table, shot.thing, FF_HAS_FOUGHT) &&
                 sand_table_get(table, shot.thing, FF_CHARGING) != engagement->target &&
                 ff_orders(table, shot.thing) != FF_BREAKTHROUGH)
            shot.verdict = sand_refuse(N_("{unit} has fought its charge already."), shot.thing);
        sand_assessment_refuse(assessment, shot.verdict);
        if (ff_approach(table, shot.thing, engagement->target, &shot.line))
            assessment->shots[assessment->n_shots++] = shot;
    }
    for (int i = 0; i < table->state->n_things && engagement->n_actors < SAND_MAX_ACTORS && !is_another_round;
         i++)
        if (sand_table_get(table, i, FF_CHARGING) == engagement->target &&
            !sand_engagement_has(engagement, i))
            sand_assessment_refuse(assessment,
                                   sand_refuse(N_("{unit} has charged too, and all fight together."), i));
}

void ff_close_with(const SandTable *table, SandDraft *draft, int attacker, int defender)
{
    SandSegment approach;
    const SandPose start = sand_table_pose(table, attacker);
    /* With no declaration to go by, the fight itself is what uses up a charge or a breakthrough. */
    if (sand_table_is_tracked(table)) {
        if (ff_orders(table, attacker) == FF_BREAKTHROUGH)
            sand_draft_set(draft, attacker, FF_BROKE_THROUGH, TRUE);
        sand_draft_set(draft, attacker, FF_HAS_FOUGHT, TRUE);
    }
    if (ff_approach(table, attacker, defender, &approach) && sand_length(approach) > FF_CONTACT)
        ff_travel(table, draft, attacker,
                  (SandPose){sand_step(start.at, sand_direction(approach.a, approach.b),
                                       sand_length(approach) - DAYLIGHT),
                             start.facing});
}

int ff_course_of_charge(const SandTable *table, int attacker, int defender,
                        SandPoint course[SAND_MAX_TRAIL + 1])
{
    SandPose trail[SAND_MAX_TRAIL];
    const int poses = ff_trail(table, attacker, trail);
    int count = 0;
    for (int i = sand_table_get(table, attacker, FF_CHARGING) == defender ? 0 : poses - 1; i < poses; i++)
        course[count++] = ff_block(table, attacker, trail[i], 0).centre;
    SandSegment approach = {0};
    ff_approach(table, attacker, defender, &approach);
    course[count++] = approach.b;
    return count;
}

void ff_check_charge(const SandTable *table, SandDraft *draft, int attacker)
{
    SandPose trail[SAND_MAX_TRAIL];
    const int count = ff_trail(table, attacker, trail);
    const SandPose now = trail[count - 1];
    sand_draft_set(draft, attacker, FF_CHARGING, SAND_NONE);
    if (!sand_table_is_placed(table, attacker))
        return;
    const gboolean came_from_somewhere = count > 1 && sand_distance(now.at, trail[count - 2].at) > FF_CONTACT;
    const SandPoint back =
        came_from_somewhere ? sand_direction(now.at, trail[count - 2].at) : sand_heading(now.facing + 180);
    const SandPoint short_of = sand_step(now.at, back, sand_table_figure(table, FF_MOVE_CHECKED) - DAYLIGHT);
    sand_draft_move(
        draft, attacker,
        (SandPlace){SAND_PRESENCE_PLACED, {sand_box_clamp(table->map->table, short_of), now.facing}});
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
