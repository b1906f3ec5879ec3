/* Mortem et Gloriam: the clauses that one file against another can show. Each row names its clause. */
#include "support.h"

typedef struct {
    const char *clause, *inputs;
    int a, b;
} Claims;

static void assert_claims(const Claims *rows, gsize count)
{
    for (const Claims *row = rows; row < rows + count; row++) {
        g_autofree char *words = g_strconcat("combat ", row->inputs, NULL);
        const Resolved combat = resolve_in("mortem-et-gloriam", words, NULL);
        if (value_of(&combat, "a_claims") != row->a || value_of(&combat, "b_claims") != row->b)
            g_error("%s: %s gives %g and %g", row->clause, row->inputs, value_of(&combat, "a_claims"),
                    value_of(&combat, "b_claims"));
    }
}

static void test_the_house_claims(void)
{
    static const Claims ROWS[] = {
        {"neutral", "a=infantry", 0, 0},
        {"quality", "a=exceptional b=poor", 3, 0},
        {"uphill", "b-uphill=yes a-general=yes", 1, 1},
        {"terrain", "a=cavalry b=loose going=rough", 0, 2},
        {"terrain", "a=loose b=close going=rough", 1, 0},
        {"flank", "b-hit=flank b=short-spear", 4, 0},
        {"rear", "b-hit=rear phase=melee", 2, 0},
        {"spears", "a=long-spear a-ranks=2 b=pike b-ranks=4", 1, 2},
        {"spears", "a=cavalry b=long-spear b-ranks=2", 0, 2},
        {"spears", "a=long-spear b=polearm", 0, 1},
        {"impact", "a=impact-weapon b=short-spear", 2, 1},
        {"lancers", "a=cavalry,charging-lancer", 2, 0},
        {"lancers", "a=cavalry,charging-lancer b=pike", 0, 0},
        {"lancers", "a=pike b=cavalry,charging-lancer", 0, 2},
        {"lancers", "a=cavalry,loose,charging-lancer b=skirmish going=rough", 0, 1},
        {"elephants", "a=elephants", 3, 0},
        {"elephants", "a=elephants b=loose", 2, 0},
        {"elephants", "a=cavalry,charging-lancer b=elephants", 0, 4},
        {"melee", "phase=melee a=pike a-ranks=3 b=long-spear b-ranks=2", 2, 1},
        {"melee", "phase=melee a=polearm,fully-armoured b=unprotected b-support=2", 3, 2}};
    assert_claims(ROWS, G_N_ELEMENTS(ROWS));
}

