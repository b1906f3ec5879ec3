/* What the canvas keeps as pixels between frames. */
#pragma once

#include "app/backing.h"
#include "render/pieces.h"

typedef struct {
    SandBacking *still;     /* the table and all on it, but for what is being dragged */
    SandBacking *reach;     /* of a piece that is being dragged, about its pose */
    SandBacking *rulers[2]; /* across, and down */
    SandBacking *scale_bar;
    /* What they were drawn for. */
    double zoom;
    gboolean is_dragging;
    double reach_facing;
    SandCause lit;
    SandState *state; /* without the dragged pieces; NULL when `still` is out of date */
    SandNameplates *nameplates;
} SandCanvasLayers;
