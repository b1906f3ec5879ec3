/* Hidden movement. The expected values are worked from docs/hidden.md. */
#include "game/known-state.h"
#include "play/computer.h"
#include "play/knowledge.h"
#include "play/random-player.h"
#include "rules/eyesight.h"
#include "support.h"
#include "view/digest.h"
#include "view/narration.h"
#include "view/side-sight.h"
#include "view/wording.h"

enum { RED = 1, BLUE = 2 };

static const char *const HIDDEN[] = {"hidden", NULL};

/* Each is a line 3 inches wide and 1½ deep, behind its pose. Red's a is at 50 60 and faces north; Blue's foe
 * faces it from 50 `y`. */
static SandGame *battle(const char *features, double y)
{
    g_autofree char *more =
        g_strdup_printf("'units':{'a':{'at':[50,60]},'foe':{'at':[50,%g],'facing':180,'disordered':true},"
                        "'late':{'at':[5,3],'facing':180}}",
                        y);
    sand_game_free(make_battle(features,
                               "Red,,a,infantry,Trn,6/4/2,M\nBlue,,foe,infantry,Vet,6/4/2,M\n"
                               "Blue,,late,infantry,Raw,6/4/2,M,,,2\n",
                               more));
    g_autofree char *path = scratch_path("scenario.json");
    SandGame *game = sand_game_new(path, &(SandGameSettings){HIDDEN, TRUE, 1}, NULL);
    check_at(game, "a", WELL_HANDLED);
    return game;
}

/* "Name · condition · y", as some sides know a piece. Valid until the next call. */
static const char *known_as(const SandGame *game, const char *id, guint sides)
{
    static char text[200];
    g_autoptr(SandGame) known = sand_game_as_known(game, sides);
    const int thing = thing_of(game, id);
    g_autofree char *name = sand_table_name(&known->table, thing);
    g_autofree char *condition = sand_condition_text(&known->table, thing);
    g_snprintf(text, sizeof text, "%s · %s · %g", name, condition,
               sand_table_pose(&known->table, thing).at.y);
    return text;
}

#define assert_known(game, id, sides, text) g_assert_cmpstr(known_as(game, id, sides), ==, text)

static char *last_told(const SandGame *game, guint sides)
{
    g_autoptr(SandGame) known = sand_game_as_known(game, sides);
    g_auto(SandStory) story = sand_narrate(sand_history_last(known->history), &known->table, SAND_SCALE_15MM);
    return sand_story_text(&story);
}

static void test_twelve_inches(void)
{
    g_autoptr(SandGame) game = battle("", 47.9);
    assert_known(game, "foe", RED, "Unknown 2 · Line · 47.9");
    g_autoptr(SandGame) known = sand_game_as_known(game, RED);
    g_assert_cmpint(sand_state_find(known->table.state, "foe"), ==, SAND_NONE);
    assert_state(known, "unknown-2", "arm", "infantry");
    assert_state(known, "unknown-2", "quality", "trained");
    play(game, "as Red advance a 0.1");
    assert_known(game, "foe", RED, "foe · Line · Fresh · Disordered · 47.9");
    play(game, "as Red advance a -1");
    assert_known(game, "foe", RED, "Unknown 4 · Line · 47.9");
}

static void test_a_fight_leaves_its_name(void)
{
    g_autoptr(SandGame) game = battle("", 56);
    play(game, "next; roll fire foe at a dice=1; place foe 50 20 180");
    play_until(game, "3 Red maneuver");
    assert_contains(known_as(game, "foe", RED), "foe · Line · Fresh");
    assert_contains(known_as(game, "a", BLUE), "a · Line · Fresh");
}

static void test_cover(gconstpointer features)
{
    g_autoptr(SandGame) game = battle(features, 40);
    /* Its stands are all in cover, 4.1 and then 4 inches from a's. */
    play(game, "place foe 50 55.9 180");
    assert_known(game, "foe", RED, "foe · Line · Fresh · Disordered · Last seen here · 40");
    play(game, "place foe 50 56 180");
    assert_known(game, "foe", RED, "foe · Line · Fresh · Disordered · 56");
}

