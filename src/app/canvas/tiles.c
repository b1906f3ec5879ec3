#include "app/canvas/tiles.h"

#include <gio/gio.h>

#include "render/painter.h"
#include "render/symbols.h"

enum { TILE_PIXELS = 384, SPARE_TILES = 48, OVERVIEW_PIXELS = 900, MOST_WORKERS = 4 };
/* Whoever is told draws all that lies over the tiles again, so he is not told of each one. */
enum { NEWS_MICROSECONDS = 150000 };
enum { AWAITED_MICROSECONDS = 150000, MOST_FEATURES_AWAITED = 1000 };

typedef struct {
    double resolution; /* device pixels to the inch */
    int column, row;
    int pixels;
    double haze;
    cairo_surface_t *surface;
} Tile;

typedef struct {
    SandSymbols *symbols;
    Tile *tile;       /* in hand, or NULL */
    GThread *ahead;   /* that is drawing the first tiles, or NULL */
    SandTiles *tiles; /* whose it is */
} Worker;

struct _SandTiles {
    GObject parent_instance;
    const SandMap *map;
    SandSightRules rules;
    Worker workers[MOST_WORKERS];
    gint64 told;
    GQueue cache;   /* most recently shown first */
    Tile *overview; /* the whole table, as a last resort */
    GArray *wanted; /* of Tile, without surfaces */
    guint in_view;
    /* The first view's tiles are drawn with no help from the main loop, which is busy making the window. */
    GArray *first; /* of Tile, or NULL */
    int first_left;
    double haze;
};

G_DEFINE_FINAL_TYPE(SandTiles, sand_tiles, G_TYPE_OBJECT)

static void free_tile(gpointer tile)
{
    cairo_surface_destroy(((Tile *)tile)->surface);
    g_free(tile);
}

/* Waits for those that are in hand, and drops the rest. */
static void keep_first(SandTiles *self)
{
    if (self->first == NULL)
        return;
    g_atomic_int_set(&self->first_left, 0);
    for (Worker *worker = self->workers; worker < self->workers + MOST_WORKERS; worker++)
        if (worker->ahead != NULL)
            g_thread_join(g_steal_pointer(&worker->ahead));
    for (guint i = 0; i < self->first->len; i++)
        if (g_array_index(self->first, Tile, i).surface != NULL)
            g_queue_push_head(&self->cache, g_memdup2(&g_array_index(self->first, Tile, i), sizeof(Tile)));
    g_clear_pointer(&self->first, g_array_unref);
}

static void finalize(GObject *object)
{
    SandTiles *self = SAND_TILES(object);
    keep_first(self);
    g_queue_clear_full(&self->cache, free_tile);
    g_clear_pointer(&self->overview, free_tile);
    g_array_unref(self->wanted);
    for (int i = 0; i < MOST_WORKERS; i++)
        sand_symbols_free(self->workers[i].symbols);
    sand_map_unref(self->map);
    G_OBJECT_CLASS(sand_tiles_parent_class)->finalize(object);
}

