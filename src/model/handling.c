#include "model/handling.h"

#include "play/execute.h"
#include "render/lettering.h"
#include "render/move-drawing.h"
#include "render/overlays.h"
#include "render/pieces.h"
#include "rules/drill.h"

#define TURN_STEP 15.0
#define LEAST_MOVE 0.02
/* A leader who is dropped between two figures is on their unit. */
#define BETWEEN_STANDS 0.4
/* A drag this near to straight ahead is meant to be. */
#define STRAIGHT_DEGREES 2.5
/* A move this little past what can be had for nothing stops there. */
#define WARNING_SLACK 1.0
/* And one this little past the last place where it may stop, as at a house or an enemy, stops there and says
 * why. */
#define REFUSAL_SLACK 4.0

struct SandHandling {
    SandFocus *focus;
    SandGrip grip;
    SandPoint taken_at;
    SandBody body;
    gboolean by_hand;
    SandPoint shift;
    double degrees;
    SandCommand command;
    SandRoute route;
    SandDraft *draft;
    SandTable table;
};

static void start_command(SandHandling *handling, SandVerb verb)
{
    handling->command =
        (SandCommand){.verb = verb,
                      .n_subjects = handling->body.pieces.count,
                      .card = sand_document_raised_card(sand_focus_document(handling->focus))};
    memcpy(handling->command.subjects, handling->body.pieces.things, sizeof handling->command.subjects);
}

static void show(SandHandling *handling, SandDraft *draft)
{
    g_clear_pointer(&handling->draft, sand_draft_free);
    handling->draft = draft;
    handling->table = sand_table_with(sand_focus_table(handling->focus), draft->state);
}

static void rehearse(SandHandling *handling)
{
    show(handling, sand_rehearse(sand_focus_table(handling->focus), &handling->command, &handling->route));
}

static void place(SandHandling *handling)
{
    const SandTable *table = sand_focus_table(handling->focus);
    const SandPose from = {sand_body_centre(&handling->body), 0};
    const SandPose to = {sand_add(from.at, handling->shift), handling->degrees};
    SandCommand *command = &handling->command;
    start_command(handling, SAND_PLACE);
    for (int i = 0; i < command->n_subjects; i++) {
        command->poses[i] =
            sand_pose_carry(sand_table_thing(table, command->subjects[i])->place.pose, from, to);
        command->poses[i].at = sand_box_clamp(table->map->table, command->poses[i].at);
    }
    rehearse(handling);
}

/* For one piece whose straight way is barred, but not the place where it is to stop. */
static gboolean go_round(SandHandling *handling)
{
    const SandTable *table = sand_focus_table(handling->focus);
    SandCommand *command = &handling->command;
    const int piece = command->subjects[0];
    const SandPose from = sand_table_pose(table, piece);
    const SandPose to = {command->move.to, from.facing};
    const SandMarch march = sand_march_straight(table, piece, from, to);
    if (command->n_subjects > 1 || handling->route.verdict.feature == SAND_NONE ||
        sand_march_barred_by(table, &march) == SAND_NONE || !sand_is_firm_ground(table, piece, to))
        return FALSE;
    command->goes_round = TRUE;
    rehearse(handling);
    command->goes_round = handling->route.verdict.reason == NULL;
    if (!command->goes_round)
        rehearse(handling);
    return command->goes_round;
}

static gboolean has_moved(const SandHandling *handling)
{
    const SandPose now = sand_table_pose(&handling->table, handling->body.pieces.things[0]);
    return sand_distance(now.at, handling->body.frame.at) > LEAST_MOVE ||
           fabs(sand_turn_between(now.facing, handling->body.frame.facing)) > LEAST_MOVE;
}

/* With slack, it stops where the move runs out, or up to that far back from what it may not do, and says why.
 * With none, a move that goes too far is refused, with the reason. */
