#include "systems/mortem-et-gloriam/works.h"

#include "systems/mortem-et-gloriam/cards.h"
#include "systems/mortem-et-gloriam/movement.h"

#define LINED_UP 0.1
/* A move that ends this near to abandoned works, and this square to them, is to man them. */
#define NEARLY_LINED_UP 0.3
#define NEARLY_SQUARE 6.0

static SandPose defended_edge(const SandTable *table, int owner)
{
    const SandPoses *works = sand_table_path(table, owner, MEG_WORKS);
    return works != NULL ? works->poses[0] : (SandPose){0};
}

SandStand meg_works(const SandTable *table, int owner)
{
    const SandPose edge = defended_edge(table, owner);
    const double depth = meg_inches(table, MEG_WORKS_DEPTH);
    return (SandStand){sand_step(edge.at, sand_heading(edge.facing), depth / 2), sand_heading(edge.facing),
                       meg_inches(table, sand_table_get(table, owner, MEG_WORKS_FILES)), depth};
}

int meg_works_held(const SandTable *table, int unit)
{
    const int owner = sand_table_get(table, unit, MEG_DEFENDS);
    if (owner == SAND_NONE)
        return SAND_NONE;
    return meg_has(table, owner, MEG_BARRICADES) ? MEG_BARRICADES : MEG_OBSTACLES;
}

static gboolean comes_to_line(const SandTable *table, int owner, SandPose from, SandPose to)
{
    const SandPose edge = defended_edge(table, owner);
    return sand_distance(edge.at, to.at) <= NEARLY_LINED_UP &&
           fabs(sand_turn_between(edge.facing, to.facing)) <= NEARLY_SQUARE &&
           sand_pose_to_local(edge, from.at).y > LINED_UP;
}

static gboolean crosses(const SandTable *table, const SandMarch *march, const SandStand *works)
{
    const SandStand before = sand_block_at(table, march->thing, march->from);
    const SandStand after = sand_block_at(table, march->thing, march->to);
    const SandPoint way = sand_direction(march->way.a, march->way.b);
    /* One that has been fighting over them, and backs away, never crossed. */
    if (sand_dot(way, works->ahead) > 0 && sand_dot(before.ahead, works->ahead) < 0 &&
        march->gait == SAND_GAIT_BACKWARD && !sand_blocks_overlap(&after, works))
        return FALSE;
    return sand_blocks_overlap(&before, works) || sand_blocks_overlap(&after, works) ||
           sand_block_reaches(&before, way, works) < sand_length(march->way) - SAND_TOUCH;
}

static gboolean is_held_against(const SandTable *table, int owner, int unit)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_get(table, i, MEG_DEFENDS) == owner && sand_table_is_enemy(table, unit, i))
            return TRUE;
    return FALSE;
}

/* 19.4, 19.5, and the fourth clause of 20. */
MegCrossing meg_cross_works(const SandTable *table, const SandMarch *march)
{
    const int unit = march->thing;
    MegCrossing crossing = {0, SAND_NONE, SAND_ALLOWED};
    for (int owner = 0; owner < table->state->n_things; owner++) {
        if (!sand_table_is(table, owner, MEG_WORKS_FILES) || is_held_against(table, owner, unit) ||
            comes_to_line(table, owner, march->from, march->to))
            continue;
        const SandStand works = meg_works(table, owner);
        const gboolean is_leaving = sand_table_get(table, unit, MEG_DEFENDS) == owner ||
                                    sand_table_get(table, unit, MEG_LEFT_WORKS) == owner;
        if (!crosses(table, march, &works))
            continue;
        if (meg_has(table, owner, MEG_OBSTACLES))
            crossing.widths = MAX(crossing.widths, sand_table_whole(table, MEG_BW_CROSS_OBSTACLES));
        if (!meg_has(table, owner, MEG_BARRICADES))
            continue;
        const gboolean is_on_foot =
            meg_troops(table, unit).type == MEG_INFANTRY && !meg_is_saddled(table, unit);
        if (is_leaving && (is_on_foot || owner == unit)) {
            crossing.colour = (int)meg_colour(table->state->figures, MEG_CARD_LEAVE_BARRICADES);
            crossing.verdict = sand_refuse_if(
                march->gait != SAND_GAIT_AHEAD,
                N_("{unit} can pass through its Barricades only straight ahead (19.4)."), unit);
        } else if (!is_on_foot) {
            crossing.verdict = sand_refuse(N_("Only infantry can cross Barricades (19.5)."), unit);
        } else {
            crossing.widths = MAX(crossing.widths, sand_table_whole(table, MEG_BW_CROSS_BARRICADES));
        }
    }
    return crossing;
}

