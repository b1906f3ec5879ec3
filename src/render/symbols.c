#include "render/symbols.h"

#include <librsvg/rsvg.h>

#include "base/field.h"
#include "base/files.h"

/* Bitmaps are kept at widths this many to a doubling; past the last, the vectors are drawn. */
enum { STEPS_PER_OCTAVE = 4, SIZES = 9 * STEPS_PER_OCTAVE };

typedef struct {
    double width, height;
    cairo_surface_t *vectors; /* NULL for a name that has no symbol */
    cairo_surface_t *bitmaps[SIZES];
} Symbol;

struct SandSymbols {
    double density;
    GHashTable *by_name;
};

static void free_symbol(gpointer data)
{
    Symbol *symbol = data;
    cairo_surface_destroy(symbol->vectors);
    for (int i = 0; i < SIZES; i++)
        cairo_surface_destroy(symbol->bitmaps[i]);
    g_free(symbol);
}

SandSymbols *sand_symbols_new(double density)
{
    SandSymbols *symbols = g_new(SandSymbols, 1);
    *symbols = (SandSymbols){density, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_symbol)};
    return symbols;
}

void sand_symbols_free(SandSymbols *symbols)
{
    g_hash_table_unref(symbols->by_name);
    g_free(symbols);
}

/* What follows the prefix: the number of a colour, a slash, and letters. */
static GBytes *token_picture(const char *name)
{
    static const char *const COLOURS[] = {"#c0392b", "#1f618d", "#b9770e", "#1e8449",
                                          "#6c3483", "#4d5656", "#a04000", "#117a8b"};
    char *slash = NULL;
    const guint64 colour = g_ascii_strtoull(name, &slash, 10) % G_N_ELEMENTS(COLOURS);
    const char *letters = slash[0] == '/' ? slash + 1 : "";
    const int size = g_utf8_strlen(letters, -1) > 1 ? 15 : 20;
    char *svg = g_markup_printf_escaped(
        "<svg xmlns='http://www.w3.org/2000/svg' width='32' height='32'>"
        "<circle cx='16' cy='16' r='14.5' fill='%s' stroke='#fffaf0' stroke-width='2'/>"
        "<text x='16' y='%d' font-family='sans-serif' font-weight='bold' font-size='%d' "
        "text-anchor='middle' fill='#fffaf0'>%s</text></svg>",
        COLOURS[colour], 16 + size * 3 / 8, size, letters);
    return g_bytes_new_take(svg, strlen(svg));
}

static GBytes *picture_of(const char *name)
{
    g_autofree char *path = g_strdup_printf("symbols/%s.svg", name);
    return g_str_has_prefix(name, SAND_TOKEN_PREFIX) ? token_picture(name + strlen(SAND_TOKEN_PREFIX))
                                                     : sand_shipped_read(path);
}

static Symbol *load_symbol(const char *name)
{
    Symbol *symbol = g_new0(Symbol, 1);
    g_autoptr(GBytes) bytes = picture_of(name);
    RsvgHandle *svg = bytes != NULL ? rsvg_handle_new_from_data(g_bytes_get_data(bytes, NULL),
                                                                g_bytes_get_size(bytes), NULL)
                                    : NULL;
    G_GNUC_UNUSED g_autoptr(GObject) owner = G_OBJECT(svg);
    if (svg == NULL || !rsvg_handle_get_intrinsic_size_in_pixels(svg, &symbol->width, &symbol->height))
        return symbol;
    symbol->vectors = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, symbol->width, symbol->height});
    g_autoptr(cairo_t) cr = cairo_create(symbol->vectors);
    rsvg_handle_render_document(svg, cr, &(RsvgRectangle){0, 0, symbol->width, symbol->height}, NULL);
    return symbol;
}

static Symbol *find_symbol(SandSymbols *symbols, const char *name)
{
    Symbol *symbol = g_hash_table_lookup(symbols->by_name, name);
    if (symbol == NULL) {
        symbol = load_symbol(name);
        g_hash_table_insert(symbols->by_name, g_strdup(name), symbol);
    }
    return symbol;
}

static void paint_over(cairo_t *cr, cairo_surface_t *surface, SandPoint size, SandBox box)
{
    cairo_save(cr);
    cairo_translate(cr, box.min.x, box.min.y);
    cairo_scale(cr, (box.max.x - box.min.x) / size.x, (box.max.y - box.min.y) / size.y);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
}

static cairo_surface_t *bitmap_of(Symbol *symbol, int size)
{
    if (symbol->bitmaps[size] == NULL) {
        const double width = ceil(exp2((double)size / STEPS_PER_OCTAVE));
        const double height = ceil(width * symbol->height / symbol->width);
        symbol->bitmaps[size] = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)width, (int)height);
        g_autoptr(cairo_t) cr = cairo_create(symbol->bitmaps[size]);
        paint_over(cr, symbol->vectors, (SandPoint){symbol->width, symbol->height},
                   (SandBox){{0, 0}, {width, height}});
    }
    return symbol->bitmaps[size];
}

gboolean sand_stamp(const SandPen *pen, const char *name, SandBox box)
{
    Symbol *symbol = find_symbol(pen->symbols, name);
    if (symbol->vectors == NULL || box.max.x <= box.min.x || box.max.y <= box.min.y)
        return FALSE;
    const double pixels = (box.max.x - box.min.x) * pen->zoom * pen->symbols->density;
    const int size = (int)ceil(log2(MAX(pixels, 1)) * STEPS_PER_OCTAVE) + 1;
    if (pen->symbols->density == 0 || size >= SIZES) {
        paint_over(pen->cr, symbol->vectors, (SandPoint){symbol->width, symbol->height}, box);
        return TRUE;
    }
    cairo_surface_t *bitmap = bitmap_of(symbol, size);
    paint_over(pen->cr, bitmap,
               (SandPoint){cairo_image_surface_get_width(bitmap), cairo_image_surface_get_height(bitmap)},
               box);
    return TRUE;
}

void sand_stamp_within(const SandPen *pen, const char *name, SandBox box)
{
    const Symbol *symbol = find_symbol(pen->symbols, name);
    if (symbol->vectors == NULL)
        return;
    const double scale =
        MIN((box.max.x - box.min.x) / symbol->width, (box.max.y - box.min.y) / symbol->height);
    const SandPoint middle = {(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
    const SandPoint half = {symbol->width * scale / 2, symbol->height * scale / 2};
    sand_stamp(pen, name,
               (SandBox){{middle.x - half.x, middle.y - half.y}, {middle.x + half.x, middle.y + half.y}});
}

void sand_stamp_at(const SandPen *pen, const char *name, SandPoint centre, double size)
{
    sand_stamp(pen, name, sand_box_grow((SandBox){centre, centre}, size / 2));
}