static void test_fog(void)
{
    g_autoptr(SandGame) game = battle("", 40);
    play(game, "set battle weather thick");
    const double range = sand_table_sight_range(&game->table);
    g_assert_cmpfloat(range, ==, 8);
    assert_known(game, "foe", RED, "Unknown 2 · Line · Last seen here · 40");
    play(game, "place foe 50 51.9 180");
    assert_known(game, "foe", RED, "Unknown 2 · Line · Last seen here · 40");
    play(game, "place foe 50 52 180");
    g_autofree char *told = last_told(game, RED);
    assert_contains(told, "foe comes into sight.");
}

#define WOOD BOX("woods", 0, 40, 100, 50)

static void test_opening(void)
{
    g_autoptr(SandGame) game = battle(WOOD, 30);
    g_autoptr(SandGame) before = sand_game_as_known(game, RED);
    play(game, "place foe 20 10 90; set foe disordered no");
    assert_known(game, "foe", RED, "foe · Line · Fresh · Disordered · Last seen here · 30");
    assert_known(game, "a", 0, "a · Line · Fresh · Last seen here · 60");
    g_autoptr(SandGame) after = sand_game_as_known(game, RED);
    g_assert_cmpuint(after->history->entries->len, ==, before->history->entries->len);
    play_until(game, "3 Red maneuver");
    sand_game_catch_up(after, RED);
    g_assert_true(sand_table_is_placed(&game->table, thing_of(game, "late")));
    g_assert_false(sand_thing_is_piece(sand_table_thing(&after->table, thing_of(game, "late"))));
}

static void test_fire_shows_the_firer(void)
{
    /* It lines the edge of the wood, 5 inches off. */
    g_autoptr(SandGame) game = battle(BOX("woods", 40, 50, 60, 55.2), 55);
    assert_contains(known_as(game, "foe", RED), "Last seen here");
    play(game, "next; next");
    assert_refused(game, "as Red roll fire a at foe", "foe is out of sight");
    play(game, "next; roll maneuver foe dice=10; next; next; roll fire foe at a dice=1");
    play_until(game, "2 Red offensive-fire");
    g_assert_null(strstr(known_as(game, "foe", RED), "Last seen"));
    play(game, "as Red roll fire a at foe dice=1");
    play_until(game, "2 Blue maneuver");
    assert_contains(known_as(game, "foe", RED), "Last seen here");
}

static void test_mover_stops(void)
{
    g_autoptr(SandGame) game = battle(BOX("woods", 40, 40, 60, 55.5), 20);
    play(game, "place foe 50 55 180; as Red advance a 7");
    assert_pose(game, "a", 50, 56, 0);
    g_autofree char *told = last_told(game, RED);
    assert_contains(told, "comes into sight.");
    assert_contains(told, "An unseen enemy bars the way");
    g_autofree char *told_to_enemy = last_told(game, BLUE);
    g_assert_null(strstr(told_to_enemy, "bars the way"));
    assert_refused(game, "as Red undo", "showed something new");
    play(game, "undo");
    assert_contains(known_as(game, "foe", RED), "Last seen here · 20");
}

static void test_orders_stop(void)
{
    g_autoptr(SandGame) game = battle(BOX("woods", 40, 40, 60, 55.5), 20);
    play(game, "place foe 50 55 180; as Red order a attack 50 52 0; as Red carry-out");
    assert_pose(game, "a", 50, 56, 0);
}

static void test_blind_move_is_taken_back(void)
{
    g_autoptr(SandGame) game = battle(WOOD, 30);
    play(game, "as Red advance a 2; as Red undo");
    assert_pose(game, "a", 50, 60, 0);
}

static void test_cut_fence(void)
{
    g_autoptr(SandGame) game = battle(WOOD "," LINE("fence", "[40,58],[60,58]"), 30);
    play(game, "as Red advance a 5");
    g_autoptr(SandGame) reds = sand_game_as_known(game, RED);
    g_autoptr(SandGame) blues = sand_game_as_known(game, BLUE);
    const int cuts = reds->table.state->n_cuts;
    g_assert_cmpint(cuts, >, 0);
    g_assert_cmpint(blues->table.state->n_cuts, ==, 0);
    play(game, "place foe 50 52 180");
    sand_game_catch_up(reds, RED);
    sand_game_catch_up(blues, BLUE);
    g_assert_cmpint(reds->table.state->n_cuts, ==, cuts);
    g_assert_cmpint(blues->table.state->n_cuts, ==, cuts);
}

