/* Whole games by mail, and standing answers. */
#include "game/known-state.h"
#include "play/mail.h"
#include "play/random-player.h"
#include "play/replay.h"
#include "support.h"
#include "view/result-card.h"

static SandLetter *post(SandGame *writer, guint answers)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = sand_mail_send(writer, answers, &error);
    g_assert_no_error(error);
    SandLetter *letter = sand_letter_read("letter", file, &error);
    g_assert_no_error(error);
    return letter;
}

static SandGame *invite(SandGame *host, int side)
{
    g_assert_true(sand_submit(host, &(SandCommand){SAND_MAIL, .value = side}, SAND_SCALE_15MM, NULL));
    g_autoptr(SandLetter) letter = post(host, 0);
    return sand_mail_join(letter, NULL);
}

/* Each knows his own cards alone. */
static void assert_agree(const SandState *a, const SandState *b)
{
    g_autoptr(SandState) first = sand_state_as_known(a, 0);
    g_autoptr(SandState) second = sand_state_as_known(b, 0);
    g_assert_true(sand_state_equal(first != NULL ? first : a, second != NULL ? second : b));
}

static void assert_sealed(const SandGame *reader)
{
    for (int i = 0; i < reader->table.state->n_cards; i++) {
        const SandPlayingCard *card = &reader->table.state->cards[i];
        const gboolean is_hidden = !card->is_played && card->side != reader->history->post.side;
        g_assert_cmpint(card->kind == SAND_NONE, ==, is_hidden);
        g_assert_true(!is_hidden || (card->salt[0] == '\0' && strlen(card->seal) == 64));
    }
}

/* The reader ends where the writer is, and can watch the way there from where he was. */
static void deliver(SandGame *writer, guint answers, SandGame *reader)
{
    g_autoptr(SandState) before = sand_state_copy(reader->table.state);
    g_autoptr(SandLetter) letter = post(writer, answers);
    g_autoptr(GError) error = NULL;
    sand_mail_receive(reader, letter, &error);
    g_assert_no_error(error);
    assert_agree(writer->table.state, reader->table.state);
    assert_sealed(reader);
    assert_sealed(writer);
    g_assert_false(sand_history_allows(reader->history, SAND_ENTRY_UNDO, NULL));
    g_autoptr(SandReplay) replay =
        sand_replay_new_letter(reader, sand_post_letter(&reader->history->post, letter->number));
    g_assert_true(sand_state_equal(replay->state, before));
    sand_replay_seek(replay, G_MAXUINT);
    assert_agree(replay->state, writer->table.state);
}

