#include "render/cards.h"

#include "base/text.h"
#include "render/lettering.h"
#include "render/pieces.h"
#include "render/symbols.h"

#define MARGIN 0.1
#define STEP_HEIGHT 0.24
#define LARGEST_BOX 0.3
/* Below this many pixels to the inch, the small print cannot be read. */
#define READING_ZOOM 52.0
enum { FAINT = 0x6b5d48, MOST_BOXES_IN_A_ROW = 20 };

static const SandInk BOX_INKS[] = {SAND_INK_IVORY, 0x8fce8a, 0xffdf5e, 0xf0837a};

static void letter_in(cairo_t *cr, SandLettering style, const char *text, SandBox box)
{
    const SandLettering fitted = sand_lettering_fit(style, text, sand_subtract(box.max, box.min));
    if (style.ragged)
        sand_letter_from(cr, &fitted, text, (SandPoint){box.min.x, sand_box_centre(box).y});
    else
        sand_letter(cr, &fitted, text, sand_box_centre(box));
}

/* Each of these two takes a strip off what is left of the card. */
static SandBox take_top(SandBox *room, double height)
{
    room->min.y += height;
    return (SandBox){{room->min.x, room->min.y - height}, {room->max.x, room->min.y}};
}

static SandBox take_bottom(SandBox *room, double height)
{
    room->max.y -= height;
    return (SandBox){{room->min.x, room->max.y}, {room->max.x, room->max.y + height}};
}

/* Yellow boxes have round corners and red ones are round, so that colour is not all that tells them apart. */
static void draw_box(cairo_t *cr, const SandUnitCardBox *box, SandPoint corner, double size)
{
    const SandBox square = sand_box_grow((SandBox){corner, {corner.x + size, corner.y + size}}, -size * 0.07);
    sand_trace_rounded(cr, square,
                       box->colour == SAND_BOX_RED ? size * 0.43
                                                   : size * (box->colour == SAND_BOX_YELLOW ? 0.22 : 0.02));
    sand_fill(cr, BOX_INKS[box->colour], 1);
    sand_stroke(cr, SAND_INK_SEPIA, 1, size * 0.05);
    if (!box->marked)
        return;
    const SandBox cross = sand_box_grow(square, -size * 0.14);
    sand_trace_segment(cr, (SandSegment){cross.min, cross.max});
    sand_trace_segment(cr, (SandSegment){{cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}});
    sand_stroke(cr, 0x000000, 1, size * 0.16);
}

static void draw_boxes(cairo_t *cr, const SandUnitCard *card, SandBox *room)
{
    int plain = 0;
    while (plain < card->n_boxes && card->boxes[plain].label == NULL)
        plain++;
    for (int i = card->n_boxes - 1; i >= plain; i--) {
        SandBox line = take_bottom(room, STEP_HEIGHT);
        draw_box(cr, &card->boxes[i], line.min, STEP_HEIGHT * 0.9);
        line.min.x += STEP_HEIGHT * 1.2;
        letter_in(cr, (SandLettering){SAND_SANS, 0.14, SAND_INK_SEPIA, .ragged = TRUE}, card->boxes[i].label,
                  line);
    }
    if (plain == 0)
        return;
    const int across = MIN(plain, MOST_BOXES_IN_A_ROW);
    const int rows = (plain + across - 1) / across;
    const double size = MIN(LARGEST_BOX, (room->max.x - room->min.x) / across);
    const SandBox strip = take_bottom(room, rows * size + MARGIN / 2);
    for (int i = 0; i < plain; i++) {
        const int row = i / across;
        draw_box(cr, &card->boxes[i], sand_step(strip.min, (SandPoint){i % across, row}, size), size);
    }
}

