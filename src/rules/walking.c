#include "rules/walking.h"

#include "rules/blocks.h"
#include "rules/encounter.h"
#include "rules/room.h"
#include "rules/system.h"

#define LEAST_COST 0.1
#define THERE 0.1
#define SQUARE_DEGREES 2.0
/* A front slants this far without wheeling, and faces about rather than wheel farther than that. */
#define SLANT_DEGREES 40.0
#define ABOUT_DEGREES 120.0
/* A front no wider than this turns to where it is going. */
#define NARROW 1.01
#define SIDLE_INCHES 2.0
#define LOOK_AHEAD 6.0
#define ON_ROAD 0.5

enum { SIDLE_RINGS = 3 };

typedef enum { NOWHERE, PART_WAY, ALL_THE_WAY } Progress;

static gboolean is_free(const SandWalker *walker, const SandMove *move, SandRoute *route)
{
    sand_draft_free(sand_table_try_move(walker->table, move, route));
    return route->verdict.reason == NULL && route->warning.words == NULL;
}

static void note_hindrance(SandWalker *walker, const SandRoute *route)
{
    walker->is_checked = route->verdict.reason == NULL;
    walker->hindrance =
        route->verdict.reason != NULL ? sand_verdict_sentence(route->verdict) : route->warning;
}

/* To where its move runs out, and then back to where it may stop. */
static gboolean shorten(SandWalker *walker, SandMove *move)
{
    SandRoute route;
    sand_table_rein_in(walker->table, move);
    walker->hindrance = SAND_SILENCE;
    if (is_free(walker, move, &route))
        return route.cost >= LEAST_COST;
    if (!route.too_far || route.left >= 0)
        note_hindrance(walker, &route);
    sand_table_spare_warning(walker->table, move, INFINITY);
    sand_table_stop_short(walker->table, move, INFINITY);
    return is_free(walker, move, &route) && route.cost >= LEAST_COST;
}

static Progress make(SandWalker *walker, SandMove move)
{
    SandRoute route;
    move.n_things = 1;
    move.things = &walker->piece;
    if (!is_free(walker, &move, &route) && !shorten(walker, &move))
        return NOWHERE;
    const int met = sand_move_warily(walker->table, walker->draft, move, &route);
    for (int i = 0; i < route.n_strides && walker->route != NULL; i++)
        sand_route_add(walker->route, route.strides[i]);
    if (walker->route != NULL)
        walker->route->left = route.left;
    if (met != SAND_NONE) {
        walker->hindrance = sand_say(N_("It halts before {unit}."), met);
        walker->is_checked = TRUE;
    }
    return move.short_by > 0 || met != SAND_NONE ? PART_WAY : ALL_THE_WAY;
}

static SandPose pose_of(const SandWalker *walker)
{
    return sand_table_pose(walker->table, walker->piece);
}

static gboolean has_front(const SandWalker *walker)
{
    return sand_table_is_unit(walker->table, walker->piece) &&
           (sand_block(walker->table, walker->piece).width > NARROW ||
            sand_has_stance(walker->table, walker->piece, SAND_FIGHTING));
}

static double turn_to(const SandWalker *walker, double facing)
{
    return sand_turn_between(pose_of(walker).facing, facing);
}

static gboolean turn(SandWalker *walker, double facing)
{
    if (fabs(turn_to(walker, facing)) > ABOUT_DEGREES && has_front(walker) &&
        make(walker, (SandMove){SAND_ABOUT_FACE}) == NOWHERE)
        return FALSE;
    return fabs(turn_to(walker, facing)) <= SQUARE_DEGREES ||
           make(walker, (SandMove){SAND_WHEEL, .amount = turn_to(walker, facing)}) == ALL_THE_WAY;
}

static gboolean go_toward(SandWalker *walker, SandPoint to, gboolean slides)
{
    const Progress first = make(walker, (SandMove){slides ? SAND_SLIDE : SAND_MARCH, .to = to});
    const SandSentence hindrance = walker->hindrance;
    if (first != NOWHERE || hindrance.words == NULL || walker->keeps_front)
        return first == ALL_THE_WAY;
    const Progress second = make(walker, (SandMove){slides ? SAND_MARCH : SAND_SLIDE, .to = to});
    walker->hindrance = second == NOWHERE ? hindrance : walker->hindrance;
    return second == ALL_THE_WAY;
}