void meg_settle_works(const SandTable *table, SandDraft *draft)
{
    for (int unit = 0; unit < table->state->n_things && !sand_table_is_tracked(table); unit++) {
        const int owner = sand_table_get(table, unit, MEG_DEFENDS);
        if (owner == SAND_NONE || !sand_table_is(table, owner, MEG_WORKS_FILES) ||
            !sand_table_is_placed(table, unit))
            continue;
        const SandPose edge = defended_edge(table, owner);
        const SandPose pose = sand_table_pose(table, unit);
        if (sand_distance(edge.at, pose.at) > LINED_UP ||
            fabs(sand_turn_between(edge.facing, pose.facing)) > 1)
            sand_draft_set(draft, unit, MEG_DEFENDS, SAND_NONE);
    }
}

static gboolean is_defended(const SandTable *table, int owner)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_unit(table, i) && sand_table_get(table, i, MEG_DEFENDS) == owner)
            return TRUE;
    return FALSE;
}

/* The owner of abandoned works that are within a move. Without a position, it can only be its own. */
static int works_near(const SandTable *table, int unit)
{
    const gboolean is_seen = sand_table_is_placed(table, unit) && !sand_table_is_tracked(table);
    for (int owner = 0; owner < table->state->n_things; owner++) {
        const gboolean is_near =
            sand_table_is(table, owner, MEG_WORKS_FILES) &&
            sand_distance(defended_edge(table, owner).at, sand_table_pose(table, unit).at) <=
                meg_inches(table, meg_allowance(table, unit, MEG_GOOD_GOING));
        if ((is_seen ? is_near
                     : owner == unit &&
                           (meg_has(table, unit, MEG_BARRICADES) || meg_has(table, unit, MEG_OBSTACLES))) &&
            !is_defended(table, owner))
            return owner;
    }
    return SAND_NONE;
}

static gboolean suits_manning(const SandTable *table, const SandEngagement *engagement)
{
    const int unit = engagement->actors[0];
    return sand_suits_unit(table, engagement) && sand_table_get(table, unit, MEG_DEFENDS) == SAND_NONE &&
           works_near(table, unit) != SAND_NONE;
}

static SandVerdict judge_way_to(const SandTable *table, int unit, int owner)
{
    const SandMarch march =
        sand_march_straight(table, unit, sand_table_pose(table, unit), defended_edge(table, owner));
    const int enemy = sand_march_enemy(table, &march);
    SandVerdict ground;
    const double most = meg_inches(table, meg_allowance(table, unit, meg_going_of(table, &march, &ground))) -
                        sand_table_number(table, unit, MEG_MOVED);
    if (march.inches > most + SAND_TOUCH)
        return sand_refuse_length(N_("That is {length}, and {unit} has only {limit} left."), unit,
                                  march.inches, most);
    return sand_either(ground, sand_refuse_if(enemy != SAND_NONE, N_("{unit} is in the way."), enemy));
}

