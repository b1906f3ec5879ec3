/* A link as a QR code. */
#pragma once

#include <cairo.h>

/* Black on a white square from the origin. Its modules are whole units wide where there is room for that. */
void sand_draw_qr_code(cairo_t *cr, const char *text, int size);
