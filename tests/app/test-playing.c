/* Turns of each system as a player makes them, and what he is told on the way. */
#include "app/player.h"
#include "model/handling.h"

static void roll_what_is_listed(const Player *player)
{
    while (sand_agenda_has_rolls(sand_focus_agenda(player->focus)))
        take(player, "roll-all");
}

static Player *at_the_american_turn(const char *lines)
{
    SandGame *game = germantown();
    play_until(game, "1 American maneuver");
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    for (const SandTask *task = agenda.tasks; task < agenda.tasks + agenda.count; task++)
        if (task->kind == SAND_TASK_PROCEDURE)
            check_at(game, sand_table_thing(&game->table, task->engagement.actors[0])->who->id, WELL_HANDLED);
    play(game, lines);
    return sit_at(game);
}

static void test_each_side_chooses_its_leading_unit(void)
{
    g_autoptr(Player) player = at_the_american_turn(
        "place 55-ft 10 30 0;place 5-ft 13.1 30 0;overrule set 55-ft unformed no;overrule set 5-ft unformed "
        "no;"
        "place 1-3-md 11.5 25 180;choose declare-charge 1-3-md 2-canadian at 55-ft;overrule next");
    pick(player, "5-ft");
    act(player, "Lead the defence");
    take(player, "next");
    take(player, "next");
    aim(player, "2-canadian", "55-ft");
    assert_shown(player, "2 units defend together, and 5 Ft leads them.");
    assert_shown(player, "Add 1 More That Can Join In");
    const SandEngagement all = sand_focus_roll_view(player->focus)->all;
    sand_focus_engage(player->focus, &all);
    give(player, "unit=2");
    const int before = stands_of(game_of(player), "1-3-md");
    go_ahead(player, "1 7");
    assert_shown(player, "Recoil.");
    g_assert_cmpint(stands_of(game_of(player), "1-3-md"), ==, before - 1);
    assert_state(game_of(player), "2-canadian", "disordered", "yes");
}

static void test_a_move_out_of_turn_says_why(void)
{
    g_autoptr(Player) player = at_the_american_turn("note Dawn");
    pick(player, "2-det-1-lt");
    sand_handling_advance(player->focus, 1);
    assert_shown(player, "2 Det/1 Lt can do that only in its own side's maneuver phase.");
}

static void test_the_umpire_marks_losses(void)
{
    g_autoptr(Player) player = sit_at(germantown());
    pick(player, "49-ft");
    assert_shown(player, "6 of 6 stands");
    sand_document_set_umpiring(player->document, TRUE);
    sand_acting_submit(player->focus, SAND_LOSE);
    sand_acting_submit(player->focus, SAND_LOSE);
    sand_acting_submit(player->focus, SAND_RESTORE);
    assert_shown(player, "5 of 6 stands");
    assert_shown(player, "By the umpire's hand.");
}

/* Each side has one of the camps and Clivedon, and nobody has lost a stand. */
static void test_to_a_draw(void)
{
    g_autoptr(Player) player = sit_at_scenario("germantown", "place 1-3-md 44 81.3 180");
    assert_shown(player, "British 1 · American 1");
    while (!sand_focus_agenda(player->focus)->is_over)
        take(player, "overrule next");
    assert_shown(player, "A draw");
}

static void test_a_turn_of_battleground(void)
{
    g_autoptr(Player) player = sit_at_scenario("thornford", "place rabble 32.6 19 180");
    pick(player, "border-lances");
    assert_shown(player, "Action points: 3");
    take(player, "roll-all");
    assert_near(pose_of(game_of(player), "border-lances").at.y, 19);
    take(player, "next");
    assert_shown(player, "Turn 1 · Marches · Combat");
    pick(player, "border-lances");
    assert_shown(player, "Engaged with Rabble");
    aim(player, "border-lances", "rabble");
    assert_shown(player, "Power, charging");
    /* Six dice: skill 6 against 1 hits on 5, and power 6 + 1 against 1 wounds even on a 6. */
    go_ahead(player, "1 2 5 6 6 6 1 2 6");
    assert_state(game_of(player), "rabble", "damage", "3");
    while (game_of(player)->table.state->moment.side == 0) {
        roll_what_is_listed(player);
        take(player, "next");
    }
    assert_shown(player, "Turn 1 · Horde · Movement and command");
}

