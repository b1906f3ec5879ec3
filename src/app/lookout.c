#include "app/lookout.h"

#include "render/overlays.h"

enum { MOST_EYES = 24 };

typedef struct {
    const SandMap *map;
    SandSightRules rules;
    int n_eyes;
    SandPoint eyes[MOST_EYES];
    int first_watcher;
} Watch;

struct _SandLookout {
    GObject parent_instance;
    Watch watch; /* the one in hand, or last done; the worker reads it */
    gboolean busy;
    cairo_surface_t *mask;
    double cell;
};

G_DEFINE_FINAL_TYPE(SandLookout, sand_lookout, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SandLookout *self = SAND_LOOKOUT(object);
    cairo_surface_destroy(self->mask);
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
    Watch watch = {table->map, sand_table_sight_rules(table), .first_watcher = SAND_NONE};
    for (int i = 0; i < watchers->count; i++) {
        const SandThing *thing = sand_table_thing(table, watchers->things[i]);
        if (!sand_thing_is_piece(thing) || !sand_thing_on_table(thing))
            continue;
        SandFootprint footprint;
        sand_table_footprint(table, watchers->things[i], &footprint);
        watch.first_watcher = watchers->things[0];
        for (int stand = 0;
             stand < footprint.count && footprint.stands[stand].rank == 0 && watch.n_eyes < MOST_EYES;
             stand++)
            watch.eyes[watch.n_eyes++] = sand_stand_front(&footprint.stands[stand]);
    }
    return watch;
}

static gboolean same_watch(const Watch *a, const Watch *b)
{
    gboolean same = a->map == b->map && a->n_eyes == b->n_eyes;
    for (int i = 0; same && i < a->n_eyes; i++)
        same = sand_distance(a->eyes[i], b->eyes[i]) == 0;
    return same;
}

static void survey(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Watch *watch = &SAND_LOOKOUT(source)->watch;
    g_task_return_pointer(task,
                          sand_viewshed_new(watch->map, &watch->rules, watch->eyes, watch->n_eyes, NULL),
                          (GDestroyNotify)sand_viewshed_free);
}

static void take_survey(GObject *source, GAsyncResult *result, gpointer data)
{
    SandLookout *self = SAND_LOOKOUT(source);
    g_autoptr(SandViewshed) viewshed = g_task_propagate_pointer(G_TASK(result), NULL);
    cairo_surface_destroy(self->mask);
    self->mask = sand_viewshed_mask(viewshed);
    self->cell = viewshed->cell;
    self->busy = FALSE;
    g_signal_emit_by_name(self, "ready");
}

void sand_lookout_paint(SandLookout *self, const SandPen *pen, const SandTable *table,
                        const SandSelection *watchers)
{
    const Watch watch = post_watch(table, watchers);
    if (watch.n_eyes == 0)
        return;
    /* While a unit is dragged its last shading is near enough; another unit's would mislead. */
    if (watch.first_watcher != self->watch.first_watcher || watch.map != self->watch.map)
        g_clear_pointer(&self->mask, cairo_surface_destroy);
    if (self->mask != NULL)
        sand_draw_unseen(pen, table->map, self->mask, self->cell);
    if (self->busy || (self->mask != NULL && same_watch(&watch, &self->watch)))
        return;
    sand_map_ref(watch.map);
    g_clear_pointer(&self->watch.map, sand_map_unref);
    self->watch = watch;
    self->busy = TRUE;
    g_autoptr(GTask) task = g_task_new(self, NULL, take_survey, NULL);
    g_task_run_in_thread(task, survey);
}
