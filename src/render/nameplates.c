#include "base/error.h"
#include "render/lettering.h"
#include "render/pieces.h"
#include "render/symbols.h"

enum { MOST_MARKERS = 8, LONGEST_NAME = 28 };
/* Farther out than this, a gun's or a leader's stand says enough, and only its markers show. */
#define EVERY_NAME_ZOOM 15.0

typedef struct {
    int thing;
    char text[LONGEST_NAME * 6 + 64];
    SandLettering style;
    int n_markers;
    const char *markers[MOST_MARKERS];
    double text_width;
    SandBox around; /* what it names */
    SandBox box;
} Plate;

static void write_text(const SandPen *pen, const SandThing *thing, Plate *plate)
{
    const gboolean has_ranks = thing->who->kind == SAND_THING_UNIT && thing->who->stands > 1;
    const gboolean is_general =
        thing->who->kind == SAND_THING_LEADER && thing->attributes[SAND_ATTACHED].whole == SAND_NONE;
    if (!sand_thing_is_piece(thing) ||
        (!has_ranks && pen->zoom < (is_general ? EVERY_NAME_ZOOM / 2 : EVERY_NAME_ZOOM)))
        return;
    const glong length = g_utf8_strlen(sand_name(thing->who->name), -1);
    g_autofree char *name = g_utf8_substring(sand_name(thing->who->name), 0, MIN(length, LONGEST_NAME));
    const SandStrength strength = sand_thing_strength(thing);
    const gboolean weakened = has_ranks && strength != SAND_FRESH;
    g_snprintf(plate->text, sizeof plate->text, "%s%s%s%s", name, length > LONGEST_NAME ? "…" : "",
               weakened ? " · " : "", weakened ? _(SAND_STRENGTHS[strength].label) : "");
}

static gboolean make_plate(const SandPen *pen, const SandTable *table, int index, Plate *plate)
{
    const SandThing *thing = sand_table_thing(table, index);
    const int feature = sand_table_feature_of(table, index);
    if (feature == SAND_NONE && (!sand_thing_is_piece(thing) || !sand_thing_on_map(thing)))
        return FALSE;
    const gboolean is_leader = thing->who->kind == SAND_THING_LEADER;
    const double size = sand_pixels(pen, CLAMP(7.5 + pen->zoom * 0.16, 9.5, 14));
    *plate = (Plate){
        index, .style = {is_leader ? SAND_SANS ", Italic" : SAND_BOLD, size,
                         is_leader ? sand_ink_mix(sand_side_ink(table, index), 0, 0.3) : SAND_INK_IVORY}};
    if (feature == SAND_NONE &&
        !(sand_thing_on_table(thing) && table->system->looks.look(table, index).is_card))
        write_text(pen, thing, plate);
    for (int i = 0; i < table->system->attributes.count && plate->n_markers < MOST_MARKERS; i++)
        if (table->system->attributes.items[i].marker != NULL && thing->attributes[i].whole != 0)
            plate->markers[plate->n_markers++] = table->system->attributes.items[i].marker;
    if (feature != SAND_NONE) {
        plate->around = table->map->features[feature].shape->bounds;
    } else {
        SandFootprint footprint;
        sand_table_footprint(table, index, &footprint);
        plate->around = footprint.bounds;
    }
    plate->text_width =
        plate->text[0] != '\0' ? sand_lettering_size(&plate->style, plate->text).x + size * 0.7 : 0;
    const double height = size * 1.4;
    plate->box.max = (SandPoint){plate->text_width + plate->n_markers * height, height};
    return TRUE;
}

static double shared_area(SandBox a, SandBox b)
{
    return MAX(0, MIN(a.max.x, b.max.x) - MAX(a.min.x, b.min.x)) *
           MAX(0, MIN(a.max.y, b.max.y) - MAX(a.min.y, b.min.y));
}

typedef struct {
    SandBox box;
    double weight;
} Obstacle;

/* The pieces, and the plates that have their places, within `room`. */
static GArray *list_obstacles(const GArray *plates, guint placed, SandBox room)
{
    GArray *obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle));
    for (guint i = 0; i < plates->len; i++) {
        const Plate *other = &g_array_index(plates, Plate, i);
        if (sand_box_overlaps(room, other->around))
            g_array_append_vals(obstacles, &(Obstacle){other->around, 1}, 1);
        if (i < placed && sand_box_overlaps(room, other->box))
            g_array_append_vals(obstacles, &(Obstacle){other->box, 3}, 1);
    }
    return obstacles;
}

static double hidden_area(const GArray *obstacles, SandBox box)
{
    double area = 0;
    for (guint i = 0; i < obstacles->len; i++)
        area += g_array_index(obstacles, Obstacle, i).weight *
                shared_area(box, g_array_index(obstacles, Obstacle, i).box);
    return area;
}

/* Tries places all round, from the rear, and takes the one that hides least. The view plays no part, so
 * panning moves nothing. */
