/* The executor's part for giving orders, and for carrying them out. */
#include "play/step.h"
#include "rules/carrying-out.h"

/* No umpire can overrule this: there would be nothing to do. */
static gboolean refuse(const SandStep *step, SandSentence why, GError **error)
{
    g_autofree char *text = sand_step_words(step, why);
    return sand_fail(error, SAND_ERROR_INPUT, "%s", text);
}

gboolean sand_step_give_order(SandStep *step, GError **error)
{
    const int piece = step->command->subjects[0];
    const SandOrder *order = &step->command->order;
    const SandVerdict verdict = sand_judge_ordering(&step->table, piece);
    if (order->kind == SAND_NO_ORDER && !sand_table_is(&step->table, piece, SAND_ORDER))
        return refuse(step, sand_say(N_("{unit} has no order of its own."), piece), error);
    if (order->kind != SAND_NO_ORDER && verdict.reason != NULL)
        return refuse(step, sand_verdict_sentence(verdict), error);
    sand_give_order(&step->table, step->draft, piece, *order);
    return TRUE;
}

static SandCall call_for(const SandStep *step, SandControl computer, int piece)
{
    const SandCommand *command = step->command;
    const gboolean is_his = sand_seat_is_umpire(command->seat)
                                ? step->game == NULL || !sand_is_anothers(step->game, computer, piece)
                                : sand_control_has(command->seat->pieces, &step->table, piece);
    SandCall call = command->n_subjects == 0 ? SAND_CALLED : SAND_LEFT_OUT;
    for (int i = 0; i < command->n_subjects && call != SAND_CALLED_BY_NAME; i++)
        if (sand_is_under(&step->table, piece, command->subjects[i]))
            call = piece == command->subjects[i] ? SAND_CALLED_BY_NAME : SAND_CALLED;
    return is_his ? call : SAND_LEFT_OUT;
}

gboolean sand_step_carry_out(SandStep *step, GError **error)
{
    const SandTable *table = &step->table;
    if (sand_is_deploying(table))
        return refuse(step, sand_say(N_("Orders are carried out once the battle has begun."), SAND_NONE),
                      error);
    if (!sand_step_abide(step, sand_judge_waiting(table), error))
        return FALSE;
    const SandControl computer = step->game != NULL ? sand_control_load(step->game) : (SandControl){0};
    g_autofree SandCall *calls = g_new0(SandCall, (gsize)table->state->n_things);
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_order_holder(table, i) != SAND_NONE && table->system->marching != NULL)
            calls[i] = call_for(step, computer, i);
    g_autoptr(GArray) halts = step->command->halts != NULL ? g_array_ref(step->command->halts)
                                                           : g_array_new(FALSE, FALSE, sizeof(SandHalt));
    const guint before = step->draft->events->len;
    sand_carry_out(table, step->draft, calls, halts);
    return step->draft->events->len > before || halts->len > 0 ||
           refuse(step, sand_say(N_("Nobody who has an order can move by it now."), SAND_NONE), error);
}
