/* What happened: the result, the digest, the step acted out, and the report's story. */
#include "play/mail.h"
#include "support.h"
#include "view/chronicle.h"
#include "view/digest.h"
#include "view/motion.h"
#include "view/narration.h"
#include "view/result-card.h"

enum { RED, BLUE };

/* Six muskets at 3 inches are 6 points, which adds nothing: against trained troops a 7 is Telling Fire. */
static SandGame *after_a_volley(const char *die)
{
    SandGame *game = skirmish("", 0);
    play(game, "place a 50 53 0");
    set_phase(game, RED, "offensive-fire");
    g_autofree char *line = g_strconcat("roll fire a at foe dice=", die, NULL);
    play(game, line);
    return game;
}

static const SandNewsLine *line_of(const SandDigest *digest, guint index)
{
    g_assert_cmpuint(index, <, digest->lines->len);
    return &g_array_index(digest->lines, SandNewsLine, index);
}

static void test_a_result_has_dice_modifiers_outcome_and_effects(void)
{
    g_autoptr(SandGame) game = after_a_volley("7");
    g_autoptr(SandResultCardView) view = sand_view_result_card(&(SandViewer){game, .scale = SAND_SCALE_15MM});
    g_assert_cmpstr(view->outcome, ==, "Telling Fire");
    g_assert_cmpstr(view->asides, ==, "Real dice: 7; total 7.");
    assert_contains(g_array_index(view->modifiers, SandRow, 0).text, "Fire points: 6");
    g_assert_cmpstr(view->suffered, ==, "foe: Loses 1, leaving 5 of 6 stands · Disordered");
    g_autoptr(SandGame) missed = after_a_volley("2");
    g_autoptr(SandResultCardView) miss = sand_view_result_card(&(SandViewer){missed});
    g_assert_cmpstr(miss->suffered, ==, "Nobody is harmed.");
    play(missed, "undo");
    g_assert_null(sand_view_result_card(&(SandViewer){missed}));
}

static void test_the_worst_news_comes_first(void)
{
    g_autoptr(SandGame) game = after_a_volley("7");
    play(game, "lose second 6;lose b 2");
    const SandViewer viewer = {game, .scale = SAND_SCALE_15MM};
    g_autoptr(SandDigest) blues = sand_view_digest(&viewer, 3, BLUE);
    g_assert_cmpstr(blues->losses, ==, "Losses: Red 2 · Blue 7");
    g_assert_cmpstr(line_of(blues, 0)->title, ==, "Red gains the point: Inflicting greater losses");
    assert_contains(line_of(blues, 1)->title, ": Out of the battle");
    assert_contains(line_of(blues, 2)->title, ": Loses 1, leaving 5 of 6 stands · Disordered");
    assert_contains(line_of(blues, 2)->detail, "Telling Fire.");
    g_assert_cmpint(g_array_index(line_of(blues, 2)->things, int, 0), ==, thing_of(game, "foe"));
    g_assert_false(sand_is_bad_news(line_of(blues, 3), BLUE));
    g_assert_cmpint(sand_table_get(&blues->before->table, thing_of(game, "foe"), SAND_STANDS), ==, 6);
    g_autoptr(SandDigest) reds = sand_view_digest(&viewer, 3, RED);
    assert_contains(line_of(reds, 0)->title, ": Loses 2, leaving 4 of 6 stands");
}

/* The bases go only once the defender has struck back. */
static void test_a_loss_is_laid_to_the_attack_that_caused_it(void)
{
    g_autoptr(SandGame) game =
        make_game("seasons-of-war", "", "side,name,strength,files\nRed,a,2,2\nBlue,x,2,2\n",
                  "'units':{'a':{'at':[50,46]},'x':{'at':[50,44],'facing':180}}");
    play(game, "roll discipline a dice=2;roll charge a at x dice=4;next;roll fight a at x;roll attack=1;"
               "roll dice=6,6,6,1,1;roll dice=1,1,1,1");
    g_autoptr(SandDigest) digest = sand_view_digest(&(SandViewer){game, .scale = SAND_SCALE_15MM}, 3, BLUE);
    assert_contains(line_of(digest, 0)->title, "x: Loses 1");
    assert_contains(line_of(digest, 0)->detail, "a against x");
}