static void draw_figures(cairo_t *cr, const SandUnitCard *card, SandBox strip)
{
    const double width = (strip.max.x - strip.min.x) / MAX(1, card->n_figures);
    for (int i = 0; i < card->n_figures; i++) {
        SandBox cell = {{strip.min.x + i * width + 0.02, strip.min.y},
                        {strip.min.x + (i + 1) * width - 0.02, strip.max.y - 0.04}};
        sand_trace_rounded(cr, cell, 0.05);
        sand_ink(cr, SAND_INK_SEPIA, 0.08);
        cairo_fill(cr);
        cell = sand_box_grow(cell, -0.02);
        letter_in(cr, (SandLettering){SAND_SANS, 0.1, FAINT}, card->figures[i].label, take_top(&cell, 0.16));
        letter_in(cr, (SandLettering){SAND_BOLD, 0.19, SAND_INK_SEPIA}, card->figures[i].text, cell);
    }
}

static void draw_slot(cairo_t *cr, const SandUnitCard *card, SandBox strip)
{
    const SandLettering label = {SAND_SANS, 0.11, FAINT, .ragged = TRUE};
    letter_in(cr, label, card->slot, strip);
    strip.min.x += sand_lettering_size(&label, card->slot).x + MARGIN / 2;
    sand_trace_segment(cr,
                       (SandSegment){{strip.min.x, strip.max.y - 0.04}, {strip.max.x, strip.max.y - 0.04}});
    sand_stroke(cr, FAINT, 1, 0.008);
    letter_in(cr, (SandLettering){SAND_BOLD, 0.17, SAND_INK_SEPIA}, card->slot_text, strip);
}

static void draw_picture(const SandPen *pen, const char *picture, SandInk ink, SandBox *room)
{
    const double size = MIN(room->max.y - room->min.y, (room->max.x - room->min.x) * 0.36) - 0.04;
    const SandBox frame = {room->min, {room->min.x + size, room->min.y + size}};
    sand_trace_rounded(pen->cr, frame, 0.08);
    sand_ink(pen->cr, ink, 1);
    cairo_fill(pen->cr);
    sand_stamp(pen, picture, frame);
    room->min.x += size + MARGIN;
}

static char *description_of(const SandThing *thing, const SandUnitCard *card)
{
    GString *text = g_string_new(card->notes);
    if (sand_thing_is_house_rated(thing))
        sand_list_append(text, " · ", _("house figures"));
    return g_string_free(text, FALSE);
}

void sand_draw_card(const SandPen *pen, const SandTable *table, int thing, const SandUnitCard *card)
{
    cairo_t *cr = pen->cr;
    const SandIdentity *who = sand_table_thing(table, thing)->who;
    g_autofree char *name =
        who->stranger > 0 ? sand_table_name(table, thing) : g_strdup(sand_name(who->name));
    const gboolean is_readable = pen->zoom >= READING_ZOOM;
    const SandInk ink = sand_side_ink(table, thing);
    SandBox room = {{0, 0}, card->size};
    cairo_new_path(cr);
    sand_trace_box(cr, room);
    sand_fill(cr, SAND_INK_IVORY, 1);
    sand_stroke(cr, ink, 1, 0.015);
    const SandBox band = take_top(&room, is_readable ? 0.4 : 0.66);
    sand_trace_box(cr, band);
    sand_ink(cr, ink, 1);
    cairo_fill(cr);
    letter_in(cr, (SandLettering){SAND_BOLD, is_readable ? 0.22 : 0.42, 0xffffff}, name,
              (SandBox){{MARGIN, band.min.y}, {band.max.x - MARGIN, band.max.y}});
    room = sand_box_grow(room, -MARGIN);
    draw_boxes(cr, card, &room);
    if (is_readable && card->n_figures > 0)
        draw_figures(cr, card, take_top(&room, 0.52));
    if (card->picture != NULL)
        draw_picture(pen, card->picture, ink, &room);
    const double width = room.max.x - room.min.x;
    if (!is_readable) {
        letter_in(cr, (SandLettering){SAND_BOLD, 0.4, SAND_INK_SEPIA, .wrap = width},
                  card->slot != NULL ? card->slot_text : "", room);
        return;
    }
    if (card->slot != NULL)
        draw_slot(cr, card, take_bottom(&room, 0.32));
    g_autofree char *description = description_of(sand_table_thing(table, thing), card);
    letter_in(cr, (SandLettering){SAND_SANS, 0.125, SAND_INK_SEPIA, .wrap = width, .ragged = TRUE},
              description, room);
}
