#include "app/panels/news-panel.h"

struct _SandNewsPanel {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *losses;
    GtkListBox *lines;
};

G_DEFINE_FINAL_TYPE(SandNewsPanel, sand_news_panel, ADW_TYPE_BIN)

static void visit_line(SandNewsPanel *self, GtkListBoxRow *row)
{
    const guint line = (guint)gtk_list_box_row_get_index(row);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
    sand_bulletin_visit(sand_focus_bulletin(self->focus), line);
}

static void close_digest(SandNewsPanel *self)
{
    sand_bulletin_close_digest(sand_focus_bulletin(self->focus));
}

static void mark_visited(SandNewsPanel *self)
{
    SandBulletin *bulletin = sand_focus_bulletin(self->focus);
    const GArray *lines = sand_bulletin_digest(bulletin)->lines;
    for (guint i = 0; i < lines->len; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->lines, (int)i);
        const gboolean is_visited = sand_bulletin_visited(bulletin) == &g_array_index(lines, SandNewsLine, i);
        sand_widget_set_style(GTK_WIDGET(row), "chosen", is_visited);
        if (is_visited)
            sand_scroll_to_row(row);
    }
}

static GtkWidget *make_row(const SandNewsLine *line, gboolean is_bad)
{
    g_autofree char *name = sand_news_line_text(line);
    GtkWidget *row = sand_list_row_new(line->title, line->detail, name);
    sand_widget_set_style(row, "bad-news", is_bad);
    return row;
}

/* The rows stay as they are, and where they were scrolled to, until the game changes. */
static void show_digest(SandNewsPanel *self)
{
    const SandDigest *digest = sand_bulletin_digest(sand_focus_bulletin(self->focus));

    if (digest == NULL) {
        sand_list_clear(self->lines);
        return;
    }
    sand_label_show(self->losses, digest->losses);
    const gboolean is_empty = gtk_list_box_get_row_at_index(self->lines, 0) == NULL;
    for (guint i = 0; i < digest->lines->len && is_empty; i++) {
        const SandNewsLine *line = &g_array_index(digest->lines, SandNewsLine, i);
        gtk_list_box_append(self->lines, make_row(line, sand_is_bad_news(line, digest->reader)));
    }
    mark_visited(self);
}

static void refresh(SandNewsPanel *self)
{
    sand_list_clear(self->lines);
    show_digest(self);
}

void sand_news_panel_bind(SandNewsPanel *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(focus), "changed", G_CALLBACK(show_digest), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_bulletin(focus), "visited", G_CALLBACK(mark_visited), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_news_panel_class_init(SandNewsPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/news-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, SandNewsPanel, losses);
    gtk_widget_class_bind_template_child(widget_class, SandNewsPanel, lines);
    gtk_widget_class_bind_template_callback(widget_class, visit_line);
    gtk_widget_class_bind_template_callback(widget_class, close_digest);
}

static void sand_news_panel_init(SandNewsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
