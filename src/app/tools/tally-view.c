#include "app/tools/tally-view.h"

#include "base/text.h"
#include "render/pen.h"

enum { BAR_PIXELS = 14, DRAW_INK = 0x8a8478 };

/* Shares of the full width: a bar, a whisker, and a tick. */
typedef struct {
    SandInk ink;
    double from, to, low, high, mark;
} Bar;

static void paint_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Bar *bar = data;
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &text);
    const double span = width - 2;
    cairo_set_source_rgba(cr, text.red, text.green, text.blue, 0.1);
    cairo_rectangle(cr, 1, 2, span, height - 4);
    cairo_fill(cr);
    sand_ink(cr, bar->ink, 0.75);
    cairo_rectangle(cr, 1 + bar->from * span, 2, (bar->to - bar->from) * span, height - 4);
    cairo_fill(cr);
    gdk_cairo_set_source_rgba(cr, &text);
    cairo_rectangle(cr, 1 + bar->low * span, height / 2.0 - 1, (bar->high - bar->low) * span, 2);
    cairo_rectangle(cr, round(bar->low * span), 3, 2, height - 6);
    cairo_rectangle(cr, round(bar->high * span), 3, 2, height - 6);
    cairo_rectangle(cr, round(bar->mark * span), 0, 2, height);
    cairo_fill(cr);
}

/* Takes both texts. */
static void add_row(GtkBox *box, char *title, char *detail, Bar bar)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", BAR_PIXELS, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), paint_bar, g_memdup2(&bar, sizeof bar), g_free);
    gtk_box_append(GTK_BOX(row), sand_label_new(title, "heading"));
    gtk_box_append(GTK_BOX(row), area);
    gtk_box_append(GTK_BOX(row), sand_label_new(detail, "caption"));
    gtk_box_append(box, row);
    g_free(title);
    g_free(detail);
}

static void add_chance(GtkBox *box, const char *name, SandInk ink, int count, int games, int first)
{
    const SandChance chance = sand_chance_of(count, games);
    g_autofree char *interval = g_strdup_printf(_("With 95%% confidence, from %.0f%% to %.0f%%."),
                                                100 * chance.low, 100 * chance.high);
    add_row(box, g_strdup_printf(_("%s: %.0f%%"), name, 100 * chance.share),
            count > 0 ? g_strdup_printf(_("%s First in game %d."), interval, first) : g_strdup(interval),
            (Bar){ink, 0, chance.share, chance.low, chance.high, chance.share});
}

static void add_losses(GtkBox *box, const SandScenario *scenario, const SandTally *tally)
{
    double most = 1;
    for (int side = 0; side < scenario->n_sides; side++)
        most = MAX(most, sand_tally_spread(tally, side).most);
    for (int side = 0; side < scenario->n_sides; side++) {
        const SandSpread spread = sand_tally_spread(tally, side);
        add_row(box,
                g_strdup_printf(_("%s: %d in the median game"), sand_name(scenario->sides[side].name),
                                spread.median),
                g_strdup_printf(_("From %d to %d in nine games of ten; from %d to %d in all."), spread.low,
                                spread.high, spread.least, spread.most),
                (Bar){sand_ink_of(scenario->sides[side].colour), spread.low / most, spread.high / most,
                      spread.least / most, spread.most / most, spread.median / most});
    }
}

static void put_cell(GtkWidget *grid, const char *text, const char *style, int column, int row)
{
    GtkWidget *label = sand_label_new(text, style);
    g_object_set(label, "hexpand", column == 0, "wrap", column == 0, "xalign", column == 0 ? 0.0 : 1.0, NULL);
    gtk_grid_attach(GTK_GRID(grid), label, column, row, 1, 1);
}

static void add_conditions(GtkBox *box, const SandScenario *scenario, const SandTally *tally)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 4, NULL);
    put_cell(grid, _("Victory conditions held"), "section", 0, 0);
    for (int side = 0; side < scenario->n_sides; side++)
        put_cell(grid, sand_name(scenario->sides[side].name), "section", 1 + side, 0);
    for (guint i = 0; i < tally->conditions->len; i++) {
        const SandConditionTally *condition = &g_array_index(tally->conditions, SandConditionTally, i);
        put_cell(grid, condition->title, "caption", 0, 1 + (int)i);
        for (int side = 0; side < scenario->n_sides; side++) {
            g_autofree char *share =
                g_strdup_printf(_("%.0f%%"), 100.0 * condition->counts[side] / tally->games);
            put_cell(grid, condition->counts[side] > 0 ? share : "–", "numeric", 1 + side, 1 + (int)i);
        }
    }
    gtk_box_append(box, grid);
}

void sand_tally_view_fill(GtkBox *box, const SandScenario *scenario, const SandTally *tally)
{
    sand_box_clear(box);
    if (tally->games == 0)
        return;
    gtk_box_append(box, sand_label_new(_("Chance of winning"), "section"));
    for (int side = 0; side < scenario->n_sides; side++)
        add_chance(box, sand_name(scenario->sides[side].name), sand_ink_of(scenario->sides[side].colour),
                   tally->wins[side], tally->games, tally->first_wins[side]);
    if (tally->draws > 0)
        add_chance(box, _("A draw"), DRAW_INK, tally->draws, tally->games, tally->first_draw);
    add_conditions(box, scenario, tally);
    gtk_box_append(box, sand_label_new(_("Stands lost"), "section"));
    add_losses(box, scenario, tally);
}
