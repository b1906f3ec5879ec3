/* What the player of the four other systems is shown and asked. */
#include "app/player.h"
#include "model/handling.h"
#include "play/computer.h"
#include "view/digest.h"
#include "view/hands.h"
#include "view/narration.h"

#define MELEE "roll-all;place halberdiers 28.663 34 180;place captain-reding 10 10"

static void test_the_box_suggests_what_the_die_can_show(void)
{
    g_autoptr(Player) player = sit_at_scenario("senlac", "set archers discipline 4");
    SandCommand test;
    g_assert_true(sand_command_parse(&game_of(player)->table, "roll discipline archers", &test, NULL));
    sand_focus_engage(player->focus, &test.engagement);
    assert_shown(player, "Real die: 3");
}

static void test_a_fight_shows_its_odds_beforehand(void)
{
    /* Five dice that hit on 3 and wound on 3 do 1.25. A unit on Hold is not charging. */
    SandGame *game = make_game("battleground", "",
                               "side,name,strength,points,order\nRed,a,1,500,hold\nBlue,x,1,500,hold\n",
                               "'units':{'a':{'at':[50,50]},'x':{'at':[50,48],'facing':180}}");
    g_autoptr(Player) player = sit_at(game);
    aim(player, "a", "x");
    assert_shown(player, "Damage, on average: gives 1.3, takes 1.3");
    assert_shown(player, "Has the better of it");
}

static void test_a_melee_is_offered_whole_in_an_order_that_can_be_changed(void)
{
    SandGame *game = start_game("pikes-and-bows");
    play(game, MELEE);
    set_phase(game, 0, "melee");
    g_autoptr(Player) player = sit_at(game);
    aim(player, "halberdiers", "town-bills");
    assert_shown(player, "Roll All 3");
    const GArray *series = sand_focus_roll_view(player->focus)->series;
    g_autofree char *second = g_strdup(g_array_index(series, SandRow, 1).text);
    sand_focus_bring_forward(player->focus, 1);
    g_assert_cmpstr(g_array_index(sand_focus_roll_view(player->focus)->series, SandRow, 0).text, ==, second);
    go_ahead(player, "blank blank");
    assert_shown(player, "Roll All 2");
    go_ahead(player, "");
    g_assert_cmpint(sand_bulletin_result(sand_focus_bulletin(player->focus))->dice.count, ==, 4);
}

static void test_a_card_is_held_out_until_it_is_played(void)
{
    g_autoptr(Player) player = sit_at_scenario(
        "pikes-and-bows", "set captain-reding red-cards 1;set captain-reding white-cards 1;roll-all;next");
    const int general = thing_of(game_of(player), "captain-reding");
    enum { RED = 4 };
    sand_document_set_open_hands(player->document, TRUE);
    while (!g_str_equal(phase_of(game_of(player)), "movement"))
        take(player, "next");
    sand_document_raise_card(player->document, (SandRaisedCard){TRUE, general, RED});
    take(player, "note thinking");
    g_assert_true(sand_document_raised_card(player->document).is_raised);
    take(player, "advance halberdiers 1");
    assert_told(game_of(player), "red card");
    g_assert_false(sand_document_raised_card(player->document).is_raised);
}

/* A stand-in plays the person's side, by what the computer would do in his place. */
static void watch_a_game(const char *scenario, int *fights, int *guards)
{
    SandGame *game =
        sand_game_new(scenario, &(SandGameSettings){.seeded = TRUE, .seed = 1, .deploys = TRUE}, NULL);
    g_autoptr(SandDocument) document = sand_document_new(game);
    g_autoptr(SandFocus) focus = sand_focus_new(document);
    g_autoptr(SandComputer) person = sand_computer_new((SandControl){1});
    g_autoptr(SandComputer) computer = sand_computer_new((SandControl){2});
    const SandTable *table = &game->table;
    sand_document_set_control(document, (SandControl){2}, (SandStyle){0});
    while (!sand_table_is_over(table) && table->state->moment.turn <= 10) {
        SandCommand command;
        const int side = sand_computer_choose(computer, table, &command) ? 1 : 0;
        g_assert_true(side == 1 || sand_computer_choose(person, table, &command));
        g_assert_true(sand_document_submit(document, &command));
        const SandAssessment *held = sand_focus_assessment(focus);
        if (held != NULL)
            g_assert_cmpint(sand_table_side(table, sand_maker_of(table, &held->engagement)), !=, 1);
        if (command.verb != SAND_PERFORM)
            continue;
        const SandProcedure *procedure = table->system->procedures[command.engagement.procedure];
        if (sand_is_owners_choice(table, &command.engagement))
            g_assert_cmpint(sand_table_side(table, command.engagement.actors[0]), ==, side);
        guards[side] += g_str_equal(procedure->id, "defend") && command.overrides.count > 0;
        if (command.engagement.target != SAND_NONE &&
            (procedure->is_blow || sand_entry_roll(sand_history_last(game->history))->dice.count > 0)) {
            if (!sand_bulletin_shows_fight(sand_focus_bulletin(focus)))
                g_test_fail_printf("%s: no result is shown of %s", scenario, procedure->id);
            ++*fights;
        }
    }
}

