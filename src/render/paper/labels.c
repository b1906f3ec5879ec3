#include "render/paper/labels.h"

#include "base/text.h"
#include "render/cards.h"
#include "render/symbols.h"

/* A label is drawn this many units high, and scaled to three quarters of a table inch. */
#define HEIGHT 54.0
#define BAND 13.0
#define STRIPE 5.0
#define GUTTER 12.0
#define CUT_MARK 3.5
enum { LONGEST_CHAIN = 32, MARKERS_OF_A_KIND = 24 };

static const SandInk BRIGADE_INKS[] = {0xe0a400, 0x2e8b57, 0x7b3fa0, 0xd2601a, 0x1a9fb5, 0x555555, 0xc2407e};

typedef struct {
    const SandIdentity *who;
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

static char *rating_of(const SandIdentity *who)
{
    g_autofree char *strength = who->kind == SAND_THING_UNIT ? sand_identity_strength(who) : g_strdup("");
    const char *const words[] = {who->quality[0] != '\0' || who->kind == SAND_THING_UNIT ? who->quality
                                                                                         : who->rank,
                                 strength, who->weapon, who->house_rated ? "†" : ""};
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (words[i][0] != '\0')
            sand_list_append(text, " ", words[i]);
    return g_string_free(text, FALSE);
}

/* Each brigade has a rhythm of dashes as well as a colour. */
static void draw_stripe(cairo_t *cr, int brigade, double width)
{
    static const double RHYTHMS[][2] = {{0, 0}, {12, 4}, {5, 5}, {1.5, 2}, {20, 12}, {2, 8}};
    const double *rhythm = RHYTHMS[(gsize)brigade % G_N_ELEMENTS(RHYTHMS)];
    sand_dash(cr, rhythm[0], rhythm[1]);
    sand_trace_segment(cr, (SandSegment){{0, HEIGHT - STRIPE / 2}, {width, HEIGHT - STRIPE / 2}});
    sand_stroke(cr, BRIGADE_INKS[(gsize)brigade % G_N_ELEMENTS(BRIGADE_INKS)], 1, STRIPE);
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

static void draw_label(cairo_t *cr, const Label *label, double width)
{
    const SandIdentity *who = label->who;
    cairo_rectangle(cr, 0, 0, width, BAND);
    sand_ink(cr, label->ink, label->solid ? 1 : 0.22);
    cairo_fill(cr);
    draw_stripe(cr, label->brigade, width);
    cairo_rectangle(cr, 0, 0, width, HEIGHT);
    sand_stroke(cr, label->ink, 1, who->kind == SAND_THING_LEADER ? 1.2 : 0.35);

    const SandInk on_band = label->solid ? SAND_WHITE : label->ink;
    const SandLettering mark = {SAND_BOLD, 7, on_band};
    const char *parent = who->parent[0] != '\0' ? sand_name(who->parent) : sand_name(who->side);
    const double beside_mark = MAX(width - 10 - sand_lettering_size(&mark, echelon_mark(who->rank)).x, 4);
    const SandLettering small =
        fit_or_wrap((SandLettering){SAND_SANS, 7.5, on_band}, parent, (SandPoint){beside_mark, BAND});
    sand_letter_from(cr, &mark, echelon_mark(who->rank), (SandPoint){3, BAND / 2});
    sand_letter_to(cr, &small, parent, (SandPoint){width - 3, BAND / 2});

    const SandPoint room = {width - 6, 23};
    const SandLettering name =
        fit_or_wrap((SandLettering){SAND_BOLD, 12, SAND_BLACK}, sand_name(who->name), room);
    sand_letter(cr, &name, sand_name(who->name), (SandPoint){width / 2, BAND + 12.5});
    g_autofree char *rating = rating_of(who);
    const SandLettering figures =
        sand_lettering_fit((SandLettering){SAND_SANS, 9, SAND_BLACK}, rating, (SandPoint){room.x, 12});
    sand_letter(cr, &figures, rating, (SandPoint){width / 2, HEIGHT - STRIPE - 6});
}

static void draw_cut_marks(cairo_t *cr, SandBox box)
{
    for (int corner = 0; corner < 4; corner++) {
        const SandPoint out = {corner % 2 == 0 ? -1 : 1, corner < 2 ? -1 : 1};
        const SandPoint at = {out.x < 0 ? box.min.x : box.max.x, out.y < 0 ? box.min.y : box.max.y};
        sand_trace_segment(
            cr, (SandSegment){{at.x + out.x * 1.5, at.y}, {at.x + out.x * (1.5 + CUT_MARK), at.y}});
        sand_trace_segment(
            cr, (SandSegment){{at.x, at.y + out.y * 1.5}, {at.x, at.y + out.y * (1.5 + CUT_MARK)}});
    }
    sand_stroke(cr, SAND_BLACK, 1, 0.3);
}

/* A folding label stands like a tent: its upper half is the same again, upside down. */
static void place_label(cairo_t *cr, const Label *label, SandBox box, double factor, gboolean folding)
{
    const double fold = box.max.y - HEIGHT * factor;
    for (int half = 0; half <= folding; half++) {
        sand_enter_pose(cr, (SandPose){{half == 0 ? box.min.x : box.max.x, fold}, 180 * half});
        cairo_scale(cr, factor, factor);
        draw_label(cr, label, (box.max.x - box.min.x) / factor);
        cairo_restore(cr);
    }
    draw_cut_marks(cr, box);
    if (!folding)
        return;
    sand_dash(cr, 3, 2);
    sand_trace_segment(cr, (SandSegment){{box.min.x - CUT_MARK, fold}, {box.max.x + CUT_MARK, fold}});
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

/* Those of one command together. Colours are given out before picking, so that a reprinted label matches. */
static GArray *list_labels(const GPtrArray *roster, const SandScenario *scenario, const char *only)
{
    GArray *labels = g_array_new(FALSE, FALSE, sizeof(Label));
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
        if (is_picked(roster, who, only))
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
                            HEIGHT * factor * (options->folding ? 2 : 1)};
    gboolean has_house_figures = FALSE;
    SandBox box = {0};
    sand_booklet_chapter(booklet, booklet->title);
    for (guint i = 0; i < labels->len; i++) {
        const Label *label = &g_array_index(labels, Label, i);
        const SandIdentity *who = label->who;
        const gboolean headed = i == 0 || !same_command(who, label[-1].who);
        g_autofree char *heading = g_strjoin(who->side[0] != '\0' && who->command[0] != '\0' ? " · " : "",
                                             sand_name(who->side), sand_name(who->command), NULL);
        if (headed) {
            sand_booklet_need(booklet, size.y + 3 * GUTTER + 8);
            sand_booklet_heading(booklet, heading);
        }
        box.min.x = box.max.x + GUTTER;
        if (headed || box.min.x + size.x > booklet->frame.max.x)
            box.min = sand_add(sand_booklet_take(booklet, size.y + GUTTER).min,
                               (SandPoint){GUTTER / 2, GUTTER / 2});
        box.max = sand_add(box.min, size);
        place_label(booklet->cr, label, box, factor, options->folding);
        has_house_figures = has_house_figures || who->house_rated;
    }
    if (has_house_figures)
        sand_booklet_text(booklet, _("† House figures: size and rating are not from the rule sheet."));
    return TRUE;
}

static void write_cards(SandBooklet *booklet, const SandTable *table, const GPtrArray *roster,
                        const char *only)
{
    const double zoom = SAND_INCH * sand_scale_factor(booklet->scale);
    SandBox box = {0};
    for (int i = 0; i < table->state->n_things; i++) {
        SandUnitCard card;
        if (!sand_table_card(table, i, &card) || !is_picked(roster, sand_table_thing(table, i)->who, only))
            continue;
        /* Only a card that is played with has to match the scale of the table. */
        const double factor = table->system->looks.look(table, i).is_card ? zoom : SAND_INCH;
        const SandPoint size = sand_step((SandPoint){0, 0}, card.size, factor);
        const gboolean is_first = box.max.x == 0;
        if (is_first)
            sand_booklet_chapter(booklet, booklet->title);
        if (is_first || box.max.x + GUTTER + size.x > booklet->frame.max.x ||
            size.y > box.max.y - box.min.y + SAND_ROUNDING)
            box.min =
                sand_add(sand_booklet_take(booklet, size.y + GUTTER).min, (SandPoint){CUT_MARK, GUTTER / 2});
        else
            box.min.x = box.max.x + GUTTER;
        box.max = sand_add(box.min, size);
        card.slot_text = "";
        sand_enter_pose(booklet->cr, (SandPose){box.min, 0});
        cairo_scale(booklet->cr, factor, factor);
        sand_draw_card(&(SandPen){booklet->cr, booklet->symbols, box, 2 * SAND_INCH}, table, i, &card);
        cairo_restore(booklet->cr);
        draw_cut_marks(booklet->cr, box);
    }
}

gboolean sand_write_cards_and_labels(SandBooklet *booklet, const SandTable *table, const GPtrArray *roster,
                                     const SandLabelOptions *options, GError **error)
{
    g_autoptr(GPtrArray) pieces = sand_table_roster(table);
    write_cards(booklet, table, pieces, options->only);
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

void sand_write_markers(SandBooklet *booklet, const SandSystem *system)
{
    const double size = 0.45 * SAND_INCH * sand_scale_factor(booklet->scale);
    const int across = MAX(1, (int)((booklet->frame.max.x - booklet->frame.min.x) / (size + GUTTER)));
    sand_booklet_chapter(booklet, _("Markers"));
    for (const SandField *field = system->attributes.items;
         field < system->attributes.items + system->attributes.count; field++) {
        if (field->marker == NULL)
            continue;
        sand_booklet_heading(booklet, _(field->label));
        SandBox row = {0};
        for (int i = 0; i < MAX(1, MARKERS_OF_A_KIND / across) * across; i++) {
            row = i % across == 0 ? sand_booklet_take(booklet, size + GUTTER) : row;
            const SandPoint corner = {row.min.x + GUTTER / 2 + (i % across) * (size + GUTTER),
                                      row.min.y + GUTTER / 2};
            const SandBox box = {corner, {corner.x + size, corner.y + size}};
            sand_stamp(&(SandPen){booklet->cr, booklet->symbols, box, 1}, field->marker, box);
            draw_cut_marks(booklet->cr, box);
        }
    }
}