static void sand_tiles_class_init(SandTilesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("ready", SAND_TYPE_TILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sand_tiles_init(SandTiles *self)
{
    for (int i = 0; i < MOST_WORKERS; i++)
        self->workers[i] = (Worker){sand_symbols_new(1), .tiles = self};
    self->wanted = g_array_new(FALSE, FALSE, sizeof(Tile));
}

SandTiles *sand_tiles_new(const SandMap *map, const SandSightRules *rules)
{
    SandTiles *self = g_object_new(SAND_TYPE_TILES, NULL);
    self->map = sand_map_ref(map);
    self->rules = *rules;
    return self;
}

static SandBox box_of(const Tile *tile)
{
    const double side = tile->pixels / tile->resolution;
    return (SandBox){{tile->column * side, tile->row * side},
                     {(tile->column + 1) * side, (tile->row + 1) * side}};
}

static gboolean same_zoom(const Tile *a, const Tile *b)
{
    return a->resolution == b->resolution && a->haze == b->haze;
}

static gboolean same_place(const Tile *a, const Tile *b)
{
    return same_zoom(a, b) && a->column == b->column && a->row == b->row && a->pixels == b->pixels;
}

static GList *find_cached(SandTiles *self, const Tile *place)
{
    GList *link = self->cache.head;
    while (link != NULL && !same_place(link->data, place))
        link = link->next;
    return link;
}

static void draw_tile(const Worker *worker, Tile *tile)
{
    const SandTiles *self = worker->tiles;
    tile->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, tile->pixels, tile->pixels);
    cairo_t *cr = cairo_create(tile->surface);
    sand_ink(cr, SAND_INK_PAPER, 1);
    cairo_paint(cr);
    cairo_translate(cr, -tile->column * tile->pixels, -tile->row * tile->pixels);
    cairo_scale(cr, tile->resolution, tile->resolution);
    const SandPen pen = {cr, worker->symbols, box_of(tile), tile->resolution};
    sand_paint_scene(
        &pen,
        &(SandScene){.map = self->map, .rules = self->rules, .shown = SAND_SHOW_TERRAIN, .haze = tile->haze});
    cairo_destroy(cr);
}

static void draw_in_hand(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Worker *worker = data;
    draw_tile(worker, worker->tile);
    g_task_return_boolean(task, TRUE);
}

static guint count_workers(void)
{
    return MIN(MOST_WORKERS, g_get_num_processors());
}

static void start_next(SandTiles *self);

/* With `place`, that tile; with NULL, any but the overview. */
static gboolean is_in_hand(const SandTiles *self, const Tile *place)
{
    for (const Worker *worker = self->workers; worker < self->workers + MOST_WORKERS; worker++)
        if (worker->tile != NULL &&
            (place != NULL ? same_place(worker->tile, place) : worker->tile->pixels == TILE_PIXELS))
            return TRUE;
    return FALSE;
}

static void take_tile(GObject *source, GAsyncResult *result, gpointer data)
{
    SandTiles *self = SAND_TILES(source);
    Tile *tile = g_steal_pointer(&((Worker *)data)->tile);
    if (tile->pixels == OVERVIEW_PIXELS) {
        g_clear_pointer(&self->overview, free_tile);
        self->overview = tile;
    } else {
        g_queue_push_head(&self->cache, tile);
    }
    while (self->cache.length > self->in_view + SPARE_TILES)
        free_tile(g_queue_pop_tail(&self->cache));
    start_next(self);
    if (is_in_hand(self, NULL) && g_get_monotonic_time() < self->told + NEWS_MICROSECONDS)
        return;
    self->told = g_get_monotonic_time();
    g_signal_emit_by_name(self, "ready");
}

static void employ(SandTiles *self, Worker *worker)
{
    while (worker->tile == NULL && self->wanted->len > 0) {
        const Tile next = g_array_index(self->wanted, Tile, self->wanted->len - 1);
        g_array_set_size(self->wanted, self->wanted->len - 1);
        if (is_in_hand(self, &next) ||
            (next.pixels == OVERVIEW_PIXELS ? self->overview != NULL && same_place(self->overview, &next)
                                            : find_cached(self, &next) != NULL))
            continue;
        worker->tile = g_memdup2(&next, sizeof next);
        g_autoptr(GTask) task = g_task_new(self, NULL, take_tile, worker);
        g_task_set_task_data(task, worker, NULL);
        g_task_run_in_thread(task, draw_in_hand);
    }
}

static void start_next(SandTiles *self)
{
    for (guint i = 0; i < count_workers(); i++)
        employ(self, &self->workers[i]);
}

static GArray *list_places(const SandTiles *self, SandBox view, double resolution)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Tile));
    const double side = TILE_PIXELS / resolution;
    const SandBox shown = {sand_box_clamp(self->map->table, view.min),
                           sand_box_clamp(self->map->table, view.max)};
    for (int row = (int)(shown.min.y / side); row * side < shown.max.y; row++)
        for (int column = (int)(shown.min.x / side); column * side < shown.max.x; column++)
            g_array_append_vals(places, &(Tile){resolution, column, row, TILE_PIXELS, self->haze}, 1);
    return places;
}

static int farthest_first(gconstpointer a, gconstpointer b, gpointer data)
{
    const SandPoint *middle = data;
    const double difference = sand_distance(sand_box_centre(box_of(b)), *middle) -
                              sand_distance(sand_box_centre(box_of(a)), *middle);
    return (difference > 0) - (difference < 0);
}

static GArray *list_nearest_last(const SandTiles *self, SandBox view, double resolution)
{
    SandPoint middle = sand_box_centre(view);
    GArray *places = list_places(self, view, resolution);
    g_array_sort_with_data(places, farthest_first, &middle);
    return places;
}

void sand_tiles_ask_for(SandTiles *self, SandBox view, double resolution)
{
    keep_first(self);
    if (!is_in_hand(self, NULL))
        self->told = g_get_monotonic_time();
    g_array_unref(self->wanted);
    self->wanted = list_nearest_last(self, view, resolution);
    self->in_view = self->wanted->len;
    /* Tiles of the whole table serve as well as an overview. */
    if (!sand_box_holds(view, self->map->table.min) || !sand_box_holds(view, self->map->table.max))
        g_array_prepend_vals(self->wanted,
                             &(Tile){OVERVIEW_PIXELS / MAX(self->map->table.max.x, self->map->table.max.y), 0,
                                     0, OVERVIEW_PIXELS, self->haze},
                             1);
    start_next(self);
}

