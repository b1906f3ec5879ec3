/* Mortem et Gloriam: the clauses that need a table. A BW is 1.575 inches, and foot bases are half as deep. */
#include "support.h"

#define BW 1.575
#define HEADER                                                                                               \
    "side,parent,name,strength,files,type,order,weapon,missile,characteristics,equipped,skill,armour\n"
#define BLANKS " dice=blank,blank"

/* Red's `a` faces north at 50, 50, and Blue's `x` faces it from `gap` BW away. Each is a row from its
 * strength on. */
static SandGame *try_battle(const char *a, const char *x, double gap, GError **error)
{
    g_autofree char *roster = g_strdup_printf(
        HEADER
        "Red,,red,1,,leader\nRed,red,a,%s\nRed,red,b,6,3\nRed,red,c,6,3\nRed,red,d,6,3\nRed,red,e,6,3\n"
        "Blue,,blue,1,,leader\nBlue,blue,x,%s\nBlue,blue,y,6,3\nBlue,blue,z,6,3\n",
        a, x);
    char y[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *units = g_strdup_printf("'units':{'red':{'at':[50,56]},'a':{'at':[50,50]},'b':{'at':[10,"
                                             "90]},'c':{'at':[30,90]},'d':{'at':[70,90]},'e':{'at':[90,90]},"
                                             "'blue':{'at':[42,44]},'x':{'at':[50,%s],'facing':180},'y':{'at'"
                                             ":[10,5],'facing':180},'z':{'at':[90,5],'facing':180}}",
                                             g_ascii_dtostr(y, sizeof y, 50 - gap * BW));
    return try_game("mortem-et-gloriam", "", roster, units, error);
}

static SandGame *deploy(const char *a, const char *x, double gap)
{
    g_autoptr(GError) error = NULL;
    SandGame *game = try_battle(a, x, gap, &error);
    g_assert_no_error(error);
    return game;
}

/* Each general holds a white, a green and a yellow card. */
static void begin(SandGame *game, const char *phase)
{
    play(game, "roll draw-cards red dice=white,green,yellow;roll draw-cards blue dice=white,green,yellow");
    set_phase(game, 0, phase);
}

static SandGame *battle(const char *a, const char *x, double gap, const char *phase)
{
    SandGame *game = deploy(a, x, gap);
    begin(game, phase);
    return game;
}

static int count_fixtures(const SandGame *game, const char *symbol, gboolean in_front_of_a)
{
    SandFixture fixtures[SAND_MAX_FIXTURES];
    int bases = 0;
    for (int i = game->table.system->looks.fixtures(&game->table, fixtures) - 1; i >= 0; i--)
        if (g_str_equal(fixtures[i].symbol, symbol) &&
            (fixtures[i].pose.at.y < pose_of(game, "a").at.y) == in_front_of_a)
            bases += fixtures[i].count;
    return bases;
}

static guint64 reversed_bases(const SandGame *game)
{
    return game->table.system->looks.look(&game->table, thing_of(game, "a")).reversed;
}

static void test_an_army_that_breaks_a_clause_is_refused(void)
{
    static const struct {
        const char *row, *clause;
    } ROWS[] = {
        {"6,3,,loose,,,shieldwall", "6.3"},
        {"4,2,cavalry,loose,,bow,cantabrian", "section 9"},
        {"4,2,cavalry,skirmish,,bow,african", "section 10"},
        {"4,2,cavalry,,,,shoot & charge", "12.1"},
        {"6,3,,,,,feigned-flight", "13.2"},
        {"6,3,,,,,pavise,2", "14.2"},
        {"6,3,,,,,caltrops,2", "17.7"},
        {"8,4,,,,,stakes,3", "18.7"},
        {"6,6,,,,,barricades,3", "19.2"},
        {"6,2,,,,,barricades,2", "19.10"},
        {"6,6,,,,,obstacles,3", "20.3"},
        {"6,2,,,,,obstacles,2", "20.7"},
        {"4,2,elephants,,,,dismountable", "21.1"},
        {"6,3,,skirmish,,,fleet-of-foot", "22.1"},
        {"6,3,,skirmish,,,feigned-flight\nRed,red,twin,6,3,,skirmish,,,feigned-flight", "only one SuG"}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_battle(ROWS[i].row, "6,3", 10, &error));
        assert_contains(error->message, ROWS[i].clause);
    }
}

