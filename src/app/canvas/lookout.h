/* Shades what the selection cannot see, working it out off the main thread. Emits "ready" when that changes.
 */
#pragma once

#include "app/model/focus.h"
#include "render/pen.h"

#define SAND_TYPE_LOOKOUT (sand_lookout_get_type())
G_DECLARE_FINAL_TYPE(SandLookout, sand_lookout, SAND, LOOKOUT, GObject)

SandLookout *sand_lookout_new(void);
/* Paints the latest shading, and starts on a new one if the watchers have moved. For a view that is painted
 * in every frame, give its `density`, and the shading is stretched to fit it off the main thread; else 0. */
void sand_lookout_paint(SandLookout *self, const SandPen *pen, const SandTable *table,
                        const SandSelection *watchers, int density);