static void test_a_turn_of_seasons_of_war(void)
{
    g_autoptr(Player) player = sit_at_scenario("senlac", "place breton-horse 9.8 24 0");
    pick(player, "breton-horse");
    act(player, "Roll: Discipline Test");
    go_ahead(player, "2");
    act(player, "Shieldwall");
    assert_shown(player, "That is a Strategic Action");
    aim(player, "breton-horse", "west-levy");
    assert_shown(player, "Charges home");
    go_ahead(player, "1");
    sand_focus_select_one(player->focus, SAND_NONE);
    act(player, "Test the Rest, and Stand");
    roll_what_is_listed(player);
    take(player, "next");

    /* A grade and a mounted charge, against higher ground and more bases. */
    aim(player, "breton-horse", "west-levy");
    assert_shown(player, "Mounted units that ");
    go_ahead(player, "");
    assert_shown(player, "Re-rolls to share out: 1.");
    static const char *const THROWS[] = {"", "6 6 6 6 6 1 1 1 1", "1 1 1 1 1 1 1 1 1 1 1 1", "1", "1"};
    for (gsize i = 0; i < G_N_ELEMENTS(THROWS); i++)
        go_ahead(player, THROWS[i]);
    assert_shown(player, "It runs 5″, and meets nobody.");
    go_ahead(player, "");
    go_ahead(player, "4 4");
    assert_shown(player, "West Levy is caught, and is charged in the rear.");
    go_ahead(player, "");
    take(player, "next");
    g_assert_cmpint(stands_of(game_of(player), "west-levy"), ==, 4);
    assert_shown(player, " · English · ");
}

static void test_a_turn_of_mortem_et_gloriam(void)
{
    g_autoptr(Player) player = sit_at_scenario(
        "pikes-and-bows",
        "place salm-lances 23.15 30 180;place count-of-salm 18 27;set count-of-salm green-cards 1;roll-all");
    assert_shown(player, "Earl of Marchmont: 4 cards");
    assert_shown(player, "Show Cards: League");
    sand_document_hand_over(player->document);
    assert_shown(player, "Count of Salm: ");
    take(player, "next");
    aim(player, "salm-lances", "left-bowmen");
    go_ahead(player, "");
    assert_shown(player, "Show Cards: Crown");
    assert_shown(player, "Captain Reding: 4 cards\nCount of Salm: 3 cards");
    go_ahead(player, "");
    go_ahead(player, "blank blank blank");
    go_ahead(player, "");
    aim(player, "salm-lances", "left-bowmen");
    go_ahead(player, "s blank");
    assert_shown(player, "A neighbouring file has shattered");
    go_ahead(player, "skull blank");
    g_assert_cmpint(stands_of(game_of(player), "left-bowmen"), ==, 7);
    while (game_of(player)->table.state->moment.turn == 1)
        take(player, sand_agenda_duty(sand_focus_agenda(player->focus)) != NULL ? "roll-all" : "next");
    assert_shown(player, "Turn 2 · Crown · Cards · League to act");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/playing/leading-units", test_each_side_chooses_its_leading_unit);
    g_test_add_func("/playing/out-of-turn", test_a_move_out_of_turn_says_why);
    g_test_add_func("/playing/marking-losses", test_the_umpire_marks_losses);
    g_test_add_func("/playing/to-a-draw", test_to_a_draw);
    g_test_add_func("/playing/battleground", test_a_turn_of_battleground);
    g_test_add_func("/playing/seasons-of-war", test_a_turn_of_seasons_of_war);
    g_test_add_func("/playing/mortem-et-gloriam", test_a_turn_of_mortem_et_gloriam);
    return g_test_run();
}
