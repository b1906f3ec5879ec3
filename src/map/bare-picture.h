/* A picture's file without what cameras and editors write beside the picture, such as where it was taken. */
#pragma once

#include <glib.h>

typedef enum {
    SAND_PICTURE_FILE_PNG,
    SAND_PICTURE_FILE_JPEG,
    SAND_PICTURE_FILE_WEBP,
    SAND_PICTURE_FILE_OTHER
} SandPictureFile;

/* By its first bytes. */
SandPictureFile sand_picture_file_kind(GBytes *file);
/* What a WebP file's header declares. FALSE if it has none. */
gboolean sand_webp_size(GBytes *file, int *columns, int *rows);
/* Only the parts that the pixels are made from. Encoding them anew would lose detail each time, and could
 * swell the file past its limit. */
GBytes *sand_bare_picture(GBytes *file);
gboolean sand_is_gif(GBytes *file);
/* A GIF with nothing but its first frame, or NULL. That has a size of its own, of which the loader does not
 * tell. */
GBytes *sand_gif_first_frame(GBytes *file, int *columns, int *rows);
/* The EXIF orientation, 1 to 8, of a PNG or WebP file; the loaders read only a JPEG's. */
int sand_picture_orientation(GBytes *file);
