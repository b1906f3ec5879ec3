#include "view/game-json.h"

#include "play/mail.h"
#include "view/hands.h"
#include "view/units-json.h"

static void put_decision(JsonBuilder *out, const SandTable *table)
{
    const SandDecision *decision = sand_state_decision(table->state);
    if (decision == NULL) {
        sand_put_text(out, "waiting", NULL);
        return;
    }
    sand_put_object(out, "waiting");
    sand_put_text(out, "procedure", table->system->procedures[decision->engagement.procedure]->id);
    sand_put_text(out, "side", table->scenario->sides[decision->owner].name);
    sand_put_array(out, "units");
    for (int i = 0; i < decision->engagement.n_actors; i++)
        sand_put_text(out, NULL, sand_id_of(table, decision->engagement.actors[i]));
    json_builder_end_array(out);
    sand_put_text(out, "target", sand_id_of(table, decision->engagement.target));
    json_builder_end_object(out);
}

static void put_losses(JsonBuilder *out, const SandTable *table)
{
    sand_put_array(out, "losses");
    for (int i = 0; i < table->scenario->n_commands; i++) {
        const SandHigherCommand *command = &table->scenario->commands[i];
        sand_put_object(out, NULL);
        sand_put_text(out, "command", command->name);
        sand_put_text(out, "side", table->scenario->sides[command->side].name);
        sand_put_number(out, "lost", sand_table_losses(table, i));
        sand_put_number(out, "threshold", sand_command_threshold(command, table->state));
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
}

static void put_mail(JsonBuilder *out, const SandGame *game)
{
    const SandPost *post = &game->history->post;
    if (!post->is_on) {
        sand_put_text(out, "mail", NULL);
        return;
    }
    sand_put_object(out, "mail");
    sand_put_text(out, "side", game->table.scenario->sides[post->side].name);
    sand_put_number(out, "letters", post->letters->len);
    sand_put_flag(out, "sent", sand_post_is_waiting(post));
    sand_put_flag(out, "due", sand_mail_is_due(game));
    json_builder_end_object(out);
}

static void put_hands(JsonBuilder *out, const SandTable *table, const SandSeat *seat)
{
    g_autoptr(GArray) hands = sand_view_hands(table, sand_seat_sides(seat));
    sand_put_array(out, "hands");
    for (guint i = 0; i < hands->len; i++) {
        const SandHandView *view = &g_array_index(hands, SandHandView, i);
        sand_put_object(out, NULL);
        sand_put_text(out, "side", table->scenario->sides[view->hand.side].name);
        sand_put_text(out, "holder",
                      view->hand.holder != SAND_BATTLE ? sand_id_of(table, view->hand.holder) : NULL);
        sand_put_number(out, "count", view->count);
        if (view->is_open) {
            sand_put_array(out, "cards");
            for (guint card = 0; card < view->cards->len; card++)
                sand_put_text(out, NULL, ((const SandChoice *)view->cards->pdata[card])->id);
            json_builder_end_array(out);
        } else {
            sand_put_text(out, "cards", NULL);
        }
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
}

static const char *name_of(const SandTable *table, int side)
{
    return side != SAND_NONE ? table->scenario->sides[side].name : NULL;
}

static void put_agenda(JsonBuilder *out, const SandTable *table)
{
    SandAgenda agenda;
    sand_table_agenda(table, SAND_AGENDA_ALL, &agenda);
    sand_put_array(out, "agenda");
    for (const SandTask *task = agenda.tasks; task < agenda.tasks + agenda.count; task++) {
        const SandEngagement *engagement = &task->engagement;
        sand_put_object(out, NULL);
        sand_put_text(out, "procedure",
                      task->kind == SAND_TASK_PROCEDURE ? table->system->procedures[engagement->procedure]->id
                                                        : NULL);
        sand_put_array(out, "units");
        for (int i = 0; i < engagement->n_actors; i++)
            sand_put_text(out, NULL, sand_table_thing(table, engagement->actors[i])->who->id);
        json_builder_end_array(out);
        sand_put_text(out, "target",
                      engagement->target != SAND_NONE ? sand_table_thing(table, engagement->target)->who->id
                                                      : NULL);
        sand_put_flag(out, "required", task->duty.reason != NULL);
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
}

void sand_put_score(JsonBuilder *out, const char *key, const SandTable *table)
{
    SandScore score;
    sand_table_score(table, &score);
    sand_put_object(out, key);
    sand_put_flag(out, "final", score.is_final);
    sand_put_text(out, "winner", name_of(table, score.winner));
    sand_put_array(out, "conditions");
    for (const SandCondition *condition = score.conditions; condition < score.conditions + score.count;
         condition++) {
        g_autofree char *title = sand_condition_words(condition, condition->title);
        g_autofree char *detail = sand_condition_words(condition, condition->detail);
        sand_put_object(out, NULL);
        sand_put_text(out, "id", condition->id);
        sand_put_text(out, "title", title);
        sand_put_text(out, "detail", detail);
        sand_put_text(out, "side", name_of(table, condition->side));
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
    json_builder_end_object(out);
}

void sand_put_game(JsonBuilder *out, const SandGame *game, const SandSeat *seat)
{
    const SandTable *table = &game->table;
    const SandState *state = table->state;
    g_autofree char *clock = sand_scenario_clock(table->scenario, state->moment.turn);
    sand_put_text(out, "name", table->scenario->name);
    sand_put_text(out, "system", table->system->id);
    sand_put_number(out, "turn", state->moment.turn);
    sand_put_number(out, "turns", table->scenario->turns);
    sand_put_text(out, "clock", clock);
    sand_put_text(out, "side", table->scenario->sides[state->moment.side].name);
    sand_put_text(out, "phase", table->system->phases.items[state->moment.phase].id);
    sand_put_attributes(out, "state", table, SAND_BATTLE);
    sand_put_flag(out, "tracking", sand_table_is_tracked(table));
    sand_put_flag(out, "hidden", sand_table_is(table, SAND_BATTLE, SAND_HIDDEN));
    put_decision(out, table);
    put_mail(out, game);
    sand_put_array(out, "units");
    g_autoptr(GArray) pieces = sand_table_list_pieces(table);
    for (guint i = 0; i < pieces->len; i++)
        sand_put_unit(out, table, g_array_index(pieces, int, i));
    json_builder_end_array(out);
    sand_put_object(out, "features");
    for (int i = 0; i < state->n_things; i++)
        if (state->things[i].who->kind == SAND_THING_FEATURE)
            sand_put_attributes(out, state->things[i].who->id, table, i);
    json_builder_end_object(out);
    put_hands(out, table, seat);
    put_losses(out, table);
    put_agenda(out, table);
    sand_put_score(out, "score", table);
}
