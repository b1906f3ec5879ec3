#include "app/panels/inspector.h"

#include "app/widgets/field-row.h"
#include "model/acting.h"

#include "app/panels/order-panel.h"
#include "render/cards.h"
#include "render/symbols.h"
#include "view/unit.h"
#include "view/wording.h"

enum { MOST_HOSTS = 8, CARD_PIXELS = 320 };

struct _SandInspector {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *title, *subtitle, *condition, *allowance, *rating, *stands, *place, *enemies, *hint;
    GtkWidget *house, *stands_row, *lose, *restore, *hosts_section, *enemies_section;
    GtkDrawingArea *card;
    gboolean has_controls; /* that can be used now */
    SandOrderPanel *orders;
    GtkBox *fields, *offers, *hosts;
};

G_DEFINE_FINAL_TYPE(SandInspector, sand_inspector, ADW_TYPE_BIN)

static void show_fields(SandInspector *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandSelection things = sand_focus_subjects(self->focus);
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->fields)); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        const int attribute = sand_widget_number(row);
        int first = 0;
        while (first < things.count &&
               !sand_viewer_can_set(sand_focus_viewer(self->focus), things.things[first], attribute))
            first++;
        const gboolean is_shown = first < things.count;
        gtk_widget_set_visible(row, is_shown);
        if (!is_shown)
            continue;
        self->has_controls = TRUE;
        guint32 offered = 0;
        for (int value = 0; value < table->system->attributes.items[attribute].choices.count; value++)
            offered |= (guint32)table->system->rules.offers(table, things.things[first], attribute, value)
                       << value;
        sand_field_row_show(SAND_FIELD_ROW(row), sand_table_get(table, things.things[first], attribute),
                            offered, sand_focus_scale(self->focus));
    }
}

static void set_attribute(SandInspector *self, double value, GtkWidget *row)
{
    sand_acting_set(self->focus, sand_widget_number(row), (int)value);
    show_fields(self);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
}

static void build_fields(SandInspector *self)
{
    const SandFields attributes = sand_focus_table(self->focus)->system->attributes;
    sand_box_clear(self->fields);
    for (int i = SAND_FIRST_OWN_ATTRIBUTE; i < attributes.count; i++) {
        if (attributes.items[i].label == NULL || attributes.items[i].type == SAND_FIELD_THING ||
            attributes.items[i].type == SAND_FIELD_SET)
            continue;
        GtkWidget *row = sand_field_row_new(&attributes.items[i], i);
        g_signal_connect_swapped(row, "edited", G_CALLBACK(set_attribute), self);
        gtk_box_append(self->fields, row);
    }
}

static void submit_command(SandInspector *self, GtkWidget *button)
{
    sand_acting_submit(self->focus, (SandVerb)sand_widget_number(button));
}

static void attach_to(SandInspector *self, GtkWidget *button)
{
    sand_acting_attach(self->focus, sand_widget_number(button));
}

static void take_action(SandInspector *self, GtkWidget *button)
{
    g_autoptr(GArray) actions = sand_acting_list(self->focus);
    const SandAction *action = &g_array_index(actions, SandAction, sand_widget_number(button));
    /* The button is about to go, and must not take the keyboard with it. */
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
    sand_acting_take(self->focus, action->kind, action->number);
}

static void show_offers(SandInspector *self)
{
    g_autoptr(GArray) actions = sand_acting_list(self->focus);
    sand_box_clear(self->offers);
    for (guint i = 0; i < actions->len; i++) {
        const SandAction *action = &g_array_index(actions, SandAction, i);
        g_autofree char *tip =
            sand_sentence_text(action->words, sand_focus_table(self->focus), sand_focus_scale(self->focus));
        GtkWidget *button = sand_button_new(action->label, (int)i, G_CALLBACK(take_action), self);
        sand_widget_set_style(button, "dim-label", action->is_refused);
        gtk_widget_set_tooltip_text(button, tip);
        gtk_box_append(self->offers, button);
        self->has_controls = self->has_controls || !action->is_refused;
    }
}

