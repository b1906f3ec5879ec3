/* Tracker mode, and what else a game master needs at a real table. */
#include "play/replay.h"
#include "support.h"
#include "view/naming.h"
#include "view/narration.h"
#include "view/questions.h"
#include "view/result.h"
#include "view/scoreboard.h"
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

/* In clear weather, with Grey's two regiments formed up. */
static SandGame *tracked_morning(void)
{
    SandGame *game = germantown();
    play(game, "track yes; set battle weather clear; set 44-ft unformed no; set 15-ft unformed no");
    return game;
}

static void test_a_brigade_has_its_leader_and_his_die(void)
{
    g_autoptr(SandGame) game = tracked_morning();
    /* Gallant +1, veteran +1, fresh +2; out of command it is -2 in place of the first. */
    g_assert_cmpint(preview(game, "maneuver 44-ft", "6").outcome.total, ==, 10);
    g_assert_cmpint(preview(game, "maneuver 44-ft command=out", "6").outcome.total, ==, 7);
    play(game, "roll maneuver 44-ft dice=6");
    g_assert_cmpfloat(input_of(game, "maneuver 15-ft", "shared-die"), ==, 6);
    g_assert_cmpfloat(input_of(game, "maneuver 15-ft command=out", "shared-die"), ==, 0);
    play(game, "roll maneuver 15-ft dice=1");
    assert_told(game, "Well Handled");
}

static void test_each_firer_has_its_range(void)
{
    g_autoptr(SandGame) game = tracked_morning();
    play_until(game, "1 British defensive-fire");
    /* Six stands each: a point a stand to 4 inches, and a half to 8. */
    g_assert_cmpfloat(input_of(game, "fire 1-3-md 7-md-de at 44-ft range=3", "points"), ==, 12);
    g_assert_cmpfloat(input_of(game, "fire 1-3-md 7-md-de at 44-ft range=3 range-2=7", "points"), ==, 9);
    g_assert_cmpfloat(input_of(game, "fire 1-3-md 7-md-de at 44-ft range=7 range-2=9", "points"), ==, 3);
}

static void test_the_umpires_modifier(void)
{
    static const char *const ROLLS[][3] = {
        {"maneuver", "5"},   {"fire points=6", "5"}, {"bombardment points=6", "5"},
        {"fog turn=2", "5"}, {"charge", "5,3"},      {"storming", "5,3"}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROLLS); i++) {
        g_autofree char *ruled = g_strconcat(ROLLS[i][0], " modifier=-2", NULL);
        g_assert_cmpint(resolve(ruled, ROLLS[i][1]).outcome.total, ==,
                        resolve(ROLLS[i][0], ROLLS[i][1]).outcome.total - 2);
    }
    g_autoptr(SandGame) game = tracked_morning();
    play(game, "roll maneuver 44-ft modifier=-3 \"reason=lost in the corn\" dice=1");
    assert_told(game, "Tardy");
    assert_told(game, "lost in the corn");
}

static void test_a_modifier_is_typed_after_the_dice(void)
{
    g_autoptr(SandGame) game = germantown();
    const SandProcedure *charge =
        game->table.system->procedures[sand_system_find_procedure(game->table.system, "charge", NULL)];
    SandCommand command = {0};
    g_assert_true(sand_command_take_typed(&command, charge, "7 3 -1 half-hearted", NULL));
    g_assert_cmpstr(command.dice, ==, "7 3");
    g_assert_cmpstr(command.ruling, ==, "half-hearted");
    g_assert_cmpfloat(command.overrides.items[0].value, ==, -1);
    g_assert_false(sand_command_take_typed(&command, charge, "7 3 +1 hill +2 wall", NULL));
}