static void test_claims_of_characteristics(void)
{
    static const Claims ROWS[] = {
        {"1.1", "phase=melee a=melee-expert b=battlewagon,melee-expert", 1, 1},
        {"1.1", "a=melee-expert", 0, 0},
        {"1.1", "phase=melee a=melee-expert b=elephants", 0, 0},
        {"1.1", "phase=melee a=melee-expert b=chariots,expendable", 0, 0},
        {"1.2", "phase=melee a=camelry,melee-expert b=expendable", 1, 0},
        {"1.2", "phase=melee a=cavalry,melee-expert b=shieldwall", 0, 0},
        {"1.2", "phase=melee a=chariots,melee-expert b=cavalry,long-spear b-ranks=2", 0, 1},
        {"1.2", "phase=melee a=cavalry,melee-expert b=pike", 1, 0},
        {"1.2", "phase=melee a=cavalry,skirmish,melee-expert b=shieldwall going=rough", 2, 0},
        {"1.2", "phase=melee a=cavalry,melee-expert b=elephants", 0, 0},
        {"2.1", "b=combat-shy", 1, 0},
        {"2.1", "phase=melee a=combat-shy b-hit=rear", 2, 1},
        {"3.1", "a=devastating-charger a-ranks=2", 2, 0},
        {"3.1", "a=devastating-charger", 0, 0},
        {"3.1", "phase=melee a=devastating-charger a-ranks=2", 0, 0},
        {"3.1", "a=skirmish,devastating-charger a-ranks=2 b=skirmish going=difficult", 2, 0},
        {"3.1", "a=devastating-charger a-ranks=2 b=cavalry", 1, 0},
        {"3.1", "a=devastating-charger a-ranks=2 b=cavalry,charging-lancer", 0, 2},
        {"3.2", "a=cavalry,devastating-charger a-ranks=2", 1, 0},
        {"3.2", "a=cavalry,charging-lancer,devastating-charger a-ranks=2 b=skirmish going=rough", 1, 2},
        {"4.5", "a-shatter-beside=yes", 2, 0},
        {"4.5", "phase=melee a-shatter-beside=yes", 0, 0},
        {"5.4", "a-shove-beside=yes", 1, 0},
        {"5.4", "phase=melee b-shove-beside=yes", 0, 1},
        {"11.2", "a=unprotected b=integral-shooters", 0, 2},
        {"11.2", "a=integral-shooters b=integral-shooters", 0, 1},
        {"11.2", "a=cavalry,fully-armoured b=integral-shooters", 0, 1},
        {"11.2", "b=integral-shooters b-charging=yes", 0, 0},
        {"11.2", "b=integral-shooters b-hit=flank", 4, 0},
        {"11.3", "a=fully-armoured b=integral-shooters", 0, 0},
        {"11.3", "a=cavalry,armoured-horse b=integral-shooters", 0, 0},
        {"11.3", "a=camelry,armoured-horse,fully-armoured b=integral-shooters", 0, 0},
        {"14.1", "a=pavise b=pavise", 0, 1},
        {"14.1", "a=cavalry b=pavise", 0, 0},
        {"14.1", "a=devastating-charger b=pavise", 0, 0},
        {"14.1", "phase=melee b=pavise", 0, 0},
        {"16.4", "b=orb,pike b-ranks=4 b-hit=rear", 0, 0},
        {"16.4", "phase=melee a-support=2 b=orb", 0, 0},
        {"17.4", "a=cavalry,charging-lancer b=caltrops", 0, 4},
        {"17.4", "a=elephants b=caltrops", 3, 4},
        {"17.4", "phase=melee a=cavalry b=caltrops", 0, 0},
        {"17.4", "a=pike a-ranks=2 b=caltrops", 0, 0},
        {"18.5", "a=chariots b=stakes", 0, 4},
        {"18.5", "phase=melee a=camelry b=stakes", 0, 2},
        {"18.5", "a=elephants b=stakes", 3, 0},
        {"18.5", "a=long-spear a-ranks=2 b=stakes", 0, 0},
        {"18.5", "a=cavalry b=stakes b-idle=stakes", 0, 0},
        {"19.7", "a=cavalry b=barricades", 0, 4},
        {"19.7", "b=barricades", 0, 2},
        {"19.7", "phase=melee b=barricades", 0, 1},
        {"19.8", "a=pike a-ranks=4 b=barricades", 0, 2},
        {"20.5", "phase=melee a=cavalry,long-spear a-ranks=2 b=obstacles", 0, 2},
        {"21.4", "b=dismountable,short-spear b-on-horseback=yes", 1, 1},
        {"Kiel 1", "b=kiel,pike b-ranks=4 b-hit=flank", 0, 0},
        {"Kiel 1", "b=kiel,polearm b-hit=flank", 0, 1},
        {"Kiel 2", "b=kiel,polearm b-hit=rear", 4, 0}};
    assert_claims(ROWS, G_N_ELEMENTS(ROWS));
}

