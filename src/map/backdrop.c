#include "map/backdrop.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "map/bare-picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum { BEST_QUALITY = 95, QUALITY_STEP = 15, MOST_BYTES = SAND_MAX_BACKDROP_MEBIBYTES * SAND_MEBIBYTE };

/* By its first bytes, so that no other loader is ever run on a stranger's file. */
static const char *format_of(GBytes *file)
{
    static const char *const LOADERS[] = {"png", "jpeg", "webp", NULL};
    return LOADERS[sand_picture_file_kind(file)];
}

static void check_size(GdkPixbufLoader *loader, int columns, int rows, gboolean *is_too_large)
{
    *is_too_large = MAX(columns, rows) > SAND_MAX_BACKDROP_SIDE ||
                    (gint64)columns * rows > SAND_MAX_BACKDROP_MEGAPIXELS * G_GINT64_CONSTANT(1000000);
    if (*is_too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static GdkPixbuf *decode(GBytes *file, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(GdkPixbufLoader) loader =
        format_of(file) != NULL ? gdk_pixbuf_loader_new_with_type(format_of(file), &fault) : NULL;
    gboolean is_too_large = FALSE;
    if (loader != NULL) {
        g_signal_connect(loader, "size-prepared", G_CALLBACK(check_size), &is_too_large);
        if (gdk_pixbuf_loader_write_bytes(loader, file, &fault) && gdk_pixbuf_loader_close(loader, &fault) &&
            !is_too_large && gdk_pixbuf_loader_get_pixbuf(loader) != NULL)
            return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
    }
    if (is_too_large)
        g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT,
                    _("the picture is over the limit of %d million pixels, or %d a side"),
                    SAND_MAX_BACKDROP_MEGAPIXELS, SAND_MAX_BACKDROP_SIDE);
    else
        g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT, _("the picture cannot be read: %s"),
                    fault != NULL ? fault->message : _("it is not PNG, JPEG or WebP"));
    return NULL;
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

/* For a photograph that was taken sideways, and says so only in what is to be left out. */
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

/* Filters can take minutes, so the process is one that can be stopped. Given only bytes, it can reach no
 * other file. */
static GBytes *rasterise(GBytes *svg, GError **error)
{
    g_autoptr(GSubprocess) process = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
        error, "timeout", "20", "rsvg-convert", "--width=3600", "--height=3600", "--keep-aspect-ratio",
        "--background-color=white", NULL);
    g_autoptr(GBytes) png = NULL;
    if (process == NULL)
        return NULL;
    if (g_subprocess_communicate(process, svg, NULL, &png, NULL, NULL) &&
        g_subprocess_get_successful(process))
        return g_steal_pointer(&png);
    g_set_error_literal(
        error, SAND_ERROR, SAND_ERROR_INPUT,
        _("it is not PNG, JPEG or WebP, nor an SVG that rsvg-convert can draw in 20 seconds"));
    return NULL;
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
    char *data = NULL;
    gsize size = 0;
    if (!gdk_pixbuf_save_to_buffer(picture, &data, &size, "png", error, NULL))
        return NULL;
    g_autoptr(GBytes) png = g_bytes_new_take(data, size);
    return size <= MOST_BYTES ? g_steal_pointer(&png) : encode(picture, error);
}

GBytes *sand_backdrop_read_file(const char *path, GError **error)
{
    g_autoptr(GBytes) file = sand_file_read(path, error);
    if (file == NULL)
        return NULL;
    if (format_of(file) == NULL)
        return rasterise(file, error);
    return sand_picture_orientation(file) > 1 ? turn_upright(file, error) : g_steal_pointer(&file);
}
