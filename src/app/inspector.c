#include "app/inspector.h"

#include "app/field-row.h"
#include "app/handling.h"
#include "base/text.h"
#include "play/narration.h"
#include "render/cards.h"
#include "render/symbols.h"

#define ATTACH_REACH 36.0
enum { MOST_HOSTS = 8, CARD_PIXELS = 320 };

struct _SandInspector {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkLabel *title, *subtitle, *condition, *orders, *rating, *stands, *place, *hint;
    GtkWidget *house, *stands_row, *lose, *restore, *hosts_section;
    GtkDrawingArea *card;
    GtkBox *fields, *offers, *hosts;
};

G_DEFINE_FINAL_TYPE(SandInspector, sand_inspector, ADW_TYPE_BIN)

/* With nothing selected, the battle itself is shown. */
static SandSelection shown_things(SandInspector *self)
{
    const SandSelection *selection = sand_focus_selection(self->focus);
    return selection->count > 0 ? *selection : (SandSelection){1, {SAND_BATTLE}};
}

static void submit(SandInspector *self, const SandCommand *command)
{
    sand_document_submit(sand_focus_document(self->focus), command);
}

static void show_fields(SandInspector *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandSelection things = shown_things(self);
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->fields)); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        const int attribute = sand_widget_number(row);
        int first = 0;
        while (first < things.count && !sand_table_offers_any(table, things.things[first], attribute))
            first++;
        const gboolean is_shown =
            first < things.count && (!table->system->attributes.items[attribute].is_rating ||
                                     sand_document_is_umpiring(sand_focus_document(self->focus)));
        gtk_widget_set_visible(row, is_shown);
        if (!is_shown)
            continue;
        guint32 offered = 0;
        for (int value = 0; value < table->system->attributes.items[attribute].choices.count; value++)
            offered |= (guint32)table->system->offers(table, things.things[first], attribute, value) << value;
        sand_field_row_show(SAND_FIELD_ROW(row), sand_table_get(table, things.things[first], attribute),
                            offered, sand_focus_scale(self->focus));
    }
}

static void set_attribute(SandInspector *self, double value, GtkWidget *row)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandSelection things = shown_things(self);
    SandCommand command = {.verb = SAND_SET, .attribute = sand_widget_number(row), .value = (int)value};
    for (int i = 0; i < things.count; i++)
        if (table->system->offers(table, things.things[i], command.attribute, command.value))
            command.subjects[command.n_subjects++] = things.things[i];
    submit(self, &command);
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

static void give_order(SandInspector *self, GtkWidget *button)
{
    SandCommand command;
    sand_focus_start_command(self->focus, (SandVerb)sand_widget_number(button), &command);
    command.value = 1;
    for (int i = 0; i < command.n_subjects; i++)
        command.poses[i] = sand_table_thing(sand_focus_table(self->focus), command.subjects[i])->place.pose;
    submit(self, &command);
}

static void attach_to(SandInspector *self, GtkWidget *button)
{
    SandCommand command;
    sand_focus_start_command(self->focus, SAND_ATTACH, &command);
    command.value = sand_widget_number(button);
    submit(self, &command);
}

static void take_up_procedure(SandInspector *self, GtkWidget *button)
{
    const SandEngagement engagement =
        sand_engage(sand_widget_number(button), shown_things(self).things[0], SAND_NONE);
    sand_focus_take_action(self->focus, &engagement);
}

static void face_about(SandInspector *self)
{
    sand_handling_face_about(self->focus);
}

static gboolean is_on_agenda(SandInspector *self, const SandEngagement *engagement)
{
    const SandAgenda *agenda = sand_focus_agenda(self->focus);
    for (int i = 0; i < agenda->count; i++)
        if (sand_engagement_equal(&agenda->tasks[i].engagement, engagement))
            return TRUE;
    return FALSE;
}

static void offer(SandInspector *self, const char *label, SandVerb verb)
{
    gtk_box_append(self->offers, sand_button_new(label, (int)verb, G_CALLBACK(give_order), self));
}

/* One that is refused stays to be pressed, dimmed, since a refusal gives its reason. */
static void offer_action(SandInspector *self, const SandEngagement *engagement)
{
    const SandTable *table = sand_focus_table(self->focus);
    SandAssessment assessment;
    sand_assess(&assessment, table, engagement, NULL);
    const gboolean refused = assessment.verdict.reason != NULL && !assessment.is_unfinished;
    const SandVerdict *words = refused ? &assessment.verdict : &assessment.prompt;
    g_autofree char *tip =
        words->reason != NULL ? sand_verdict_text(words, table, sand_focus_scale(self->focus)) : NULL;
    GtkWidget *button = sand_button_new(_(assessment.procedure->label), engagement->procedure,
                                        G_CALLBACK(take_up_procedure), self);
    sand_widget_set_style(button, "dim-label", refused);
    gtk_widget_set_tooltip_text(button, tip);
    gtk_box_append(self->offers, button);
}

