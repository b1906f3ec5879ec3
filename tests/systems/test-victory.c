/* The victory conditions, on the shipped table. */
#include "support.h"

static SandScore score_of(const SandGame *game)
{
    SandScore score;
    sand_table_score(&game->table, &score);
    return score;
}

static void assert_points(const SandGame *game, int british, int american, int winner)
{
    const SandScore score = score_of(game);
    g_assert_cmpint(score.points[0], ==, british);
    g_assert_cmpint(score.points[1], ==, american);
    g_assert_cmpint(score.winner, ==, winner);
}

static void test_victory_by_losses(void)
{
    g_autoptr(SandGame) game = germantown();
    assert_points(game, 2, 0, 0);
    play(game, "lose 5-ft 6; lose 4-ft 5");
    assert_points(game, 2, 1, 0);
    play(game, "lose grant-bn-guns 1");
    assert_points(game, 2, 2, SAND_NONE);
    play(game, "lose 1-3-md 6; lose 7-md-de 6");
    assert_points(game, 2, 1, 0);
    play(game, "lose 2-canadian 6; lose 6-pa 3");
    assert_points(game, 3, 1, 0);
    play(game, "lose 6-pa 1");
    assert_points(game, 4, 1, 0);
    play(game, "lose 9-va 8; lose 13-va 5; lose 1-5-va 5");
    assert_points(game, 5, 1, 0);
    play(game, "lose 64-ft 8; lose 33-ft 7; lose 2-lt 7; lose 44-ft 4; lose 1-det-40-ft 3");
    assert_points(game, 3, 4, 1);
}

static void test_the_camps(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "place 1-3-md 45 81.5 180");
    assert_points(game, 1, 1, SAND_NONE);
    play(game, "overrule next");
    g_assert_cmpfloat(input_of(game, "maneuver 2-lt", "key-lost"), ==, TRUE);
    g_assert_cmpfloat(input_of(game, "maneuver 6-pa", "key-lost"), ==, FALSE);
    play(game, "place 1-3-md 45 60 180; overrule next");
    assert_points(game, 2, 0, 0);
    g_assert_cmpfloat(input_of(game, "maneuver 2-lt", "key-lost"), ==, FALSE);
    g_assert_cmpfloat(input_of(game, "maneuver 6-pa", "key-lost"), ==, TRUE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/victory/victory-by-losses", test_victory_by_losses);
    g_test_add_func("/victory/the-camps", test_the_camps);
    return g_test_run();
}
