#include "model/acting.h"

#include "model/handling.h"

enum { MOST_TARGETS = 8 };

GArray *sand_acting_list(SandFocus *focus)
{
    const SandSelection things = sand_focus_subjects(focus);
    return sand_list_actions(sand_focus_table(focus), sand_focus_agenda(focus), things.things[0],
                             things.count == 1, sand_document_is_umpiring(sand_focus_document(focus)));
}

void sand_acting_take(SandFocus *focus, SandActionKind kind, int number)
{
    const SandEngagement engagement = sand_engage(number, sand_focus_subjects(focus).things[0], SAND_NONE);
    if (kind == SAND_ACTION_PROCEDURE)
        sand_focus_take_action(focus, &engagement);
    else if (kind == SAND_ACTION_COMMAND)
        sand_acting_submit(focus, (SandVerb)number);
    else
        sand_handling_face_about(focus);
}

void sand_acting_submit(SandFocus *focus, SandVerb verb)
{
    SandCommand command;
    sand_focus_start_command(focus, verb, &command);
    command.value = 1;
    for (int i = 0; i < command.n_subjects; i++)
        command.poses[i] = sand_table_pose(sand_focus_table(focus), command.subjects[i]);
    sand_document_submit(sand_focus_document(focus), &command);
}

void sand_acting_attach(SandFocus *focus, int host)
{
    SandCommand command;
    sand_focus_start_command(focus, SAND_ATTACH, &command);
    command.value = host;
    sand_document_submit(sand_focus_document(focus), &command);
}

void sand_acting_set(SandFocus *focus, int attribute, int value)
{
    const SandTable *table = sand_focus_table(focus);
    const SandSelection things = sand_focus_subjects(focus);
    SandCommand command = {.verb = SAND_SET, .attribute = attribute, .value = value};
    for (int i = 0; i < things.count; i++)
        if (table->system->rules.offers(table, things.things[i], attribute, value) &&
            sand_table_get(table, things.things[i], attribute) != value)
            command.subjects[command.n_subjects++] = things.things[i];
    /* A control that is put back after a refusal reports its old value. */
    if (command.n_subjects > 0)
        sand_document_submit(sand_focus_document(focus), &command);
}

void sand_acting_take_up(SandFocus *focus, const SandTask *task)
{
    const SandEngagement engagement = task->engagement;
    if (task->kind == SAND_TASK_PROCEDURE)
        sand_focus_engage(focus, &engagement);
    else
        sand_focus_select_one(focus, engagement.actors[0]);
    if (engagement.n_actors > 0)
        sand_focus_reveal(focus, engagement.actors[0]);
}

gboolean sand_acting_is_in_hand(SandFocus *focus, const SandTask *task)
{
    return task->kind == SAND_TASK_PROCEDURE
               ? task == sand_focus_task_in_hand(focus)
               : sand_selection_has(sand_focus_selection(focus), task->engagement.actors[0]);
}

/* A piece that has moved sinks to the foot of the list or leaves it, so its place is where it would stand
 * among those yet to move. SAND_NONE with nothing in hand. */
static int place_on_list(SandFocus *focus, int step)
{
    const SandAgenda *agenda = sand_focus_agenda(focus);
    const int piece = sand_focus_subjects(focus).things[0];
    int place = SAND_NONE;
    for (int i = 0; i < agenda->count; i++) {
        const SandTask *task = &agenda->tasks[i];
        if (sand_acting_is_in_hand(focus, task) &&
            (task->kind == SAND_TASK_PROCEDURE || !task->begun || agenda->tasks[0].begun))
            return i;
        if (task->kind == SAND_TASK_MOVE && !task->begun && task->engagement.actors[0] < piece &&
            place == i - 1)
            place = i;
    }
    return step < 0 && place != SAND_NONE ? place + 1 : place;
}

gboolean sand_acting_next_task(SandFocus *focus, int step)
{
    const SandAgenda *agenda = sand_focus_agenda(focus);
    if (agenda->count > 0)
        sand_acting_take_up(focus,
                            &agenda->tasks[sand_step_round(place_on_list(focus, step), step, agenda->count)]);
    return agenda->count > 0;
}

