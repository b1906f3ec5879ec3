/* The subcommands of the computer player. */
#include "cli/cli.h"

#include "cli/log.h"
#include "play/computer.h"
#include "play/knowledge.h"
#include "play/submit.h"
#include "view/mail-narration.h"

const char *sand_cli_level_name(const char *name)
{
    return g_ascii_strcasecmp(name, "computer") == 0 ? sand_level_choices().items[SAND_REGULAR].id : name;
}

static gboolean read_style(const SandInvocation *run, SandStyle *style, GError **error)
{
    const int level = run->level != NULL ? sand_cli_choice("--level", sand_cli_level_name(run->level),
                                                           sand_level_choices(), error)
                                         : 0;
    const int temper = run->temper != NULL && level != SAND_NONE
                           ? sand_cli_choice("--temper", run->temper, sand_temper_choices(), error)
                           : 0;
    if (level == SAND_NONE || temper == SAND_NONE)
        return FALSE;
    *style = (SandStyle){(SandSkill)level, (SandTemper)temper};
    return TRUE;
}

gboolean sand_cli_computer(const SandInvocation *run, GError **error)
{
    SandStyle style;
    g_autoptr(SandGame) game =
        read_style(run, &style, error) ? sand_game_open(run->arguments[0], error) : NULL;
    SandControl control;
    if (game == NULL ||
        !sand_control_parse(&game->table, (const char *const *)run->arguments + 1, &control, error) ||
        !sand_computer_can_play(&game->table, error))
        return FALSE;
    g_autoptr(SandComputer) computer = sand_computer_new(control);
    sand_computer_set_style(computer, SAND_ALL_SIDES, style);
    const guint first = game->history->entries->len;
    g_autofree char *stop = NULL;
    gboolean is_whole = TRUE;
    for (SandCommand command; is_whole && (stop = sand_mail_stops_computer(game, control)) == NULL &&
                              sand_computer_choose(computer, &game->table, &command);)
        is_whole = sand_submit(game, &command, SAND_SCALE_15MM, error);
    /* Whoever reads this plays the other side, if there is one. */
    const guint others = ((1U << (guint)game->table.scenario->n_sides) - 1) & ~control.sides;
    const SandGame *truth = game;
    sand_cli_know(&game, others != 0 ? others : SAND_ALL_SIDES);
    sand_cli_print_log(game, sand_count_known(game, truth, first), SAND_SCALE_15MM, run->json);
    if (stop != NULL)
        sand_cli_complain(stop);
    return is_whole;
}

gboolean sand_cli_suggest(const SandInvocation *run, GError **error)
{
    g_autoptr(SandGame) game = sand_game_open(run->arguments[0], error);
    SandCommand command;
    g_autoptr(SandSeat) seat = NULL;
    if (game == NULL || !sand_cli_seat(run, game, &seat, error) ||
        !sand_computer_can_play(&game->table, error))
        return FALSE;
    sand_cli_know(&game, sand_seat_sides(seat));
    const int thing =
        run->count > 1 ? sand_state_look_up(game->table.state, run->arguments[1], error) : SAND_NONE;
    if (*error != NULL)
        return FALSE;
    g_autoptr(SandComputer) adviser = sand_adviser_new(&game->table, seat, thing);
    if (!sand_computer_choose(adviser, &game->table, &command))
        return sand_fail(error, SAND_ERROR_INPUT, _("There is nothing to suggest."));
    g_autofree char *line = sand_command_text(&game->table, &command);
    g_autofree char *reason = sand_sentence_text(command.reason, &game->table, SAND_SCALE_15MM);
    if (!run->json) {
        sand_cli_print("# %s\n%s\n", reason, line);
        return TRUE;
    }
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_text(out, "command", line);
    sand_put_text(out, "reason", reason);
    json_builder_end_object(out);
    sand_cli_print_json(out);
    return TRUE;
}