/* As far forward as a point, and as far toward it as a front may slant. */
static SandPoint slant_toward(const SandWalker *walker, SandPoint to)
{
    const SandPoint local = sand_pose_to_local(pose_of(walker), to);
    const double most = MAX(0, -local.y) * tan(sand_radians(SLANT_DEGREES));
    return sand_pose_to_table(pose_of(walker), (SandPoint){CLAMP(local.x, -most, most), local.y});
}

/* A short step sideways costs less than wheeling away and back again. */
static gboolean is_worth_sidling(const SandWalker *walker, SandPoint to, double facing)
{
    const double aside = sand_distance(slant_toward(walker, to), to);
    return fabs(turn_to(walker, facing)) <= SQUARE_DEGREES &&
           sand_pose_to_local(pose_of(walker), to).y < -THERE && aside > THERE &&
           aside < 1.5 * sand_block(walker->table, walker->piece).width;
}

static gboolean walk_leg(SandWalker *walker, SandPoint to, double facing)
{
    const double length = sand_distance(pose_of(walker).at, to);
    const double heading = sand_bearing(pose_of(walker).at, to);
    const gboolean is_near = length < SIDLE_INCHES + sand_block(walker->table, walker->piece).width / 2;
    if (length < THERE)
        return isnan(facing) || turn(walker, facing);
    if (!has_front(walker) || walker->keeps_front)
        return go_toward(walker, to, TRUE);
    if (!isnan(facing) && !is_near && is_worth_sidling(walker, to, facing))
        return go_toward(walker, slant_toward(walker, to), TRUE) && go_toward(walker, to, TRUE);
    /* A wheel shifts the front, so the last one comes before the last stretch where it can. */
    if (!isnan(facing) && (is_near || fabs(sand_turn_between(facing, heading)) <= SLANT_DEGREES)) {
        if (!turn(walker, facing) && walker->hindrance.words == NULL)
            return FALSE;
    } else if (!is_near && fabs(turn_to(walker, heading)) > ABOUT_DEGREES &&
               make(walker, (SandMove){SAND_ABOUT_FACE}) == NOWHERE) {
        return FALSE;
    }
    const gboolean slides = is_near || fabs(turn_to(walker, sand_bearing(pose_of(walker).at, to))) <=
                                           SLANT_DEGREES + SQUARE_DEGREES;
    return go_toward(walker, to, slides);
}

/* In inches, with a right angle counted as the wheel that it takes. */
static double shortfall(const SandWalker *walker, SandPoint to, double facing)
{
    const double width = sand_block(walker->table, walker->piece).width;
    return sand_distance(pose_of(walker).at, to) +
           (isnan(facing) ? 0 : width * sand_radians(fabs(turn_to(walker, facing))));
}

static gboolean gains_by(const SandWalker *walker, SandPoint aside, SandPoint to, double facing)
{
    const SandMove step = {SAND_SLIDE, 1, aside, .things = &walker->piece, .is_probe = TRUE};
    SandRoute route;
    g_autoptr(SandDraft) trial = sand_table_try_move(walker->table, &step, &route);
    if (route.verdict.reason != NULL || route.warning.words != NULL || route.left < SIDLE_INCHES / 4)
        return FALSE;
    const double range = sand_distance(pose_of(walker).at, to);
    if (range > LOOK_AHEAD) {
        to = sand_between(pose_of(walker).at, to, LOOK_AHEAD / range);
        facing = NAN;
    }
    const SandTable after = sand_table_with(walker->table, trial->state);
    SandWalker ahead = {&after, trial, walker->piece, walker->keeps_front, .hindrance = SAND_SILENCE};
    walk_leg(&ahead, to, facing);
    const double before = shortfall(walker, to, facing);
    /* One whose move runs out when it has come free goes on in the next turn. */
    return shortfall(&ahead, to, facing) < before - MIN(before / 2, SIDLE_INCHES / 2) ||
           (ahead.hindrance.words == NULL && shortfall(&ahead, to, facing) < before + SIDLE_INCHES &&
            !isnan(facing) && fabs(turn_to(&ahead, facing)) < fabs(turn_to(walker, facing)) / 2);
}

