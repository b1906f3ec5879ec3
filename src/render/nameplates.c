#include "render/nameplates.h"

#include "render/lettering.h"
#include "render/pieces.h"
#include "render/symbols.h"
#include "render/terrain.h"
#include "view/brigades.h"
#include "view/orders.h"

enum { LONGEST_NAME = 28 };
/* A name that cannot be near its unit is better left to a closer look, where one can be had. */
enum { NEAR_RINGS = 3, FAR_RINGS = 7 };
/* Farther out than this, a gun's or a leader's stand says enough, and only its markers show. */
#define EVERY_NAME_ZOOM 15.0
/* And farther out than this, a leader's plate stands for those of his units that are so near to him. */
#define BRIGADE_ZOOM 9.0
#define BRIGADE_INCHES 18.0
#define MARK_FADING 0.3
/* Around the selection, for its halo and its grips. */
#define GRIP_PIXELS 12.0

typedef struct {
    const SandPen *pen;
    const SandScene *scene;
    const SandTable *table;
    SandNameplates *names;
} Layout;

static SandLettering style_of(const SandPen *pen, const SandPlate *plate)
{
    const double size = sand_pixels(pen, CLAMP(7.5 + pen->zoom * 0.16, 9.5, 14));
    const SandInk ink = plate->is_pale ? sand_ink_mix(plate->ink, 0, 0.3) : SAND_INK_IVORY;
    if (plate->kind == SAND_PLATE_LEADER)
        return (SandLettering){SAND_SANS ", Italic", size, ink};
    return (SandLettering){SAND_BOLD, plate->kind == SAND_PLATE_BRIGADE ? 1.2 * size : size, ink};
}

static double height_of(const SandPen *pen, const SandPlate *plate)
{
    return style_of(pen, plate).size * 1.4;
}

static gboolean is_on_map(const SandTable *table, int thing)
{
    return sand_thing_is_piece(sand_table_thing(table, thing)) &&
           sand_thing_on_map(sand_table_thing(table, thing));
}

static SandBox bounds_of(const Layout *layout, int thing)
{
    const int feature = sand_table_feature_of(layout->table, thing);
    if (feature != SAND_NONE)
        return layout->table->map->features[feature].shape->bounds;
    SandFootprint footprint;
    sand_table_footprint(layout->table, thing, &footprint);
    return sand_box_grow(footprint.bounds, sand_scene_selects(layout->scene, thing)
                                               ? sand_pixels(layout->pen, GRIP_PIXELS)
                                               : 0);
}

static gboolean goes_by_brigade(const Layout *layout, int unit)
{
    const SandTable *table = layout->table;
    if (!sand_scene_shows(layout->scene, SAND_SHOW_BRIGADES) || layout->pen->zoom >= BRIGADE_ZOOM ||
        sand_table_thing(table, unit)->who->kind != SAND_THING_UNIT || !is_on_map(table, unit))
        return FALSE;
    const int leader = sand_brigade_of(table, unit).leader;
    return leader != SAND_NONE && is_on_map(table, leader) &&
           sand_distance(sand_table_pose(table, leader).at, sand_table_pose(table, unit).at) <=
               BRIGADE_INCHES;
}

static char *name_of(const SandTable *table, int index)
{
    const SandThing *thing = sand_table_thing(table, index);
    g_autofree char *whole = sand_table_name(table, index);
    const glong length = g_utf8_strlen(whole, -1);
    g_autofree char *name = g_utf8_substring(whole, 0, MIN(length, LONGEST_NAME));
    const SandStrength strength = sand_thing_strength(thing);
    const gboolean weakened = thing->who->stands > 1 && strength != SAND_FRESH;
    return g_strconcat(name, length > LONGEST_NAME ? "…" : "", weakened ? " · " : "",
                       weakened ? _(SAND_STRENGTHS[strength].label) : "", NULL);
}

