/* Infantry in line moves 12 inches, and in march column 16, or 18 by road. A unit of six stands is 3 wide. */
#include "support.h"

#include "game/known-state.h"
#include "play/execute.h"
#include "play/knowledge.h"
#include "systems/fire-and-fury/allowance.h"
#include "view/narration.h"
#include "view/orders.h"

/* An order is carried out to within 0.3 inches and 3 degrees. */
static void assert_stands(const SandGame *game, const char *id, double x, double y, double facing)
{
    g_assert_cmpfloat_with_epsilon(pose_of(game, id).at.x, x, 0.3);
    g_assert_cmpfloat_with_epsilon(pose_of(game, id).at.y, y, 0.3);
    g_assert_cmpfloat(fabs(sand_turn_between(pose_of(game, id).facing, facing)), <=, 3);
}

static SandGame *brigade(const char *features)
{
    SandGame *game = make_battle(features,
                                 "Red,,chief,leader,Able,1,,,brigade\nRed,chief,a,infantry,Trn,6/4/2,M\n"
                                 "Red,chief,b,infantry,Trn,6/4/2,M\nRed,chief,c,infantry,Trn,6/4/2,M\n"
                                 "Red,,gun,artillery,Trn,1,LG\nBlue,,foe,infantry,Trn,6/4/2,M\n",
                                 "'units':{}");
    play(game, "place a 45 80 0; place b 50 80 0; place c 55 80 0; place chief 50 84 0; place gun 90 95 0;"
               "place foe 5 5 180");
    return game;
}

/* Those near the chief share the die of the first. */
static void check_all(SandGame *game, int total)
{
    static const char *const UNITS[] = {"a", "b", "c", "gun"};
    for (gsize i = 0; i < G_N_ELEMENTS(UNITS); i++)
        if (ff_awaits_check(&game->table, thing_of(game, UNITS[i])))
            check_at(game, UNITS[i], total);
}

static void next_turn(SandGame *game)
{
    g_autofree char *moment = g_strdup_printf("%d Red maneuver", game->table.state->moment.turn + 1);
    play_until(game, moment);
}

/* Returns the turn in which the order was done. */
static int march_until_done(SandGame *game, const char *holder)
{
    for (int turn = 0; turn < 9; turn++) {
        check_all(game, WELL_HANDLED);
        play(game, "carry-out");
        if (sand_table_order(&game->table, thing_of(game, holder)).kind == SAND_NO_ORDER)
            return game->table.state->moment.turn;
        next_turn(game);
    }
    g_assert_not_reached();
}

static char *halts_of(SandGame *game)
{
    g_autoptr(GArray) halts = g_array_new(FALSE, FALSE, sizeof(SandHalt));
    g_assert_true(sand_submit(game, &(SandCommand){SAND_CARRY_OUT, .halts = halts}, SAND_SCALE_15MM, NULL));
    return sand_halts_text(&game->table, SAND_SCALE_15MM, halts);
}

static int arrival_of(const SandGame *game, const char *holder)
{
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    SandOrderView view = sand_view_order(&game->table, &agenda, thing_of(game, holder));
    sand_order_view_clear(&view);
    return view.arrival;
}

static void test_a_line_is_formed_in_its_order_and_on_time(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "order chief march 50 50 0 width=13");
    g_assert_cmpint(arrival_of(game, "chief"), ==, 3);
    check_all(game, WELL_HANDLED);
    const guint entries = game->history->entries->len;
    play(game, "carry-out");
    g_assert_cmpuint(game->history->entries->len, ==, entries + 1);
    g_assert_null(sand_entry_roll(sand_history_last(game->history)));
    assert_stands(game, "b", 50, 68, 0);
    g_assert_cmpfloat(pose_of(game, "chief").at.y, >, 68);
    g_assert_cmpfloat(pose_of(game, "chief").at.y, <, 73);
    next_turn(game);
    g_assert_cmpint(march_until_done(game, "chief"), ==, 3);
    assert_stands(game, "a", 45, 50, 0);
    assert_stands(game, "b", 50, 50, 0);
    assert_stands(game, "c", 55, 50, 0);
}

static void test_a_brigade_wheels_without_crossing_over(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "order chief march 70 65 90 width=13");
    march_until_done(game, "chief");
    assert_stands(game, "a", 70, 60, 90);
    assert_stands(game, "c", 70, 70, 90);
}