static void test_the_shipped_armies_use_all_23(void)
{
    static const char *const SCENARIOS[] = {"white-river", "pikes-and-bows"};
    guint64 used = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(SCENARIOS); i++) {
        g_autoptr(SandGame) game = start_game(SCENARIOS[i]);
        for (int thing = 0; thing < game->table.state->n_things; thing++)
            used |= (guint64)sand_table_get(
                &game->table, thing,
                sand_fields_find(game->table.system->attributes, "characteristics", NULL));
    }
    g_assert_cmpint(sand_set_size((double)used), ==, 23);
}

static void test_moves_take_cards(void)
{
    g_autoptr(SandGame) game = battle("6,3", "6,3", 10, "movement");
    assert_refused(game, "advance a 4.8", "only 3 BW");
    assert_refused(game, "advance b 1", "within 8 BW");
    play(game, "place b 54.725 50;advance a b 2;advance a b 1");
    assert_state(game, "red", "white-cards", "0");
    assert_state(game, "red", "green-cards", "1");
    play(game, "advance a 1");
    assert_state(game, "red", "green-cards", "0");
}

static void test_3_4_forced_charges(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,,devastating-charger", "6,3", 3, "charges");
    assert_refused(game, "next", "forced charge");
    play(game, "roll charge a at x");
    assert_state(game, "red", "green-cards", "1");
    play(game, "undo;roll hold-charge a at x");
    assert_state(game, "red", "yellow-cards", "0");
    play(game, "next");

    /* Too far; 3 factors down; with missiles, when it is free instead; and against a SuG. */
    static const struct {
        const char *a, *x;
        double gap;
    } FREE[] = {{"4,2,cavalry,,,,devastating-charger", "6,3", 3.1},
                {"4,2,cavalry,,,,devastating-charger", "4,2,elephants", 2},
                {"6,3,,,,javelin,devastating-charger", "6,3", 2},
                {"6,3,,,,,devastating-charger", "6,3,,skirmish", 2},
                {"6,3", "6,3", 1.1}};
    for (gsize i = 0; i < G_N_ELEMENTS(FREE); i++) {
        g_autoptr(SandGame) calm = battle(FREE[i].a, FREE[i].x, FREE[i].gap, "charges");
        play(calm, "next;undo;roll charge a at x");
        assert_state(calm, "red", "green-cards", i == 2 ? "1" : "0");
    }
}

static void test_11_1_and_13_3_what_forces_a_charge(void)
{
    g_autoptr(SandGame) shooters = battle("6,3,,,,,integral-shooters", "6,3", 1, "charges");
    assert_refused(shooters, "next", "forced charge");
    /* 11.4 */
    g_assert_cmpint(count_fixtures(shooters, "works-archers", FALSE), ==, 3);
    g_autoptr(SandGame) lured =
        battle("6,3,,,,,devastating-charger", "6,3,,skirmish,,,feigned-flight", 3, "charges");
    assert_refused(lured, "next", "forced charge");
    /* 13.4 */
    play(lured, "roll hold-charge a at x;next");
}

static void test_the_order_of_files_passes_on_shatters(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,,devastating-charger", "6,3", 2, "charges");
    play(game, "roll charge a at x;roll;roll;roll combat a at x file=1 dice=s,blank");
    assert_near(value_on(game, "combat a at x file=2", "a_claims"), 4);
    assert_near(value_on(game, "combat a at x file=3", "a_claims"), 2);
    assert_refused(game, "roll combat a at x file=1", "has fought");
    play(game, "roll combat a at x file=2 dice=skull,wound");
    g_assert_cmpint(stands_of(game, "x"), ==, 6);
    play(game, "roll combat a at x dice=wound,blank");
    g_assert_cmpint(stands_of(game, "x"), ==, 5);
    assert_state(game, "x", "wounded", "yes");
    assert_state(game, "a", "wounded", "yes");
}

static void test_a_shove_helps_the_next_unit_and_free_files_support(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,,shove", "6,3", 0, "melee");
    play(game, "place b 54.725 50");
    assert_near(input_of(game, "combat a at x file=3", "a-support"), 1);
    assert_near(input_of(game, "combat a at x file=2", "a-support"), 0);
    play(game, "place y 54.725 50 180;roll combat a at x file=3 dice=s,blank");
    assert_near(input_of(game, "combat b at y file=1", "a-shove-beside"), 1);
}

