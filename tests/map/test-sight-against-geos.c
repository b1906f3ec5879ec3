/* Our sight against one written with GEOS alone, on seeded random maps.
 *
 * Half of the maps lie on a lattice, so that features touch, share edges and meet at corners, and lines run
 * along edges and through corners all the time. */
#include <geos_c.h>

#include "support.h"

enum { MAPS = 60, LINES = 350, FEATURES = 34, LEVELS = 2 };
enum { WOODS, BUILDINGS, WALLS, FIRST_LEVEL, KINDS = FIRST_LEVEL + LEVELS };
static const SandSightRules RULES = {3, 4};
/* Growing by SEAL and shrinking by a little more closes every joint, and leaves a graze outside. */
#define SEAL 0.03
#define GRAZE 0.002
#define DOUBT 0.06

typedef struct {
    GEOSGeometry *merged[KINDS], *solid[KINDS], *outline[KINDS], *padded[KINDS];
    GPtrArray *garbage;
} Reference;

static GEOSGeometry *keep(const Reference *reference, GEOSGeometry *geometry)
{
    g_assert_nonnull(geometry);
    g_ptr_array_add(reference->garbage, geometry);
    return geometry;
}

static GEOSCoordSequence *sequence_of(const SandPoint *points, guint count)
{
    GEOSCoordSequence *sequence = GEOSCoordSeq_create(count, 2);
    for (guint i = 0; i < count; i++)
        GEOSCoordSeq_setXY(sequence, i, points[i].x, points[i].y);
    return sequence;
}

static GEOSGeometry *line_of(const Reference *reference, SandPoint a, SandPoint b)
{
    return keep(reference, GEOSGeom_createLineString(sequence_of((SandPoint[]){a, b}, 2)));
}

static GEOSGeometry *point_of(const Reference *reference, SandPoint point)
{
    return keep(reference, GEOSGeom_createPointFromXY(point.x, point.y));
}

static double pick(GRand *random, gboolean lattice, int from, int to)
{
    return lattice ? 2.0 * g_rand_int_range(random, from / 2, to / 2 + 1)
                   : round(g_rand_double_range(random, from, to) * 100) / 100;
}

/* A box, a right triangle or an L; or for a wall, two legs. */
static guint make_outline(GRand *random, gboolean lattice, int kind, SandPoint *points)
{
    const SandPoint at = {pick(random, lattice, 30, 62), pick(random, lattice, 30, 62)};
    const double size = pick(random, lattice, 2, kind >= FIRST_LEVEL ? 10 : 4);
    static const SandPoint SHAPES[][7] = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}},
                                          {{0, 0}, {1, 0}, {0, 1}, {0, 0}},
                                          {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 0}},
                                          {{0, 0}, {1, 0}, {2, 1}}};
    static const guint COUNTS[] = {5, 4, 7, 3};
    const int shape = kind == WALLS ? 3 : g_rand_int_range(random, 0, 3);
    const SandPose pose = {at, lattice ? 90 * g_rand_int_range(random, 0, 4)
                                       : g_rand_double_range(random, 0, 360)};
    for (guint i = 0; i < COUNTS[shape]; i++) {
        const SandPoint point =
            sand_pose_to_table(pose, sand_step((SandPoint){0, 0}, SHAPES[shape][i], size));
        points[i] = (SandPoint){round(point.x * 100) / 100, round(point.y * 100) / 100};
    }
    return COUNTS[shape];
}

static void add_feature(Reference *reference, GString *text, int kind, const SandPoint *points, guint count)
{
    static const char *const NAMES[] = {"'woods'", "'building'", "'wall'", "'elevation'",
                                        "'elevation','level':2"};
    g_string_append_printf(text, "%s{'kind':%s,'geometry':{'type':%s", text->len > 0 ? "," : "", NAMES[kind],
                           kind == WALLS ? "'LineString','coordinates':[" : "'Polygon','coordinates':[[");
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s[%.2f,%.2f]", i > 0 ? "," : "", points[i].x, points[i].y);
    g_string_append(text, kind == WALLS ? "]}}" : "]]}}");
    GEOSCoordSequence *sequence = sequence_of(points, count);
    const GEOSGeometry *shape =
        keep(reference, kind == WALLS ? GEOSGeom_createLineString(sequence)
                                      : GEOSGeom_createPolygon(GEOSGeom_createLinearRing(sequence), NULL, 0));
    for (int layer = MIN(kind, FIRST_LEVEL); layer <= kind; layer++)
        reference->merged[layer] = keep(reference, GEOSUnion(reference->merged[layer], shape));
}

