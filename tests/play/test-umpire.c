/* The commands that belong to no rule system. */
#include "support.h"
#include "view/narration.h"

static void test_place(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "place \"3, 9 & 12 PA\" 10 30 -90");
    assert_near(pose_of(game, "3-9-12-pa").at.y, 30);
    assert_near(pose_of(game, "3-9-12-pa").facing, 270);
    assert_refused(game, "place 5-ft 73 10", "x:");
    assert_refused(game, "place 5-ft nan 10", "x:");
    assert_refused(game, "place nobody 1 1", "nobody");
    assert_refused(game, "place \"Arty Co\" 1 1", "wayne-arty-co");
    assert_refused(game, "place clivedon 1 1", "not a unit");
    assert_refused(game, "dance", "place");
}

static void test_losses(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "lose 5-ft 2; lose grant-bn-guns 1; lose grant 1; lose amusette 1");
    assert_refused(game, "lose 5-ft 5", "has 4 stands");
    assert_refused(game, "lose 5-ft 0", "0");
    assert_refused(game, "restore 5-ft 3", "has lost 2");
    g_assert_cmpint(sand_table_losses(&game->table, 0), ==, 3);
    g_assert_cmpint(sand_table_losses(&game->table, 1), ==, 0);
    play(game, "restore 5-ft 1");
    g_assert_cmpint(sand_table_losses(&game->table, 0), ==, 2);
}

static void test_attached_leader_goes_along(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "overrule attach stone 1-3-md; place 1-3-md 20 40 180");
    assert_near(pose_of(game, "stone").at.y, 38);
    assert_refused(game, "attach howe 1-3-md", "own side");
    play(game, "place stone 10 10");
    assert_state(game, "stone", "attached", "");
}

static void test_overruling_is_logged(void)
{
    g_autoptr(SandGame) game = germantown();
    assert_refused(game, "arrive 17-ft", "not due");
    play(game, "overrule arrive 17-ft");
    g_auto(SandStory) story = sand_narrate(sand_history_last(game->history), &game->table, SAND_SCALE_15MM);
    g_autofree char *text = sand_story_text(&story);
    assert_contains(text, "17 Ft arrives");
    assert_contains(text, "umpire");
}

static void test_correcting_an_old_loss(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "lose 5-ft 3; place 5-ft 40 60; lose 5-ft 1; correct 2 5-ft 1");
    g_assert_cmpint(stands_of(game, "5-ft"), ==, 4);
    assert_near(pose_of(game, "5-ft").at.y, 60);
    g_auto(SandStory) story = sand_narrate(sand_history_last(game->history), &game->table, SAND_SCALE_15MM);
    assert_contains(story.headline, "corrects the losses of entry 2");
    play(game, "correct 2 5-ft 2");
    g_assert_cmpint(stands_of(game, "5-ft"), ==, 3);
    assert_refused(game, "correct 2 5-ft 6", "-1");
    assert_refused(game, "correct 3 5-ft 1", "no roll or loss");
    assert_refused(game, "correct 99 5-ft 1", "no roll or loss");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/umpire/place", test_place);
    g_test_add_func("/umpire/losses", test_losses);
    g_test_add_func("/umpire/attached-leader-goes-along", test_attached_leader_goes_along);
    g_test_add_func("/umpire/overruling-is-logged", test_overruling_is_logged);
    g_test_add_func("/umpire/correcting-an-old-loss", test_correcting_an_old_loss);
    return g_test_run();
}
