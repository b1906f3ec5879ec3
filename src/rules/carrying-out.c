#include "rules/carrying-out.h"

#include "rules/room.h"
#include "rules/system.h"
#include "rules/walking.h"

/* How near to its station a unit must be, in inches and degrees, and a leader in inches. */
#define ON_STATION 0.3
#define SQUARE_DEGREES 3.0
#define AT_HAND 1.5
/* For one that something keeps from its station. */
#define NEAR_ENOUGH 2.5
#define AT_WAYPOINT 4.0
/* In full moves: where a march stops before the enemy. */
#define ARMS_LENGTH 0.5
#define ROOM_TO_DEPLOY 4.0
/* How far a unit may get ahead of the middle of its line. */
#define DRESSING 2.0

/* A piece stops to think again after each change of formation and waypoint. */
enum { MOST_STAGES = 4 + SAND_MAX_PATH };

typedef struct {
    SandWalker walker;
    const SandPlan *plan;
    SandPose station;
    SandCall call;
    gboolean is_choice;
    double distance; /* to the front that is to be formed, at the start */
    double reserve;  /* the part of its way that it leaves for later, so as not to outrun the line */
} Errand;

static gboolean is_on_station(const SandTable *table, const SandPlan *plan, int piece, SandPose station)
{
    const SandPose pose = sand_table_pose(table, piece);
    if (sand_table_is_leader(table, piece))
        return sand_distance(pose.at, station.at) <= AT_HAND;
    return sand_table_get(table, piece, SAND_WAYPOINTS_PASSED) >= plan->order.way.count - 1 &&
           sand_distance(pose.at, station.at) <= ON_STATION &&
           fabs(sand_turn_between(pose.facing, station.facing)) <= SQUARE_DEGREES &&
           sand_has_stance(table, piece, SAND_FIGHTING);
}

/* Where there is no room for it, it looks for some near by. */
static gboolean deploy(SandWalker *walker)
{
    if (sand_take_stance(walker, SAND_FIGHTING))
        return TRUE;
    g_autoptr(SandDraft) trial = sand_draft_new(walker->table->state);
    const SandTable deployed = sand_table_with(walker->table, trial->state);
    const SandPose from = sand_table_pose(walker->table, walker->piece);
    SandPose room = from;
    sand_suppose_stance(&deployed, trial, walker->piece, SAND_FIGHTING);
    if (sand_is_free_ground(&deployed, walker->piece, from)) {
        walker->hindrance = SAND_SILENCE;
        return FALSE;
    }
    if (!sand_find_room(&deployed, walker->piece, sand_is_free_ground, ROOM_TO_DEPLOY, &room))
        return FALSE;
    const SandPoint points[] = {from.at, room.at};
    g_auto(SandWay) way = {g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(SandPoint)), points, 2)};
    return sand_walk(walker, &way, INFINITY, NAN) && sand_walk_round(walker, from.facing) &&
           sand_take_stance(walker, SAND_FIGHTING);
}

static gboolean could_attack(const SandTable *table, int unit, int enemy)
{
    SandEngagement engagement = {.n_actors = 1, .actors = {unit}, .target = enemy};
    SandAssessment assessment;
    return sand_table_choose_procedure(table, &engagement) &&
           sand_table_allows(table, &engagement, NULL, &assessment);
}

static void leave_to_player(Errand *errand, const char *words, int enemy)
{
    errand->walker.hindrance = sand_say(words, enemy);
    errand->is_choice = TRUE;
}

/* In its fighting formation. */
static gboolean advance(Errand *errand, const SandWay *way, double facing)
{
    SandWalker *walker = &errand->walker;
    const SandTable *table = walker->table;
    const SandOrderKind kind = errand->plan->order.kind;
    const double limit = ARMS_LENGTH * table->system->marching->pace(table, walker->piece, SAND_TRAVELLING);
    int enemy = SAND_NONE;
    const double safe = sand_way_safe_length(table, way, walker->piece, limit, &enemy);
    const gboolean presses_on = kind == SAND_ORDER_ATTACK && !sand_is_gun(table, walker->piece);
    if (enemy != SAND_NONE && presses_on && errand->call != SAND_CALLED_BY_NAME &&
        could_attack(table, walker->piece, enemy)) {
        leave_to_player(errand, N_("It can attack {unit} from here, if you say so."), enemy);
        return FALSE;
    }
    const double dressed = sand_way_length(way) - errand->reserve;
    if (errand->reserve > 0 && dressed < safe && !isnan(facing)) {
        sand_walk(walker, way, dressed, NAN);
        return FALSE;
    }
    if (enemy == SAND_NONE || presses_on || kind == SAND_ORDER_WITHDRAW)
        return sand_walk(walker, way, INFINITY, facing);
    if (sand_walk(walker, way, safe, NAN)) {
        const SandPoint toward = sand_table_centre(table, enemy);
        if (!sand_is_in_arc(table, walker->piece, enemy, 0))
            sand_walk_round(walker, sand_bearing(sand_table_pose(table, walker->piece).at, toward));
        leave_to_player(errand, N_("It halts before {unit}."), enemy);
    }
    return FALSE;
}