static void test_against_the_computer_choices_are_their_owners_and_results_stay(void)
{
    static const char *const SCENARIOS[] = {"hall-raid", "thornford", "senlac", "pikes-and-bows"};
    int guards[2] = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(SCENARIOS); i++) {
        int fights = 0;
        watch_a_game(SCENARIOS[i], &fights, guards);
        g_assert_cmpint(fights, >, 2);
    }
    g_assert_cmpint(guards[0], >, 0);
    g_assert_cmpint(guards[1], >, 0);
}

static void test_the_computers_dice_are_not_the_players_to_type(void)
{
    g_autoptr(Player) player = sit_at_scenario("senlac", NULL);
    sand_document_set_control(player->document, (SandControl){1}, (SandStyle){0});
    sand_opponent_stop(player->opponent);
    g_assert_false(submit(player, "roll discipline archers dice=1"));
    assert_shown(player, "the computer's to command");
}

static void test_a_drag_that_can_go_nowhere_costs_nothing(void)
{
    g_autoptr(Player) player = sit_at_scenario("thornford", "place long-meg 8.5 13 0");
    const guint before = steps_of(player);
    pick(player, "long-meg");
    g_autoptr(SandHandling) handling = sand_handling_new(player->focus, SAND_GRIP_BODY, (SandPoint){8.5, 14});
    sand_handling_follow(handling, (SandPoint){8.5, 12.5}, FALSE);
    sand_handling_commit(handling);
    g_assert_cmpuint(steps_of(player), ==, before);
    g_assert_nonnull(player->refusal);
}

static void test_a_melee_taken_singly_stays_in_hand(void)
{
    SandGame *game = start_game("pikes-and-bows");
    play(game, MELEE);
    set_phase(game, 0, "melee");
    g_autoptr(Player) player = sit_at(game);
    aim(player, "halberdiers", "town-bills");
    sand_focus_keep_to_first(player->focus);
    go_ahead(player, "blank blank");
    g_assert_cmpint(sand_focus_assessment(player->focus)->engagement.actors[0], ==,
                    thing_of(game, "halberdiers"));
    g_assert_cmpstr(sand_focus_roll_view(player->focus)->button, ==, "Roll");
}

static void test_a_control_that_is_put_back_makes_no_step(void)
{
    g_autoptr(Player) player = sit_at_scenario("white-river", NULL);
    const guint before = steps_of(player);
    pick(player, "old-legion");
    sand_acting_set(player->focus,
                    sand_fields_find(game_of(player)->table.system->attributes, "formation", NULL), 0);
    g_assert_cmpuint(steps_of(player), ==, before);
}

static void test_a_stopped_drag_says_why(void)
{
    g_autoptr(SandGame) game =
        make_game("battleground", "", "side,name,strength,points\nRed,a,1,2000\nBlue,x,1,200\n",
                  "'units':{'a':{'at':[50,50]},'x':{'at':[10,5],'facing':180}}");
    play(game, "roll direct-control a");
    SandMove move = {SAND_ADVANCE, 1, .amount = 9, .things = (const int[]){thing_of(game, "a")}};
    SandRoute route;
    sand_table_rein_in(&game->table, &move);
    sand_draft_free(sand_table_try_move(&game->table, &move, &route));
    g_autofree char *why =
        sand_sentence_text(sand_table_explain_stop(&game->table, move, &route), &game->table, 0);
    g_assert_cmpstr(why, ==, "That is as far as a may go.");
}

