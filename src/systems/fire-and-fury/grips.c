#include "systems/fire-and-fury/grips.h"

#include "systems/fire-and-fury/combat.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/threats.h"
#include "systems/fire-and-fury/trail.h"

#define SQUARE_DEGREES 0.01
#define OUT_OF_TOUCH 0.01
/* The umpire may nudge a unit this far without ending its fight. */
#define NUDGE 0.25
enum { EDGING_PLACES = 17 };

static const int OTHER_FOES[] = {SAND_SECOND_FOE, SAND_THIRD_FOE};

SandFace ff_face_struck(const SandTable *table, int charger, int target)
{
    if (sand_foe(table, charger) == target && sand_table_is(table, charger, SAND_CHARGED))
        return (SandFace)sand_table_get(table, charger, SAND_FOE_FACE);
    const SandStand held = ff_ground_held(table, target);
    return sand_block_face_toward(&held, sand_table_pose(table, charger).at);
}

static SandFrontage frontage_of(const SandTable *table, int charger)
{
    const int foe = sand_foe(table, charger);
    const SandStand held = ff_ground_held(table, foe);
    const SandFace face = ff_face_struck(table, charger, foe);
    return ff_post_feature(table, foe) != SAND_NONE ? sand_block_frontage(&held, face)
                                                    : sand_unit_frontage(table, foe, face);
}

static gboolean is_square(const SandTable *table, int charger)
{
    return fabs(sand_turn_between(sand_table_pose(table, charger).facing,
                                  frontage_of(table, charger).middle.facing + 180)) < SQUARE_DEGREES;
}

SandSquaring ff_squaring_of(const SandTable *table, int charger)
{
    const SandFrontage frontage = frontage_of(table, charger);
    SandSegment touch = {0};
    ff_approach(table, charger, sand_foe(table, charger), &touch);
    const double on_own_front = sand_pose_to_local(sand_table_pose(table, charger), touch.a).x;
    return sand_square_up(table, charger, frontage,
                          sand_pose_to_local(frontage.middle, touch.b).x + on_own_front);
}

/* Stand to stand, since a block has gaps in it. It is 0 where positions are unknown. */
static double gap_between(const SandTable *table, int charger, int enemy)
{
    SandSegment gap;
    if (ff_post_feature(table, enemy) != SAND_NONE ? !ff_approach(table, charger, enemy, &gap)
                                                   : !sand_table_gap(table, charger, enemy, &gap))
        return 0;
    return sand_length(gap);
}

static gboolean touches(const SandTable *table, const SandStand *block, int enemy)
{
    if (isinf(ff_distance(table, block, enemy, SAND_CONTACT)))
        return FALSE;
    const SandStand held = ff_ground_held(table, enemy);
    return sand_front_touches(block, &held);
}

/* A garrison is fought only by those who charge it, and a storming is a fight apart. */
static gboolean has_room(const SandTable *table, int charger, SandPose pose, const SandMove *company)
{
    const SandStand block = sand_block_at(table, charger, pose);
    const int foe = sand_foe(table, charger);
    for (SandSearch near = sand_search_block(table, &block, 0); sand_search_next(&near);) {
        const int i = near.thing;
        if (i != foe && ff_is_foe(table, charger, i) &&
            (ff_fort_held_by(table, foe) != SAND_NONE || ff_post_feature(table, i) != SAND_NONE) &&
            touches(table, &block, i))
            return FALSE;
    }
    return sand_block_is_on_table(table, &block) &&
           ff_judge_halt(table, charger, pose, company).reason == NULL;
}

static void note_others_touched(const SandTable *table, SandDraft *draft, int charger)
{
    const SandStand block = sand_block(table, charger);
    int touched[] = {SAND_NONE, SAND_NONE};
    gsize count = 0;
    for (SandSearch near = sand_search_block(table, &block, 0);
         count < G_N_ELEMENTS(touched) && sand_search_next(&near);) {
        const int i = near.thing;
        if (i == sand_foe(table, charger) || !ff_is_foe(table, charger, i) ||
            ff_post_feature(table, i) != SAND_NONE || !touches(table, &block, i) ||
            gap_between(table, charger, i) > SAND_CONTACT)
            continue;
        if (!sand_attacks(table, charger, i))
            sand_draft_remark(draft, (SandRemark){FF_SAY_TOUCHES_TOO, charger, i});
        touched[count++] = i;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(OTHER_FOES); i++)
        sand_draft_set(draft, charger, OTHER_FOES[i], touched[i]);
}

