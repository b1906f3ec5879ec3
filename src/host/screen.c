#include "host/panels.h"

#include "model/acting.h"
#include "model/card-play.h"
#include "model/grips.h"
#include "view/orders.h"
#include "view/turn.h"
#include "view/wording.h"

/* On a table no deeper than this, the first view shows both armies. */
#define SMALL_TABLE 48.0

static void put_point(JsonBuilder *out, const char *key, SandPoint point)
{
    sand_put_object(out, key);
    sand_put_number(out, "x", round(point.x * 100) / 100);
    sand_put_number(out, "y", round(point.y * 100) / 100);
    json_builder_end_object(out);
}

static void put_tabs(JsonBuilder *out, SandPage open)
{
    const char *const labels[SAND_PAGE_COUNT] = {
        [SAND_PAGE_TURN] = _("Turn"),         [SAND_PAGE_ARMY] = _("Armies"),
        [SAND_PAGE_LOG] = _("Log"),           [SAND_PAGE_CHAT] = _("Chat"),
        [SAND_PAGE_BRIEFING] = _("Briefing"), [SAND_PAGE_TABLES] = _("Playsheet")};
    sand_put_array(out, "tabs");
    for (SandPage page = 0; page < SAND_PAGE_COUNT; page++)
        sand_put_button(out,
                        (SandButton){labels[page], SAND_GESTURE_PAGE, (int)page, .is_chosen = page == open});
    json_builder_end_array(out);
}

static void put_phase_buttons(JsonBuilder *out, const SandGuest *guest, const SandTurnView *turn)
{
    const SandAgenda *agenda = sand_focus_agenda(guest->focus);
    const SandEntry *step = sand_history_standing(sand_document_game(guest->document)->history);
    const gboolean ends = sand_seat_is_of(guest->chair->seat, agenda->side) && !agenda->is_over;
    sand_put_words(out, "brief", ends && !guest->chair->is_ready ? turn->forgone : NULL);
    if (step != NULL && g_strcmp0(step->seat, guest->chair->seat->name) == 0)
        sand_put_button(out, (SandButton){_("Undo"), SAND_GESTURE_UNDO});
    const GPtrArray *undone = sand_document_game(guest->document)->history->redoable;
    if (undone->len > 0 &&
        g_strcmp0(((const SandEntry *)undone->pdata[undone->len - 1])->seat, guest->chair->seat->name) == 0)
        sand_put_button(out, (SandButton){_("Redo"), SAND_GESTURE_REDO});
    if (turn->has_rolls)
        sand_put_button(out, (SandButton){_("Roll for All"), SAND_GESTURE_ROLL_ALL, .style = "main"});
    else if (sand_acting_required_move(guest->focus) != NULL)
        sand_put_button(
            out, (SandButton){_("Make the Required Moves"), SAND_GESTURE_REQUIRED_MOVES, .style = "main"});
    else if (ends &&
             sand_has_orders_due(sand_focus_table(guest->focus), sand_focus_orders(guest->focus), agenda))
        sand_put_button(out, (SandButton){_("Carry Out Orders"), SAND_GESTURE_CARRY_OUT});
    if (guest->chair->is_ready)
        sand_put_button(out,
                        (SandButton){_("Ready"), SAND_GESTURE_NOT_READY, .style = "tick", .is_chosen = TRUE});
    else if (ends)
        sand_put_button(
            out, (SandButton){sand_live_shares_side(guest->live, guest->chair) ? _("Ready") : _("Next Phase"),
                              SAND_GESTURE_NEXT, .style = turn->is_done ? "main" : NULL});
}

static void put_foot(JsonBuilder *out, const SandGuest *guest, const SandTurnView *turn)
{
    const SandChair *petitioner = sand_live_petitioner(guest->live, guest->chair);
    sand_put_array(out, "foot");
    if (petitioner != NULL) {
        g_autofree char *name = sand_chair_title(petitioner, sand_focus_table(guest->focus));
        g_autofree char *question = g_strdup_printf(_("%s asks to take back the last roll."), name);
        sand_put_words(out, "brief prompt", question);
        sand_put_button(out, (SandButton){_("Refuse"), SAND_GESTURE_CONSENT, FALSE});
        sand_put_button(out, (SandButton){_("Allow"), SAND_GESTURE_CONSENT, TRUE});
    } else if (sand_focus_assessment(guest->focus) != NULL && guest->page == SAND_PAGE_TURN) {
        sand_put_roll_button(out, guest);
    } else {
        put_phase_buttons(out, guest, turn);
    }
    json_builder_end_array(out);
}