static gboolean is_named(const Layout *layout, int index)
{
    const SandTable *table = layout->table;
    const SandThing *thing = sand_table_thing(table, index);
    if (!sand_thing_is_piece(thing) ||
        (sand_thing_on_table(thing) && table->system->looks.look(table, index).is_card))
        return FALSE;
    if (sand_scene_selects(layout->scene, index))
        return TRUE;
    if (thing->who->kind == SAND_THING_UNIT && thing->who->stands > 1)
        return !goes_by_brigade(layout, index);
    const gboolean is_general =
        thing->who->kind == SAND_THING_LEADER && thing->attributes[SAND_ATTACHED].whole == SAND_NONE;
    return layout->pen->zoom >= (is_general ? EVERY_NAME_ZOOM / 2 : EVERY_NAME_ZOOM);
}

static void list_markers(const SandTable *table, SandPlate *plate)
{
    for (int i = 0; i < table->system->attributes.count && plate->n_markers < SAND_MOST_MARKERS; i++)
        if (table->system->attributes.items[i].marker != NULL && sand_table_is(table, plate->thing, i))
            plate->markers[plate->n_markers++] = sand_field_marker(&table->system->attributes.items[i],
                                                                   sand_table_get(table, plate->thing, i));
}

static void list_badges(const Layout *layout, SandPlate *plate)
{
    SandBadge badges[SAND_MAX_BADGES];
    const int count = sand_table_badges(layout->table, plate->thing, badges);
    for (int i = 0; i < count && plate->n_markers < SAND_MOST_MARKERS; i++)
        if (!badges[i].is_usual || layout->pen->zoom >= BRIGADE_ZOOM)
            plate->markers[plate->n_markers++] = badges[i].symbol;
}

/* Takes its text. */
static gboolean place(const Layout *layout, SandPlate plate, double facing, SandPoint size)
{
    const gboolean can_wait = sand_scene_shows(layout->scene, SAND_SHOW_BRIGADES) &&
                              (plate.kind == SAND_PLATE_UNIT || plate.kind == SAND_PLATE_LEADER);
    layout->names->placing.rings = can_wait ? NEAR_RINGS : FAR_RINGS;
    const gboolean has_room =
        size.x > 0 && sand_place_label(&layout->names->placing, plate.named, facing, size, &plate.place);
    if (has_room)
        g_array_append_val(layout->names->plates, plate);
    else
        g_free(plate.text);
    return has_room;
}

static gboolean place_plate(const Layout *layout, SandPlate plate)
{
    const SandLettering style = style_of(layout->pen, &plate);
    const double height = height_of(layout->pen, &plate);
    plate.text_width = plate.text != NULL ? sand_lettering_size(&style, plate.text).x + style.size * 0.7 : 0;
    return place(layout, plate, sand_table_pose(layout->table, plate.thing).facing,
                 (SandPoint){plate.text_width + plate.n_markers * height, height});
}

/* Where there is no room for its name, there may be for its markers. */
static void name_thing(const Layout *layout, int thing, SandPlateKind kind)
{
    SandPlate plate = {kind, thing, .ink = sand_side_ink(layout->table, thing),
                       .named = bounds_of(layout, thing)};
    plate.is_pale = sand_scene_shows(layout->scene, SAND_SHOW_FOR_GREY)
                        ? sand_table_side(layout->table, thing) % 2 != 0
                        : kind == SAND_PLATE_LEADER;
    if (sand_table_thing(layout->table, thing)->place.presence == SAND_PRESENCE_LOST) {
        plate.ink = sand_ink_mix(plate.ink, SAND_INK_IVORY, MARK_FADING);
        plate.is_pale = TRUE;
    } else {
        list_markers(layout->table, &plate);
    }
    if (sand_scene_shows(layout->scene, SAND_SHOW_BADGES))
        list_badges(layout, &plate);
    SandPlate whole = plate;
    whole.text = kind == SAND_PLATE_BRIGADE || is_named(layout, thing) ? name_of(layout->table, thing) : NULL;
    if (whole.text == NULL || !place_plate(layout, whole))
        place_plate(layout, plate);
}

static void add_tag(const Layout *layout, int thing, SandBox named, double facing, const char *text,
                    SandInk ink)
{
    place(layout, (SandPlate){SAND_PLATE_TAG, thing, g_strdup(text), ink, .named = named}, facing,
          sand_tag_size(layout->pen, text));
}