static void move(SandHandling *handling, SandMoveKind kind, double slack)
{
    const SandTable *table = sand_focus_table(handling->focus);
    start_command(handling, SAND_MOVE);
    handling->command.move = (SandMove){
        kind, .to = sand_box_clamp(table->map->table, sand_add(handling->body.frame.at, handling->shift)),
        handling->degrees};
    SandMove asked = sand_command_move(&handling->command);
    SandRoute *route = &handling->route;
    rehearse(handling);
    if (slack == 0 || (route->verdict.reason == NULL && route->warning.words == NULL && !route->too_far))
        return;
    if (kind == SAND_SLIDE && !isinf(slack) && go_round(handling))
        return;
    const gboolean was_refused = route->verdict.reason != NULL;
    if (route->too_far)
        sand_table_rein_in(table, &asked);
    const SandVerdict avoided = sand_table_stop_short(table, &asked, slack);
    sand_table_spare_warning(table, &asked, isinf(slack) ? slack : WARNING_SLACK);
    if (asked.short_by == handling->command.move.short_by)
        return;
    handling->command.move.short_by = asked.short_by;
    rehearse(handling);
    if (!was_refused || route->verdict.reason != NULL)
        return;
    route->stop = avoided.reason != NULL ? sand_verdict_sentence(avoided)
                                         : sand_table_explain_stop(table, asked, route);
    /* One that goes nowhere must cost nothing. */
    if (!has_moved(handling)) {
        handling->command.move.short_by = 0;
        const SandSentence stop = route->stop;
        rehearse(handling);
        route->stop = stop;
    }
}

SandHandling *sand_handling_new(SandFocus *focus, SandGrip grip, SandPoint point)
{
    SandHandling *handling = g_new(SandHandling, 1);
    *handling = (SandHandling){focus, grip, point, sand_body_of(focus),
                               sand_document_places_by_hand(sand_focus_document(focus))};
    sand_route_init(&handling->route, SAND_NONE);
    show(handling, sand_draft_new(sand_focus_table(focus)->state));
    return handling;
}

void sand_handling_free(SandHandling *handling)
{
    sand_draft_free(handling->draft);
    g_free(handling);
}

static SandPoint straighten(SandPoint shift, double facing)
{
    const SandPoint ahead = sand_heading(facing);
    const gboolean straight =
        fabs(sand_turn_between(facing, sand_bearing((SandPoint){0, 0}, shift))) <= STRAIGHT_DEGREES;
    return straight ? sand_step((SandPoint){0, 0}, ahead, sand_dot(shift, ahead)) : shift;
}

/* A corner can only be led forward, round the other one. */
static double wheel_degrees(const SandHandling *handling, SandPoint point)
{
    const double side = handling->grip == SAND_GRIP_LEFT ? 1 : -1;
    const SandPoint pivot = sand_body_corner(&handling->body, side > 0 ? SAND_GRIP_RIGHT : SAND_GRIP_LEFT);
    const double turned =
        sand_normal_facing(side * (sand_bearing(pivot, point) - sand_bearing(pivot, handling->taken_at)));
    return turned > 270 ? 0 : side * MIN(turned, 180);
}

/* A leader who is dropped on a unit of his own side joins it. */
static void offer_attachment(SandHandling *handling, SandPoint point)
{
    const SandTable *table = sand_focus_table(handling->focus);
    const int leader = handling->body.pieces.things[0];
    const int piece = sand_table_piece_at(table, point, BETWEEN_STANDS);
    const int host = piece != SAND_NONE ? sand_state_host(table->state, piece) : SAND_NONE;
    if (handling->body.pieces.count > 1 || sand_table_thing(table, leader)->who->kind != SAND_THING_LEADER ||
        host == SAND_NONE || sand_table_thing(table, host)->who->kind != SAND_THING_UNIT ||
        sand_table_thing(table, host)->side != sand_table_thing(table, leader)->side)
        return;
    start_command(handling, SAND_ATTACH);
    handling->command.value = host;
    handling->route.warning = sand_say(N_("Joins {unit}"), host);
    handling->route.verdict =
        handling->by_hand ? SAND_ALLOWED : sand_table_judge_setting(table, leader, SAND_ATTACHED, host);
}

void sand_handling_follow(SandHandling *handling, SandPoint point, gboolean shifted)
{
    const double step = shifted ? TURN_STEP : 1;
    if (handling->grip == SAND_GRIP_BODY)
        handling->shift = straighten(sand_subtract(point, handling->taken_at), handling->body.frame.facing);
    else if (handling->grip == SAND_GRIP_TURN)
        handling->degrees = round(sand_bearing(sand_body_centre(&handling->body), point) / step) * step -
                            handling->body.frame.facing;
    else
        handling->degrees = round(wheel_degrees(handling, point) / step) * step;

    const SandMoveKind travel = shifted ? SAND_MARCH : SAND_SLIDE;
    if (handling->by_hand)
        place(handling);
    else
        move(handling, handling->grip == SAND_GRIP_BODY ? travel : SAND_WHEEL, REFUSAL_SLACK);
    if (handling->grip == SAND_GRIP_BODY)
        offer_attachment(handling, point);
}

