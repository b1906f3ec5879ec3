#include "view/packing.h"

#include "base/text.h"
#include "view/wording.h"

/* Roads, fences and the like are sold in lengths of this many real inches. */
#define SECTION 6.0

static const double SHARES[] = {0.04, 0.3, 0.1, 0.56, 0};

static int markers_needed(const SandTable *table, int attribute, int value)
{
    const SandField *field = &table->system->attributes.items[attribute];
    int able = 0;
    int marked = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        able += table->system->rules.offers(table, i, attribute, value);
        marked += sand_table_get(table, i, attribute) == value;
    }
    return MAX(marked, (int)ceil(able * (1 - field->unmarked_share) - SAND_ROUNDING));
}

GArray *sand_list_marker_needs(const SandTable *opening)
{
    GArray *needs = g_array_new(FALSE, FALSE, sizeof(SandMarkerNeed));
    for (int i = 0; i < opening->system->attributes.count; i++) {
        const SandField *field = &opening->system->attributes.items[i];
        for (int value = 1; field->marker != NULL && value < MAX(2, field->choices.count); value++) {
            const SandMarkerNeed need = {sand_field_marker(field, value), sand_marker_text(field, value),
                                         markers_needed(opening, i, value)};
            if (need.count > 0)
                g_array_append_val(needs, need);
        }
    }
    return needs;
}

static void add_item(GArray *paragraphs, const char *what, int count, const char *detail)
{
    if (count > 0)
        sand_add_row(paragraphs, SHARES, (const char *[]){"☐", what, sand_numeral(count).text, detail},
                     FALSE);
}

static const char *sort_of(const SandIdentity *who)
{
    return who->kind == SAND_THING_LEADER && who->rank[0] != '\0' ? who->rank : who->type;
}

static gboolean is_same_sort(const SandThing *a, const SandThing *b)
{
    return a->who->kind == b->who->kind && a->side == b->side &&
           g_str_equal(sort_of(a->who), sort_of(b->who));
}

/* Of the sort that this piece is the first of, if it is. */
static void add_sort(GArray *paragraphs, const SandTable *table, int first)
{
    const SandThing *thing = sand_table_thing(table, first);
    SandModels all = {0};
    int stands = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        if (!is_same_sort(thing, sand_table_thing(table, i)))
            continue;
        if (i < first)
            return;
        const SandModels models =
            table->system->looks.models != NULL ? table->system->looks.models(table, i) : (SandModels){0};
        all = (SandModels){all.command_stands + models.command_stands, all.limbers + models.limbers};
        stands += sand_table_thing(table, i)->who->stands;
    }
    const char *sort = sand_name(sort_of(thing->who));
    g_autofree char *plain =
        g_strdup_printf(thing->who->kind == SAND_THING_LEADER ? _("Leaders, %s") : _("Stands, %s"), sort);
    g_autofree char *command = g_strdup_printf(_("Command stands, %s"), sort);
    add_item(paragraphs, plain, stands - all.command_stands, "");
    add_item(paragraphs, command, all.command_stands, "");
    add_item(paragraphs, _("Limbers"), all.limbers, "");
}

static void add_army(GArray *paragraphs, const SandTable *table, int side)
{
    static const SandThingKind KINDS[] = {SAND_THING_UNIT, SAND_THING_LEADER};
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_HEADING, sand_name(table->scenario->sides[side].name));
    for (gsize kind = 0; kind < G_N_ELEMENTS(KINDS); kind++)
        for (int i = 0; i < table->state->n_things; i++)
            if (sand_table_side(table, i) == side && sand_table_thing(table, i)->who->kind == KINDS[kind])
                add_sort(paragraphs, table, i);
}

typedef struct {
    int lengths, areas;
    double length;
    SandPoint largest;
} Pieces;

static void count_pieces(Pieces *pieces, const SandShape *shape, SandScale scale)
{
    const SandPoint size = sand_subtract(shape->bounds.max, shape->bounds.min);
    if (shape->type != SAND_SHAPE_LINE) {
        pieces->areas++;
        pieces->largest = size.x * size.y > pieces->largest.x * pieces->largest.y ? size : pieces->largest;
    }
    for (guint i = 0; i < shape->n_paths && shape->type == SAND_SHAPE_LINE; i++) {
        const double length = sand_path_length(&shape->paths[i]);
        pieces->length += length;
        pieces->lengths += (int)ceil(length * sand_scale_factor(scale) / SECTION - SAND_ROUNDING);
    }
}

static SandLengthText rounded_up(SandScale scale, double inches)
{
    return sand_scale_figure(scale, ceil(inches * sand_scale_units(scale) - SAND_ROUNDING) /
                                        sand_scale_units(scale));
}

static void add_terrain(GArray *paragraphs, const SandMap *map, SandTerrain kind, SandScale scale)
{
    Pieces pieces = {0};
    g_autoptr(GString) names = g_string_new(NULL);
    for (const SandFeature *feature = map->features; feature < map->features + map->n_features; feature++) {
        if (feature->kind != kind)
            continue;
        count_pieces(&pieces, feature->shape, scale);
        if (feature->name[0] != '\0')
            g_string_append_printf(names, " · %s", sand_name(feature->name));
    }
    g_autofree char *lengths = g_strdup_printf(
        _("Lengths of %s, %s in all%s"), rounded_up(scale, SECTION / sand_scale_factor(scale)).text,
        rounded_up(scale, pieces.length).text, pieces.areas == 0 ? names->str : "");
    g_autofree char *areas = g_strdup_printf(_("Up to %s by %s%s"), rounded_up(scale, pieces.largest.x).text,
                                             rounded_up(scale, pieces.largest.y).text, names->str);
    add_item(paragraphs, _(sand_terrain_choices().items[kind].label), pieces.lengths, lengths);
    add_item(paragraphs, _(sand_terrain_choices().items[kind].label), pieces.areas, areas);
}

GArray *sand_view_packing(const SandTable *opening, SandScale scale)
{
    GArray *paragraphs = sand_paragraphs_new();
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_CHAPTER, _("What to pack"));
    for (int side = 0; side < opening->scenario->n_sides; side++)
        add_army(paragraphs, opening, side);
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_HEADING, _("Terrain"));
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++)
        if (kind != SAND_TERRAIN_MARKER)
            add_terrain(paragraphs, opening->map, kind, scale);
    return paragraphs;
}
