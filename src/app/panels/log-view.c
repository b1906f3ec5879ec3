#include "app/panels/log-view.h"

#include "app/panels/correction.h"
#include "app/panels/log-model.h"

struct _SandLogView {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkListView *list;
    GtkEditable *note;
};

G_DEFINE_FINAL_TYPE(SandLogView, sand_log_view, ADW_TYPE_BIN)

static void add_note(SandLogView *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->note)));
    if (text[0] != '\0' && sand_document_submit(sand_focus_document(self->focus),
                                                &(SandCommand){.verb = SAND_NOTE, .text = text}))
        gtk_editable_set_text(self->note, "");
}

static void ask_correction(SandLogView *self, guint position)
{
    SandDocument *document = sand_focus_document(self->focus);
    sand_ask_correction(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), document,
                        (int)(sand_document_game(document)->history->entries->len - position));
}

static void show_newest(SandLogView *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", 0);
}

/* The list holds a model only while it shows, so that a hidden log costs nothing. */
static void take_model(SandLogView *self)
{
    g_autoptr(GtkNoSelection) rows =
        gtk_no_selection_new(G_LIST_MODEL(sand_log_model_new(sand_focus_document(self->focus))));
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(rows));
}

static void drop_model(SandLogView *self)
{
    gtk_list_view_set_model(self->list, NULL);
}

void sand_log_view_bind(SandLogView *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(show_newest), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect(self, "map", G_CALLBACK(take_model), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(drop_model), NULL);
}

static void sand_log_view_class_init(SandLogViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/log-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SandLogView, list);
    gtk_widget_class_bind_template_child(widget_class, SandLogView, note);
    gtk_widget_class_bind_template_callback(widget_class, add_note);
    gtk_widget_class_bind_template_callback(widget_class, ask_correction);
}

static void sand_log_view_init(SandLogView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