/* The charger first, and then those of its combat who are square enough to slide. Returns how many. */
static int list_squarings(const SandTable *table, int charger, SandSquaring *squarings, int *units)
{
    const FfCombat combat = ff_combat_around(table, sand_foe(table, charger));
    int count = 0;
    units[count++] = charger;
    for (int i = 0; i < combat.attackers.count && count < SAND_MAX_SQUARED; i++) {
        const int fellow = combat.attackers.units[i];
        if (fellow != charger && sand_are_placed(table, fellow, sand_foe(table, fellow)) &&
            is_square(table, fellow))
            units[count++] = fellow;
    }
    for (int i = 0; i < count; i++)
        squarings[i] = ff_squaring_of(table, units[i]);
    return count;
}

static gboolean is_elsewhere(const SandTable *table, int unit, SandPose pose)
{
    const SandPose now = sand_table_pose(table, unit);
    return sand_distance(now.at, pose.at) > SAND_TOUCH ||
           fabs(sand_turn_between(now.facing, pose.facing)) > SAND_TOUCH;
}

static gboolean share_frontages(const SandTable *table, SandDraft *draft, SandSquaring *squarings, int count)
{
    if (!sand_share_frontages(table, squarings, count, has_room))
        return FALSE;
    for (int i = 0; i < count; i++) {
        const int unit = squarings[i].unit;
        const SandPose pose = sand_squared_pose(&squarings[i]);
        if (i > 0 && is_elsewhere(table, unit, pose)) {
            sand_draft_remark(draft, (SandRemark){FF_SAY_MAKES_ROOM, unit, squarings[0].unit});
            sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, pose});
        } else if (is_elsewhere(table, unit, pose)) {
            ff_travel(table, draft, unit, pose);
        }
        note_others_touched(table, draft, unit);
    }
    return TRUE;
}

static gboolean can_stay_put(const SandTable *table, int charger)
{
    return gap_between(table, charger, sand_foe(table, charger)) <= SAND_CONTACT &&
           has_room(table, charger, sand_table_pose(table, charger), NULL);
}

static gboolean can_square_here(const SandTable *table, const SandSquaring *squarings, const int *units,
                                int count)
{
    return has_room(table, units[0], sand_squared_pose(squarings),
                    &(SandMove){.n_things = count, .things = units});
}

gboolean ff_has_footing(const SandTable *table, int charger)
{
    SandSquaring squarings[SAND_MAX_SQUARED];
    int units[SAND_MAX_SQUARED];
    return can_stay_put(table, charger) ||
           can_square_here(table, squarings, units, list_squarings(table, charger, squarings, units));
}

SandVerdict ff_square_up(const SandTable *table, SandDraft *draft, int charger)
{
    SandSquaring squarings[SAND_MAX_SQUARED];
    int units[SAND_MAX_SQUARED];
    const int count = list_squarings(table, charger, squarings, units);
    const gboolean can_stay = can_stay_put(table, charger);
    /* It slides farther than contact needs only to make room for a friend, or where it cannot stay. */
    const gboolean can_square = can_square_here(table, squarings, units, count);
    if ((can_square || !can_stay) && share_frontages(table, draft, squarings, count))
        return SAND_ALLOWED;
    if (!is_square(table, charger))
        sand_draft_remark(draft, (SandRemark){FF_SAY_UNSQUARED, charger});
    note_others_touched(table, draft, charger);
    return can_stay ? SAND_ALLOWED
                    : sand_either(ff_judge_halt(table, charger, sand_table_pose(table, charger), NULL),
                                  sand_refuse(N_("There is no room on that side of {unit}."),
                                              sand_foe(table, charger)));
}

/* How far a charger would have to go to be in full contact again. */
static double shortfall(const SandTable *table, int charger, int enemy)
{
    if (enemy != sand_foe(table, charger) || !sand_are_placed(table, charger, enemy) ||
        !is_square(table, charger))
        return gap_between(table, charger, enemy);
    const SandFrontage frontage = frontage_of(table, charger);
    const SandPoint at = sand_table_pose(table, charger).at;
    const SandSquaring squaring =
        sand_square_up(table, charger, frontage, sand_pose_to_local(frontage.middle, at).x);
    return sand_distance(at, sand_squared_pose(&squaring).at);
}

static double all_shortfalls(const SandTable *table, int unit)
{
    double sum = 0;
    for (SandSearch linked = sand_search_engaged(table, unit); sand_search_next(&linked);) {
        const int i = linked.thing;
        sum += (sand_attacks(table, unit, i) ? shortfall(table, unit, i) : 0) +
               (sand_attacks(table, i, unit) ? shortfall(table, i, unit) : 0);
    }
    return sum;
}