static void test_the_digest_tells_of_a_contact(void)
{
    g_autoptr(SandGame) game = make_game(
        "battleground", "", "side,name,strength,points,order\nRed,a,1,500,close\nBlue,x,1,500,hold\n",
        "'units':{'a':{'at':[50,50]},'x':{'at':[50,48],'facing':180}}");
    play(game, "roll maneuver a");
    g_autoptr(SandDigest) digest = sand_view_digest(&(SandViewer){game, SAND_ALL_SIDES}, 1, 1);
    g_assert_cmpstr(g_array_index(digest->lines, SandNewsLine, 0).title, ==, "In contact: a against x");
}

/* x loses a base and runs 6 inches; a, with one base more, chases 8. */
static void test_the_card_of_a_chase_tells_what_came_of_it(void)
{
    SandGame *game = make_game(
        "seasons-of-war", "",
        "side,name,type,strength,files\nRed,a,infantry,6,3\nBlue,x,infantry,6,3\nBlue,y,infantry,6,3\nBlue,z,"
        "infantry,6,3\n",
        "'units':{'a':{'at':[50,50]},'x':{'at':[50,40],'facing':180},'y':{'at':[10,5]},'z':{'at':[90,5]}}");
    play(game, "place a 50 40");
    set_phase(game, 0, "fight");
    play(game, "roll fight a at x;roll dice=6,6,1,1,1,1,1,1,1,1,1,1;roll dice=1,1,1,1,1,1,1,1,1,1,1,1;roll "
               "dice=1;roll dice=2;roll;roll dice=4");
    g_autoptr(Player) player = sit_at(game);
    take(player, "roll");
    const SandResultCardView *card = sand_bulletin_result(sand_focus_bulletin(player->focus));
    g_assert_cmpstr(card->outcome, ==, "Caught by a larger unit");
    assert_contains(card->story, "takes 1 damage");
}

static void test_the_defender_is_told_whom_the_attacker_is_after(void)
{
    g_autoptr(Player) player = sit_at_scenario(
        "hall-raid", "roll lead-attack sea-wolves at reeve-s-riders dice=6,6;roll "
                     "options=individual,unexpected,drive-back strike=osgar-the-reeve;roll dice=6,6");
    assert_shown(player, "The defense");
    assert_shown(player, "Osgar");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/other-systems/the-box-suggests-what-the-die-can-show",
                    test_the_box_suggests_what_the_die_can_show);
    g_test_add_func("/other-systems/a-fight-shows-its-odds-beforehand",
                    test_a_fight_shows_its_odds_beforehand);
    g_test_add_func("/other-systems/a-melee-is-offered-whole-in-an-order-that-can-be-changed",
                    test_a_melee_is_offered_whole_in_an_order_that_can_be_changed);
    g_test_add_func("/other-systems/a-card-is-held-out-until-it-is-played",
                    test_a_card_is_held_out_until_it_is_played);
    g_test_add_func("/other-systems/against-the-computer-choices-are-their-owners-and-results-stay",
                    test_against_the_computer_choices_are_their_owners_and_results_stay);
    g_test_add_func("/other-systems/the-computers-dice-are-not-the-players-to-type",
                    test_the_computers_dice_are_not_the_players_to_type);
    g_test_add_func("/other-systems/a-drag-that-can-go-nowhere-costs-nothing",
                    test_a_drag_that_can_go_nowhere_costs_nothing);
    g_test_add_func("/other-systems/a-melee-taken-singly-stays-in-hand",
                    test_a_melee_taken_singly_stays_in_hand);
    g_test_add_func("/other-systems/a-control-that-is-put-back-makes-no-step",
                    test_a_control_that_is_put_back_makes_no_step);
    g_test_add_func("/other-systems/a-stopped-drag-says-why", test_a_stopped_drag_says_why);
    g_test_add_func("/other-systems/the-digest-tells-of-a-contact", test_the_digest_tells_of_a_contact);
    g_test_add_func("/other-systems/the-card-of-a-chase-tells-what-came-of-it",
                    test_the_card_of_a_chase_tells_what_came_of_it);
    g_test_add_func("/other-systems/the-defender-is-told-whom-the-attacker-is-after",
                    test_the_defender_is_told_whom_the_attacker_is_after);
    return g_test_run();
}
