#include "systems/battleground/orders.h"

#include "systems/battleground/command.h"
#include "systems/battleground/going.h"
#include "systems/battleground/sequence.h"
#include "systems/battleground/targets.h"

#define MOST_WHEEL 90.0
#define LINE_ARC 75.0
#define NUDGE 0.1
/* So that rounding does not leave it just out of range. */
#define RANGE_MARGIN 0.1

/* Over the ground that lies straight ahead. */
static double pace_of(const SandTable *table, int unit)
{
    const gboolean stands =
        sand_table_get(table, unit, BG_ORDER) == BG_HOLD || sand_opponent(table, unit) != SAND_NONE;
    if (stands || !sand_table_is_unit(table, unit) || !sand_table_is_placed(table, unit) ||
        !sand_is_phasing(table, unit))
        return stands ? 0 : bg_full_move(table, unit);
    const SandPose from = sand_table_pose(table, unit);
    const SandPose to = {sand_step(from.at, sand_heading(from.facing), bg_full_move(table, unit)),
                         from.facing};
    const SandMarch ahead = sand_march_straight(table, unit, from, to);
    const int category = bg_weigh_leg(table, &ahead, BG_NO_MANEUVER).category;
    return MIN(bg_full_move(table, unit), bg_category_inches(table->state->figures, category));
}

static gboolean are_neighbours(const SandTable *table, int unit, int other)
{
    if (other == unit || !sand_table_is_unit(table, other) || sand_table_is_enemy(table, unit, other) ||
        sand_table_is(table, other, BG_ROUTING) || !sand_are_placed(table, unit, other))
        return FALSE;
    const SandStand own = sand_block(table, unit);
    const SandStand beside = sand_block(table, other);
    return sand_is_flank((int)sand_block_face_toward(&own, beside.centre)) &&
           sand_blocks_gap(&own, &beside) <= sand_table_figure(table, BG_RANGE_NEIGHBOUR);
}

/* The slowest pace passes along a whole line of such units. */
void bg_set_paces(const SandTable *table, SandDraft *draft)
{
    const int count = table->state->n_things;
    g_autofree double *paces = g_new(double, (gsize)count);
    for (int i = 0; i < count; i++)
        paces[i] = pace_of(table, i);
    for (gboolean slowed = TRUE; slowed;) {
        slowed = FALSE;
        for (int i = 0; i < count; i++)
            for (int other = 0; other < count && sand_table_get(table, i, BG_ORDER) == BG_WITH_THE_LINE;
                 other++)
                if (paces[other] < paces[i] && are_neighbours(table, i, other)) {
                    paces[i] = paces[other];
                    slowed = TRUE;
                }
    }
    for (int i = 0; i < count; i++)
        if (sand_table_get(table, i, BG_ORDER) == BG_WITH_THE_LINE)
            sand_draft_set_number(draft, i, BG_PACE, paces[i]);
}

SandVerdict bg_judge_reach(const SandTable *table, int unit, int target, SandBerth *berth)
{
    SandBerth own;
    SandSegment line;
    berth = berth != NULL ? berth : &own;
    const SandVerdict room =
        sand_find_berth(table, unit, target, sand_table_figure(table, BG_CARD_WIDTH) / 4, berth);
    const BgGoing going = bg_weigh_leg(table, &berth->march, BG_NO_MANEUVER);
    const int rampart =
        bg_find_rampart(table, (SandSegment){berth->march.way.b, sand_table_centre(table, target)});
    if (!sand_is_in_arc(table, unit, target, MOST_WHEEL))
        return sand_refuse(N_("{unit} is behind it."), target);
    if (berth->march.inches > going.left + SAND_TOUCH)
        return sand_refuse_length(N_("{unit} is {length} away, and the move left is {limit}."), target,
                                  berth->march.inches, MAX(0, going.left));
    if (rampart != SAND_NONE && !sand_table_is(table, unit, BG_CLIMBING))
        return sand_refuse_at(N_("{feature} halts {unit}, which can only climb it."), unit, rampart);
    return sand_either(sand_either(room, going.verdict),
                       sand_table_is(table, unit, BG_CLIMBING)
                           ? SAND_ALLOWED
                           : sand_find_line_of_sight(table, unit, target, &line));
}

