#include "support.h"

#define ROSTER                                                                                               \
    "side,parent,name,type,rank,quality,strength,war,harm,armor,strong\n"                                    \
    "Red,,Wolves,infantry,,,20,2,3,1,\nRed,Wolves,Ragna,leader,war-leader,,1,,,2,2\nRed,Wolves,Ketil,"       \
    "leader,,,1,,,0,1\n"                                                                                     \
    "Blue,,Guard,infantry,,,20,0,3,2,\nBlue,Guard,Edda,leader,,,1,,,0,0\nBlue,Guard,Osric,leader,,,1,,,1,"   \
    "0\n"
#define FACING "'units':{'wolves':{'at':[50,70],'facing':0},'guard':{'at':[50,50],'facing':180}}"
#define ATTACK "roll lead-attack wolves at guard "

static SandGame *raid(const char *features)
{
    return make_game("dark-age", features, ROSTER, FACING);
}

/* Both roll a full success. */
static SandGame *under_attack(const char *options)
{
    SandGame *game = raid("");
    g_autofree char *lines = g_strconcat(ATTACK "dice=6,6;roll options=", options, ";roll dice=6,6", NULL);
    play(game, lines);
    return game;
}

static void test_a_move_earns_one_two_or_three_choices(void)
{
    static const char *const MOVES[] = {"lead-attack stat=1", "come-under-attack stat=1",
                                        "fight-in-company stat=1"};
    static const struct {
        const char *dice, *result;
        int choices;
    } CASES[] = {{"2,3", "miss", 1}, {"3,3", "partial", 2}, {"4,4", "partial", 2}, {"4,5", "full", 3}};
    for (gsize move = 0; move < G_N_ELEMENTS(MOVES); move++)
        for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
            const Resolved roll = resolve_in("dark-age", MOVES[move], CASES[i].dice);
            g_assert_cmpstr(roll.result, ==, CASES[i].result);
            assert_near(value_of(&roll, "choices"), CASES[i].choices);
            assert_near(chance_of(&roll, "full"), 10.0 / 36);
            assert_near(chance_of(&roll, "miss"), 10.0 / 36);
        }
}

static void test_considerations_for_harm(void)
{
    /* Harm 5 against Armor 1 is 4 each way, before anything else. */
    static const struct {
        const char *inputs;
        int a, b;
    } CASES[] = {{"", 4, 4},
                 {"a-size=29 b-size=20", 4, 4},
                 {"a-size=30 b-size=20", 3, 5},
                 {"a-size=39 b-size=20", 3, 5},
                 {"a-size=40 b-size=20", 2, 6},
                 {"a-size=59 b-size=20", 2, 6},
                 {"a-size=5 b-size=60", 7, 1},
                 {"a-mounted=yes", 3, 5},
                 {"b-expert=yes", 5, 3},
                 {"b-position=1", 5, 3},
                 {"b-position=2", 6, 2},
                 {"b-position=3", 7, 1},
                 {"a-hard=yes", 4, 5},
                 {"b-guarded=yes", 4, 3},
                 {"a-size=30 b-size=10 a-mounted=yes a-expert=yes", 0, 9},
                 {"a-size=40 b-size=20 b-position=2", 4, 4}};
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *words =
            g_strconcat("harm a-harm=5 a-armor=1 b-harm=5 b-armor=1 ", CASES[i].inputs, NULL);
        assert_near(value_in("dark-age", words, NULL, "a_suffers"), CASES[i].a);
        assert_near(value_in("dark-age", words, NULL, "b_suffers"), CASES[i].b);
    }
}

static void test_the_right_number_of_options(void)
{
    g_autoptr(SandGame) game = raid("");
    assert_refused(game, "roll lead-attack guard at wolves", "own side's turn");
    play(game, ATTACK "dice=3,3");
    assert_refused(game, "roll options=hard", "exactly 2");
    assert_refused(game, "roll options=hard,wedge,cut-off", "exactly 2");
    assert_refused(game, "roll options=hard,hard", "twice");
    assert_refused(game, "roll options=hard,individual", "Choose who");
    assert_refused(game, "roll options=hard,individual strike=ragna", "not one of the choices");
    assert_refused(game, "next", "waiting");
    play(game, "roll options=hard,individual strike=edda");
    assert_awaited(game, "come-under-attack");
    play(game, "roll dice=1,1");
    assert_refused(game, "roll options=hard,defend", "exactly 1");
}