static void tag_prospects(const Layout *layout, const SandProspects *prospects)
{
    const SandTable *table = layout->table;
    for (guint i = 0; i < prospects->openings->len; i++) {
        const SandOpening *opening = &g_array_index(prospects->openings, SandOpening, i);
        add_tag(layout, opening->target, bounds_of(layout, opening->target),
                sand_table_pose(table, opening->target).facing, opening->text, SAND_INK_SEPIA);
    }
    for (int i = 0; i < prospects->n_landmarks; i++) {
        const SandSentence words = prospects->landmarks[i].words;
        g_autofree char *text = sand_sentence_text(words, table, layout->pen->scale);
        add_tag(layout, SAND_BATTLE, table->map->features[words.feature].shape->bounds, 90, text,
                SAND_INK_LANDMARK);
    }
}

static void tag_orders(const Layout *layout, const GArray *orders)
{
    for (guint i = 0; i < orders->len; i++) {
        const SandOrderView *order = &g_array_index(orders, SandOrderView, i);
        const SandPose front = sand_order_front(&order->order);
        g_autofree char *text =
            g_strdup_printf(_("%s: %s"), sand_name(sand_table_thing(layout->table, order->holder)->who->name),
                            order->caption);
        if (order->arrival > 0)
            add_tag(layout, SAND_BATTLE,
                    sand_box_grow((SandBox){front.at, front.at}, sand_pixels(layout->pen, 10)),
                    front.facing + 180, text, sand_side_ink(layout->table, order->holder));
    }
}

static SandPlateKind kind_for(const SandTable *table, int thing)
{
    return sand_table_thing(table, thing)->who->kind == SAND_THING_LEADER ? SAND_PLATE_LEADER
                                                                          : SAND_PLATE_UNIT;
}

/* Those that come first get the best places. */
static void name_things(const Layout *layout)
{
    static const SandPlateKind ORDER[] = {SAND_PLATE_BRIGADE, SAND_PLATE_UNIT, SAND_PLATE_LEADER};
    const SandTable *table = layout->table;
    g_autofree gboolean *has_brigade = g_new0(gboolean, (gsize)table->state->n_things);
    for (int i = 0; i < table->state->n_things; i++)
        if (goes_by_brigade(layout, i))
            has_brigade[sand_brigade_of(table, i).leader] = TRUE;
    for (gsize turn = 0; turn < G_N_ELEMENTS(ORDER); turn++)
        for (int i = 0; i < table->state->n_things; i++)
            if ((has_brigade[i] ? SAND_PLATE_BRIGADE : kind_for(table, i)) == ORDER[turn] &&
                (is_on_map(table, i) || sand_table_feature_of(table, i) != SAND_NONE))
                name_thing(layout, i, ORDER[turn]);
}

static void clear_plate(gpointer plate)
{
    g_free(((SandPlate *)plate)->text);
}

/* Takes the captions. */
static SandNameplates *start_layout(const SandPen *pen, const SandMap *map, GArray *captions)
{
    const SandNameplates names = {
        g_array_new(FALSE, FALSE, sizeof(SandPlate)),
        {map->table, sand_pixels(pen, 1), FAR_RINGS, g_array_new(FALSE, FALSE, sizeof(SandBox)), captions}};
    g_array_set_clear_func(names.plates, clear_plate);
    return g_memdup2(&names, sizeof names);
}

SandNameplates *sand_nameplates_new(const SandPen *pen, const SandScene *scene)
{
    const Layout layout = {pen, scene, scene->at_rest != NULL ? scene->at_rest : scene->table,
                           start_layout(pen, scene->map, sand_measure_captions(scene->map))};
    for (int i = 0; i < layout.table->state->n_things; i++)
        if (is_on_map(layout.table, i)) {
            const SandBox bounds = bounds_of(&layout, i);
            g_array_append_val(layout.names->placing.pieces, bounds);
        }
    if (scene->prospects != NULL)
        tag_prospects(&layout, scene->prospects);
    if (scene->orders != NULL)
        tag_orders(&layout, scene->orders);

    if (sand_scene_shows(scene, SAND_SHOW_NAMES))
        name_things(&layout);
    return layout.names;
}

