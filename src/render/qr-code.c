#include "render/qr-code.h"

#include <qrencode.h>
#include <stddef.h>

/* Scanners need this many clear squares round it. */
enum { QUIET_ZONE = 4 };

void sand_draw_qr_code(cairo_t *cr, const char *text, int size)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    if (code == NULL)
        return;
    const double room = (double)size / (code->width + 2 * QUIET_ZONE);
    const double square = room >= 1 ? (int)room : room;
    const int margin = (int)(size - square * code->width) / 2;
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, size, size);
    cairo_fill(cr);
    for (int y = 0; y < code->width; y++)
        for (int x = 0; x < code->width; x++)
            if ((code->data[y * code->width + x] & 1U) != 0)
                cairo_rectangle(cr, margin + x * square, margin + y * square, square, square);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_fill(cr);
    QRcode_free(code);
}
