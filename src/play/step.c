#include "play/step.h"

gboolean sand_step_abide(SandStep *step, SandVerdict verdict, GError **error)
{
    if (verdict.reason == NULL)
        return TRUE;
    if (step->command->overrule || step->game == NULL) {
        step->overruled = step->overruled.reason != NULL ? step->overruled : verdict;
        return TRUE;
    }
    g_autofree char *text = sand_verdict_text(&verdict, &step->table, step->scale);
    return sand_fail(error, SAND_ERROR_REFUSED, "%s", text);
}

/* A prompt goes once the umpire, or a result, has taken away what it was about. */
static gboolean drop_stale_decisions(const SandTable *table, SandDraft *draft)
{
    gboolean dropped = FALSE;
    for (const SandDecision *decision = sand_state_decision(table->state); decision != NULL;
         decision = sand_state_decision(table->state)) {
        if (sand_table_suits(table, &decision->engagement) &&
            sand_table_absentee(table, &decision->engagement) == SAND_NONE)
            break;
        sand_draft_close(draft);
        dropped = TRUE;
    }
    return dropped;
}

/* A rider who is carried to the very edge would hang over it. */
static void keep_on_table(const SandTable *table, SandDraft *draft)
{
    for (int i = 0; i < table->state->n_things; i++) {
        SandPlace place = sand_table_thing(table, i)->place;
        if (sand_box_holds(table->map->table, place.pose.at))
            continue;
        place.pose.at = sand_box_clamp(table->map->table, place.pose.at);
        sand_draft_place(draft, i, place);
    }
}

void sand_step_settle(SandStep *step)
{
    const SandTable *table = &step->table;
    const guint before = step->draft->events->len;
    if (step->settled == before + 1)
        return;
    keep_on_table(table, step->draft);
    table->system->rules.settle(table, step->draft);
    /* The rules may have the next question ready behind one that has lapsed. */
    for (int i = 0; i < SAND_MAX_DECISIONS && drop_stale_decisions(table, step->draft); i++)
        table->system->rules.settle(table, step->draft);
    step->settled = before + 1;
}

GRand *sand_step_generator(SandStep *step)
{
    if (step->generator == NULL)
        step->generator = sand_game_generator(step->game);
    return step->generator;
}