static void test_3_5_breaking_kab_and_pursuit(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,,devastating-charger", "6,3", 0, "melee");
    play(game, "place y 56 45 180;lose x 3");
    g_assert_cmpint(stands_of(game, "x"), ==, 3);
    play(game, "set x wounded yes");
    g_assert_cmpint(stands_of(game, "x"), ==, 0);
    play(game, "roll dice=skull");
    g_assert_cmpint(stands_of(game, "y"), ==, 5);
    assert_refused(game, "roll pursuit=shortened", "3.5");
    play(game, "roll dice=5");
    assert_near(pose_of(game, "a").at.y, 50 - 4 * BW);
    play(game, "lose y 5");
    g_assert_cmpstr(winner_of(game), ==, "Red");
}

static void test_7_2_expendables(void)
{
    g_autoptr(SandGame) game = battle("2,2,chariots,,,,expendable", "6,3", 0, "movement");
    assert_refused(game, "roll break-off a", "7.2");
    play(game, "place b 50 53;lose a 2");
    assert_awaited(game, "kab");
    play(game, "undo");
    set_phase(game, 0, "melee");
    play(game, "overrule next");
    g_assert_cmpint(stands_of(game, "a"), ==, 0);
    assert_awaited(game, "");
}

static void test_8_fanatics(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,,fanatic", "6,3", 10, "movement");
    play(game, "place b 50 54;attach red a;lose a 5");
    /* 8.2 */
    g_assert_cmpint(stands_of(game, "a"), ==, 1);
    /* 8.3: one test for being near, and none for being routed through. */
    play(game, "lose a 1;roll dice=blank");
    assert_awaited(game, "");
    /* 8.1 and 8.4: without its general it breaks, and routs through. */
    play(game, "undo;undo;lose red 1;roll dice=blank");
    g_assert_cmpint(stands_of(game, "a"), ==, 0);
    assert_awaited(game, "kab");
}

static void test_9_cantabrian(void)
{
    g_autoptr(SandGame) game = battle("4,2,cavalry,skirmish,,bow,cantabrian", "6,3", 3, "movement");
    play(game, "set a formation cantabrian");
    assert_refused(game, "advance a -8", "only 5 BW");
    play(game, "set a formation normal");
    assert_refused(game, "advance a -8", "only 5 BW");
    play(game, "undo");
    g_assert_cmpuint(reversed_bases(game), ==, 1U << 3U);
    assert_near(value_on(game, "shoot a at x", "die"), 2);
    set_phase(game, 0, "charges");
    assert_refused(game, "roll charge a at x", "9.4");
    set_phase(game, 1, "charges");
    play(game, "roll charge x at a");
    assert_refused(game, "roll response=stand", "9.4");
    play(game, "roll response=skirmish");
    assert_near(value_on(game, "", "die"), 2);
    play(game, "undo;roll response=run-away");
    assert_near(value_on(game, "", "die"), 1);
    play(game, "roll" BLANKS ";roll dice=3");
    assert_told(game, "falls back 5 BW");
    assert_state(game, "a", "formation", "normal");
    /* 9.5 */
    play(game, "roll;overrule set a formation cantabrian;place a 10 5");
    assert_state(game, "a", "formation", "normal");
}

static void test_10_african(void)
{
    g_autoptr(SandGame) game = battle("4,2,cavalry,loose,,bow,african", "6,3", 3, "movement");
    play(game, "advance a -7");
    assert_refused(game, "set a formation african", "too far");
    play(game, "undo;set a formation african");
    g_assert_cmpuint(reversed_bases(game), ==, 1);
    assert_near(value_on(game, "shoot a at x", "die"), 2);
    set_phase(game, 1, "charges");
    play(game, "roll charge x at a");
    assert_refused(game, "roll response=countercharge", "10.4");
    play(game, "roll response=stand;undo;roll response=skirmish;roll" BLANKS ";roll dice=5");
    assert_told(game, "falls back 3 BW");
}

static void test_12_shoot_and_charge(void)
{
    g_autoptr(SandGame) game = battle("4,2,cavalry,loose,,bow,,,charge-only",
                                      "4,2,cavalry,loose,,bow,shoot-and-charge", 3, "charges");
    play(game, "roll charge a at x");
    assert_awaited(game, "shoot");
    assert_near(pose_of(game, "a").at.y, 50);
    play(game, "roll" BLANKS ";roll response=countercharge");
    assert_awaited(game, "charge-move");
    play(game, "undo;undo;undo;place a 50 51;roll charge a at x");
    assert_awaited(game, "respond");
}

