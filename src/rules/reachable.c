#include "rules/reachable.h"

/* The grid lies square to the piece, and reaches twice as far as its move, for the sake of roads. */
enum { CELLS_TO_A_MOVE = 9, MIDDLE = 2 * CELLS_TO_A_MOVE + 1, SIDE = 2 * MIDDLE + 1 };
/* So many cells where it may not stop are searched across, as it may pass through friends. */
enum { WIDEST_GAP = 3 };
enum { EDGE_HALVINGS = 3, WAYS = 4 };
/* For a move that is not paid for in inches. */
#define UNPAID_INCHES 6.0

typedef enum { UNTRIED, TOO_FAR, BARRED, AT_A_PRICE, FREE } Access;

typedef struct {
    int x, y;
} Cell;

static const Cell STEPS[WAYS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct {
    const SandTable *table;
    int piece;
    double spacing;
    Access cells[SIDE][SIDE];
} Search;

static Cell beside(Cell cell, int way)
{
    return (Cell){cell.x + STEPS[way % WAYS].x, cell.y + STEPS[way % WAYS].y};
}

static SandPoint point_of(const Search *search, Cell cell)
{
    return sand_pose_to_table(
        sand_table_pose(search->table, search->piece),
        (SandPoint){(cell.x - MIDDLE) * search->spacing, (cell.y - MIDDLE) * search->spacing});
}

static Access try_move(const Search *search, SandMoveKind kind, SandPoint to)
{
    SandRoute route;
    sand_draft_free(sand_table_try_move(
        search->table, &(SandMove){kind, 1, to, .things = &search->piece, .is_probe = TRUE}, &route));
    if (route.verdict.reason != NULL)
        return route.too_far ? TOO_FAR : BARRED;
    return route.warning.words != NULL ? AT_A_PRICE : FREE;
}

static gboolean is_open(Access access, gboolean pays)
{
    return access == FREE || (pays && access == AT_A_PRICE);
}

static Access try_point(const Search *search, SandPoint to)
{
    if (!sand_box_holds(search->table->map->table, to))
        return TOO_FAR;
    const Access slid = try_move(search, SAND_SLIDE, to);
    const Access marched = slid != FREE ? try_move(search, SAND_MARCH, to) : FREE;
    return is_open(marched, TRUE) || slid == TOO_FAR ? marched : slid;
}

static void spread(Search *search)
{
    struct {
        Cell cell;
        int gap;
    } queue[SIDE * SIDE] = {{{MIDDLE, MIDDLE}}};
    search->cells[MIDDLE][MIDDLE] = FREE;
    for (int next = 0, end = 1; next < end; next++)
        for (int way = 0; way < WAYS; way++) {
            const Cell cell = beside(queue[next].cell, way);
            Access *access = &search->cells[cell.y][cell.x];
            if (*access != UNTRIED || MAX(abs(cell.x - MIDDLE), abs(cell.y - MIDDLE)) == MIDDLE)
                continue;
            *access = try_point(search, point_of(search, cell));
            queue[end].cell = cell;
            queue[end].gap = is_open(*access, TRUE) ? 0 : queue[next].gap + 1;
            end += *access != TOO_FAR && queue[end].gap <= WIDEST_GAP;
        }
}

static gboolean is_inside(const Search *search, Cell cell, gboolean pays)
{
    return is_open(search->cells[cell.y][cell.x], pays);
}

static SandPoint find_edge(const Search *search, Cell inside, int way, gboolean pays)
{
    SandSegment span = {point_of(search, inside), point_of(search, beside(inside, way))};
    for (int i = 0; i < EDGE_HALVINGS; i++) {
        const SandPoint middle = sand_between(span.a, span.b, 0.5);
        *(is_open(try_point(search, middle), pays) ? &span.a : &span.b) = middle;
    }
    return sand_between(span.a, span.b, 0.5);
}

/* Goes round with the outside on its left. `passed` has a bit for each side of each cell. */
static void trace_ring(const Search *search, Cell cell, int way, gboolean pays, guint8 passed[SIDE][SIDE],
                       SandShape *area)
{
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(SandPoint));
    while (!sand_set_has(passed[cell.y][cell.x], way)) {
        passed[cell.y][cell.x] |= (guint8)SAND_BIT(way);
        const SandPoint edge = find_edge(search, cell, way, pays);
        g_array_append_val(ring, edge);
        const Cell ahead = beside(cell, way + 1);
        if (!is_inside(search, ahead, pays)) {
            way = (way + 1) % WAYS;
        } else if (is_inside(search, beside(ahead, way), pays)) {
            cell = beside(ahead, way);
            way = (way + WAYS - 1) % WAYS;
        } else {
            cell = ahead;
        }
    }
    sand_shape_add_path(area, &g_array_index(ring, SandPoint, 0), ring->len);
}

static SandShape *trace_area(const Search *search, gboolean pays)
{
    SandShape *area = sand_shape_new(SAND_SHAPE_AREA);
    guint8 passed[SIDE][SIDE] = {{0}};
    for (int i = 0; i < SIDE * SIDE * WAYS; i++) {
        const Cell cell = {i / WAYS % SIDE, i / WAYS / SIDE};
        const int way = i % WAYS;
        if (is_inside(search, cell, pays) && !is_inside(search, beside(cell, way), pays) &&
            !sand_set_has(passed[cell.y][cell.x], way))
            trace_ring(search, cell, way, pays, passed, area);
    }
    return area;
}

static gboolean has_prices(const Search *search)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        if (search->cells[i / SIDE][i % SIDE] == AT_A_PRICE)
            return TRUE;
    return FALSE;
}

SandReachable sand_find_reachable(const SandTable *table, int piece)
{
    SandRoute route;
    sand_draft_free(sand_table_try_move(
        table, &(SandMove){SAND_ADVANCE, 1, .amount = SAND_TOUCH, .things = &piece}, &route));
    Search search = {table, piece, (route.left > 0 ? route.left : UNPAID_INCHES) / CELLS_TO_A_MOVE};
    spread(&search);
    return (SandReachable){trace_area(&search, FALSE),
                           has_prices(&search) ? trace_area(&search, TRUE) : sand_shape_new(SAND_SHAPE_AREA)};
}

void sand_reachable_clear(SandReachable *reachable)
{
    g_clear_pointer(&reachable->freely, sand_shape_free);
    g_clear_pointer(&reachable->at_all, sand_shape_free);
}
