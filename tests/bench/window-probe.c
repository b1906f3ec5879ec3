/* The measurements that need a window, for bench_window.py. Each mode prints JSON and exits:
 *   empty          an empty libadwaita window, at its first frame
 *   start GAME [SETTINGS] the real window, at its first frame with every tile sharp
 *   frames GAME    seconds a frame of the real canvas, at 1920 by 1080
 *   history GAME N makes a game of N commands, then opens it and undoes in the real window */
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/canvas/canvas-private.h"
#include "app/window/window-private.h"
#include "bench/bench.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 400, UNDOS = 41, OPENINGS = 5, FRAME_MICROSECONDS = 16667 };
/* Pixels to the inch, at which all of Germantown shows. */
#define ZOOM 11.5

/* In a file, or with NULL in memory. */
static GSettings *make_settings(const char *path)
{
    g_autofree char *folder = g_build_filename(g_getenv("SAND_PROGRAMS"), "..", "resources", NULL);
    GSettingsSchemaSource *source = g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
    return g_settings_new_full(
        g_settings_schema_source_lookup(source, "org.sandtable.Sandtable", FALSE),
        path != NULL ? g_keyfile_settings_backend_new(path, "/org/sandtable/Sandtable/", "Sandtable")
                     : g_memory_settings_backend_new(),
        NULL);
}

static void count_frame(int *frames)
{
    ++*frames;
}

static void show_until_sharp(GtkWindow *window, const SandCanvas *canvas, int *frames)
{
    gtk_window_present(window);
    g_signal_connect_swapped(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                             G_CALLBACK(count_frame), frames);
    while (*frames == 0 || (canvas != NULL && !sand_backing_is_final(canvas->view.kept.scene)))
        g_main_context_iteration(NULL, TRUE);
}

static void run_for(double seconds)
{
    for (const double end = bench_now() + seconds; bench_now() < end;)
        if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(500);
}

static void print_times(const char *name, GArray *seconds)
{
    g_print("{\"name\": \"%s\", \"median\": %g, \"p99\": %g}\n", name, bench_percentile(seconds, 0.5),
            bench_percentile(seconds, 0.99));
    g_array_set_size(seconds, 0);
}

static void note_since(GArray *seconds, double start)
{
    g_array_append_vals(seconds, &(double){bench_now() - start}, 1);
}

/* What GTK's cairo renderer does with a snapshot, short of handing the pixels to the display. */
static void render(GtkSnapshot *snapshot, cairo_surface_t *screen)
{
    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
    cairo_t *cr = cairo_create(screen);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    gsk_render_node_unref(node);
}

typedef enum { BASELINE, PAN, GLIDE, DRAG } Motion;

typedef struct {
    SandCanvas *canvas;
    cairo_surface_t *screen, *cached;
    SandViewport viewport;
    SandPoint grip;
} Stage;

static void draw_frame(const Stage *stage, Motion motion, int frame)
{
    const double phase = 2 * G_PI * frame / 100;
    GtkSnapshot *snapshot = gtk_snapshot_new();
    if (motion == PAN) {
        stage->canvas->view.viewport.corner =
            sand_add(stage->viewport.corner, (SandPoint){20 * sin(phase), 12 * sin(phase / 2)});
        stage->canvas->view.goal = stage->canvas->view.viewport;
    } else if (motion == GLIDE) {
        stage->canvas->view.viewport =
            sand_viewport_zoomed(&stage->viewport, 2 - cos(phase), (SandPoint){WIDTH / 3.0, HEIGHT / 2.0});
    } else if (motion == DRAG) {
        sand_handling_follow(stage->canvas->handling,
                             sand_add(stage->grip, (SandPoint){2 * sin(phase), cos(phase) * 3 - 4}), FALSE);
    }
    if (motion == BASELINE) {
        cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, WIDTH, HEIGHT));
        cairo_set_source_surface(cr, stage->cached, 0, 0);
        cairo_paint(cr);
        cairo_destroy(cr);
    } else {
        GTK_WIDGET_GET_CLASS(stage->canvas)->snapshot(GTK_WIDGET(stage->canvas), snapshot);
    }
    render(snapshot, stage->screen);
}

/* At sixty frames a second, so that the worker threads get as far as they would for a player. */
static void time_frames(const Stage *stage, const char *name, Motion motion)
{
    g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
    stage->canvas->view.viewport = stage->canvas->view.goal = stage->viewport;
    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = bench_now();
        draw_frame(stage, motion, frame);
        note_since(seconds, start);
        run_for(start + (double)FRAME_MICROSECONDS / G_USEC_PER_SEC - bench_now());
    }
    print_times(name, seconds);
}

