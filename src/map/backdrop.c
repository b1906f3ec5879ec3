#include "map/backdrop.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "map/bare-picture.h"
#include "map/svg-converter.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum { BEST_QUALITY = 95, QUALITY_STEP = 15, MOST_BYTES = SAND_MAX_BACKDROP_MEBIBYTES * SAND_MEBIBYTE };

enum { SHRUNK_MEGAPIXELS = 30 };

/* By its first bytes, so that no other loader is ever run on a stranger's file. */
static const char *format_of(GBytes *file)
{
    static const char *const LOADERS[] = {"png", "jpeg", "webp", NULL};
    return LOADERS[sand_picture_file_kind(file)];
}

typedef struct {
    int side, megapixels;
} Limit;

static const Limit TO_KEEP = {SAND_MAX_BACKDROP_SIDE, SAND_MAX_BACKDROP_MEGAPIXELS};
static const Limit TO_SHRINK = {32000, 300};

static gboolean is_within(SandPoint pixels, Limit limit)
{
    return MAX(pixels.x, pixels.y) <= limit.side && pixels.x * pixels.y <= limit.megapixels * 1e6;
}

static gboolean refuse_reading(GError **error, const char *cause)
{
    return sand_fail(error, SAND_ERROR_INPUT, _("the picture cannot be read: %s"), cause);
}

static gboolean check_size(SandPoint pixels, Limit limit, GError **error)
{
    if (pixels.x * pixels.y == 0)
        return refuse_reading(error, _("it is damaged or cut short"));
    return is_within(pixels, limit) ||
           sand_fail(error, SAND_ERROR_INPUT,
                     _("the picture is over the limit of %d million pixels, or %d a side"), limit.megapixels,
                     limit.side);
}

static void shrink_to_keep(GdkPixbufLoader *loader, SandPoint pixels)
{
    const double share =
        MIN(sqrt(SHRUNK_MEGAPIXELS * 1e6 / pixels.x / pixels.y), TO_KEEP.side / MAX(pixels.x, pixels.y));
    if (!is_within(pixels, TO_KEEP))
        gdk_pixbuf_loader_set_size(loader, MAX(1, (int)(pixels.x * share)), MAX(1, (int)(pixels.y * share)));
}

/* `format` may be NULL. The size is read by us, since a loader cannot be trusted to stop at it: glycin,
 * behind gdk-pixbuf 2.44, and Debian 12's for WebP both decode the whole picture. */
static GdkPixbuf *decode_within(GBytes *file, const char *format, Limit limit, GError **error)
{
    if (format == NULL) {
        refuse_reading(error, _("it is not PNG, JPEG or WebP"));
        return NULL;
    }
    const SandPoint pixels = sand_picture_pixels(file);
    if (!check_size(pixels, limit, error))
        return NULL;
    g_autoptr(GError) fault = NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format, &fault);
    if (loader != NULL) {
        shrink_to_keep(loader, pixels);
        if (gdk_pixbuf_loader_write_bytes(loader, file, &fault) && gdk_pixbuf_loader_close(loader, &fault) &&
            gdk_pixbuf_loader_get_pixbuf(loader) != NULL)
            return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
    }
    refuse_reading(error, fault != NULL ? fault->message : _("it is damaged or cut short"));
    return NULL;
}

static GdkPixbuf *decode(GBytes *file, GError **error)
{
    return decode_within(file, format_of(file), TO_KEEP, error);
}

static GBytes *premultiply(GdkPixbuf *picture)
{
    const gsize columns = (gsize)gdk_pixbuf_get_width(picture);
    const gsize rows = (gsize)gdk_pixbuf_get_height(picture);
    const gsize channels = (gsize)gdk_pixbuf_get_n_channels(picture);
    guint32 *pixels = g_new(guint32, columns * rows);
    for (gsize row = 0; row < rows; row++) {
        const guint8 *from = gdk_pixbuf_read_pixels(picture) + row * (gsize)gdk_pixbuf_get_rowstride(picture);
        for (gsize column = 0; column < columns; column++, from += channels) {
            const guint32 alpha = channels == 4 ? from[3] : 255;
            pixels[row * columns + column] = alpha << 24U | (from[0] * alpha / 255) << 16U |
                                             (from[1] * alpha / 255) << 8U | from[2] * alpha / 255;
        }
    }
    return g_bytes_new_take(pixels, columns * rows * sizeof *pixels);
}

static GBytes *encode(GdkPixbuf *picture, GError **error)
{
    for (int quality = BEST_QUALITY;; quality -= QUALITY_STEP) {
        g_autofree char *setting = g_strdup_printf("%d", quality);
        g_autofree char *data = NULL;
        gsize size = 0;
        if (!gdk_pixbuf_save_to_buffer(picture, &data, &size, "jpeg", error, "quality", setting, NULL))
            return NULL;
        if (size <= MOST_BYTES || quality <= QUALITY_STEP)
            return g_bytes_new_take(g_steal_pointer(&data), size);
    }
}