static void test_denied_options(void)
{
    g_autoptr(SandGame) game = under_attack("unexpected,wedge,drive-back");
    assert_refused(game, "roll options=hard,disorder,defend", "unexpectedly");
    assert_refused(game, "roll options=hard,disorder,counterattack", "wedge");
    assert_refused(game, "roll options=hard,disorder,hold", "driving you back");
    assert_refused(game, "roll options=hard,disorder,protect", "not after anyone");
    play(game, "roll options=hard,disorder,opening;roll");
    assert_near(pose_of(game, "guard").at.y, 47);

    g_autoptr(SandGame) ringed = under_attack("hard,wedge,cut-off");
    assert_refused(ringed, "roll options=hard,defend,flee", "cut off");
    assert_refused(ringed, "roll options=hard,defend,reposition", "cut off");
    assert_refused(ringed, "roll options=hard,defend,spirit spirit=edda", "cut off");
    play(ringed, "roll options=opening,defend,flee;roll;roll where=55,50");
    assert_state(ringed, "guard", "cut-off", "no");
    assert_refused(ringed, "roll", "Say where");
    assert_refused(ringed, "roll where=500,5", "off the table");
    play(ringed, "roll where=80,20");
    assert_state(ringed, "guard", "fate", "fled");
    assert_near(sand_table_centre(&ringed->table, thing_of(ringed, "guard")).x, 80);
    g_assert_cmpstr(phase_of(ringed), ==, "reckoning");
}

static void test_harm_to_companies_and_people(void)
{
    /* 3 + 1 against Armor 2, and against Edda's 0; and 3 + 1 against Armor 1, and Ragna's 2. */
    g_autoptr(SandGame) game = under_attack("hard,individual,wedge strike=edda");
    g_autoptr(SandGame) warned = raid("");
    play(warned, ATTACK "dice=3,3;roll options=hard,individual strike=edda");
    assert_told(warned, "Edda, with Armor 0, would take 4 harm in person.");
    play(game, "roll options=hard,strike,disorder strike=ragna;roll");
    assert_state(game, "guard", "losses", "limping");
    assert_state(game, "wolves", "losses", "gutted");
    assert_state(game, "edda", "wounds", "harmless");
    assert_state(game, "ragna", "wounds", "surviving");
    assert_told(game, "Guard takes 2 harm from Wolves, and is limping.");

    play(game, "undo;undo;roll options=protect,defend,hold;roll");
    assert_state(game, "guard", "losses", "bloody");
    assert_state(game, "edda", "wounds", "whole");
    play(game, "roll where=20,80");
    assert_near(sand_table_centre(&game->table, thing_of(game, "wolves")).x, 20);
}

static void test_a_chain_of_counterattacks(void)
{
    g_autoptr(SandGame) game = under_attack("hard,unexpected,cut-off");
    play(game,
         "set wolves armor 3;set guard armor 3;roll options=hard,counterattack,opening;roll;roll where=1,1");
    assert_awaited(game, "lead-attack");
    play(game, "roll dice=1,1;roll options=unexpected;roll dice=1,1;roll options=counterattack");
    /* Each side's +1 lasted for one exchange. */
    assert_near(value_on(game, "", "a_suffers"), 0);
    assert_near(value_on(game, "", "b_suffers"), 0);
    play(game, "roll;roll dice=1,1");
    assert_told(game, "Wolves rallies");
}

static void test_disorder_regrouping_and_pressing(void)
{
    g_autoptr(SandGame) game = under_attack("unexpected,wedge,drive-back");
    play(game, "roll options=disorder,opening,reposition;roll;roll where=1,1;roll where=50,40");
    assert_refused(game, ATTACK, "has acted");
    play(game, "next;next");
    assert_refused(game, ATTACK, "must regroup");
    assert_refused(game, "move wolves 10 10", "must regroup");
    play(game, "roll regroup wolves");
    assert_state(game, "wolves", "disordered", "no");
    assert_state(game, "wolves", "losses", "limping");
    play(game, "next;roll lead-attack guard at wolves dice=1,1");
    assert_told(game, "takes stock");
    play(game, "roll options=unexpected;roll dice=1,1");
    assert_refused(game, "roll options=counterattack", "cannot interfere");
}

static void test_considerations_are_frozen(void)
{
    g_autoptr(SandGame) game = raid(BOX("palisade", 40, 40, 60, 55));
    assert_refused(game, "move wolves 45 45", "has to be fought for");
    play(game, ATTACK "dice=1,1");
    g_assert_cmpfloat(pose_of(game, "wolves").at.y, >, 55);
    play(game, "roll options=wedge;lose guard 15;place guard 50 45;set wolves mounted yes;roll dice=1,1;roll "
               "options=disorder");
    assert_near(input_of(game, "", "b-position"), 2);
    assert_near(input_of(game, "", "b-size"), 20);
    assert_near(value_on(game, "", "a_suffers"), 3 + 2 - 1);
    assert_near(value_on(game, "", "b_suffers"), 0);
}