static void test_a_charge_is_a_threat_until_it_is_fought(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    const SandViewer viewer = {game, .scale = SAND_SCALE_15MM};
    play(game, "choose declare-charge a at foe");
    g_autoptr(SandDigest) declared = sand_view_digest(&viewer, 1, BLUE);
    g_assert_cmpint(line_of(declared, 0)->kind, ==, SAND_NEWS_THREAT);
    g_assert_cmpstr(line_of(declared, 1)->title, ==, "Red: 1 unit moves 5.00″");
    const guint start = game->history->undoable->len - 1;
    play_until(game, "1 Red charge");
    play(game, "roll charge a at foe dice=9,4");
    g_autoptr(SandDigest) fought = sand_view_digest(&viewer, game->history->undoable->len - start, BLUE);
    int retreats = 0;
    for (guint i = 0; i < fought->lines->len; i++) {
        g_assert_cmpint(line_of(fought, i)->kind, !=, SAND_NEWS_THREAT);
        retreats += strstr(line_of(fought, i)->title, "Driven back") != NULL;
    }
    g_assert_cmpint(retreats, ==, 1);
}

/* Fresh, raw and out of command, it adds -1 to its die; broken, -3. A line of 12 is 2 deep, and a mob 3. */
static char *news_of_a_check(const char *formation, const char *die)
{
    g_autofree char *units =
        g_strdup_printf("'commands':[{'name':'Wing','side':'Red','home':180,'threshold':99}],"
                        "'units':{'a':{'at':[50,40],%s},'foe':{'at':[5,5]}}",
                        formation);
    g_autoptr(SandGame) game =
        make_battle("", "Red,,a,infantry,Raw,12/8/4,M,Wing\nBlue,,foe,infantry,Trn,6/4/2,M\n", units);
    g_autofree char *line = g_strconcat("roll maneuver a ", die, NULL);
    play(game, line);
    g_autoptr(SandDigest) digest = sand_view_digest(&(SandViewer){game, .scale = SAND_SCALE_15MM}, 1, RED);
    g_assert_cmpuint(digest->lines->len, ==, 1);
    return g_strdup(line_of(digest, 0)->title);
}

/* A rout is 16 inches in the open. */
static void test_a_retreat_is_measured_whatever_the_units_shape_and_facing(void)
{
    g_autofree char *breaks = news_of_a_check("'facing':0", "modifier=-2 dice=1");
    g_assert_cmpstr(breaks, ==, "a: Driven back 16.00″ · Broken · Disordered");
    g_autofree char *runs_on = news_of_a_check("'facing':180,'formation':'broken'", "dice=3");
    assert_contains(runs_on, "a: Driven back 16.00″");
    g_autofree char *rallies = news_of_a_check("'facing':180,'formation':'broken'", "dice=10");
    g_assert_cmpstr(rallies, ==, "Red · Maneuver: Rally");
}

static void test_what_wants_a_digest(void)
{
    g_autoptr(SandGame) game = germantown();
    play(game, "roll surprise 55-ft");
    g_assert_cmpuint(sand_steps_to_digest(game, BLUE), ==, 0);
    play(game, "roll-all");
    g_assert_cmpuint(sand_steps_to_digest(game, RED), ==, 1);
    play(game, "undo");
    g_assert_cmpuint(sand_steps_to_digest(game, RED), ==, 0);
    play(game, "redo");
    guint steps = 2;
    for (; game->table.state->moment.side == RED; steps++)
        play(game, "overrule next");
    g_assert_cmpuint(sand_steps_to_digest(game, BLUE), ==, steps);
    g_assert_cmpuint(sand_steps_to_digest(game, RED), ==, 0);
}

static void test_a_letter_wants_a_digest(void)
{
    g_autoptr(SandGame) ours = start_game("hall-raid");
    play(ours, "mail raiders;lose farm-levy 1;undo;lose farm-levy 2;next");
    g_autoptr(GBytes) bytes = sand_mail_send(ours, 0, NULL);
    g_autofree char *path = scratch_path("letter");
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
    g_autoptr(SandLetter) letter = sand_letter_load(path, NULL);
    g_autoptr(SandGame) theirs = sand_mail_join(letter, NULL);
    g_assert_cmpuint(sand_steps_to_digest(ours, RED), ==, 0);
    g_assert_cmpuint(sand_steps_to_digest(theirs, BLUE), ==, 2);
    g_autoptr(SandDigest) digest = sand_view_digest(&(SandViewer){theirs}, 2, BLUE);
    g_assert_cmpstr(digest->losses, ==, "Losses: Raiders 0 · Aldwick 2");
}