/* A player is not held up by what his friends do, nor by the enemy's checks. */
static gboolean concerns(const SandGuest *guest, const SandEngagement *parties)
{
    const SandEntry *last = sand_history_last(sand_document_game(guest->document)->history);
    if (g_strcmp0(last->seat, guest->chair->seat->name) == 0)
        return TRUE;
    return parties->target != SAND_NONE &&
           (guest->chair->seat->kind == SAND_SEAT_SPECTATOR || sand_guest_holds(guest, parties->target) ||
            sand_guest_holds(guest, parties->actors[0]));
}

static void put_result(JsonBuilder *out, const SandGuest *guest)
{
    const SandResultCardView *card = sand_bulletin_result(sand_focus_bulletin(guest->focus));
    const SandEngagement *parties = card != NULL ? &card->roll->engagement : NULL;
    sand_put_array(out, "result");
    if (card != NULL && concerns(guest, parties)) {
        sand_put_words(out, "note", card->title);
        sand_begin_group(out, "dice", NULL);
        for (int i = 0; i < card->dice.count; i++) {
            g_autofree char *face = sand_face_text(
                sand_focus_table(guest->focus)->system->procedures[parties->procedure], &card->dice, i);
            sand_put_words(out, sand_die_colours().items[card->dice.kinds[i].colour].id, face);
        }
        sand_end_group(out);
        sand_put_words(out, "title", card->outcome);
        sand_put_words(out, "strong", card->suffered);
        sand_put_words(out, "", card->story);
        sand_begin_group(out, "fold", _("Modifiers"));
        sand_put_rows(out, card->modifiers);
        sand_put_words(out, "note", card->asides);
        sand_end_group(out);
        sand_put_button(out, (SandButton){_("Go On"), SAND_GESTURE_GO_ON, .style = "main"});
    }
    json_builder_end_array(out);
}

static void put_hands(JsonBuilder *out, const SandGuest *guest)
{
    g_autoptr(GArray) hands = sand_view_hands(sand_focus_table(guest->focus), guest->chair->seat->sides);
    sand_put_array(out, "hands");
    for (int open = TRUE; open >= FALSE; open--)
        for (guint i = 0; i < hands->len; i++) {
            const SandHandView *hand = &g_array_index(hands, SandHandView, i);
            if (hand->is_open != open || hand->count == 0)
                continue;
            sand_begin_group(out, "hand", hand->owner);
            for (guint place = 0; place < hand->cards->len; place++) {
                const SandChoice *kind = hand->cards->pdata[place];
                const SandCardUse use = sand_card_use(guest->focus, hand, place);
                sand_put_button(out, (SandButton){_(kind->label), SAND_GESTURE_CARD, (int)i, place, NULL,
                                                  kind->id, !use.can_play, use.is_held_out});
            }
            for (int back = 0; back < hand->count && !hand->is_open; back++)
                sand_put_words(out, "back", " ");
            sand_end_group(out);
        }
    json_builder_end_array(out);
}

/* A drag that begins on or near this outline moves the selection, and any other moves the map. */
static void put_hold(JsonBuilder *out, const SandGuest *guest)
{
    const SandBody body = sand_body_of(guest->focus);
    const SandBox box = body.outline;
    const SandPoint corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    sand_put_array(out, "hold");
    for (gsize i = 0;
         i < G_N_ELEMENTS(corners) && body.pieces.count > 0 && sand_guest_holds(guest, body.pieces.things[0]);
         i++)
        put_point(out, NULL, sand_pose_to_table(body.frame, corners[i]));
    json_builder_end_array(out);
}

/* Where his own pieces are, or all where he has none, for the map to begin with. */
static void put_home(JsonBuilder *out, const SandGuest *guest)
{
    const SandTable *table = sand_focus_table(guest->focus);
    SandBox home = sand_box_empty();
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_thing_is_piece(sand_table_thing(table, i)) &&
            sand_thing_on_map(sand_table_thing(table, i)) && sand_guest_holds(guest, i))
            home = sand_box_with(home, sand_table_centre(table, i));
    for (int i = 0; i < table->state->n_things && table->map->table.max.y <= SMALL_TABLE; i++)
        if (sand_thing_is_piece(sand_table_thing(table, i)) && sand_table_is_placed(table, i))
            home = sand_box_with(home, sand_table_centre(table, i));
    home = sand_box_is_empty(home) ? table->map->table : sand_box_grow(home, 4);
    sand_put_array(out, "home");
    put_point(out, NULL, sand_box_clamp(table->map->table, home.min));
    put_point(out, NULL, sand_box_clamp(table->map->table, home.max));
    json_builder_end_array(out);
}