static void test_refusals(void)
{
    g_autoptr(SandGame) game = battle("", 30);
    assert_refused(game, "mail Red", "each letter carries every move");
    assert_refused(game, "track yes", "Hidden movement");
    assert_refused(game, "as Red advance foe 1", "Unknown 2 is not yours");
}

static gboolean is_lit(const SandViewshed *sight, double x, double y)
{
    return sight->seen[(int)(y / sight->cell) * sight->columns + (int)(x / sight->cell)];
}

static void test_shading(void)
{
    g_autoptr(SandGame) game = battle(WOOD, 30);
    g_autoptr(SandGame) known = sand_game_as_known(game, RED);
    g_autoptr(SandSideSight) eyes = sand_side_sight_new();
    g_assert_null(sand_side_sight_of(eyes, &game->table));
    const SandViewshed *sight = sand_side_sight_of(eyes, &known->table);
    g_assert_true(is_lit(sight, 10, 90) && is_lit(sight, 50, 51));
    g_assert_false(is_lit(sight, 50, 49.5) || is_lit(sight, 50, 30));
    play(game, "place a 50 52 0");
    sand_game_catch_up(known, RED);
    g_assert_true(is_lit(sand_side_sight_of(eyes, &known->table), 50, 49.5));
    play(game, "place a 50 60 0");
    sand_game_catch_up(known, RED);
    sight = sand_side_sight_of(eyes, &known->table);
    g_assert_true(is_lit(sight, 50, 51));
    g_assert_false(is_lit(sight, 50, 49.5));
}

/* From 1 1, a wall from 60 80 to 80 60 hides the far corner, out to the lines through its ends. Those pass
 * 74.4 99 and 99 74.4. */
static void test_far_shading(void)
{
    g_autoptr(SandMap) map = make_map(LINE("wall", "[60,80],[80,60]"));
    g_autoptr(SandViewshed) sight =
        sand_viewshed_new(map, &(SandSightRules){2, 2}, &(SandPoint){1, 1}, 1, SAND_FINE_VIEWSHED(INFINITY));
    g_assert_true(is_lit(sight, 69.5, 69.5) && is_lit(sight, 73.5, 99) && is_lit(sight, 99, 73.5));
    g_assert_false(is_lit(sight, 70.5, 70.5) || is_lit(sight, 75.2, 99) || is_lit(sight, 99, 75.2));
}

/* Sixty pairs stand 3 inches apart, which is more than Roll for All lists anew after each roll. One more of
 * Red's faces an enemy 6 inches off in a wood, which is in range but cannot be seen. */
static void test_long_roll_for_all(void)
{
    enum { PAIRS = 60 };
    g_autoptr(GString) roster =
        g_string_new("Red,,blind,infantry,Trn,4/3/2,M\nBlue,,lurker,infantry,Trn,4/3/2,M\n");
    g_autoptr(GString) more = g_string_new(
        "'battle':{'weather':'clear'},'units':{'blind':{'at':[50,96]},'lurker':{'at':[50,90],'facing':180}");
    for (int i = 0; i < PAIRS; i++) {
        const int x = 5 + i % 15 * 6;
        const int y = 10 + i / 15 * 20;
        g_string_append_printf(roster, "Red,,r%d,infantry,Trn,4/3/2,M\nBlue,,b%d,infantry,Trn,4/3/2,M\n", i,
                               i);
        g_string_append_printf(more, ",'r%d':{'at':[%d,%d]},'b%d':{'at':[%d,%d],'facing':180}", i, x, y + 3,
                               i, x, y);
    }
    sand_game_free(
        make_battle(BOX("woods", 40, 85, 60, 90.5), roster->str, g_string_append_c(more, '}')->str));
    g_autofree char *path = scratch_path("scenario.json");
    g_autoptr(SandGame) game = sand_game_new(path, &(SandGameSettings){HIDDEN, TRUE, 1}, NULL);
    set_phase(game, 0, "offensive-fire");
    play(game, "roll-all");
    for (int i = 0; i < PAIRS; i++) {
        g_autofree char *id = g_strdup_printf("b%d", i);
        assert_state(game, id, "fired-on", "yes");
    }
    assert_state(game, "lurker", "fired-on", "no");
}

