/* The computer at the player's side: its turns, and its advice. */
#include "app/player.h"
#include "view/narration.h"
#include "view/result.h"

static void run_until_step(const Player *player, guint step)
{
    while (steps_of(player) < step)
        g_main_context_iteration(NULL, TRUE);
}

static void assert_idle(const Player *player)
{
    const guint before = steps_of(player);
    for (int i = 0; i < 20; i++) {
        g_usleep(5000);
        g_main_context_iteration(NULL, FALSE);
    }
    g_assert_cmpuint(steps_of(player), ==, before);
    assert_shown(player, "The computer is stopped: British, American");
}

static void test_it_plays_stops_and_is_remembered(void)
{
    g_autoptr(Player) player = sit_at(germantown());
    g_autofree char *path = scratch_path("game");
    g_assert_true(sand_document_save_as(player->document, path, NULL));
    sand_document_set_control(player->document, (SandControl){3}, (SandStyle){0});
    assert_shown(player, "The computer is playing: British, American");
    run_until_step(player, 3);
    sand_opponent_stop(player->opponent);
    assert_idle(player);
    g_autofree char *motive =
        sand_motive_text(sand_history_last(game_of(player)->history), &game_of(player)->table);
    g_autofree char *reason = sand_last_reason_text(game_of(player));
    assert_contains(reason, motive);
    sand_opponent_go_on(player->opponent);
    run_until_step(player, 5);
    take(player, "undo");
    assert_idle(player);
    g_autoptr(Player) later = sit_at(sand_game_open(path, NULL));
    assert_idle(later);
}

static void test_it_answers_a_person(void)
{
    g_autoptr(Player) player = sit_at_scenario("hall-raid", NULL);
    sand_document_set_control(player->document, (SandControl){2}, (SandStyle){0});
    assert_shown(player, "Your move. The computer has: Aldwick");
    take(player, "next");
    let_it_play(player);
    g_assert_cmpstr(sand_history_last(game_of(player)->history)->seat, ==, "computer");
}

static void await_suggestion(const Player *player)
{
    g_assert_true(sand_advice_suggest(player->advice, NULL));
    while (sand_advice_view(player->advice) == NULL)
        g_main_context_iteration(NULL, TRUE);
    assert_shown(player, "Suggested: ");
}

static void test_a_suggestion_does_nothing_until_it_is_taken(void)
{
    g_autoptr(Player) player = sit_at_scenario("germantown", "roll-all");
    await_suggestion(player);
    sand_advice_drop(player->advice);
    g_assert_true(sand_advice_view(player->advice) == NULL && sand_focus_foreseen(player->focus) == NULL);
    await_suggestion(player);
    g_assert_cmpuint(steps_of(player), ==, 1);
    sand_advice_take(player->advice);
    g_assert_cmpuint(steps_of(player), ==, 2);
    g_assert_null(sand_advice_view(player->advice));
}

static void test_orders_are_shown_before_they_are_carried_out(void)
{
    SandGame *game = skirmish("", 0);
    play(game, "order b march 20 70");
    g_autoptr(Player) player = sit_at(game);
    const guint before = steps_of(player);
    g_assert_true(sand_advice_carry_out(player->advice, NULL));
    assert_shown(player, "By the orders, 1 piece would move");
    const SandPose ghost = pose_of(sand_focus_foreseen(player->focus), "b");
    g_assert_cmpuint(steps_of(player), ==, before);
    g_assert_true(sand_advice_carry_out(player->advice, NULL));
    g_assert_true(sand_pose_equal(pose_of(game_of(player), "b"), ghost));
}

static void test_it_waits_at_a_fight_and_then_gives_a_digest(void)
{
    SandGame *game = skirmish("", 0);
    play(game, "place a 50 53 0;place b 56 53 0;place second 56 50 180;next");
    g_autoptr(Player) player = sit_at(game);
    SandBulletin *bulletin = sand_focus_bulletin(player->focus);
    g_settings_set_string(player->settings, "pace", "steady");
    sand_document_set_control(player->document, (SandControl){2}, (SandStyle){0});
    const guint before = steps_of(player);
    run_until_step(player, before + 1);
    g_assert_true(sand_bulletin_shows_fight(bulletin));
    assert_shown(player, "The computer waits until you go on from this result");
    for (int i = 0; i < 130; i++) {
        g_usleep(10000);
        g_main_context_iteration(NULL, FALSE);
    }
    g_assert_cmpuint(steps_of(player), ==, before + 1);
    g_assert_null(sand_bulletin_digest(bulletin));
    sand_focus_go_on(player->focus);
    run_until_step(player, before + 2);
    g_settings_set_string(player->settings, "pace", "at-once");
    let_it_play(player);
    g_assert_cmpuint(sand_bulletin_digest(bulletin)->before->position, ==, before);
    g_assert_true(sand_bulletin_visit_next(bulletin, 1));
    g_assert_true(sand_bulletin_visited(bulletin) ==
                  &g_array_index(sand_bulletin_digest(bulletin)->lines, SandNewsLine, 0));
    sand_bulletin_close_digest(bulletin);
    g_assert_false(sand_bulletin_visit_next(bulletin, 1));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/opponent/plays-stops-and-is-remembered", test_it_plays_stops_and_is_remembered);
    g_test_add_func("/opponent/answers-a-person", test_it_answers_a_person);
    g_test_add_func("/opponent/suggestion", test_a_suggestion_does_nothing_until_it_is_taken);
    g_test_add_func("/opponent/carrying-out", test_orders_are_shown_before_they_are_carried_out);
    g_test_add_func("/opponent/waits-at-a-fight", test_it_waits_at_a_fight_and_then_gives_a_digest);
    return g_test_run();
}
