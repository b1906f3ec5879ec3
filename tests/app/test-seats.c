/* Whose cards the window shows, and the computer at its side. */
#include "app/player.h"

enum { MARCHES, HORDE };

static int face_down(const SandTable *table, int side)
{
    return sand_hand_count(table, (SandHand){side, SAND_BATTLE}, SAND_NONE);
}

/* Each side holds one card, and the lances are about to attack the rabble. */
static SandGame *before_combat(void)
{
    SandGame *game = start_game("thornford");
    set_phase(game, HORDE, "movement");
    play(game, "roll draw-card dice=defense");
    set_phase(game, MARCHES, "movement");
    play(game, "place rabble 32.6 19 180;roll draw-card dice=power;roll-all");
    return game;
}

static void test_at_one_screen_a_hand_shows_after_a_hand_over(void)
{
    g_autoptr(Player) player = sit_at(before_combat());
    const SandViewer *viewer = sand_document_viewer(player->document);
    g_assert_cmpuint(viewer->sides, ==, 0);
    g_assert_cmpstr(viewer->awaited->name, ==, "Marches");
    sand_document_hand_over(player->document);
    g_assert_true(face_down(&viewer->game->table, MARCHES) == 0 &&
                  face_down(&viewer->game->table, HORDE) == 1);
    g_assert_cmpint(face_down(&sand_document_audience(player->document).game->table, MARCHES), ==, 1);

    g_assert_true(submit(player, "next"));
    g_assert_cmpuint(viewer->sides, ==, 0);
    g_assert_cmpstr(viewer->awaited->name, ==, "Horde");
    g_assert_cmpstr(sand_focus_assessment(player->focus)->procedure->id, ==, "defend");
    g_assert_false(submit(player, "roll attack border-lances at rabble"));
    g_assert_false(submit(player, "roll-all"));
    sand_document_hand_over(player->document);
    g_assert_false(submit(player, "roll-all"));
    g_assert_true(submit(player, "choose defend rabble card=defense"));
    g_assert_cmpstr(viewer->awaited->name, ==, "Marches");
    g_assert_true(submit(player, "roll attack border-lances at rabble"));
    assert_told(viewer->game, "command card");
}

static void test_the_umpire_and_open_hands_see_both(void)
{
    g_autoptr(Player) player = sit_at(before_combat());
    sand_document_set_umpiring(player->document, TRUE);
    g_assert_cmpint(face_down(sand_document_table(player->document), HORDE), ==, 0);
    sand_document_set_umpiring(player->document, FALSE);
    g_assert_cmpint(face_down(sand_document_table(player->document), HORDE), ==, 1);
    sand_document_set_open_hands(player->document, TRUE);
    g_assert_cmpint(face_down(sand_document_table(player->document), HORDE), ==, 0);
    g_assert_null(sand_document_viewer(player->document)->awaited);
    sand_document_set_control(player->document, (SandControl){1U << HORDE}, (SandStyle){0});
    g_assert_cmpint(face_down(sand_document_table(player->document), HORDE), ==, 1);
}

static void test_the_computer_defends_with_a_card_that_was_hidden(void)
{
    g_autoptr(Player) player = sit_at(before_combat());
    sand_document_set_control(player->document, (SandControl){1U << HORDE}, (SandStyle){0});
    g_assert_cmpuint(sand_document_viewer(player->document)->sides, ==, 1U << MARCHES);
    g_assert_true(submit(player, "next"));
    /* It has only begun to think. */
    g_assert_cmpint(face_down(sand_document_table(player->document), HORDE), ==, 1);
    let_it_play(player);
    assert_state(sand_document_game(player->document), "border-lances", "guard", "defense");
    g_assert_cmpstr(sand_history_last(sand_document_game(player->document)->history)->seat, ==, "computer");
}

static void test_a_thought_may_outlive_its_game(void)
{
    g_autoptr(Player) player = sit_at(germantown());
    SandOpponent *opponent = g_steal_pointer(&player->opponent);
    sand_document_set_control(player->document, (SandControl){3}, (SandStyle){0});
    sand_document_replace(player->document, start_game("senlac"));
    g_object_add_weak_pointer(G_OBJECT(opponent), (gpointer *)&opponent);
    g_object_unref(opponent);
    g_assert_nonnull(opponent);
    while (opponent != NULL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(sand_document_game(player->document)->history->entries->len, ==, 1);
}

static void test_a_roll_from_the_list_brings_up_the_next(void)
{
    g_autoptr(Player) player = sit_at(germantown());
    const SandEngagement first = sand_focus_agenda(player->focus)->tasks[0].engagement;
    const SandEngagement second = sand_focus_agenda(player->focus)->tasks[1].engagement;
    sand_focus_engage(player->focus, &first);
    g_assert_false(sand_focus_perform(player->focus, "11", FALSE));
    g_assert_true(sand_engagement_equal(&sand_focus_assessment(player->focus)->engagement, &first));
    g_assert_true(sand_focus_perform(player->focus, "1", FALSE));
    g_assert_true(sand_engagement_equal(&sand_focus_assessment(player->focus)->engagement, &second));
    g_assert_true(submit(player, "overrule next"));
    g_assert_null(sand_focus_roll_view(player->focus));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/seats/at-one-screen-a-hand-shows-after-a-hand-over",
                    test_at_one_screen_a_hand_shows_after_a_hand_over);
    g_test_add_func("/seats/the-umpire-and-open-hands-see-both", test_the_umpire_and_open_hands_see_both);
    g_test_add_func("/seats/the-computer-defends-with-a-card-that-was-hidden",
                    test_the_computer_defends_with_a_card_that_was_hidden);
    g_test_add_func("/seats/a-thought-may-outlive-its-game", test_a_thought_may_outlive_its_game);
    g_test_add_func("/seats/a-roll-from-the-list-brings-up-the-next",
                    test_a_roll_from_the_list_brings_up_the_next);
    return g_test_run();
}