static void test_position_is_read_from_the_map(void)
{
    static const struct {
        const char *features;
        int position;
    } CASES[] = {
        {"", 0},
        {LINE("fence", "[40,52],[60,52]"), 1},
        {LINE("low-wall", "[40,52],[60,52]"), 1},
        {LINE("ditch", "[40,52],[60,52]"), 1},
        {"{'kind':'ditch','width':1.5,'geometry':{'type':'LineString','coordinates':[[40,52],[60,52]]}}", 2},
        {LINE("fence", "[40,66],[60,66]"), 0},
        {LINE("fence", "[40,45],[60,45]"), 0},
        {BOX("elevation", 30, 30, 70, 58), 2},
        {BOX("palisade", 40, 60, 60, 80), 0},
        {BOX("wall", 40, 40, 60, 58), 3},
        {LINE("river", "[40,53],[60,53]"), 3}};
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(SandGame) game = raid(CASES[i].features);
        assert_near(input_of(game, "lead-attack wolves at guard", "position"), CASES[i].position);
    }
}

static void test_saying_where_respects_walls_and_other_companies(void)
{
    g_autoptr(SandGame) game = raid(BOX("palisade", 40, 40, 60, 55));
    play(game, ATTACK "dice=1,1;roll options=hard;roll dice=6,6;roll options=hold,spirit,disorder "
                      "spirit=edda;set wolves armor 5;roll");
    assert_refused(game, "roll where=45,43", "has to be fought for");
    play(game, "roll where=50,70;roll where=5,5");
    assert_refused(game, "attach edda guard", "in battle");
}

static void test_a_butchered_company_drives_nobody_back(void)
{
    g_autoptr(SandGame) game = under_attack("unexpected,wedge,drive-back");
    play(game, "set guard harm 9;roll options=hard,disorder,strike strike=ketil;roll");
    assert_near(pose_of(game, "guard").at.y, 50);
}

static void test_only_veterans_against_recruits_are_expert(void)
{
    g_autoptr(SandGame) game = raid("");
    play(game, "set wolves experience experienced;" ATTACK
               "dice=1,1;roll options=wedge;roll dice=1,1;roll options=hard");
    assert_near(input_of(game, "", "a-expert"), 0);
    play(game, "undo;undo;undo;undo;set guard experience raw;" ATTACK
               "dice=1,1;roll options=wedge;roll dice=1,1;roll options=hard");
    assert_near(input_of(game, "", "a-expert"), 1);
}

static void test_avoiding_battle(void)
{
    g_autoptr(SandGame) game = raid("");
    play(game, ATTACK "dice=1,1;roll options=hard;roll avoid-battle guard at wolves answer=nothing");
    assert_awaited(game, "come-under-attack");
    play(game, "roll avoid-battle guard at wolves answer=dearly;roll where=10,10");
    assert_awaited(game, "");
    assert_state(game, "guard", "losses", "limping");
    assert_state(game, "wolves", "losses", "whole");
}

static void test_surrender_or_butchery(void)
{
    g_autoptr(SandGame) game = under_attack("unexpected,wedge,drive-back");
    play(game, "roll options=surrender,spirit,disorder spirit=osric;roll");
    /* The exchange comes first. */
    assert_state(game, "guard", "losses", "bloody");
    play(game, "roll where=5,5");
    assert_state(game, "osric", "attached", "");
    assert_awaited(game, "surrender");
    play(game, "roll answer=accept");
    assert_state(game, "guard", "fate", "surrendered");
    play(game, "undo;roll answer=butcher");
    assert_state(game, "guard", "losses", "butchered");
}

static void test_counting_the_fallen(void)
{
    /* Of 20, some is 2 and many is 6. */
    static const struct {
        const char *losses;
        int dead, harmless, wounded, surviving;
    } CASES[] = {{"whole", 0, 0, 0, 0},
                 {"bloody", 0, 2, 2, 0},
                 {"limping", 2, 2, 2, 0},
                 {"gutted", 6, 2, 6, 0},
                 {"butchered", 6, 6, 2, 2}};
    g_autoptr(SandGame) game = under_attack("unexpected,wedge,drive-back");
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *line = g_strconcat("set guard losses ", CASES[i].losses, NULL);
        play(game, line);
        assert_near(input_of(game, "count-fallen guard", "dead"), CASES[i].dead);
        assert_near(input_of(game, "count-fallen guard", "harmless"), CASES[i].harmless);
        assert_near(input_of(game, "count-fallen guard", "wounded"), CASES[i].wounded);
        assert_near(input_of(game, "count-fallen guard", "surviving"), CASES[i].surviving);
    }
}