static void test_a_step_is_acted_out(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    const int unit = thing_of(game, "a");
    play(game, "advance a 3");
    g_autoptr(SandMotion) march = sand_motion_new(&game->table, sand_history_last(game->history));
    g_assert_true(march->is_moving[unit] && !march->is_moving[thing_of(game, "b")]);
    assert_near(sand_table_pose(&march->table, unit).at.y, 55);
    sand_motion_seek(march, 0.5);
    assert_near(sand_table_pose(&march->table, unit).at.y, 53.5);
    sand_motion_seek(march, 1);
    assert_near(sand_table_pose(&march->table, unit).at.y, 52);
    play(game, "advance a 0.25");
    g_assert_null(sand_motion_new(&game->table, sand_history_last(game->history)));
    g_autoptr(SandGame) fired = after_a_volley("7");
    g_autoptr(SandMotion) volley = sand_motion_new(&fired->table, sand_history_last(fired->history));
    g_assert_cmpuint(volley->shots->len, ==, 3);
}

static void test_the_story_of_a_battle(void)
{
    g_autoptr(SandGame) game = after_a_volley("7");
    g_autofree char *story = paragraphs_text(sand_view_chronicle(game, SAND_SCALE_15MM));
    g_assert_true(g_str_has_prefix(story, "Turning points\nTurn 1"));
    assert_contains(story, "Red gains the point: Inflicting greater losses");
    assert_contains(story, "\nNo leader|1|0 of 24|1|");
    assert_contains(story, "\nNo leader|1|1 of 13|0|");
}

static char *digest_text(const SandGame *game, guint steps, int reader)
{
    g_autoptr(SandDigest) digest =
        sand_view_digest(&(SandViewer){game, .scale = SAND_SCALE_15MM}, steps, reader);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < digest->lines->len; i++) {
        g_autofree char *line = sand_news_line_text(line_of(digest, i));
        g_string_append_printf(text, "%s\n", line);
    }
    return g_string_free(text, FALSE);
}

static void test_those_who_share_a_die_are_all_named(void)
{
    g_autoptr(SandGame) game = germantown();
    play_until(game, "1 American maneuver");
    play(game, "overrule set battle weather clear;roll maneuver 2-canadian dice=5");
    g_autofree char *text = digest_text(game, 1, BLUE);
    assert_contains(text, "2 Canadian");
    assert_contains(text, "2, 4 & 6 MD");
    g_autoptr(SandResultCardView) card = sand_view_result_card(&(SandViewer){game});
    g_assert_cmpstr(card->title, ==, "Maneuver: 2 Canadian");
    assert_contains(card->story, "2, 4 & 6 MD — ");
}

static void test_a_marker_that_came_back_is_news(void)
{
    g_autoptr(SandGame) game = skirmish("", 0);
    set_phase(game, RED, "offensive-fire");
    play(game, "place a 50 53 0;overrule set foe disordered yes;overrule set foe disordered no;roll fire a "
               "at foe dice=6");
    g_autofree char *text = digest_text(game, 2, BLUE);
    assert_contains(text, "foe: Disordered. Fire: a against foe — Galling Fire.");
}

/* The step that ends one side's turn brings on the other's reinforcements. */
static void test_arrivals_belong_to_the_turn_that_they_begin(void)
{
    g_autoptr(SandGame) game = germantown();
    play_until(game, "5 American maneuver");
    g_autofree char *text = digest_text(game, sand_steps_to_digest(game, BLUE), BLUE);
    assert_contains(text, "1 unit arrives. 17 Ft");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/news/result", test_a_result_has_dice_modifiers_outcome_and_effects);
    g_test_add_func("/news/worst-first", test_the_worst_news_comes_first);
    g_test_add_func("/news/threats-and-retreats", test_a_charge_is_a_threat_until_it_is_fought);
    g_test_add_func("/news/length-of-a-retreat",
                    test_a_retreat_is_measured_whatever_the_units_shape_and_facing);
    g_test_add_func("/news/what-wants-a-digest", test_what_wants_a_digest);
    g_test_add_func("/news/letter", test_a_letter_wants_a_digest);
    g_test_add_func("/news/motion", test_a_step_is_acted_out);
    g_test_add_func("/news/story", test_the_story_of_a_battle);
    g_test_add_func("/news/shared-die", test_those_who_share_a_die_are_all_named);
    g_test_add_func("/news/marker-again", test_a_marker_that_came_back_is_news);
    g_test_add_func("/news/arrivals", test_arrivals_belong_to_the_turn_that_they_begin);
    g_test_add_func("/news/a-loss-is-laid-to-the-attack-that-caused-it",
                    test_a_loss_is_laid_to_the_attack_that_caused_it);
    return g_test_run();
}
