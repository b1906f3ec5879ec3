#include "app/tools/briefing-window.h"

#include "play/replay.h"
#include "view/briefing.h"
#include "view/playsheet.h"

#define ROW_PIXELS 740

struct _SandBriefingWindow {
    AdwWindow parent_instance;
    SandDocument *document;
    AdwHeaderBar *bar;
    GtkStack *pages;
    GtkBox *briefing, *tables;
    GtkDropDown *side;
    guint entries_seen;
};

G_DEFINE_FINAL_TYPE(SandBriefingWindow, sand_briefing_window, ADW_TYPE_WINDOW)

/* It can be selected, so that Tab and a screen reader stop at it. */
static GtkWidget *make_text(const SandParagraph *paragraph)
{
    static const char *const STYLES[] = {[SAND_PARAGRAPH_CHAPTER] = "title-1",
                                         [SAND_PARAGRAPH_HEADING] = "title-3",
                                         [SAND_PARAGRAPH_TEXT] = NULL};
    GtkWidget *label = sand_label_new(paragraph->cells[0], STYLES[paragraph->kind]);
    gtk_label_set_selectable(GTK_LABEL(label), TRUE);
    return label;
}

static GtkWidget *make_row(const SandParagraph *paragraph)
{
    GtkWidget *cells = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    for (int i = 0; paragraph->cells[i] != NULL; i++) {
        const int width = (int)(paragraph->shares[i] * ROW_PIXELS);
        GtkWidget *label = sand_label_new(paragraph->cells[i], paragraph->kind == SAND_PARAGRAPH_HEADER_ROW ||
                                                                       sand_set_has(paragraph->strong, i)
                                                                   ? "heading"
                                                                   : NULL);
        g_object_set(label, "width-chars", 1, "max-width-chars", 1, "width-request", width, "yalign", 0.0,
                     NULL);
        gtk_box_append(GTK_BOX(cells), label);
    }
    g_autofree char *name = g_strjoinv(", ", paragraph->cells);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", cells, "activatable", FALSE, NULL);
    sand_widget_set_name(row, name);
    return row;
}

/* Takes the array of SandParagraph. */
static void lay_out(GtkBox *page, GArray *paragraphs)
{
    sand_box_clear(page);
    for (guint i = 0; i < paragraphs->len; i++) {
        const SandParagraph *paragraph = &g_array_index(paragraphs, SandParagraph, i);
        if (!sand_paragraph_is_row(paragraph)) {
            gtk_box_append(page, make_text(paragraph));
            continue;
        }
        if (paragraph->starts_table)
            gtk_box_append(page, g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL));
        gtk_list_box_append(GTK_LIST_BOX(gtk_widget_get_last_child(GTK_WIDGET(page))), make_row(paragraph));
    }
    g_array_unref(paragraphs);
}

static void fill_page(SandBriefingWindow *self)
{
    if (self->side == NULL)
        return;
    const SandViewer *viewer = sand_document_viewer(self->document);
    self->entries_seen = viewer->game->history->entries->len;
    const gboolean shows_tables =
        gtk_widget_is_ancestor(GTK_WIDGET(self->tables), gtk_stack_get_visible_child(self->pages));
    gtk_widget_set_visible(GTK_WIDGET(self->side), !shows_tables);
    if (shows_tables) {
        lay_out(self->tables, sand_view_playsheet(&viewer->game->table, viewer->scale));
        return;
    }
    g_autoptr(SandReplay) opening = sand_replay_new_opening(viewer->game);
    lay_out(self->briefing, sand_view_briefing(&opening->table, &viewer->game->table,
                                               (int)gtk_drop_down_get_selected(self->side), viewer->scale));
}

/* Play may have gone on while it was behind the table. */
static void catch_up(SandBriefingWindow *self)
{
    if (self->side != NULL && gtk_window_is_active(GTK_WINDOW(self)) &&
        self->entries_seen != sand_document_game(self->document)->history->entries->len)
        fill_page(self);
}

static GtkWidget *make_side_menu(SandDocument *document)
{
    const SandScenario *scenario = sand_document_table(document)->scenario;
    const char *names[SAND_MAX_SIDES + 1] = {NULL};
    for (int side = 0; side < scenario->n_sides; side++)
        names[side] = sand_name(scenario->sides[side].name);
    GtkWidget *menu = gtk_drop_down_new_from_strings(names);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), (guint)sand_document_own_side(document));
    sand_widget_set_name(menu, _("Side"));
    return menu;
}

GtkWindow *sand_briefing_window_new(GtkWindow *parent, SandDocument *document)
{
    SandBriefingWindow *self = g_object_new(SAND_TYPE_BRIEFING_WINDOW, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    self->side = GTK_DROP_DOWN(make_side_menu(document));
    adw_header_bar_pack_start(self->bar, GTK_WIDGET(self->side));
    g_signal_connect_swapped(self->side, "notify::selected", G_CALLBACK(fill_page), self);
    g_signal_connect_object(document, "replaced", G_CALLBACK(gtk_window_destroy), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self, "notify::is-active", G_CALLBACK(catch_up), self, G_CONNECT_SWAPPED);
    fill_page(self);
    gtk_window_set_focus(GTK_WINDOW(self), gtk_widget_get_first_child(GTK_WIDGET(self->side)));
    return GTK_WINDOW(self);
}

static void dispose(GObject *object)
{
    SAND_BRIEFING_WINDOW(object)->side = NULL;
    g_clear_object(&SAND_BRIEFING_WINDOW(object)->document);
    G_OBJECT_CLASS(sand_briefing_window_parent_class)->dispose(object);
}

static void sand_briefing_window_class_init(SandBriefingWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/briefing-window.ui");
    gtk_widget_class_bind_template_child(widget_class, SandBriefingWindow, bar);
    gtk_widget_class_bind_template_child(widget_class, SandBriefingWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, SandBriefingWindow, briefing);
    gtk_widget_class_bind_template_child(widget_class, SandBriefingWindow, tables);
    gtk_widget_class_bind_template_callback(widget_class, fill_page);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sand_briefing_window_init(SandBriefingWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