void sand_nameplates_free(SandNameplates *nameplates)
{
    g_array_unref(nameplates->plates);
    g_array_unref(nameplates->placing.pieces);
    g_array_unref(nameplates->placing.writings);
    g_free(nameplates);
}

static void draw_plate(const SandPen *pen, const SandPlate *plate)
{
    cairo_t *cr = pen->cr;
    const SandBox box = plate->place.box;
    const double height = box.max.y - box.min.y;
    const double middle = sand_box_centre(box).y;
    if (plate->text != NULL) {
        const SandLettering style = style_of(pen, plate);
        sand_trace_rounded(cr, (SandBox){box.min, {box.min.x + plate->text_width, box.max.y}},
                           MIN(plate->text_width, height) * (plate->kind == SAND_PLATE_UNIT ? 0.2 : 0.5));
        sand_fill(cr, plate->is_pale ? SAND_INK_IVORY : sand_ink_mix(plate->ink, 0, 0.3), 0.92);
        sand_stroke(cr, plate->is_pale ? plate->ink : SAND_INK_IVORY, 0.8, sand_pixels(pen, 0.8));
        sand_letter(cr, &style, plate->text, (SandPoint){box.min.x + plate->text_width / 2, middle});
    }
    for (int i = 0; i < plate->n_markers; i++)
        sand_stamp_at(pen, plate->markers[i],
                      (SandPoint){box.min.x + plate->text_width + (i + 0.5) * height, middle}, height * 1.08);
}

static void draw_line(const SandPen *pen, const SandPlate *plate)
{
    const SandPoint centre = sand_box_centre(plate->named);
    const SandPoint start = sand_box_clamp(plate->place.box, centre);
    const SandPoint end = sand_between(sand_box_clamp(plate->named, start), centre, 0.6);
    sand_trace_segment(pen->cr, (SandSegment){start, end});
    sand_trace_circle(pen->cr, end, sand_pixels(pen, 1));
    sand_outline(pen->cr, SAND_INK_IVORY, 0.8, sand_pixels(pen, 2.6));
    sand_stroke(pen->cr, sand_ink_mix(plate->ink, 0, 0.4), 1, sand_pixels(pen, 1.2));
}

static gboolean is_drawn(const SandPen *pen, const SandTable *table, const SandPlate *plate)
{
    return (is_on_map(table, plate->thing) || !sand_thing_is_piece(sand_table_thing(table, plate->thing))) &&
           sand_pen_sees(pen, sand_box_with(plate->place.box, sand_box_centre(plate->named)),
                         sand_pixels(pen, 3));
}

void sand_nameplates_draw(const SandNameplates *nameplates, const SandPen *pen, const SandTable *table)
{
    const GArray *plates = nameplates->plates;
    cairo_new_path(pen->cr);
    for (guint i = 0; i < plates->len; i++) {
        const SandPlate *plate = &g_array_index(plates, SandPlate, i);
        if (plate->place.needs_line && is_drawn(pen, table, plate))
            draw_line(pen, plate);
    }
    for (guint i = 0; i < plates->len; i++) {
        const SandPlate *plate = &g_array_index(plates, SandPlate, i);
        if (!is_drawn(pen, table, plate))
            continue;
        if (plate->kind == SAND_PLATE_TAG)
            sand_letter_tag_at(pen, plate->text, sand_box_centre(plate->place.box), plate->ink);
        else
            draw_plate(pen, plate);
    }
}

void sand_draw_nameplate(const SandPen *pen, const SandTable *table, int thing)
{
    g_autoptr(SandNameplates) names =
        start_layout(pen, table->map, g_array_new(FALSE, FALSE, sizeof(SandBox)));
    const SandScene scene = sand_scene_of(table, SAND_SHOW_NAMES);
    name_thing(&(Layout){pen, &scene, table, names}, thing, kind_for(table, thing));
    sand_nameplates_draw(names, pen, table);
}