static void test_14_pavise_and_what_gives_cover(void)
{
    static const struct {
        const char *row, *shooter;
        int cover;
    } ROWS[] = {{"6,3,,,,,pavise,3", "6,3,,,,bow", 3},
                {"6,3,,,,,pavise,3", "2,2,artillery,,,artillery", 0},
                {"6,3,,,,,barricades", "2,2,artillery,,,artillery", 0},
                {"6,3,,,,,barricades", "6,3,,,,bow", 3},
                {"6,3,,,,,obstacles", "6,3,,,,bow", 0},
                {"6,3,,,,,stakes", "6,3,,,,bow", 0},
                {"6,3,,,,,caltrops", "6,3,,,,bow", 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = battle(ROWS[i].row, ROWS[i].shooter, 3, "shooting");
        play(game, "set a laid yes");
        assert_near(input_of(game, "shoot x at a", "cover"), ROWS[i].cover);
        /* From the flank, only its northern file is wholly ahead. */
        play(game, "place x 56 50 270");
        assert_near(input_of(game, "shoot x at a", "cover"), MIN(1, ROWS[i].cover));
    }
    g_autoptr(SandGame) game = deploy("6,3,,,,,pavise,3", "6,3", 3);
    play(game, "lose a 3");
    g_assert_cmpint(count_fixtures(game, "works-pavise", TRUE), ==, 3);
}

static void test_15_shield_cover(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,bow", "4,3,,,,bow,shield-cover", 3, "shooting");
    assert_refused(game, "roll shoot a at x", "15.1");
    play(game, "roll take-aim a at x;roll files=3");
    assert_state(game, "x", "slowed", "1");
    /* Black dice, each with one wound in six. */
    const Resolved volley = preview(game, "", NULL);
    assert_near(chance_of(&volley, "0"), 125.0 / 216);
    play(game, "roll dice=blank,blank,blank");
    /* 15.2: only the middle file has a base behind. */
    assert_near(input_of(game, "shoot x at a", "files"), 1);
    set_phase(game, 1, "movement");
    assert_refused(game, "advance x -3.2", "only 2 BW");

    /* 15.6 from the rear, and 15.5 for a supporting file and in a charge. */
    g_autoptr(SandGame) busy = battle("6,3,,,,bow", "6,3,,,,,shield-cover", 3, "shooting");
    play(busy, "place a 50 40 180;place y 54.725 45.275 180;place b 54.725 45.275;roll take-aim a at x");
    assert_refused(busy, "roll files=3", "15.5");
    play(busy, "roll files=2;roll dice=blank,blank,blank;place a 50 48 0");
    set_phase(busy, 1, "charges");
    play(busy, "roll charge x at a;roll");
    assert_near(input_of(busy, "", "shield-cover"), 0);
}

static void test_16_orb(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,,orb", "6,3", 2, "movement");
    play(game, "lose a 1");
    assert_refused(game, "set a formation orb", "16.1");
    play(game, "undo;place x 50 47 180");
    assert_refused(game, "set a formation orb", "16.2");
    play(game, "undo;advance a -1");
    assert_refused(game, "set a formation orb", "has moved");
    play(game, "undo;set a formation orb");
    assert_state(game, "red", "yellow-cards", "0");
    g_assert_cmpuint(reversed_bases(game), ==, 070);
    play_until(game, "2 Blue cards");
    begin(game, "movement");
    assert_refused(game, "move a 52 50", "only 1 BW");
    play(game, "move a 51.5 50");
    assert_state(game, "red", "green-cards", "0");
    play(game, "undo;set a formation normal;about-face a;advance a 3");
    assert_state(game, "red", "green-cards", "1");
}

static void test_17_and_18_caltrops_and_stakes(void)
{
    g_autoptr(SandGame) game =
        deploy("6,3,,,,,caltrops,3\nRed,red,twin,6,3,,,,,caltrops", "4,2,cavalry", 1.9);
    play(game, "roll lay a");
    g_assert_cmpint(count_fixtures(game, "works-caltrops", TRUE), ==, 3);
    begin(game, "movement");
    play(game, "advance a 0.01");
    assert_state(game, "a", "laid", "no");
    assert_refused(game, "roll lay a", "End of Turn");
    set_phase(game, 0, "end");
    assert_refused(game, "roll lay a", "nearer than 2 BW");
    play(game, "place x 50 40 180;place b 54.725 49.99;place twin 59.45 49.99;roll lay a");
    assert_state(game, "twin", "laid", "yes");
    assert_state(game, "red", "yellow-cards", "0");
    play(game, "place twin 5 70;place x 49.2125 49.99 180");
    g_assert_cmpint(count_fixtures(game, "works-caltrops", TRUE), ==, 1);
    play(game, "place x 50 40 180");
    g_assert_cmpint(count_fixtures(game, "works-caltrops", TRUE), ==, 3);

    g_autoptr(SandGame) stakes = battle("6,3,,,,,stakes", "4,2,cavalry", 3.9, "end");
    assert_refused(stakes, "roll lay a", "nearer than 4 BW");
    play(stakes, "place x 50 43.7 180");
    assert_refused(stakes, "roll lay a", "red card");
    play(stakes, "set red red-cards 1;roll lay a;place x 49.2125 50 180");
    g_assert_cmpint(count_fixtures(stakes, "works-stakes", FALSE), ==, 2);
    assert_near(value_on(stakes, "combat x at a file=2", "b_claims"), 2);
    play(stakes, "place x 50 30 180");
    set_phase(stakes, 0, "movement");
    play(stakes, "advance a 4.725");
    assert_state(stakes, "a", "laid", "no");
}

static void test_19_barricades(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,,barricades", "4,2,cavalry", 10, "movement");
    SandUnitCard card = {0};
    game->table.system->looks.card(&game->table, thing_of(game, "a"), &card);
    assert_contains(card.notes, "Deploys first");
    assert_refused(game, "wheel a 20", "19.4");
    play(game, "set red yellow-cards 0;advance a -0.2");
    assert_refused(game, "advance a 3", "yellow card");
    play(game, "undo;undo;advance a 4.725");
    assert_state(game, "red", "yellow-cards", "0");
    g_assert_cmpint(count_fixtures(game, "works-barricades", FALSE), ==, 3);
    play(game, "place a 80 50;place b 50 52");
    assert_refused(game, "advance b 3.2", "only 2 BW");
    play(game, "place x 50 49.6 180");
    assert_refused(game, "roll man-works b", "19.6");
    play(game, "place x 50 40 180");
    play(game, "place b 53.5 47.5 180");
    assert_refused(game, "roll man-works b", "original side");
    play(game, "place b 50 52 0;roll man-works b");
    assert_near(pose_of(game, "b").at.y, 50);
    play(game, "undo;place b 10 90;place x 50 48 180");
    set_phase(game, 1, "movement");
    assert_refused(game, "advance x 3", "19.5");
    play(game, "place x 50 52 0;place blue 50 58;advance x 2.2");
    assert_state(game, "x", "defends", "a");
    assert_told(game, "moves 1.27 BW");
    assert_refused(game, "advance x 3", "19.5");
}

static void test_20_obstacles(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,,obstacles", "4,2,cavalry", 10, "movement");
    assert_refused(game, "advance a 1.6", "only 1 BW");
    play(game, "place a 50 52;place x 50 47 180");
    assert_refused(game, "roll man-works a", "20.4");
    play(game, "place x 50 46 180;roll man-works a;place a 80 50;place x 50 48 180");
    set_phase(game, 1, "movement");
    assert_refused(game, "advance x 3.2", "only 2 BW");
    play(game, "advance x 3.1");
}

static void test_19_9_and_20_6_skirmishers_behind_works(void)
{
    static const char *const ROWS[] = {"6,3,,skirmish,,,barricades", "6,3,,skirmish,,,obstacles",
                                       "6,3,,skirmish"};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(SandGame) game = battle("6,3", ROWS[i], 2, "charges");
        play(game, "roll charge a at x");
        if (i == 2) {
            assert_refused(game, "roll response=stand", "give way");
            continue;
        }
        play(game, "roll response=stand;roll");
        /* 19.3 and 20.2: the troops meet base to base. */
        assert_near(gap_between(game, "a", "x"), 0);
        assert_near(value_on(game, "combat a at x", "b_claims"), 2);
    }
}

