#include <glib/gstdio.h>
#include <sqlite3.h>

#include "base/files.h"
#include "store/backups.h"
#include "store/pinned-tapes.h"
#include "support.h"

static SandGame *saved_game(const char *name)
{
    g_autofree char *path = scratch_path(name);
    SandGame *game = germantown();
    g_assert_true(sand_game_save_as(game, path, NULL));
    return game;
}

static SandGame *reopen(const char *path)
{
    g_autoptr(GError) error = NULL;
    SandGame *game = sand_game_open(path, &error);
    g_assert_no_error(error);
    return game;
}

static void test_undo_survives_a_restart(void)
{
    g_autoptr(SandGame) game = saved_game("game");
    play(game, "place 5-ft 40.123456789 60 10; lose 5-ft 2; lose 4-ft 1; undo");
    g_autoptr(SandGame) later = reopen(game->path);
    g_assert_true(sand_state_equal(game->table.state, later->table.state));
    play(later, "redo");
    g_assert_cmpint(stands_of(later, "4-ft"), ==, 4);
    play(later, "undo; undo; undo");
    g_autoptr(SandGame) fresh = germantown();
    g_assert_true(sand_state_equal(fresh->table.state, later->table.state));
    assert_refused(later, "undo", "nothing");
    play(later, "note a new line of play");
    assert_refused(later, "redo", "nothing");
}

static void test_never_overwrites(void)
{
    g_autoptr(SandGame) first = saved_game("game");
    play(first, "lose 5-ft 1");
    g_autoptr(SandGame) second = germantown();
    g_assert_false(sand_game_save_as(second, first->path, NULL));
    g_autoptr(SandGame) kept = reopen(first->path);
    g_assert_cmpint(stands_of(kept, "5-ft"), ==, 5);
}

static void test_two_writers(void)
{
    g_autoptr(SandGame) first = saved_game("game");
    g_autoptr(SandGame) second = reopen(first->path);
    play(first, "lose 5-ft 1");
    assert_refused(second, "lose 4-ft 1", "another program");
}

