#include "view/digest.h"

#include "base/text.h"
#include "view/fate.h"
#include "view/narration.h"

static guint steps_in_letter(const SandHistory *history)
{
    const SandEntry *last = sand_history_last(history);
    if (last->kind != SAND_ENTRY_MAIL || last->mark->act != SAND_MAIL_RECEIVE)
        return 0;
    const SandLetterRecord *letter = sand_post_letter(&history->post, last->letter);
    guint steps = 0;
    for (guint i = letter->first; i < letter->end; i++) {
        const SandEntry *entry = history->entries->pdata[i];
        steps += entry->kind == SAND_ENTRY_STEP && !entry->undone;
    }
    return steps;
}

static guint count_others_steps(const SandGame *game, int reader)
{
    const SandEntry *last = sand_history_last(game->history);
    const gboolean ends_turn =
        last->moment.side != reader && !sand_moment_is_same_turn(last->moment, game->table.state->moment);
    guint steps = 0;
    for (const SandEntry *entry = last;
         entry != NULL && (entry->motive.words != NULL ||
                           (ends_turn && sand_moment_is_same_turn(entry->moment, last->moment)));
         entry = entry->beneath)
        steps++;
    return steps;
}

/* The step before them counts too where it began their turn, and so brought on the enemy's reinforcements; or
 * where it made many rolls, which the computer may have answered before they were seen. */
guint sand_steps_to_digest(const SandGame *game, int reader)
{
    const GPtrArray *standing = game->history->undoable;
    const gboolean is_step = sand_history_last(game->history)->kind == SAND_ENTRY_STEP;
    const guint steps = is_step ? count_others_steps(game, reader) : steps_in_letter(game->history);
    if (steps == standing->len)
        return steps;
    const SandEntry *before = standing->pdata[standing->len - steps - 1];
    const SandEntry *first = steps > 0 ? standing->pdata[standing->len - steps] : before;
    return steps + ((is_step && sand_entry_count_rolls(before) > 1 && sand_entry_lone_throw(before) == NULL &&
                     sand_entry_count_throws(before) > 0) ||
                    !sand_moment_is_same_turn(before->moment, first->moment));
}

gboolean sand_is_bad_news(const SandNewsLine *line, int reader)
{
    return reader != SAND_NONE && line->side == reader && line->kind != SAND_NEWS_FIGHT &&
           line->kind != SAND_NEWS_CHECK && line->kind != SAND_NEWS_MOVE;
}

static int compare_lines(gconstpointer first, gconstpointer second, gpointer digest)
{
    const SandNewsLine *a = first;
    const SandNewsLine *b = second;
    static const int RANKS[] = {
        [SAND_NEWS_HARM] = 1,    [SAND_NEWS_THREAT] = 2, [SAND_NEWS_ARRIVAL] = 3, [SAND_NEWS_PLAN] = 4,
        [SAND_NEWS_WEATHER] = 5, [SAND_NEWS_MOVE] = 6,   [SAND_NEWS_CHECK] = 7,   [SAND_NEWS_FIGHT] = 8};
    const int reader = ((const SandDigest *)digest)->reader;
    if (sand_is_bad_news(a, reader) != sand_is_bad_news(b, reader))
        return sand_is_bad_news(a, reader) ? -1 : 1;
    return a->kind != b->kind ? RANKS[a->kind] - RANKS[b->kind] : b->weight - a->weight;
}

static char *losses_text(const SandTable *before, const SandTable *after)
{
    g_autoptr(GString) sides = g_string_new(NULL);
    gboolean has_any = FALSE;
    for (int side = 0; side < after->scenario->n_sides; side++) {
        const int lost = sand_side_losses(after, side) - sand_side_losses(before, side);
        g_string_append_printf(sides, "%s%s %d", side > 0 ? " · " : "",
                               sand_name(after->scenario->sides[side].name), lost);
        has_any = has_any || lost != 0;
    }
    return has_any ? g_strdup_printf(_("Losses: %s"), sides->str) : NULL;
}

SandDigest *sand_view_digest(const SandViewer *viewer, guint steps, int reader)
{
    g_autoptr(SandReplay) now = sand_replay_new(viewer->game);
    SandDigest *digest = g_new(SandDigest, 1);
    *digest = (SandDigest){sand_replay_new(viewer->game), .reader = reader};
    sand_replay_seek(digest->before, now->position - steps);
    digest->losses = losses_text(&digest->before->table, &now->table);
    digest->lines = sand_list_news(digest->before, now, viewer->scale);
    g_array_sort_with_data(digest->lines, compare_lines, digest);
    return digest;
}

const SandNewsLine *sand_digest_bad_news(const SandDigest *digest)
{
    const SandNewsLine *first =
        digest->lines->len > 0 ? &g_array_index(digest->lines, SandNewsLine, 0) : NULL;
    return first != NULL && sand_is_bad_news(first, digest->reader) ? first : NULL;
}

void sand_digest_free(SandDigest *digest)
{
    sand_replay_free(digest->before);
    g_array_unref(digest->lines);
    g_free(digest->losses);
    g_free(digest);
}
