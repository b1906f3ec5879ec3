/* After every entry of an old journal, the typed state says what its whole numbers said. */
#include "base/json-reader.h"
#include "support.h"

typedef struct {
    SandGame *game;
    GHashTable *numbers; /* "THING ATTRIBUTE" */
    int trails, spots, lengths, cards;
} Reading;

static int old_value(const Reading *reading, int thing, const char *attribute, const char *part)
{
    g_autofree char *key =
        g_strconcat(sand_table_thing(&reading->game->table, thing)->who->id, " ", attribute, part, NULL);
    return GPOINTER_TO_INT(g_hash_table_lookup(reading->numbers, key));
}

static void note_numbers(Reading *reading, SandJson *json)
{
    JsonNode *events = sand_json_need(json, sand_json_root(json), "events");
    for (guint i = 0; i < sand_json_length(json, events, G_MAXINT); i++) {
        JsonNode *event = sand_json_item(json, events, i);
        JsonNode *value = sand_json_find(json, event, "value");
        if (sand_json_find(json, event, "attribute") != NULL &&
            json_node_get_value_type(value) != G_TYPE_STRING)
            g_hash_table_insert(
                reading->numbers,
                g_strconcat(sand_json_need_text(json, event, "thing"), " ",
                            sand_json_need_text(json, event, "attribute"), NULL),
                GINT_TO_POINTER((int)json_node_get_double(value))); // NOLINT(performance-no-int-to-ptr)
    }
}

static void check_pose(const Reading *reading, int thing, const char *name, SandPose pose, double parts)
{
    g_assert_cmpfloat_with_epsilon(pose.at.x, old_value(reading, thing, name, "-x") / parts, 0.0051);
    g_assert_cmpfloat_with_epsilon(pose.at.y, old_value(reading, thing, name, "-y") / parts, 0.0051);
    g_assert_cmpfloat_with_epsilon(
        sand_turn_between(pose.facing, old_value(reading, thing, name, "-facing") / parts), 0, 0.0051);
}

static void check_attribute(Reading *reading, int thing, const SandField *field, SandValue value)
{
    if (g_str_equal(field->id, "trail")) {
        g_assert_cmpint(value.path != NULL ? value.path->count : 0, ==,
                        old_value(reading, thing, "trail", ""));
        for (int i = 0; value.path != NULL && i < value.path->count; i++, reading->trails++) {
            g_autofree char *name = g_strdup_printf("trail-%d", i + 1);
            check_pose(reading, thing, name, value.path->poses[i], 100);
        }
    } else if (sand_value_kind(field) == SAND_VALUE_PATH && value.path != NULL) {
        check_pose(reading, thing, g_str_equal(field->id, "retreat-to") ? "retreat" : field->id,
                   value.path->poses[0], field->type == SAND_FIELD_POSE ? 1000 : 100);
        reading->spots++;
    } else if (sand_value_kind(field) == SAND_VALUE_NUMBER) {
        const double parts = strstr("marched run", field->id) != NULL ? 100 : 1000;
        g_assert_cmpfloat_with_epsilon(
            value.number,
            old_value(reading, thing, field->id, "") / (g_str_equal(field->id, "spent") ? 1e6 : parts), 1e-9);
        reading->lengths += value.number > 0;
    }
}

static void check_state(Reading *reading)
{
    const SandTable *table = &reading->game->table;
    for (int thing = 0; thing < table->state->n_things; thing++)
        for (int i = 0; i < table->system->attributes.count; i++)
            check_attribute(reading, thing, &table->system->attributes.items[i],
                            sand_table_thing(table, thing)->attributes[i]);
    g_autoptr(GArray) hands = sand_table_hands(table);
    for (guint i = 0; i < hands->len; i++) {
        const SandHand hand = g_array_index(hands, SandHand, i);
        for (int kind = 0; kind < table->system->deck->kinds.count; kind++) {
            const char *id = table->system->deck->kinds.items[kind].id;
            const int held =
                hand.holder != SAND_BATTLE
                    ? old_value(reading, hand.holder, id, "-cards")
                    : old_value(reading, SAND_BATTLE, hand.side == 0 ? "first-hand-" : "second-hand-", id);
            g_assert_cmpint(sand_hand_count(table, hand, kind), ==, held);
            reading->cards += held;
        }
    }
}

/* The numbers are read afresh from the entries that stand whenever one is undone. */
static void check_file(Reading *reading, const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "saved", name, NULL);
    g_auto(SandGameDocuments) documents = {0};
    g_autoptr(GPtrArray) rows = sand_rows_new();
    sand_game_file_close(sand_game_file_open(path, &documents, rows, NULL));
    g_autoptr(GHashTable) numbers = reading->numbers =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    g_ptr_array_add(one, rows->pdata[0]);
    g_autoptr(SandGame) game = reading->game = sand_game_from_rows(&documents, one, NULL);
    for (guint last = 0; last < rows->len; last++) {
        one->pdata[0] = rows->pdata[last];
        g_assert_true(last == 0 || sand_game_replay(game, one, NULL));
        const gboolean is_afresh = sand_history_last(game->history)->subject != NULL;
        if (is_afresh)
            g_hash_table_remove_all(numbers);
        for (guint i = is_afresh ? 0 : last; i <= last; i++) {
            g_autoptr(SandJson) json = sand_json_parse("row", rows->pdata[i]);
            if (!((const SandEntry *)game->history->entries->pdata[i])->undone)
                note_numbers(reading, json);
        }
        check_state(reading);
    }
}

static void test_every_released_game(void)
{
    static const char *const FILES[] = {"germantown-1",   "7f86f3f/germantown", "7f86f3f/hall-raid",
                                        "7f86f3f/senlac", "7f86f3f/thornford",  "7f86f3f/white-river",
                                        "7f86f3f/league"};
    Reading reading = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autofree char *name = g_strconcat(FILES[i], ".sandtable", NULL);
        check_file(&reading, name);
    }
    g_assert_true(reading.trails > 0 && reading.spots > 0 && reading.lengths > 0 && reading.cards > 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/upgrade/every-released-game", test_every_released_game);
    return g_test_run();
}
