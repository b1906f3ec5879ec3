#include "render/labels.h"

#include "base/error.h"
#include "base/text.h"
#include "render/lettering.h"
#include "render/sheet.h"

#define INCH 72.0
#define MARGIN (0.6 * INCH)
#define HEADER (0.45 * INCH)
#define FOOTER (0.6 * INCH)
#define GUTTER (0.12 * INCH)
#define HEADING (0.28 * INCH)
/* In table inches: the size of an infantry stand. */
#define LABEL_WIDTH 1.0
#define LABEL_HEIGHT 0.75
enum { BLACK = 0x000000, WHITE = 0xffffff, GREY = 0x707070 };

typedef struct {
    SandIdentity *who;
    SandInk ink;
} Label;

struct SandLabels {
    char *title;
    GArray *labels; /* those of one command together */
};

SandChoices sand_paper_choices(void)
{
    static const SandChoice PAPERS[] = {{"letter", N_("Letter")}, {"a4", N_("A4")}};
    return (SandChoices)SAND_CHOICES(PAPERS);
}

SandPoint sand_paper_size(SandPaper paper)
{
    return paper == SAND_PAPER_A4 ? (SandPoint){210 / 25.4 * INCH, 297 / 25.4 * INCH}
                                  : (SandPoint){8.5 * INCH, 11 * INCH};
}

static void clear_label(gpointer label)
{
    sand_identity_free(((Label *)label)->who);
}

static gboolean same_command(const SandIdentity *a, const SandIdentity *b)
{
    return g_str_equal(a->side, b->side) && g_str_equal(a->command, b->command);
}

static SandInk ink_for(const SandIdentity *who, const GPtrArray *roster, const SandScenario *scenario)
{
    const int side = scenario != NULL ? sand_scenario_find_side(scenario, who->side) : SAND_NONE;
    if (side != SAND_NONE)
        return sand_ink_of(scenario->sides[side].colour);
    return g_str_equal(who->side, ((const SandIdentity *)roster->pdata[0])->side) ? 0xb3262c : 0x24508f;
}

SandLabels *sand_labels_new(const char *title, const GPtrArray *roster, const SandScenario *scenario)
{
    SandLabels *labels = g_new(SandLabels, 1);
    *labels = (SandLabels){g_strdup(title), g_array_new(FALSE, FALSE, sizeof(Label))};
    g_array_set_clear_func(labels->labels, clear_label);
    for (guint i = 0; i < roster->len; i++) {
        const Label label = {sand_identity_copy(roster->pdata[i]),
                             ink_for(roster->pdata[i], roster, scenario)};
        guint after = labels->labels->len;
        while (after > 0 && !same_command(g_array_index(labels->labels, Label, after - 1).who, label.who))
            after--;
        g_array_insert_val(labels->labels, after > 0 ? after : labels->labels->len, label);
    }
    return labels;
}

SandLabels *sand_labels_new_for_table(const SandTable *table)
{
    g_autoptr(GPtrArray) roster = g_ptr_array_new();
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_thing_is_piece(sand_table_thing(table, i)))
            g_ptr_array_add(roster, (SandIdentity *)sand_table_thing(table, i)->who);
    return sand_labels_new(table->scenario->name, roster, table->scenario);
}

void sand_labels_free(SandLabels *labels)
{
    g_free(labels->title);
    g_array_unref(labels->labels);
    g_free(labels);
}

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

/* Drawn 72 units wide, whatever its size on paper. */
static void draw_label(cairo_t *cr, const Label *label)
{
    const SandIdentity *who = label->who;
    const SandPoint size = {LABEL_WIDTH * INCH, LABEL_HEIGHT * INCH};
    const double band = 13;
    cairo_rectangle(cr, 0, 0, size.x, band);
    sand_ink(cr, label->ink, 1);
    cairo_fill(cr);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    if (who->kind == SAND_THING_LEADER)
        sand_fill(cr, label->ink, 0.12);
    sand_stroke(cr, BLACK, 1, 0.35);

    const SandLettering mark = {SAND_BOLD, 7, WHITE};
    const char *parent = who->parent[0] != '\0' ? who->parent : who->side;
    const SandPoint beside_mark = {size.x - 10 - sand_lettering_size(&mark, echelon_mark(who->rank)).x, band};
    const SandLettering small =
        sand_lettering_fit((SandLettering){SAND_SANS, 7.5, WHITE}, parent, beside_mark);
    sand_letter_from(cr, &mark, echelon_mark(who->rank), (SandPoint){3, band / 2});
    sand_letter_to(cr, &small, parent, (SandPoint){size.x - 3, band / 2});

    const SandPoint room = {size.x - 6, 27};
    const SandLettering one_line = sand_lettering_fit((SandLettering){SAND_BOLD, 12, BLACK}, who->name, room);
    const SandLettering name =
        one_line.size > 7
            ? one_line
            : sand_lettering_fit((SandLettering){SAND_BOLD, 10, BLACK, .wrap = room.x}, who->name, room);
    sand_letter(cr, &name, who->name, (SandPoint){size.x / 2, band + 14});
    g_autofree char *rating = rating_of(who);
    const SandLettering figures =
        sand_lettering_fit((SandLettering){SAND_SANS, 9, BLACK}, rating, (SandPoint){room.x, 13});
    sand_letter(cr, &figures, rating, (SandPoint){size.x / 2, size.y - 7.5});
}

