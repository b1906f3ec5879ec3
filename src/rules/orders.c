#include "rules/orders.h"

#include "rules/system.h"

/* A front that turns farther than this faces about, rather than wheels. */
#define ABOUT_DEGREES 120.0
/* An order to go less far than this is not one to turn. */
#define NEAR_INCHES 3.0

SandOrder sand_table_order(const SandTable *table, int piece)
{
    const SandPoses *way = sand_table_path(table, piece, SAND_ORDER_WAY);
    if (way == NULL)
        return (SandOrder){SAND_NO_ORDER};
    return (SandOrder){(SandOrderKind)sand_table_get(table, piece, SAND_ORDER), *way,
                       sand_table_number(table, piece, SAND_ORDER_WIDTH),
                       (SandRole)sand_table_get(table, piece, SAND_ORDER_ROLE)};
}

/* Where the roster seats each leader in a unit, he leads that unit, and the first of a command leads it all.
 */
static int commander_of(const SandTable *table, int piece)
{
    const SandThing *thing = sand_table_thing(table, piece);
    if (!table->system->rules.seats_leaders || !sand_thing_is_piece(thing))
        return thing->superior;
    int first = SAND_NONE;
    for (int i = table->state->n_things - 1; i >= 0; i--) {
        const SandThing *leader = sand_table_thing(table, i);
        if (leader->who->kind != SAND_THING_LEADER)
            continue;
        if (thing->who->kind == SAND_THING_UNIT && (leader->superior == piece || thing->superior == i))
            return i;
        if (leader->side == thing->side && g_str_equal(leader->who->command, thing->who->command))
            first = i;
    }
    return first != piece ? first : SAND_NONE;
}

int sand_order_holder(const SandTable *table, int piece)
{
    for (; piece != SAND_NONE; piece = commander_of(table, piece)) {
        if (sand_table_is(table, piece, SAND_ORDER) && sand_table_path(table, piece, SAND_ORDER_WAY) != NULL)
            return piece;
        if (sand_table_is(table, piece, SAND_EXCUSED))
            break;
    }
    return SAND_NONE;
}

gboolean sand_is_under(const SandTable *table, int piece, int leader)
{
    while (piece != SAND_NONE && piece != leader)
        piece = commander_of(table, piece);
    return piece == leader;
}

static gboolean can_follow(const SandTable *table, int piece)
{
    const SandMarching *marching = table->system->marching;
    return sand_thing_is_piece(sand_table_thing(table, piece)) && sand_table_is_placed(table, piece) &&
           sand_table_get(table, piece, SAND_ATTACHED) == SAND_NONE &&
           (marching->stays == NULL || !marching->stays(table, piece));
}

GArray *sand_list_followers(const SandTable *table, int holder)
{
    GArray *followers = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < table->state->n_things && table->system->marching != NULL; i++)
        if (sand_order_holder(table, i) == holder && can_follow(table, i))
            g_array_append_val(followers, i);
    return followers;
}

SandVerdict sand_judge_ordering(const SandTable *table, int piece)
{
    if (table->system->marching == NULL)
        return sand_refuse(N_("These rules have no orders."), SAND_NONE);
    if (sand_table_is_tracked(table))
        return sand_refuse(N_("Orders need the true positions, which tracker mode does not know."),
                           SAND_NONE);
    const SandThing *thing = sand_table_thing(table, piece);
    for (int i = 0; i < table->state->n_things && sand_thing_is_piece(thing); i++)
        if (sand_is_under(table, i, piece) && sand_table_get(table, i, SAND_STANDS) > 0 &&
            (can_follow(table, i) || sand_table_thing(table, i)->place.presence == SAND_PRESENCE_WAITING))
            return SAND_ALLOWED;
    return sand_refuse(N_("{unit} has nobody who could carry out an order."), piece);
}

/* The middle of the units under a piece, and the way that they face. */
static SandPose body_of(const SandTable *table, int piece)
{
    SandPoint sum = {0, 0};
    SandPoint ahead = {0, 0};
    int count = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_unit(table, i) || !sand_is_under(table, i, piece) || !can_follow(table, i))
            continue;
        sum = sand_add(sum, sand_table_pose(table, i).at);
        ahead = sand_add(ahead, sand_heading(sand_table_pose(table, i).facing));
        count++;
    }
    return count > 0 ? (SandPose){{sum.x / count, sum.y / count}, sand_bearing((SandPoint){0, 0}, ahead)}
                     : sand_table_pose(table, piece);
}

