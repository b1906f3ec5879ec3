/* The subcommands of play by mail. */
#include "cli/cli.h"

#include "base/files.h"
#include "cli/log.h"
#include "view/mail-narration.h"

static gboolean choose_answers(const SandInvocation *run, const SandGame *game, guint *answers,
                               GError **error)
{
    double set = run->standing != NULL ? 0 : game->history->post.own_answers;
    g_autoptr(GError) fault = NULL;
    if (run->standing != NULL && !g_str_equal(run->standing, "none"))
        sand_field_parse(sand_standing_answers_field(), run->standing, &set, &fault);
    for (int i = 0; i < sand_standing_answers().count && fault == NULL; i++)
        if (sand_set_has(set, i) && !sand_mail_offers(game->table.system, (SandStandingAnswer)i))
            g_set_error(&fault, SAND_ERROR, SAND_ERROR_INPUT, _("“%s” means nothing in %s"),
                        sand_standing_answers().items[i].id, game->table.system->name);
    if (fault != NULL) {
        g_set_error(error, SAND_USAGE_ERROR, G_OPTION_ERROR_BAD_VALUE, "--standing: %s", fault->message);
        return FALSE;
    }
    *answers = (guint)set;
    return !sand_post_is_waiting(&game->history->post) || *answers == game->history->post.own_answers ||
           sand_fail(error, SAND_ERROR_INPUT,
                     _("the letter is written already, and its standing answers cannot change"));
}

gboolean sand_cli_send(const SandInvocation *run, GError **error)
{
    static const SandChoice ENDINGS[] = {{&SAND_LETTER_SUFFIX[1], NULL}};
    if (sand_cli_format(run->output, (SandChoices)SAND_CHOICES(ENDINGS), error) == SAND_NONE)
        return FALSE;
    g_autoptr(SandGame) game = sand_game_open(run->arguments[0], error);
    guint answers = 0;
    if (game == NULL || !choose_answers(run, game, &answers, error))
        return FALSE;
    if (!game->history->post.is_on) {
        g_set_error_literal(error, SAND_ERROR, SAND_ERROR_INPUT,
                            _("this game is not being played by mail; play the command “mail SIDE” first"));
        sand_name_file(error, run->arguments[0]);
        return FALSE;
    }
    g_autoptr(GBytes) letter = sand_mail_send(game, answers, error);
    if (letter == NULL)
        return FALSE;
    if (!sand_cli_save(run, letter, error)) {
        g_prefix_error_literal(error, _("the letter is sealed in the game, but its file was not written; "
                                        "give send again to write it: "));
        return FALSE;
    }
    g_autofree char *status = sand_mail_status(game);
    if (!run->json) {
        sand_cli_print_log(game, game->history->entries->len - 1, SAND_SCALE_15MM, FALSE);
        sand_cli_print("%s\n", status);
    }
    return TRUE;
}

static SandGame *take_in(const char *path, const SandLetter *letter, GError **error)
{
    const gboolean is_new = !g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(SandGame) game = is_new ? sand_mail_join(letter, error) : sand_game_open(path, error);
    if (game == NULL ||
        !(is_new ? sand_game_save_as(game, path, error) : sand_mail_receive(game, letter, error)))
        return NULL;
    return g_steal_pointer(&game);
}

gboolean sand_cli_receive(const SandInvocation *run, GError **error)
{
    g_autoptr(SandLetter) letter = sand_letter_load(run->arguments[1], error);
    g_autoptr(SandGame) game = letter != NULL ? take_in(run->arguments[0], letter, error) : NULL;
    if (game == NULL)
        return FALSE;
    sand_cli_print_log(game, sand_post_letter(&game->history->post, letter->number)->first, SAND_SCALE_15MM,
                       run->json);
    g_autofree char *status = sand_mail_status(game);
    if (!run->json)
        sand_cli_print("%s\n", status);
    return TRUE;
}
