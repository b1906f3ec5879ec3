/* The words, order and emphasis of what is shown. */
#include "base/text.h"
#include "play/knowledge.h"
#include "support.h"
#include "view/agenda.h"
#include "view/hands.h"
#include "view/result.h"
#include "view/speech.h"
#include "view/turn.h"
#include "view/unit.h"

static SandViewer umpire_of(const SandGame *game)
{
    return (SandViewer){game, SAND_ALL_SIDES, SAND_SCALE_15MM};
}

/* From a line such as "roll fire a at b". */
static SandRollView *view_of(const SandGame *game, const char *line)
{
    const SandViewer viewer = umpire_of(game);
    SandCommand command;
    SandAssessment assessment;
    SandAgenda agenda;
    g_assert_true(sand_command_parse(&game->table, line, &command, NULL));
    sand_assess(&assessment, &game->table, &command.engagement, &command.overrides);
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    return sand_view_roll(&viewer, &assessment,
                          sand_agenda_task_for(&game->table, &agenda, &command.engagement));
}

static const SandRow *row_with(const GArray *rows, const char *words)
{
    for (guint i = 0; i < rows->len; i++)
        if (strstr(g_array_index(rows, SandRow, i).text, words) != NULL)
            return &g_array_index(rows, SandRow, i);
    g_error("no row has “%s”", words);
}

static void assert_prompt(const SandGame *game, const char *line, const char *words)
{
    g_autoptr(SandRollView) view = view_of(game, line);
    assert_contains(view->prompt, words);
}

static SandGame *american_turn(void)
{
    SandGame *game = germantown();
    play_until(game, "1 American maneuver");
    check_at(game, "1-2-nc", WELL_HANDLED);
    return game;
}

/* At -2, the attacker's d10 fails to beat the defender's by 2 in 64 of 100 throws. */
static void test_a_charge_shows_the_odds_of_its_fight(void)
{
    g_autoptr(SandGame) game = american_turn();
    g_autoptr(SandRollView) view = view_of(game, "choose declare-charge 1-2-nc at clivedon");
    g_assert_cmpstr(view->parties, ==, "1 & 2 NC against 1 Det/40 Ft");
    g_assert_cmpstr(view->button, ==, "Go Ahead");
    g_assert_cmpint(view->dice, ==, 0);
    g_assert_true(g_str_has_suffix(view->heading, ", as things stand"));
    g_assert_cmpstr(row_with(view->odds.modifiers, "Net, to the attacker's die")->figure, ==, "−2");
    g_assert_cmpstr(row_with(view->odds.chances, "Repulsed")->figure, ==, "64%");
    g_assert_true(g_str_has_prefix(view->odds.brief, "64%\u00a0Repulsed · 21%"));
    g_autofree char *spoken =
        sand_speech_text(&(SandViewer){game}, &(SandTopics){.roll = view, .selected = SAND_NONE});
    assert_contains(spoken, "Declare charge: 1 & 2 NC against 1 Det/40 Ft\n");
    assert_contains(spoken, view->odds.brief);
}

static void test_only_the_umpire_is_offered_overruling(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    g_autoptr(SandRollView) view = view_of(game, "roll fire a at foe");
    assert_contains(view->refusal, "fires only in the offensive fire phase");
    g_assert_cmpstr(view->button, ==, "Roll");
    g_assert_false(view->overrules || view->can_go);
    play(game, "track yes");
    g_autoptr(SandRollView) masters = view_of(game, "roll fire a at foe range=3");
    g_assert_cmpstr(masters->button, ==, "Overrule and Roll");
    g_autofree char *spoken =
        sand_speech_text(&(SandViewer){game}, &(SandTopics){.roll = view, .selected = SAND_NONE});
    g_assert_null(strchr(spoken, '%'));
}

static void test_what_the_table_cannot_tell_is_asked_for(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "track yes");
    set_phase(game, 0, "offensive-fire");
    g_autoptr(SandRollView) asked = view_of(game, "roll fire a at foe");
    assert_contains(asked->refusal, "The table cannot tell this");
    g_assert_false(asked->can_go);
    g_autoptr(SandRollView) told = view_of(game, "roll fire a at foe range=3");
    g_assert_true(told->can_go && !told->overrules);
    g_assert_cmpstr(told->dice_hint, ==, "Real die: 7");
}

