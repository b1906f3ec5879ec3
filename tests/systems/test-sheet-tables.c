/* Every cell of the four tables that the Germantown sheet prints. The expected values are the sheet's. */
#include "support.h"

static Resolved with_die(const char *words, int die)
{
    g_autofree char *dice = g_strdup_printf("%d", die);
    return resolve(words, dice);
}

static void test_surprise(void)
{
    static const char *const BY_DIE[] = {"surprised",   "surprised",   "hasty-alarm", "hasty-alarm",
                                         "hasty-alarm", "hasty-alarm", "hasty-alarm", "hasty-alarm",
                                         "alerted",     "alerted"};
    for (int die = 1; die <= 10; die++) {
        const Resolved roll = with_die("surprise", die);
        g_assert_cmpstr(roll.result, ==, BY_DIE[die - 1]);
        g_assert_cmpint(roll.outcome.n_modifiers, ==, 0);
        g_assert_cmpfloat(value_of(&roll, "formed"), ==, die >= 3);
        g_assert_cmpfloat(value_of(&roll, "disordered"), ==, die >= 3 && die <= 8);
        assert_near(chance_of(&roll, "hasty-alarm"), 0.6);
    }
}

static void test_fog_results(void)
{
    static const int BY_TURN[] = {[2] = 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2};
    static const char *const BY_TOTAL[] = {[1] = "thick", "thick",  "thick",  "thick",  "thin",  "thin",
                                           "thin",        "patchy", "patchy", "patchy", "lifts", "lifts"};
    for (int turn = 2; turn <= 15; turn++)
        for (int die = 1; die <= 10; die++) {
            g_autofree char *words = g_strdup_printf("fog turn=%d", turn);
            const Resolved roll = with_die(words, die);
            g_assert_cmpint(roll.outcome.total, ==, die + BY_TURN[turn]);
            g_assert_cmpstr(roll.result, ==, BY_TOTAL[die + BY_TURN[turn]]);
        }
    const Resolved first = resolve("fog turn=1", NULL);
    assert_near(chance_of(&first, "thick"), 1);
}

static void test_fog_effects(void)
{
    static const struct {
        int die;
        double range, cover, radius, beyond;
    } ROWS[] = {{1, 8, -2, 0, -2}, {5, 12, -2, 4, -2}, {8, 24, -1, 4, -1}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        const Resolved roll = with_die("fog turn=2", ROWS[i].die);
        g_assert_cmpfloat(value_of(&roll, "longest_range"), ==, ROWS[i].range);
        g_assert_cmpfloat(value_of(&roll, "cover"), ==, ROWS[i].cover);
        g_assert_cmpfloat(value_of(&roll, "command_radius"), ==, ROWS[i].radius);
        g_assert_cmpfloat(value_of(&roll, "beyond_radius"), ==, ROWS[i].beyond);
    }
    const Resolved lifts = with_die("fog turn=9 before=thick", 9);
    g_assert_cmpfloat(value_of(&lifts, "longest_range"), ==, 12);
    const Resolved cleared = resolve("fog turn=10 before=patchy lifting=yes", NULL);
    g_assert_cmpfloat(value_of(&cleared, "cover"), ==, 0);
}

static void test_bombardment_modifiers(void)
{
    static const struct {
        const char *points;
        int modifier;
    } LADDER[] = {{"0.5", -5}, {"1", -4}, {"1.5", -4}, {"2", -3}, {"3", -2}, {"4", -1}, {"5", -1}, {"6", 0},
                  {"8.5", 0},  {"9", 1},  {"11", 1},   {"12", 2}, {"14", 2}, {"15", 3}, {"40", 3}};
    for (gsize i = 0; i < G_N_ELEMENTS(LADDER); i++) {
        g_autofree char *words = g_strconcat("bombardment points=", LADDER[i].points, NULL);
        g_assert_cmpint(with_die(words, 5).outcome.total, ==, 5 + LADDER[i].modifier);
    }
    g_assert_cmpint(resolve("bombardment points=6 splintered=yes", NULL).net, ==, 1);
    g_assert_cmpint(resolve("bombardment points=6 back=yes", NULL).net, ==, 1);
    g_assert_cmpint(resolve("bombardment points=6 back=yes splintered=yes", NULL).net, ==, 1);
}

