#include "play/submit.h"

#include "play/dealing.h"
#include "play/step.h"

static gboolean change_mail(SandGame *game, int side, GError **error)
{
    const SandPost *post = &game->history->post;
    if (post->is_on == (side != SAND_NONE))
        return sand_fail(error, SAND_ERROR_INPUT,
                         post->is_on ? _("this game is being played by mail already")
                                     : _("this game is not being played by mail"));
    if (game->table.scenario->n_sides != 2)
        return sand_fail(error, SAND_ERROR_INPUT, _("play by mail is for two sides"));
    if (sand_table_is(&game->table, SAND_BATTLE, SAND_HIDDEN))
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("A game with hidden movement cannot be played by mail: each letter carries every "
                           "move, so your opponent's computer would hold your secrets. Host it instead, or "
                           "start a game without that option."));
    const SandPostmark mark = post->is_on ? sand_postmark_new(SAND_MAIL_END, post->side, 0)
                                          : sand_postmark_new(SAND_MAIL_BEGIN, side, 0);
    return sand_game_commit(game, sand_entry_new_mail(&mark), error) && sand_submit_new_deal(game, error);
}

static gboolean commit(SandGame *game, const SandCommand *command, SandEntry *entry, GError **error)
{
    entry->seat = command->seat != NULL ? g_strdup(command->seat->name) : NULL;
    entry->request = g_strdup(command->request);
    return sand_game_commit(game, entry, error);
}

gboolean sand_submit(SandGame *game, const SandCommand *command, SandScale scale, GError **error)
{
    g_autoptr(SandDraft) draft = sand_draft_new(game->table.state);
    SandStep step = {game, command, scale, draft, sand_table_with(&game->table, draft->state)};
    if (!sand_authorise(&step, error))
        return FALSE;
    if (command->verb == SAND_MAIL)
        return change_mail(game, command->value, error);
    if (command->verb == SAND_UNDO || command->verb == SAND_REDO)
        return commit(game, command,
                      sand_entry_new(command->verb == SAND_UNDO ? SAND_ENTRY_UNDO : SAND_ENTRY_REDO, NULL),
                      error);

    if (!game->history->post.is_on && sand_has_sealed_cards(draft->state))
        sand_deal_anew(&step.table, draft, sand_step_generator(&step));
    const gboolean is_drafted = sand_execute(&step, error);
    g_clear_pointer(&step.generator, g_rand_free);
    if (!is_drafted)
        return FALSE;

    SandEntry *entry = sand_entry_new(SAND_ENTRY_STEP, draft->events);
    entry->note = g_strdup(command->ruling[0] != '\0' ? command->ruling : command->text);
    entry->overruled = step.overruled.reason != NULL;
    entry->by_hand = sand_is_umpires_act(&game->table, command);
    entry->answered = step.answered;
    if (command->reason.words != NULL)
        entry->motive = (SandMotive){g_ref_string_new(command->reason.words), command->reason.thing,
                                     command->reason.feature, command->reason.length};
    entry->corrects = command->verb == SAND_CORRECT ? command->entry : 0;
    return commit(game, command, entry, error);
}

gboolean sand_submit_new_deal(SandGame *game, GError **error)
{
    return game->history->post.is_on || !sand_has_sealed_cards(game->table.state) ||
           sand_submit(game, &(SandCommand){SAND_DEAL}, SAND_SCALE_15MM, error);
}

gboolean sand_submit_line(SandGame *game, const char *line, GError **error)
{
    SandCommand command;
    return sand_command_parse(&game->table, line, &command, error) &&
           sand_submit(game, &command, SAND_SCALE_15MM, error);
}
