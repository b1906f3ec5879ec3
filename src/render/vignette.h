/* A small picture of a battle, where its armies stand closest. */
#pragma once

#include "render/pen.h"
#include "rules/table.h"

/* `size` is in pixels, each of `density` device pixels. Any thread may call it. */
cairo_surface_t *sand_vignette_new(const SandTable *table, SandPoint size, int density);
