#include "render/paper/labels.h"

#include "base/text.h"
#include "render/cards.h"
#include "render/paper/cutting.h"
#include "rules/own-conditions.h"

/* A label of the usual size is drawn in these units, and scaled to the table. */
#define WIDTH 72.0
#define HEIGHT 54.0
#define BAND 13.0
#define STRIPE 5.0
/* Shallower than this, it has no room for its superior's name; and than the next, for two lines. */
#define LEAST_FULL 36.0
#define LEAST_FOR_TWO_LINES 17.0
#define HEADING_ROOM 44.0
enum { LONGEST_CHAIN = 32 };

static const SandInk BRIGADE_INKS[] = {0xe0a400, 0x2e8b57, 0x7b3fa0, 0xd2601a, 0x1a9fb5, 0x555555, 0xc2407e};

typedef struct {
    const SandIdentity *who;
    char *name, *fields;
    SandInk ink;
    gboolean solid; /* armies alternate a dark band with a pale one, which tells them apart in grey */
    int brigade;    /* counted within its army */
} Label;

/* The usual map symbols for the size of a formation. */
static const char *echelon_mark(const char *rank)
{
    static const SandChoice MARKS[] = {{"army", "XXXX"}, {"corps", "XXX"},    {"division", "XX"},
                                       {"brigade", "X"}, {"regiment", "III"}, {"battalion", "II"},
                                       {"company", "I"}, {"section", "••"}};
    const int found = sand_choices_find((SandChoices)SAND_CHOICES(MARKS), rank, NULL);
    return found != SAND_NONE ? MARKS[found].label : "";
}

static char *rating_of(const Label *label)
{
    const SandIdentity *who = label->who;
    g_autofree char *strength = who->kind == SAND_THING_UNIT ? sand_identity_strength(who) : g_strdup("");
    const char *const words[] = {who->quality[0] != '\0' || who->kind == SAND_THING_UNIT ? who->quality
                                                                                         : who->rank,
                                 strength, who->weapon, who->house_rated ? "†" : ""};
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (words[i][0] != '\0')
            sand_list_append(text, " ", sand_name(words[i]));
    if (label->fields[0] != '\0')
        sand_list_append(text, " · ", label->fields);
    return g_string_free(text, FALSE);
}

/* Each brigade has a rhythm of dashes as well as a colour. */
static void draw_stripe(cairo_t *cr, int brigade, SandPoint size, double depth)
{
    static const double RHYTHMS[][2] = {{0, 0}, {12, 4}, {5, 5}, {1.5, 2}, {20, 12}, {2, 8}};
    const double *rhythm = RHYTHMS[(gsize)brigade % G_N_ELEMENTS(RHYTHMS)];
    sand_dash(cr, rhythm[0], rhythm[1]);
    sand_trace_segment(cr, (SandSegment){{0, size.y - depth / 2}, {size.x, size.y - depth / 2}});
    sand_stroke(cr, BRIGADE_INKS[(gsize)brigade % G_N_ELEMENTS(BRIGADE_INKS)], 1, depth);
    sand_dash(cr, 0, 0);
}

/* One line while that can be read, and several after. */
static SandLettering fit_or_wrap(SandLettering style, const char *text, SandPoint room)
{
    const SandLettering one_line = sand_lettering_fit(style, text, room);
    if (one_line.size > 0.6 * style.size || (strchr(text, ' ') == NULL && one_line.size > 0.4 * style.size))
        return one_line;
    style.size *= 0.75;
    style.wrap = room.x;
    return sand_lettering_fit(style, text, room);
}

static void letter_band(cairo_t *cr, const Label *label, double width)
{
    const SandIdentity *who = label->who;
    const SandInk on_band = label->solid ? SAND_WHITE : label->ink;
    const SandLettering mark = {SAND_BOLD, 7, on_band};
    const char *parent = who->parent[0] != '\0' ? sand_name(who->parent) : sand_name(who->side);
    const double beside_mark = MAX(width - 10 - sand_lettering_size(&mark, echelon_mark(who->rank)).x, 4);
    const SandLettering small =
        fit_or_wrap((SandLettering){SAND_SANS, 7.5, on_band}, parent, (SandPoint){beside_mark, BAND});
    sand_letter_from(cr, &mark, echelon_mark(who->rank), (SandPoint){3, BAND / 2});
    sand_letter_to(cr, &small, parent, (SandPoint){width - 3, BAND / 2});
}

static void letter_in(cairo_t *cr, SandLettering style, const char *text, SandBox box)
{
    style = fit_or_wrap(style, text, sand_subtract(box.max, box.min));
    sand_letter(cr, &style, text, sand_box_centre(box));
}