static void test_others_may_join_a_bombardment(void)
{
    g_autoptr(SandGame) game = american_turn();
    set_phase(game, 1, "offensive-fire");
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    const SandTask *task = agenda.tasks;
    while (!g_str_equal(game->table.system->procedures[task->engagement.procedure]->id, "bombardment"))
        g_assert_true(++task < agenda.tasks + agenda.count);
    g_autofree char *line =
        g_strdup_printf("roll bombardment %s at clivedon",
                        sand_table_thing(&game->table, task->engagement.actors[0])->who->id);
    g_autoptr(SandRollView) view = view_of(game, line);
    g_assert_cmpstr(view->join, ==, "Add 1 More That Can Join In");
    g_assert_cmpint(view->all.n_actors, ==, 2);
    g_assert_nonnull(row_with(view->shots, "1 of 1 stand"));
}

static void test_a_roll_that_was_taken_back_offers_new_dice(void)
{
    g_autoptr(SandGame) game = germantown();
    const SandViewer viewer = umpire_of(game);
    play(game, "track yes");
    g_autoptr(SandRollView) fresh = view_of(game, "roll surprise 55-ft");
    play(game, "roll surprise 55-ft;undo");
    g_autoptr(SandRollView) again = view_of(game, "roll surprise 55-ft");
    g_assert_true(!fresh->can_throw_anew && again->can_throw_anew);
    play(game, "roll surprise 55-ft");
    g_auto(SandResultView) result = sand_view_result(&viewer, sand_history_last(game->history));
    assert_contains(result.details, "It fell so before it was taken back");
    g_assert_null(strstr(result.upshot, "It fell so"));
    g_assert_cmpint(result.roll->dice.count, ==, 1);
}

static void test_the_turn_and_its_list(void)
{
    g_autoptr(SandGame) game = germantown();
    const SandViewer viewer = umpire_of(game);
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    g_auto(SandTurnView) turn = sand_view_turn(&viewer, &agenda);
    g_auto(SandAgendaSheet) list = sand_view_agenda(&viewer, &agenda);
    g_assert_cmpstr(turn.moment, ==, "Turn 1 · 6:45 · British · Maneuver");
    g_assert_cmpstr(turn.status, ==, "Thick fog");
    g_assert_true(turn.has_rolls && !turn.is_done && turn.hand_over == NULL);
    g_assert_cmpstr(g_array_index(list.tasks, SandItem, 0).title, ==, "55 Ft");
    g_assert_cmpstr(g_array_index(list.tasks, SandItem, 0).detail, ==, "Surprise");
    play(game, "roll-all");
    g_auto(SandResultView) result = sand_view_result(&viewer, sand_history_last(game->history));
    g_assert_cmpstr(result.headline, ==, "19 rolls.");
    g_assert_null(result.roll);
    play(game, "note Tea");
    g_autofree char *last = sand_last_result_text(&viewer);
    g_assert_cmpstr(last, ==, result.upshot);
}

static void test_one_unit_and_several(void)
{
    g_autoptr(SandGame) game = germantown();
    const SandViewer viewer = umpire_of(game);
    const int things[] = {thing_of(game, "49-ft"), thing_of(game, "5-ft")};
    play(game, "lose 49-ft 2");
    g_auto(SandUnitView) one = sand_view_units(&viewer, things, 1);
    g_assert_cmpstr(one.stands, ==, "4 of 6 stands");
    assert_contains(one.condition, "Unformed · Worn");
    g_assert_true(one.has_count && one.can_lose && one.can_restore);
    g_auto(SandUnitView) two = sand_view_units(&viewer, things, 2);
    g_assert_cmpstr(two.title, ==, "2 selected");
    g_assert_cmpstr(two.subtitle, ==, "49 Ft · 5 Ft");
    g_assert_false(two.can_restore);
}

