/* A picture's file, read without decoding it. */
#pragma once

#include "geometry/point.h"

#include <glib.h>

typedef enum {
    SAND_PICTURE_FILE_PNG,
    SAND_PICTURE_FILE_JPEG,
    SAND_PICTURE_FILE_WEBP,
    SAND_PICTURE_FILE_OTHER
} SandPictureFile;

/* By its first bytes. */
SandPictureFile sand_picture_file_kind(GBytes *file);
/* The columns and rows that it declares, a GIF's too; 0 if it declares none. */
SandPoint sand_picture_pixels(GBytes *file);
/* Only the parts that the pixels are made from, without such things as where it was taken. Encoding them anew
 * would lose detail each time, and could swell the file past its limit. */
GBytes *sand_bare_picture(GBytes *file);
gboolean sand_is_gif(GBytes *file);
/* A GIF with nothing but its first frame, or NULL. That has a size of its own, which may be larger. */
GBytes *sand_gif_first_frame(GBytes *file, SandPoint *pixels);
/* The EXIF orientation, 1 to 8, of a PNG or WebP file; the loaders read only a JPEG's. */
int sand_picture_orientation(GBytes *file);