static void show_offers(SandInspector *self, const SandSelection *things)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandThing *first = sand_table_thing(table, things->things[0]);
    sand_box_clear(self->offers);
    for (int i = 0; i < table->system->n_procedures && things->count == 1; i++) {
        const SandEngagement engagement = sand_engage(i, things->things[0], SAND_NONE);
        if (!sand_table_suits(table, &engagement) || sand_table_absentee(table, &engagement) != SAND_NONE)
            continue;
        if (table->system->procedures[i]->is_action) {
            offer_action(self, &engagement);
            continue;
        }
        if (!is_on_agenda(self, &engagement) && !sand_document_is_umpiring(sand_focus_document(self->focus)))
            continue;
        g_autofree char *label = g_strdup_printf(table->system->procedures[i]->dice > 0 ||
                                                         table->system->procedures[i]->pool != NULL
                                                     ? _("Roll: %s…")
                                                     : _("%s…"),
                                                 _(table->system->procedures[i]->label));
        gtk_box_append(self->offers, sand_button_new(label, i, G_CALLBACK(take_up_procedure), self));
    }
    if (!sand_thing_is_piece(first) || first->attributes[SAND_STANDS] == 0)
        return;
    if (first->place.presence == SAND_PRESENCE_WAITING)
        offer(self, _("Bring onto the Table"), SAND_ARRIVE);
    else if (first->place.presence == SAND_PRESENCE_UNPLACED)
        offer(self, _("Put on the Map"), SAND_PLACE);
    else if (first->who->kind == SAND_THING_UNIT && first->attributes[SAND_ATTACHED] == SAND_NONE)
        gtk_box_append(self->offers, sand_button_new(_("About Face"), 0, G_CALLBACK(face_about), self));
    if (first->who->kind == SAND_THING_LEADER && first->attributes[SAND_ATTACHED] != SAND_NONE)
        offer(self, _("Detach"), SAND_DETACH);
}

/* Near units first; without positions, those under the leader's own command. */
static double host_distance(const SandTable *table, int leader, int unit)
{
    const SandThing *host = sand_table_thing(table, unit);
    if (host->who->kind != SAND_THING_UNIT || host->side != sand_table_thing(table, leader)->side ||
        !sand_thing_in_play(host) || host->attributes[SAND_ATTACHED] != SAND_NONE ||
        sand_table_get(table, leader, SAND_ATTACHED) == unit)
        return INFINITY;
    return MIN(sand_table_distance(table, leader, unit, ATTACH_REACH),
               host->superior == leader ? ATTACH_REACH : INFINITY);
}

static void show_hosts(SandInspector *self, const SandSelection *things)
{
    const SandTable *table = sand_focus_table(self->focus);
    const int leader = things->things[0];
    const gboolean can_attach = things->count == 1 &&
                                sand_table_thing(table, leader)->who->kind == SAND_THING_LEADER &&
                                sand_thing_in_play(sand_table_thing(table, leader));
    SandSelection listed = {0};
    gtk_widget_set_visible(self->hosts_section, TRUE);
    sand_box_clear(self->hosts);
    while (can_attach && listed.count < MOST_HOSTS) {
        int nearest = SAND_NONE;
        double least = INFINITY;
        for (int i = 0; i < table->state->n_things; i++) {
            const double distance =
                sand_selection_has(&listed, i) ? INFINITY : host_distance(table, leader, i);
            nearest = distance < least ? i : nearest;
            least = MIN(least, distance);
        }
        if (nearest == SAND_NONE)
            break;
        sand_selection_add(&listed, nearest);
        g_autofree char *title = sand_thing_title(table, nearest);
        GtkWidget *button = sand_button_new(title, nearest, G_CALLBACK(attach_to), self);
        sand_widget_light_on_hover(button, self->focus, SAND_BY_THING(nearest));
        gtk_box_append(self->hosts, button);
    }
    gtk_widget_set_visible(self->hosts_section, listed.count > 0);
}

static char *join_words(const char *const *words, gsize count)
{
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < count; i++)
        if (words[i][0] != '\0')
            sand_list_append(text, " · ", words[i]);
    return g_string_free(text, FALSE);
}

static void show_one(SandInspector *self, int index)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandThing *thing = sand_table_thing(table, index);
    const SandIdentity *who = thing->who;
    const SandScale scale = sand_focus_scale(self->focus);
    const char *const chain[] = {sand_name(who->side), sand_name(who->command), sand_name(who->parent)};
    g_autofree char *strength = who->kind == SAND_THING_UNIT ? sand_identity_strength(who) : g_strdup("");
    const char *const marks[] = {who->type, who->rank, who->quality, strength, who->weapon};
    g_autofree char *subtitle = join_words(chain, G_N_ELEMENTS(chain));
    g_autofree char *rating = join_words(marks, G_N_ELEMENTS(marks));
    g_autofree char *condition = sand_condition_text(table, index);
    g_autofree char *stands = sand_stands_text(table, index);
    g_autofree char *place =
        g_strdup_printf(_("%s from the west edge, %s from the north, facing %.0f°"),
                        sand_scale_measured(scale, thing->place.pose.at.x).text,
                        sand_scale_measured(scale, thing->place.pose.at.y).text, thing->place.pose.facing);
    sand_label_show(self->title, sand_name(who->name));
    sand_label_show(self->subtitle, subtitle);
    sand_label_show(self->rating, rating);
    g_autofree char *orders = sand_orders_text(table, index, scale);
    sand_label_show(self->condition, condition);
    sand_label_show(self->orders, orders);
    sand_label_show(self->stands, table->system->look(table, index).is_card ? NULL : stands);
    sand_label_show(self->place, sand_thing_is_piece(thing) && sand_thing_on_table(thing) ? place : NULL);
    gtk_widget_set_visible(self->house, who->house_rated);
}