void ff_take_losses(const SandTable *table, SandDraft *draft, int unit, int stands)
{
    const SandBox before = sand_table_outline(table, unit);
    ff_lose(draft, unit, stands);
    if (stands == 0 || !sand_table_is_placed(table, unit) || ff_post_feature(table, unit) != SAND_NONE ||
        sand_count_enemies(table, unit) == 0)
        return;
    /* What is left may stand anywhere on the ground that the unit had. */
    const SandPoint slack = sand_subtract(before.max, sand_table_outline(table, unit).max);
    const SandPoint shifts[] = {{0, 0},       {-slack.x, 0},       {slack.x, 0},
                                {0, slack.y}, {-slack.x, slack.y}, slack};
    g_autoptr(SandState) state = sand_state_borrow(table->state);
    const SandTable trial = sand_table_with(table, state);
    SandPlace best = sand_table_thing(table, unit)->place;
    double least = INFINITY;
    for (gsize i = 0; i < G_N_ELEMENTS(shifts); i++) {
        const SandPose pose = sand_table_pose(table, unit);
        sand_state_shift(state, unit, (SandPose){sand_pose_to_table(pose, shifts[i]), pose.facing});
        const double sum = all_shortfalls(&trial, unit);
        best = sum < least - OUT_OF_TOUCH ? state->things[unit].place : best;
        least = sum < least - OUT_OF_TOUCH ? sum : least;
    }
    if (!is_elsewhere(table, unit, best.pose))
        return;
    sand_draft_remark(draft, (SandRemark){FF_SAY_KEEPS_CONTACT, unit});
    sand_draft_move(draft, unit, best);
}

static gboolean step_straight_up(const SandTable *table, SandDraft *draft, int charger)
{
    const int foe = sand_foe(table, charger);
    SandSegment gap;
    SandPose pose = sand_table_pose(table, charger);
    if (ff_post_feature(table, foe) != SAND_NONE || !sand_table_gap(table, charger, foe, &gap))
        return FALSE;
    pose.at = sand_add(pose.at, sand_subtract(gap.b, gap.a));
    if (sand_length(gap) <= SAND_CONTACT || !has_room(table, charger, pose, NULL))
        return sand_length(gap) <= SAND_CONTACT;
    ff_travel(table, draft, charger, pose);
    return TRUE;
}

static gboolean square_again(const SandTable *table, SandDraft *draft, int charger)
{
    SandSquaring squarings[SAND_MAX_SQUARED];
    int units[SAND_MAX_SQUARED];
    return share_frontages(table, draft, squarings, list_squarings(table, charger, squarings, units));
}

static void shift_to(const SandTable *table, SandDraft *draft, int charger, SandPose pose)
{
    ff_travel(table, draft, charger, pose);
    note_others_touched(table, draft, charger);
}

/* Crowded off a face that has shrunk, it goes round the corner. It still counts as on the face that it
 * struck. */
static gboolean lap_round(const SandTable *table, SandDraft *draft, int charger)
{
    const int foe = sand_foe(table, charger);
    const SandPoint from = sand_table_centre(table, charger);
    SandPose best = {0};
    double least = INFINITY;
    for (int face = 0; face < (int)G_N_ELEMENTS(SAND_FACES) && ff_post_feature(table, foe) == SAND_NONE;
         face++) {
        const SandFrontage frontage = sand_unit_frontage(table, foe, (SandFace)face);
        SandSquaring squaring =
            sand_square_up(table, charger, frontage, sand_pose_to_local(frontage.middle, from).x);
        if (sand_share_frontages(table, &squaring, 1, has_room) &&
            sand_distance(from, sand_squared_pose(&squaring).at) < least) {
            best = sand_squared_pose(&squaring);
            least = sand_distance(from, best.at);
        }
    }
    if (!isinf(least))
        shift_to(table, draft, charger, best);
    return !isinf(least);
}