static void test_21_dismounting(void)
{
    g_autoptr(SandGame) knights = deploy("4,2,cavalry,,,,dismountable", "6,3,,,,,dismountable", 10);
    play(knights, "roll dismount x;roll dismount a");
    assert_refused(knights, "roll dismount a", "does not apply");
    play(knights, "undo");
    begin(knights, "movement");
    play(knights, "roll dismount a");
    assert_state(knights, "red", "yellow-cards", "0");
    assert_near(sand_table_outline(&knights->table, thing_of(knights, "a")).max.y, BW);

    g_autoptr(SandGame) game = battle("6,3,,,,bow,dismountable,,,fully-armoured", "6,3", 2, "movement");
    play(game, "advance a -7.8;undo");
    set_phase(game, 0, "shooting");
    assert_refused(game, "roll shoot a at x", "21.3");
    set_phase(game, 0, "charges");
    assert_refused(game, "roll charge a at x", "21.3");
    set_phase(game, 1, "charges");
    play(game, "roll charge x at a");
    assert_refused(game, "roll response=run-away", "21.3");
    play(game, "roll;roll");
    assert_near(value_on(game, "combat x at a", "a_claims"), 1);
    set_phase(game, 0, "movement");
    assert_refused(game, "roll dismount a", "in combat");
}

