/* What the files of the map view share. */
#pragma once

#include "app/canvas/map-view.h"

static inline const SandMapViewClass *sand_map_view_hooks(const SandMapView *self)
{
    return G_TYPE_INSTANCE_GET_CLASS(self, SAND_TYPE_MAP_VIEW, SandMapViewClass);
}

SandKept sand_kept_new(SandMapView *view);
void sand_kept_clear(SandKept *kept);
void sand_map_view_paint(SandMapView *self, cairo_t *cr);
void sand_map_view_take_pointer(SandMapView *self);
