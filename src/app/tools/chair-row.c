#include "app/tools/chair-row.h"

#include "base/text.h"
#include "render/qr-code.h"

struct _SandChairRow {
    AdwBin parent_instance;
    SandLive *live;
    SandServer *server;
    SandChair *chair;
    GtkDrawingArea *code;
    GtkLabel *title, *state, *link;
    GtkCheckButton *computer;
};

G_DEFINE_FINAL_TYPE(SandChairRow, sand_chair_row, ADW_TYPE_BIN)

static void paint_code(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer row)
{
    sand_draw_qr_code(cr, gtk_label_get_text(SAND_CHAIR_ROW(row)->link), MIN(width, height));
}

static void refresh(SandChairRow *self)
{
    const SandChair *chair = self->chair;
    g_autofree char *link = sand_server_link(self->server, chair);
    g_autoptr(GString) state = g_string_new(NULL);
    if (chair->visitors > 0)
        g_string_printf(state, sand_ngettext("%d page is open", "%d pages are open", chair->visitors),
                        chair->visitors);
    else
        g_string_assign(state, _("Nobody is there"));
    if (chair->is_ready || sand_live_awaits(self->live, chair))
        sand_list_append(state, " · ", chair->is_ready ? _("Ready") : _("Being waited for"));
    gtk_label_set_text(self->state, state->str);
    if (g_str_equal(link, gtk_label_get_text(self->link)))
        return;
    gtk_label_set_text(self->link, link);
    gtk_widget_queue_draw(GTK_WIDGET(self->code));
}

static void save(SandChairRow *self)
{
    g_autoptr(GError) error = NULL;
    if (!sand_live_save_seating(self->live, &error))
        g_signal_emit_by_name(sand_live_document(self->live), "refused", error->message, FALSE);
}

static void copy_link(SandChairRow *self)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), gtk_label_get_text(self->link));
}

static void change_key(SandChairRow *self)
{
    sand_chair_change_key(self->chair);
    save(self);
}

static void give_to_computer(SandChairRow *self)
{
    self->chair->is_computer = gtk_check_button_get_active(self->computer);
    save(self);
}

GtkWidget *sand_chair_row_new(SandLive *live, SandServer *server, SandChair *chair)
{
    SandChairRow *self = g_object_new(SAND_TYPE_CHAIR_ROW, NULL);
    g_autofree char *title = sand_chair_title(chair, sand_document_table(sand_live_document(live)));
    self->live = live;
    self->server = server;
    self->chair = chair;
    gtk_label_set_text(self->title, title);
    gtk_check_button_set_active(self->computer, chair->is_computer);
    gtk_widget_set_visible(GTK_WIDGET(self->computer), chair->seat->kind == SAND_SEAT_PLAYER);
    gtk_drawing_area_set_draw_func(self->code, paint_code, self, NULL);
    g_signal_connect_object(live, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}

static void sand_chair_row_class_init(SandChairRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/chair-row.ui");
    gtk_widget_class_bind_template_child(widget_class, SandChairRow, code);
    gtk_widget_class_bind_template_child(widget_class, SandChairRow, title);
    gtk_widget_class_bind_template_child(widget_class, SandChairRow, state);
    gtk_widget_class_bind_template_child(widget_class, SandChairRow, link);
    gtk_widget_class_bind_template_child(widget_class, SandChairRow, computer);
    gtk_widget_class_bind_template_callback(widget_class, copy_link);
    gtk_widget_class_bind_template_callback(widget_class, change_key);
    gtk_widget_class_bind_template_callback(widget_class, give_to_computer);
}

static void sand_chair_row_init(SandChairRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