/* Last of all it edges in wherever a corner of it will go. */
static gboolean edge_in(const SandTable *table, SandDraft *draft, int charger)
{
    const int foe = sand_foe(table, charger);
    const SandPose start = sand_table_pose(table, charger);
    g_autoptr(SandState) state = sand_state_borrow(table->state);
    const SandTable trial = sand_table_with(table, state);
    SandPose best = start;
    double least = INFINITY;
    for (int i = 0; i < EDGING_PLACES * EDGING_PLACES && ff_post_feature(table, foe) == SAND_NONE; i++) {
        const div_t place = div(i, EDGING_PLACES);
        const SandPoint shift = {place.quot - (EDGING_PLACES - 1) / 2.0,
                                 place.rem - (EDGING_PLACES - 1) / 2.0};
        SandPose pose = {sand_step(start.at, shift, NUDGE), start.facing};
        SandSegment gap = {0};
        sand_state_shift(state, charger, pose);
        sand_table_gap(&trial, charger, foe, &gap);
        pose.at = sand_add(pose.at, sand_subtract(gap.b, gap.a));
        if (sand_distance(start.at, pose.at) < least && has_room(table, charger, pose, NULL)) {
            best = pose;
            least = sand_distance(start.at, best.at);
        }
    }
    if (!isinf(least))
        shift_to(table, draft, charger, best);
    return !isinf(least);
}

static gboolean step_up(const SandTable *table, SandDraft *draft, int charger)
{
    return (is_square(table, charger) && square_again(table, draft, charger)) ||
           step_straight_up(table, draft, charger) || square_again(table, draft, charger) ||
           lap_round(table, draft, charger) || edge_in(table, draft, charger);
}

gboolean ff_close_up(const SandTable *table, SandDraft *draft, int charger)
{
    const int foe = sand_foe(table, charger);
    if (!sand_are_placed(table, charger, foe) || shortfall(table, charger, foe) <= OUT_OF_TOUCH)
        return TRUE;
    const SandPose before = sand_table_pose(table, charger);
    const gboolean is_in_contact = step_up(table, draft, charger);
    if (is_elsewhere(table, charger, before))
        sand_draft_remark(draft, (SandRemark){FF_SAY_CLOSES_UP, charger, foe});
    return is_in_contact;
}

/* Only the umpire moves one of them without the other. */
static gboolean has_parted(const SandTable *table, const SandDraft *draft, int charger, int enemy)
{
    return !ff_is_in_play(table, enemy) ||
           (!sand_draft_has_losses(draft, charger, enemy) && sand_draft_has_moved(draft, charger, enemy) &&
            gap_between(table, charger, enemy) > NUDGE);
}

/* A charger whose target is gone still fights another enemy that it touches, on the face that it is against.
 */
static void lose_target(const SandTable *table, SandDraft *draft, int charger, SandEnding why)
{
    const int other =
        MAX(sand_table_get(table, charger, SAND_SECOND_FOE), sand_table_get(table, charger, SAND_THIRD_FOE));
    if (other == SAND_NONE) {
        sand_end_fight(draft, charger, why);
        return;
    }
    const double turn = sand_table_pose(table, charger).facing + 180 - sand_table_pose(table, other).facing;
    sand_draft_set(draft, charger, SAND_FOE, other);
    sand_draft_set(draft, charger, SAND_FOE_FACE, (int)lround(sand_normal_facing(turn) / 90) % 4);
    note_others_touched(table, draft, charger);
}

/* A step is settled more than once. */
static gboolean has_said_hemmed_in(const SandDraft *draft, int charger)
{
    for (guint i = 0; i < draft->events->len; i++) {
        const SandEvent *event = &g_array_index(draft->events, SandEvent, i);
        if (event->kind == SAND_EVENT_REMARK && event->remark.sentence == FF_SAY_HEMMED_IN &&
            event->remark.unit == charger)
            return TRUE;
    }
    return FALSE;
}

void ff_settle_charge(const SandTable *table, SandDraft *draft, int unit)
{
    if (!ff_is_in_play(table, unit) || ff_formation(table, unit) == FF_BROKEN)
        sand_end_fight(draft, unit, SAND_ENDS_CHARGER_GONE);
    if (sand_foe(table, unit) == SAND_NONE)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(OTHER_FOES); i++) {
        const int other = sand_table_get(table, unit, OTHER_FOES[i]);
        if (other != SAND_NONE &&
            (!ff_is_in_play(table, other) || gap_between(table, unit, other) > SAND_CONTACT))
            sand_draft_set(draft, unit, OTHER_FOES[i], SAND_NONE);
    }
    const int foe = sand_foe(table, unit);
    if (has_parted(table, draft, unit, foe))
        lose_target(table, draft, unit,
                    ff_is_in_play(table, foe) && sand_draft_has_moved(draft, unit, unit)
                        ? SAND_ENDS_CHARGER_GONE
                        : SAND_ENDS_TARGET_GONE);
    else if (sand_draft_has_losses(draft, unit, foe) && !sand_table_is_tracked(table) &&
             !ff_close_up(table, draft, unit) && !has_said_hemmed_in(draft, unit))
        sand_draft_remark(draft, (SandRemark){FF_SAY_HEMMED_IN, unit, foe});
}
