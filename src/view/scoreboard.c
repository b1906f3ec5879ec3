#include "view/scoreboard.h"

#include "base/text.h"
#include "view/result.h"
#include "view/wording.h"

enum { MOST_RESULT_LINES = 6 };

static void clear_gauge(gpointer gauge)
{
    g_free(((SandGauge *)gauge)->title);
    g_free(((SandGauge *)gauge)->figures);
}

static GArray *list_gauges(const SandTable *table, const SandScore *score)
{
    GArray *gauges = g_array_new(FALSE, FALSE, sizeof(SandGauge));
    g_array_set_clear_func(gauges, clear_gauge);
    for (const SandCondition *condition = score->conditions; condition < score->conditions + score->count;
         condition++) {
        if (!condition->is_gauge)
            continue;
        const gboolean is_command = condition->other != NULL && condition->other[0] != '\0';
        const SandGauge gauge = {
            g_strdup(sand_name(condition->name)),
            g_strdup_printf(_("%d of %d"), condition->value, condition->limit),
            MIN(1, (double)condition->value / MAX(1, condition->limit)),
            sand_scenario_find_side(table->scenario, is_command ? condition->other : condition->name)};
        g_array_append_val(gauges, gauge);
    }
    return gauges;
}

/* More would be too small to read from across a room. */
static char *result_text(const SandViewer *viewer)
{
    g_autofree char *text = sand_last_result_text(viewer);
    g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_RESULT_LINES + 1);
    if (g_strv_length(lines) > MOST_RESULT_LINES)
        sand_replace_text(&lines[MOST_RESULT_LINES], "…");
    return g_strjoinv("\n", lines);
}

SandScoreboard sand_view_scoreboard(const SandViewer *viewer)
{
    const SandTable *table = &viewer->game->table;
    const SandMoment now = table->state->moment;
    SandScore score;
    SandAgenda agenda;
    sand_table_score(table, &score);
    sand_table_agenda(table, SAND_AGENDA_DUTIES, &agenda);
    g_autofree char *turn = sand_turn_text(table, now.turn);
    g_autofree char *weather = sand_weather_text(table);
    return (SandScoreboard){agenda.is_over ? SAND_NONE : agenda.side,
                            agenda.is_over
                                ? sand_outcome_text(table, &score)
                                : g_strjoin(" · ", sand_name(table->scenario->sides[agenda.side].name),
                                            _(table->system->phases.items[now.phase].label), NULL),
                            g_strjoin(" · ", turn, weather[0] != '\0' ? weather : NULL, NULL),
                            sand_points_text(table, &score),
                            result_text(viewer),
                            list_gauges(table, &score)};
}

void sand_scoreboard_clear(SandScoreboard *board)
{
    g_free(board->acting);
    g_free(board->when);
    g_free(board->points);
    g_free(board->result);
    g_clear_pointer(&board->gauges, g_array_unref);
}

char *sand_scoreboard_text(const SandScoreboard *board)
{
    GString *text = g_string_new(board->acting);
    g_string_append_printf(text, "\n%s\n%s\n%s", board->when, board->result, board->points);
    for (guint i = 0; i < board->gauges->len; i++)
        g_string_append_printf(text, "\n%s %s", g_array_index(board->gauges, SandGauge, i).title,
                               g_array_index(board->gauges, SandGauge, i).figures);
    return g_string_free(text, FALSE);
}
