#include "cli/log.h"

#include "cli/cli.h"
#include "view/narration.h"

void sand_cli_put_outcome(JsonBuilder *out, const SandProcedure *procedure, const SandRoll *roll)
{
    sand_put_text(out, "result", roll->is_hidden ? NULL : procedure->results.items[roll->result].id);
    sand_put_number(out, "total", roll->total);
    sand_put_array(out, "dice");
    for (int i = 0; i < roll->dice.count; i++)
        sand_put_number(out, NULL, roll->dice.faces[i]);
    json_builder_end_array(out);
}

static void put_entry(JsonBuilder *out, guint number, const SandEntry *entry, const SandTable *table,
                      const char *text)
{
    sand_put_object(out, NULL);
    sand_put_text(out, "text", text);
    sand_put_number(out, "number", number);
    sand_put_number(out, "turn", entry->moment.turn);
    sand_put_text(out, "side", table->scenario->sides[entry->moment.side].name);
    sand_put_text(out, "phase", table->system->phases.items[entry->moment.phase].id);
    sand_put_text(out, "seat", entry->seat);
    sand_put_flag(out, "undone", entry->undone);
    sand_put_flag(out, "overruled", sand_entry_is_umpires(entry));
    const SandRoll *roll = sand_entry_roll(entry);
    if (roll != NULL) {
        const SandProcedure *procedure = table->system->procedures[roll->engagement.procedure];
        sand_put_text(out, "procedure", procedure->id);
        sand_cli_put_outcome(out, procedure, roll);
    }
    json_builder_end_object(out);
}

void sand_cli_print_log(const SandGame *game, guint first, SandScale scale, gboolean as_json)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_array(out, NULL);
    g_autoptr(SandReplay) journal = sand_replay_new_journal(game);
    for (guint i = first; i < game->history->entries->len; i++) {
        const SandEntry *entry = game->history->entries->pdata[i];
        g_auto(SandStory) story = sand_narrate_step(journal, i, scale);
        if (as_json) {
            g_autofree char *text = sand_story_text(&story);
            put_entry(out, i + 1, entry, &game->table, text);
            continue;
        }
        sand_cli_print("%4u  %s%s\n", i + 1, story.headline, entry->undone ? _(" [undone]") : "");
        for (guint line = 0; story.details[line] != NULL; line++)
            sand_cli_print("        %s\n", story.details[line]);
    }
    json_builder_end_array(out);
    if (as_json)
        sand_cli_print_json(out);
}

gboolean sand_cli_log(const SandInvocation *run, GError **error)
{
    const int scale = sand_cli_choice("--scale", run->scale, sand_scale_choices(), error);
    g_autoptr(SandGame) game = scale != SAND_NONE ? sand_game_open(run->arguments[0], error) : NULL;
    if (game == NULL || !sand_cli_look_as(run, &game, error))
        return FALSE;
    sand_cli_print_log(game, 0, (SandScale)scale, run->json);
    return TRUE;
}
