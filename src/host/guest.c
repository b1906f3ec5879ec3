#include "host/guest.h"

#include "base/text.h"
#include "host/dragging.h"
#include "model/acting.h"
#include "model/card-play.h"
#include "model/ordering.h"
#include "view/unit.h"

#define THUMB_PIXELS 12.0
enum { LOG_PAGE = 40, LONGEST_LOG = 2000 };

static guint count_entries(const SandGuest *guest)
{
    return sand_live_known(guest->live, guest->chair)->history->entries->len;
}

static gboolean relay(gpointer owner, const SandCommand *command, GError **error)
{
    SandGuest *guest = owner;
    const guint before = count_entries(guest);
    if (!sand_live_submit(guest->live, guest->chair, command, guest->after, error))
        return FALSE;
    guest->followed = count_entries(guest);
    guest->after = guest->after == before ? guest->followed : guest->after;
    return TRUE;
}

static void take_refusal(SandGuest *guest, const char *reason)
{
    sand_replace_text(&guest->notice, reason);
}

static void reveal(SandGuest *guest, int thing)
{
    guest->revealed = thing;
}

SandGuest *sand_guest_new(SandLive *live, SandChair *chair)
{
    SandGuest *guest = g_new(SandGuest, 1);
    *guest = (SandGuest){
        live, chair,
        sand_document_new_guest(sand_live_document(live), (SandGuestRights){chair->seat, relay, guest}),
        .log_length = LOG_PAGE, .revealed = SAND_NONE};
    guest->followed = count_entries(guest);
    guest->focus = sand_focus_new(guest->document);
    guest->advice = sand_advice_new(guest->focus);
    g_signal_connect_swapped(guest->document, "refused", G_CALLBACK(take_refusal), guest);
    g_signal_connect_swapped(guest->focus, "reveal", G_CALLBACK(reveal), guest);
    return guest;
}

void sand_guest_free(SandGuest *guest)
{
    g_object_unref(guest->advice);
    g_object_unref(guest->focus);
    g_object_unref(guest->document);
    g_free(guest->notice);
    g_free(guest);
}

void sand_guest_catch_up(SandGuest *guest)
{
    const guint entries = count_entries(guest);
    guest->last_heard = g_get_monotonic_time();
    if (entries != guest->followed)
        sand_document_follow_host(guest->document);
    guest->followed = entries;
}

gboolean sand_guest_holds(const SandGuest *guest, int thing)
{
    const SandSeat *seat = guest->chair->seat;
    return sand_seat_is_umpire(seat) || sand_control_has(seat->pieces, sand_focus_table(guest->focus), thing);
}

static gboolean is_piece(const SandGuest *guest, double number)
{
    const SandState *state = sand_focus_table(guest->focus)->state;
    return number >= 0 && number < state->n_things && number == floor(number) &&
           sand_thing_is_piece(&state->things[(int)number]);
}

static gboolean fits(const SandGuest *guest, const SandField *field, double value)
{
    const gboolean is_whole = value == floor(value);
    switch (field->type) {
    case SAND_FIELD_FLAG:
        return value == 0 || value == 1;
    case SAND_FIELD_CHOICE:
        return is_whole && value >= 0 && value < field->choices.count;
    case SAND_FIELD_SET:
        return is_whole && value >= 0 && value < ldexp(1, field->choices.count);
    case SAND_FIELD_THING:
        return value == SAND_NONE || is_piece(guest, value);
    case SAND_FIELD_COUNT:
    case SAND_FIELD_NUMBER:
    case SAND_FIELD_LENGTH:
        return (is_whole || field->type != SAND_FIELD_COUNT) && value >= field->min && value <= field->max;
    default:
        return FALSE;
    }
}

static void submit(const SandGuest *guest, SandVerb verb)
{
    sand_document_submit(guest->document, &(SandCommand){verb});
}

static void tap(SandGuest *guest, const SandGesture *gesture)
{
    SandFocus *focus = guest->focus;
    const SandTable *table = sand_focus_table(focus);
    const int piece = sand_table_piece_at(table, gesture->to, THUMB_PIXELS / gesture->zoom);
    guest->page = SAND_PAGE_TURN;
    if (sand_focus_ordering(focus) != SAND_NO_ORDER)
        sand_finish_drag(guest, gesture);
    else if (sand_focus_wanted_spot(focus) != SAND_NONE)
        sand_focus_say_where(focus, sand_box_clamp(table->map->table, gesture->to));
    else if (gesture->is_shifted && piece != SAND_NONE)
        sand_focus_toggle(focus, piece);
    else
        sand_acting_click(focus, sand_thing_under(table, piece, gesture->to));
}