static void draw_label(cairo_t *cr, const Label *label, SandPoint size)
{
    const gboolean is_full = size.y >= LEAST_FULL;
    const double band = is_full ? BAND : size.y / 8;
    const double stripe = is_full ? STRIPE : size.y / 12;
    cairo_rectangle(cr, 0, 0, size.x, band);
    sand_ink(cr, label->ink, label->solid ? 1 : 0.22);
    cairo_fill(cr);
    draw_stripe(cr, label->brigade, size, stripe);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    sand_stroke(cr, label->ink, 1, label->who->kind == SAND_THING_LEADER ? 1.2 : 0.35);
    if (is_full)
        letter_band(cr, label, size.x);

    SandBox name = {{3, band}, {size.x - 3, size.y - stripe}};
    SandBox figures = name;
    if (size.y >= LEAST_FOR_TWO_LINES) {
        name.max.y = figures.min.y = sand_between(name.min, name.max,
                                                  label->fields[0] != '\0' ? 0.42
                                                  : is_full                ? 0.64
                                                                           : 0.56)
                                         .y;
    } else {
        name.max.x = size.x / 2;
        figures.min.x = name.max.x + 2;
    }
    g_autofree char *rating = rating_of(label);
    letter_in(cr, (SandLettering){SAND_BOLD, 12, SAND_BLACK}, label->name, name);
    letter_in(cr, (SandLettering){SAND_SANS, 9, SAND_BLACK}, rating, figures);
}

/* A folding label stands like a tent: its upper half is the same again, upside down. */
static void place_label(cairo_t *cr, const Label *label, SandBox box, double factor, gboolean folding)
{
    const SandPoint size = {box.max.x - box.min.x, (box.max.y - box.min.y) / (1 + folding)};
    const double fold = box.max.y - size.y;
    factor = MAX(factor, MIN(size.x / WIDTH, size.y / HEIGHT));
    for (int half = 0; half <= folding; half++) {
        sand_enter_pose(cr, (SandPose){{half == 0 ? box.min.x : box.max.x, fold}, 180 * half});
        cairo_scale(cr, factor, factor);
        draw_label(cr, label, (SandPoint){size.x / factor, size.y / factor});
        cairo_restore(cr);
    }
    if (!folding)
        return;
    sand_dash(cr, 3, 2);
    sand_trace_segment(cr, (SandSegment){{box.min.x, fold}, {box.max.x, fold}});
    sand_stroke(cr, label->solid ? SAND_WHITE : SAND_BLACK, 1, 0.5);
    sand_dash(cr, 0, 0);
}

static const SandIdentity *superior_of(const GPtrArray *roster, const SandIdentity *who)
{
    for (guint i = 0; i < roster->len; i++) {
        const SandIdentity *other = roster->pdata[i];
        if (other != who && g_str_equal(other->side, who->side) && g_str_equal(other->name, who->parent))
            return other;
    }
    return NULL;
}

static gboolean is_picked(const GPtrArray *roster, const SandIdentity *who, const char *only)
{
    if (only == NULL || sand_same_words(who->side, only) || sand_same_words(who->command, only) ||
        g_str_equal(who->id, only) || sand_same_words(who->name, only) ||
        (superior_of(roster, who) == NULL && sand_same_words(who->parent, only)))
        return TRUE;
    for (int links = 0; links < LONGEST_CHAIN && (who = superior_of(roster, who)) != NULL; links++)
        if (who->kind == SAND_THING_LEADER && sand_same_words(who->name, only))
            return TRUE;
    return FALSE;
}

/* The place of a text among those seen so far. */
static int number_of(GPtrArray *seen, char *text)
{
    guint index = seen->len;
    if (!g_ptr_array_find_with_equal_func(seen, text, g_str_equal, &index))
        g_ptr_array_add(seen, text);
    return (int)index;
}

static const char *brigade_of(const GPtrArray *roster, const SandIdentity *who)
{
    const SandIdentity *superior = superior_of(roster, who);
    if (superior != NULL && superior->kind == SAND_THING_UNIT)
        return superior->parent;
    return who->kind == SAND_THING_LEADER ? who->name : who->parent;
}

static gboolean same_command(const SandIdentity *a, const SandIdentity *b)
{
    return g_str_equal(a->side, b->side) && g_str_equal(a->command, b->command);
}

static char *name_among(const GPtrArray *roster, const SandIdentity *who)
{
    SandNamesakes namesakes = {who};
    for (guint i = 0; i < roster->len; i++)
        sand_namesakes_meet(&namesakes, roster->pdata[i]);
    return sand_namesakes_name(&namesakes);
}

static void clear_label(gpointer label)
{
    g_free(((Label *)label)->name);
    g_free(((Label *)label)->fields);
}

