#include "view/side-sight.h"

#include "rules/eyesight.h"
#include "rules/system.h"

#define CELL 0.33
/* Eyes are moved to the nearest such mark, so that neighbours share one. */
#define EYE_GRID 0.25

/* Cells that an eye sees, one after another. */
typedef struct {
    guint first, count;
} Run;

typedef struct {
    SandPoint eye;
    GArray *runs;
} View;

struct SandSideSight {
    const SandMap *map; /* or NULL */
    double terms[3];    /* that the kept views were made on */
    GHashTable *views;  /* of View, by the key of its eye */
    SandViewshed *whole;
    guint16 *watchers; /* how many of the views have each of its cells */
};

static void view_free(gpointer data)
{
    View *view = data;
    g_array_unref(view->runs);
    g_free(view);
}

static GHashTable *views_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, view_free);
}

SandSideSight *sand_side_sight_new(void)
{
    SandSideSight *sight = g_new0(SandSideSight, 1);
    sight->views = views_new();
    return sight;
}

void sand_side_sight_free(SandSideSight *sight)
{
    g_clear_pointer(&sight->map, sand_map_unref);
    g_clear_pointer(&sight->whole, sand_viewshed_free);
    g_hash_table_unref(sight->views);
    g_free(sight->watchers);
    g_free(sight);
}

static void forget_if_changed(SandSideSight *sight, const SandTable *known)
{
    const SandSightRules rules = sand_table_sight_rules(known);
    const double terms[] = {sand_table_sight_range(known), rules.slope_width, rules.woods_depth};
    gboolean is_same = sight->map == known->map;
    for (gsize i = 0; i < G_N_ELEMENTS(terms); i++) {
        is_same = is_same && sight->terms[i] == terms[i];
        sight->terms[i] = terms[i];
    }
    if (is_same)
        return;
    sand_map_ref(known->map);
    g_clear_pointer(&sight->map, sand_map_unref);
    sight->map = known->map;
    g_hash_table_remove_all(sight->views);
    g_clear_pointer(&sight->whole, sand_viewshed_free);
    sight->whole = sand_viewshed_new(known->map, &rules, NULL, 0, (SandViewshedTerms){CELL});
    g_free(sight->watchers);
    sight->watchers = g_new0(guint16, (gsize)(sight->whole->columns * sight->whole->rows));
}

static void work_out(gpointer data, gpointer table)
{
    View *view = data;
    const SandTable *known = table;
    const SandSightRules rules = sand_table_sight_rules(known);
    const SandViewshedTerms terms = {CELL, sand_table_sight_range(known), SAND_COVER_INCHES};
    g_autoptr(SandViewshed) viewshed = sand_viewshed_new(known->map, &rules, &view->eye, 1, terms);
    const guint8 *end = viewshed->seen + (gsize)(viewshed->columns * viewshed->rows);
    view->runs = g_array_new(FALSE, FALSE, sizeof(Run));
    for (const guint8 *at = viewshed->seen; (at = memchr(at, TRUE, (gsize)(end - at))) != NULL;) {
        const guint8 *gap = memchr(at, FALSE, (gsize)(end - at));
        const Run run = {(guint)(at - viewshed->seen), (guint)((gap != NULL ? gap : end) - at)};
        g_array_append_val(view->runs, run);
        at += run.count;
    }
}

static void count_view(const SandSideSight *sight, const View *view, int change)
{
    for (guint i = 0; i < view->runs->len; i++) {
        const Run run = g_array_index(view->runs, Run, i);
        for (guint cell = run.first; cell < run.first + run.count; cell++) {
            sight->watchers[cell] = (guint16)(sight->watchers[cell] + change);
            sight->whole->seen[cell] = sight->watchers[cell] > 0;
        }
    }
}

/* The first look, or a change of weather, has every eye to work out, so all the processors share them. */
static void take_in(const SandSideSight *sight, const SandTable *known, const GPtrArray *fresh)
{
    GThreadPool *pool =
        g_thread_pool_new(work_out, (gpointer)known, (int)g_get_num_processors(), FALSE, NULL);
    for (guint i = 0; i < fresh->len; i++)
        g_thread_pool_push(pool, fresh->pdata[i], NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
    for (guint i = 0; i < fresh->len; i++)
        count_view(sight, fresh->pdata[i], 1);
}

static void post_eye(const SandSideSight *sight, SandPoint at, GHashTable *views, GPtrArray *fresh)
{
    const guint column = (guint)lround(MAX(0, at.x) / EYE_GRID);
    const guint row = (guint)lround(MAX(0, at.y) / EYE_GRID);
    gpointer key = GUINT_TO_POINTER(row << 16U | column);
    gpointer view = NULL;
    if (g_hash_table_contains(views, key))
        return;
    if (!g_hash_table_steal_extended(sight->views, key, NULL, &view)) {
        view = g_memdup2(&(View){at}, sizeof(View));
        g_ptr_array_add(fresh, view);
    }
    g_hash_table_insert(views, key, view);
}

/* The stands at each end of its front, and its last, see nearly all that any does. */
static void post_eyes(const SandSideSight *sight, const SandTable *known, int piece, GHashTable *views,
                      GPtrArray *fresh)
{
    SandFootprint footprint;
    sand_table_footprint(known, piece, &footprint);
    for (int i = 0; i < footprint.count; i++) {
        const SandStand *stand = &footprint.stands[i];
        const gboolean is_last = i + 1 == footprint.count;
        if (i == 0 || (stand->rank == 0 && (is_last || stand[1].rank > 0)) || (is_last && stand->rank > 1))
            post_eye(sight, stand->centre, views, fresh);
    }
}

const SandViewshed *sand_side_sight_of(SandSideSight *sight, const SandTable *known)
{
    const guint sides = ~known->state->veiled;
    if (known->state->veiled == 0 || sand_set_size(sides) != 1 || sand_table_is_over(known))
        return NULL;
    forget_if_changed(sight, known);
    GHashTable *views = views_new();
    g_autoptr(GPtrArray) fresh = g_ptr_array_new();
    for (int i = 0; i < known->state->n_things; i++)
        if (sand_table_is_placed(known, i) && !sand_table_is_veiled(known, i))
            post_eyes(sight, known, i, views, fresh);
    take_in(sight, known, fresh);
    GHashTableIter gone;
    gpointer view = NULL;
    g_hash_table_iter_init(&gone, sight->views);
    while (g_hash_table_iter_next(&gone, NULL, &view))
        count_view(sight, view, -1);
    g_hash_table_unref(sight->views);
    sight->views = views;
    return sight->whole;
}
