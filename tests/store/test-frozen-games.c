/* Games that earlier builds saved. The files in tests/saved are never regenerated. */
#include "base/files.h"
#include "play/mail.h"
#include "play/random-player.h"
#include "store/pinned-tapes.h"
#include "support.h"
#include "view/narration.h"

static SandGame *thaw(const char *name)
{
    g_autofree char *frozen = g_test_build_filename(G_TEST_DIST, "saved", name, NULL);
    g_autofree char *copy = scratch_path(name);
    g_autoptr(GBytes) bytes = sand_file_read(frozen, NULL);
    g_assert_true(sand_file_write(copy, bytes, NULL));
    g_autoptr(GError) error = NULL;
    SandGame *game = sand_game_open(copy, &error);
    g_assert_no_error(error);
    return game;
}

/* Saved on turn 3, between two rounds of a storming, just after an undo. */
static void test_germantown_opens_whole(void)
{
    g_autoptr(SandGame) game = thaw("germantown-1.sandtable");
    g_autofree char *moment = sand_moment_text(&game->table, game->table.state->moment);
    g_assert_cmpstr(moment, ==, "Turn 3 · 7:15 · American · Charge");
    g_assert_cmpuint(game->history->entries->len, ==, 80);
    assert_state(game, "battle", "weather", "patchy");
    assert_state(game, "clivedon", "fire", "set");
    assert_state(game, "howe", "attached", "2-det-40-ft");
    g_assert_cmpint(stands_of(game, "5-ft"), ==, 5);
    assert_near(pose_of(game, "4-5-pa").at.y, 39.73);
    g_assert_cmpint(game->table.state->n_cuts, >, 0);
    g_autoptr(GArray) tapes = sand_pinned_tapes_load(game);
    g_assert_cmpuint(tapes->len, ==, 1);
    g_auto(SandStory) story = sand_narrate(game->history->entries->pdata[75], &game->table, SAND_SCALE_15MM);
    assert_contains(story.headline, "Tea at the Chew house");

    play(game, "redo");
    g_assert_cmpint(stands_of(game, "4-ft"), ==, 4);
    while (sand_history_allows(game->history, SAND_ENTRY_UNDO, NULL))
        play(game, "undo");
    assert_near(pose_of(game, "4-5-pa").at.y, 21.5);
}

static void test_germantown_plays_on(void)
{
    g_autoptr(SandGame) game = thaw("germantown-1.sandtable");
    play(game, "roll dice=10,1");
    assert_state(game, "clivedon", "captured", "yes");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    while (game->table.state->moment.turn < 5)
        g_assert_true(sand_random_player_act(game, random, NULL));
    g_autoptr(SandGame) later = sand_game_open(game->path, NULL);
    g_assert_true(sand_state_equal(game->table.state, later->table.state));
}

static void assert_plays_to_the_end(SandGame *game)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    while (winner_of(game)[0] == '\0')
        g_assert_true(sand_random_player_act(game, random, NULL));
    g_autoptr(SandGame) later = sand_game_open(game->path, NULL);
    g_assert_true(sand_state_equal(game->table.state, later->table.state));
}

/* Saved with a against the flank of foe, before the maneuver table had bands for disordered troops. b is
 * disordered, out of command and fresh, with foe 5 inches behind it. */
static void test_a_game_keeps_its_figures_and_its_charge(void)
{
    g_autoptr(SandGame) game = thaw("flank-charge-2.sandtable");
    g_assert_cmpstr(preview(game, "maneuver b", "4").result, ==, "rally");
    g_assert_cmpstr(preview(game, "maneuver b", "8").result, ==, "rally-with-elan");
    g_assert_cmpstr(preview(game, "maneuver b state=good-order", "3").result, ==, "tardy");
    play(game, "place foe 20 18.5 0");
    g_assert_cmpint(preview(game, "maneuver b", NULL).net, ==, 0);
    play(game, "undo; roll maneuver b dice=4");
    play_until(game, "1 Red charge");
    play(game, "roll charge a at foe dice=5,3");
    assert_told(game, "Outflanked by a");
    assert_plays_to_the_end(game);
}

static void test_dark_age(void)
{
    g_autoptr(SandGame) game = thaw("hall-raid-1.sandtable");
    assert_awaited(game, "defense-options");
    assert_told(game, "Hearth Guard braces against Sea-Wolves");
    assert_plays_to_the_end(game);
}