static void show_hosts(SandInspector *self, const SandSelection *things)
{
    const SandTable *table = sand_focus_table(self->focus);
    int hosts[MOST_HOSTS];
    const int count = things->count == 1 ? sand_list_hosts(table, things->things[0], hosts, MOST_HOSTS) : 0;
    gtk_widget_set_visible(self->hosts_section, TRUE);
    sand_box_clear(self->hosts);
    for (int i = 0; i < count; i++) {
        g_autofree char *title = sand_thing_title(table, hosts[i]);
        GtkWidget *button = sand_button_new(title, hosts[i], G_CALLBACK(attach_to), self);
        sand_widget_light_on_hover(button, self->focus, SAND_BY_THING(hosts[i]));
        gtk_box_append(self->hosts, button);
    }
    gtk_widget_set_visible(self->hosts_section, count > 0);
}

static void paint_card(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    SandInspector *self = data;
    const SandTable *table = sand_focus_table(self->focus);
    const int thing = sand_focus_subjects(self->focus).things[0];
    SandUnitCard card;
    if (!sand_table_card(table, thing, &card))
        return;
    g_autoptr(SandSymbols) symbols = sand_symbols_new(0);
    const double zoom = MIN(width / card.size.x, height / card.size.y);
    cairo_translate(cr, (width - card.size.x * zoom) / 2, 0);
    cairo_scale(cr, zoom, zoom);
    sand_draw_card(&(SandPen){cr, symbols, {{0, 0}, card.size}, zoom}, table, thing, &card);
}

static void show_card(SandInspector *self, const SandSelection *things)
{
    SandUnitCard card;
    const gboolean has_card =
        things->count == 1 && sand_table_card(sand_focus_table(self->focus), things->things[0], &card);
    gtk_widget_set_visible(GTK_WIDGET(self->card), has_card);
    if (has_card)
        gtk_drawing_area_set_content_height(self->card, (int)(CARD_PIXELS * card.size.y / card.size.x));
    gtk_widget_queue_draw(GTK_WIDGET(self->card));
}

static void refresh(SandInspector *self)
{
    const SandSelection things = sand_focus_subjects(self->focus);
    g_auto(SandUnitView) view = sand_view_units(sand_focus_viewer(self->focus), things.things, things.count);
    sand_label_show(self->title, view.title);
    sand_label_show(self->subtitle, view.subtitle);
    sand_label_show(self->rating, view.rating);
    sand_label_show(self->condition, view.condition);
    sand_label_show(self->allowance, view.allowance);
    sand_label_show(self->stands, view.stands);
    sand_label_show(self->place, view.place);
    sand_label_show(self->enemies, view.enemies);
    gtk_widget_set_visible(self->enemies_section, gtk_widget_get_visible(GTK_WIDGET(self->enemies)));
    gtk_widget_set_visible(self->house, view.is_house_rated);
    gtk_widget_set_visible(self->stands_row, view.has_count);
    gtk_widget_set_visible(gtk_widget_get_parent(self->lose), view.can_count);
    gtk_widget_set_sensitive(self->lose, view.can_lose);
    gtk_widget_set_sensitive(self->restore, view.can_restore);
    sand_label_show(self->hint, view.hint);
    self->has_controls = FALSE;
    show_card(self, &things);
    show_fields(self);
    show_offers(self);

    show_hosts(self, &things);
}

gboolean sand_inspector_is_empty(SandInspector *self)
{
    return sand_focus_selection(self->focus)->count == 0 && !self->has_controls;
}

void sand_inspector_bind(SandInspector *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "replaced", G_CALLBACK(build_fields), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    sand_order_panel_bind(self->orders, focus);
    build_fields(self);
    refresh(self);
}

static void sand_inspector_class_init(SandInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SAND_TYPE_ORDER_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, SandInspector, title);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, subtitle);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, condition);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, allowance);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, rating);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, stands);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, place);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, enemies);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, enemies_section);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, hint);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, card);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, orders);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, house);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, stands_row);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, lose);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, restore);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, hosts_section);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, fields);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, offers);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, hosts);
    gtk_widget_class_bind_template_callback(widget_class, submit_command);
}

static void sand_inspector_init(SandInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->card, paint_card, self, NULL);
    sand_widget_set_number(self->lose, SAND_LOSE);
    sand_widget_set_number(self->restore, SAND_RESTORE);
}