static SandStance stance_for(const SandTable *table, int piece, const SandWay *way, double safe)
{
    /* Guns are not limbered for what the crew can do by hand. */
    const double worthwhile = sand_has_stance(table, piece, SAND_FIGHTING)
                                  ? 1.5 * table->system->marching->pace(table, piece, SAND_FIGHTING)
                                  : ON_STATION;
    if (way->road_to > 0)
        return SAND_ON_THE_ROAD;
    return safe > worthwhile ? SAND_TRAVELLING : SAND_FIGHTING;
}

static gboolean is_in_danger(const SandTable *table, int piece)
{
    const int enemy = sand_table_nearest_enemy(table, piece);
    return enemy != SAND_NONE &&
           !isinf(sand_table_distance(table, piece, enemy, sand_wary_distance(table, piece)));
}

/* Returns whether it has more to do, and may be able to. */
static gboolean take_stage(Errand *errand)
{
    SandWalker *walker = &errand->walker;
    const SandTable *table = walker->table;
    const int piece = walker->piece;
    const SandPoses *waypoints = &errand->plan->order.way;
    const int passed = sand_table_get(table, piece, SAND_WAYPOINTS_PASSED);
    const gboolean is_last = passed >= waypoints->count - 1;
    const SandSegment ends = {sand_table_pose(table, piece).at,
                              is_last ? errand->station.at : waypoints->poses[passed].at};
    if (!is_last && sand_length(ends) <= AT_WAYPOINT) {
        sand_draft_set(walker->draft, piece, SAND_WAYPOINTS_PASSED, passed + 1);
        return TRUE;
    }
    const gboolean is_deployed = sand_has_stance(table, piece, SAND_FIGHTING);
    if (sand_length(ends) <= (is_deployed ? ON_STATION : AT_HAND))
        return sand_walk_round(walker, errand->station.facing) && deploy(walker);

    g_auto(SandWay) way = sand_find_way(table, errand->plan, piece, ends);
    int enemy = SAND_NONE;
    const double safe = sand_way_safe_length(table, &way, piece, sand_wary_distance(table, piece), &enemy);
    const SandStance stance = stance_for(table, piece, &way, safe);
    if (!sand_has_stance(table, piece, stance)) {
        if (stance == SAND_FIGHTING ? deploy(walker) : sand_take_stance(walker, stance))
            return TRUE;
        if (stance == SAND_FIGHTING)
            return FALSE;
        sand_way_clear(&way);
        way = sand_find_field_way(table, errand->plan, piece, ends);
    }
    walker->keeps_front =
        errand->plan->order.kind == SAND_ORDER_WITHDRAW && is_deployed && is_in_danger(table, piece);
    return is_deployed ? advance(errand, &way, is_last ? errand->station.facing : NAN)
                       : sand_walk(walker, &way, safe, NAN);
}

/* He keeps with his units, rather than ride ahead to where they are going. */
static void ride(Errand *errand)
{
    SandWalker *walker = &errand->walker;
    const SandTable *table = walker->table;
    SandPose behind = sand_leaders_station(table, walker->piece, errand->plan->stations, errand->station);
    sand_find_room(table, walker->piece, sand_is_free_ground, ROOM_TO_DEPLOY, &behind);
    const SandSegment ends = {sand_table_pose(table, walker->piece).at, behind.at};
    if (sand_length(ends) <= AT_HAND / 2)
        return;
    g_auto(SandWay) way = sand_find_field_way(table, errand->plan, walker->piece, ends);
    sand_walk(walker, &way, INFINITY, NAN);
}

/* Among houses a column may have no room to swing its tail, where a line has room to wheel. */
static gboolean deploy_short(Errand *errand)
{
    SandWalker *walker = &errand->walker;
    const SandWalker before = *walker;
    if (!walker->tries_hard || walker->hindrance.words == NULL || walker->is_checked || errand->is_choice ||
        sand_has_stance(walker->table, walker->piece, SAND_FIGHTING) ||
        sand_distance(sand_table_pose(walker->table, walker->piece).at, errand->station.at) >
            2 * ROOM_TO_DEPLOY)
        return FALSE;
    if (deploy(walker))
        return TRUE;
    *walker = before;
    return FALSE;
}

