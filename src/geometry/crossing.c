#include "geometry/crossing.h"

/* A little more than a touch, so that shapes exactly that far apart still meet. */
#define GRAZE (SAND_TOUCH + SAND_ROUNDING)

enum { LEFT = 1, RIGHT = 2, BOTH_SIDES = 3 };

/* A stretch, often a single point, where edges meet the line, and the sides on which they leave it. */
typedef struct {
    double from, to;
    guint sides;
    int part;
} Contact;

typedef struct {
    SandPoint origin, along;
    double length;
} Ray;

static Ray ray_of(SandSegment line)
{
    return (Ray){line.a, sand_direction(line.a, line.b), sand_length(line)};
}

static guint side_of(double offset)
{
    if (fabs(offset) <= GRAZE)
        return 0;
    return offset > 0 ? RIGHT : LEFT;
}

static gboolean meet(const Ray *ray, const SandEdge *edge, Contact *contact)
{
    const SandPoint a = sand_subtract(edge->line.a, ray->origin);
    const SandPoint b = sand_subtract(edge->line.b, ray->origin);
    const double offset_a = sand_cross(ray->along, a);
    const double offset_b = sand_cross(ray->along, b);
    const guint side_a = side_of(offset_a);
    const guint side_b = side_of(offset_b);
    if (side_a != 0 && side_a == side_b)
        return FALSE;

    double at_a = sand_dot(ray->along, a);
    double at_b = sand_dot(ray->along, b);
    if (side_a != 0 && side_b != 0)
        at_a = at_b = at_a + (at_b - at_a) * offset_a / (offset_a - offset_b);
    else if (side_a != 0)
        at_a = at_b;
    else if (side_b != 0)
        at_b = at_a;
    *contact = (Contact){MIN(at_a, at_b), MAX(at_a, at_b), side_a | side_b, edge->part};
    return contact->to >= -GRAZE && contact->from <= ray->length + GRAZE;
}

static int compare_contacts(gconstpointer a, gconstpointer b)
{
    const Contact *first = a;
    const Contact *second = b;
    return (first->from > second->from) - (first->from < second->from);
}

static GArray *find_contacts(const SandIndex *index, SandSegment line)
{
    const Ray ray = ray_of(line);
    GArray *contacts = g_array_new(FALSE, FALSE, sizeof(Contact));
    SandIndexWalk walk = sand_index_walk(index, line, 2 * GRAZE);
    for (const SandEdge *edge = sand_index_next(&walk); edge != NULL; edge = sand_index_next(&walk)) {
        Contact contact;
        if (meet(&ray, edge, &contact))
            g_array_append_val(contacts, contact);
    }
    g_array_sort(contacts, compare_contacts);
    return contacts;
}

/* Joins the contacts that touch one another, from `*next` on. A joint is such a group with edges on both
 * sides. */
static Contact join_contacts(const GArray *contacts, guint *next)
{
    Contact group = g_array_index(contacts, Contact, (*next)++);
    for (; *next < contacts->len; ++*next) {
        const Contact *contact = &g_array_index(contacts, Contact, *next);
        if (contact->from > group.to + GRAZE)
            break;
        group.to = MAX(group.to, contact->to);
        group.sides |= contact->sides;
    }
    return group;
}

static gboolean passes_through(const Contact *group, double length)
{
    return group->sides == BOTH_SIDES && group->from > GRAZE && group->to < length - GRAZE;
}

GArray *sand_cross_lines(const SandIndex *lines, SandSegment line)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(SandSpan));
    g_autoptr(GArray) contacts = find_contacts(lines, line);
    for (guint next = 0; next < contacts->len;) {
        const Contact group = join_contacts(contacts, &next);
        const SandSpan span = {group.from, group.from, SAND_PASS_INSIDE, group.part};
        if (passes_through(&group, sand_length(line)))
            g_array_append_val(spans, span);
    }
    return spans;
}

typedef struct {
    const SandIndex *outlines;
    const SandBox *frame;
    Ray ray;
    double reached;
    GArray *spans;
} Sweep;

