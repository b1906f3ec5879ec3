#include "app/panels/army-list.h"

#include "app/widgets/context-menu.h"
#include "view/whereabouts.h"
#include "view/wording.h"

#define INDENT 12

/* One line of the tree, in the order shown. */
typedef struct {
    int thing;  /* SAND_NONE for a side's heading */
    int parent; /* its line, or SAND_NONE */
    int depth;
    gboolean folded, matches;
    GtkListBoxRow *row;
    GtkLabel *condition, *stands;
} Line;

struct _SandArmyList {
    AdwBin parent_instance;
    SandFocus *focus;
    GArray *lines;
    GtkSearchEntry *search;
    GtkListBox *list;

    gboolean searching;
};

G_DEFINE_FINAL_TYPE(SandArmyList, sand_army_list, ADW_TYPE_BIN)

static Line *line_at(const SandArmyList *self, int index)
{
    return &g_array_index(self->lines, Line, index);
}

static gboolean is_shown(GtkListBoxRow *row, gpointer data)
{
    const SandArmyList *self = data;
    const Line *line = line_at(self, sand_widget_number(GTK_WIDGET(row)));
    if (self->searching)
        return line->matches;
    for (int above = line->parent; above != SAND_NONE; above = line_at(self, above)->parent)
        if (line_at(self, above)->folded)
            return FALSE;
    return TRUE;
}

static gboolean name_starts_with(const SandArmyList *self, const Line *line, const char *words)
{
    g_autofree char *start = g_utf8_casefold(words, -1);
    g_autofree char *name = g_utf8_casefold(
        line->thing != SAND_NONE
            ? sand_name(sand_table_thing(sand_focus_table(self->focus), line->thing)->who->name)
            : "",
        -1);
    return line->thing != SAND_NONE && g_str_has_prefix(name, start);
}

static gboolean matches(const SandArmyList *self, const Line *line, const char *words)
{
    if (line->thing == SAND_NONE)
        return FALSE;
    const SandIdentity *who = sand_table_thing(sand_focus_table(self->focus), line->thing)->who;
    g_autofree char *name = sand_table_name(sand_focus_table(self->focus), line->thing);
    g_autofree char *text = g_strjoin(" ", name, sand_name(who->parent), sand_name(who->command), who->type,
                                      gtk_label_get_text(line->condition), NULL);
    return g_str_match_string(words, text, TRUE);
}

/* A match shows with the leaders above it. */
static void search(SandArmyList *self)
{
    const char *words = gtk_editable_get_text(GTK_EDITABLE(self->search));
    self->searching = words[0] != '\0';
    for (int i = 0; i < (int)self->lines->len; i++) {
        line_at(self, i)->matches = FALSE;
        for (int above = matches(self, line_at(self, i), words) ? i : SAND_NONE; above != SAND_NONE;
             above = line_at(self, above)->parent)
            line_at(self, above)->matches = TRUE;
    }
    gtk_list_box_invalidate_filter(self->list);
}

static void pick(SandArmyList *self, int thing)
{
    sand_focus_select_one(self->focus, thing);
    sand_focus_reveal(self->focus, thing);
}

/* Enter takes the unit of that very name, or else the first that starts so, or else the first that matches.
 */
static void pick_best_match(SandArmyList *self)
{
    const char *words = gtk_editable_get_text(GTK_EDITABLE(self->search));
    int thing = sand_state_look_up(sand_focus_table(self->focus)->state, words, NULL);
    for (int i = 0; i < (int)self->lines->len && thing == SAND_NONE; i++)
        if (name_starts_with(self, line_at(self, i), words))
            thing = line_at(self, i)->thing;
    for (int i = 0; i < (int)self->lines->len && thing == SAND_NONE; i++)
        if (matches(self, line_at(self, i), words))
            thing = line_at(self, i)->thing;
    if (thing == SAND_NONE)
        return;
    pick(self, thing);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
}