static void place_plate(const SandPen *pen, const SandTable *table, GArray *plates, guint index)
{
    static const double TURNS[] = {180, 0, 90, 270, 140, 220, 40, 320};
    Plate *plate = &g_array_index(plates, Plate, index);
    const SandPoint half = sand_box_centre(plate->box);
    const SandPoint centre = sand_box_centre(plate->around);
    const SandPoint reach = sand_add(sand_subtract(plate->around.max, centre), half);
    const SandBox room = {half, sand_subtract(table->map->table.max, half)};
    const double facing = round(sand_table_thing(table, plate->thing)->place.pose.facing / 90) * 90;
    g_autoptr(GArray) obstacles =
        list_obstacles(plates, index, sand_box_grow(plate->around, 2 * half.x + 8 * half.y));
    double least = INFINITY;
    for (guint attempt = 0; attempt < 3 * G_N_ELEMENTS(TURNS); attempt++) {
        const guint ring = attempt / G_N_ELEMENTS(TURNS);
        const SandPoint way = sand_heading(facing + TURNS[attempt % G_N_ELEMENTS(TURNS)]);
        const double gap = sand_pixels(pen, 2) + ring * half.y * 2.15;
        const double distance = MIN((reach.x + gap) / MAX(fabs(way.x), SAND_ROUNDING),
                                    (reach.y + gap) / MAX(fabs(way.y), SAND_ROUNDING));
        const SandPoint at = sand_box_clamp(room, sand_step(centre, way, distance));
        const SandBox box = {sand_subtract(at, half), sand_add(at, half)};
        const double handicap = attempt * 0.05 * half.x * half.y;
        if (handicap >= least)
            break;
        const double cost = hidden_area(obstacles, box) + handicap;
        if (cost < least) {
            least = cost;
            plate->box = box;
        }
    }
}

static void draw_plate(const SandPen *pen, const SandTable *table, const Plate *plate)
{
    cairo_t *cr = pen->cr;
    const SandInk side = sand_side_ink(table, plate->thing);
    const double height = plate->box.max.y - plate->box.min.y;
    const double middle = sand_box_centre(plate->box).y;
    if (plate->text[0] != '\0') {
        const gboolean is_leader = sand_table_thing(table, plate->thing)->who->kind == SAND_THING_LEADER;
        sand_trace_rounded(
            cr, (SandBox){plate->box.min, {plate->box.min.x + plate->text_width, plate->box.max.y}},
            MIN(plate->text_width, height) * (is_leader ? 0.5 : 0.2));
        sand_fill(cr, is_leader ? SAND_INK_IVORY : sand_ink_mix(side, 0, 0.3), 0.92);
        sand_stroke(cr, is_leader ? side : SAND_INK_IVORY, 0.8, sand_pixels(pen, 0.8));
        sand_letter(cr, &plate->style, plate->text,
                    (SandPoint){plate->box.min.x + plate->text_width / 2, middle});
    }
    for (int i = 0; i < plate->n_markers; i++)
        sand_stamp_at(pen, plate->markers[i],
                      (SandPoint){plate->box.min.x + plate->text_width + (i + 0.5) * height, middle},
                      height * 1.08);
}

static void draw_tether(const SandPen *pen, const SandTable *table, const Plate *plate)
{
    const SandPoint centre = sand_box_centre(plate->around);
    const SandPoint start = sand_box_clamp(plate->box, centre);
    const SandPoint end = sand_box_clamp(plate->around, start);
    if (sand_distance(start, end) < sand_pixels(pen, 5))
        return;
    sand_trace_segment(pen->cr, (SandSegment){start, sand_between(end, centre, 0.3)});
    sand_stroke(pen->cr, sand_ink_mix(sand_side_ink(table, plate->thing), 0, 0.4), 0.9, sand_pixels(pen, 1));
}

struct SandNameplates {
    GArray *plates;
};

SandNameplates *sand_nameplates_new(const SandPen *pen, const SandTable *table)
{
    GArray *plates = g_array_new(FALSE, FALSE, sizeof(Plate));
    static const SandThingKind KINDS[] = {SAND_THING_FEATURE, SAND_THING_UNIT, SAND_THING_LEADER};
    for (gsize kind = 0; kind < G_N_ELEMENTS(KINDS); kind++)
        for (int i = 0; i < table->state->n_things; i++) {
            Plate plate;
            if (sand_table_thing(table, i)->who->kind == KINDS[kind] && make_plate(pen, table, i, &plate))
                g_array_append_val(plates, plate);
        }
    for (guint i = 0; i < plates->len; i++)
        if (g_array_index(plates, Plate, i).box.max.x > 0)
            place_plate(pen, table, plates, i);
    return g_memdup2(&(SandNameplates){plates}, sizeof(SandNameplates));
}

double sand_nameplates_hide(const SandNameplates *nameplates, SandBox box)
{
    g_autoptr(GArray) obstacles = list_obstacles(nameplates->plates, nameplates->plates->len, box);
    return hidden_area(obstacles, box);
}

void sand_nameplates_free(SandNameplates *nameplates)
{
    g_array_unref(nameplates->plates);
    g_free(nameplates);
}

void sand_nameplates_draw(const SandNameplates *nameplates, const SandPen *pen, const SandTable *table)
{
    cairo_new_path(pen->cr);
    for (guint i = 0; i < nameplates->plates->len; i++) {
        const Plate *plate = &g_array_index(nameplates->plates, Plate, i);
        const SandThing *thing = sand_table_thing(table, plate->thing);
        if ((plate->text_width == 0 && plate->n_markers == 0) ||
            (sand_thing_is_piece(thing) && !sand_thing_on_map(thing)))
            continue;
        if (sand_pen_sees(pen, sand_box_with(plate->box, sand_box_centre(plate->around)),
                          sand_pixels(pen, 2)))
            draw_tether(pen, table, plate);
        if (sand_pen_sees(pen, plate->box, sand_pixels(pen, 2)))
            draw_plate(pen, table, plate);
    }
}

void sand_draw_nameplate(const SandPen *pen, const SandTable *table, int thing)
{
    g_autoptr(GArray) plates = g_array_new(FALSE, FALSE, sizeof(Plate));
    Plate plate;
    if (!make_plate(pen, table, thing, &plate) || plate.box.max.x == 0)
        return;
    place_plate(pen, table, g_array_append_val(plates, plate), 0);
    sand_nameplates_draw(&(SandNameplates){plates}, pen, table);
}