static void show_many(SandInspector *self, const SandSelection *things)
{
    const SandTable *table = sand_focus_table(self->focus);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < things->count; i++)
        sand_list_append(names, " · ", sand_name(sand_table_thing(table, things->things[i])->who->name));
    g_autofree char *title =
        g_strdup_printf(sand_ngettext("%d selected", "%d selected", things->count), things->count);
    sand_label_show(self->title, title);
    sand_label_show(self->subtitle, names->str);
    sand_label_show(self->stands, _("A stand from each"));
    sand_label_show(self->rating, NULL);
    sand_label_show(self->condition, NULL);
    sand_label_show(self->orders, NULL);
    sand_label_show(self->place, NULL);
    gtk_widget_set_visible(self->house, FALSE);
}

static void paint_card(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    SandInspector *self = data;
    const SandTable *table = sand_focus_table(self->focus);
    const int thing = shown_things(self).things[0];
    SandCard card;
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
    SandCard card;
    const gboolean has_card =
        things->count == 1 && sand_table_card(sand_focus_table(self->focus), things->things[0], &card);
    gtk_widget_set_visible(GTK_WIDGET(self->card), has_card);
    if (has_card)
        gtk_drawing_area_set_content_height(self->card, (int)(CARD_PIXELS * card.size.y / card.size.x));
    gtk_widget_queue_draw(GTK_WIDGET(self->card));
}

static const char *hint_for(SandInspector *self, gboolean has_pieces)
{
    if (!has_pieces)
        return _("Click a unit to select it, or Shift+drag around several. Double-click a leader to take his "
                 "units. Drag the map to pan, and turn the wheel to zoom. T takes the tape.");
    if (sand_document_places_by_hand(sand_focus_document(self->focus)))
        return _("You may drag a piece anywhere, and turn it by its gold grip. Arrow keys, Q "
                 "and E do the same in small steps.");
    if (sand_focus_table(self->focus)->system->hint != NULL)
        return _(sand_focus_table(self->focus)->system->hint);
    return _("Drag to advance or oblique; Shift+drag wheels toward the point first. Drag a gold corner to "
             "wheel. Click an enemy to attack it, and Ctrl+click a friend to add it.");
}

static void refresh(SandInspector *self)
{
    const SandTable *table = sand_focus_table(self->focus);
    const SandSelection things = shown_things(self);
    if (things.count == 1)
        show_one(self, things.things[0]);
    else
        show_many(self, &things);
    gboolean all_pieces = TRUE;
    gboolean can_lose = TRUE;
    gboolean can_restore = TRUE;
    for (int i = 0; i < things.count; i++) {
        const SandThing *thing = sand_table_thing(table, things.things[i]);
        all_pieces = all_pieces && sand_thing_is_piece(thing);
        can_lose = can_lose && thing->attributes[SAND_STANDS] > 0;
        can_restore = can_restore && thing->attributes[SAND_STANDS] < thing->who->stands;
    }
    gtk_widget_set_visible(self->stands_row, all_pieces);
    gtk_widget_set_sensitive(self->lose, can_lose);
    gtk_widget_set_sensitive(self->restore, can_restore);
    gtk_label_set_text(self->hint, hint_for(self, all_pieces));
    show_card(self, &things);
    show_fields(self);
    show_offers(self, &things);
    show_hosts(self, &things);
}

void sand_inspector_bind(SandInspector *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(sand_focus_document(focus), "replaced", G_CALLBACK(build_fields), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    build_fields(self);
    refresh(self);
}

static void sand_inspector_class_init(SandInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, SandInspector, title);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, subtitle);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, condition);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, orders);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, rating);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, stands);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, place);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, hint);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, card);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, house);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, stands_row);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, lose);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, restore);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, hosts_section);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, fields);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, offers);
    gtk_widget_class_bind_template_child(widget_class, SandInspector, hosts);
    gtk_widget_class_bind_template_callback(widget_class, give_order);
}

static void sand_inspector_init(SandInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->card, paint_card, self, NULL);
    sand_widget_set_number(self->lose, SAND_LOSE);
    sand_widget_set_number(self->restore, SAND_RESTORE);
}