void bg_engage(const SandTable *table, SandDraft *draft, int unit, int target, SandFace face,
               const SandBerth *berth)
{
    static const int REMARKS[] = {[SAND_FRONT] = BG_SAY_ENGAGES,
                                  [SAND_RIGHT_FLANK] = BG_SAY_ENGAGES_FLANK,
                                  [SAND_REAR] = BG_SAY_ENGAGES_REAR,
                                  [SAND_LEFT_FLANK] = BG_SAY_ENGAGES_FLANK};

    SandRoute route;
    sand_route_init(&route, unit);
    if (berth != NULL)
        bg_spend_leg(table, draft, &berth->march, BG_NO_MANEUVER, &route);
    sand_draft_remark(draft, (SandRemark){REMARKS[face], unit, target});
    sand_make_contact(table, draft, unit, target, face, berth != NULL ? &berth->march.to : NULL);
    if (sand_table_get(table, unit, BG_ORDER) == BG_CLOSE)
        sand_draft_set(draft, unit, SAND_CHARGED, TRUE);
    sand_draft_set(draft, unit, BG_ASSAULTER, TRUE);
    sand_draft_set(draft, unit, BG_MANEUVERED, TRUE);
}

/* On the spot, but for edging in from a side of the table. */
static SandPose turned_for_home(const SandTable *table, int unit, double home)
{
    const SandPoint centre = sand_table_centre(table, unit);
    const SandPoint across = sand_right_of(sand_heading(home));
    const SandPoint inside = sand_box_clamp(
        sand_box_grow(table->map->table, -sand_table_figure(table, BG_CARD_WIDTH) / 2), centre);
    return sand_pose_about(table, unit,
                           sand_step(centre, across, sand_dot(sand_subtract(inside, centre), across)), home);
}

/* It runs through anything, and is not slowed: a rout keeps no ranks. Where its move ends on another unit, or
 * on ground that is closed to it, it runs on until it is clear. */
void bg_run_for_home(const SandTable *table, SandDraft *draft, int unit)
{
    sand_break_contact(table, draft, unit);
    sand_draft_set(draft, unit, BG_FLIGHT_DUE, FALSE);
    sand_draft_set(draft, unit, BG_CLIMBING, FALSE);
    sand_draft_remark(draft, (SandRemark){BG_SAY_RUNS, unit});
    if (!sand_table_is_placed(table, unit))
        return;
    const double home = sand_table_get(table, unit, BG_HOME);
    const SandPose turned = turned_for_home(table, unit, home);
    const double move = bg_full_move(table, unit);
    SandPose pose = sand_run_clear(table, unit, turned, home, move);
    while (sand_is_on_table_at(table, unit, pose) && !bg_may_halt(table, unit, pose))
        pose = sand_run_clear(table, unit, pose, home, NUDGE);
    if (sand_distance(turned.at, pose.at) > move + SAND_TOUCH)
        sand_draft_remark(draft, (SandRemark){BG_SAY_RUNS_ON, unit});
    if (sand_is_on_table_at(table, unit, pose))
        sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, pose});
    else
        bg_destroy(draft, unit, BG_SAY_LEAVES);
}

gboolean bg_would_leave(const SandTable *table, int unit)
{
    g_autoptr(SandDraft) run = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, run->state);
    bg_run_for_home(&after, run, unit);
    return !sand_thing_in_play(&run->state->things[unit]);
}

static gboolean try_engaging(const SandTable *table, SandDraft *draft, int unit, int target, double most)
{
    SandBerth berth;
    if (target == SAND_NONE || bg_judge_reach(table, unit, target, &berth).reason != NULL ||
        berth.march.inches > most)
        return FALSE;
    bg_engage(table, draft, unit, target, berth.face, &berth);
    return TRUE;
}

static double longest_move(const SandTable *table)
{
    return bg_category_inches(table->state->figures, BG_CATEGORIES - 1);
}

static void come_into_range(const SandTable *table, SandDraft *draft, int unit, int enemy, double range)
{
    SandSegment line;
    const SandStand block = sand_block(table, enemy);
    const SandPose pose = sand_table_pose(table, unit);
    const double beyond = sand_distance(pose.at, sand_stand_nearest(&block, pose.at)) - range;
    const gboolean sees = sand_find_line_of_sight(table, unit, enemy, &line).reason == NULL;
    if (beyond > 0 || !sees)
        sand_drill_toward(table, draft, unit, block.centre,
                          sees ? MIN(beyond + RANGE_MARGIN, longest_move(table)) : longest_move(table),
                          &BG_STANDING_DRILL);
    else if (!sand_is_in_arc(table, unit, enemy, sand_table_figure(table, BG_RANGE_ARC)))
        sand_drill_toward(table, draft, unit, block.centre, 0, &BG_STANDING_DRILL);
}

/* Once the nearest enemy is no longer ahead, there is no line left to keep. */
static void keep_line(const SandTable *table, SandDraft *draft, int unit, int enemy, double pace)
{
    if (sand_is_in_arc(table, unit, enemy, LINE_ARC))
        sand_drill_as_far_as_allowed(table, draft,
                                     (SandMove){SAND_ADVANCE, .amount = pace, .n_things = 1, .things = &unit},
                                     &BG_STANDING_DRILL);
    else if (pace > 0)
        sand_drill_toward(table, draft, unit, sand_table_centre(table, enemy), pace, &BG_STANDING_DRILL);
}