static void run(Errand *errand)
{
    SandWalker *walker = &errand->walker;
    walker->hindrance = SAND_SILENCE;
    walker->is_checked = errand->is_choice = FALSE;
    if (sand_table_is_leader(walker->table, walker->piece)) {
        ride(errand);
        return;
    }
    for (int stage = 0; stage < MOST_STAGES; stage++) {
        if (is_on_station(walker->table, errand->plan, walker->piece, errand->station) ||
            (!take_stage(errand) && !deploy_short(errand)))
            break;
        walker->hindrance = SAND_SILENCE;
    }
}

static int compare_distances(gconstpointer a, gconstpointer b)
{
    const double difference = ((const Errand *)a)->distance - ((const Errand *)b)->distance;
    return (difference > 0) - (difference < 0);
}

typedef struct {
    const SandTable *table;
    SandDraft *draft;
    const SandCall *calls;
    SandAgenda agenda;
    GArray *plans;   /* of SandPlan */
    GArray *errands; /* of Errand */
} Task;

static void clear_plan(gpointer plan)
{
    sand_plan_clear(plan);
}

static gboolean may_go(const Task *task, int piece)
{
    return task->calls[piece] != SAND_LEFT_OUT && sand_is_phasing(task->table, piece) &&
           sand_agenda_has_move(&task->agenda, piece);
}

static void list_plans(Task *task)
{
    const SandTable *table = task->table;
    g_autofree gboolean *is_planned = g_new0(gboolean, (gsize)table->state->n_things);
    for (int i = 0; i < table->state->n_things; i++) {
        const int holder = sand_order_holder(table, i);
        if (holder == SAND_NONE || is_planned[holder] || !may_go(task, i))
            continue;
        is_planned[holder] = TRUE;
        const SandPlan plan = sand_plan_order(table, holder);
        g_array_append_val(task->plans, plan);
    }
}

/* Those nearest to their stations go first, and make room. */
static void list_errands(Task *task)
{
    for (guint p = 0; p < task->plans->len; p++) {
        const SandPlan *plan = &g_array_index(task->plans, SandPlan, p);
        for (guint i = 0; i < plan->stations->len; i++) {
            const SandStation *station = &g_array_index(plan->stations, SandStation, i);
            const Errand errand = {{task->table, task->draft, station->piece},
                                   plan,
                                   station->pose,
                                   task->calls[station->piece],
                                   .distance = sand_distance(sand_table_pose(task->table, station->piece).at,
                                                             sand_order_front(&plan->order).at)};
            if (may_go(task, station->piece))
                g_array_append_val(task->errands, errand);
        }
    }
    g_array_sort(task->errands, compare_distances);
}

/* With `again`, only those that were held up, now that the rest have moved. */
static void run_errands(const Task *task, SandThingKind kind, gboolean again)
{
    for (guint i = 0; i < task->errands->len; i++) {
        Errand *errand = &g_array_index(task->errands, Errand, i);
        SandWalker *walker = &errand->walker;
        walker->tries_hard = again;
        if (sand_table_thing(task->table, walker->piece)->who->kind == kind &&
            (!again || (walker->hindrance.words != NULL && !walker->is_checked && !errand->is_choice)))
            run(errand);
    }
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double way_left(const SandTable *table, const Errand *errand)
{
    return sand_distance(sand_table_pose(table, errand->walker.piece).at, errand->station.at);
}

/* What the middle one of an order's troops has left to go, of those that nothing holds up. */
static double middle_of_line(const Task *tried, const SandPlan *plan)
{
    g_autoptr(GArray) lengths = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < tried->errands->len; i++) {
        const Errand *errand = &g_array_index(tried->errands, Errand, i);
        const int piece = errand->walker.piece;
        const double left = way_left(tried->table, errand);
        if (errand->plan == plan && sand_table_is_unit(tried->table, piece) &&
            !sand_is_gun(tried->table, piece) &&
            (errand->walker.hindrance.words == NULL || errand->walker.is_checked) && !errand->is_choice)
            g_array_append_val(lengths, left);
    }
    g_array_sort(lengths, compare_numbers);
    return lengths->len > 0 ? g_array_index(lengths, double, lengths->len / 2) : 0;
}

/* A trial shows how far the line gets. Those who could go much farther keep with it, but never quite stand.
 */