SandSelection sand_acting_targets(SandFocus *focus)
{
    const SandTable *table = sand_focus_table(focus);
    int enemies[MOST_TARGETS];
    const int count = sand_list_enemies(table, sand_focus_subjects(focus).things[0], enemies, MOST_TARGETS);
    SandSelection targets = {0};
    SandSelection refused = {0};
    SandEngagement engagement;
    SandAssessment assessment;
    for (int i = 0; i < count; i++)
        if (sand_focus_plan_against(focus, enemies[i], &engagement))
            sand_selection_add(sand_table_allows(table, &engagement, NULL, &assessment) ? &targets : &refused,
                               enemies[i]);
    for (int i = 0; i < refused.count; i++)
        sand_selection_add(&targets, refused.things[i]);
    return targets;
}

gboolean sand_acting_next_target(SandFocus *focus, int step)
{
    const SandSelection targets = sand_acting_targets(focus);
    const SandAssessment *assessment = sand_focus_assessment(focus);
    int held = SAND_NONE;
    for (int i = 0; i < targets.count && assessment != NULL; i++)
        held = targets.things[i] == assessment->engagement.target ? i : held;
    SandEngagement engagement;
    if (targets.count == 0 ||
        !sand_focus_plan_against(focus, targets.things[sand_step_round(held, step, targets.count)],
                                 &engagement))
        return FALSE;
    sand_focus_engage(focus, &engagement);
    sand_focus_reveal(focus, engagement.target);
    return TRUE;
}

void sand_acting_select_brigade(SandFocus *focus, int leader)
{
    const SandTable *table = sand_focus_table(focus);
    SandSelection selection = {0};
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->superior == leader && thing->who->kind == SAND_THING_UNIT && sand_thing_on_map(thing))
            sand_selection_add(&selection, i);
    }
    sand_selection_add(&selection, leader);
    sand_focus_select(focus, &selection);
}

const SandTask *sand_acting_required_move(SandFocus *focus)
{
    const SandTask *task = sand_agenda_duty(sand_focus_agenda(focus));
    return task != NULL && task->kind == SAND_TASK_MOVE ? task : NULL;
}

void sand_acting_make_required_moves(SandFocus *focus)
{
    gboolean moved = TRUE;
    for (const SandTask *task = NULL; moved && (task = sand_acting_required_move(focus)) != NULL;)
        moved = sand_document_submit(sand_focus_document(focus),
                                     &(SandCommand){.verb = SAND_MOVE,
                                                    .n_subjects = 1,
                                                    .subjects = {task->engagement.actors[0]},
                                                    .move = task->move});
}

int sand_thing_under(const SandTable *table, int piece, SandPoint point)
{
    for (int i = 0; i < table->state->n_things && piece == SAND_NONE; i++) {
        const int feature = sand_table_feature_of(table, i);
        if (feature != SAND_NONE && table->map->features[feature].kind == SAND_TERRAIN_BUILDING &&
            sand_shape_holds(table->map->features[feature].shape, point))
            return i;
    }
    return piece;
}

static int target_at(const SandTable *table, int thing)
{
    if (thing == SAND_NONE)
        return SAND_NONE;
    return sand_thing_is_piece(sand_table_thing(table, thing))
               ? sand_state_host(table->state, thing)
               : sand_table_occupant(table, sand_table_feature_of(table, thing));
}

void sand_acting_click(SandFocus *focus, int thing)
{
    const SandTable *table = sand_focus_table(focus);
    const SandAssessment *assessment = sand_focus_assessment(focus);
    const SandSeat *seat = sand_document_seat(sand_focus_document(focus));
    const int target = target_at(table, thing);
    const gboolean may_aim = target != SAND_NONE &&
                             (assessment == NULL || assessment->engagement.target != target) &&
                             (sand_seat_is_umpire(seat) ||
                              sand_control_has(seat->pieces, table, sand_focus_subjects(focus).things[0]));
    if (!may_aim || !sand_focus_aim_at(focus, target))
        sand_focus_select_one(focus, thing);
}
