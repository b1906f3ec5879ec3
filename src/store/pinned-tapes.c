#include "store/pinned-tapes.h"

#include "base/json-writer.h"
#include "map/map-file.h"

GArray *sand_pinned_tapes_load(const SandGame *game)
{
    GArray *tapes = g_array_new(FALSE, FALSE, sizeof(SandTape));
    g_autoptr(SandJson) json = sand_game_parse_extra(game, SAND_EXTRA_TAPES);
    if (json == NULL)
        return tapes;
    for (guint i = 0; i < sand_json_length(json, sand_json_root(json), SAND_MAX_PINNED_TAPES); i++) {
        JsonNode *ends = sand_json_item(json, sand_json_root(json), i);
        SandTape tape = {0};
        for (guint end = 0; end < sand_json_length(json, ends, SAND_MAX_TAPE_ENDS); end++) {
            JsonNode *node = sand_json_item(json, ends, end);
            tape.ends[tape.count++] =
                (SandTapeEnd){sand_state_find(game->table.state, sand_json_find_text(json, node, "unit")),
                              sand_json_point(json, sand_json_need(json, node, "at"))};
        }
        if (sand_json_ok(json) && tape.count > 1)
            g_array_append_val(tapes, tape);
    }
    return tapes;
}

gboolean sand_pinned_tapes_save(SandGame *game, const GArray *tapes, GError **error)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_array(out, NULL);
    for (guint i = 0; i < tapes->len; i++) {
        const SandTape *tape = &g_array_index(tapes, SandTape, i);
        sand_put_array(out, NULL);
        for (const SandTapeEnd *end = tape->ends; end < tape->ends + tape->count; end++) {
            sand_put_object(out, NULL);
            sand_put_text(out, "unit",
                          end->thing != SAND_NONE ? sand_table_thing(&game->table, end->thing)->who->id
                                                  : NULL);
            sand_put_array(out, "at");
            sand_put_number(out, NULL, end->at.x);
            sand_put_number(out, NULL, end->at.y);
            json_builder_end_array(out);
            json_builder_end_object(out);
        }
        json_builder_end_array(out);
    }
    json_builder_end_array(out);
    g_autofree char *text = sand_json_print(out);
    return sand_game_set_extra(game, SAND_EXTRA_TAPES, text, error);
}