static void take_on_piece(SandGuest *guest, SandGestureKind kind, int piece)
{
    SandEngagement attack;
    guest->page = SAND_PAGE_TURN;
    guest->revealed = piece;
    if (kind == SAND_GESTURE_SELECT)
        sand_focus_select_one(guest->focus, piece);
    else if (kind == SAND_GESTURE_BRIGADE)
        sand_acting_select_brigade(guest->focus, piece);
    else if (kind == SAND_GESTURE_ATTACH && sand_focus_selection(guest->focus)->count > 0)
        sand_acting_attach(guest->focus, piece);
    else if (kind == SAND_GESTURE_AIM && sand_focus_plan_against(guest->focus, piece, &attack))
        sand_focus_engage(guest->focus, &attack);
}

/* It is named by its kind and number, since the list may have changed. */
static void take_action(const SandGuest *guest, const SandGesture *gesture)
{
    g_autoptr(GArray) actions = sand_acting_list(guest->focus);
    if (sand_focus_table(guest->focus)->system->rules.is_open && gesture->value == SAND_ACTION_COMMAND &&
        (gesture->number == SAND_LOSE || gesture->number == SAND_RESTORE) &&
        sand_focus_selection(guest->focus)->count > 0)
        sand_acting_submit(guest->focus, (SandVerb)gesture->number);
    for (guint i = 0; i < actions->len; i++) {
        const SandAction *action = &g_array_index(actions, SandAction, i);
        if (action->number == gesture->number && (double)action->kind == gesture->value) {
            sand_acting_take(guest->focus, action->kind, action->number);
            return;
        }
    }
}

static void set_attribute(const SandGuest *guest, const SandGesture *gesture)
{
    const SandFields attributes = sand_focus_table(guest->focus)->system->attributes;
    if (gesture->number < attributes.count &&
        fits(guest, &attributes.items[gesture->number], gesture->value) &&
        sand_viewer_can_set(sand_focus_viewer(guest->focus), sand_focus_subjects(guest->focus).things[0],
                            gesture->number))
        sand_acting_set(guest->focus, gesture->number, (int)gesture->value);
}

static void give_input(SandGuest *guest, const SandField *field, const SandGesture *gesture)
{
    const double value = field->type == SAND_FIELD_LENGTH
                             ? gesture->value / sand_scale_units(sand_focus_scale(guest->focus))
                             : gesture->value;
    if (fits(guest, field, value))
        sand_focus_override(guest->focus, gesture->number, value);
    else
        take_refusal(guest, _("That is out of range."));
}

static void take_on_roll(SandGuest *guest, const SandGesture *gesture)
{
    const SandAssessment *assessment = sand_focus_assessment(guest->focus);
    const SandRollView *view = sand_focus_roll_view(guest->focus);
    if (assessment == NULL) {
        take_refusal(guest, _("The game has gone on since you looked. Nothing was done."));
        return;
    }
    SandEngagement other = gesture->kind == SAND_GESTURE_JOIN ? view->all : assessment->engagement;
    if (gesture->kind == SAND_GESTURE_PROCEDURE && (guint)gesture->number < view->alternatives->len)
        other.procedure = g_array_index(view->alternatives, int, gesture->number);
    if (gesture->kind == SAND_GESTURE_PROCEDURE || gesture->kind == SAND_GESTURE_JOIN)
        sand_focus_engage(guest->focus, &other);
    else if (gesture->kind == SAND_GESTURE_INPUT && gesture->number < assessment->procedure->inputs.count)
        give_input(guest, &assessment->procedure->inputs.items[gesture->number], gesture);
    else if (gesture->kind == SAND_GESTURE_EARLIER && gesture->number > 0 &&
             (guint)gesture->number < view->series->len)
        sand_focus_bring_forward(guest->focus, gesture->number);
    else if (gesture->kind == SAND_GESTURE_ONE_AT_A_TIME)
        sand_focus_keep_to_first(guest->focus);
    else if (gesture->kind == SAND_GESTURE_PERFORM)
        sand_focus_perform(guest->focus, gesture->text, FALSE);
}

static void play_card(const SandGuest *guest, const SandGesture *gesture)
{
    g_autoptr(GArray) hands = sand_view_hands(sand_focus_table(guest->focus), guest->chair->seat->sides);
    const SandHandView *hand =
        (guint)gesture->number < hands->len ? &g_array_index(hands, SandHandView, gesture->number) : NULL;
    if (hand != NULL && gesture->value >= 0 && gesture->value < hand->cards->len)
        sand_card_play(guest->focus, hand, (guint)gesture->value);
}

