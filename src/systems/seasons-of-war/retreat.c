/* What a retreating unit runs into. */
#include "systems/seasons-of-war/movement.h"
#include "systems/seasons-of-war/sequence.h"

#define NUDGE 0.1

enum { MEETS, BASES, OTHER_BASES, SHIELDWALL, OTHER };
enum { NOBODY, FRIEND, ENEMY, EDGE };
typedef enum {
    CLEAR,
    THROUGH_FRIEND,
    BURSTS_THROUGH,
    STOPPED_BY_WALL,
    SHAKES_WALL,
    CUT_DOWN,
    BROUGHT_UP,
    LEAVES,
    CASE_COUNT
} Case;

static const SandChoice MEETINGS[] = {{"nobody", N_("Nobody")},
                                      {"friend", N_("A friend")},
                                      {"enemy", N_("An enemy")},
                                      {"edge", N_("The edge of the table")}};

static const SandField INPUTS[] = {
    [MEETS] = SAND_CHOICE("meets", N_("It meets"), MEETINGS, NOBODY),
    [BASES] = SAND_COUNT("bases", N_("Its bases"), 1, 0, SAND_MAX_STANDS),
    [OTHER_BASES] = SAND_COUNT("other-bases", N_("Bases of the unit that it meets"), 1, 0, SAND_MAX_STANDS),
    [SHIELDWALL] = SAND_FLAG("shieldwall", N_("That unit is in a Shieldwall")),
    [OTHER] = SAND_THING("unit", N_("It runs into")),
};

static const SandChoice RESULTS[CASE_COUNT] = {{"clear", N_("Runs clear")},
                                               {"through-friend", N_("Passes through a friend")},
                                               {"bursts-through", N_("Bursts through a smaller friend")},
                                               {"shieldwall", N_("Stops at a Shieldwall")},
                                               {"shakes-shieldwall", N_("Stops at a smaller Shieldwall")},
                                               {"destroyed", N_("Destroyed by an enemy")},
                                               {"stopped", N_("Stopped by a smaller enemy")},
                                               {"off-table", N_("Leaves the table")}};

static Case case_of(const double *inputs)
{
    const gboolean is_larger = inputs[BASES] > inputs[OTHER_BASES];
    if (inputs[MEETS] == FRIEND)
        return (Case)((inputs[SHIELDWALL] != 0 ? STOPPED_BY_WALL : THROUGH_FRIEND) + is_larger);
    if (inputs[MEETS] == ENEMY)
        return is_larger ? BROUGHT_UP : CUT_DOWN;
    return inputs[MEETS] == EDGE ? LEAVES : CLEAR;
}

static void resolve(const SandCast *cast)
{
    cast->outcome->result = (int)case_of(cast->inputs);
}

typedef struct {
    SandPose start; /* once it has turned */
    double inches;  /* before it meets anything */
    int other;
} Path;

static SandPose along(const Path *path, double inches)
{
    return (SandPose){sand_step(path->start.at, sand_heading(path->start.facing), inches),
                      path->start.facing};
}

static SandMarch march_along(const SandTable *table, int unit, const Path *path, double inches)
{
    return sand_march_straight(table, unit, path->start, along(path, inches));
}

static gboolean leaves_table(const SandTable *table, int unit, const Path *path, double inches)
{
    return !sand_is_on_table_at(table, unit, along(path, inches));
}

/* It runs to its rear, unless that is where the danger is. */
static Path trace(const SandTable *table, int unit)
{
    const SandStand block = sand_block(table, unit);
    const int threat = sand_table_get(table, unit, SOW_THREAT);
    const gboolean is_behind =
        threat != SAND_NONE && sand_block_face_toward(&block, sand_table_pose(table, threat).at) == SAND_REAR;
    Path path = {sand_block_face(&block, is_behind ? SAND_FRONT : SAND_REAR),
                 sand_table_number(table, unit, SOW_RUN)};
    path.other = sand_block_first_met(table, unit, path.start, sand_heading(path.start.facing), &path.inches);
    SandMarch march = march_along(table, unit, &path, path.inches);
    while (path.inches > 0 && sow_judge_ground(table, &march).reason != NULL) {
        path = (Path){path.start, MAX(0, path.inches - NUDGE), SAND_NONE};
        march = march_along(table, unit, &path, path.inches);
    }
    return path;
}