/* 19.6 and 20.4 */
static SandVerdict judge_manning(const SandTable *table, int unit, int owner)
{
    const SandStand works = meg_works(table, owner);
    const SandStand block = sand_block_at(table, unit, defended_edge(table, owner));
    const gboolean is_barricade = !meg_has(table, owner, MEG_OBSTACLES);
    const double clear = is_barricade ? LINED_UP : meg_length(table, MEG_BW_OBSTACLES_CLEAR);
    if (sand_pose_to_local(defended_edge(table, owner), sand_table_centre(table, unit)).y < 0)
        return sand_refuse(N_("Works can be defended only from their original side (19.6, 20.4)."), unit);
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_enemy(table, unit, i) || !sand_table_is_placed(table, i))
            continue;
        const SandStand enemy = sand_block(table, i);
        if (sand_blocks_gap(&works, &enemy) <= clear)
            return sand_refuse_length(is_barricade ? N_("{unit} is in contact with the Barricades (19.6).")
                                                   : N_("{unit} is within {limit} of the Obstacles (20.4)."),
                                      i, 0, clear);
    }
    if (sand_dot(block.ahead, sand_heading(sand_table_pose(table, unit).facing)) <= 0)
        return sand_refuse(N_("{unit} must first turn to face the works."), unit);
    const int between =
        sand_unit_across(table, (SandSegment){sand_table_centre(table, unit), block.centre}, unit, unit);
    const int other = between != SAND_NONE ? between : sand_block_obstructor(table, unit, &block);
    return sand_refuse_if(other != SAND_NONE, N_("{unit} is in the way."), other);
}

double meg_overshoot(const SandTable *table, SandPose from, SandPose to)
{
    for (int owner = 0; owner < table->state->n_things; owner++)
        if (sand_table_is(table, owner, MEG_WORKS_FILES) && comes_to_line(table, owner, from, to))
            return MAX(0, -sand_pose_to_local(defended_edge(table, owner), to.at).y);
    return 0;
}

void meg_man_on_arrival(const SandTable *table, SandDraft *draft, int unit, SandPose from, SandRoute *route)
{
    for (int owner = 0; owner < table->state->n_things && sand_table_is_unit(table, unit); owner++) {
        if (!sand_table_is(table, owner, MEG_WORKS_FILES) || is_defended(table, owner) ||
            !comes_to_line(table, owner, from, sand_table_pose(table, unit)))
            continue;
        const SandVerdict verdict = judge_manning(table, unit, owner);
        if (verdict.reason != NULL) {
            route->warning = sand_verdict_sentence(verdict);
            return;
        }
        sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, defended_edge(table, owner)});
        sand_draft_set(draft, unit, MEG_DEFENDS, owner);
        sand_draft_remark(draft, (SandRemark){MEG_SAY_DEFENDS, unit});
    }
}

static gboolean is_on_map(const SandTable *table, int unit, int owner)
{
    return sand_table_is_placed(table, unit) && !sand_table_is_tracked(table) &&
           sand_table_is(table, owner, MEG_WORKS_FILES);
}

static void survey_manning(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const int owner = works_near(table, unit);
    assessment->prompt =
        sand_say(N_("For the card that a wheel takes, {unit} lines the abandoned works."), unit);
    sand_assessment_refuse(assessment, sand_either(meg_judge_mover(table, unit),
                                                   is_on_map(table, unit, owner)
                                                       ? sand_either(judge_manning(table, unit, owner),
                                                                     judge_way_to(table, unit, owner))
                                                       : SAND_ALLOWED));
    sand_assessment_refuse(assessment,
                           meg_judge_card(table, unit, meg_cost(table, unit, MEG_CARD_WHEEL_DRILLED)));
}

static void apply_manning(const SandTable *table, const SandAssessment *assessment,
                          const SandOutcome *outcome, SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const int owner = works_near(table, unit);
    sand_draft_remark(draft, (SandRemark){MEG_SAY_DEFENDS, unit});
    meg_pay(table, draft, unit, meg_cost(table, unit, MEG_CARD_WHEEL_DRILLED));
    meg_strike_camp(draft, unit);
    if (is_on_map(table, unit, owner))
        sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, defended_edge(table, owner)});
    sand_draft_set(draft, unit, MEG_DEFENDS, owner);
    sand_draft_set(draft, unit, MEG_ACTED, TRUE);
}

const SandProcedure MEG_MAN_ACTION = {
    .id = "man-works",
    .label = N_("Man the Works"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits_manning,
    .survey = survey_manning,
    .apply = apply_manning,
};