static void test_a_short_front_is_formed_in_two_lines(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "order chief march 50 65 0 width=7");
    march_until_done(game, "chief");
    assert_stands(game, "a", 48, 65, 0);
    assert_stands(game, "b", 52, 65, 0);
    /* A line is 1½ deep, and as much is left between two. */
    assert_stands(game, "c", 50, 68, 0);
}

static void test_the_way_goes_round_a_pond(void)
{
    g_autoptr(SandGame) game = brigade(BOX("pond", 40, 62, 60, 70));
    play(game, "order chief march 50 50 0 width=13");
    march_until_done(game, "chief");
    assert_stands(game, "a", 45, 50, 0);
    assert_stands(game, "b", 50, 50, 0);
    assert_stands(game, "c", 55, 50, 0);
}

static void test_a_drag_bends_round_a_building(void)
{
    g_autoptr(SandGame) game = brigade(BOX("building", 44.5, 76, 45.5, 77));
    check_all(game, DOUBLE_QUICK);
    assert_refused(game, "move a 45 72", "bars the way");
    play(game, "go-round a 45 72");
    assert_near(sand_distance(pose_of(game, "a").at, (SandPoint){45, 72}), 0);
    /* Of its 18 inches, the straight way would have left 10. */
    g_assert_cmpfloat(ff_inches_left(&game->table, thing_of(game, "a")), <, 9);
}

static void test_a_long_march_takes_the_road_and_deploys(void)
{
    g_autoptr(SandGame) game = brigade(LINE("road", "[50,100],[50,0]"));
    play(game, "place foe 95 5 180; order b march 50 10 0");
    check_all(game, WELL_HANDLED);
    play(game, "carry-out");
    assert_state(game, "b", "formation", "march-column");
    /* Half of the move goes on forming the column. */
    assert_stands(game, "b", 50, 71, 0);
    assert_stands(game, "a", 45, 80, 0);
    next_turn(game);
    g_assert_cmpint(march_until_done(game, "b"), ==, 5);
    assert_state(game, "b", "formation", "line");
    assert_stands(game, "b", 50, 10, 0);
}

static void test_a_column_deploys_before_the_enemy_is_near(void)
{
    g_autoptr(SandGame) game = brigade(LINE("road", "[50,100],[50,0]"));
    play(game, "place foe 50 15 180; order b march 50 8 0");
    gboolean took_road = FALSE;
    for (int turn = 1; turn <= 7; turn++) {
        check_all(game, WELL_HANDLED);
        play(game, "carry-out");
        const gboolean is_in_column = g_str_equal(state_of(game, "b", "formation"), "march-column");
        took_road |= is_in_column;
        g_assert_true(!is_in_column || gap_between(game, "b", "foe") > 12);
        next_turn(game);
    }
    g_assert_true(took_road);
    assert_state(game, "b", "formation", "line");
    /* Half a move short of him. */
    g_assert_cmpfloat_with_epsilon(gap_between(game, "b", "foe"), 6.25, 0.3);
}

static void test_a_tardy_unit_is_not_disordered(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "order chief march 50 50 0 width=13; place chief 95 50");
    check_at(game, "a", TARDY);
    check_at(game, "b", WELL_HANDLED);
    check_at(game, "c", DOUBLE_QUICK);
    g_autofree char *halts = halts_of(game);
    assert_stands(game, "a", 45, 74, 0);
    assert_state(game, "a", "disordered", "no");
    assert_contains(halts, "a is tardy");
    assert_stands(game, "b", 50, 68, 0);
    /* It could go 18, but keeps within 2 of the line. */
    assert_stands(game, "c", 55, 66, 0);
}

static void test_an_attack_leaves_the_charge_to_the_player(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "place foe 50 72 180; order b attack 50 60 0");
    check_all(game, WELL_HANDLED);
    g_autofree char *halts = halts_of(game);
    g_assert_cmpstr(halts, ==, "b: It can attack foe from here, if you say so.");
    assert_stands(game, "b", 50, 80, 0);
    play(game, "carry-out b");
    g_assert_cmpfloat(gap_between(game, "b", "foe"), <, 2.1);
    assert_state(game, "b", "charging", "");
}