static void assert_spoilt_by(const char *name, const char *sql, const char *words)
{
    g_autoptr(SandGame) game = saved_game(name);
    play(game, "lose 5-ft 1; lose 4-ft 1");
    sqlite3 *database = NULL;
    sqlite3_open(game->path, &database);
    g_assert_cmpint(sqlite3_exec(database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
    sqlite3_close(database);
    g_autoptr(GBytes) before = sand_file_read(game->path, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(sand_game_open(game->path, &error));
    assert_contains(error->message, name);
    assert_contains(error->message, words);
    g_autoptr(GBytes) after = sand_file_read(game->path, NULL);
    g_assert_true(g_bytes_equal(before, after));
}

static void test_bad_files(void)
{
    assert_spoilt_by("edited", "UPDATE journal SET entry = replace(entry, '5-ft', '4-ft') WHERE number = 1",
                     "entry 2");
    assert_spoilt_by("gapped", "DELETE FROM journal WHERE number = 1", "damaged");
    assert_spoilt_by("mapless", "DELETE FROM documents WHERE name = 'map'", "map is missing");
    assert_spoilt_by("newer", "PRAGMA user_version = 99", "newer Sandtable");
    assert_spoilt_by("foreign", "PRAGMA application_id = 7", "not a Sandtable game");
}

/* Whatever byte changes, the game is either just what it was, or refused. */
static void test_no_damage_passes_unseen(void)
{
    g_autoptr(SandGame) game = start_game("hall-raid");
    for (int i = 0; i < 20; i++)
        play(game, "lose sea-wolves 1; note a line");
    g_autofree char *path = scratch_path("game");
    g_autofree char *spoilt = scratch_path("spoilt");
    g_assert_true(sand_game_save_as(game, path, NULL));
    g_autofree char *content = NULL;
    gsize size = 0;
    g_file_get_contents(path, &content, &size, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
        /* Every other change is to the first bytes of a page, which say what is on it. */
        const int anywhere = g_rand_int_range(random, 0, (int)size);
        const int at = i % 2 == 0 ? anywhere : anywhere / 4096 * 4096 + anywhere % 12;
        const char was = content[at];
        content[at] = (char)(was + (g_rand_boolean(random) ? 1 : -1));
        g_unlink(spoilt);
        g_file_set_contents_full(spoilt, content, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
        content[at] = was;
        g_autoptr(GError) error = NULL;
        g_autoptr(SandGame) opened = sand_game_open(spoilt, &error);
        refused += opened == NULL;
        if (opened == NULL)
            g_assert_error(error, SAND_ERROR, SAND_ERROR_DAMAGED);
        else
            g_assert_true(sand_game_follows(opened, game));
    }
    g_assert_cmpint(refused, >, 200);
}

static void test_damage_never_reaches_the_backups(void)
{
    g_autoptr(SandGame) game = saved_game("game");
    sqlite3 *database = NULL;
    sqlite3_open(game->path, &database);
    sqlite3_exec(database, "UPDATE documents SET content = 'spoilt' WHERE name = 'map'", NULL, NULL, NULL);
    sqlite3_close(database);
    for (int i = 0; i < 32; i++)
        play(game, "note a line");
    assert_contains(game->backup_fault->message, "damaged");
    g_autofree char *newest = sand_backup_path(game->path, 1);
    g_autoptr(SandGame) backup = reopen(newest);
    g_assert_cmpuint(backup->history->entries->len, ==, 1);
}

static void test_seed_repeats_the_dice(void)
{
    g_autoptr(SandGame) first = saved_game("game");
    g_autoptr(SandGame) twin = germantown();
    static const char *const CAMP[] = {"55-ft", "5-ft", "49-ft", "4-ft", "44-ft", "15-ft", "37-ft", "64-ft"};
    for (gsize i = 0; i < G_N_ELEMENTS(CAMP); i++) {
        g_autofree char *line = g_strconcat("roll surprise ", CAMP[i], NULL);
        g_autoptr(SandGame) again = reopen(first->path);
        play(again, line);
        play(twin, line);
        g_assert_true(sand_state_equal(again->table.state, twin->table.state));
    }
}

static void test_pinned_tapes(void)
{
    g_autoptr(SandGame) game = saved_game("game");
    g_autoptr(GArray) tapes = g_array_new(FALSE, FALSE, sizeof(SandTape));
    g_array_append_vals(tapes, &(SandTape){2, {{thing_of(game, "howe"), {28, 42}}, {SAND_NONE, {3, 4}}}}, 1);
    g_assert_true(sand_pinned_tapes_save(game, tapes, NULL));
    g_autoptr(SandGame) later = reopen(game->path);
    g_autoptr(GArray) loaded = sand_pinned_tapes_load(later);
    g_assert_cmpuint(loaded->len, ==, 1);
    g_assert_cmpint(g_array_index(loaded, SandTape, 0).ends[0].thing, ==, thing_of(later, "howe"));
    assert_near(g_array_index(loaded, SandTape, 0).ends[1].at.y, 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game-file/undo-survives-a-restart", test_undo_survives_a_restart);
    g_test_add_func("/game-file/never-overwrites", test_never_overwrites);
    g_test_add_func("/game-file/two-writers", test_two_writers);
    g_test_add_func("/game-file/bad-files", test_bad_files);
    g_test_add_func("/game-file/no-damage-passes-unseen", test_no_damage_passes_unseen);
    g_test_add_func("/game-file/damage-never-reaches-the-backups", test_damage_never_reaches_the_backups);
    g_test_add_func("/game-file/seed-repeats-the-dice", test_seed_repeats_the_dice);
    g_test_add_func("/game-file/pinned-tapes", test_pinned_tapes);
    return g_test_run();
}