static void stop_search(SandArmyList *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
}

static void activate_row(SandArmyList *self, GtkListBoxRow *row)
{
    const int thing = line_at(self, sand_widget_number(GTK_WIDGET(row)))->thing;
    GdkDevice *keyboard =
        gdk_seat_get_keyboard(gdk_display_get_default_seat(gtk_widget_get_display(GTK_WIDGET(self))));
    if (keyboard != NULL &&
        (gdk_device_get_modifier_state(keyboard) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0)
        sand_focus_toggle(self->focus, thing);
    else
        pick(self, thing);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-map", NULL);
}

static void fold(SandArmyList *self, GtkWidget *button)
{
    Line *line = line_at(self, sand_widget_number(button));
    line->folded = !line->folded;
    gtk_button_set_icon_name(GTK_BUTTON(button), line->folded ? "pan-end-symbolic" : "pan-down-symbolic");
    gtk_list_box_invalidate_filter(self->list);
}

static GtkWidget *make_fold_button(SandArmyList *self, int index, gboolean has_children)
{
    if (!has_children)
        return g_object_new(GTK_TYPE_BOX, "width-request", 20, NULL);
    GtkWidget *button = sand_button_new("", index, G_CALLBACK(fold), self);
    g_object_set(button, "icon-name", "pan-down-symbolic", "has-frame", FALSE, "valign", GTK_ALIGN_CENTER,
                 NULL);
    gtk_widget_add_css_class(button, "fold");
    sand_widget_set_name(button, _("Fold or unfold"));
    return button;
}

static GtkLabel *add_label(GtkWidget *box, const char *text, const char *style, gboolean fills)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", fills,
                                    "ellipsize", fills ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
    return GTK_LABEL(label);
}

static int add_line(SandArmyList *self, int thing, int parent, const char *name, gboolean has_children)
{
    const int index = (int)self->lines->len;
    Line line = {thing, parent, parent != SAND_NONE ? line_at(self, parent)->depth + 1 : 0};
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "margin-start",
                                  MAX(0, MIN(line.depth, 6) - 1) * INDENT, NULL);
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(box), make_fold_button(self, index, has_children));
    gtk_box_append(GTK_BOX(box), words);
    const gboolean is_unit =
        thing != SAND_NONE &&
        sand_table_thing(sand_focus_table(self->focus), thing)->who->kind == SAND_THING_UNIT;
    const char *style = thing == SAND_NONE ? "title-4" : "heading";
    add_label(words, name, is_unit ? "body" : style, TRUE);
    line.condition = add_label(words, "", "note", TRUE);
    line.stands = add_label(box, "", "numeric", FALSE);
    line.row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", thing != SAND_NONE, NULL);
    gtk_widget_set_visible(GTK_WIDGET(line.condition), FALSE);
    sand_widget_set_number(GTK_WIDGET(line.row), index);
    sand_widget_set_name(GTK_WIDGET(line.row), name);
    g_array_append_val(self->lines, line);
    gtk_list_box_append(self->list, GTK_WIDGET(line.row));
    return index;
}

static gboolean has_subordinates(const SandState *state, int thing)
{
    for (int i = 0; i < state->n_things; i++)
        if (state->things[i].superior == thing)
            return TRUE;
    return FALSE;
}

static void add_subordinates(SandArmyList *self, int side, int superior, int parent)
{
    const SandState *state = sand_focus_table(self->focus)->state;
    for (int i = 0; i < state->n_things; i++)
        if (state->things[i].side == side && state->things[i].superior == superior) {
            g_autofree char *name = sand_table_name(sand_focus_table(self->focus), i);
            add_subordinates(self, side, i, add_line(self, i, parent, name, has_subordinates(state, i)));
        }
}