static void test_shatter_and_shove(void)
{
    static const struct {
        const char *clause, *inputs, *dice, *value;
        int expected;
    } ROWS[] = {{"3.3", "a=devastating-charger going=difficult", "s,blank", "a_shatters", 1},
                {"4.1", "a=devastating-charger", "skull,blank", "a_shatters", 1},
                {"4.1", "a=devastating-charger", "wound,blank", "a_shatters", 0},
                {"4.1", "a=devastating-charger b=devastating-charger", "s,skull", "a_shatters", 0},
                {"4.1", "a=devastating-charger b=devastating-charger", "wound,s", "b_shatters", 1},
                {"4.1", "a=devastating-charger b=shieldwall going=rough", "s,blank", "a_shatters", 1},
                {"4.2", "a=devastating-charger b=elephants", "s,blank", "a_shatters", 0},
                {"4.2", "a=elephants b=barricades", "s,blank", "a_shatters", 0},
                {"4.2", "a=elephants b=obstacles", "s,blank", "a_shatters", 0},
                {"4.2", "a=elephants b=battlewagon", "s,blank", "a_shatters", 0},
                {"4.3", "a=elephants going=difficult", "s,blank", "a_shatters", 1},
                {"4.4", "a=cavalry,charging-lancer", "s,blank", "a_shatters", 1},
                {"4.4", "a=battle-chariots", "s,blank", "a_shatters", 1},
                {"4.4", "a=cavalry,polearm", "s,blank", "a_shatters", 1},
                {"4.4", "a=polearm", "s,blank", "a_shatters", 0},
                {"4.4", "a=cavalry,charging-lancer going=rough", "s,blank", "a_shatters", 0},
                {"4.5", "a=elephants phase=melee", "s,blank", "a_shatters", 0},
                {"5.1", "a=shove phase=melee", "s,blank", "a_shoves", 1},
                {"5.1", "a=shove b=shove", "skull,s", "a_shoves", 0},
                {"5.2", "a=shove b=elephants", "s,blank", "a_shoves", 0},
                {"5.2", "a=shove b=obstacles", "s,blank", "a_shoves", 0},
                {"5.3", "a-ranks=2 b=loose", "s,blank", "a_shoves", 1},
                {"5.3", "a-ranks=2 b=skirmish", "skull,blank", "a_shoves", 1},
                {"5.3", "b=loose", "s,blank", "a_shoves", 0},
                {"5.3", "a-ranks=2 b=cavalry,loose", "s,blank", "a_shoves", 0},
                {"6.1", "a=shieldwall b=shove", "blank,s", "b_shoves", 1},
                {"6.1", "a=shove b=shieldwall b-charging=yes", "s,blank", "a_shoves", 1},
                {"6.2", "a=shove b=shieldwall", "s,blank", "a_shoves", 0},
                {"6.2", "a=devastating-charger b=shieldwall", "skull,blank", "a_shatters", 0},
                {"6.2", "a=elephants,shove b=shieldwall", "s,blank", "a_shoves", 1},
                {"6.2", "a=elephants b=shieldwall", "s,blank", "a_shatters", 1},
                {"6.3", "a=shove b=loose,shieldwall", "s,blank", "a_shoves", 1},
                {"7.1", "a=expendable", "s,blank", "a_inflicts", 2},
                {"7.1", "a=expendable phase=melee", "s,blank", "a_inflicts", 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *words = g_strconcat("combat ", ROWS[i].inputs, NULL);
        if (value_in("mortem-et-gloriam", words, ROWS[i].dice, ROWS[i].value) != ROWS[i].expected)
            g_error("%s: %s on %s", ROWS[i].clause, ROWS[i].inputs, ROWS[i].dice);
    }
}

static void test_the_colours_of_the_dice(void)
{
    enum { BLACK, WHITE, GREEN, YELLOW, RED };
    static const struct {
        const char *words;
        int a, b;
    } ROWS[] = {{"combat", GREEN, GREEN},
                {"combat a=superior", YELLOW, GREEN},
                {"combat b=exceptional", GREEN, RED},
                {"combat a=exceptional b=poor", RED, WHITE},
                {"combat a=exceptional b-hit=rear", RED, BLACK}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        assert_near(value_in("mortem-et-gloriam", ROWS[i].words, NULL, "a_die"), ROWS[i].a);
        assert_near(value_in("mortem-et-gloriam", ROWS[i].words, NULL, "b_die"), ROWS[i].b);
    }
    /* Black does more than red only with its one wound against red's one S. */
    const Resolved combat = resolve_in("mortem-et-gloriam", "combat b-hit=rear", NULL);
    assert_near(chance_of(&combat, "b-wins"), 1.0 / 36);
    assert_odds_match_enumeration("mortem-et-gloriam",
                                  "shoot files=4 skill=skilled armour=unprotected shield-cover=1");
}

static void test_every_characteristic_says_whether_it_counts(void)
{
    const Resolved combat = resolve_in("mortem-et-gloriam",
                                       "combat "
                                       "b=melee-expert,combat-shy,devastating-charger,shatter,shove,"
                                       "shieldwall,expendable,fanatic,cantabrian,african,integral-shooters,"
                                       "shoot-and-charge,feigned-flight,pavise,shield-cover,orb,caltrops,"
                                       "stakes,barricades,obstacles,dismountable,fleet-of-foot,kiel",
                                       NULL);
    g_assert_cmpint(combat.outcome.n_notes, ==, 23);
    g_assert_false(combat.outcome.notes[0].counts);
    assert_contains(combat.outcome.notes[0].words, "only in melee");
    g_assert_true(combat.outcome.notes[1].counts);
}

/* A characteristic that is said not to count can be taken away, and nothing changes. */
static void test_what_does_not_count_has_no_effect(void)
{
    static const char *const CHARACTERISTICS[] = {
        "melee-expert", "combat-shy", "devastating-charger", "shatter",   "shove",
        "shieldwall",   "fanatic",    "integral-shooters",   "pavise",    "orb",
        "caltrops",     "stakes",     "barricades",          "obstacles", "kiel"};
    static const char *const ENEMIES[] = {"pike", "cavalry,charging-lancer", "elephants",
                                          "loose,impact-weapon"};
    static const char *const PHASES[] = {"charge", "melee"};
    int idle = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(CHARACTERISTICS) * G_N_ELEMENTS(ENEMIES) * 2; i++) {
        g_autofree char *plain = g_strdup_printf("combat phase=%s a=%s a-ranks=4 b-ranks=2 b=close",
                                                 PHASES[i % 2], ENEMIES[i / 2 % G_N_ELEMENTS(ENEMIES)]);
        g_autofree char *words =
            g_strconcat(plain, ",", CHARACTERISTICS[i / 2 / G_N_ELEMENTS(ENEMIES)], NULL);
        const Resolved with = resolve_in("mortem-et-gloriam", words, "s,s");
        const Resolved without = resolve_in("mortem-et-gloriam", plain, "s,s");
        const SandNote *last = &with.outcome.notes[with.outcome.n_notes - 1];
        g_assert_cmpint(last->party, ==, SAND_PARTY_DEFENDER);
        idle += !last->counts;
        for (int value = 0; value < with.procedure->values.count && !last->counts; value++)
            if (with.outcome.values[value] != without.outcome.values[value])
                g_test_fail_printf("%s: %s", words, last->words);
    }
    g_assert_cmpint(idle, >, 20);
}