static SandMap *make_both(Reference *reference, GRand *random, gboolean lattice)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int kind = 0; kind < KINDS; kind++)
        reference->merged[kind] =
            keep(reference, kind == WALLS ? GEOSGeom_createEmptyLineString() : GEOSGeom_createEmptyPolygon());
    /* Mostly one kind, or another would nearly always block first. */
    const int chief = g_rand_int_range(random, 0, FIRST_LEVEL + 1);
    for (int i = 0; i < FEATURES; i++) {
        SandPoint points[7];
        int kind = i < KINDS ? i : chief;
        if (i >= KINDS && chief == FIRST_LEVEL)
            kind += i % 3 == 0;
        add_feature(reference, text, kind, points, make_outline(random, lattice, kind, points));
    }
    for (int kind = 0; kind < KINDS; kind++) {
        const GEOSGeometry *merged = reference->merged[kind];
        reference->outline[kind] =
            kind == WALLS ? reference->merged[kind] : keep(reference, GEOSBoundary(merged));
        reference->padded[kind] = keep(reference, GEOSBuffer(merged, GRAZE, 4));
        const GEOSGeometry *grown = keep(reference, GEOSBuffer(merged, lattice ? SEAL : 0, 8));
        reference->solid[kind] =
            keep(reference, GEOSBuffer(grown, lattice ? -SEAL - GRAZE / 2 : -GRAZE / 2, 8));
    }
    return make_map(text->str);
}

static double distance_to(const Reference *reference, const GEOSGeometry *geometry, SandPoint point)
{
    double distance = 0;
    GEOSDistance(geometry, point_of(reference, point), &distance);
    return distance;
}

static int level_at(const Reference *reference, SandPoint point)
{
    int level = 0;
    while (level < LEVELS && distance_to(reference, reference->merged[FIRST_LEVEL + level], point) == 0)
        level++;
    return level;
}

static double height_at(const Reference *reference, SandPoint point)
{
    double height = 0;
    for (int level = level_at(reference, point); level > 0; level--)
        height += MIN(1, distance_to(reference, reference->outline[FIRST_LEVEL + level - 1], point) /
                             RULES.slope_width);
    return height;
}

static double woods_on(const Reference *reference, const GEOSGeometry *line)
{
    double covered = 0;
    double grazed = 0;
    GEOSLength(keep(reference, GEOSIntersection(line, reference->merged[WOODS])), &covered);
    GEOSLength(keep(reference, GEOSIntersection(line, reference->outline[WOODS])), &grazed);
    return covered - grazed;
}

static gboolean ground_blocks(const Reference *reference, SandPoint a, SandPoint b)
{
    const int from = level_at(reference, a);
    const int to = level_at(reference, b);
    if (from < to)
        return ground_blocks(reference, b, a);
    const GEOSGeometry *line = line_of(reference, a, b);
    if (from < LEVELS && GEOSIntersects(line, reference->solid[FIRST_LEVEL + from]) == 1)
        return TRUE;
    if (from == to)
        return FALSE;
    const GEOSGeometry *off =
        keep(reference, GEOSDifference(line, reference->padded[FIRST_LEVEL + from - 1]));
    const SandPoint left_at = sand_step(a, sand_direction(a, b), distance_to(reference, off, a) + DOUBT / 2);
    return GEOSIntersects(line_of(reference, left_at, b), reference->solid[FIRST_LEVEL + from - 1]) == 1;
}

static gboolean building_blocks(const Reference *reference, SandPoint a, SandPoint b)
{
    const GEOSGeometry *blocks = reference->padded[BUILDINGS];
    const GEOSGeometry *inside =
        keep(reference, GEOSIntersection(line_of(reference, a, b), reference->solid[BUILDINGS]));
    for (int i = 0; i < GEOSGetNumGeometries(blocks); i++) {
        const GEOSGeometry *block = GEOSGetGeometryN(blocks, i);
        if (GEOSIntersects(inside, block) == 1 && distance_to(reference, block, a) > 0 &&
            distance_to(reference, block, b) > 0)
            return TRUE;
    }
    return FALSE;
}

/* A wall is crossed where it reaches to both sides of the line at one place of contact. */
static gboolean wall_blocks(const Reference *reference, SandPoint a, SandPoint b)
{
    const GEOSGeometry *walls = reference->merged[WALLS];
    const GEOSGeometry *contacts =
        keep(reference,
             GEOSBuffer(keep(reference, GEOSIntersection(line_of(reference, a, b), reference->padded[WALLS])),
                        SEAL, 4));
    for (int i = 0; i < GEOSGetNumGeometries(contacts); i++) {
        const GEOSGeometry *near = keep(reference, GEOSIntersection(walls, GEOSGetGeometryN(contacts, i)));
        int sides = 0;
        for (int side = -1; side <= 1; side += 2) {
            const SandPoint aside =
                sand_step((SandPoint){0, 0}, sand_right_of(sand_direction(a, b)), side * GRAZE / 2);
            sides += GEOSIntersects(near, line_of(reference, sand_add(a, aside), sand_add(b, aside))) == 1;
        }
        if (sides == 2)
            return TRUE;
    }
    return FALSE;
}

/* Off every outline, where "inside" is beyond doubt. */
static SandPoint pick_end(const Reference *reference, GRand *random, gboolean lattice)
{
    for (;;) {
        const SandPoint point = {pick(random, lattice, 48, 140) / 2, pick(random, lattice, 48, 140) / 2};
        int kind = 0;
        while (kind < KINDS && distance_to(reference, reference->outline[kind], point) > DOUBT)
            kind++;
        if (kind == KINDS)
            return point;
    }
}

