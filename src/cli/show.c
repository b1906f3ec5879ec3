/* The subcommands that list units. */
#include "cli/cli.h"

#include "base/files.h"
#include "base/text.h"
#include "cli/progress.h"
#include "cli/units.h"
#include "store/game.h"
#include "store/roster.h"
#include "view/hands.h"
#include "view/mail-narration.h"
#include "view/wording.h"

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
        sand_put_text(out, NULL, sand_cli_id_of(table, decision->engagement.actors[i]));
    json_builder_end_array(out);
    sand_put_text(out, "target", sand_cli_id_of(table, decision->engagement.target));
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
                      view->hand.holder != SAND_BATTLE ? sand_cli_id_of(table, view->hand.holder) : NULL);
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

static void show_hands(const SandTable *table)
{
    g_autoptr(GArray) hands = sand_view_hands(table, SAND_ALL_SIDES);
    for (guint i = 0; i < hands->len; i++) {
        g_autofree char *text = sand_hand_text(&g_array_index(hands, SandHandView, i));
        if (g_array_index(hands, SandHandView, i).count > 0)
            sand_cli_print("%s\n", text);
    }
}

static void show_json(const SandGame *game, const SandSeat *seat)
{
    const SandTable *table = &game->table;
    const SandState *state = table->state;
    g_autoptr(JsonBuilder) out = json_builder_new();
    g_autofree char *clock = sand_scenario_clock(table->scenario, state->moment.turn);
    sand_put_object(out, NULL);
    sand_put_text(out, "name", table->scenario->name);
    sand_put_text(out, "system", table->system->id);
    sand_put_number(out, "turn", state->moment.turn);
    sand_put_number(out, "turns", table->scenario->turns);
    sand_put_text(out, "clock", clock);
    sand_put_text(out, "side", table->scenario->sides[state->moment.side].name);
    sand_put_text(out, "phase", table->system->phases.items[state->moment.phase].id);
    sand_cli_put_attributes(out, "state", table, SAND_BATTLE);
    sand_put_flag(out, "tracking", sand_table_is_tracked(table));
    put_decision(out, table);
    put_mail(out, game);
    sand_put_array(out, "units");
    for (int i = 0; i < state->n_things; i++)
        if (sand_thing_is_piece(&state->things[i]))
            sand_cli_put_unit(out, table, i);
    json_builder_end_array(out);
    sand_put_object(out, "features");
    for (int i = 0; i < state->n_things; i++)
        if (state->things[i].who->kind == SAND_THING_FEATURE)
            sand_cli_put_attributes(out, state->things[i].who->id, table, i);
    json_builder_end_object(out);
    put_hands(out, table, seat);
    put_losses(out, table);
    sand_cli_put_agenda(out, table);
    sand_cli_put_score(out, "score", table);
    json_builder_end_object(out);
    sand_cli_print_json(out);
}

static void show_side(const SandTable *table, int side)
{
    sand_cli_print("\n%s\n", sand_name(table->scenario->sides[side].name));
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->side != side)
            continue;
        const SandPose pose = thing->place.pose;
        g_autofree char *where = sand_thing_on_table(thing) ? g_strdup_printf("%6.2f %6.2f %3.0f°", pose.at.x,
                                                                              pose.at.y, pose.facing)
                                                            : g_strnfill(18, ' ');
        g_autofree char *condition = sand_condition_text(table, i);
        sand_cli_print("  %-24s %-18s %2d/%-2d %s  %s\n", thing->who->id, thing->who->name,
                       thing->attributes[SAND_STANDS].whole, thing->who->stands, where, condition);
    }
}

gboolean sand_cli_show(const SandInvocation *run, GError **error)
{
    g_autoptr(SandGame) game = sand_game_open(run->arguments[0], error);
    g_autoptr(SandSeat) seat = NULL;
    if (game == NULL || !sand_cli_seat(run, game, &seat, error))
        return FALSE;
    sand_cli_know(&game, sand_seat_sides(seat));
    const SandTable *table = &game->table;
    if (run->json) {
        show_json(game, seat);
        return TRUE;
    }
    g_autofree char *moment = sand_moment_text(table, table->state->moment);
    sand_cli_print("%s\n%s\n", sand_name(table->scenario->name), moment);
    g_autofree char *mail = game->history->post.is_on ? sand_mail_status(game) : NULL;
    if (mail != NULL)
        sand_cli_print("%s\n", mail);
    for (int i = 0; i < table->state->n_things; i++) {
        g_autofree char *condition =
            sand_thing_is_piece(sand_table_thing(table, i)) ? NULL : sand_condition_text(table, i);
        if (condition != NULL && condition[0] != '\0')
            sand_cli_print("%s: %s\n", sand_name(sand_table_thing(table, i)->who->name), condition);
    }
    show_hands(table);

    for (int side = 0; side < table->scenario->n_sides; side++)
        show_side(table, side);
    sand_cli_print_score(table);
    sand_cli_print_agenda(table);
    return TRUE;
}

gboolean sand_cli_roster(const SandInvocation *run, GError **error)
{
    g_autoptr(GBytes) bytes = sand_file_read(run->arguments[0], error);
    g_autoptr(GPtrArray) roster = bytes != NULL ? sand_roster_read(run->arguments[0], bytes, error) : NULL;
    if (roster == NULL)
        return FALSE;
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_array(out, NULL);
    for (guint i = 0; i < roster->len; i++) {
        const SandIdentity *who = roster->pdata[i];
        g_autofree char *strength = sand_identity_strength(who);
        sand_put_object(out, NULL);
        sand_cli_put_identity(out, who);
        sand_put_number(out, "stands", who->stands);
        json_builder_end_object(out);
        if (!run->json)
            sand_cli_print("%-10s %-14s %-18s %-10s %-8s %-7s %s\n", who->side, who->parent, who->name,
                           who->type, who->quality, strength, who->weapon);
    }
    json_builder_end_array(out);
    if (run->json)
        sand_cli_print_json(out);
    return TRUE;
}