static double distance_beyond(const SandTable *table, int unit, const Path *path)
{
    const SandStand friend = sand_block(table, path->other);
    const SandPoint back = sand_heading(path->start.facing + 180);
    const double far = path->inches + 2 * (friend.width + friend.depth) +
                       sand_table_outline(table, unit).max.y + sand_table_outline(table, unit).max.x;
    const SandStand outside = sand_block_at(table, unit, along(path, far));
    const double clear = far - MIN(far, sand_block_reaches(&outside, back, &friend));
    const double wanted = clear + sand_table_figure(table, SOW_RETREAT_CLEARANCE);
    /* As near as possible: closer in where there is room, and otherwise farther on. */
    for (int nudges = 0;; nudges++) {
        const double inches =
            wanted - nudges * NUDGE >= clear - SAND_TOUCH ? wanted - nudges * NUDGE : clear + nudges * NUDGE;
        const SandStand block = sand_block_at(table, unit, along(path, inches));
        if (sand_block_obstructor(table, unit, &block) == SAND_NONE)
            return inches;
    }
}

static gboolean passes_friend(const Path *path, Case which)
{
    return path->other != SAND_NONE && (which == THROUGH_FRIEND || which == BURSTS_THROUGH);
}

/* The way beyond a friend leads through an enemy, or over impassable ground. */
static gboolean is_hemmed_in(const SandTable *table, int unit, const Path *path, Case which)
{
    if (!passes_friend(path, which))
        return FALSE;
    const SandMarch march = march_along(table, unit, path, distance_beyond(table, unit, path));
    return sand_march_enemy(table, &march) != SAND_NONE || sand_march_barred_by(table, &march) != SAND_NONE;
}

static double distance_run(const SandTable *table, int unit, const Path *path, Case which)
{
    if (passes_friend(path, which) && !is_hemmed_in(table, unit, path, which))
        return distance_beyond(table, unit, path);
    return which == STOPPED_BY_WALL || which == SHAKES_WALL
               ? MAX(0, path->inches - sand_table_figure(table, SOW_RETREAT_CLEARANCE))
               : path->inches;
}

static void read_other(const SandTable *table, SandAssessment *assessment, int unit, int other)
{
    sand_assessment_give(assessment, MEETS, sand_table_is_enemy(table, unit, other) ? ENEMY : FRIEND, other);
    sand_assessment_give(assessment, OTHER_BASES, sow_bases(table, other), other);
    sand_assessment_give(assessment, SHIELDWALL, sand_table_get(table, other, SOW_SHIELDWALL), other);
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    static const char *const FORECASTS[CASE_COUNT] = {
        N_("It runs {limit}, and meets nobody."),
        N_("It runs into {unit}, a friend with at least as many bases, and is placed just beyond."),
        N_("It runs into {unit}, a friend with fewer bases, and is placed just beyond. The friend must test "
           "its morale."),
        N_("It runs into the Shieldwall of {unit}, and stops short of it."),
        N_("It runs into the Shieldwall of {unit}, and stops short of it. The friend has fewer bases, and "
           "must test its morale."),
        N_("It runs into {unit}, an enemy with at least as many bases, and is destroyed."),
        N_("It runs into {unit}, an enemy with fewer bases, and stops. Its Fight Strength will be 0."),
        N_("It runs off the table, and is lost."),
    };
    const int unit = assessment->engagement.actors[0];
    sand_assessment_give(assessment, BASES, sow_bases(table, unit), unit);
    sand_assessment_offer(assessment, OTHER, SAND_NONE, SAND_ALLOWED);
    for (int i = 0; i < table->state->n_things; i++)
        if (i != unit && sand_table_is_unit(table, i))
            sand_assessment_offer(assessment, OTHER, i, SAND_ALLOWED);
    const Path path = sand_table_is_placed(table, unit) ? trace(table, unit) : (Path){.other = SAND_NONE};
    if (sand_table_is_placed(table, unit)) {
        assessment->idle |= 1U << OTHER;
        sand_assessment_give(assessment, OTHER, path.other, path.other);
        sand_assessment_give(assessment, MEETS, leaves_table(table, unit, &path, path.inches) ? EDGE : NOBODY,
                             unit);
    }
    const int other = (int)assessment->inputs[OTHER];
    if (other != SAND_NONE)
        read_other(table, assessment, unit, other);
    const Case which = case_of(assessment->inputs);
    assessment->prompt = sand_say_length(is_hemmed_in(table, unit, &path, which)
                                             ? N_("It runs into {unit}, and stops: there is no way beyond.")
                                             : FORECASTS[which],
                                         other, 0, sand_table_number(table, unit, SOW_RUN));
    assessment->shows_move = TRUE;
}

