#include "view/side-sight.h"

#include "rules/eyesight.h"
#include "rules/system.h"

#define CELL 0.33
/* Eyes are moved to the nearest such mark, so that neighbours share one. */
#define EYE_GRID 0.25

struct SandSideSight {
    const SandMap *map; /* or NULL */
    double terms[3];    /* that the kept views were made on */
    GHashTable *views;  /* of SandViewshed, by the key of an eye */
    SandViewshed *whole;
};

static GHashTable *views_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sand_viewshed_free);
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
}

/* Returns whether it is a new one. */
static gboolean post_eye(const SandSideSight *sight, const SandTable *known, SandPoint at, GHashTable *views)
{
    const guint column = (guint)lround(MAX(0, at.x) / EYE_GRID);
    const guint row = (guint)lround(MAX(0, at.y) / EYE_GRID);
    gpointer key = GUINT_TO_POINTER(row << 16U | column);
    gpointer view = NULL;
    if (g_hash_table_contains(views, key))
        return FALSE;
    const gboolean is_kept = g_hash_table_steal_extended(sight->views, key, NULL, &view);
    const SandSightRules rules = sand_table_sight_rules(known);
    const SandViewshedTerms terms = {CELL, sand_table_sight_range(known), SAND_COVER_INCHES};
    g_hash_table_insert(views, key, is_kept ? view : sand_viewshed_new(known->map, &rules, &at, 1, terms));
    return !is_kept;
}

/* The stands at each end of its front, and its last, see nearly all that any does. */
static gboolean post_eyes(const SandSideSight *sight, const SandTable *known, int piece, GHashTable *views)
{
    SandFootprint footprint;
    gboolean has_new = FALSE;
    sand_table_footprint(known, piece, &footprint);
    for (int i = 0; i < footprint.count; i++) {
        const SandStand *stand = &footprint.stands[i];
        const gboolean is_last = i + 1 == footprint.count;
        if (i == 0 || (stand->rank == 0 && (is_last || stand[1].rank > 0)) || (is_last && stand->rank > 1))
            has_new = post_eye(sight, known, stand->centre, views) || has_new;
    }
    return has_new;
}

static SandViewshed *join(const SandTable *known, GHashTable *views)
{
    const SandSightRules rules = sand_table_sight_rules(known);
    SandViewshed *whole = sand_viewshed_new(known->map, &rules, NULL, 0, (SandViewshedTerms){CELL});
    const int cells = whole->columns * whole->rows;
    GHashTableIter each;
    gpointer view = NULL;
    g_hash_table_iter_init(&each, views);
    while (g_hash_table_iter_next(&each, NULL, &view)) {
        const guint8 *restrict seen = ((const SandViewshed *)view)->seen;
        guint8 *restrict all = whole->seen;
        for (int i = 0; i < cells; i++)
            all[i] |= seen[i];
    }
    return whole;
}

const SandViewshed *sand_side_sight_of(SandSideSight *sight, const SandTable *known)
{
    const guint sides = ~known->state->veiled;
    if (known->state->veiled == 0 || sand_set_size(sides) != 1 || sand_table_is_over(known))
        return NULL;
    forget_if_changed(sight, known);
    GHashTable *views = views_new();
    gboolean has_changed = sight->whole == NULL;
    for (int i = 0; i < known->state->n_things; i++)
        if (sand_table_is_placed(known, i) && !sand_table_is_veiled(known, i))
            has_changed = post_eyes(sight, known, i, views) || has_changed;
    has_changed = has_changed || g_hash_table_size(sight->views) > 0;
    g_hash_table_unref(sight->views);
    sight->views = views;
    if (has_changed) {
        g_clear_pointer(&sight->whole, sand_viewshed_free);
        sight->whole = join(known, views);
    }
    return sight->whole;
}
