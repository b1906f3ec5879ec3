/* The selected pieces; or the battle itself, or a building. */
#pragma once

#include "view/viewer.h"

/* A text is NULL or "" where there is nothing to say. */
typedef struct {
    char *title, *subtitle, *rating, *condition, *allowance, *stands, *place, *enemies;
    const char *hint;
    gboolean is_house_rated;
    gboolean can_count;                        /* stands can be taken off and put back */
    gboolean has_count, can_lose, can_restore; /* stands taken off and put back by hand */
} SandUnitView;

/* Of one thing at least. */
SandUnitView sand_view_units(const SandViewer *viewer, const int *things, int count);
void sand_unit_view_clear(SandUnitView *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandUnitView, sand_unit_view_clear)

/* A card is all one stand, so only the umpire takes that off. */
gboolean sand_viewer_can_count(const SandViewer *viewer, int thing);
/* Whether he has a control for an attribute of a thing. */
gboolean sand_viewer_can_set(const SandViewer *viewer, int thing, int attribute);
