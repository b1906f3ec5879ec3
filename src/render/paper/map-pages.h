/* The table on paper. */
#pragma once

#include "play/replay.h"
#include "render/paper/booklet.h"
#include "view/scene.h"

/* A map in its border, drawn in two layers so that many figures can share the terrain. */
typedef struct {
    SandBox view; /* in table inches */
    double zoom;  /* points to one of them */
    SandPoint size;
    cairo_surface_t *terrain;
} SandMapFigure;

/* As large as a page allows with `spare` points left over for words. */
SandMapFigure sand_map_figure_new(const SandBooklet *booklet, const SandTable *table, double spare,
                                  gboolean gridded);
void sand_map_figure_clear(SandMapFigure *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandMapFigure, sand_map_figure_clear)
/* Adds the map with the pieces on it. `before`, which may be NULL, is an earlier table to draw arrows and
 * losses from. */
void sand_write_map(SandBooklet *booklet, const SandMapFigure *map, const SandTable *table,
                    const SandReplay *before, const char *description);

/* A figure of at most `room`, which shows `part` and as much around it as fits. */
cairo_surface_t *sand_draw_map_part(const SandBooklet *booklet, const SandScene *scene, SandBox part,
                                    SandPoint room);

/* The terrain at true size over many pages, which overlap. */
void sand_write_map_tiles(SandBooklet *booklet, const SandTable *table);
