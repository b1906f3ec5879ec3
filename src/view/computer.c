#include "view/computer.h"

#include "base/text.h"
#include "view/narration.h"
#include "view/orders.h"

char *sand_opponent_text(const SandTable *table, SandControl control, SandOpponentState state)
{
    g_autofree char *names = sand_control_title(table, control);
    if (state == SAND_OPPONENT_PLAYING)
        return g_strdup_printf(_("The computer is playing: %s"), names);
    if (state == SAND_OPPONENT_STOPPED)
        return g_strdup_printf(_("The computer is stopped: %s"), names);
    return g_strdup_printf(sand_table_is_over(table) ? _("The computer played: %s")
                                                     : _("Your move. The computer has: %s"),
                           names);
}

static char *deed_text(const SandViewer *viewer, const SandCommand *command, const SandGame *trial)
{
    if (command->verb == SAND_NEXT)
        return g_strdup(_("Go on to the next phase"));
    if (command->verb == SAND_PERFORM)
        return sand_engagement_text(&viewer->game->table, &command->engagement);
    g_auto(SandStory) story = sand_narrate(sand_history_last(trial->history), &trial->table, viewer->scale);
    return g_steal_pointer(&story.headline);
}

SandAdviceView sand_view_suggestion(const SandViewer *viewer, const SandCommand *command,
                                    const SandGame *trial)
{
    g_autofree char *deed = deed_text(viewer, command, trial);
    return (SandAdviceView){g_strdup_printf(_("Suggested: %s"), deed),
                            sand_sentence_text(command->reason, &viewer->game->table, viewer->scale)};
}

SandAdviceView sand_view_carrying_out(const SandViewer *viewer, const SandGame *trial, const GArray *halts)
{
    const SandTable *table = &viewer->game->table;
    int movers = 0;
    for (int i = 0; i < table->state->n_things; i++)
        movers += sand_table_get(table, i, SAND_ATTACHED) == SAND_NONE &&
                  !sand_pose_equal(sand_table_pose(table, i), sand_table_pose(&trial->table, i));
    g_autofree char *stops = sand_halts_text(&trial->table, viewer->scale, halts);
    g_autofree char *prices = sand_list_results(sand_history_last(trial->history), &trial->table);
    return (SandAdviceView){g_strdup_printf(sand_ngettext("By the orders, %d piece would move",
                                                          "By the orders, %d pieces would move", movers),
                                            movers),
                            g_strstrip(g_strjoin("\n", prices, stops, NULL))};
}

void sand_advice_view_clear(SandAdviceView *view)
{
    g_clear_pointer(&view->heading, g_free);
    g_clear_pointer(&view->grounds, g_free);
}
