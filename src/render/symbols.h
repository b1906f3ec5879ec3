/* The shipped SVG symbols, parsed once and kept ready to stamp. Each thread needs its own set. */
#pragma once

#include "render/pen.h"

/* `density` is device pixels to each pixel of a pen's zoom; with 0, symbols stay vectors, as a PDF wants. */
SandSymbols *sand_symbols_new(double density);
void sand_symbols_free(SandSymbols *symbols);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandSymbols, sand_symbols_free)

/* Stretches a symbol over `box`. FALSE when there is none of that name. */
gboolean sand_stamp(const SandPen *pen, const char *name, SandBox box);
/* The same, for a square. */
void sand_stamp_at(const SandPen *pen, const char *name, SandPoint centre, double size);
/* As large as fits, in its own proportions. */
void sand_stamp_within(const SandPen *pen, const char *name, SandBox box);