static void test_a_forced_charge_comes_before_any_combat(void)
{
    g_autoptr(SandGame) game = battle("6,3,,,,,devastating-charger", "6,3", 2, "charges");
    play(game, "place b 10 6;roll charge b at y;roll;roll");
    assert_refused(game, "roll combat b at y", "forced charge");
}

static void test_all_who_are_hit_by_a_charge_respond(void)
{
    g_autoptr(SandGame) game =
        battle("8,4,cavalry", "2,1\nBlue,blue,twin,4,2,,skirmish\nBlue,blue,w,6,3", 2, "charges");
    play(game, "place x 47.6375 46.85 180;place twin 50 46.85 180;roll charge a at x;roll response=stand");
    assert_refused(game, "roll response=stand", "give way");
    /* It runs 4 BW, but for the enemy behind it. */
    play(game, "place b 50 41 0;roll response=run-away;roll dice=3");
    g_assert_cmpfloat(pose_of(game, "twin").at.y, >, 41 + BW);
    g_assert_cmpfloat(pose_of(game, "twin").at.y, <, 44);
}

static void test_a_line_of_barricades_can_be_charged(void)
{
    g_autoptr(SandGame) game = make_game(
        "mortem-et-gloriam", "",
        HEADER "Red,,a,8,4,cavalry\nBlue,,x,6,3,,,,,barricades\nBlue,,y,6,3,,,,,barricades\n",
        "'units':{'a':{'at':[52,51]},'x':{'at':[50,50],'facing':180},'y':{'at':[54.725,50],'facing':180}}");
    set_phase(game, 0, "charges");
    play(game, "roll charge a at x;roll;roll;roll");
    assert_near(value_on(game, "combat a at y", "b_claims"), 4);
}

static void test_a_unit_that_narrows_stays_in_the_fight(void)
{
    g_autoptr(SandGame) game = battle("2,1", "6,6", 0, "melee");
    play(game, "place a 53.9375 50;lose x 2;roll combat a at x" BLANKS);
    assert_near(gap_between(game, "a", "x"), 0);
}

static void test_16_4_every_file_fights_an_orb(void)
{
    g_autoptr(SandGame) game = battle("6,3", "12,2,,,,,orb", 10, "melee");
    play(game, "overrule set x formation orb;place x 50 50 180;place a 48.425 47.6375 90");
    assert_near(value_on(game, "combat a at x", "a_claims"), 0);
    play(game, "roll combat a at x" BLANKS ";roll combat a at x" BLANKS ";roll combat a at x" BLANKS);
    assert_refused(game, "roll combat a at x", "has fought");
}

static void test_22_fleet_of_foot_and_kiel(void)
{
    g_autoptr(SandGame) fleet = battle("6,3,,,,,fleet-of-foot", "6,3", 10, "movement");
    play(fleet, "advance a 6.3");
    assert_refused(fleet, "advance a 0.1", "left");

    g_autoptr(SandGame) game = battle("6,3,,,pike,,kiel\nRed,red,twin,6,3,,,pike,,kiel", "2,1", 10, "melee");
    play(game, "place x 47.6375 50.7875 90");
    assert_near(value_on(game, "combat x at a", "a_claims"), 2);
    play(game, "place twin 54.725 50");
    assert_near(value_on(game, "combat x at a", "a_claims"), 0);
}