static void test_battleground(void)
{
    g_autoptr(SandGame) game = thaw("thornford-1.sandtable");
    assert_state(game, "old-grendle", "damage", "2");
    assert_told(game, "Turn 1 · Horde · Movement and command");
    assert_plays_to_the_end(game);
}

static void test_seasons_of_war(void)
{
    g_autoptr(SandGame) game = thaw("senlac-1.sandtable");
    assert_state(game, "breton-horse", "foe", "west-levy");
    assert_near(pose_of(game, "breton-horse").at.y, 18);
    assert_plays_to_the_end(game);
}

static void test_mortem_et_gloriam(void)
{
    g_autoptr(SandGame) game = thaw("pikes-and-bows-1.sandtable");
    assert_awaited(game, "respond");
    assert_state(game, "salm-lances", "charged", "yes");
    assert_plays_to_the_end(game);
}

static void test_a_game_by_mail_and_its_letter(void)
{
    g_autoptr(SandGame) game = thaw("hall-raid-2.sandtable");
    g_assert_true(sand_post_is_waiting(&game->history->post));
    g_assert_cmpint(stands_of(game, "farm-levy"), ==, 22);
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "saved", "hall-raid-2.sandmail", NULL);
    g_autoptr(SandLetter) letter = sand_letter_load(path, NULL);
    g_assert_true(sand_mail_receive(game, letter, NULL));
    assert_told(game, "Letter 2 (Aldwick) has 1 step. 1 roll had typed dice.");
    assert_awaited(game, "attack-options");
    play(game, "mail off");
    assert_plays_to_the_end(game);
}

/* The counts are those of the rows of each roster, less any that come after the last turn, and the features
 * of each map. */
static void test_scenarios_with_their_maps_and_rosters(void)
{
    static const struct {
        const char *folder;
        int pieces, features;
    } KITS[] = {{"germantown-1", 95 - 5, 178},
                {"hall-raid-1", 11, 20},
                {"thornford-1", 16, 15},
                {"senlac-1", 19, 12},
                {"pikes-and-bows-1", 16, 15}};
    for (gsize i = 0; i < G_N_ELEMENTS(KITS); i++) {
        g_autofree char *path =
            g_test_build_filename(G_TEST_DIST, "saved", KITS[i].folder, "scenario.json", NULL);
        g_autoptr(SandGame) game = start_game(path);
        int pieces = 0;
        for (int thing = 0; thing < game->table.state->n_things; thing++)
            pieces += sand_thing_is_piece(sand_table_thing(&game->table, thing));
        g_assert_cmpint(pieces, ==, KITS[i].pieces);
        g_assert_cmpint(game->table.map->n_features, ==, KITS[i].features);
        /* The frozen game was set up from these very files. */
        g_autofree char *name = g_strconcat(KITS[i].folder, ".sandtable", NULL);
        g_autoptr(SandGame) frozen = thaw(name);
        while (sand_history_allows(frozen->history, SAND_ENTRY_UNDO, NULL))
            sand_history_append(frozen->history, sand_entry_new(SAND_ENTRY_UNDO, NULL));
        for (int thing = 0; thing < game->table.state->n_things; thing++) {
            const char *id = sand_table_thing(&game->table, thing)->who->id;
            g_assert_cmpint(stands_of(game, id), ==, stands_of(frozen, id));
            assert_near(sand_distance(pose_of(game, id).at, pose_of(frozen, id).at), 0);
        }
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        while (game->table.state->moment.turn == 1 && winner_of(game)[0] == '\0')
            g_assert_true(sand_random_player_act(game, random, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/frozen-games/germantown-opens-whole", test_germantown_opens_whole);
    g_test_add_func("/frozen-games/germantown-plays-on", test_germantown_plays_on);
    g_test_add_func("/frozen-games/dark-age", test_dark_age);
    g_test_add_func("/frozen-games/battleground", test_battleground);
    g_test_add_func("/frozen-games/seasons-of-war", test_seasons_of_war);
    g_test_add_func("/frozen-games/mortem-et-gloriam", test_mortem_et_gloriam);
    g_test_add_func("/frozen-games/a-game-by-mail-and-its-letter", test_a_game_by_mail_and_its_letter);
    g_test_add_func("/frozen-games/scenarios-with-their-maps-and-rosters",
                    test_scenarios_with_their_maps_and_rosters);
    g_test_add_func("/frozen-games/keeps-its-figures-and-its-charge",
                    test_a_game_keeps_its_figures_and_its_charge);
    return g_test_run();
}