static void bring_everyone_on(SandGame *game)
{
    for (int i = 0; i < game->table.state->n_things; i++) {
        const SandThing *thing = sand_table_thing(&game->table, i);
        if (sand_thing_is_piece(thing) && thing->place.presence == SAND_PRESENCE_WAITING)
            sand_submit(
                game,
                &(SandCommand){SAND_PLACE, .n_subjects = 1, .subjects = {i}, .poses = {thing->place.pose}},
                SAND_SCALE_15MM, NULL);
    }
    sand_submit_line(game, "roll-all", NULL);
}

static void measure_frames(SandGame *game)
{
    static int frames;
    bring_everyone_on(game);
    GSettings *settings = make_settings(NULL);
    SandFocus *focus = sand_focus_new(sand_document_new(game));
    SandCanvas *canvas =
        g_object_new(SAND_TYPE_CANVAS, "width-request", WIDTH, "height-request", HEIGHT, NULL);
    sand_canvas_bind(canvas, focus, settings);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "decorated", FALSE, "child", canvas, NULL);
    const int unit = sand_state_find(game->table.state, "2-det-40-ft");
    const Stage stage = {canvas,
                         cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT),
                         cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT),
                         {{WIDTH, HEIGHT}, {-25, -2}, ZOOM, game->table.map->table},
                         sand_table_centre(&game->table, unit)};
    memset(cairo_image_surface_get_data(stage.cached), 0x80, (gsize)WIDTH * HEIGHT * 4);
    cairo_surface_mark_dirty(stage.cached);
    sand_map_view_move(&canvas->view, stage.viewport, FALSE);
    show_until_sharp(window, canvas, &frames);
    run_for(2);
    frames = 0;
    run_for(2);
    g_print("{\"name\": \"idle\", \"frames\": %d}\n", frames);
    /* From here on, only this program draws it. */
    gtk_widget_hide(GTK_WIDGET(window));
    time_frames(&stage, "baseline", BASELINE);
    time_frames(&stage, "pan", PAN);
    time_frames(&stage, "zoom", GLIDE);
    sand_focus_select_one(focus, unit);
    canvas->handling = sand_handling_new(focus, SAND_GRIP_BODY, stage.grip);
    sand_canvas_show_scene(canvas);
    g_settings_set_boolean(settings, "show-ranges", FALSE);
    time_frames(&stage, "drag", DRAG);
    g_settings_set_boolean(settings, "show-ranges", TRUE);
    g_settings_set_boolean(settings, "show-sight", TRUE);
    time_frames(&stage, "live", DRAG);
}

static void measure_history(const char *path, guint commands)
{
    static int frames;
    g_autoptr(SandGame) made = sand_game_new("germantown", NULL, NULL);
    g_autoptr(GArray) seconds = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < commands; i++) {
        g_autofree char *line = g_strdup_printf("place 5-ft %u %u", 10 + i % 50, 30 + i % 7);
        sand_submit_line(made, line, NULL);
    }
    sand_game_save_as(made, path, NULL);
    for (int i = 0; i < OPENINGS; i++) {
        const double start = bench_now();
        G_GNUC_UNUSED g_autoptr(SandGame) game = sand_game_open(path, NULL);
        note_since(seconds, start);
    }
    print_times("open", seconds);
    SandWindow *window = sand_window_new(NULL, make_settings(NULL), sand_game_open(path, NULL));
    show_until_sharp(GTK_WINDOW(window), window->canvas, &frames);
    for (int i = 0; i < UNDOS; i++) {
        const double start = bench_now();
        sand_document_submit(window->document, &(SandCommand){.verb = SAND_UNDO});
        note_since(seconds, start);
        run_for(0.1);
    }
    print_times("undo", seconds);
}

int main(int argc, char **argv)
{
    static int frames;
    adw_init();
    if (g_str_equal(argv[1], "empty")) {
        show_until_sharp(
            g_object_new(ADW_TYPE_APPLICATION_WINDOW, "default-width", 1680, "default-height", 1020, NULL),
            NULL, &frames);
    } else if (g_str_equal(argv[1], "start")) {
        SandWindow *window = sand_window_new(NULL, make_settings(argv[3]), sand_game_open(argv[2], NULL));
        show_until_sharp(GTK_WINDOW(window), window->canvas, &frames);
        g_print("{\"name\": \"sharp\"}\n");
        gtk_window_close(GTK_WINDOW(window));
    } else if (g_str_equal(argv[1], "frames")) {
        measure_frames(sand_game_new(argv[2], &(SandGameSettings){.seeded = TRUE, .seed = 1}, NULL));
    } else {
        measure_history(argv[2], (guint)g_ascii_strtoull(argv[3], NULL, 10));
    }
    g_print("{\"name\": \"done\"}\n");
    return 0;
}