double sand_natural_facing(const SandTable *table, int piece, SandOrderKind kind, SandPoint to)
{
    const SandPose body = body_of(table, piece);
    if (sand_distance(body.at, to) < NEAR_INCHES)
        return body.facing;
    return kind == SAND_ORDER_WITHDRAW ? sand_bearing(to, body.at) : sand_bearing(body.at, to);
}

/* Rightward along the line as it stands and as it is to stand, so that nobody need cross another's path. */
static SandPoint line_direction(SandPose body, double facing)
{
    const SandPoint right = sand_heading(facing + 90);
    return fabs(sand_turn_between(body.facing, facing)) > ABOUT_DEGREES
               ? right
               : sand_add(right, sand_heading(body.facing + 90));
}

static void number_line(const SandTable *table, SandDraft *draft, int holder, double facing)
{
    const SandPoint right = line_direction(body_of(table, holder), facing);
    g_autoptr(GArray) followers = sand_list_followers(table, holder);
    for (guint i = 0; i < followers->len; i++) {
        const int piece = g_array_index(followers, int, i);
        int place = 1;
        for (guint j = 0; j < followers->len; j++)
            place += sand_dot(sand_table_pose(table, g_array_index(followers, int, j)).at, right) <
                     sand_dot(sand_table_pose(table, piece).at, right);
        sand_draft_set(draft, piece, SAND_PLACE_IN_LINE, place);
    }
}

static void forget_order(const SandTable *table, SandDraft *draft, int piece)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_order_holder(table, i) == piece)
            sand_draft_reset(draft, i, SAND_WAYPOINTS_PASSED);
    sand_draft_reset(draft, piece, SAND_ORDER);
    sand_draft_reset(draft, piece, SAND_ORDER_WAY);
    sand_draft_reset(draft, piece, SAND_ORDER_WIDTH);
    sand_draft_reset(draft, piece, SAND_ORDER_ROLE);
}

void sand_give_order(const SandTable *table, SandDraft *draft, int piece, SandOrder order)
{
    forget_order(table, draft, piece);
    sand_draft_reset(draft, piece, SAND_EXCUSED);
    if (order.kind == SAND_NO_ORDER)
        return;
    SandPose *front = &order.way.poses[order.way.count - 1];
    front->facing = sand_normal_facing(
        isnan(front->facing) ? sand_natural_facing(table, piece, order.kind, front->at) : front->facing);
    sand_draft_set(draft, piece, SAND_ORDER, (int)order.kind);
    sand_draft_set_poses(draft, piece, SAND_ORDER_WAY, order.way.poses, order.way.count);
    sand_draft_set_number(draft, piece, SAND_ORDER_WIDTH, order.width);
    sand_draft_set(draft, piece, SAND_ORDER_ROLE, (int)order.role);
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_is_under(table, i, piece))
            sand_draft_reset(draft, i, SAND_EXCUSED);
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_order_holder(table, i) == piece)
            sand_draft_reset(draft, i, SAND_WAYPOINTS_PASSED);
    if (sand_table_thing(table, piece)->who->kind == SAND_THING_LEADER)
        number_line(table, draft, piece, front->facing);
}

void sand_finish_order(const SandTable *table, SandDraft *draft, int holder)
{
    forget_order(table, draft, holder);
    sand_draft_set(draft, holder, SAND_EXCUSED, sand_order_holder(table, holder) != SAND_NONE);
}

gboolean sand_has_stance(const SandTable *table, int piece, SandStance stance)
{
    const SandMarching *marching = table->system->marching;
    return marching == NULL || marching->formation_for == NULL || !sand_table_is_unit(table, piece) ||
           marching->formation_for(table, piece, stance) == sand_table_get(table, piece, marching->formation);
}

void sand_suppose_stance(const SandTable *table, SandDraft *draft, int piece, SandStance stance)
{
    const SandMarching *marching = table->system->marching;
    if (!sand_has_stance(table, piece, stance))
        sand_draft_set(draft, piece, marching->formation, marching->formation_for(table, piece, stance));
}

gboolean sand_is_gun(const SandTable *table, int piece)
{
    return table->system->marching->is_gun != NULL && table->system->marching->is_gun(table, piece);
}
