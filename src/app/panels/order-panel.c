#include "app/panels/order-panel.h"

#include "model/ordering.h"
#include "view/orders.h"

struct _SandOrderPanel {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *order;
    GtkGrid *kinds;
    GtkWidget *hint, *cancel;
};

G_DEFINE_FINAL_TYPE(SandOrderPanel, sand_order_panel, ADW_TYPE_BIN)

static void choose_kind(SandOrderPanel *self, GtkWidget *button)
{
    const SandOrderKind kind = (SandOrderKind)sand_widget_number(button);
    sand_focus_start_ordering(self->focus, kind != sand_focus_ordering(self->focus) ? kind : SAND_NO_ORDER);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
}

static void cancel_order(SandOrderPanel *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
    sand_ordering_cancel_order(self->focus);
}

static void refresh(SandOrderPanel *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const int piece = sand_ordering_piece(self->focus);
    const SandOrderKind kind = sand_focus_ordering(self->focus);
    gtk_widget_set_visible(GTK_WIDGET(self), piece != SAND_NONE);
    if (piece == SAND_NONE)
        return;
    g_autofree char *text = sand_order_text(table, sand_focus_orders(self->focus), piece);
    sand_label_show(self->order, text);
    gtk_widget_set_visible(self->hint, kind != SAND_NO_ORDER);
    gtk_widget_set_visible(self->cancel, sand_table_is(table, piece, SAND_ORDER));
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->kinds)); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        sand_widget_set_style(button, "suggested-action", sand_widget_number(button) == (int)kind);
}

void sand_order_panel_bind(SandOrderPanel *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(focus, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void sand_order_panel_class_init(SandOrderPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/order-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, SandOrderPanel, order);
    gtk_widget_class_bind_template_child(widget_class, SandOrderPanel, kinds);
    gtk_widget_class_bind_template_child(widget_class, SandOrderPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, SandOrderPanel, cancel);
    gtk_widget_class_bind_template_callback(widget_class, cancel_order);
}

static void sand_order_panel_init(SandOrderPanel *self)
{
    static const struct {
        SandOrderKind kind;
        const char *tip;
    } KINDS[] = {
        {SAND_ORDER_MARCH, N_("Go there and form line, but halt before the enemy (O)")},
        {SAND_ORDER_ATTACK, N_("Go there, and close with any enemy in the way. Charges are left to you")},
        {SAND_ORDER_HOLD, N_("Form line there, and return to it if driven off")},
        {SAND_ORDER_WITHDRAW, N_("Fall back there, facing the enemy while he is near")},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < (int)G_N_ELEMENTS(KINDS); i++) {
        GtkWidget *button = sand_button_new(_(SAND_ORDER_KINDS[KINDS[i].kind].label), (int)KINDS[i].kind,
                                            G_CALLBACK(choose_kind), self);
        gtk_widget_set_tooltip_text(button, _(KINDS[i].tip));
        gtk_grid_attach(self->kinds, button, i % 2, i / 2, 1, 1);
    }
}
