#include "play/mail.h"

#include "base/files.h"
#include "base/json-writer.h"
#include "play/dealing.h"
#include "play/knowledge.h"
#include "store/journal.h"

/* Dice by mail never come from the seed, and the opponent has no business with it. */
static GBytes *without_seed(GBytes *settings)
{
    g_autoptr(SandJson) json = sand_json_parse("settings", settings);
    json_object_remove_member(json_node_get_object(sand_json_root(json)), "seed");
    return sand_json_bytes(sand_json_root(json));
}

static GBytes *write_letter(const SandGame *game, guint number, const SandLetterRecord *record,
                            GError **error)
{
    const SandPost *post = &game->history->post;
    const SandLetterRecord *before = sand_post_letter(post, number - 1);
    g_autoptr(GBytes) settings = without_seed(game->documents.settings);
    g_autoptr(SandGame) known = sand_game_as_known(game, 1U << (guint)sand_post_opponent(post));
    g_autoptr(GPtrArray) rows = sand_game_rows(known, record->first, record->end);
    return sand_letter_write(
        &(SandLetter){.battle = game->table.scenario->name,
                      .game = (char *)post->id,
                      .follows = (char *)(before != NULL ? before->mark.id : ""),
                      .number = number,
                      .mark = record->mark,
                      .rows = rows,
                      .documents = {game->documents.scenario, game->documents.map, settings}},
        error);
}

static gboolean check_on(const SandGame *game, GError **error)
{
    return game->history->post.is_on ||
           sand_fail(error, SAND_ERROR_INPUT, _("this game is not being played by mail"));
}

static gboolean seal_hands(SandGame *game, GError **error)
{
    g_autoptr(SandDraft) draft = sand_draft_new(game->table.state);
    sand_deal_seals(draft, game->history->post.side);
    return draft->events->len == 0 ||
           sand_game_commit(game, sand_entry_new(SAND_ENTRY_STEP, draft->events), error);
}

GBytes *sand_mail_send(SandGame *game, guint answers, GError **error)
{
    const SandPost *post = &game->history->post;
    if (!check_on(game, error))
        return NULL;
    const SandLetterRecord *last = sand_post_letter(post, post->letters->len);
    if (sand_post_is_waiting(post))
        return write_letter(game, post->letters->len, last, error);
    if (!seal_hands(game, error))
        return NULL;
    const SandLetterRecord record = {sand_postmark_new(SAND_MAIL_SEND, post->side, answers),
                                     last != NULL ? last->end + 1 : 0, game->history->entries->len};
    g_autoptr(GBytes) letter = write_letter(game, post->letters->len + 1, &record, error);
    return letter != NULL && sand_game_commit(game, sand_entry_new_mail(&record.mark), error)
               ? g_steal_pointer(&letter)
               : NULL;
}

gboolean sand_mail_is_for(const SandGame *game, const SandLetter *letter)
{
    return game->history->post.is_on && g_str_equal(game->history->post.id, letter->game);
}

static gboolean refuse_known(const SandPost *post, const SandLetter *letter, GError **error)
{
    const SandLetterRecord *known = sand_post_letter(post, letter->number);
    if (!g_str_equal(known->mark.id, letter->mark.id))
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("the letter is stale: this game has a different letter %u, so this one comes from "
                           "a copy that was played again"),
                         letter->number);
    if (known->mark.act == SAND_MAIL_SEND)
        return sand_fail(error, SAND_ERROR_INPUT, _("letter %u is your own; it is for your opponent to open"),
                         letter->number);
    if (letter->number + 1 < post->letters->len)
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("letter %u is stale: it has been opened already, and the game is at letter %u"),
                         letter->number, post->letters->len);
    return sand_fail(error, SAND_ERROR_INPUT, _("letter %u has been opened already"), letter->number);
}