static void follow_order(const SandTable *table, SandDraft *draft, int unit)
{
    const int seen = bg_nearest_seen(table, unit, FALSE);
    const int enemy = seen != SAND_NONE ? seen : sand_table_nearest_enemy(table, unit);
    const double range = sand_table_get(table, unit, BG_RANGE);
    const double pace = sand_table_number(table, unit, BG_PACE);
    const BgOrder order = (BgOrder)sand_table_get(table, unit, BG_ORDER);
    if (enemy == SAND_NONE)
        return;
    if (order == BG_CLOSE && !try_engaging(table, draft, unit, enemy, INFINITY))
        sand_drill_toward(table, draft, unit, sand_table_centre(table, enemy), longest_move(table),
                          &BG_STANDING_DRILL);
    else if (order == BG_WITH_THE_LINE && !try_engaging(table, draft, unit, enemy, pace))
        keep_line(table, draft, unit, enemy, pace);
    else if (order == BG_AT_SHORT_RANGE)
        come_into_range(table, draft, unit, enemy, range * sand_table_figure(table, BG_RANGE_LONG));
    else if (order == BG_AT_RANGE && bg_nearest_seen(table, unit, TRUE) == SAND_NONE)
        come_into_range(table, draft, unit, enemy, range);
}

gboolean bg_must_maneuver(const SandTable *table, int unit)
{
    if (!sand_table_is_unit(table, unit) || !sand_is_phasing(table, unit) ||
        sand_table_is(table, unit, BG_MANEUVERED))
        return FALSE;
    return sand_table_is(table, unit, BG_ROUTING) ||
           (sand_table_get(table, unit, BG_ORDER) != BG_HOLD && !sand_table_is(table, unit, BG_CONTROLLED) &&
            sand_opponent(table, unit) == SAND_NONE);
}

static void apply_maneuver(const SandTable *table, const SandAssessment *assessment,
                           const SandOutcome *outcome, SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const guint first = draft->events->len;
    if (sand_table_is(table, unit, BG_ROUTING)) {
        bg_run_for_home(table, draft, unit);
    } else {
        sand_draft_remark(draft, (SandRemark){BG_SAY_FOLLOWS, unit,
                                              .word = BG_ORDER_WORDS[sand_table_get(table, unit, BG_ORDER)]});
        if (sand_table_is_placed(table, unit))
            follow_order(table, draft, unit);
        if (sand_table_is_placed(table, unit) && draft->events->len == first + 1)
            g_array_index(draft->events, SandEvent, first).remark.sentence = BG_SAY_STAYS;
    }
    sand_draft_set(draft, unit, BG_MANEUVERED, TRUE);
}

static void survey_maneuver(const SandTable *table, SandAssessment *assessment)
{
    static const char *const DUTIES[BG_ORDER_COUNT] = {
        [BG_HOLD] = N_("Hold: {unit} stays, shoots and fights."),
        [BG_CLOSE] = N_("Close: {unit} makes for the nearest enemy that it can see."),
        [BG_AT_RANGE] = N_("Range: {unit} advances until it can shoot."),
        [BG_AT_SHORT_RANGE] =
            N_("Advance to Short Range: {unit} advances until the nearest enemy is within half its range."),
        [BG_WITH_THE_LINE] =
            N_("Stay with the Line: {unit} goes straight ahead, no faster than its slowest neighbour."),
    };
    const int unit = assessment->engagement.actors[0];
    const gboolean routs = sand_table_is(table, unit, BG_ROUTING);
    assessment->prompt =
        sand_say(!routs ? DUTIES[sand_table_get(table, unit, BG_ORDER)]
                 : bg_would_leave(table, unit)
                     ? N_("{unit} runs off the table and is lost, unless it is rallied first.")
                     : N_("{unit} runs for home, unless it is rallied first."),
                 unit);
    sand_assessment_refuse(assessment,
                           sand_judge_phase(table, BG_MOVEMENT_PHASE, unit,
                                            N_("That is done in a side's own movement and command phase.")));
    sand_assessment_refuse(assessment, sand_refuse_if(!bg_must_maneuver(table, unit),
                                                      N_("{unit} has no move to make by its order."), unit));
    assessment->shows_move = TRUE;
}

const SandProcedure BG_STANDING_MOVE = {
    .id = "maneuver",
    .label = N_("Follow the standing order"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .resolve = sand_resolve_nothing,
    .suits = sand_suits_unit,
    .survey = survey_maneuver,
    .apply = apply_maneuver,
};
