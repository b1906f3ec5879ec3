/* Shades what the selection cannot see, working it out off the main thread. Emits "ready" when that changes.
 */
#pragma once

#include "map/viewshed.h"
#include "model/focus.h"
#include "render/pen.h"

#define SAND_TYPE_LOOKOUT (sand_lookout_get_type())
G_DECLARE_FINAL_TYPE(SandLookout, sand_lookout, SAND, LOOKOUT, GObject)

SandLookout *sand_lookout_new(void);
/* The latest survey, or NULL; it lasts until the next call or "ready". Starts another if the watchers have
 * moved. */
const SandViewshed *sand_lookout_watch(SandLookout *self, const SandTable *table,
                                       const SandSelection *watchers);
/* The same for a view that is painted in every frame: the shading is stretched to fit it off the main thread.
 */
void sand_lookout_paint(SandLookout *self, const SandPen *pen, const SandTable *table,
                        const SandSelection *watchers, int density);