static void dress_lines(const Task *task)
{
    g_autoptr(SandDraft) draft = sand_draft_new(task->table->state);
    const SandTable table = sand_table_with(task->table, draft->state);
    g_autoptr(GArray) errands = g_array_copy(task->errands);
    const Task trial = {&table, draft, .errands = errands};
    for (guint i = 0; i < errands->len; i++)
        g_array_index(errands, Errand, i).walker =
            (SandWalker){&table, draft, g_array_index(errands, Errand, i).walker.piece};
    run_errands(&trial, SAND_THING_UNIT, FALSE);
    for (guint i = 0; i < errands->len; i++) {
        Errand *errand = &g_array_index(task->errands, Errand, i);
        if (errand->plan->order.kind != SAND_ORDER_WITHDRAW && errand->call != SAND_CALLED_BY_NAME)
            errand->reserve = MIN(middle_of_line(&trial, errand->plan) - DRESSING,
                                  way_left(task->table, errand) - 2 * DRESSING);
    }
}

static gboolean is_as_near_as_it_can_get(const Task *task, int piece)
{
    for (guint i = 0; i < task->errands->len; i++) {
        const Errand *errand = &g_array_index(task->errands, Errand, i);
        if (errand->walker.piece == piece)
            return errand->walker.hindrance.words != NULL && !errand->walker.is_checked &&
                   !errand->is_choice && sand_has_stance(task->table, piece, SAND_FIGHTING) &&
                   sand_distance(sand_table_pose(task->table, piece).at, errand->station.at) <= NEAR_ENOUGH;
    }
    return FALSE;
}

static gboolean is_done(const Task *task, const SandPlan *plan)
{
    const SandTable *table = task->table;
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_thing(table, i)->place.presence == SAND_PRESENCE_WAITING &&
            sand_order_holder(table, i) == plan->holder)
            return FALSE;
    for (guint i = 0; i < plan->stations->len; i++) {
        const SandStation *station = &g_array_index(plan->stations, SandStation, i);
        if ((i == 0 || sand_table_is_unit(table, station->piece)) &&
            !is_on_station(table, plan, station->piece, station->pose) &&
            !is_as_near_as_it_can_get(task, station->piece))
            return FALSE;
    }
    return plan->order.kind != SAND_ORDER_HOLD;
}

void sand_carry_out(const SandTable *table, SandDraft *draft, const SandCall *calls, GArray *halts)
{
    g_autoptr(GArray) plans = g_array_new(FALSE, FALSE, sizeof(SandPlan));
    g_autoptr(GArray) errands = g_array_new(FALSE, FALSE, sizeof(Errand));
    g_array_set_clear_func(plans, clear_plan);
    Task task = {table, draft, calls, .plans = plans, .errands = errands};
    sand_table_agenda(table, SAND_AGENDA_ALL, &task.agenda);
    list_plans(&task);
    list_errands(&task);
    dress_lines(&task);
    run_errands(&task, SAND_THING_UNIT, FALSE);
    run_errands(&task, SAND_THING_UNIT, TRUE);
    run_errands(&task, SAND_THING_LEADER, FALSE);
    run_errands(&task, SAND_THING_LEADER, TRUE);
    for (guint i = 0; i < errands->len; i++) {
        const Errand *errand = &g_array_index(errands, Errand, i);
        const SandHalt halt = {errand->walker.piece, errand->walker.hindrance, errand->is_choice};
        if (halt.why.words != NULL)
            g_array_append_val(halts, halt);
    }
    for (guint i = 0; i < plans->len; i++)
        if (is_done(&task, &g_array_index(plans, SandPlan, i)))
            sand_finish_order(table, draft, g_array_index(plans, SandPlan, i).holder);
}

void sand_go_round(const SandTable *table, SandDraft *draft, int piece, SandPoint to, SandRoute *route)
{
    g_auto(SandPlan) plan = sand_plan_errand(table, piece, to);
    g_auto(SandWay) way =
        sand_find_field_way(table, &plan, piece, (SandSegment){sand_table_pose(table, piece).at, to});
    SandWalker walker = {table, draft, piece, .tries_hard = TRUE, .route = route, .hindrance = SAND_SILENCE};
    sand_route_init(route, piece);
    if (sand_walk(&walker, &way, INFINITY, NAN))
        return;
    /* One whose move has all but run out was not stopped by anything else. */
    if (route->left > AT_HAND || walker.is_checked)
        route->warning = walker.hindrance;
    if (route->n_strides > 0)
        return;
    /* The straight move says why it cannot start. */
    sand_draft_free(sand_table_try_move(table, &(SandMove){SAND_SLIDE, 1, to, .things = &piece}, route));
    sand_route_refuse(route, sand_refuse(N_("{unit} can find no way there."), piece));
}