static void assert_journal_agrees(const SandGame *game, SandGame *known, guint sides)
{
    g_autoptr(SandState) state = sand_state_as_known(game->table.state, sides);
    sand_game_catch_up(known, sides);
    g_assert_true(sand_state_equal(state, known->table.state));
}

/* One side is the computer's and the other's at random. What each knows follows from its own journal, through
 * undo and redo, and the verdict shows everything. */
static void test_whole_game(gconstpointer scenario)
{
    g_autoptr(SandGame) game =
        sand_game_new(scenario, &(SandGameSettings){HIDDEN, TRUE, 5, .deploys = TRUE}, NULL);
    g_autoptr(SandGame) first = sand_game_as_known(game, RED);
    g_autoptr(SandGame) second = sand_game_as_known(game, BLUE);
    g_autoptr(SandComputer) computer = sand_computer_new((SandControl){BLUE});
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int step = 1; !sand_table_is_over(&game->table); step++) {
        g_autoptr(GError) error = NULL;
        SandCommand command;
        if (sand_computer_choose(computer, &game->table, &command))
            sand_submit(game, &command, 0, &error);
        else
            sand_random_player_act(game, random, &error);
        g_assert_no_error(error);
        if (step % 7 == 0) {
            play(game, "undo");
            assert_journal_agrees(game, first, RED);
            play(game, "redo");
        }
        assert_journal_agrees(game, first, RED);
        assert_journal_agrees(game, second, BLUE);
    }
    g_autoptr(GPtrArray) rows = sand_game_rows(game, 0, game->history->entries->len);
    g_autoptr(SandGame) reread = sand_game_from_rows(&game->documents, rows, NULL);
    g_autoptr(SandGame) again = sand_game_as_known(reread, RED);
    g_assert_cmpuint(again->history->entries->len, ==, first->history->entries->len);
    for (int i = 0; i < game->table.state->n_things; i++) {
        g_assert_cmpstr(sand_table_thing(&first->table, i)->who->id, ==,
                        sand_table_thing(&game->table, i)->who->id);
        g_assert_true(sand_pose_equal(sand_table_pose(&first->table, i), sand_table_pose(&game->table, i)));
    }
    g_assert_cmpstr(winner_of(first), ==, winner_of(game));
}

/* Blue's foe is 7 inches off in a wood, from which it sees and is not seen. */
static void test_an_onlooker_is_not_told_of_a_watcher(void)
{
    g_autoptr(SandGame) game = battle(BOX("woods", 40, 45, 60, 53.2), 53);
    play(game, "as Red advance a 1");
    assert_known(game, "a", BLUE, "a · Line · Fresh · 59");
    assert_contains(known_as(game, "a", 0), " · 60");
    play(game, "as Red advance a 2.5");
    assert_known(game, "a", 0, "a · Line · Fresh · 56.5");
    assert_known(game, "foe", 0, "foe · Line · Fresh · Disordered · 53");
    play(game, "as Red advance a -2");
    assert_contains(known_as(game, "a", 0), " · 56.5");
}

/* One game has Blue's foe where it watches from the wood, and the other has it far off. */
static void test_an_onlookers_log_is_the_same_with_a_watcher(void)
{
    char *logs[2];
    for (int watched = FALSE; watched <= TRUE; watched++) {
        g_autoptr(SandGame) game = battle(BOX("woods", 40, 30, 60, 53.2), 35);
        play(game, watched ? "place foe 50 53 180" : "place foe 50 36 180");
        play(game, "as Red advance a 1");
        play_until(game, "3 Red maneuver");
        logs[watched] = whole_log(game, 0);
    }
    g_assert_cmpstr(logs[0], ==, logs[1]);
    g_free(logs[0]);
    g_free(logs[1]);
}

static void test_a_key_position_is_lost_to_the_unseen(void)
{
    g_autoptr(SandGame) game = sand_game_new("germantown", &(SandGameSettings){HIDDEN, TRUE, 1}, NULL);
    play(game, "lift 37-ft; lift 64-ft; lift agnew; lift agnew-bn-guns; lift 46-ft; lift 33-ft; lift 17-ft; "
               "lift 44-ft; lift 15-ft; lift grey; lift grey-bn-guns");
    play_until(game, "1 American maneuver");
    play(game, "roll-all; place 7-10-pa 6 82 0; next");
    for (guint sides = 0; sides <= BLUE; sides++) {
        g_autoptr(SandGame) known = sand_game_as_known(game, sides);
        SandScore score;
        sand_table_score(&known->table, &score);
        g_assert_cmpstr(score.conditions[5].id, ==, "key-position");
        g_assert_cmpint(score.conditions[5].side, ==, 1);
        g_assert_true(sides != RED || !sand_table_is_placed(&known->table, thing_of(game, "7-10-pa")));
    }
}