static void test_a_battle_ends_when_nobody_presses(void)
{
    g_autoptr(SandGame) game = under_attack("unexpected,wedge,drive-back");
    play(game, "roll options=disorder,opening,reposition;roll;roll where=1,1;roll where=50,40;next;next");
    assert_refused(game, "roll count-fallen guard", "end of the battle");
    play(game, "next");
    g_assert_cmpstr(phase_of(game), ==, "reckoning");

    /* The Wolves took 2 harm. A war-leader does not roll. */
    assert_refused(game, "roll fight-in-company ragna", "does not apply");
    play(game, "roll fight-in-company ketil dice=1,1");
    assert_refused(game, "roll options=unhurt,blooded", "exactly 1");
    play(game, "roll options=blooded");
    assert_state(game, "ketil", "wounds", "surviving");
    assert_state(game, "ketil", "attached", "");
    assert_told(game, "has spilled enemy blood");
    play(game, "roll fight-in-company edda dice=5,5;roll fight-in-company osric dice=4,3;roll "
               "options=unhurt,beside-leader");
    assert_told(game, "struck nobody down");
    assert_state(game, "edda", "wounds", "whole");

    assert_refused(game, "roll count-fallen guard dead=15 missing=6", "more than the 20");
    play(
        game,
        "roll count-fallen guard dying=1 missing=3 notable=edda fares=dead notable-2=osric fares-2=harmless");
    assert_state(game, "osric", "wounds", "harmless");
    g_assert_cmpint(stands_of(game, "guard"), ==, 20 - 1 - 3 - 2);
    g_assert_cmpint(stands_of(game, "edda"), ==, 0);
    assert_refused(game, "next", "yet to count");
    play(game, "roll-all;next;roll lead-attack guard at wolves dice=1,1;roll options=hard;roll dice=1,1;roll "
               "options=hard");
    assert_near(input_of(game, "", "a-size"), 14);
}

static void test_a_battle_with_no_positions(void)
{
    g_autoptr(SandGame) game = make_game("dark-age", "", ROSTER, "'units':{}");
    play(game, ATTACK "position=1 dice=1,1;roll options=hard;roll dice=1,1;roll options=flee;roll;roll");
    assert_state(game, "wolves", "losses", "gutted");
    play(game, "roll fight-in-company ketil dice=6,6;roll fight-in-company edda dice=6,6;roll "
               "fight-in-company osric dice=6,6;roll-all");
    g_assert_cmpstr(winner_of(game), ==, "Red");
}

static void test_a_bad_rating_is_named(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(
        try_game("dark-age", "", "side,name,strength,War\nRed,Wolves,20,7\n", "'units':{}", &error));
    assert_contains(error->message, "Wolves: column “War”");
}

static void test_attacking_does_not_end_being_cut_off(void)
{
    g_autoptr(SandGame) game = raid("");
    play(game, ATTACK "dice=1,1;roll options=cut-off;roll dice=1,1;roll options=defend;roll;next");
    assert_state(game, "guard", "cut-off", "yes");
    play(game, "roll lead-attack guard at wolves dice=1,1;roll options=wedge;roll dice=1,1;roll "
               "options=defend;roll");
    assert_state(game, "guard", "cut-off", "yes");
    assert_refused(game, "move guard 10 10", "cut off");
}

static void test_disorder_denies_coordinated_action(void)
{
    static const char *const OPTIONS[] = {"hold", "flee", "reposition", "spirit"};
    g_autoptr(SandGame) game = raid("");
    play(game,
         "set guard disordered yes;" ATTACK "dice=1,1;roll options=individual strike=edda;roll dice=1,1");
    for (gsize i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
        g_autofree char *line = g_strconcat("roll options=", OPTIONS[i], NULL);
        assert_refused(game, line, "disorder");
    }
}

static void test_a_position_is_left_behind(void)
{
    g_autoptr(SandGame) game = raid(BOX("palisade", 40, 40, 60, 55));
    play(game, ATTACK "dice=1,1;roll options=wedge;roll dice=1,1;roll options=defend");
    assert_near(input_of(game, "", "b-position"), 2);
    play(game, "place guard 10 10");
    assert_near(input_of(game, "", "b-position"), 0);
}