static void stop_at_enemy(const SandTable *table, SandDraft *draft, int unit, int enemy)
{
    SandBerth berth;
    sand_draft_set(draft, unit, SOW_HELPLESS, TRUE);
    sand_draft_set(draft, unit, SOW_FOUGHT, sand_phase(table) == SOW_FIGHT_PHASE);
    if (!sand_are_placed(table, unit, enemy))
        sand_fall_into_contact(table, draft, unit, enemy, SAND_FRONT, NULL);
    else if (sow_find_berth(table, unit, enemy, &berth).reason == NULL)
        sand_fall_into_contact(table, draft, unit, enemy, berth.face, &berth.march.to);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    static const int REMARKS[] = {[CLEAR] = SOW_SAY_RUNS,
                                  [THROUGH_FRIEND] = SOW_SAY_THROUGH_FRIEND,
                                  [BURSTS_THROUGH] = SOW_SAY_BURSTS_THROUGH,
                                  [STOPPED_BY_WALL] = SOW_SAY_STOPPED_BY_WALL,
                                  [SHAKES_WALL] = SOW_SAY_SHAKES_WALL,
                                  [CUT_DOWN] = SOW_SAY_CUT_DOWN,
                                  [BROUGHT_UP] = SOW_SAY_BROUGHT_UP,
                                  [LEAVES] = SOW_SAY_LEAVES};
    const int unit = assessment->engagement.actors[0];
    const int other = (int)assessment->inputs[OTHER];
    Case which = (Case)outcome->result;
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_are_engaged(table, unit, i) && sand_table_is(table, i, SOW_WON) &&
            sand_count_enemies(table, i) == 1)
            sand_draft_set(draft, i, SOW_QUARRY, unit);
    sand_break_contact(table, draft, unit);
    sand_draft_set(draft, unit, SOW_SHIELDWALL, FALSE);
    sand_draft_set(draft, unit, SOW_SUPPORTS, SAND_NONE);
    const Path path = sand_table_is_placed(table, unit) ? trace(table, unit) : (Path){.other = SAND_NONE};
    const int remark = is_hemmed_in(table, unit, &path, which) ? SOW_SAY_HEMMED_IN : REMARKS[which];
    sand_draft_remark(draft, (SandRemark){remark, unit, MAX(other, SAND_BATTLE)});
    if (sand_table_is_placed(table, unit)) {
        const double inches = distance_run(table, unit, &path, which);
        sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, along(&path, inches)});
        sand_table_seat_riders(table, draft, unit);
        sand_draft_set_number(draft, unit, SOW_RUN, MIN(inches, SAND_MAX_TABLE_INCHES));
        if (which != LEAVES && which != CUT_DOWN && leaves_table(table, unit, &path, inches)) {
            sand_draft_remark(draft, (SandRemark){SOW_SAY_LEAVES, unit});
            sand_draft_set(draft, unit, SAND_STANDS, 0);
        }
    }
    if (which == CUT_DOWN || which == LEAVES)
        sand_draft_set(draft, unit, SAND_STANDS, 0);
    if (other != SAND_NONE && which == BROUGHT_UP && sand_table_is_unit(table, unit))
        stop_at_enemy(table, draft, unit, other);
    if (other != SAND_NONE && (which == BURSTS_THROUGH || which == SHAKES_WALL) &&
        !sand_table_is(table, other, SOW_FLIGHT_DUE)) {
        sand_draft_count(draft, other, SOW_MORALE_DUE, sand_table_whole(table, SOW_MORALE_BURST_THROUGH));
        sand_draft_set(draft, other, SOW_THREAT, sand_table_get(table, unit, SOW_THREAT));
    }
}

const SandProcedure SOW_RETREAT_STEP = {
    .id = "retreat-move",
    .label = N_("Where it runs"),
    .aim = SAND_AIM_SELF,
    .is_blow = TRUE,
    .inputs = SAND_FIELDS(INPUTS),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = SOW_RETREAT_CLEARANCE,
    .prominent = 1U << OTHER,
    .is_question = TRUE,
    .resolve = resolve,
    .suits = sand_is_awaited,
    .survey = survey,
    .apply = apply,
};
