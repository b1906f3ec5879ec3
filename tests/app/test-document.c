/* What the document and the focus tell the window, and when. */
#include <libglib-testing/signal-logger.h>

#include "app/canvas/viewport.h"
#include "model/focus.h"
#include "support.h"

static GtSignalLogger *listen_to(SandDocument *document)
{
    GtSignalLogger *logger = gt_signal_logger_new();
    gt_signal_logger_connect(logger, document, "changed");
    gt_signal_logger_connect(logger, document, "replaced");
    gt_signal_logger_connect(logger, document, "refused");
    return logger;
}

static void submit(SandDocument *document, const char *line)
{
    SandCommand command;
    g_assert_true(sand_command_parse(sand_document_table(document), line, &command, NULL));
    sand_document_submit(document, &command);
}

static void test_refusal_and_overruling(void)
{
    g_autoptr(SandDocument) document = sand_document_new(germantown());
    g_autoptr(GtSignalLogger) logger = listen_to(document);
    submit(document, "arrive 17-ft");
    g_autofree char *reason = NULL;
    gboolean can_overrule = FALSE;
    gt_signal_logger_assert_emission_pop(logger, document, "refused", &reason, &can_overrule);
    gt_signal_logger_assert_no_emissions(logger);
    assert_contains(reason, "17 Ft");
    g_assert_true(can_overrule);
    sand_document_overrule(document);
    gt_signal_logger_assert_emission_pop(logger, document, "changed", NULL);
    sand_document_overrule(document);
    gt_signal_logger_assert_no_emissions(logger);
}

static void test_bad_file_leaves_the_game(void)
{
    g_autoptr(SandDocument) document = sand_document_new(germantown());
    submit(document, "lose 5-ft 1");
    g_autoptr(GtSignalLogger) logger = listen_to(document);
    g_autofree char *path = scratch_path("letter");
    g_file_set_contents(path, "Dear Sir, I enclose my orders for the coming turn.", -1, NULL);
    g_assert_false(sand_document_open(document, path, NULL));
    gt_signal_logger_assert_no_emissions(logger);
    g_assert_cmpint(stands_of(sand_document_game(document), "5-ft"), ==, 5);
}

static void test_catches_up_with_another_writer(void)
{
    g_autoptr(SandDocument) document = sand_document_new(germantown());
    g_autofree char *path = scratch_path("game");
    g_assert_true(sand_document_save_as(document, path, NULL));
    g_autoptr(SandGame) other = sand_game_open(path, NULL);
    play(other, "lose 4-ft 1");
    g_autoptr(GtSignalLogger) logger = listen_to(document);
    submit(document, "lose 5-ft 1");
    gt_signal_logger_assert_emission_pop(logger, document, "replaced", NULL);
    gt_signal_logger_assert_emission_pop(logger, document, "changed", NULL);
    gt_signal_logger_assert_emission_pop(logger, document, "refused", NULL, NULL);
    g_assert_cmpint(stands_of(sand_document_game(document), "4-ft"), ==, 4);
    g_assert_cmpint(stands_of(sand_document_game(document), "5-ft"), ==, 6);
}

static void test_a_file_put_back_takes_no_moves_with_it(void)
{
    g_autoptr(SandDocument) document = sand_document_new(germantown());
    g_autofree char *path = scratch_path("game");
    g_autofree char *elsewhere = scratch_path("elsewhere");
    assert_contains(sand_document_trouble(document), "not being saved");
    g_assert_true(sand_document_save_as(document, path, NULL));
    g_assert_null(sand_document_trouble(document));
    g_autofree char *old = NULL;
    gsize size = 0;
    g_file_get_contents(path, &old, &size, NULL);
    submit(document, "lose 5-ft 1");
    g_file_set_contents_full(path, old, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    submit(document, "lose 4-ft 1");
    assert_contains(sand_document_trouble(document), "another program");
    g_assert_true(sand_document_save_as(document, elsewhere, NULL));
    g_assert_null(sand_document_trouble(document));
    g_autoptr(SandGame) saved = sand_game_open(elsewhere, NULL);
    g_assert_cmpint(stands_of(saved, "5-ft"), ==, 5);
}

static void test_a_waiting_roll_comes_to_hand(void)
{
    g_autoptr(SandDocument) document = sand_document_new(germantown());
    g_autoptr(SandFocus) focus = sand_focus_new(document);
    submit(document, "overrule roll storming 1-2-nc at clivedon dice=10,2");
    g_assert_cmpstr(sand_focus_assessment(focus)->procedure->id, ==, "storming");
    sand_focus_select_one(focus, SAND_NONE);
    g_assert_null(sand_focus_assessment(focus));
}

static void test_zoom_holds_the_pointer(void)
{
    const SandBox table = {{0, 0}, {72, 90}};
    const SandViewport fitted = sand_viewport_fitted(&(SandViewport){{1000, 900}, .table = table}, 0);
    const SandPoint pointer = {420, 310};
    const SandViewport zoomed = sand_viewport_zoomed(&fitted, 3, pointer);
    const SandViewport midway = sand_viewport_between(&fitted, &zoomed, 0.4);
    assert_near(zoomed.zoom, 3 * fitted.zoom);
    assert_near(
        sand_distance(sand_viewport_to_table(&fitted, pointer), sand_viewport_to_table(&zoomed, pointer)), 0);
    assert_near(
        sand_distance(sand_viewport_to_table(&fitted, pointer), sand_viewport_to_table(&midway, pointer)), 0);
    const SandViewport flung = sand_viewport_panned(&zoomed, (SandPoint){1e6, 1e6});
    g_assert_true(sand_box_overlaps(sand_viewport_view(&flung), table));
}

static void test_a_fitted_table_keeps_clear_of_the_panel(void)
{
    const SandViewport deep =
        sand_viewport_fitted(&(SandViewport){{1086, 660}, .table = {{0, 0}, {48, 36}}}, 340);
    g_assert_cmpfloat(sand_viewport_to_table(&deep, (SandPoint){1086 - 340, 0}).x, >, 48);
    const SandViewport wide =
        sand_viewport_fitted(&(SandViewport){{1086, 660}, .table = {{0, 0}, {96, 36}}}, 340);
    g_assert_cmpfloat(96 * wide.zoom, >, 1000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/refusal-and-overruling", test_refusal_and_overruling);
    g_test_add_func("/document/bad-file-leaves-the-game", test_bad_file_leaves_the_game);
    g_test_add_func("/document/catches-up-with-another-writer", test_catches_up_with_another_writer);
    g_test_add_func("/document/a-file-put-back-takes-no-moves-with-it",
                    test_a_file_put_back_takes_no_moves_with_it);
    g_test_add_func("/document/a-waiting-roll-comes-to-hand", test_a_waiting_roll_comes_to_hand);
    g_test_add_func("/document/zoom-holds-the-pointer", test_zoom_holds_the_pointer);
    g_test_add_func("/document/fit-keeps-clear-of-the-panel", test_a_fitted_table_keeps_clear_of_the_panel);
    return g_test_run();
}