/* Those of one command together. Colours are given out before picking, so that a reprinted label matches. */
static GArray *list_labels(const GPtrArray *roster, const SandScenario *scenario, const char *only)
{
    GArray *labels = g_array_new(FALSE, FALSE, sizeof(Label));
    g_array_set_clear_func(labels, clear_label);
    g_autoptr(GPtrArray) sides = g_ptr_array_new();
    g_autoptr(GPtrArray) brigades = g_ptr_array_new();
    for (guint i = 0; i < roster->len; i++) {
        const SandIdentity *who = roster->pdata[i];
        const int side = scenario != NULL ? sand_scenario_find_side(scenario, who->side) : SAND_NONE;
        Label label = {who, .solid = number_of(sides, who->side) % 2 == 0,
                       .brigade = number_of(brigades, (char *)brigade_of(roster, who))};
        label.ink = label.solid ? 0xb3262c : 0x24508f;
        if (side != SAND_NONE)
            label.ink = sand_ink_of(scenario->sides[side].colour);
        guint after = labels->len;
        while (after > 0 && !same_command(g_array_index(labels, Label, after - 1).who, who))
            after--;
        if (!is_picked(roster, who, only))
            continue;
        label.name = name_among(roster, who);
        label.fields = sand_own_fields_text(scenario != NULL ? scenario->rules : NULL, who);
        g_array_insert_val(labels, after > 0 ? after : labels->len, label);
    }
    return labels;
}

gboolean sand_write_labels(SandBooklet *booklet, const GPtrArray *roster, const SandScenario *scenario,
                           const SandLabelOptions *options, GError **error)
{
    g_autoptr(GArray) labels = list_labels(roster, scenario, options->only);
    if (labels->len == 0)
        return sand_fail(error, SAND_ERROR_INPUT, _("there is no side, command or unit “%s”"),
                         options->only != NULL ? options->only : "");
    const double factor = sand_scale_factor(booklet->scale);
    const SandPoint size = {(options->width > 0 ? options->width : factor) * SAND_INCH,
                            (options->depth > 0 ? options->depth * SAND_INCH : HEIGHT * factor) *
                                (options->folding ? 2 : 1)};
    gboolean has_house_figures = FALSE;
    SandCutter cutter = {booklet, options->shares_cuts};
    sand_booklet_chapter(booklet, booklet->title);
    for (guint i = 0; i < labels->len; i++) {
        const Label *label = &g_array_index(labels, Label, i);
        const SandIdentity *who = label->who;
        const gboolean headed = i == 0 || !same_command(who, label[-1].who);
        g_autofree char *heading = g_strjoin(who->side[0] != '\0' && who->command[0] != '\0' ? " · " : "",
                                             sand_name(who->side), sand_name(who->command), NULL);
        if (headed) {
            sand_booklet_need(booklet, size.y + HEADING_ROOM);
            sand_booklet_heading(booklet, heading);
            cutter.last = (SandBox){0};
        }
        const SandBox box = sand_cutter_next(&cutter, size);
        place_label(booklet->cr, label, box, factor, options->folding);
        has_house_figures = has_house_figures || who->house_rated;
    }
    if (has_house_figures)
        sand_booklet_text(booklet, _("† House figures: size and rating are not from the rule sheet."));
    return TRUE;
}

static void write_cards(SandBooklet *booklet, const SandTable *table, const GPtrArray *roster,
                        const SandLabelOptions *options)
{
    const double zoom = SAND_INCH * sand_scale_factor(booklet->scale);
    SandCutter cutter = {booklet, options->shares_cuts};
    for (int i = 0; i < table->state->n_things; i++) {
        SandUnitCard card;
        if (!sand_table_card(table, i, &card) ||
            !is_picked(roster, sand_table_thing(table, i)->who, options->only))
            continue;
        /* Only a card that is played with has to match the scale of the table. */
        const double factor = table->system->looks.look(table, i).is_card ? zoom : SAND_INCH;
        const SandPoint size = sand_step((SandPoint){0, 0}, card.size, factor);
        if (cutter.last.max.x == 0)
            sand_booklet_chapter(booklet, booklet->title);
        const SandBox box = sand_cutter_next(&cutter, size);
        card.slot_text = "";
        sand_enter_pose(booklet->cr, (SandPose){box.min, 0});
        cairo_scale(booklet->cr, factor, factor);
        sand_draw_card(&(SandPen){booklet->cr, booklet->symbols, box, 2 * SAND_INCH}, table, i, &card);
        cairo_restore(booklet->cr);
    }
}

gboolean sand_write_cards_and_labels(SandBooklet *booklet, const SandTable *table, const GPtrArray *roster,
                                     const SandLabelOptions *options, GError **error)
{
    g_autoptr(GPtrArray) pieces = sand_table_roster(table);
    write_cards(booklet, table, pieces, options);
    return sand_write_labels(booklet, roster, table->scenario, options, error);
}

GPtrArray *sand_table_roster(const SandTable *table)
{
    GPtrArray *roster = g_ptr_array_new();
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_thing_is_piece(sand_table_thing(table, i)))
            g_ptr_array_add(roster, (SandIdentity *)sand_table_thing(table, i)->who);
    return roster;
}
