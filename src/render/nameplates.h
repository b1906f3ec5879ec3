/* The words that a scene has on the map at one zoom: names, markers and tags. None covers a piece, a caption
 * or another, and one that finds no room is left out. The view plays no part, so panning moves nothing. */
#pragma once

#include "render/pen.h"
#include "render/placing.h"
#include "view/scene.h"

enum { SAND_MOST_MARKERS = 8 };

typedef enum { SAND_PLATE_UNIT, SAND_PLATE_LEADER, SAND_PLATE_BRIGADE, SAND_PLATE_TAG } SandPlateKind;

typedef struct {
    SandPlateKind kind;
    int thing;
    char *text;
    SandInk ink;
    gboolean is_pale;
    int n_markers;
    const char *markers[SAND_MOST_MARKERS];
    double text_width;
    SandBox named;
    SandLabelPlace place;
} SandPlate;

typedef struct {
    GArray *plates; /* of SandPlate */
    SandPlacing placing;
} SandNameplates;

SandNameplates *sand_nameplates_new(const SandPen *pen, const SandScene *scene);
void sand_nameplates_free(SandNameplates *nameplates);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandNameplates, sand_nameplates_free)
/* Without those of pieces that are not on the map of `table`. */
void sand_nameplates_draw(const SandNameplates *nameplates, const SandPen *pen, const SandTable *table);
/* One piece's plate, placed as if there were no others. */
void sand_draw_nameplate(const SandPen *pen, const SandTable *table, int thing);
