#include "host/panels.h"

#include "model/acting.h"
#include "model/ordering.h"
#include "view/orders.h"
#include "view/unit.h"
#include "view/whereabouts.h"
#include "view/wording.h"

enum { MOST_HOSTS = 8 };

static void put_card(JsonBuilder *out, const SandTable *table, int thing)
{
    SandUnitCard card;
    if (!sand_table_card(table, thing, &card))
        return;
    sand_begin_group(out, "figures", NULL);
    for (int i = 0; i < card.n_figures; i++) {
        sand_begin_group(out, "figure", _(card.figures[i].label));
        sand_put_words(out, "strong", card.figures[i].text);
        sand_end_group(out);
    }
    sand_end_group(out);
    sand_begin_group(out, "boxes", NULL);
    for (const SandUnitCardBox *box = card.boxes; box < card.boxes + card.n_boxes; box++) {
        static const char *const COLOURS[] = {[SAND_BOX_PLAIN] = "plain",
                                              [SAND_BOX_GREEN] = "green",
                                              [SAND_BOX_YELLOW] = "yellow",
                                              [SAND_BOX_RED] = "red"};
        g_autofree char *words = g_strjoin(" ", box->marked ? "✕" : "\u00a0", box->label, NULL);
        sand_put_words(out, COLOURS[box->colour], words);
    }
    sand_end_group(out);
    g_autofree char *slot = card.slot != NULL && card.slot_text != NULL
                                ? g_strdup_printf(_("%s: %s"), card.slot, card.slot_text)
                                : NULL;
    sand_put_words(out, "strong", slot);
    sand_put_words(out, "note", card.notes);
}

static void put_targets(JsonBuilder *out, SandFocus *focus)
{
    const SandSelection targets = sand_acting_targets(focus);
    sand_begin_group(out, "list", _("Nearest enemies"));
    for (int i = 0; i < targets.count; i++) {
        SandEngagement attack;
        sand_focus_plan_against(focus, targets.things[i], &attack);
        g_autofree char *text = sand_target_text(sand_focus_table(focus), &attack, sand_focus_scale(focus));
        sand_put_button(
            out,
            (SandButton){text, SAND_GESTURE_AIM, targets.things[i],
                         .detail = _(sand_focus_table(focus)->system->procedures[attack.procedure]->label)});
    }
    sand_end_group(out);
}

static void put_orders(JsonBuilder *out, SandFocus *focus)
{
    const SandTable *table = sand_focus_table(focus);
    const int piece = sand_ordering_piece(focus);
    if (piece == SAND_NONE)
        return;
    g_autofree char *text = sand_order_text(table, sand_focus_orders(focus), piece);
    sand_begin_group(out, "chips", _("Orders"));
    for (SandOrderKind kind = SAND_ORDER_MARCH; kind < SAND_ORDER_KIND_COUNT; kind++) {
        const gboolean is_chosen = kind == sand_focus_ordering(focus);
        sand_put_button(out, (SandButton){_(SAND_ORDER_KINDS[kind].label), SAND_GESTURE_ORDER,
                                          is_chosen ? SAND_NO_ORDER : (int)kind, .is_chosen = is_chosen});
    }
    if (sand_table_is(table, piece, SAND_ORDER))
        sand_put_button(out, (SandButton){_("Cancel Order"), SAND_GESTURE_NO_ORDER});
    sand_end_group(out);
    sand_put_words(
        out, "prompt",
        sand_focus_ordering(focus) != SAND_NO_ORDER
            ? _("Tap where the front is to be, or draw it as a line. With Add, a tap sets a waypoint.")
            : NULL);
    sand_put_words(out, "note", text);
}