static void test_a_withdrawal_keeps_its_front_to_the_enemy(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "place foe 50 74 180; order b withdraw 50 92");
    check_all(game, WELL_HANDLED);
    play(game, "carry-out");
    /* Backward is at half rate. */
    assert_stands(game, "b", 50, 86, 0);
}

static void test_guns_limber_for_the_way_and_unlimber_there(void)
{
    g_autoptr(SandGame) game = brigade("");
    check_all(game, WELL_HANDLED);
    play(game, "overrule set gun formation unlimbered");
    next_turn(game);
    play(game, "order gun march 90 70 0");
    check_all(game, WELL_HANDLED);
    play(game, "carry-out");
    assert_state(game, "gun", "formation", "limbered");
    next_turn(game);
    march_until_done(game, "gun");
    assert_state(game, "gun", "formation", "unlimbered");
    assert_stands(game, "gun", 90, 70, 0);
}

static void test_waypoints_are_passed(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "order c march 55 60 0 via=75,70");
    double farthest = 0;
    while (sand_table_order(&game->table, thing_of(game, "c")).kind != SAND_NO_ORDER) {
        check_all(game, WELL_HANDLED);
        play(game, "carry-out");
        farthest = MAX(farthest, pose_of(game, "c").at.x);
        next_turn(game);
    }
    g_assert_cmpfloat(farthest, >, 70);
    assert_stands(game, "c", 55, 60, 0);
}

static void test_its_own_order_outranks_its_leaders(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "order chief hold 50 74 0 width=8; order c march 60 76 0");
    g_assert_cmpint(march_until_done(game, "c"), ==, 1);
    next_turn(game);
    check_all(game, WELL_HANDLED);
    assert_refused(game, "carry-out", "Nobody");
    assert_stands(game, "c", 60, 76, 0);
    assert_stands(game, "a", 47.5, 74, 0);
    play(game, "place a 47.5 78 0; carry-out");
    assert_stands(game, "a", 47.5, 74, 0);
    play(game, "order chief none");
    assert_refused(game, "order chief none", "no order of its own");
}

static void test_bad_orders_are_refused(void)
{
    g_autoptr(SandGame) game = brigade("");
    assert_refused(game, "order chief charge 1 1", "charge");
    assert_refused(game, "order chief march 1", "the form is");
    assert_refused(game, "order chief march 1 101", "y: ");
    assert_refused(game, "order chief march 1 1 speed=3", "the form is");
    assert_refused(game, "order chief march 1 1 via=1,1 via=2,2 via=3,3 via=4,4 via=5,5 via=6,6",
                   "5 waypoints");
    assert_refused(game, "order battle march 1 1", "nobody who could");
    play(game, "order chief march 50 50");
    assert_refused(game, "carry-out", "Nobody");
    play(game, "track yes");
    assert_refused(game, "order chief march 1 1", "tracker mode");
}

static void test_an_order_is_secret(void)
{
    g_autoptr(SandGame) game = brigade("");
    play(game, "order chief attack 50 50");
    const int chief = thing_of(game, "chief");
    g_autoptr(SandGame) reds = sand_game_as_known(game, 1);
    g_autoptr(SandGame) blues = sand_game_as_known(game, 2);
    g_autoptr(SandState) computers = sand_state_as_known(game->table.state, 2);
    assert_told(reds, "chief is given an order: Attack.");
    assert_told(blues, "Orders are given.");
    g_assert_true(sand_state_equal(blues->table.state, computers));
    g_assert_cmpint(sand_table_order(&reds->table, chief).kind, ==, SAND_ORDER_ATTACK);
    play(game, "undo");
    g_assert_true(sand_state_equal(blues->table.state, game->table.state));
}

static void test_a_seat_moves_only_its_own(void)
{
    g_autoptr(SandGame) game = germantown();
    play_until(game, "1 American maneuver");
    play(game, "roll-all; order stone march 22 40; order humpton march 42 40");
    assert_refused(game, "order maxwell march 30 40", "nobody who could");
    g_autoptr(SandSeat) seat = sand_seat_parse(&game->table, "stone", NULL);
    const SandPose before = pose_of(game, "8-11-pa");
    SandCommand command;
    g_assert_true(sand_command_parse(&game->table, "order humpton none", &command, NULL));
    command.seat = seat;
    g_assert_false(sand_submit(game, &command, SAND_SCALE_15MM, NULL));
    g_assert_true(sand_submit(game, &(SandCommand){SAND_CARRY_OUT, .seat = seat}, SAND_SCALE_15MM, NULL));
    g_assert_cmpfloat(pose_of(game, "1-3-md").at.y, >, 22.5);
    g_assert_true(sand_pose_equal(pose_of(game, "8-11-pa"), before));
}