static void test_a_turn_with_no_positions(void)
{
    g_autoptr(SandGame) game = make_game(
        "mortem-et-gloriam", "",
        HEADER "Red,,red,1,,leader\nRed,red,a,4,2\nRed,red,b,4,2,,,,bow\nBlue,,x,4,2\nBlue,,y,4,2\n",
        "'units':{}");
    play(game, "roll draw-cards red dice=white,green,red;next;roll charge a at x;roll;roll;roll combat a at "
               "x dice=skull,blank;roll combat a at x" BLANKS);
    g_assert_cmpint(stands_of(game, "x"), ==, 3);
    play(game, "next;next;roll shoot b at y dice=s,wound;next;next;roll prompt-move b;next;next");
    g_assert_cmpstr(phase_of(game), ==, "melee");
    play(game, "roll combat a at x" BLANKS ";roll combat a at x" BLANKS ";next");
    g_assert_cmpint(game->table.state->moment.turn, ==, 2);
}

static void test_stakes_with_caltrops(void)
{
    g_autoptr(SandGame) game = deploy("6,3,,loose,,bow,\"stakes,caltrops\"", "6,3", 10);
    play(game, "roll lay a what=caltrops;roll lay a what=stakes");
    g_assert_cmpint(count_fixtures(game, "works-stakes", TRUE), ==, 3);
    g_assert_cmpint(count_fixtures(game, "works-caltrops", TRUE), ==, 3);
}

static void test_a_sug_is_pushed_back_unless_it_has_works(void)
{
    g_autoptr(SandGame) game = battle("6,3", "6,3,,skirmish", 1, "movement");
    play(game, "advance a 3");
    g_assert_cmpfloat(pose_of(game, "x").at.y, <, 47);
    g_assert_cmpfloat(gap_between(game, "a", "x"), <, BW / 2);
    g_autoptr(SandGame) held = battle("6,3", "6,3,,skirmish,,,barricades", 1, "movement");
    assert_refused(held, "advance a 3", "19.9");
}

static void test_changing_frontage(void)
{
    g_autoptr(SandGame) game = battle("8,2", "6,3", 10, "movement");
    assert_refused(game, "roll change-frontage a files=5", "by 2 at most");
    play(game, "roll change-frontage a files=4 keep=left");
    assert_state(game, "a", "files", "4");
    assert_pose(game, "a", 50 + BW, 50, 0);
    assert_told(game, "green");
}

static void test_turning_to_face_a_flank_attack(void)
{
    g_autoptr(SandGame) game = battle("6,3", "4,2", 10, "movement");
    play(game, "place x 52.3625 50.7875 270");
    play(game, "roll turn-to-face a");
    assert_near(pose_of(game, "a").facing, 90);
    assert_near(gap_between(game, "a", "x"), 0);
    set_phase(game, 0, "melee");
    assert_near(value_on(game, "combat x at a", "a_claims"), 0);
}

static void test_a_whole_melee_in_the_players_order(void)
{
    g_autoptr(SandGame) game = battle("6,3", "6,3", 10, "movement");
    play(game, "place x 50 50 180");
    set_phase(game, 0, "melee");
    assert_refused(game, "roll combat a at x order=all dice=s,s", "one roll at a time");
    play(game, "roll combat a at x order=3,1");
    assert_refused(game, "roll combat a at x file=3", "fought");
    assert_refused(game, "roll combat a at x file=1", "fought");
    play(game, "roll combat a at x file=2" BLANKS);
}

static void test_a_pursuit_runs_into_a_fresh_enemy(void)
{
    g_autoptr(SandGame) game = battle("6,3", "3,3", 10, "movement");
    play(game, "place x 50 50 180;place y 50 47 180;place blue 10 10");
    set_phase(game, 0, "melee");
    play(game,
         "roll combat a at x dice=skull,blank;roll combat a at x dice=skull,blank;roll combat a at x" BLANKS);
    while (!g_str_equal(awaited(game), "pursue"))
        play(game, "roll dice=blank");
    play(game, "roll dice=3");
    assert_pose(game, "a", 50, 47, 0);
    assert_state(game, "a", "foe", "y");
}

static void test_a_lone_general_steps_aside(void)
{
    g_autoptr(SandGame) game = battle("6,3", "6,3", 20, "movement");
    play(game, "place blue 50 46.5;advance a 4");
    g_assert_cmpfloat(gap_between(game, "a", "blue"), >, 0);
}

