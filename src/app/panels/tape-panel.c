#include "app/panels/tape-panel.h"

#include "base/text.h"
#include "render/tape-drawing.h"
#include "view/wording.h"

struct _SandTapePanel {
    AdwBin parent_instance;
    SandFocus *focus;
    SandReading reading;
    GtkLabel *distance, *sight, *slope, *ground;
    GtkDrawingArea *profile;
    GtkWidget *details, *pinned_section;
    GtkBox *pinned;
};

G_DEFINE_FINAL_TYPE(SandTapePanel, sand_tape_panel, ADW_TYPE_BIN)

static void draw_profile(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    SandTapePanel *self = data;
    sand_draw_profile(cr, sand_focus_table(self->focus), &self->reading, sand_focus_scale(self->focus),
                      (SandPoint){width, height});
}

static char *sight_text(const SandMap *map, const SandLeg *leg, SandScale scale)
{
    if (leg->sight.visible)
        return g_strdup(_("Line of sight is clear."));
    const char *blocker = leg->sight.blocker != SAND_NONE
                              ? sand_feature_title(&map->features[leg->sight.blocker])
                              : _("the ground");
    return g_strdup_printf(
        _("Line of sight is blocked by %s, after %s."), blocker,
        sand_scale_measured(scale, sand_distance(leg->line.a, leg->sight.blocked_at)).text);
}

static char *slope_text(const SandLeg *leg)
{
    if (fabs(leg->to_height - leg->from_height) <= SAND_ROUNDING)
        return g_strdup_printf(_("Both ends are at height %s."), sand_numeral(leg->from_height).text);
    return g_strdup_printf(leg->uphill ? _("Uphill, from height %s to %s.")
                                       : _("Downhill, from height %s to %s."),
                           sand_numeral(leg->from_height).text, sand_numeral(leg->to_height).text);
}

static void add_for_leg(GString *lines, const SandReading *reading, int leg, const char *text)
{
    g_autofree char *line =
        reading->n_legs > 1 ? g_strdup_printf(_("Leg %d: %s"), leg + 1, text) : g_strdup(text);
    sand_list_append(lines, "\n", line);
}

static void show_legs(SandTapePanel *self, const SandMap *map, SandScale scale)
{
    g_autoptr(GString) sights = g_string_new(NULL);
    g_autoptr(GString) slopes = g_string_new(NULL);

    for (int i = 0; i < self->reading.n_legs; i++) {
        g_autofree char *sight = sight_text(map, &self->reading.legs[i], scale);
        g_autofree char *slope = slope_text(&self->reading.legs[i]);
        g_autofree char *marked = g_markup_printf_escaped(
            self->reading.legs[i].sight.visible ? "%s" : "<span color='#e01b24'>%s</span>", sight);
        add_for_leg(sights, &self->reading, i, marked);
        add_for_leg(slopes, &self->reading, i, slope);
    }
    g_autofree char *weather = sand_weather_text(sand_focus_table(self->focus));
    g_autofree char *warning =
        g_strdup_printf(_("%s limits fire as well; the range bands show how far."), weather);
    if (sand_table_haze(sand_focus_table(self->focus)) > 0)
        sand_list_append(slopes, "\n", warning);
    gtk_label_set_markup(self->sight, sights->str);
    gtk_label_set_text(self->slope, slopes->str);
}

static void show_ground(SandTapePanel *self, const SandMap *map, SandScale scale)
{
    g_autoptr(GArray) stretches = sand_reading_ground(&self->reading, map);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < stretches->len; i++) {
        const SandStretch *stretch = &g_array_index(stretches, SandStretch, i);
        const char *name = stretch->feature != SAND_NONE
                               ? sand_feature_title(&map->features[stretch->feature])
                               : _(sand_terrain_choices().items[stretch->kind].label);
        const SandLengthText from = sand_scale_measured(scale, stretch->from);
        g_autofree char *line =
            stretch->to > stretch->from
                ? g_strdup_printf(_("%s: %s, from %s"), name,
                                  sand_scale_measured(scale, stretch->to - stretch->from).text, from.text)
                : g_strdup_printf(_("%s, at %s"), name, from.text);
        sand_list_append(lines, "\n", line);
    }
    gtk_label_set_text(self->ground, lines->len > 0 ? lines->str : _("Open ground all the way."));
}

static void show_reading(SandTapePanel *self)
{
    if (!sand_focus_is_measuring(self->focus))
        return;
    const SandTable *table = sand_focus_table(self->focus);
    const SandScale scale = sand_focus_scale(self->focus);
    sand_tape_read(sand_focus_tape(self->focus), table, &self->reading);
    const gboolean laid = self->reading.n_legs > 0;
    g_autofree char *distance = sand_distance_text(table->map, scale, self->reading.inches);
    g_autofree char *own =
        table->system->looks.length_name != NULL
            ? g_strjoin(" · ", sand_table_length(table, scale, self->reading.inches, TRUE).text, distance,
                        NULL)
            : g_strdup(distance);
    gtk_label_set_text(self->distance, laid ? own : _("Tape"));
    gtk_widget_set_visible(self->details, laid);
    show_legs(self, table->map, scale);
    show_ground(self, table->map, scale);
    gtk_widget_queue_draw(GTK_WIDGET(self->profile));
}

static void unpin(SandTapePanel *self, GtkWidget *button)
{
    sand_document_unpin_tape(sand_focus_document(self->focus), (guint)sand_widget_number(button));
}

static void refresh(SandTapePanel *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const GArray *tapes = sand_document_pinned_tapes(sand_focus_document(self->focus));
    gtk_widget_set_visible(self->pinned_section, tapes->len > 0);
    sand_box_clear(self->pinned);
    for (guint i = 0; i < tapes->len && sand_focus_is_measuring(self->focus); i++) {
        SandReading reading;
        sand_tape_read(&g_array_index(tapes, SandTape, i), table, &reading);
        g_autofree char *distance =
            sand_distance_text(table->map, sand_focus_scale(self->focus), reading.inches);
        g_autofree char *label = g_strdup_printf(_("Remove %s"), distance);
        gtk_box_append(self->pinned, sand_button_new(label, (int)i, G_CALLBACK(unpin), self));
    }

    show_reading(self);
}

void sand_tape_panel_bind(SandTapePanel *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(focus, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "pointed", G_CALLBACK(show_reading), self, G_CONNECT_SWAPPED);
}

static void sand_tape_panel_class_init(SandTapePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/tape-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, SandTapePanel, distance);
    gtk_widget_class_bind_template_child(widget_class, SandTapePanel, sight);
    gtk_widget_class_bind_template_child(widget_class, SandTapePanel, slope);
    gtk_widget_class_bind_template_child(widget_class, SandTapePanel, ground);
    gtk_widget_class_bind_template_child(widget_class, SandTapePanel, profile);
    gtk_widget_class_bind_template_child(widget_class, SandTapePanel, details);
    gtk_widget_class_bind_template_child(widget_class, SandTapePanel, pinned_section);
    gtk_widget_class_bind_template_child(widget_class, SandTapePanel, pinned);
}

static void sand_tape_panel_init(SandTapePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->profile, draw_profile, self, NULL);
}