static void test_the_bar_shows_one_hand(void)
{
    g_autoptr(SandGame) game = start_game("pikes-and-bows");
    play(game,
         "roll draw-cards count-of-salm dice=red,black,black;roll draw-cards sir-hugh-daw dice=green,white");
    static const char *const SEEN[] = {"Count of Salm: 3 cards · Sir Hugh Daw: 2 cards",
                                       "Count of Salm: Black, Black, Red · Sir Hugh Daw: 2 cards",
                                       "Count of Salm: 3 cards · Sir Hugh Daw: White, Green"};
    for (guint sides = 0; sides < G_N_ELEMENTS(SEEN); sides++) {
        g_autoptr(SandGame) known = sand_game_as_known(game, sides);
        g_autoptr(GArray) hands = sand_view_hands(&known->table, sides);
        g_autoptr(GString) shown = g_string_new(NULL);
        for (guint i = 0; i < hands->len; i++) {
            g_autofree char *text = sand_hand_text(&g_array_index(hands, SandHandView, i));
            if (g_array_index(hands, SandHandView, i).count > 0)
                sand_list_append(shown, " · ", text);
        }
        g_assert_cmpstr(shown->str, ==, SEEN[sides]);
    }
}

static void test_what_counts_in_mortem_et_gloriam(void)
{
    g_autoptr(SandGame) game = start_game("pikes-and-bows");
    play(game, "place salm-lances 23.15 30 180;place count-of-salm 18 27;set count-of-salm green-cards "
               "1;roll-all;next");
    assert_prompt(game, "choose charge salm-lances at left-bowmen", "A charge takes a green card or better.");
    play(game, "choose charge salm-lances at left-bowmen;choose;roll dice=blank,blank,blank;choose");
    g_autoptr(SandRollView) view = view_of(game, "roll combat salm-lances at left-bowmen");
    g_assert_false(row_with(view->odds.notes, "Stakes: gives the Barricades claim")->is_faint);
    g_assert_cmpstr(row_with(view->odds.notes, "Melee Expert: only in melee")->figure, ==, "✗");
    g_assert_true(g_str_has_prefix(view->to_throw, "To throw: "));
}

static void test_a_player_cannot_touch_what_is_the_umpires(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    const SandViewer player = {game};
    const SandViewer umpire = {game, .is_umpiring = TRUE};
    const SandFields fields = game->table.system->attributes;
    const int unit = thing_of(game, "a");
    const int marker = sand_fields_find(fields, "disordered", NULL);
    const int weather = sand_fields_find(fields, "weather", NULL);
    g_assert_true(sand_viewer_can_set(&player, unit, sand_fields_find(fields, "formation", NULL)));
    g_assert_false(sand_viewer_can_set(&player, unit, marker) ||
                   sand_viewer_can_set(&player, SAND_BATTLE, weather) ||
                   sand_viewer_can_count(&player, unit));
    g_assert_true(sand_viewer_can_set(&umpire, unit, marker) &&
                  sand_viewer_can_set(&umpire, SAND_BATTLE, weather) && sand_viewer_can_count(&umpire, unit));
    play(game, "track yes");
    g_assert_true(sand_viewer_can_set(&player, unit, marker) &&
                  !sand_viewer_can_set(&player, SAND_BATTLE, weather));
}

static SandTurnView turn_of(const SandGame *game)
{
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    return sand_view_turn(&(SandViewer){game}, &agenda);
}

static void test_the_bar_names_who_acts_and_what_he_would_give_up(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    play(game, "advance b 1");
    g_auto(SandTurnView) moving = turn_of(game);
    assert_contains(moving.moment, "Red · Maneuver");
    g_assert_cmpstr(moving.forgone, ==, "Next Phase gives up: moves of a, c, d");
    play(game, "next");
    g_auto(SandTurnView) firing = turn_of(game);
    assert_contains(firing.moment, "Blue · Defensive fire");
    g_assert_cmpstr(firing.forgone, ==, "Next Phase gives up: 1 attack");
}