/* It does not slip round an enemy. */
static gboolean may_work_free(const SandWalker *walker)
{
    const int other = walker->hindrance.thing;
    return walker->tries_hard && walker->hindrance.words != NULL && !walker->is_checked &&
           (other == SAND_NONE || !sand_table_is_enemy(walker->table, walker->piece, other));
}

/* A step to one side frees a corner that has caught on something, or makes room to wheel. */
static gboolean walk_or_sidle(SandWalker *walker, SandPoint to, double facing)
{
    static const double TURNS[] = {45, -45, 90, -90, 0, 135, -135, 180};
    walker->hindrance = SAND_SILENCE;
    if (walk_leg(walker, to, facing))
        return TRUE;
    const SandPoint from = pose_of(walker).at;
    for (int ring = 1; ring <= SIDLE_RINGS && may_work_free(walker); ring++)
        for (gsize i = 0; i < G_N_ELEMENTS(TURNS); i++) {
            const SandPoint aside = sand_step(from, sand_heading(sand_bearing(from, to) + TURNS[i]),
                                              ring * ring * SIDLE_INCHES / 4);
            if (!gains_by(walker, aside, to, facing))
                continue;
            walker->hindrance = SAND_SILENCE;
            return make(walker, (SandMove){SAND_SLIDE, .to = aside}) == ALL_THE_WAY &&
                   walk_leg(walker, to, facing);
        }
    return FALSE;
}

gboolean sand_walk_round(SandWalker *walker, double facing)
{
    return walk_or_sidle(walker, pose_of(walker).at, facing);
}

/* A move must be able to stop at each corner. */
static SandPoint free_corner(const SandWalker *walker, SandPoint corner)
{
    const double heading = sand_bearing(pose_of(walker).at, corner);
    const gboolean slants =
        walker->keeps_front || (has_front(walker) && fabs(turn_to(walker, heading)) <= SLANT_DEGREES);
    SandPose pose = {corner, slants ? pose_of(walker).facing : heading};
    return sand_find_room(walker->table, walker->piece, sand_is_free_ground, SIDLE_INCHES, &pose) ? pose.at
                                                                                                  : corner;
}

gboolean sand_walk(SandWalker *walker, const SandWay *way, double length, double facing)
{
    const SandPoint *points = &g_array_index(way->points, SandPoint, 0);
    for (guint i = 1; i < way->points->len && length > THERE; i++) {
        const double leg = sand_distance(points[i - 1], points[i]);
        const SandPoint to = leg <= length ? points[i] : sand_between(points[i - 1], points[i], length / leg);
        length -= leg;
        /* A column keeps to a road by itself, and turns along it for nothing. */
        const gboolean passes = (i > way->road_from && i < way->road_to && length > THERE) ||
                                (i == way->road_from && leg < ON_ROAD);
        const gboolean is_last = i + 1 == way->points->len || length <= THERE;
        const gboolean is_road = i >= way->road_from && i <= way->road_to;
        if (passes ||
            walk_or_sidle(walker, is_last || is_road ? to : free_corner(walker, to), is_last ? facing : NAN))
            continue;
        /* A corner that cannot be reached may yet be cut. */
        if (is_last || !may_work_free(walker))
            return FALSE;
    }
    return TRUE;
}

gboolean sand_take_stance(SandWalker *walker, SandStance stance)
{
    const SandTable *table = walker->table;
    const SandMarching *marching = table->system->marching;
    if (sand_has_stance(table, walker->piece, stance))
        return TRUE;
    const int formation = marching->formation_for(table, walker->piece, stance);
    const SandVerdict verdict =
        sand_table_judge_setting(table, walker->piece, marching->formation, formation);
    walker->hindrance = sand_verdict_sentence(verdict);
    if (verdict.reason != NULL ||
        sand_setting_stumbles(table, walker->draft, walker->piece, marching->formation, formation))
        return FALSE;
    sand_table_change_setting(table, walker->draft, walker->piece, marching->formation, formation);
    return TRUE;
}