/* For the screen reader. */
static void describe_rows(SandArmyList *self)
{
    for (int i = 0; i < (int)self->lines->len; i++) {
        const Line *line = line_at(self, i);
        g_autofree char *text = line->thing != SAND_NONE
                                    ? sand_piece_description(sand_focus_table(self->focus), line->thing,
                                                             sand_focus_scale(self->focus))
                                    : NULL;
        if (text != NULL)
            sand_widget_describe(GTK_WIDGET(line->row), text);
    }
}

static void show_menu(SandArmyList *self, int presses, double x, double y)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
    const int thing = row != NULL ? line_at(self, sand_widget_number(GTK_WIDGET(row)))->thing : SAND_NONE;
    SandPoint at;
    if (thing == SAND_NONE ||
        !gtk_widget_translate_coordinates(GTK_WIDGET(self->list), GTK_WIDGET(self), x, y, &at.x, &at.y))
        return;
    if (!sand_selection_has(sand_focus_selection(self->focus), thing))
        pick(self, thing);
    sand_context_menu_show(GTK_WIDGET(self), at, self->focus);
}

static void refresh(SandArmyList *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandSelection *selection = sand_focus_selection(self->focus);
    for (int i = 0; i < (int)self->lines->len; i++) {
        const Line *line = line_at(self, i);
        if (line->thing == SAND_NONE)
            continue;
        const SandThing *thing = sand_table_thing(table, line->thing);
        g_autofree char *condition = sand_condition_text(table, line->thing);
        g_autofree char *stands =
            thing->who->stands > 1
                ? g_strdup_printf("%d/%d", thing->attributes[SAND_STANDS].whole, thing->who->stands)
                : g_strdup("");
        if (!g_str_equal(condition, gtk_label_get_text(line->condition)))
            sand_label_show(line->condition, condition);
        if (!g_str_equal(stands, gtk_label_get_text(line->stands)))
            gtk_label_set_text(line->stands, stands);
        sand_widget_set_style(GTK_WIDGET(line->row), "absent", !sand_thing_in_play(thing));
        sand_widget_set_style(GTK_WIDGET(line->row), "chosen", sand_selection_has(selection, line->thing));
        if (selection->count == 1 && selection->things[0] == line->thing)
            sand_scroll_to_row(line->row);
    }
}

static void clear(SandArmyList *self)
{
    sand_list_clear(self->list);
    g_array_set_size(self->lines, 0);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    self->searching = FALSE;
}

/* The rows wait until they are first on show, which spares the start of the program. */
static void catch_up(SandArmyList *self)
{
    const SandScenario *scenario = sand_focus_table(self->focus)->scenario;
    const gboolean needs_rows = self->lines->len == 0;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    for (int side = 0; side < scenario->n_sides && needs_rows; side++)
        add_subordinates(self, side, SAND_NONE,
                         add_line(self, SAND_NONE, SAND_NONE, sand_name(scenario->sides[side].name), TRUE));
    refresh(self);
    describe_rows(self);
}

void sand_army_list_bind(SandArmyList *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "replaced", G_CALLBACK(clear), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(catch_up), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(catch_up), NULL);
}

void sand_army_list_start_search(SandArmyList *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
}

static void finalize(GObject *object)
{
    g_array_unref(SAND_ARMY_LIST(object)->lines);
    G_OBJECT_CLASS(sand_army_list_parent_class)->finalize(object);
}

static void sand_army_list_class_init(SandArmyListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/army-list.ui");
    gtk_widget_class_bind_template_child(widget_class, SandArmyList, search);
    gtk_widget_class_bind_template_child(widget_class, SandArmyList, list);

    gtk_widget_class_bind_template_callback(widget_class, search);
    gtk_widget_class_bind_template_callback(widget_class, pick_best_match);
    gtk_widget_class_bind_template_callback(widget_class, stop_search);
    gtk_widget_class_bind_template_callback(widget_class, activate_row);
}

static void sand_army_list_init(SandArmyList *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_filter_func(self->list, is_shown, self, NULL);
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect_swapped(click, "released", G_CALLBACK(show_menu), self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), click);
}