static gboolean draw_one_of_first(const Worker *worker)
{
    const int left = g_atomic_int_add(&worker->tiles->first_left, -1);
    if (left > 0)
        draw_tile(worker, &g_array_index(worker->tiles->first, Tile, left - 1));
    return left > 0;
}

static gpointer draw_all_of_first(gpointer worker)
{
    while (draw_one_of_first(worker))
        continue;
    return NULL;
}

void sand_tiles_begin_first(SandTiles *self, SandBox view, double resolution)
{
    if (self->in_view > 0 || self->map->n_features > MOST_FEATURES_AWAITED)
        return;
    g_autoptr(GArray) places = list_nearest_last(self, view, resolution);
    if (places->len == 0 ||
        (self->first != NULL && self->first->len == places->len &&
         same_place(&g_array_index(self->first, Tile, 0), &g_array_index(places, Tile, 0))))
        return;
    keep_first(self);
    self->first_left = (int)places->len;
    self->first = g_steal_pointer(&places);
    /* The first worker is left for the main thread. */
    for (guint i = 1; i < count_workers(); i++)
        self->workers[i].ahead = g_thread_new("terrain", draw_all_of_first, &self->workers[i]);
}

void sand_tiles_await_first(SandTiles *self, SandBox view, double resolution)
{
    const gint64 end = g_get_monotonic_time() + AWAITED_MICROSECONDS;
    sand_tiles_begin_first(self, view, resolution);
    while (self->first != NULL && g_get_monotonic_time() < end && draw_one_of_first(&self->workers[0]))
        continue;
    keep_first(self);
}

static void paint_tile(cairo_t *cr, const Tile *tile, cairo_filter_t filter)
{
    cairo_save(cr);
    cairo_scale(cr, 1 / tile->resolution, 1 / tile->resolution);
    cairo_translate(cr, tile->column * tile->pixels, tile->row * tile->pixels);
    cairo_set_source_surface(cr, tile->surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), filter);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_rectangle(cr, 0, 0, tile->pixels, tile->pixels);
    cairo_fill(cr);
    cairo_restore(cr);
}

static gboolean lies_in(const Tile *tile, SandBox box)
{
    return sand_box_overlaps(sand_box_grow(box, -SAND_TOUCH), box_of(tile));
}

static void paint_zoom_of(const SandTiles *self, cairo_t *cr, SandBox box, const Tile *like)
{
    for (const GList *link = self->cache.head; link != NULL; link = link->next)
        if (same_zoom(link->data, like) && lies_in(link->data, box))
            paint_tile(cr, link->data, CAIRO_FILTER_BILINEAR);
}

/* The zoom shown most recently is the best likeness, but one that was only passed through has gaps. Until
 * there is an overview, the widest lies under it. */
static void paint_stand_in(const SandTiles *self, cairo_t *cr, SandBox box)
{
    cairo_save(cr);
    sand_trace_box(cr, box);
    cairo_clip(cr);
    sand_ink(cr, SAND_INK_PAPER, 1);
    cairo_paint(cr);
    const Tile *latest = NULL;
    const Tile *widest = NULL;
    for (const GList *link = self->cache.head; link != NULL; link = link->next) {
        const Tile *tile = link->data;
        if (!lies_in(tile, box))
            continue;
        latest = latest != NULL ? latest : tile;
        widest = widest != NULL && widest->resolution <= tile->resolution ? widest : tile;
    }
    if (self->overview != NULL)
        paint_tile(cr, self->overview, CAIRO_FILTER_BILINEAR);
    else if (widest != latest)
        paint_zoom_of(self, cr, box, widest);
    if (latest != NULL)
        paint_zoom_of(self, cr, box, latest);
    cairo_restore(cr);
}

gboolean sand_tiles_paint(SandTiles *self, const SandPen *pen, double density)
{
    g_autoptr(GArray) places = list_places(self, pen->view, pen->zoom * density);
    cairo_save(pen->cr);
    gboolean is_whole = TRUE;
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_NONE);
    sand_trace_box(pen->cr, self->map->table);
    cairo_clip(pen->cr);
    for (guint i = 0; i < places->len; i++) {
        const Tile *place = &g_array_index(places, Tile, i);
        GList *link = find_cached(self, place);
        if (link == NULL) {
            paint_stand_in(self, pen->cr, box_of(place));
            is_whole = FALSE;
            continue;
        }
        paint_tile(pen->cr, link->data, CAIRO_FILTER_NEAREST);
        g_queue_unlink(&self->cache, link);
        g_queue_push_head_link(&self->cache, link);
    }
    cairo_restore(pen->cr);
    return is_whole;
}

void sand_tiles_set_haze(SandTiles *self, double haze)
{
    self->haze = haze;
}
