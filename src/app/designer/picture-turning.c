/* Turns the picture under the map, for a scan that lies sideways or askew. */
#include "app/designer/form.h"

#include "map/bare-picture.h"
#include "render/pen.h"

static GBytes *encode(cairo_surface_t *surface, gboolean is_photograph, GError **error)
{
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_get_from_surface(
        surface, 0, 0, cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    char *data = NULL;
    gsize size = 0;
    const gboolean is_saved =
        is_photograph ? gdk_pixbuf_save_to_buffer(picture, &data, &size, "jpeg", error, "quality", "92", NULL)
                      : gdk_pixbuf_save_to_buffer(picture, &data, &size, "png", error, NULL);
    return is_saved ? g_bytes_new_take(data, size) : NULL;
}

gboolean sand_turn_backdrop(SandBackdrop *backdrop, double degrees, GError **error)
{
    const double angle = degrees * G_PI / 180;
    const SandPoint before = {backdrop->columns, backdrop->rows};
    const SandPoint after = {round(before.x * fabs(cos(angle)) + before.y * fabs(sin(angle))),
                             round(before.x * fabs(sin(angle)) + before.y * fabs(cos(angle)))};
    if (MAX(after.x, after.y) > SAND_MAX_BACKDROP_SIDE ||
        after.x * after.y > SAND_MAX_BACKDROP_MEGAPIXELS * 1e6)
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("the picture is over the limit of %d million pixels, or %d a side"),
                         SAND_MAX_BACKDROP_MEGAPIXELS, SAND_MAX_BACKDROP_SIDE);
    g_autoptr(cairo_surface_t) source = cairo_image_surface_create_for_data(
        (guchar *)g_bytes_get_data(backdrop->pixels, NULL), CAIRO_FORMAT_ARGB32, backdrop->columns,
        backdrop->rows, backdrop->columns * 4);
    g_autoptr(cairo_surface_t) turned =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)after.x, (int)after.y);
    g_autoptr(cairo_t) cr = cairo_create(turned);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_translate(cr, after.x / 2, after.y / 2);
    cairo_rotate(cr, angle);
    cairo_set_source_surface(cr, source, -before.x / 2, -before.y / 2);
    cairo_paint(cr);
    g_autoptr(GBytes) file =
        encode(turned, sand_picture_file_kind(backdrop->file) != SAND_PICTURE_FILE_PNG, error);
    const double scale = (backdrop->box.max.x - backdrop->box.min.x) / before.x;
    const SandPoint middle = sand_box_centre(backdrop->box);
    backdrop->box = (SandBox){sand_step(middle, after, -scale / 2), sand_step(middle, after, scale / 2)};
    return file != NULL && sand_backdrop_load(backdrop, file, error);
}