typedef struct {
    int lines, visible, through_corners;
} Tally;

static gboolean meets_a_corner(const SandMap *map, SandSegment line)
{
    for (int i = 0; i < map->n_features; i++)
        for (guint j = 0; j < map->features[i].shape->paths[0].count; j++) {
            const SandPoint corner = map->features[i].shape->paths[0].points[j];
            if (sand_distance(sand_segment_nearest(line, corner), corner) < SAND_ROUNDING)
                return TRUE;
        }
    return FALSE;
}

static void compare(const Reference *reference, const SandMap *map, SandSegment line, gboolean lattice,
                    Tally *tally)
{
    const SandSight sight = sand_map_sight(map, &RULES, line);
    const double woods = woods_on(reference, line_of(reference, line.a, line.b));
    g_assert_cmpfloat_with_epsilon(sight.woods, woods, lattice ? 0.001 : 0.15);
    g_assert_cmpfloat_with_epsilon(sand_map_height(map, &RULES, line.a), height_at(reference, line.a), 0.002);
    g_assert_cmpint(sand_map_sees(map, &RULES, (SandSegment){line.b, line.a}), ==, sight.visible);
    const gboolean visible =
        woods <= RULES.woods_depth + SAND_ROUNDING && !ground_blocks(reference, line.a, line.b) &&
        !building_blocks(reference, line.a, line.b) && !wall_blocks(reference, line.a, line.b);
    if (visible != sight.visible)
        g_test_fail_printf("from %g,%g to %g,%g GEOS says %d", line.a.x, line.a.y, line.b.x, line.b.y,
                           visible);
    tally->lines++;
    tally->visible += visible;
    tally->through_corners += meets_a_corner(map, line);
}

static Tally compare_on_maps(gboolean lattice)
{
    Tally tally = {0};
    initGEOS(NULL, NULL);
    for (guint32 seed = 0; seed < MAPS / 2 && !g_test_failed(); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GPtrArray) garbage = g_ptr_array_new_with_free_func((GDestroyNotify)GEOSGeom_destroy);
        Reference reference = {.garbage = garbage};
        g_autoptr(SandMap) map = make_both(&reference, random, lattice);
        for (int i = 0; i < LINES; i++) {
            const SandSegment line = {pick_end(&reference, random, lattice),
                                      pick_end(&reference, random, lattice)};
            /* Axes and diagonals are the lines that run along edges. */
            const SandPoint along =
                sand_step(line.a, sand_heading(45 * (i % 8)),
                          2 * g_rand_int_range(random, 1, 8) * (i % 2 == 0 ? 1 : G_SQRT2));
            SandSegment chosen = {line.a, lattice && i % 3 != 0 ? (SandPoint){round(along.x), round(along.y)}
                                                                : line.b};
            for (int kind = 0; kind < KINDS; kind++)
                if (distance_to(&reference, reference.outline[kind], chosen.b) <= DOUBT)
                    chosen = line;
            if (sand_length(chosen) > 0)
                compare(&reference, map, chosen, lattice, &tally);
        }
        if (g_test_failed())
            g_test_message("seed %u", seed);
    }
    finishGEOS();
    g_test_message("%d lines, %d visible, %d through a corner", tally.lines, tally.visible,
                   tally.through_corners);
    g_assert_cmpint(tally.visible, >, tally.lines / 5);
    g_assert_cmpint(tally.visible, <, tally.lines * 4 / 5);
    return tally;
}

static void test_any_angle(void)
{
    compare_on_maps(FALSE);
}

static void test_corners_and_joints(void)
{
    const Tally tally = compare_on_maps(TRUE);
    g_assert_cmpint(tally.through_corners, >, tally.lines / 10);
}

/* Ends on outlines and on the table's border too, which the comparison with GEOS leaves out. */
static void test_the_quick_way_agrees_with_the_careful_one(void)
{
    g_autoptr(SandGame) game = germantown();
    initGEOS(NULL, NULL);
    for (guint32 seed = 0; seed < MAPS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GPtrArray) garbage = g_ptr_array_new_with_free_func((GDestroyNotify)GEOSGeom_destroy);
        const gboolean lattice = seed % 2 == 0;
        g_autoptr(SandMap) made = make_both(&(Reference){.garbage = garbage}, random, lattice);
        const SandMap *map = seed % 3 == 0 ? game->table.map : made;
        const int from = map == made ? 24 : 0;
        for (int i = 0; i < 10 * LINES; i++) {
            const SandSegment line = {{pick(random, lattice, from, 72), pick(random, lattice, from, 90)},
                                      {pick(random, lattice, from, 72), pick(random, lattice, from, 90)}};
            g_assert_cmpint(sand_map_sees(map, &RULES, line), ==, sand_map_sees_carefully(map, &RULES, line));
        }
    }
    finishGEOS();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sight-against-geos/any-angle", test_any_angle);
    g_test_add_func("/sight-against-geos/corners-and-joints", test_corners_and_joints);
    g_test_add_func("/sight-against-geos/the-quick-way-agrees-with-the-careful-one",
                    test_the_quick_way_agrees_with_the_careful_one);
    return g_test_run();
}
