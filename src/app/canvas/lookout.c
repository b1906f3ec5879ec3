#include "app/canvas/lookout.h"

#include "model/staging.h"
#include "render/overlays.h"
#include "rules/eyesight.h"

typedef struct {
    const SandMap *map;
    SandSightRules rules;
    int n_eyes;
    SandPoint eyes[SAND_MOST_EYES];
    int first_watcher;
    SandBox view; /* to stretch it to, at `resolution` pixels to the inch; unless that is 0 */
    double resolution;
    double range; /* that the fog allows */
} Watch;

typedef struct {
    SandViewshed *viewshed;
    cairo_surface_t *stretched;
    SandBox view;
    double resolution;
} Shading;

struct _SandLookout {
    GObject parent_instance;
    Watch watch; /* the one in hand, or last done; the worker reads it */
    gboolean busy;
    Shading *shading; /* or NULL */
};

G_DEFINE_FINAL_TYPE(SandLookout, sand_lookout, G_TYPE_OBJECT)

static void free_shading(Shading *shading)
{
    sand_viewshed_free(shading->viewshed);
    cairo_surface_destroy(shading->stretched);
    g_free(shading);
}

static void finalize(GObject *object)
{
    SandLookout *self = SAND_LOOKOUT(object);
    g_clear_pointer(&self->shading, free_shading);
    g_clear_pointer(&self->watch.map, sand_map_unref);
    G_OBJECT_CLASS(sand_lookout_parent_class)->finalize(object);
}

static void sand_lookout_class_init(SandLookoutClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("ready", SAND_TYPE_LOOKOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sand_lookout_init(SandLookout *self)
{
}

SandLookout *sand_lookout_new(void)
{
    return g_object_new(SAND_TYPE_LOOKOUT, NULL);
}

static Watch post_watch(const SandTable *table, const SandSelection *watchers)
{
    Watch watch = {table->map, sand_table_sight_rules(table), .range = sand_table_sight_range(table)};
    watch.n_eyes = sand_post_eyes(table, watchers, watch.eyes);
    watch.first_watcher = watch.n_eyes > 0 ? watchers->things[0] : SAND_NONE;
    return watch;
}

static gboolean same_watch(const Watch *a, const Watch *b)
{
    gboolean same = a->map == b->map && a->range == b->range && a->n_eyes == b->n_eyes;
    for (int i = 0; same && i < a->n_eyes; i++)
        same = sand_distance(a->eyes[i], b->eyes[i]) == 0;
    return same;
}

static cairo_surface_t *stretch(const Shading *shading, const SandMap *map)
{
    const SandPoint size = sand_subtract(shading->view.max, shading->view.min);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_A8, (int)round(size.x * shading->resolution), (int)round(size.y * shading->resolution));
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_scale(cr, shading->resolution, shading->resolution);
    cairo_translate(cr, -shading->view.min.x, -shading->view.min.y);
    sand_draw_unseen(&(SandPen){cr, .view = shading->view}, map, shading->viewshed, SAND_SIGHT_SHADE);
    return surface;
}

static void survey(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Watch *watch = &SAND_LOOKOUT(source)->watch;
    Shading shading = {sand_viewshed_new(watch->map, &watch->rules, watch->eyes, watch->n_eyes,
                                         SAND_FINE_VIEWSHED(watch->range)),
                       NULL, watch->view, watch->resolution};
    if (watch->resolution > 0)
        shading.stretched = stretch(&shading, watch->map);
    g_task_return_pointer(task, g_memdup2(&shading, sizeof shading), (GDestroyNotify)free_shading);
}

static void take_survey(GObject *source, GAsyncResult *result, gpointer data)
{
    SandLookout *self = SAND_LOOKOUT(source);
    g_clear_pointer(&self->shading, free_shading);
    self->shading = g_task_propagate_pointer(G_TASK(result), NULL);
    self->busy = FALSE;
    g_signal_emit_by_name(self, "ready");
}

static void paint_shading(Shading *shading, const SandPen *pen, const Watch *watch)
{
    if (shading->resolution != watch->resolution || sand_distance(shading->view.min, watch->view.min) > 0 ||
        sand_distance(shading->view.max, watch->view.max) > 0) {
        shading->view = watch->view;
        shading->resolution = watch->resolution;
        cairo_surface_destroy(shading->stretched);
        shading->stretched = stretch(shading, watch->map);
    }
    cairo_save(pen->cr);
    cairo_translate(pen->cr, watch->view.min.x, watch->view.min.y);
    cairo_scale(pen->cr, 1 / watch->resolution, 1 / watch->resolution);
    sand_ink(pen->cr, SAND_INK_UNSEEN, 1);
    cairo_mask_surface(pen->cr, shading->stretched, 0, 0);
    cairo_restore(pen->cr);
}

/* Returns the shading to show meanwhile, or NULL. */
static Shading *keep_watch(SandLookout *self, const Watch *watch)
{
    if (watch->n_eyes == 0)
        return NULL;
    /* While a unit is dragged its last shading is near enough; another unit's would mislead. */
    if (watch->first_watcher != self->watch.first_watcher || watch->map != self->watch.map)
        g_clear_pointer(&self->shading, free_shading);
    if (self->busy || (self->shading != NULL && same_watch(watch, &self->watch)))
        return self->shading;
    sand_map_ref(watch->map);
    g_clear_pointer(&self->watch.map, sand_map_unref);
    self->watch = *watch;
    self->busy = TRUE;
    g_autoptr(GTask) task = g_task_new(self, NULL, take_survey, NULL);
    g_task_run_in_thread(task, survey);
    return self->shading;
}

const SandViewshed *sand_lookout_watch(SandLookout *self, const SandTable *table,
                                       const SandSelection *watchers)
{
    const Watch watch = post_watch(table, watchers);
    const Shading *shading = keep_watch(self, &watch);
    return shading != NULL ? shading->viewshed : NULL;
}

void sand_lookout_paint(SandLookout *self, const SandPen *pen, const SandTable *table,
                        const SandSelection *watchers, int density)
{
    Watch watch = post_watch(table, watchers);
    watch.view = pen->view;
    watch.resolution = pen->zoom * density;
    Shading *shading = keep_watch(self, &watch);
    if (shading != NULL)
        paint_shading(shading, pen, &watch);
}