const SandTable *sand_handling_table(const SandHandling *handling)
{
    return &handling->table;
}

static void paint_placing(const SandHandling *handling, const SandPen *pen)
{
    const SandPoint centre = sand_body_centre(&handling->body);
    const SandSegment way = {centre, sand_add(centre, handling->shift)};
    g_autofree char *text =
        handling->grip == SAND_GRIP_TURN
            ? g_strdup_printf(_("Facing %.0f°"),
                              sand_normal_facing(handling->body.frame.facing + handling->degrees))
            : g_strdup(sand_table_length(&handling->table, pen->scale, sand_length(way), TRUE).text);
    if (handling->grip == SAND_GRIP_BODY)
        sand_draw_arrow(pen, way, SAND_INK_SEPIA);
    sand_letter_tag(pen, text, sand_between(way.a, way.b, 0.5), SAND_INK_SEPIA);
}

void sand_handling_paint(const SandHandling *handling, const SandPen *pen)
{
    SandBox bounds = sand_box_empty();
    for (int i = 0; i < handling->body.pieces.count; i++) {
        const int thing = handling->body.pieces.things[i];
        SandFootprint footprint;
        sand_table_footprint(&handling->table, thing, &footprint);
        bounds = sand_box_with(sand_box_with(bounds, footprint.bounds.min), footprint.bounds.max);
        sand_draw_ghost(pen, sand_focus_table(handling->focus), thing, 0.2);
        sand_trace_piece(pen->cr, &handling->table, thing, sand_pixels(pen, 3));
        sand_ink(pen->cr, SAND_INK_RED, handling->route.verdict.reason != NULL ? 0.55 : 0);
        cairo_fill(pen->cr);
    }
    if (handling->by_hand)
        paint_placing(handling, pen);
    else
        sand_draw_route(pen, &handling->table, &handling->route, bounds);
}

void sand_handling_commit(const SandHandling *handling)
{
    if (handling->draft->events->len > 0 || handling->route.verdict.reason != NULL)
        sand_document_submit(sand_focus_document(handling->focus), &handling->command);
}

static gboolean step_once(SandFocus *focus, SandMoveKind kind, SandPoint inches, double degrees)
{
    g_autoptr(SandHandling) handling = sand_handling_new(focus, SAND_GRIP_BODY, (SandPoint){0, 0});
    if (handling->body.pieces.count == 0)
        return FALSE;
    handling->shift = inches;
    handling->degrees = degrees;
    if (handling->by_hand)
        place(handling);
    else
        move(handling, kind, 0);
    sand_handling_commit(handling);
    return TRUE;
}

gboolean sand_handling_nudge(SandFocus *focus, SandPoint inches, double degrees)
{
    return step_once(focus, degrees != 0 ? SAND_WHEEL : SAND_SLIDE, inches, degrees);
}

gboolean sand_handling_face_about(SandFocus *focus)
{
    return step_once(focus, SAND_ABOUT_FACE, (SandPoint){0, 0}, 180);
}

/* The longest that is allowed, or else an inch, whose refusal says why. */
static int longest_advance(SandHandling *handling, int inches)
{
    for (; inches > 1; inches--) {
        handling->shift = sand_step((SandPoint){0, 0}, sand_heading(handling->body.frame.facing), inches);
        move(handling, SAND_SLIDE, INFINITY);
        if (handling->route.verdict.reason == NULL)
            break;
    }
    return inches;
}

gboolean sand_handling_advance(SandFocus *focus, double inches)
{
    g_autoptr(SandHandling) handling = sand_handling_new(focus, SAND_GRIP_BODY, (SandPoint){0, 0});
    const SandPose from = handling->body.frame;
    const SandPoint ahead = sand_heading(from.facing);
    if (handling->body.pieces.count == 0 || (handling->by_hand && isinf(inches)))
        return FALSE;
    /* Held to the table along its own line, or the edge would make it an oblique. */
    int room = 0;
    while (room < inches &&
           sand_box_holds(sand_focus_table(focus)->map->table, sand_step(from.at, ahead, room + 1)))
        room++;
    handling->shift =
        sand_step((SandPoint){0, 0}, ahead, isinf(inches) ? longest_advance(handling, room) : room);
    if (handling->by_hand)
        place(handling);
    else
        move(handling, SAND_SLIDE, isinf(inches) ? INFINITY : 0);
    sand_handling_commit(handling);
    return TRUE;
}
