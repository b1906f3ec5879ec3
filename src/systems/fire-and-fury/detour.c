#include "systems/fire-and-fury/detour.h"

#define SPACING 0.5
#define TRIM 0.125
/* However long a user makes a move, the lattice stays this small. */
enum { MOST_STEPS = 48 };

typedef struct {
    double inches, moves; /* from the start; infinite until it is reached */
    int before;
    gboolean is_final;
} Node;

typedef struct {
    const FfFlight *flight;
    SandStand body;
    int side; /* nodes along one */
    double spacing;
    Node *nodes;
    GArray *fringe; /* of int */
} Lattice;

static SandStand body_at(const Lattice *lattice, int node)
{
    const int middle = lattice->side / 2;
    const int row = node / lattice->side;
    SandStand body = lattice->body;
    body.centre = sand_pose_to_table(
        (SandPose){body.centre, lattice->flight->away},
        (SandPoint){(node % lattice->side - middle) * lattice->spacing, (row - middle) * lattice->spacing});
    return body;
}

static int take_nearest(const Lattice *lattice)
{
    const int *fringe = &g_array_index(lattice->fringe, int, 0);
    guint nearest = 0;
    for (guint i = 1; i < lattice->fringe->len; i++)
        nearest = lattice->nodes[fringe[i]].inches < lattice->nodes[fringe[nearest]].inches ? i : nearest;
    const int node = fringe[nearest];
    g_array_remove_index_fast(lattice->fringe, nearest);
    lattice->nodes[node].is_final = TRUE;
    return node;
}

static void reach_neighbours(const Lattice *lattice, int node, double widest, double longest)
{
    static const int STEPS[][2] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    const SandStand from = body_at(lattice, node);
    for (gsize i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        const int column = node % lattice->side + STEPS[i][0];
        const int row = node / lattice->side + STEPS[i][1];
        if (MIN(column, row) < 0 || MAX(column, row) >= lattice->side ||
            fabs(sand_turn_between(0, 45.0 * (double)i)) > widest)
            continue;
        const int next = row * lattice->side + column;
        Node *reached = &lattice->nodes[next];
        const double inches =
            lattice->nodes[node].inches + lattice->spacing * hypot(STEPS[i][0], STEPS[i][1]);
        if (reached->is_final || inches >= reached->inches - SAND_ROUNDING || inches > longest)
            continue;
        const SandSegment line = {from.centre, body_at(lattice, next).centre};
        if (ff_flight_bar(lattice->flight, from, line.b).kind != FF_BAR_NONE)
            continue;
        if (isinf(reached->inches))
            g_array_append_val(lattice->fringe, next);
        *reached = (Node){inches, lattice->nodes[node].moves + ff_moves_along(lattice->flight, line), node};
    }
}

/* How good a place is to end at; -INFINITY where it will not do. */
static double merit_of(const Lattice *lattice, int node, double best)
{
    const FfFlight *flight = lattice->flight;
    const SandStand body = body_at(lattice, node);
    const gboolean has_arrived = ff_has_reached_goal(flight, &body, lattice->nodes[node].moves);
    const double headway =
        sand_dot(sand_subtract(body.centre, flight->body.centre), sand_heading(flight->bound));
    const double merit = headway + (has_arrived ? 2 * SAND_MAX_TABLE_INCHES : 0);
    const gboolean will_do =
        has_arrived || (flight->goal == FF_GOAL_FULL_MOVE && ff_has_respite(flight, &body));
    return will_do && merit > best && ff_flight_crowd(flight, &body).kind == FF_BAR_NONE ? merit : -INFINITY;
}

/* From the start, always to the farthest node of the way that is in plain reach. */
static FfWay straighten(const Lattice *lattice, int start, int end)
{
    FfWay way = {.facing = sand_bearing((SandPoint){0, 0}, lattice->body.ahead)};
    for (int at = start; at != end || way.count == 0;) {
        const SandStand from = body_at(lattice, at);
        int next = end;
        while (next != at && lattice->nodes[next].before != at &&
               ff_flight_bar(lattice->flight, from, body_at(lattice, next).centre).kind != FF_BAR_NONE)
            next = lattice->nodes[next].before;
        if (way.count == FF_MOST_BENDS)
            return (FfWay){0};
        way.bends[way.count] = body_at(lattice, next).centre;
        way.inches += sand_distance(from.centre, way.bends[way.count++]);
        at = next;
    }
    return way;
}

/* The lattice is coarse, and a retreat stops as soon as it may. */
static FfWay trim(const Lattice *lattice, FfWay way)
{
    const FfFlight *flight = lattice->flight;
    if (way.count == 0 || flight->goal == FF_GOAL_FULL_MOVE)
        return way;
    SandPoint *end = &way.bends[way.count - 1];
    const SandPoint bend = way.count > 1 ? end[-1] : flight->body.centre;
    for (SandStand body = lattice->body; sand_distance(bend, *end) > TRIM; way.inches -= TRIM) {
        body.centre = sand_step(*end, sand_direction(*end, bend), TRIM);
        if (!ff_has_reached_goal(flight, &body, 0) || ff_flight_crowd(flight, &body).kind != FF_BAR_NONE)
            break;
        *end = body.centre;
    }
    return way;
}

FfWay ff_find_detour(const FfFlight *flight, double widest, double longest)
{
    const double spacing = MAX(SPACING, longest / MOST_STEPS);
    const int side = 2 * (int)ceil(longest / spacing) + 1;
    const int start = side * side / 2;
    g_autofree Node *nodes = g_new0(Node, (gsize)(side * side));
    g_autoptr(GArray) fringe = g_array_new(FALSE, FALSE, sizeof(int));
    Lattice lattice = {flight, flight->body, side, spacing, nodes, fringe};
    lattice.body.ahead = flight->turns ? sand_heading(flight->away) : lattice.body.ahead;
    for (int i = 0; i < side * side; i++)
        nodes[i] = (Node){i == start ? 0 : INFINITY, 0, SAND_NONE};
    g_array_append_val(fringe, start);
    int end = SAND_NONE;
    double best = -INFINITY;
    while (fringe->len > 0 && (end == SAND_NONE || flight->goal == FF_GOAL_FULL_MOVE)) {
        const int node = take_nearest(&lattice);
        const double merit = merit_of(&lattice, node, best);
        end = merit > best ? node : end;
        best = MAX(best, merit);
        if (flight->goal != FF_GOAL_FULL_MOVE || nodes[node].moves < 1)
            reach_neighbours(&lattice, node, widest, longest);
    }
    return end != SAND_NONE ? trim(&lattice, straighten(&lattice, start, end)) : (FfWay){0};
}