static void test_the_attackers_player_answers_a_wish_to_avoid_battle(void)
{
    g_autoptr(SandGame) game = raid("");
    play(game, ATTACK "dice=1,1;roll options=wedge");
    assert_refused(game, "as Blue roll avoid-battle guard at wolves answer=withdraw", "not for a player");
    play(game, "as Blue roll avoid-battle guard at wolves");
    assert_awaited(game, "answer-avoiding");
    assert_refused(game, "as Blue roll answer=withdraw", "not yours");
    play(game, "as Red roll answer=dearly");
    assert_state(game, "guard", "losses", "whole");
    play(game, "as Blue roll course=fight");
    assert_awaited(game, "come-under-attack");
}

static void test_the_way_out_has_its_price(void)
{
    /* Harm 3 against Armor 2. */
    g_autoptr(SandGame) game = raid("");
    play(game, ATTACK
         "dice=1,1;roll options=wedge;roll avoid-battle guard at wolves;roll answer=dearly;roll course=go");
    assert_state(game, "guard", "losses", "bloody");
    assert_state(game, "wolves", "losses", "whole");
}

static void test_being_driven_back_loses_the_position(void)
{
    g_autoptr(SandGame) game = raid(BOX("palisade", 30, 30, 70, 55));
    play(game, "set guard harm 2;set wolves armor 2");
    play(game, ATTACK "dice=1,1;roll options=drive-back;roll dice=1,1;roll options=defend;roll;next;next");
    play(game, ATTACK "dice=1,1;roll options=wedge;roll dice=1,1;roll options=defend");
    assert_near(input_of(game, "", "b-position"), 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dark-age/a-move-earns-one-two-or-three-choices",
                    test_a_move_earns_one_two_or_three_choices);
    g_test_add_func("/dark-age/considerations-for-harm", test_considerations_for_harm);
    g_test_add_func("/dark-age/the-right-number-of-options", test_the_right_number_of_options);
    g_test_add_func("/dark-age/denied-options", test_denied_options);
    g_test_add_func("/dark-age/harm-to-companies-and-people", test_harm_to_companies_and_people);
    g_test_add_func("/dark-age/a-chain-of-counterattacks", test_a_chain_of_counterattacks);
    g_test_add_func("/dark-age/disorder-regrouping-and-pressing", test_disorder_regrouping_and_pressing);
    g_test_add_func("/dark-age/considerations-are-frozen", test_considerations_are_frozen);
    g_test_add_func("/dark-age/position-is-read-from-the-map", test_position_is_read_from_the_map);
    g_test_add_func("/dark-age/saying-where-respects-walls-and-other-companies",
                    test_saying_where_respects_walls_and_other_companies);
    g_test_add_func("/dark-age/a-butchered-company-drives-nobody-back",
                    test_a_butchered_company_drives_nobody_back);
    g_test_add_func("/dark-age/only-veterans-against-recruits-are-expert",
                    test_only_veterans_against_recruits_are_expert);
    g_test_add_func("/dark-age/avoiding-battle", test_avoiding_battle);
    g_test_add_func("/dark-age/surrender-or-butchery", test_surrender_or_butchery);
    g_test_add_func("/dark-age/counting-the-fallen", test_counting_the_fallen);
    g_test_add_func("/dark-age/a-battle-ends-when-nobody-presses", test_a_battle_ends_when_nobody_presses);
    g_test_add_func("/dark-age/a-battle-with-no-positions", test_a_battle_with_no_positions);
    g_test_add_func("/dark-age/a-bad-rating-is-named", test_a_bad_rating_is_named);
    g_test_add_func("/dark-age/attacking-does-not-end-being-cut-off",
                    test_attacking_does_not_end_being_cut_off);
    g_test_add_func("/dark-age/disorder-denies-coordinated-action", test_disorder_denies_coordinated_action);
    g_test_add_func("/dark-age/a-position-is-left-behind", test_a_position_is_left_behind);
    g_test_add_func("/dark-age/the-attackers-player-answers-a-wish-to-avoid-battle",
                    test_the_attackers_player_answers_a_wish_to_avoid_battle);
    g_test_add_func("/dark-age/the-way-out-has-its-price", test_the_way_out_has_its_price);
    g_test_add_func("/dark-age/being-driven-back-loses-the-position",
                    test_being_driven_back_loses_the_position);
    return g_test_run();
}
