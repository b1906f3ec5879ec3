#include "app/help/help-window.h"

#include "app/help/manual-page.h"
#include "base/text.h"

struct _SandHelpWindow {
    AdwWindow parent_instance;
    GPtrArray *paths; /* of the pages, in the order of the contents */
    char *path;       /* of the one on show */
    GtkWidget *goal;  /* on it, to be scrolled to once it is laid out; or NULL */
    GtkEditable *search;
    GtkListBox *contents;
    GtkScrolledWindow *scroller;
    GtkBox *page;
};

G_DEFINE_FINAL_TYPE(SandHelpWindow, sand_help_window, ADW_TYPE_WINDOW)

static gboolean scroll_to_goal(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    SandHelpWindow *self = SAND_HELP_WINDOW(widget);
    graphene_rect_t bounds;
    if (self->goal != NULL && gtk_widget_get_width(self->goal) == 0)
        return G_SOURCE_CONTINUE;
    if (self->goal != NULL && gtk_widget_compute_bounds(self->goal, GTK_WIDGET(self->page), &bounds))
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), bounds.origin.y);
    self->goal = NULL;
    return G_SOURCE_REMOVE;
}

static gboolean follow_link(SandHelpWindow *self, const char *link);

static void show_page(SandHelpWindow *self, guint number, const char *anchor)
{
    sand_replace_text(&self->path, self->paths->pdata[number]);
    gtk_list_box_select_row(self->contents, gtk_list_box_get_row_at_index(self->contents, (int)number));
    self->goal = sand_manual_lay_out(self->page, self->path, anchor, gtk_editable_get_text(self->search),
                                     G_CALLBACK(follow_link), self);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_goal, NULL, NULL);
}

static void go_to(SandHelpWindow *self, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "#", 2);
    guint number = 0;
    if (g_ptr_array_find_with_equal_func(self->paths, parts[0], g_str_equal, &number))
        show_page(self, number, parts[1]);
}

static gboolean go_when_idle(gpointer data)
{
    g_autofree char *address = g_object_steal_data(data, "sand-address");
    if (address != NULL && gtk_widget_get_mapped(data))
        go_to(data, address);
    return G_SOURCE_REMOVE;
}

/* The label is still using its link, so the page is turned afterward. */
static gboolean follow_link(SandHelpWindow *self, const char *link)
{
    g_object_set_data_full(G_OBJECT(self), "sand-address", sand_manual_resolve(self->path, link), g_free);
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, go_when_idle, g_object_ref(self), g_object_unref);
    return TRUE;
}

static void choose_page(SandHelpWindow *self, GtkListBoxRow *row)
{
    show_page(self, (guint)gtk_list_box_row_get_index(row), NULL);
}

static gboolean page_mentions(const char *path, const char *words)
{
    g_autoptr(GArray) blocks = sand_manual_read(path);
    for (guint i = 0; i < blocks->len; i++)
        if (sand_block_mentions(&g_array_index(blocks, SandBlock, i), words))
            return TRUE;
    return words[0] == '\0';
}

/* Stays on the page if that has the words, and else turns to the first that has. */
static void search(SandHelpWindow *self)
{
    int best = SAND_NONE;
    for (guint i = 0; i < self->paths->len; i++) {
        const gboolean matches = page_mentions(self->paths->pdata[i], gtk_editable_get_text(self->search));
        gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(self->contents, (int)i)), matches);
        if (matches && (best == SAND_NONE || g_str_equal(self->paths->pdata[i], self->path)))
            best = (int)i;
    }
    sand_widget_set_style(GTK_WIDGET(self->search), "error", best == SAND_NONE);
    if (best != SAND_NONE)
        show_page(self, (guint)best, NULL);
}

/* The README's table of pages is the one list of them. */
static void list_contents(SandHelpWindow *self)
{
    g_autoptr(GBytes) readme = g_resources_lookup_data("/sandtable/README.md", 0, NULL);
    g_autoptr(GRegex) pattern =
        g_regex_new("(?:^\\| |, )\\[([^]]+)\\]\\(docs/([^)#]+\\.md)\\)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, g_bytes_get_data(readme, NULL), 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *title = g_match_info_fetch(match, 1);
        g_autofree char *page = g_match_info_fetch(match, 2);
        GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", sand_label_new(title, NULL), NULL);
        sand_widget_set_name(row, title);
        gtk_list_box_append(self->contents, row);
        g_ptr_array_add(self->paths, g_strconcat(SAND_MANUAL_FOLDER, page, NULL));
    }
}

GtkWindow *sand_help_window_new(GtkWindow *parent, const char *page)
{
    SandHelpWindow *self = g_object_new(SAND_TYPE_HELP_WINDOW, "transient-for", parent, NULL);
    g_autofree char *address = g_strconcat(SAND_MANUAL_FOLDER, page, NULL);
    list_contents(self);
    go_to(self, address);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->search));
    return GTK_WINDOW(self);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SAND_HELP_WINDOW(object)->paths);
    g_free(SAND_HELP_WINDOW(object)->path);
    G_OBJECT_CLASS(sand_help_window_parent_class)->finalize(object);
}

static void sand_help_window_class_init(SandHelpWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/help-window.ui");
    gtk_widget_class_bind_template_child(widget_class, SandHelpWindow, search);
    gtk_widget_class_bind_template_child(widget_class, SandHelpWindow, contents);
    gtk_widget_class_bind_template_child(widget_class, SandHelpWindow, scroller);
    gtk_widget_class_bind_template_child(widget_class, SandHelpWindow, page);
    gtk_widget_class_bind_template_callback(widget_class, search);
    gtk_widget_class_bind_template_callback(widget_class, choose_page);
    gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sand_help_window_init(SandHelpWindow *self)
{
    self->paths = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
