/* Whole games by mail, and standing answers. */
#include "play/mail.h"
#include "play/random-player.h"
#include "play/replay.h"
#include "support.h"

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

/* The reader ends where the writer is, and can watch the way there from where he was. */
static void deliver(SandGame *writer, guint answers, SandGame *reader)
{
    g_autoptr(SandState) before = sand_state_copy(reader->table.state);
    g_autoptr(SandLetter) letter = post(writer, answers);
    g_autoptr(GError) error = NULL;
    sand_mail_receive(reader, letter, &error);
    g_assert_no_error(error);
    g_assert_true(sand_state_equal(writer->table.state, reader->table.state));
    g_assert_false(sand_history_allows(reader->history, SAND_ENTRY_UNDO, NULL));
    g_autoptr(SandReplay) replay =
        sand_replay_new_letter(reader, sand_post_letter(&reader->history->post, letter->number));
    g_assert_true(sand_state_equal(replay->state, before));
    sand_replay_seek(replay, G_MAXUINT);
    g_assert_true(sand_state_equal(replay->state, writer->table.state));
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
    g_assert_true(sand_state_equal(reopened->table.state, host->table.state));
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mail/every-system", test_every_system);
    g_test_add_func("/mail/options-are-their-owners", test_options_are_their_owners);
    g_test_add_func("/mail/it-stops-for-defensive-fire", test_it_stops_for_defensive_fire);
    g_test_add_func("/mail/always-fire-in-defence", test_always_fire_in_defence);
    return g_test_run();
}
