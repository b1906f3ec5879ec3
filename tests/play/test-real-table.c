/* Tracker mode, and what else a game master needs at a real table. */
#include "play/replay.h"
#include "support.h"
#include "view/naming.h"
#include "view/narration.h"
#include "view/result.h"
#include "view/spreadsheets.h"

static SandPresence presence_of(const SandGame *game, const char *id)
{
    return sand_table_thing(&game->table, thing_of(game, id))->place.presence;
}

static void test_positions_go_stale(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "track yes; place 5-ft 40 60");
    g_assert_cmpint(presence_of(game, "49-ft"), ==, SAND_PRESENCE_STALE);
    g_assert_cmpint(presence_of(game, "5-ft"), ==, SAND_PRESENCE_PLACED);
    play_until(game, "1 American maneuver");
    g_assert_cmpint(presence_of(game, "5-ft"), ==, SAND_PRESENCE_STALE);
    g_assert_cmpint(presence_of(game, "greene"), ==, SAND_PRESENCE_STALE);
    play(game, "track no");
    g_assert_cmpint(presence_of(game, "5-ft"), ==, SAND_PRESENCE_PLACED);
    assert_near(pose_of(game, "5-ft").at.y, 60);
}

static void test_range_is_asked(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "track yes");
    play_until(game, "1 British defensive-fire");
    assert_refused(game, "roll fire 1-3-md at 2-det-40-ft dice=9", "ange");
    assert_refused(game, "roll fire 1-3-md at 2-det-40-ft range=9 dice=9", "8");
    /* Six muskets at close range are 6 points: 9, less 2 for the fog and plus 2 for a column, tells on
     * veterans. */
    play(game, "roll fire 1-3-md at 2-det-40-ft range=3 dice=9");
    g_assert_cmpint(stands_of(game, "2-det-40-ft"), ==, 2);
}

static int key_holder(const SandGame *game)
{
    SandScore score;
    sand_table_score(&game->table, &score);
    int found = 0;
    while (!g_str_equal(score.conditions[found].id, "key-position"))
        found++;
    return score.conditions[found].side;
}

static void test_key_position_is_asked(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "track yes");
    play_until(game, "1 American charge");
    play(game, "place 1-3-md 44 81.3");
    assert_refused(game, "next", "key position");
    g_assert_cmpint(key_holder(game), ==, 0);
    assert_refused(game, "roll-all", "nothing is waiting");
    play(game, "place 1-3-md 20 20; roll key-position occupied=yes; track no");
    g_assert_cmpint(key_holder(game), ==, 1);
    play(game, "track yes; next");
    g_assert_cmpint(key_holder(game), ==, 1);
    play(game, "track no; overrule next; track yes");
    g_assert_cmpint(key_holder(game), ==, 0);
}

static void test_a_charge_is_fought_once_and_its_retreat_told(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "track yes");
    play_until(game, "1 American charge");
    play(game, "roll storming 1-2-nc at 1-det-40-ft dice=1,9");
    g_auto(SandResultView) result = sand_view_result(&(SandViewer){game}, sand_history_last(game->history));
    const char *text = result.upshot;
    g_assert_true(g_str_has_prefix(text, "1 & 2 NC loses 1 stand"));
    assert_contains(text, "1 & 2 NC: retreat beyond");
    assert_refused(game, "roll charge 1-2-nc at 2-lt dice=9,1", "already");
}

static void test_a_comma_in_a_name_does_not_split_it(void)
{
    static const char *const CASES[][2] = {{"3, 4 & 5 NC", "3, 4 & 5 NC"},
                                           {"55,49", "55|49"},
                                           {"1,2", "1|2"},
                                           {"2 + 4", "2 | 4"},
                                           {"6 pa,3, 9,2,4", "6 pa|3, 9|2,4"}};
    g_autoptr(SandGame) game = germantown();
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(GStrv) names = sand_split_names(&game->table, CASES[i][0]);
        g_autofree char *joined = g_strjoinv("|", names);
        g_assert_cmpstr(joined, ==, CASES[i][1]);
    }
}

static void test_names_are_completed(void)
{
    static const char *const CASES[][2] = {{"13md", "1-3-md"},
                                           {"5 ft", "5-ft"},
                                           {"55", "55-ft"},
                                           {"CANAD", "2-canadian"},
                                           {"arty stirling", "stirling-arty-co"},
                                           {"cliv", "1-det-40-ft"}};
    g_autoptr(SandGame) game = germantown();
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
        g_assert_cmpint(sand_complete_name(&game->table, CASES[i][0], SAND_NONE), ==,
                        thing_of(game, CASES[i][1]));
    g_assert_cmpint(sand_complete_name(&game->table, " & ", SAND_NONE), ==, SAND_NONE);
    g_assert_cmpint(sand_complete_name(&game->table, "Cornwallis, who is yet to come", SAND_NONE), ==,
                    SAND_NONE);
    g_assert_cmpint(sand_complete_name(&game->table, "Lieb", SAND_NONE), ==, SAND_NONE);
}

static void test_replay_leaves_the_game_alone(void)
{
    static const int STANDS[][2] = {{0, 6}, {2, 3}, {1, 5}, {9, 3}};
    g_autoptr(SandGame) game = germantown();
    play(game, "lose 5-ft 1; lose 5-ft 4; undo; lose 5-ft 2");
    g_autoptr(SandReplay) replay = sand_replay_new(game);
    for (gsize i = 0; i < G_N_ELEMENTS(STANDS); i++) {
        sand_replay_seek(replay, (guint)STANDS[i][0]);
        g_assert_cmpint(sand_table_get(&replay->table, thing_of(game, "5-ft"), SAND_STANDS), ==,
                        STANDS[i][1]);
        g_assert_cmpint(stands_of(game, "5-ft"), ==, 3);
    }
}

static void test_a_name_is_never_a_formula(void)
{
    g_autoptr(SandGame) game = germantown();
    SandIdentity *who = (SandIdentity *)sand_table_thing(&game->table, thing_of(game, "5-ft"))->who;
    for (const char *sign = "=+-@"; *sign != '\0'; sign++) {
        who->name[0] = *sign;
        g_autoptr(GBytes) csv = sand_roster_csv(&game->table);
        g_autofree char *text = g_strndup(g_bytes_get_data(csv, NULL), g_bytes_get_size(csv));
        g_autofree char *cell = g_strdup_printf("\"'%c Ft\"", *sign);
        assert_contains(text, cell);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/real-table/positions-go-stale", test_positions_go_stale);
    g_test_add_func("/real-table/range-is-asked", test_range_is_asked);
    g_test_add_func("/real-table/key-position-is-asked", test_key_position_is_asked);
    g_test_add_func("/real-table/a-charge-is-fought-once-and-its-retreat-told",
                    test_a_charge_is_fought_once_and_its_retreat_told);
    g_test_add_func("/real-table/a-comma-in-a-name-does-not-split-it",
                    test_a_comma_in_a_name_does_not_split_it);
    g_test_add_func("/real-table/names-are-completed", test_names_are_completed);
    g_test_add_func("/real-table/replay-leaves-the-game-alone", test_replay_leaves_the_game_alone);
    g_test_add_func("/real-table/a-name-is-never-a-formula", test_a_name_is_never_a_formula);
    return g_test_run();
}