gboolean sand_backdrop_load(SandBackdrop *backdrop, GBytes *file, GError **error)
{
    if (g_bytes_get_size(file) > MOST_BYTES)
        return sand_fail(error, SAND_ERROR_INPUT, _("the picture is over the limit of %d MiB"),
                         SAND_MAX_BACKDROP_MEBIBYTES);
    g_autoptr(GdkPixbuf) as_stored = decode(file, error);
    if (as_stored == NULL)
        return FALSE;
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_apply_embedded_orientation(as_stored);
    GBytes *bare = picture == as_stored ? sand_bare_picture(file) : encode(picture, error);
    if (bare == NULL)
        return FALSE;
    sand_backdrop_clear(backdrop);
    backdrop->file = bare;
    backdrop->was_cleaned = !g_bytes_equal(bare, file);
    backdrop->pixels = premultiply(picture);
    backdrop->columns = gdk_pixbuf_get_width(picture);
    backdrop->rows = gdk_pixbuf_get_height(picture);
    return TRUE;
}

/* JPEG has nothing that is clear. */
static GBytes *encode_on_white(GdkPixbuf *picture, GError **error)
{
    g_autoptr(GdkPixbuf) on_white = gdk_pixbuf_composite_color_simple(
        picture, gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture), GDK_INTERP_NEAREST, 255, 1,
        0xffffff, 0xffffff);
    return encode(on_white != NULL ? on_white : picture, error);
}

/* As a PNG, unless that is over the limit. */
static GBytes *encode_exactly(GdkPixbuf *picture, GError **error)
{
    char *data = NULL;
    gsize size = 0;
    if (!gdk_pixbuf_save_to_buffer(picture, &data, &size, "png", error, NULL))
        return NULL;
    g_autoptr(GBytes) png = g_bytes_new_take(data, size);
    return size <= MOST_BYTES ? g_steal_pointer(&png) : encode_on_white(picture, error);
}

static GdkPixbuf *decode_gif(GBytes *file, GError **error)
{
    SandPoint pixels = {0};
    g_autoptr(GBytes) frame = sand_gif_first_frame(file, &pixels);
    return check_size(frame != NULL ? pixels : (SandPoint){0}, TO_SHRINK, error)
               ? decode_within(frame, "gif", TO_SHRINK, error)
               : NULL;
}

/* A map keeps no GIF, so that opening one never runs that loader. */
gboolean sand_backdrop_load_to_fit(SandBackdrop *backdrop, GBytes *file, SandPoint *pixels, GError **error)
{
    if (sand_backdrop_load(backdrop, file, NULL)) {
        *pixels = (SandPoint){backdrop->columns, backdrop->rows};
        return TRUE;
    }
    g_autoptr(GdkPixbuf) picture =
        sand_is_gif(file) ? decode_gif(file, error) : decode_within(file, format_of(file), TO_SHRINK, error);
    if (picture == NULL)
        return FALSE;
    g_autoptr(GBytes) kept =
        sand_is_gif(file) ? encode_exactly(picture, error) : encode_on_white(picture, error);
    *pixels = sand_picture_pixels(file);
    return kept != NULL && sand_backdrop_load(backdrop, kept, error);
}

gboolean sand_backdrop_load_base64(SandBackdrop *backdrop, const char *text, GError **error)
{
    gsize size = 0;
    guchar *data = g_base64_decode(text, &size);
    g_autoptr(GBytes) file = g_bytes_new_take(data, size);
    return sand_backdrop_load(backdrop, file, error);
}

SandBackdrop sand_backdrop_copy(const SandBackdrop *backdrop)
{
    if (backdrop->file != NULL) {
        g_bytes_ref(backdrop->file);
        g_bytes_ref(backdrop->pixels);
    }
    return *backdrop;
}

void sand_backdrop_clear(SandBackdrop *backdrop)
{
    g_clear_pointer(&backdrop->file, g_bytes_unref);
    g_clear_pointer(&backdrop->pixels, g_bytes_unref);
}

/* Only a picture that is newly chosen is turned: one that is under a map already has been traced as it lies.
 */
static GBytes *turn_upright(GBytes *file, GError **error)
{
    g_autofree char *orientation = g_strdup_printf("%d", sand_picture_orientation(file));
    g_autoptr(GdkPixbuf) as_stored = decode(file, error);
    if (as_stored == NULL)
        return NULL;
    gdk_pixbuf_set_option(as_stored, "orientation", orientation);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_apply_embedded_orientation(as_stored);
    return encode_exactly(picture, error);
}

GBytes *sand_backdrop_read_file(const char *path, GError **error)
{
    g_autoptr(GBytes) file = sand_file_read(path, error);
    if (file == NULL)
        return NULL;
    if (format_of(file) == NULL)
        return sand_svg_as_png(file, error);
    return sand_picture_orientation(file) > 1 ? turn_upright(file, error) : g_steal_pointer(&file);
}