static int probe(const Sweep *sweep, double distance, double offset)
{
    const Ray *ray = &sweep->ray;
    SandPoint point =
        sand_step(sand_step(ray->origin, ray->along, distance), sand_right_of(ray->along), offset);
    if (sweep->frame != NULL)
        point = sand_box_clamp(sand_box_grow(*sweep->frame, -GRAZE), point);
    return sand_index_part_at(sweep->outlines, point);
}

static void add_span(Sweep *sweep, SandSpan span)
{
    GArray *spans = sweep->spans;
    SandSpan *last = spans->len > 0 ? &g_array_index(spans, SandSpan, spans->len - 1) : NULL;
    if (last != NULL && last->passage == span.passage && last->part == span.part)
        last->to = span.to;
    else
        g_array_append_val(spans, span);
    sweep->reached = span.to;
}

/* No edge crosses the line before `distance`, so one look settles the whole stretch. Where edges run along
 * the line it takes a look to each side: area on both is a seam, and area on one an outer edge. */
static void sweep_to(Sweep *sweep, double distance, gboolean along_edges)
{
    distance = MIN(distance, sweep->ray.length);
    if (distance <= sweep->reached + SAND_ROUNDING)
        return;
    const double middle = (sweep->reached + distance) / 2;
    const int left = probe(sweep, middle, along_edges ? -2 * GRAZE : 0);
    const int right = along_edges ? probe(sweep, middle, 2 * GRAZE) : left;
    static const SandPassage by_sides[] = {SAND_PASS_OUTSIDE, SAND_PASS_ALONG, SAND_PASS_INSIDE};
    add_span(sweep,
             (SandSpan){sweep->reached, distance, by_sides[(left >= 0) + (right >= 0)], MAX(left, right)});
}

static int compare_distances(gconstpointer a, gconstpointer b)
{
    const double *first = a;
    const double *second = b;
    return (*first > *second) - (*first < *second);
}

/* Within a group of contacts, what lies to each side can change wherever one of them starts or ends. */
static void sweep_group(Sweep *sweep, const Contact *members, guint count)
{
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < count; i++) {
        g_array_append_val(cuts, members[i].from);
        g_array_append_val(cuts, members[i].to);
    }
    g_array_sort(cuts, compare_distances);
    for (guint i = 0; i < cuts->len; i++)
        sweep_to(sweep, g_array_index(cuts, double, i), TRUE);
}

GArray *sand_cross_areas(const SandIndex *outlines, SandSegment line, const SandBox *frame)
{
    Sweep sweep = {outlines, frame, ray_of(line), 0, g_array_new(FALSE, FALSE, sizeof(SandSpan))};
    g_autoptr(GArray) contacts = find_contacts(outlines, line);
    for (guint next = 0; next < contacts->len;) {
        const guint first = next;
        const Contact group = join_contacts(contacts, &next);
        /* A sliver between an end of the line and an edge that it stands on is not a passage. */
        if (group.from <= GRAZE)
            sweep.reached = MAX(group.from, 0);
        sweep_to(&sweep, group.from, FALSE);
        if (passes_through(&group, sweep.ray.length))
            add_span(&sweep, (SandSpan){sweep.reached, sweep.reached, SAND_PASS_INSIDE, group.part});
        if (group.to > group.from)
            sweep_group(&sweep, &g_array_index(contacts, Contact, first), next - first);
        if (group.to >= sweep.ray.length - GRAZE)
            return sweep.spans;
    }
    sweep_to(&sweep, sweep.ray.length, FALSE);
    return sweep.spans;
}

double sand_spans_inside(const GArray *spans)
{
    double inches = 0;
    for (guint i = 0; i < spans->len; i++) {
        const SandSpan *span = &g_array_index(spans, SandSpan, i);
        if (span->passage == SAND_PASS_INSIDE)
            inches += span->to - span->from;
    }
    return inches;
}

static gboolean on_outline(const SandIndex *outlines, SandPoint point)
{
    return sand_index_distance(outlines, point, GRAZE, NULL) < GRAZE;
}

int sand_area_well_inside(const SandIndex *outlines, SandPoint point)
{
    const int part = sand_index_part_at(outlines, point);
    return part >= 0 && !on_outline(outlines, point) ? part : -1;
}

gboolean sand_area_covers(const SandIndex *outlines, SandPoint point)
{
    return sand_index_part_at(outlines, point) >= 0 || on_outline(outlines, point);
}