static void put_last_message(JsonBuilder *out, const SandGuest *guest)
{
    g_autoptr(GPtrArray) heard = sand_live_heard_by(guest->live, guest->chair);
    const SandMessage *last = heard->len > 0 ? heard->pdata[heard->len - 1] : NULL;
    if (last == NULL)
        return;
    g_autofree char *author = sand_chair_title(last->author, sand_focus_table(guest->focus));
    g_autofree char *text =
        g_strdup_printf(_("%s: %s"), author, last->points ? _("Points at the map.") : last->text);
    sand_put_object(out, "message");
    sand_put_number(out, "number", heard->len + last->number);
    sand_put_text(out, "text", text);
    if (last->points)
        put_point(out, "at", last->at);
    json_builder_end_object(out);
}

static void put_wording(JsonBuilder *out, const SandLanguage *language)
{
    const struct {
        const char *id, *text;
    } words[] = {{"language", sand_language_code(language)},
                 {"tape", _("Tape")},
                 {"sight", _("Sight")},
                 {"point", _("Point")},
                 {"add", _("Add")},
                 {"wheel", _("Wheel First")},
                 {"send", _("Send")},
                 {"table", _("Table")},
                 {"offline", _("The host cannot be reached. Trying again…")},
                 {"revoked", _("This link no longer works. Please ask the host for a new one.")}};
    sand_put_object(out, "words");
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        sand_put_text(out, words[i].id, words[i].text);
    json_builder_end_object(out);
}

/* His own losses come before whatever has happened since. */
static const char *latest_news(const SandGuest *guest)
{
    const SandDigest *digest = sand_focus_digest(guest->focus);
    const SandNewsLine *worst = digest != NULL ? sand_digest_bad_news(digest) : NULL;
    return worst != NULL ? worst->title
                         : sand_bulletin_last_step(sand_focus_bulletin(guest->focus))->headline;
}

char *sand_screen_text(const SandGuest *guest, const SandLanguage *language)
{
    const SandViewer *viewer = sand_focus_viewer(guest->focus);
    const SandTable *table = &viewer->game->table;
    const SandSeat *seat = guest->chair->seat;
    g_auto(SandTurnView) turn = sand_view_turn(viewer, sand_focus_agenda(guest->focus));
    g_autofree char *title = sand_chair_title(guest->chair, table);
    const gboolean is_awaited = sand_live_awaits(guest->live, guest->chair);
    g_autofree char *waiting =
        is_awaited ? g_strdup(_("Your move")) : sand_live_waiting_text(guest->live, seat->sides);
    g_autofree char *colour = g_strdup_printf(
        "#%06x", sand_set_size(seat->sides) == 1
                     ? sand_ink_of(table->scenario->sides[g_bit_nth_lsf(seat->sides, -1)].colour)
                     : SAND_INK_SEPIA);
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_number(out, "entry", viewer->game->history->entries->len);
    sand_put_text(out, "name", sand_name(table->scenario->name));
    sand_put_text(out, "seat", title);
    sand_put_text(out, "colour", colour);
    sand_put_text(out, "moment", turn.moment);
    sand_put_text(out, "status", turn.status);
    sand_put_text(out, "points", turn.points);
    sand_put_text(out, "waiting", waiting);
    sand_put_flag(out, "awaited", is_awaited);
    sand_put_text(out, "notice", guest->notice);
    sand_put_text(out, "last", latest_news(guest));
    sand_put_number(out, "haze", sand_table_haze(table));
    sand_put_flag(out, "ordering", sand_focus_ordering(guest->focus) != SAND_NO_ORDER);
    put_point(out, "size", table->map->table.max);
    if (guest->revealed != SAND_NONE && sand_thing_on_map(sand_table_thing(table, guest->revealed)) &&
        sand_thing_is_piece(sand_table_thing(table, guest->revealed)))
        put_point(out, "reveal", sand_table_centre(table, guest->revealed));
    put_home(out, guest);
    put_hold(out, guest);
    put_tabs(out, guest->page);
    sand_put_array(out, "page");
    sand_put_page(out, guest);
    json_builder_end_array(out);
    put_foot(out, guest, &turn);
    put_result(out, guest);
    put_hands(out, guest);
    put_last_message(out, guest);
    put_wording(out, language);
    json_builder_end_object(out);
    return sand_json_print(out);
}