static void test_next_phase_names_brigades_and_points(void)
{
    g_autoptr(SandGame) game = germantown();
    play_until(game, "1 American maneuver");
    play(game, "roll-all");
    g_auto(SandTurnView) turn = turn_of(game);
    assert_contains(turn.forgone, "moves of Stone, Hazen and ");
    g_autoptr(SandGame) cards = start_game("thornford");
    play(cards, "roll-all");
    g_auto(SandTurnView) spending = turn_of(cards);
    g_assert_cmpstr(spending.forgone, ==, "Next Phase gives up: 3 action points");
}

static SandAgendaSheet list_of(const SandGame *game)
{
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    return sand_view_agenda(&(SandViewer){game}, &agenda);
}

static void test_the_list_goes_by_brigade_with_the_done_last(void)
{
    g_autoptr(SandGame) game = germantown();
    play_until(game, "1 American maneuver");
    check_at(game, "1-3-md", WELL_HANDLED);
    check_at(game, "7-md-de", WELL_HANDLED);
    play(game, "roll-all");
    g_auto(SandAgendaSheet) before = list_of(game);
    const SandTaskGroup *first = &g_array_index(before.groups, SandTaskGroup, 0);
    g_assert_cmpstr(first->title, ==, "Stone");
    g_assert_cmpstr(first->detail, ==, "2 to act");
    play(game, "advance 1-3-md 1;advance 7-md-de 1");
    g_auto(SandAgendaSheet) after = list_of(game);
    const SandTaskGroup *last = &g_array_index(after.groups, SandTaskGroup, after.groups->len - 1);
    for (; !g_str_equal(last->title, "Stone"); last--)
        g_assert_cmpint(last->waiting, ==, 0);
    g_assert_cmpstr(last->detail, ==, "Done");
    g_assert_cmpuint(last->tasks->len, ==, 2);
}

static void test_only_the_umpire_skips_a_roll_or_throws_anew(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "roll surprise 55-ft;undo");
    g_autoptr(SandRollView) again = view_of(game, "roll surprise 55-ft");
    play(game, "overrule roll storming 1-2-nc at clivedon dice=10,2");
    g_autoptr(SandRollView) waiting = view_of(game, "roll storming 1-2-nc at clivedon");
    g_assert_false(again->can_throw_anew || waiting->can_skip);
    play(game, "track yes");
    g_autoptr(SandRollView) masters = view_of(game, "roll storming 1-2-nc at clivedon");
    g_assert_true(masters->can_skip);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/views/a-charge-shows-the-odds-of-its-fight", test_a_charge_shows_the_odds_of_its_fight);
    g_test_add_func("/views/only-the-umpire-is-offered-overruling",
                    test_only_the_umpire_is_offered_overruling);
    g_test_add_func("/views/what-the-table-cannot-tell-is-asked-for",
                    test_what_the_table_cannot_tell_is_asked_for);
    g_test_add_func("/views/others-may-join-a-bombardment", test_others_may_join_a_bombardment);
    g_test_add_func("/views/a-roll-that-was-taken-back-offers-new-dice",
                    test_a_roll_that_was_taken_back_offers_new_dice);
    g_test_add_func("/views/the-turn-and-its-list", test_the_turn_and_its_list);
    g_test_add_func("/views/one-unit-and-several", test_one_unit_and_several);
    g_test_add_func("/views/the-bar-shows-one-hand", test_the_bar_shows_one_hand);
    g_test_add_func("/views/what-counts-in-mortem-et-gloriam", test_what_counts_in_mortem_et_gloriam);
    g_test_add_func("/views/umpires-things", test_a_player_cannot_touch_what_is_the_umpires);
    g_test_add_func("/views/bar", test_the_bar_names_who_acts_and_what_he_would_give_up);
    g_test_add_func("/views/given-up", test_next_phase_names_brigades_and_points);
    g_test_add_func("/views/brigades", test_the_list_goes_by_brigade_with_the_done_last);
    g_test_add_func("/views/skipping", test_only_the_umpire_skips_a_roll_or_throws_anew);
    return g_test_run();
}
