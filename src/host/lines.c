#include "host/lines.h"

#include "view/narration.h"

char *sand_entry_text_for(SandLive *live, const SandChair *chair, guint number)
{
    SandDocument *document = sand_live_document(live);
    const SandGame *known = sand_live_known(live, chair);
    g_autoptr(SandReplay) journal =
        number < known->history->entries->len ? sand_replay_new_journal(known) : NULL;
    g_auto(SandStory) story =
        journal != NULL
            ? sand_narrate_step(journal, number - 1, sand_document_scale(document))
            : sand_narrate(sand_history_last(known->history), &known->table, sand_document_scale(document));
    return sand_story_text(&story);
}

/* Its number, or 0. */
static guint find_entry(const SandGame *game, const SandChair *chair, const char *id)
{
    for (guint number = game->history->entries->len; number > 0; number--) {
        const SandEntry *entry = game->history->entries->pdata[number - 1];
        if (g_strcmp0((entry->source != NULL ? entry->source : entry)->request, id) == 0 &&
            g_strcmp0(entry->seat, chair->seat->name) == 0)
            return number;
    }
    return 0;
}

static gboolean carry_out(SandLive *live, SandChair *chair, const SandLineRequest *request, GError **error)
{
    const gboolean agrees = g_str_equal(request->line, "consent yes");
    if (agrees || g_str_equal(request->line, "consent no"))
        return sand_live_consent(live, chair, agrees, error);
    SandCommand command;
    if (!sand_command_parse(&sand_live_known(live, chair)->table, request->line, &command, error))
        return FALSE;
    command.request = request->id;
    return sand_live_submit(live, chair, &command, request->after, error);
}

gboolean sand_take_line(SandLive *live, SandChair *chair, const SandLineRequest *request, guint *entry,
                        char **text, GError **error)
{
    const SandGame *game = sand_live_known(live, chair);
    const guint before = game->history->entries->len;
    const guint earlier = find_entry(game, chair, request->id);
    if (earlier == 0 && !carry_out(live, chair, request, error))
        return FALSE;
    *entry = earlier != 0 ? earlier : sand_live_known(live, chair)->history->entries->len;
    *text = earlier != 0 || *entry > before ? sand_entry_text_for(live, chair, *entry)
                                            : sand_live_waiting_text(live, chair->seat->sides);
    *text = *text != NULL ? *text : g_strdup("");
    return TRUE;
}