static void test_a_general_in_a_unit_orders_his_command(void)
{
    g_autoptr(SandGame) game = start_game("senlac");
    play(game, "order duke-william attack 20 20");
    const int duke = thing_of(game, "duke-william");
    g_autoptr(GArray) followers = sand_list_followers(&game->table, duke);
    g_assert_cmpuint(followers->len, >, 1);
    for (guint i = 0; i < followers->len; i++)
        g_assert_cmpstr(sand_table_thing(&game->table, g_array_index(followers, int, i))->who->command, ==,
                        sand_table_thing(&game->table, duke)->who->command);
    const SandPose before = pose_of(game, "norman-spears");
    play(game, "roll discipline norman-spears dice=6; carry-out");
    g_assert_false(sand_pose_equal(pose_of(game, "norman-spears"), before));
}

/* Its tail, 4.5 inches long, cannot swing round between the houses; a line 3 inches wide can. */
static void test_a_column_deploys_where_it_cannot_wheel(void)
{
    g_autoptr(SandGame) game = brigade(BOX("house", 15, 40, 16.5, 60) "," BOX("house", 23.5, 40, 25, 60));
    play(game, "overrule set a formation march-column;place a 20 50 0;order a march 20 50 90");
    for (int turn = 0; turn < 4 && sand_table_is(&game->table, thing_of(game, "a"), SAND_ORDER); turn++) {
        check_all(game, WELL_HANDLED);
        play(game, "carry-out");
        next_turn(game);
    }
    assert_state(game, "a", "formation", "line");
    assert_stands(game, "a", 20, 50, 90);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orders/a-line-is-formed-in-its-order-and-on-time",
                    test_a_line_is_formed_in_its_order_and_on_time);
    g_test_add_func("/orders/a-brigade-wheels-without-crossing-over",
                    test_a_brigade_wheels_without_crossing_over);
    g_test_add_func("/orders/a-short-front-is-formed-in-two-lines",
                    test_a_short_front_is_formed_in_two_lines);
    g_test_add_func("/orders/the-way-goes-round-a-pond", test_the_way_goes_round_a_pond);
    g_test_add_func("/orders/a-drag-bends-round-a-building", test_a_drag_bends_round_a_building);
    g_test_add_func("/orders/a-long-march-takes-the-road-and-deploys",
                    test_a_long_march_takes_the_road_and_deploys);
    g_test_add_func("/orders/a-column-deploys-before-the-enemy-is-near",
                    test_a_column_deploys_before_the_enemy_is_near);
    g_test_add_func("/orders/a-tardy-unit-is-not-disordered", test_a_tardy_unit_is_not_disordered);
    g_test_add_func("/orders/an-attack-leaves-the-charge-to-the-player",
                    test_an_attack_leaves_the_charge_to_the_player);
    g_test_add_func("/orders/a-withdrawal-keeps-its-front-to-the-enemy",
                    test_a_withdrawal_keeps_its_front_to_the_enemy);
    g_test_add_func("/orders/guns-limber-for-the-way-and-unlimber-there",
                    test_guns_limber_for_the_way_and_unlimber_there);
    g_test_add_func("/orders/waypoints-are-passed", test_waypoints_are_passed);
    g_test_add_func("/orders/its-own-order-outranks-its-leaders", test_its_own_order_outranks_its_leaders);
    g_test_add_func("/orders/bad-orders-are-refused", test_bad_orders_are_refused);
    g_test_add_func("/orders/an-order-is-secret", test_an_order_is_secret);
    g_test_add_func("/orders/a-seat-moves-only-its-own", test_a_seat_moves_only_its_own);
    g_test_add_func("/orders/a-general-in-a-unit", test_a_general_in_a_unit_orders_his_command);
    g_test_add_func("/orders/a-column-deploys-where-it-cannot-wheel",
                    test_a_column_deploys_where_it_cannot_wheel);
    return g_test_run();
}