/* Markers and counts are the umpire's, except at the open table. */
static void put_settings(JsonBuilder *out, const SandGuest *guest, int thing)
{
    const SandTable *table = sand_focus_table(guest->focus);
    for (int i = SAND_FIRST_OWN_ATTRIBUTE; i < table->system->attributes.count; i++) {
        const SandField *field = &table->system->attributes.items[i];
        if (field->label == NULL ||
            (field->type != SAND_FIELD_FLAG && field->type != SAND_FIELD_CHOICE &&
             field->type != SAND_FIELD_COUNT) ||
            sand_is_umpires_setting(table->system, i, thing) ||
            !sand_viewer_can_set(sand_focus_viewer(guest->focus), thing, i))
            continue;
        guint32 offered = 0;
        for (int value = 0; value < field->choices.count; value++)
            offered |= (guint32)table->system->rules.offers(table, thing, i, value) << (guint)value;
        sand_put_field_control(out, field,
                               (SandButton){NULL, SAND_GESTURE_SET, i, sand_table_get(table, thing, i)},
                               offered, sand_focus_scale(guest->focus));
    }
}

static void put_actions(JsonBuilder *out, SandFocus *focus)
{
    g_autoptr(GArray) actions = sand_acting_list(focus);
    sand_begin_group(out, "chips", NULL);
    for (guint i = 0; i < actions->len; i++) {
        const SandAction *action = &g_array_index(actions, SandAction, i);
        sand_put_button(out, (SandButton){action->label, SAND_GESTURE_ACTION, action->number, action->kind,
                                          .style = action->is_refused ? "faint" : NULL});
    }
    sand_end_group(out);
}

static void put_losses(JsonBuilder *out, const SandUnitView *view)
{
    sand_begin_group(out, "chips", NULL);
    if (view->can_lose)
        sand_put_button(out,
                        (SandButton){_("Lose a Stand"), SAND_GESTURE_ACTION, SAND_LOSE, SAND_ACTION_COMMAND});
    if (view->can_restore)
        sand_put_button(
            out, (SandButton){_("Restore a Stand"), SAND_GESTURE_ACTION, SAND_RESTORE, SAND_ACTION_COMMAND});
    sand_end_group(out);
}

static void put_leaders_part(JsonBuilder *out, const SandTable *table, int leader)
{
    int hosts[MOST_HOSTS];
    const int count = sand_list_hosts(table, leader, hosts, MOST_HOSTS);
    sand_put_button(out, (SandButton){_("Select His Units"), SAND_GESTURE_BRIGADE, leader});
    sand_begin_group(out, "chips", _("Attach to"));
    for (int i = 0; i < count; i++) {
        g_autofree char *title = sand_thing_title(table, hosts[i]);
        sand_put_button(out, (SandButton){title, SAND_GESTURE_ATTACH, hosts[i]});
    }
    sand_end_group(out);
}

void sand_put_unit_panel(JsonBuilder *out, const SandGuest *guest)
{
    SandFocus *focus = guest->focus;
    const SandTable *table = sand_focus_table(focus);
    const SandSelection things = sand_focus_subjects(focus);
    const int first = things.things[0];
    if (first == SAND_BATTLE) {
        if (sand_seat_is_of(guest->chair->seat, sand_focus_agenda(focus)->side) ||
            table->system->rules.is_open)
            put_actions(out, focus);
        if (table->system->rules.is_open)
            put_settings(out, guest, SAND_BATTLE);
        return;
    }
    g_auto(SandUnitView) view = sand_view_units(sand_focus_viewer(focus), things.things, things.count);
    sand_put_button(out, (SandButton){_("Close"), SAND_GESTURE_BACK, .style = "close"});
    sand_put_words(out, "title", view.title);
    sand_put_words(out, "note", view.subtitle);
    sand_put_words(out, "strong", view.condition);
    sand_put_words(out, "allowance", view.allowance);
    if (sand_guest_holds(guest, first)) {
        put_actions(out, focus);
        put_orders(out, focus);
        put_settings(out, guest, first);
        if (table->system->rules.is_open)
            put_losses(out, &view);
        put_targets(out, focus);
        if (things.count == 1 && sand_table_is_leader(table, first))
            put_leaders_part(out, table, first);
    }
    sand_put_words(out, "", view.stands);
    sand_put_words(out, "note", view.rating);
    sand_put_words(out, "house", view.is_house_rated ? _("house figures") : NULL);
    if (things.count == 1)
        put_card(out, table, first);
    sand_put_words(out, "note", view.place);
}