static void test_a_wrong_die_is_put_right_later(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "track yes");
    play_until(game, "1 British defensive-fire");
    play(game, "roll fire 1-3-md at 2-det-40-ft range=3 dice=9");
    g_autofree char *to_two = g_strdup_printf("correct %u dice=2", game->history->entries->len);
    g_autofree char *to_seven = g_strdup_printf("correct %u dice=7", game->history->entries->len);
    play(game, "lose 2-det-40-ft 1; lose 5-ft 2; next");
    /* The modifiers cancel, and on veterans 9 tells, 7 galls and 2 does nothing. */
    play(game, to_two);
    g_assert_cmpint(stands_of(game, "2-det-40-ft"), ==, 2);
    assert_state(game, "2-det-40-ft", "disordered", "no");
    play(game, to_seven);
    g_assert_cmpint(stands_of(game, "2-det-40-ft"), ==, 2);
    assert_state(game, "2-det-40-ft", "disordered", "yes");
    g_assert_cmpint(stands_of(game, "5-ft"), ==, 4);
    g_assert_cmpstr(phase_of(game), ==, "offensive-fire");
}

static void test_leaving_may_keep_positions_unknown(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "track yes; place 5-ft 40 60; track no unknown");
    g_assert_cmpint(presence_of(game, "49-ft"), ==, SAND_PRESENCE_STALE);
    g_assert_cmpint(presence_of(game, "5-ft"), ==, SAND_PRESENCE_PLACED);
    g_assert_false(sand_table_is_tracked(&game->table));
}

static GArray *questions_for(const SandGame *game, const char *id)
{
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    return sand_list_questions(&(SandViewer){game}, &agenda, &(int){thing_of(game, id)}, 1);
}

static void test_the_grid_starts_from_the_last_answers(void)
{
    g_autoptr(SandGame) game = tracked_morning();
    play(game, "roll maneuver 44-ft outflanked=yes dice=6");
    play_until(game, "2 British maneuver");
    g_autoptr(GArray) rows = questions_for(game, "44-ft");
    g_assert_cmpuint(rows->len, ==, 1);
    g_strlcpy(g_array_index(rows, SandQuestionRow, 0).dice, "5", SAND_DICE_BYTES);
    g_autoptr(GArray) plan = sand_plan_answers(rows);
    g_assert_true(sand_submit(game, &(SandCommand){SAND_ROLL_ALL, .plan = plan}, SAND_SCALE_15MM, NULL));
    /* 5, gallant +1, veteran +1, fresh +2 and outflanked -2 is 7: one short of Double Quick. */
    assert_told(game, "Well Handled");
    g_autoptr(GArray) others = questions_for(game, "15-ft");
    g_assert_cmpuint(others->len, ==, 1);
}

static void test_losses_only(void)
{
    g_autoptr(SandGame) game = germantown();
    assert_refused(game, "next turn", "tracker mode");
    play(game, "track yes; lose 5-ft 6; lose 49-ft 6; next turn");
    g_auto(SandScoreboard) board = sand_view_scoreboard(&(SandViewer){game});
    g_autofree char *text = sand_scoreboard_text(&board);
    assert_contains(text, "12 of 12");
    assert_refused(game, "next turn", "key position");
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_DUTIES, &agenda);
    SandAssessment question;
    sand_assess(&question, &game->table, &sand_agenda_umpires_duty(&agenda)->engagement, NULL);
    g_autofree char *words = sand_sentence_text(question.prompt, &game->table, SAND_SCALE_15MM);
    assert_contains(words, "the American side");
    play(game, "roll key-position occupied=no; next turn");
    g_assert_cmpint(game->table.state->moment.side, ==, 1);
    g_assert_true(sand_thing_in_play(sand_table_thing(&game->table, thing_of(game, "greene"))));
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
    g_test_add_func("/real-table/a-brigade-has-its-leader-and-his-die",
                    test_a_brigade_has_its_leader_and_his_die);
    g_test_add_func("/real-table/each-firer-has-its-range", test_each_firer_has_its_range);
    g_test_add_func("/real-table/the-umpires-modifier", test_the_umpires_modifier);
    g_test_add_func("/real-table/a-modifier-is-typed-after-the-dice",
                    test_a_modifier_is_typed_after_the_dice);
    g_test_add_func("/real-table/a-wrong-die-is-put-right-later", test_a_wrong_die_is_put_right_later);
    g_test_add_func("/real-table/leaving-may-keep-positions-unknown",
                    test_leaving_may_keep_positions_unknown);
    g_test_add_func("/real-table/the-grid-starts-from-the-last-answers",
                    test_the_grid_starts_from_the_last_answers);
    g_test_add_func("/real-table/losses-only", test_losses_only);
    return g_test_run();
}