static void draw_heading(cairo_t *cr, const Label *label, SandPoint at, double width)
{
    g_autofree char *text =
        g_strjoin(label->who->side[0] != '\0' && label->who->command[0] != '\0' ? " · " : "",
                  label->who->side, label->who->command, NULL);
    const SandLettering style =
        sand_lettering_fit((SandLettering){SAND_BOLD, 9, label->ink}, text, (SandPoint){width, HEADING});
    sand_letter_from(cr, &style, text, (SandPoint){at.x, at.y + HEADING * 0.55});
}

/* Lays all the labels out, and draws those of one page when given a context. Returns the number of pages. */
static int flow(const SandLabels *labels, cairo_t *cr, int wanted, SandPoint paper, SandScale scale)
{
    const double factor = sand_scale_factor(scale);
    const SandPoint size = {LABEL_WIDTH * INCH * factor, LABEL_HEIGHT * INCH * factor};
    SandPoint at = {MARGIN, MARGIN + HEADER};
    int page = 0;
    for (guint i = 0; i < labels->labels->len; i++) {
        const Label *label = &g_array_index(labels->labels, Label, i);
        gboolean headed = i == 0 || !same_command(label->who, label[-1].who);
        if (i > 0 && (headed || at.x + size.x > paper.x - MARGIN))
            at = (SandPoint){MARGIN, at.y + size.y + GUTTER};
        if (i > 0 && at.y + (headed ? HEADING : 0) + size.y > paper.y - MARGIN - FOOTER) {
            at = (SandPoint){MARGIN, MARGIN + HEADER};
            page++;
            headed = TRUE;
        }
        const gboolean shows = cr != NULL && page == wanted;
        if (headed && shows)
            draw_heading(cr, label, at, paper.x - 2 * MARGIN);
        at.y += headed ? HEADING : 0;
        if (shows) {
            sand_enter_pose(cr, (SandPose){at, 0});
            cairo_scale(cr, factor, factor);
            draw_label(cr, label);
            cairo_restore(cr);
        }
        at.x += size.x + GUTTER;
    }
    return page + 1;
}

int sand_labels_count_pages(const SandLabels *labels, SandPoint paper, SandScale scale)
{
    return flow(labels, NULL, 0, paper, scale);
}

static void draw_check_bar(cairo_t *cr, SandPoint start, double length, const char *text)
{
    cairo_rectangle(cr, start.x, start.y, length, 3);
    sand_ink(cr, BLACK, 1);
    cairo_fill(cr);
    sand_letter(cr, &(SandLettering){SAND_SANS, 7, BLACK}, text,
                (SandPoint){start.x + length / 2, start.y - 6});
}

static void draw_footer(const SandLabels *labels, cairo_t *cr, SandPoint paper)
{
    const SandLettering note = {SAND_SANS, 7, GREY};
    const SandPoint start = {MARGIN, paper.y - MARGIN - 8};
    draw_check_bar(cr, start, INCH, _("1 inch"));
    draw_check_bar(cr, (SandPoint){start.x + 1.25 * INCH, start.y}, 25 / 25.4 * INCH, _("25 mm"));
    sand_letter_from(cr, &note, _("Print at 100%, and check the bars with a ruler."),
                     (SandPoint){start.x + 2.5 * INCH, start.y + 1});
    for (guint i = 0; i < labels->labels->len; i++)
        if (g_array_index(labels->labels, Label, i).who->house_rated) {
            sand_letter_from(cr, &note, _("† House figures: size and rating are not from the rule sheet."),
                             (SandPoint){start.x + 2.5 * INCH, start.y - 9});
            break;
        }
}

void sand_labels_draw_page(const SandLabels *labels, cairo_t *cr, int page, SandPoint paper, SandScale scale)
{
    const int pages = flow(labels, cr, page, paper, scale);
    const SandLettering title = sand_lettering_fit((SandLettering){SAND_SERIF, 18, BLACK}, labels->title,
                                                   (SandPoint){paper.x / 2, HEADER});
    g_autofree char *folio =
        g_strdup_printf(_("%s · page %d of %d"), _(sand_scale_choices().items[scale].label), page + 1, pages);
    sand_letter_from(cr, &title, labels->title, (SandPoint){MARGIN, MARGIN + HEADER / 2});
    sand_letter_to(cr, &(SandLettering){SAND_SANS, 8, GREY}, folio,
                   (SandPoint){paper.x - MARGIN, MARGIN + HEADER / 2});
    draw_footer(labels, cr, paper);
}

GBytes *sand_labels_pdf(const SandLabels *labels, SandPoint paper, SandScale scale, GError **error)
{
    SandSheet sheet = sand_sheet_begin(SAND_PICTURE_PDF, paper, labels->title);
    const int pages = sand_labels_count_pages(labels, paper, scale);
    for (int page = 0; page < pages; page++) {
        sand_labels_draw_page(labels, sheet.cr, page, paper, scale);
        cairo_show_page(sheet.cr);
    }
    return sand_sheet_finish(&sheet, error);
}