static void test_bombardment_results(void)
{
    static const struct {
        int total;
        const char *result;
        gboolean splinters, disorders;
        int lost_in_order, lost_in_disorder;
    } ROWS[] = {{4, "desultory"},
                {6, "desultory"},
                {7, "destructive", TRUE},
                {8, "destructive", TRUE},
                {9, "telling", TRUE, TRUE, 0, 0},
                {10, "telling", TRUE, TRUE, 0, 1},
                {11, "telling", TRUE, TRUE, 1, 1},
                {13, "telling", TRUE, TRUE, 1, 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++)
        for (int variant = 0; variant < 4; variant++) {
            const gboolean solid = variant % 2;
            const gboolean disordered = variant / 2;
            g_autofree char *words = g_strdup_printf("bombardment points=15 shot=%s disordered=%s",
                                                     solid ? "solid" : "grape", disordered ? "yes" : "no");
            const Resolved roll = with_die(words, ROWS[i].total - 3);
            g_assert_cmpstr(roll.result, ==, ROWS[i].result);
            g_assert_cmpfloat(value_of(&roll, "splintered"), ==, solid && ROWS[i].splinters);
            g_assert_cmpfloat(value_of(&roll, "disordered"), ==, disordered || ROWS[i].disorders);
            g_assert_cmpfloat(value_of(&roll, "stands_lost"), ==,
                              disordered ? ROWS[i].lost_in_disorder : ROWS[i].lost_in_order);
        }
}

static double points_at(const SandGame *game, const char *start, double range)
{
    g_autofree char *words = g_strdup_printf("%s range=%g", start, range);
    return input_of(game, words, "points");
}

static void test_fire_points(void)
{
    static const struct {
        double range, light, galloper, light_solid, galloper_solid, amusette;
    } BANDS[] = {{4, 4, 3, 2, 2, 2},    {4.01, 3, 2, 2, 2, 1},  {12, 3, 2, 2, 2, 1}, {12.01, 0, 0, 2, 2, 0.5},
                 {24, 0, 0, 2, 2, 0.5}, {24.01, 0, 0, 1, 1, 0}, {36, 0, 0, 1, 1, 0}, {36.01}};
    g_autoptr(SandGame) game = germantown();
    play(game, "set battle weather clear; overrule set wayne-arty-co-2 formation unlimbered");
    for (gsize i = 0; i < G_N_ELEMENTS(BANDS); i++) {
        const double range = BANDS[i].range;
        g_assert_cmpfloat(points_at(game, "bombardment captured-guns at clivedon shot=grape", range), ==,
                          BANDS[i].light);
        g_assert_cmpfloat(points_at(game, "bombardment captured-guns at clivedon shot=solid", range), ==,
                          BANDS[i].light_solid);
        g_assert_cmpfloat(points_at(game, "bombardment wayne-arty-co-2 at clivedon shot=grape", range), ==,
                          BANDS[i].galloper);
        g_assert_cmpfloat(points_at(game, "bombardment wayne-arty-co-2 at clivedon shot=solid", range), ==,
                          BANDS[i].galloper_solid);
        g_assert_cmpfloat(points_at(game, "fire amusette at 1-2-nc", range), ==, BANDS[i].amusette);
    }
    const char *const grape = "bombardment captured-guns at clivedon shot=grape";
    play(game, "set captured-guns damaged yes");
    g_assert_cmpfloat(points_at(game, grape, 4), ==, 2);
    play(game, "set captured-guns low-ammunition yes");
    g_assert_cmpfloat(points_at(game, grape, 4), ==, 2);
    play(game, "set captured-guns damaged no");
    g_assert_cmpfloat(points_at(game, grape, 4), ==, 2);
}

static void test_storming_modifiers(void)
{
    static const struct {
        const char *input;
        int net;
    } ROWS[] = {{"attacker-quality=trained", 0},
                {"attacker-quality=veteran", 1},
                {"attacker-strength=fresh", 2},
                {"attacker-strength=worn", 0},
                {"attacker-strength=spent", -2},
                {"attacker-disordered=yes", -1},
                {"defender-quality=veteran", -1},
                {"defender-strength=fresh", -2},
                {"defender-strength=spent", 2},
                {"defender-disordered=yes", 1},
                {"colonel=yes", -1},
                {"splintered=yes", 1},
                {"breached=yes", 1},
                {"fire=set", 1},
                {"fire=spread", 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *words = g_strconcat("storming ", ROWS[i].input, NULL);
        g_assert_cmpint(resolve(words, "7,3").outcome.total, ==, 4 + ROWS[i].net);
    }
}

static Resolved storm(const char *inputs, int difference)
{
    g_autofree char *words = g_strconcat("storming ", inputs, NULL);
    g_autofree char *dice = g_strdup_printf("%d,%d", MAX(difference, 0) + 1, MAX(-difference, 0) + 1);
    const Resolved roll = resolve(words, dice);
    g_assert_cmpint(roll.outcome.total, ==, difference);
    return roll;
}

static void test_storming_results(void)
{
    static const struct {
        int from, to;
        const char *result;
        int attacker_lost, defender_lost, defender_lost_if_breached;
        gboolean attacker_disordered, retreats, breaches;
    } ROWS[] = {{-9, -1, "repulsed", 1, 0, 0, FALSE, TRUE},
                {0, 2, "stiff-resistance", 0, 0, 0, TRUE, TRUE},
                {3, 5, "on-fire", 0, 0, 0, TRUE, TRUE},
                {6, 8, "breach", 1, 0, 1, TRUE, FALSE, TRUE},
                {9, 9, "last-stand", 0, 1, 0, TRUE, FALSE, TRUE}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++)
        for (int difference = ROWS[i].from; difference <= ROWS[i].to; difference++) {
            const Resolved whole = storm("", difference);
            g_assert_cmpstr(whole.result, ==, ROWS[i].result);
            g_assert_cmpfloat(value_of(&whole, "attacker_lost"), ==, ROWS[i].attacker_lost);
            g_assert_cmpfloat(value_of(&whole, "defender_lost"), ==, ROWS[i].defender_lost);
            g_assert_cmpfloat(value_of(&whole, "attacker_disordered"), ==, ROWS[i].attacker_disordered);
            g_assert_cmpfloat(value_of(&whole, "defender_disordered"), ==, TRUE);
            g_assert_cmpfloat(value_of(&whole, "attacker_retreats"), ==, ROWS[i].retreats);
            g_assert_cmpfloat(value_of(&whole, "breached"), ==, ROWS[i].breaches);
            g_assert_cmpfloat(value_of(&whole, "continues"), ==, ROWS[i].breaches);
            g_assert_cmpfloat(value_of(&whole, "surrender"), ==, FALSE);
            /* Musgrove's +1 cancels the breach's -1. */
            const Resolved breached = storm("breached=yes colonel=yes", difference);
            g_assert_cmpfloat(value_of(&breached, "attacker_lost"), ==, ROWS[i].attacker_lost);
            g_assert_cmpfloat(value_of(&breached, "defender_lost"), ==, ROWS[i].defender_lost_if_breached);
            g_assert_cmpfloat(value_of(&breached, "surrender"), ==, difference >= 9);
            g_assert_cmpfloat(value_of(&breached, "colonel_at_risk"), ==, difference >= 9);
        }
    const Resolved lit = storm("", 4);
    const Resolved spread = storm("fire=set colonel=yes", 4);
    g_assert_cmpfloat(value_of(&lit, "fire"), ==, 1);
    g_assert_cmpfloat(value_of(&spread, "fire"), ==, 2);
}

/* Of 100 throws, 10 - |d| differ by d. */
static void test_storming_odds(void)
{
    const Resolved even = resolve("storming", NULL);
    assert_near(chance_of(&even, "repulsed"), 0.45);
    assert_near(chance_of(&even, "stiff-resistance"), (10 + 9 + 8) / 100.0);
    assert_near(chance_of(&even, "on-fire"), (7 + 6 + 5) / 100.0);
    assert_near(chance_of(&even, "breach"), (4 + 3 + 2) / 100.0);
    assert_near(chance_of(&even, "last-stand"), 0.01);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sheet-tables/surprise", test_surprise);
    g_test_add_func("/sheet-tables/fog-results", test_fog_results);
    g_test_add_func("/sheet-tables/fog-effects", test_fog_effects);
    g_test_add_func("/sheet-tables/bombardment-modifiers", test_bombardment_modifiers);
    g_test_add_func("/sheet-tables/bombardment-results", test_bombardment_results);
    g_test_add_func("/sheet-tables/fire-points", test_fire_points);
    g_test_add_func("/sheet-tables/storming-modifiers", test_storming_modifiers);
    g_test_add_func("/sheet-tables/storming-results", test_storming_results);
    g_test_add_func("/sheet-tables/storming-odds", test_storming_odds);
    return g_test_run();
}