static void say(const SandGuest *guest, const SandGesture *gesture)
{
    const gboolean points = gesture->kind == SAND_GESTURE_POINT;
    if (points || gesture->text[0] != '\0')
        sand_live_say(guest->live,
                      (SandMessage){guest->chair, gesture->number != 0, points,
                                    sand_box_clamp(sand_focus_table(guest->focus)->map->table, gesture->to),
                                    (char *)gesture->text});
}

static void take_on_turn(SandGuest *guest, const SandGesture *gesture, GError **error)
{
    const SandAgenda *agenda = sand_focus_agenda(guest->focus);
    const SandGestureKind kind = gesture->kind;
    if (kind == SAND_GESTURE_TASK && gesture->number < agenda->count)
        sand_acting_take_up(guest->focus, &agenda->tasks[gesture->number]);
    else if (kind == SAND_GESTURE_NEXT || kind == SAND_GESTURE_UNDO)
        submit(guest, kind == SAND_GESTURE_NEXT ? SAND_NEXT : SAND_UNDO);
    else if (kind == SAND_GESTURE_ROLL_ALL || kind == SAND_GESTURE_REDO)
        submit(guest, kind == SAND_GESTURE_REDO ? SAND_REDO : SAND_ROLL_ALL);
    else if (kind == SAND_GESTURE_NOT_READY)
        sand_live_withdraw_readiness(guest->live, guest->chair, error);
    else if (kind == SAND_GESTURE_REQUIRED_MOVES)
        sand_acting_make_required_moves(guest->focus);
    else if (kind == SAND_GESTURE_CARRY_OUT)
        sand_advice_carry_out(guest->advice, error);
    else if (kind == SAND_GESTURE_SUGGEST)
        sand_advice_suggest(guest->advice, error);
    else if (kind == SAND_GESTURE_TAKE_ADVICE && sand_advice_view(guest->advice) != NULL)
        sand_advice_take(guest->advice);
    else if (kind == SAND_GESTURE_CONSENT)
        sand_live_consent(guest->live, guest->chair, gesture->number != 0, error);
}

static void turn_page(SandGuest *guest, int page)
{
    guest->log_length = page == SAND_PAGE_LOG && guest->page == SAND_PAGE_LOG
                            ? MIN(2 * guest->log_length, LONGEST_LOG)
                            : LOG_PAGE;
    guest->page = page < SAND_PAGE_COUNT ? (SandPage)page : SAND_PAGE_TURN;
}

static void dispatch(SandGuest *guest, const SandGesture *gesture, GError **error)
{
    switch (gesture->kind) {
    case SAND_GESTURE_PAGE:
        turn_page(guest, gesture->number);
        break;
    case SAND_GESTURE_TAP:
        tap(guest, gesture);
        break;
    case SAND_GESTURE_DRAG:
        sand_finish_drag(guest, gesture);
        break;
    case SAND_GESTURE_SELECT:
    case SAND_GESTURE_BRIGADE:
    case SAND_GESTURE_AIM:
    case SAND_GESTURE_ATTACH:
        if (is_piece(guest, gesture->number))
            take_on_piece(guest, gesture->kind, gesture->number);
        break;
    case SAND_GESTURE_ACTION:
        take_action(guest, gesture);
        break;
    case SAND_GESTURE_SET:
        set_attribute(guest, gesture);
        break;
    case SAND_GESTURE_ORDER:
        if (gesture->number < SAND_ORDER_KIND_COUNT && sand_ordering_piece(guest->focus) != SAND_NONE)
            sand_focus_start_ordering(guest->focus, (SandOrderKind)gesture->number);
        break;
    case SAND_GESTURE_NO_ORDER:
        sand_ordering_cancel_order(guest->focus);
        break;
    case SAND_GESTURE_PROCEDURE:
    case SAND_GESTURE_JOIN:
    case SAND_GESTURE_INPUT:
    case SAND_GESTURE_EARLIER:
    case SAND_GESTURE_ONE_AT_A_TIME:
    case SAND_GESTURE_PERFORM:
        take_on_roll(guest, gesture);
        break;
    case SAND_GESTURE_CARD:
        play_card(guest, gesture);
        break;
    case SAND_GESTURE_BACK:
        sand_advice_drop(guest->advice);
        sand_focus_back_out(guest->focus);
        break;
    case SAND_GESTURE_GO_ON:
        sand_focus_go_on(guest->focus);
        break;
    case SAND_GESTURE_SAY:
    case SAND_GESTURE_POINT:
        say(guest, gesture);
        break;
    default:
        take_on_turn(guest, gesture, error);
    }
}

void sand_guest_take(SandGuest *guest, const SandGesture *gesture)
{
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&guest->notice, g_free);
    guest->revealed = SAND_NONE;
    guest->after = gesture->after;
    dispatch(guest, gesture, &error);
    if (error != NULL)
        take_refusal(guest, error->message);
    sand_guest_catch_up(guest);
}
