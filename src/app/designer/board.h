/* The table in the designer, where features are drawn and reshaped and units are deployed. */
#pragma once

#include "app/canvas/map-view.h"
#include "app/designer/studio.h"

#define SAND_TYPE_BOARD (sand_board_get_type())
G_DECLARE_FINAL_TYPE(SandBoard, sand_board, SAND, BOARD, SandMapView)

typedef enum {
    SAND_HOLD_NOTHING,
    SAND_HOLD_CORNER,
    SAND_HOLD_FEATURE,
    SAND_HOLD_UNIT,
    SAND_HOLD_BOX
} SandHold;

struct _SandBoard {
    SandMapView view;
    SandStudio *studio;
    GtkLabel *readout;
    GArray *picked; /* the picked units as things of the trial game */
    SandHold hold;  /* what is being dragged */
    SandVertex corner;
    SandEdit edit; /* of that corner */
};

void sand_board_bind(SandBoard *self, SandStudio *studio, GtkLabel *readout);
void sand_board_take_pointer(SandMapViewClass *class);
void sand_board_take_keys(SandBoard *self);

/* The point of the table under the pointer, snapped. */
SandPoint sand_board_aim(const SandBoard *self);
/* How far the drag has gone on the table, snapped. */
SandPoint sand_board_shift(const SandBoard *self);
/* A picked feature's shape as the drag would leave it. */
SandShape *sand_board_dragged_shape(const SandBoard *self, int feature);
/* What the drag has covered. */
SandBox sand_board_box(const SandBoard *self);
gboolean sand_terrain_is_drawn_as_line(SandTerrain kind);