static gboolean check_place(const SandGame *game, const SandLetter *letter, GError **error)
{
    const SandPost *post = &game->history->post;
    const SandLetterRecord *last = sand_post_letter(post, post->letters->len);
    if (!sand_mail_is_for(game, letter))
        return sand_fail(
            error, SAND_ERROR_INPUT,
            post->is_on ? _("the letter is from another game (%s), or from a correspondence that was ended")
                        : _("the letter is from a game by mail (%s), and this game is not one"),
            letter->battle);
    if (letter->number <= post->letters->len)
        return refuse_known(post, letter, error);
    if (letter->number > post->letters->len + 1 || !sand_post_is_waiting(post) ||
        letter->mark.side == post->side)
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("letter %u is out of order: this copy of the game has got as far as letter %u"),
                         letter->number, post->letters->len);
    return g_str_equal(letter->follows, last->mark.id) ||
           sand_fail(
               error, SAND_ERROR_INPUT,
               _("the letter is stale: it answers a different letter %u from the one that this game sent"),
               post->letters->len);
}

/* Past the first letter, a set-up may only give figures that an older game lacked. */
static gboolean may_come_by_mail(const SandEntry *entry)
{
    for (guint i = 0; entry->kind == SAND_ENTRY_SETUP && i < entry->events->len; i++)
        if (g_array_index(entry->events, SandEvent, i).kind != SAND_EVENT_FIGURE)
            return FALSE;
    return entry->kind != SAND_ENTRY_MAIL;
}

/* The fork has no past, so a letter that would undo past the last one fails here. */
static GPtrArray *rehearse(const SandGame *game, const SandLetter *letter, GError **error)
{
    g_autoptr(SandGame) trial = sand_game_fork(game, 0);
    const guint start = trial->history->entries->len;
    if (!sand_game_replay(trial, letter->rows, error))
        return NULL;
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)sand_entry_free);
    for (guint i = start; i < trial->history->entries->len; i++) {
        if (!may_come_by_mail(trial->history->entries->pdata[i])) {
            g_ptr_array_unref(entries);
            g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                        _("the letter has been altered: its entry %u is no move"), i - start + 1);
            return NULL;
        }
        g_ptr_array_add(entries, sand_entry_copy(trial->history->entries->pdata[i]));
    }
    g_ptr_array_add(entries, sand_entry_new_mail(&letter->mark));
    return entries;
}

gboolean sand_mail_receive(SandGame *game, const SandLetter *letter, GError **error)
{
    g_autoptr(GPtrArray) entries = check_place(game, letter, error) ? rehearse(game, letter, error) : NULL;
    if (entries == NULL)
        sand_name_file(error, letter->name);
    return entries != NULL && sand_game_commit_all(game, entries, error);
}

static SandGame *set_out(const SandLetter *letter, GError **error)
{
    if (letter->number != 1) {
        g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                    _("this is letter %u of a game that is under way (%s); open that game first"),
                    letter->number, letter->battle);
        return NULL;
    }
    g_autoptr(SandGame) game = sand_game_from_rows(&letter->documents, letter->rows, error);
    if (game == NULL)
        return NULL;
    const SandPost *post = &game->history->post;
    if (!sand_mail_is_for(game, letter) || post->letters->len > 0 || post->side != letter->mark.side) {
        g_set_error_literal(error, SAND_ERROR, SAND_ERROR_INPUT,
                            _("the letter has been altered: it does not belong to the game that it holds"));
        return NULL;
    }
    return sand_game_commit(game, sand_entry_new_mail(&letter->mark), error) ? g_steal_pointer(&game) : NULL;
}

SandGame *sand_mail_join(const SandLetter *letter, GError **error)
{
    SandGame *game = set_out(letter, error);
    if (game == NULL)
        sand_name_file(error, letter->name);
    return game;
}

gboolean sand_mail_is_due(const SandGame *game)
{
    const SandPost *post = &game->history->post;
    if (!post->is_on || sand_post_is_waiting(post))
        return FALSE;
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    return !agenda.is_over && agenda.side != post->side;
}

gboolean sand_mail_offers(const SandSystem *system, SandStandingAnswer answer)
{
    return answer == SAND_ANSWER_ROLLS ||
           (system->rules.defensive_phase != 0) == (answer == SAND_ANSWER_FIRE);
}
