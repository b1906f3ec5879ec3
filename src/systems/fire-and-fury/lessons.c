/* The guided first turn. */
#include "systems/fire-and-fury/lessons.h"

#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/sequence.h"

static gboolean has_anyone_moved(const SandTable *table)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_is_phasing(table, i) && sand_table_number(table, i, FF_SPENT) > 0)
            return TRUE;
    return FALSE;
}

/* Troops in the open make the plainest example. */
static const SandTask *free_mover(const SandTable *table, const SandAgenda *agenda)
{
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if (!task->begun && ff_tether_of(table, task->engagement.actors[0]) == SAND_NONE &&
            ff_post_feature(table, task->engagement.actors[0]) == SAND_NONE)
            return task;
    return NULL;
}

static gboolean has_any_order(const SandTable *table)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_is_phasing(table, i) && sand_table_is(table, i, SAND_ORDER))
            return TRUE;
    return FALSE;
}

/* The move of a leader who has a unit that is yet to move. */
static const SandTask *free_leader(const SandTable *table, const SandAgenda *agenda, const SandTask *mover)
{
    const int leader =
        mover != NULL ? sand_table_thing(table, mover->engagement.actors[0])->superior : SAND_NONE;
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++)
        if (task->engagement.actors[0] == leader && ff_is_unit(table, mover->engagement.actors[0]))
            return task;
    return NULL;
}

static SandLesson maneuver_lesson(const SandTable *table, const SandAgenda *agenda)
{
    const SandTask *roll = sand_agenda_procedure(agenda);
    const SandTask *duty = sand_agenda_duty(agenda);
    const SandTask *mover = roll == NULL ? free_mover(table, agenda) : NULL;
    if (roll != NULL)
        return (SandLesson){N_("Dice first"),
                            N_("Each unit rolls to see what it may do. Click a row below to see its odds, or "
                               "press Roll for All above the map."),
                            roll};
    if (mover != NULL && !has_anyone_moved(table))
        return (SandLesson){N_("Move a unit"),
                            N_("A green rim means that a unit may move. Drag {unit} forward: the path shows "
                               "the cost, and stops where the move runs out."),
                            mover};
    if (duty != NULL)
        return (SandLesson){
            N_("Marching orders"),
            N_("The scenario sends {unit} to a place. Drag it there, or press Make the Required Moves."),
            duty};
    if (free_leader(table, agenda, mover) != NULL && !has_any_order(table))
        return (SandLesson){
            N_("Give an order"),
            N_("Select {unit}, press March on the right, and drag out the line that his units "
               "are to form. Then press Carry Out, in this turn and the next."),
            free_leader(table, agenda, mover)};
    return (SandLesson){N_("Wheel, charge, go on"),
                        N_("Drag a gold corner to wheel. To charge, select a unit and click an enemy. In "
                           "thick fog, drop a leader on a unit to keep it in command. Ctrl+Z takes any step "
                           "back, and 0 shows the whole table. Then press Next Phase.")};
}

SandLesson ff_lesson(const SandTable *table, const SandAgenda *agenda)
{
    const SandTask *roll = sand_agenda_procedure(agenda);
    if (table->state->moment.turn > 1 || agenda->is_over)
        return (SandLesson){N_("That was a whole turn"),
                            N_("Every step is saved already. Score says who is winning, S suggests a move, "
                               "and F1 opens the manual."),
                            .is_last = TRUE};
    if (ff_phase(table) == FF_MANEUVER_PHASE)
        return maneuver_lesson(table, agenda);
    if (roll == NULL)
        return (SandLesson){N_("Go on"), N_("No roll is left in this phase. Press Next Phase.")};
    if (ff_phase(table) == FF_CHARGE_PHASE)
        return (SandLesson){N_("Fight it out"),
                            N_("Click a charge below, read its odds on the right, and press Roll. A close "
                               "fight goes on for more rounds."),
                            roll};
    return (SandLesson){N_("Give fire"),
                        N_("Select {unit} and click its target, or click a volley below. Point at a modifier "
                           "on the right to light its cause on the map, then press Roll."),
                        roll};
}
