/* A wrong die is put right some steps later. The roll is made again on the table as it then stood, and the
 * difference is carried forward, except where later play has changed the same thing. */
#include "play/replay.h"
#include "play/step.h"

static gboolean is_whole(const SandField *field)
{
    return field->type == SAND_FIELD_FLAG || field->type == SAND_FIELD_COUNT ||
           field->type == SAND_FIELD_CHOICE || field->type == SAND_FIELD_THING ||
           field->type == SAND_FIELD_SET;
}

static gboolean has_lapsed(const SandField *field, SandMoment then, SandMoment now)
{
    if (field->lapses == SAND_NEVER)
        return FALSE;
    return field->lapses == SAND_AFTER_PHASE ? !sand_moment_equal(then, now)
                                             : !sand_moment_is_same_turn(then, now);
}

static void carry_attributes(SandStep *step, const SandTable *wrong, const SandTable *right, int thing)
{
    const SandTable *table = &step->table;
    for (int i = 0; i < table->system->attributes.count; i++) {
        const SandField *field = &table->system->attributes.items[i];
        if (i != SAND_STANDS && is_whole(field) &&
            !has_lapsed(field, wrong->state->moment, table->state->moment) &&
            sand_table_get(table, thing, i) == sand_table_get(wrong, thing, i))
            sand_draft_set(step->draft, thing, i, sand_table_get(right, thing, i));
    }
}

static void carry_forward(SandStep *step, const SandTable *wrong, const SandTable *right, int thing)
{
    const SandThing *now = sand_table_thing(&step->table, thing);
    const SandPlace wrong_place = sand_table_thing(wrong, thing)->place;
    const SandPlace right_place = sand_table_thing(right, thing)->place;
    const int spared = sand_table_get(right, thing, SAND_STANDS) - sand_table_get(wrong, thing, SAND_STANDS);
    if (now->place.presence == wrong_place.presence && sand_pose_equal(now->place.pose, wrong_place.pose))
        sand_draft_place(step->draft, thing, right_place);
    carry_attributes(step, wrong, right, thing);
    if (spared != 0)
        sand_step_set_stands(
            step, thing,
            CLAMP(sand_table_get(&step->table, thing, SAND_STANDS) + spared, 0, now->who->stands));
}

/* As the entry left it, with the corrections that it has had already. */
static SandState *state_as_corrected(const SandReplay *after, int number)
{
    SandState *state = sand_state_copy(after->state);
    for (guint step = after->position; step < after->steps->len; step++) {
        const SandEntry *entry = after->steps->pdata[step];
        for (guint i = 0; i < entry->events->len && entry->corrects == number; i++) {
            SandEvent event = g_array_index(entry->events, SandEvent, i);
            if (event.kind == SAND_EVENT_ATTRIBUTE && event.attribute.index == SAND_STANDS)
                event.attribute.now.whole +=
                    state->things[event.thing].attributes[SAND_STANDS].whole - event.attribute.was.whole;
            if (event.kind == SAND_EVENT_ATTRIBUTE || event.kind == SAND_EVENT_PLACE)
                sand_event_apply(&event, state);
        }
    }
    return state;
}

/* A roll that the wrong dice called for is dropped, if it is still waiting; one that the right dice call for
 * is added. */
static void carry_decisions(SandStep *step, const SandState *wrong, const SandState *right, gboolean is_first)
{
    for (int i = wrong->n_decisions; i > right->n_decisions && step->table.state->n_decisions == i &&
                                     sand_engagement_equal(&step->table.state->decisions[i - 1].engagement,
                                                           &wrong->decisions[i - 1].engagement);
         i--)
        sand_draft_close(step->draft);
    for (int i = wrong->n_decisions; i < right->n_decisions && is_first; i++)
        sand_draft_open(step->draft, right->decisions[i]);
}

static gboolean was_corrected(const SandReplay *after, int number)
{
    for (guint step = after->position; step < after->steps->len; step++)
        if (((const SandEntry *)after->steps->pdata[step])->corrects == number)
            return TRUE;
    return FALSE;
}

static void copy_rolls(SandStep *step, const GArray *events)
{
    for (guint i = 0; i < events->len; i++)
        if (g_array_index(events, SandEvent, i).kind == SAND_EVENT_ROLL)
            sand_draft_add(step->draft, sand_event_copy(g_array_index(events, SandEvent, i)));
}

gboolean sand_step_correct_dice(SandStep *step, GError **error)
{
    const int number = step->command->entry;
    const SandEntry *entry = sand_step_corrected_entry(step, error);
    if (entry == NULL)
        return FALSE;
    const SandRoll *roll = sand_entry_lone_throw(entry);
    if (roll == NULL || step->table.system->procedures[roll->engagement.procedure]->draws_cards)
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("entry %d is not one throw of the dice; correct its losses and markers instead"),
                         number);
    g_autoptr(SandReplay) before = sand_replay_new(step->game);
    g_autoptr(SandReplay) after = sand_replay_new(step->game);
    guint place = 0;
    g_ptr_array_find(before->steps, entry, &place);
    sand_replay_seek(before, place);
    sand_replay_seek(after, place + 1);

    SandCommand again = {SAND_PERFORM, TRUE, .engagement = roll->engagement, .overrides = roll->overrides};
    g_strlcpy(again.dice, step->command->dice, sizeof again.dice);
    g_autoptr(SandDraft) draft = sand_draft_new(before->state);
    SandStep retake = {NULL, &again, step->scale, draft, sand_table_with(&before->table, draft->state)};
    if (!sand_execute(&retake, error))
        return FALSE;
    g_autoptr(SandState) mistaken = state_as_corrected(after, number);
    const SandTable wrong = sand_table_with(&step->table, mistaken);
    copy_rolls(step, draft->events);
    for (int thing = 0; thing < mistaken->n_things; thing++)
        carry_forward(step, &wrong, &retake.table, thing);
    carry_decisions(step, mistaken, draft->state, !was_corrected(after, number));
    return TRUE;
}
