/* Markers to cut out, each with its word. */
#include "render/paper/cutting.h"
#include "render/paper/sheets.h"
#include "render/symbols.h"
#include "view/packing.h"

/* In points, at 15mm. */
#define SIZE 54.0
#define SYMBOL 30.0

static void draw_marker(const SandBooklet *booklet, const SandMarkerNeed *need, SandBox box)
{
    const double factor = (box.max.x - box.min.x) / SIZE;
    const SandPoint room = {(SIZE - 4) * factor, (SIZE - SYMBOL - 4) * factor};
    const SandLettering style = sand_lettering_fit(
        (SandLettering){SAND_BOLD, 8 * factor, SAND_BLACK, .wrap = room.x, .leading = 0.8}, need->word, room);
    const double middle = sand_box_centre(box).x;
    sand_stamp_at(&(SandPen){booklet->cr, booklet->symbols, box, 1}, need->symbol,
                  (SandPoint){middle, box.min.y + (3 + SYMBOL / 2) * factor}, SYMBOL * factor);
    sand_letter(booklet->cr, &style, need->word, (SandPoint){middle, box.max.y - factor - room.y / 2});
}

void sand_write_markers(SandBooklet *booklet, const SandTable *opening)
{
    const double size = SIZE * sand_scale_factor(booklet->scale);
    g_autoptr(GArray) needs = sand_list_marker_needs(opening);
    SandCutter cutter = {booklet, TRUE};
    sand_booklet_chapter(booklet, _("Markers"));
    for (guint i = 0; i < needs->len; i++) {
        const SandMarkerNeed *need = &g_array_index(needs, SandMarkerNeed, i);
        for (int count = 0; count < need->count; count++)
            draw_marker(booklet, need, sand_cutter_next(&cutter, (SandPoint){size, size}));
    }
}
