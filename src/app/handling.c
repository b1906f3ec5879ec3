#include "app/handling.h"

#include "render/lettering.h"
#include "render/overlays.h"
#include "render/pieces.h"

#define GRIP_PIXELS 7.0
#define STALK_PIXELS 26.0
#define TURN_STEP 15.0

struct SandHandling {
    SandFocus *focus;
    SandGrip grip;
    SandPoint taken_at;
    SandPose from, to; /* of the selection as a body */
    SandCommand command;
    SandDraft *draft;
    SandTable table;
};

/* The selection as one body: its middle, the way that its first piece faces, and how far its front is ahead.
 */
static gboolean find_body(SandFocus *focus, SandPose *pose, double *front)
{
    const SandTable *table = sand_focus_table(focus);
    const SandSelection *selection = sand_focus_selection(focus);
    SandPose frame = {0};
    SandBox outline = sand_box_empty();
    for (int i = 0; i < selection->count; i++) {
        const SandThing *thing = sand_table_thing(table, selection->things[i]);
        if (!sand_thing_is_piece(thing) || !sand_thing_on_table(thing))
            continue;
        if (isinf(outline.min.x))
            frame = thing->place.pose;
        const SandBox own = sand_table_outline(table, selection->things[i]);
        outline =
            sand_box_with(outline, sand_pose_to_local(frame, sand_pose_to_table(thing->place.pose, own.min)));
        outline =
            sand_box_with(outline, sand_pose_to_local(frame, sand_pose_to_table(thing->place.pose, own.max)));
    }
    if (isinf(outline.min.x))
        return FALSE;
    *pose = (SandPose){sand_pose_to_table(frame, sand_box_centre(outline)), frame.facing};
    *front = (outline.max.y - outline.min.y) / 2;
    return TRUE;
}

static gboolean find_stalk(SandFocus *focus, double zoom, SandSegment *stalk)
{
    SandPose body;
    double front = 0;
    if (sand_focus_assessment(focus) != NULL || !find_body(focus, &body, &front))
        return FALSE;
    *stalk = (SandSegment){sand_pose_to_table(body, (SandPoint){0, -front}),
                           sand_pose_to_table(body, (SandPoint){0, -front - STALK_PIXELS / zoom})};
    return TRUE;
}

SandGrip sand_grip_at(SandFocus *focus, SandPoint point, double zoom)
{
    SandSegment stalk;
    return find_stalk(focus, zoom, &stalk) && sand_distance(stalk.b, point) * zoom <= GRIP_PIXELS + 3
               ? SAND_GRIP_TURN
               : SAND_GRIP_NONE;
}

void sand_grips_paint(SandFocus *focus, const SandPen *pen)
{
    SandSegment stalk;
    if (!find_stalk(focus, pen->zoom, &stalk))
        return;
    sand_trace_segment(pen->cr, stalk);
    sand_stroke(pen->cr, SAND_INK_SEPIA, 1, sand_pixels(pen, 1.5));
    sand_trace_circle(pen->cr, stalk.b, sand_pixels(pen, GRIP_PIXELS));
    sand_fill(pen->cr, SAND_INK_GOLD, 1);
    sand_stroke(pen->cr, SAND_INK_SEPIA, 1, sand_pixels(pen, 1.5));
}

static void carry(SandHandling *handling)
{
    const SandTable *table = sand_focus_table(handling->focus);
    const SandSelection *selection = sand_focus_selection(handling->focus);
    SandCommand *command = &handling->command;
    g_clear_pointer(&handling->draft, sand_draft_free);
    handling->draft = sand_draft_new(table->state);
    handling->table = sand_table_with(table, handling->draft->state);
    *command = (SandCommand){.verb = SAND_PLACE};
    for (int i = 0; i < selection->count; i++) {
        const SandThing *thing = sand_table_thing(table, selection->things[i]);
        if (!sand_thing_is_piece(thing) || !sand_thing_on_table(thing))
            continue;
        SandPose pose = sand_pose_carry(thing->place.pose, handling->from, handling->to);
        pose.at = sand_box_clamp(table->map->table, pose.at);
        command->subjects[command->n_subjects] = selection->things[i];
        command->poses[command->n_subjects++] = pose;
        sand_draft_move(handling->draft, selection->things[i], (SandPlace){SAND_PRESENCE_PLACED, pose});
    }
}

SandHandling *sand_handling_new(SandFocus *focus, SandGrip grip, SandPoint point)
{
    SandHandling *handling = g_new(SandHandling, 1);
    *handling = (SandHandling){focus, grip, point};
    double front = 0;
    find_body(focus, &handling->from, &front);
    handling->to = handling->from;
    carry(handling);
    return handling;
}

void sand_handling_free(SandHandling *handling)
{
    sand_draft_free(handling->draft);
    g_free(handling);
}

void sand_handling_follow(SandHandling *handling, SandPoint point, gboolean constrained)
{
    const SandPoint moved = sand_subtract(point, handling->taken_at);
    const SandPoint ahead = sand_heading(handling->from.facing);
    const double step = constrained ? TURN_STEP : 1;
    if (handling->grip == SAND_GRIP_TURN)
        handling->to.facing = round(sand_bearing(handling->from.at, point) / step) * step;
    else
        handling->to.at = constrained ? sand_step(handling->from.at, ahead, sand_dot(moved, ahead))
                                      : sand_add(handling->from.at, moved);
    carry(handling);
}

const SandTable *sand_handling_table(const SandHandling *handling)
{
    return &handling->table;
}

void sand_handling_paint(const SandHandling *handling, const SandPen *pen)
{
    for (int i = 0; i < handling->command.n_subjects; i++) {
        sand_trace_piece(pen->cr, sand_focus_table(handling->focus), handling->command.subjects[i], 0);
        sand_fill(pen->cr, SAND_INK_SEPIA, 0.15);
        sand_stroke(pen->cr, SAND_INK_SEPIA, 0.6, sand_pixels(pen, 1));
    }
    const SandSegment way = {handling->from.at, handling->to.at};
    g_autofree char *text = handling->grip == SAND_GRIP_TURN
                                ? g_strdup_printf(_("Facing %.0f°"), sand_normal_facing(handling->to.facing))
                                : g_strdup(sand_scale_measured(pen->scale, sand_length(way)).text);
    if (handling->grip == SAND_GRIP_BODY)
        sand_draw_arrow(pen, way, SAND_INK_SEPIA);
    sand_letter_tag(pen, text, sand_between(way.a, way.b, 0.5), SAND_INK_SEPIA);
}

void sand_handling_commit(const SandHandling *handling)
{
    if (handling->draft->events->len > 0)
        sand_document_submit(sand_focus_document(handling->focus), &handling->command);
}

gboolean sand_handling_nudge(SandFocus *focus, SandPoint inches, double degrees)
{
    g_autoptr(SandHandling) handling = sand_handling_new(focus, SAND_GRIP_BODY, (SandPoint){0, 0});
    handling->to = (SandPose){sand_add(handling->from.at, inches), handling->from.facing + degrees};
    carry(handling);
    sand_handling_commit(handling);
    return handling->command.n_subjects > 0;
}