/* Dice by mail take no seed, so these games differ from run to run. */
static void play_by_mail(const char *scenario, guint answers, int turns)
{
    g_autoptr(SandGame) host = start_game(scenario);
    g_autoptr(SandGame) guest = invite(host, 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    SandGame *const players[] = {guest, host};
    for (int n = 0; winner_of(host)[0] == '\0' && host->table.state->moment.turn <= turns; n = 1 - n) {
        while (!sand_mail_is_due(players[n]) && winner_of(players[n])[0] == '\0') {
            g_autoptr(GError) error = NULL;
            sand_random_player_act(players[n], random, &error);
            g_assert_no_error(error);
            if (g_rand_int_range(random, 0, 20) == 0)
                play(players[n], "undo");
        }
        deliver(players[n], answers, players[1 - n]);
    }
    g_assert_cmpuint(host->history->post.letters->len, >, 2);
    g_autofree char *path = scratch_path(host->history->post.id);
    g_assert_true(sand_game_save_as(guest, path, NULL));
    g_autoptr(SandGame) reopened = sand_game_open(path, NULL);
    g_assert_cmpint(reopened->history->post.side, ==, 1);
    g_assert_cmpint(sand_post_is_waiting(&reopened->history->post), !=,
                    sand_post_is_waiting(&host->history->post));
    g_assert_true(sand_state_equal(reopened->table.state, guest->table.state));
    assert_agree(reopened->table.state, host->table.state);
}

static void test_every_system(void)
{
    static const char *const SCENARIOS[] = {"hall-raid", "thornford", "senlac", "pikes-and-bows"};
    for (gsize i = 0; i < G_N_ELEMENTS(SCENARIOS); i++) {
        play_by_mail(SCENARIOS[i], 0, SAND_MAX_TURNS);
        play_by_mail(SCENARIOS[i], SAND_BIT(SAND_ANSWER_ROLLS) | SAND_BIT(SAND_ANSWER_USUAL), SAND_MAX_TURNS);
    }
    play_by_mail("germantown", 0, 2);
    play_by_mail("germantown", SAND_BIT(SAND_ANSWER_ROLLS) | SAND_BIT(SAND_ANSWER_FIRE), 3);
}

static void test_options_are_their_owners(void)
{
    g_autoptr(SandGame) league = start_game("pikes-and-bows");
    play(league, "mail league");
    g_assert_false(sand_submit_line(league, "roll lay right-bowmen", NULL));
    g_autoptr(SandGame) crown = start_game("pikes-and-bows");
    play(crown, "mail crown");
    g_assert_true(sand_mail_is_due(crown));
    g_assert_true(sand_submit_line(crown, "roll lay right-bowmen", NULL));
}

static void test_nobody_draws_for_his_opponent(void)
{
    g_autoptr(SandGame) league = start_game("pikes-and-bows");
    g_autoptr(SandGame) crown = invite(league, 0);
    deliver(crown, SAND_BIT(SAND_ANSWER_ROLLS) | SAND_BIT(SAND_ANSWER_USUAL), league);
    assert_refused(league, "roll draw-cards sir-hugh-daw", "your opponent's");
    play(league, "roll-all");
    assert_state(league, "count-of-salm", "has-drawn", "yes");
    assert_state(league, "sir-hugh-daw", "has-drawn", "no");
    g_assert_true(sand_mail_is_due(league));
}

static SandGame *facing_lines(void)
{
    return make_battle("", "Red,,Reds,infantry,Vet,12,M\nBlue,,Blues,infantry,Vet,4,M\n",
                       "'units':{'reds':{'at':[50,50],'facing':180},'blues':{'at':[50,53],'facing':0}}");
}

static void test_it_stops_for_defensive_fire(void)
{
    g_autoptr(SandGame) red = facing_lines();
    g_autoptr(SandGame) blue = invite(red, 0);
    deliver(blue, 0, red);
    play(red, "overrule next");
    g_assert_cmpstr(phase_of(red), ==, "defensive-fire");
    g_assert_true(sand_mail_is_due(red));
    assert_refused(red, "roll-all", "opponent must decide");
    assert_refused(red, "next", "opponent must decide");
    deliver(red, 0, blue);
    play(blue, "roll fire blues at reds dice=1; next");
    g_assert_true(sand_mail_is_due(blue));
}

static void test_always_fire_in_defence(void)
{
    g_autoptr(SandGame) red = facing_lines();
    g_autoptr(SandGame) blue = invite(red, 0);
    deliver(blue, SAND_BIT(SAND_ANSWER_FIRE), red);
    play(red, "overrule next");
    assert_told(red, "Blues against Reds");
    assert_told(red, "standing answers");
    g_assert_cmpstr(phase_of(red), ==, "offensive-fire");
    g_assert_false(sand_mail_is_due(red));
    /* His own turn is never played for him. */
    play(red, "next");
    g_assert_true(sand_mail_is_due(red));
    g_assert_cmpstr(phase_of(red), ==, "maneuver");
}

/* Red's a has engaged Blue's x. Red holds a power card, and Blue a defense card. */
static SandGame *about_to_fight(void)
{
    SandGame *game = make_game("battleground", "", "side,name,strength\nRed,a,1\nBlue,x,1\n",
                               "'units':{'a':{'at':[50,42],'facing':0},'x':{'at':[50,40],'facing':180}}");
    set_phase(game, 1, "movement");
    play(game, "set battle action-points 1;roll draw-card dice=defense");
    set_phase(game, 0, "movement");
    play(game, "set battle action-points 2;roll draw-card dice=power;roll engage a at x;next");
    return game;
}

static gboolean mentions(const SandLetter *letter, const char *words)
{
    for (guint i = 0; i < letter->rows->len; i++)
        if (g_strstr_len(g_bytes_get_data(letter->rows->pdata[i], NULL),
                         (gssize)g_bytes_get_size(letter->rows->pdata[i]), words) != NULL)
            return TRUE;
    return FALSE;
}

static void alter(SandLetter *letter, const char *from, const char *to)
{
    for (guint i = 0; i < letter->rows->len; i++) {
        g_autoptr(GBytes) row = letter->rows->pdata[i];
        g_autoptr(GString) text =
            g_string_new_len(g_bytes_get_data(row, NULL), (gssize)g_bytes_get_size(row));
        g_string_replace(text, from, to, 0);
        letter->rows->pdata[i] = bytes_of(text->str);
    }
}

static void test_a_card_is_sealed_until_it_is_played(void)
{
    g_autoptr(SandGame) red = about_to_fight();
    play(red, "mail red");
    assert_refused(red, "roll attack a at x", "opponent must decide");
    g_autoptr(SandLetter) first = post(red, 0);
    g_assert_true(mentions(first, "\"seal\":") && mentions(first, "\"card\":\"defense\""));
    g_assert_false(mentions(first, "\"card\":\"power\"") || mentions(first, "\"result\":\"power\"") ||
                   mentions(first, "salt"));
    g_autoptr(SandGame) blue = sand_mail_join(first, NULL);
    play(blue, "choose defend x card=defense");
    deliver(blue, 0, red);
    assert_near(input_of(red, "attack a at x", "enemy-card"), 4);
    play(red, "roll attack a at x card=power");

    static const char *const CHEATS[][2] = {{"\"card\":\"power\"", "\"card\":\"skill\""},
                                            {"\"salt\":", "\"pepper\":"}};
    for (gsize i = 0; i < G_N_ELEMENTS(CHEATS); i++) {
        g_autoptr(SandLetter) forged = post(red, 0);
        g_autoptr(GError) error = NULL;
        alter(forged, CHEATS[i][0], CHEATS[i][1]);
        g_assert_false(sand_mail_receive(blue, forged, &error));
        assert_contains(error->message, "not the one that was sealed");
    }
    deliver(red, 0, blue);
}

static void test_the_usual_answer_plays_no_card(void)
{
    g_autoptr(SandGame) red = about_to_fight();
    play(red, "undo");
    g_autoptr(SandGame) blue = invite(red, 0);
    deliver(blue, SAND_BIT(SAND_ANSWER_USUAL), red);
    play(red, "next");
    assert_told(red, "No more cards");
    g_assert_false(sand_mail_is_due(red));
}

static void test_ending_it_deals_the_sealed_cards_anew(void)
{
    g_autoptr(SandGame) red = about_to_fight();
    g_autoptr(SandGame) blue = invite(red, 0);
    const SandHand hand = {0, SAND_BATTLE};
    g_assert_cmpint(sand_hand_count(&blue->table, hand, SAND_NONE), ==, 1);
    play(blue, "mail off");
    assert_told(blue, "dealt anew");
    g_assert_cmpint(sand_hand_count(&blue->table, hand, SAND_NONE), ==, 0);
    g_assert_cmpint(sand_hand_size(&blue->table, hand), ==, 1);
    play(blue, "undo;note Still here");
    g_assert_cmpint(sand_hand_count(&blue->table, hand, SAND_NONE), ==, 0);
}

static void test_rolls_alone_leave_the_choice_to_avoid_battle(void)
{
    g_autoptr(SandGame) hall = start_game("hall-raid");
    play(hall, "mail aldwick");
    g_autoptr(SandLetter) letter = post(hall, SAND_BIT(SAND_ANSWER_ROLLS));
    g_autoptr(SandGame) raiders = sand_mail_join(letter, NULL);
    play(raiders, "roll lead-attack sea-wolves at reeve-s-riders dice=1,1;roll options=hard");
    assert_awaited(raiders, "come-under-attack");
}

static void test_rolls_alone_make_a_retreat(void)
{
    g_autoptr(SandGame) english = start_game("senlac");
    play(english,
         "place west-levy 30 24 180;set west-levy shieldwall no;set west-levy morale 4;mail english");
    g_autoptr(SandLetter) letter = post(english, SAND_BIT(SAND_ANSWER_ROLLS));
    g_autoptr(SandGame) normans = sand_mail_join(letter, NULL);
    play(normans, "roll discipline crossbowmen dice=2;roll shoot crossbowmen at west-levy dice=8,8,8,1,1,1");
    g_assert_false(sand_mail_is_due(normans));
    g_autoptr(SandResultCardView) card = sand_view_result_card(&(SandViewer){normans, SAND_ALL_SIDES});
    assert_contains(card->suffered, "West Levy");
}

static void test_rolling_for_all_stops_for_the_defender(void)
{
    g_autoptr(SandGame) red = make_game(
        "battleground", "", "side,name,strength,points,order\nRed,a,1,500,close\nBlue,x,1,500,hold\n",
        "'units':{'a':{'at':[50,50]},'x':{'at':[50,48],'facing':180}}");
    play(red, "roll-all;next");
    set_phase(red, 1, "movement");
    play(red, "set battle action-points 1;roll draw-card");
    set_phase(red, 0, "pre-combat");
    play(red, "next;mail red");
    assert_refused(red, "roll-all", "Your opponent must decide next");
    assert_state(red, "x", "damage", "0");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mail/every-system", test_every_system);
    g_test_add_func("/mail/options-are-their-owners", test_options_are_their_owners);
    g_test_add_func("/mail/nobody-draws-for-his-opponent", test_nobody_draws_for_his_opponent);
    g_test_add_func("/mail/it-stops-for-defensive-fire", test_it_stops_for_defensive_fire);
    g_test_add_func("/mail/always-fire-in-defence", test_always_fire_in_defence);
    g_test_add_func("/mail/a-card-is-sealed-until-it-is-played", test_a_card_is_sealed_until_it_is_played);
    g_test_add_func("/mail/the-usual-answer-plays-no-card", test_the_usual_answer_plays_no_card);
    g_test_add_func("/mail/ending-it-deals-the-sealed-cards-anew",
                    test_ending_it_deals_the_sealed_cards_anew);
    g_test_add_func("/mail/rolls-alone-leave-the-choice-to-avoid-battle",
                    test_rolls_alone_leave_the_choice_to_avoid_battle);
    g_test_add_func("/mail/rolls-alone-make-a-retreat", test_rolls_alone_make_a_retreat);
    g_test_add_func("/mail/rolling-for-all-stops-for-the-defender",
                    test_rolling_for_all_stops_for_the_defender);
    return g_test_run();
}