static void test_the_card_that_is_held_out_pays(void)
{
    g_autoptr(SandGame) game = battle("6,3", "6,3", 2, "charges");
    assert_refused(game, "using red white roll charge a at x", "a better card");
    play(game, "using red yellow roll charge a at x");
    assert_told(game, "yellow");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/characteristics-in-play/an-army-that-breaks-a-clause-is-refused",
                    test_an_army_that_breaks_a_clause_is_refused);
    g_test_add_func("/characteristics-in-play/the-shipped-armies-use-all-23",
                    test_the_shipped_armies_use_all_23);
    g_test_add_func("/characteristics-in-play/moves-take-cards", test_moves_take_cards);
    g_test_add_func("/characteristics-in-play/3-4-forced-charges", test_3_4_forced_charges);
    g_test_add_func("/characteristics-in-play/11-1-and-13-3-what-forces-a-charge",
                    test_11_1_and_13_3_what_forces_a_charge);
    g_test_add_func("/characteristics-in-play/the-order-of-files-passes-on-shatters",
                    test_the_order_of_files_passes_on_shatters);
    g_test_add_func("/characteristics-in-play/a-shove-helps-the-next-unit-and-free-files-support",
                    test_a_shove_helps_the_next_unit_and_free_files_support);
    g_test_add_func("/characteristics-in-play/3-5-breaking-kab-and-pursuit",
                    test_3_5_breaking_kab_and_pursuit);
    g_test_add_func("/characteristics-in-play/7-2-expendables", test_7_2_expendables);
    g_test_add_func("/characteristics-in-play/8-fanatics", test_8_fanatics);
    g_test_add_func("/characteristics-in-play/9-cantabrian", test_9_cantabrian);
    g_test_add_func("/characteristics-in-play/10-african", test_10_african);
    g_test_add_func("/characteristics-in-play/12-shoot-and-charge", test_12_shoot_and_charge);
    g_test_add_func("/characteristics-in-play/14-pavise-and-what-gives-cover",
                    test_14_pavise_and_what_gives_cover);
    g_test_add_func("/characteristics-in-play/15-shield-cover", test_15_shield_cover);
    g_test_add_func("/characteristics-in-play/16-orb", test_16_orb);
    g_test_add_func("/characteristics-in-play/17-and-18-caltrops-and-stakes",
                    test_17_and_18_caltrops_and_stakes);
    g_test_add_func("/characteristics-in-play/19-barricades", test_19_barricades);
    g_test_add_func("/characteristics-in-play/20-obstacles", test_20_obstacles);
    g_test_add_func("/characteristics-in-play/19-9-and-20-6-skirmishers-behind-works",
                    test_19_9_and_20_6_skirmishers_behind_works);
    g_test_add_func("/characteristics-in-play/21-dismounting", test_21_dismounting);
    g_test_add_func("/characteristics-in-play/a-forced-charge-comes-before-any-combat",
                    test_a_forced_charge_comes_before_any_combat);
    g_test_add_func("/characteristics-in-play/all-who-are-hit-by-a-charge-respond",
                    test_all_who_are_hit_by_a_charge_respond);
    g_test_add_func("/characteristics-in-play/a-line-of-barricades-can-be-charged",
                    test_a_line_of_barricades_can_be_charged);
    g_test_add_func("/characteristics-in-play/a-unit-that-narrows-stays-in-the-fight",
                    test_a_unit_that_narrows_stays_in_the_fight);
    g_test_add_func("/characteristics-in-play/16-4-every-file-fights-an-orb",
                    test_16_4_every_file_fights_an_orb);
    g_test_add_func("/characteristics-in-play/22-fleet-of-foot-and-kiel", test_22_fleet_of_foot_and_kiel);
    g_test_add_func("/characteristics-in-play/a-turn-with-no-positions", test_a_turn_with_no_positions);
    g_test_add_func("/characteristics-in-play/stakes-with-caltrops", test_stakes_with_caltrops);
    g_test_add_func("/characteristics-in-play/a-sug-is-pushed-back-unless-it-has-works",
                    test_a_sug_is_pushed_back_unless_it_has_works);
    g_test_add_func("/characteristics-in-play/changing-frontage", test_changing_frontage);
    g_test_add_func("/characteristics-in-play/turning-to-face-a-flank-attack",
                    test_turning_to_face_a_flank_attack);
    g_test_add_func("/characteristics-in-play/a-whole-melee-in-the-players-order",
                    test_a_whole_melee_in_the_players_order);
    g_test_add_func("/characteristics-in-play/a-pursuit-runs-into-a-fresh-enemy",
                    test_a_pursuit_runs_into_a_fresh_enemy);
    g_test_add_func("/characteristics-in-play/a-lone-general-steps-aside", test_a_lone_general_steps_aside);
    g_test_add_func("/characteristics-in-play/the-card-that-is-held-out-pays",
                    test_the_card_that_is_held_out_pays);
    return g_test_run();
}