static void test_a_digest_has_the_loss_of_a_newcomer(void)
{
    g_autoptr(SandGame) game = battle("", 20);
    play_until(game, "2 Blue maneuver");
    g_autoptr(SandGame) before = sand_game_as_known(game, RED);
    play(game, "place late 50 57 180; lose late 1");
    g_autoptr(SandGame) known = sand_game_as_known(game, RED);
    g_autoptr(SandDigest) digest = sand_view_digest(
        &(SandViewer){known}, known->history->undoable->len - before->history->undoable->len, 0);
    gboolean is_told = FALSE;
    for (guint i = 0; i < digest->lines->len; i++)
        is_told =
            is_told || g_str_has_prefix(g_array_index(digest->lines, SandNewsLine, i).title, "late: Loses 1");
    g_assert_true(is_told);
}

static void test_a_stranger_has_no_standing_order(void)
{
    g_autoptr(SandGame) game = sand_game_new("thornford", &(SandGameSettings){HIDDEN, TRUE, 1}, NULL);
    g_autoptr(SandGame) known = sand_game_as_known(game, RED);
    int strangers = 0;
    for (int i = 0; i < known->table.state->n_things; i++) {
        g_autofree char *condition = sand_condition_text(&known->table, i);
        strangers += sand_table_thing(&known->table, i)->who->stranger > 0;
        g_assert_true(sand_table_thing(&known->table, i)->who->stranger == 0 || condition[0] == '\0');
    }
    g_assert_cmpint(strangers, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hidden/twelve-inches", test_twelve_inches);
    g_test_add_func("/hidden/a-fight-leaves-its-name", test_a_fight_leaves_its_name);
    g_test_add_data_func("/hidden/woods", BOX("woods", 40, 50, 60, 56.2), test_cover);
    g_test_add_data_func("/hidden/building", BOX("building", 47, 53, 53, 56.2), test_cover);
    g_test_add_func("/hidden/fog", test_fog);
    g_test_add_func("/hidden/an-onlookers-log-is-the-same-with-a-watcher",
                    test_an_onlookers_log_is_the_same_with_a_watcher);
    g_test_add_func("/hidden/an-onlooker-is-not-told-of-a-watcher",
                    test_an_onlooker_is_not_told_of_a_watcher);
    g_test_add_func("/hidden/a-key-position-is-lost-to-the-unseen",
                    test_a_key_position_is_lost_to_the_unseen);
    g_test_add_func("/hidden/a-digest-has-the-loss-of-a-newcomer", test_a_digest_has_the_loss_of_a_newcomer);
    g_test_add_func("/hidden/a-stranger-has-no-standing-order", test_a_stranger_has_no_standing_order);
    g_test_add_func("/hidden/opening", test_opening);
    g_test_add_func("/hidden/fire-shows-the-firer", test_fire_shows_the_firer);
    g_test_add_func("/hidden/mover-stops", test_mover_stops);
    g_test_add_func("/hidden/orders-stop", test_orders_stop);
    g_test_add_func("/hidden/blind-move-is-taken-back", test_blind_move_is_taken_back);
    g_test_add_func("/hidden/cut-fence", test_cut_fence);
    g_test_add_func("/hidden/refusals", test_refusals);
    g_test_add_func("/hidden/shading", test_shading);
    g_test_add_func("/hidden/far-shading", test_far_shading);
    g_test_add_func("/hidden/long-roll-for-all", test_long_roll_for_all);
    static const char *const SCENARIOS[] = {"germantown", "thornford", "senlac", "hall-raid", "white-river"};
    for (gsize i = 0; i < G_N_ELEMENTS(SCENARIOS); i++) {
        g_autofree char *path = g_strconcat("/hidden/whole-game/", SCENARIOS[i], NULL);
        g_test_add_data_func(path, SCENARIOS[i], test_whole_game);
    }
    return g_test_run();
}