static void test_stakes_say_that_they_cancel_the_pikes(void)
{
    const Resolved combat = resolve_in("mortem-et-gloriam", "combat a=pike a-ranks=4 b=loose,stakes", NULL);
    const SandNote *stakes = &combat.outcome.notes[combat.outcome.n_notes - 1];
    assert_near(value_of(&combat, "a_claims"), 0);
    g_assert_true(stakes->counts);
    assert_contains(stakes->words, "cancels");
}

static void test_a_volley_lists_each_modifier_once(void)
{
    g_assert_cmpint(
        resolve_in("mortem-et-gloriam", "shoot files=4 skill=skilled", NULL).odds.lowest.n_modifiers, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/characteristics-in-combat/the-house-claims", test_the_house_claims);
    g_test_add_func("/characteristics-in-combat/claims-of-characteristics", test_claims_of_characteristics);
    g_test_add_func("/characteristics-in-combat/shatter-and-shove", test_shatter_and_shove);
    g_test_add_func("/characteristics-in-combat/the-colours-of-the-dice", test_the_colours_of_the_dice);
    g_test_add_func("/characteristics-in-combat/every-characteristic-says-whether-it-counts",
                    test_every_characteristic_says_whether_it_counts);
    g_test_add_func("/characteristics-in-combat/what-does-not-count-has-no-effect",
                    test_what_does_not_count_has_no_effect);
    g_test_add_func("/characteristics-in-combat/stakes-say-that-they-cancel-the-pikes",
                    test_stakes_say_that_they_cancel_the_pikes);
    g_test_add_func("/characteristics-in-combat/a-volley-lists-each-modifier-once",
                    test_a_volley_lists_each_modifier_once);
    return g_test_run();
}
