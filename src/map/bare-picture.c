#include "map/bare-picture.h"

#include <string.h>

enum { PNG_START = 8, WEBP_START = 12, CHUNK_HEAD = 8, PNG_CHECK = 4 };
/* Of a WebP file's first chunk: that it has a colour profile, EXIF data and XMP data. */
enum { WEBP_FLAGS = WEBP_START + CHUNK_HEAD, WEBP_METADATA = 0x2c };
enum { MARKER = 0xff, TEMPORARY = 0x01, RESTART = 0xd0, IMAGE_END = 0xd9, JFIF = 0xe0, ADOBE = 0xee };
enum { JFIF_BYTES = 18, ADOBE_BYTES = 16 };
enum { GIF_SCREEN = 6, GIF_FLAGS = 10, GIF_HEAD = 13, GIF_CONTROL = 8, GIF_FRAME_HEAD = 10 };

SandPictureFile sand_picture_file_kind(GBytes *file)
{
    gsize size = 0;
    const char *start = g_bytes_get_data(file, &size);
    if (size < WEBP_START)
        return SAND_PICTURE_FILE_OTHER;
    if (memcmp(start, "\x89PNG", 4) == 0)
        return SAND_PICTURE_FILE_PNG;
    if (memcmp(start, "\xff\xd8\xff", 3) == 0)
        return SAND_PICTURE_FILE_JPEG;
    return memcmp(start, "RIFF", 4) == 0 && memcmp(start + 8, "WEBP", 4) == 0 ? SAND_PICTURE_FILE_WEBP
                                                                              : SAND_PICTURE_FILE_OTHER;
}

static guint number_at(const guint8 *bytes, gsize width, gboolean is_big_endian)
{
    guint number = 0;
    for (gsize i = 0; i < width; i++)
        number = number * 256 + bytes[is_big_endian ? i : width - 1 - i];
    return number;
}

static SandPoint pair_at(const guint8 *bytes, gsize width, gboolean is_big_endian)
{
    return (SandPoint){number_at(bytes, width, is_big_endian),
                       number_at(bytes + width, width, is_big_endian)};
}

static gboolean is_among(const guint8 *name, const char *names)
{
    while (*names != '\0' && memcmp(name, names, 4) != 0)
        names += 4;
    return *names != '\0';
}

static gsize png_chunk_length(const guint8 *bytes, gsize size, gsize at)
{
    return MIN(size - at, (gsize)number_at(bytes + at, 4, TRUE) + CHUNK_HEAD + PNG_CHECK);
}

static void bare_png(const guint8 *bytes, gsize size, GByteArray *bare)
{
    g_byte_array_append(bare, bytes, PNG_START);
    for (gsize at = PNG_START, length = 0; at + CHUNK_HEAD <= size; at += length) {
        length = png_chunk_length(bytes, size, at);
        if (is_among(bytes + at + 4, "IHDRPLTEtRNSIDATIEND"))
            g_byte_array_append(bare, bytes + at, (guint)length);
        if (is_among(bytes + at + 4, "IEND"))
            return;
    }
}

static void bare_webp(const guint8 *bytes, gsize size, GByteArray *bare)
{
    const gsize end = MIN(size, (gsize)number_at(bytes + 4, 4, FALSE) + CHUNK_HEAD);
    g_byte_array_append(bare, bytes, WEBP_START);
    for (gsize at = WEBP_START, length = 0; at + CHUNK_HEAD <= end; at += length) {
        const gsize content = number_at(bytes + at + 4, 4, FALSE);
        length = MIN(end - at, CHUNK_HEAD + content + content % 2);
        if (is_among(bytes + at, "VP8XVP8 VP8LALPHANIMANMF"))
            g_byte_array_append(bare, bytes + at, (guint)length);
    }
    if (bare->len > WEBP_FLAGS && is_among(bare->data + WEBP_START, "VP8X"))
        bare->data[WEBP_FLAGS] &= (guint8) ~(guint)WEBP_METADATA;
    const guint32 total = GUINT32_TO_LE(bare->len - CHUNK_HEAD);
    memcpy(bare->data + 4, &total, sizeof total);
}

/* A marker with what belongs to it, or the coded pixels up to the next. */
typedef struct {
    guint8 kind; /* 0 for pixels */
    gsize length;
} JpegPart;

static JpegPart jpeg_part(const guint8 *bytes, gsize size, gsize at)
{
    const guint8 kind = bytes[at + 1];
    if (bytes[at] != MARKER || kind == 0 || kind == MARKER) {
        const guint8 *next = memchr(bytes + at + 1, MARKER, size - at - 1);
        return (JpegPart){0, next != NULL ? (gsize)(next - bytes) - at : size - at};
    }
    if (kind == TEMPORARY || (kind >= RESTART && kind <= IMAGE_END) || at + 4 > size)
        return (JpegPart){kind, 2};
    return (JpegPart){kind, MIN(size - at, 2 + (gsize)number_at(bytes + at + 2, 2, TRUE))};
}

/* Whatever follows the end goes too: a phone puts further pictures there. The two short headers say how
 * colours are coded. */
static void bare_jpeg(const guint8 *bytes, gsize size, GByteArray *bare)
{
    JpegPart part = {0};
    for (gsize at = 0; at + 1 < size && part.kind != IMAGE_END; at += part.length) {
        part = jpeg_part(bytes, size, at);
        if (part.kind < JFIF || (part.kind == JFIF && part.length == JFIF_BYTES) ||
            (part.kind == ADOBE && part.length == ADOBE_BYTES))
            g_byte_array_append(bare, bytes + at, (guint)part.length);
    }
}

GBytes *sand_bare_picture(GBytes *file)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(file, &size);
    const SandPictureFile kind = sand_picture_file_kind(file);
    GByteArray *bare = g_byte_array_sized_new((guint)size);
    if (kind == SAND_PICTURE_FILE_PNG)
        bare_png(bytes, size, bare);
    else if (kind == SAND_PICTURE_FILE_JPEG)
        bare_jpeg(bytes, size, bare);
    else if (kind == SAND_PICTURE_FILE_WEBP)
        bare_webp(bytes, size, bare);
    return g_byte_array_free_to_bytes(bare);
}

gboolean sand_is_gif(GBytes *file)
{
    return g_bytes_get_size(file) >= GIF_HEAD && memcmp(g_bytes_get_data(file, NULL), "GIF8", 4) == 0;
}

static gsize size_of_palette(guint8 flags)
{
    return (flags & 0x80U) != 0 ? (gsize)6 << (flags & 7U) : 0;
}

/* Each block begins with its length, and an empty one is the last. */
static gsize skip_blocks(const guint8 *data, gsize size, gsize at)
{
    while (at < size && data[at] != 0)
        at += 1 + (gsize)data[at];
    return at + 1;
}

GBytes *sand_gif_first_frame(GBytes *file, SandPoint *pixels)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(file, &size);
    const gsize head = GIF_HEAD + size_of_palette(data[GIF_FLAGS]);
    const guint8 *control = NULL; /* which says what colour is clear */
    gsize at = head;
    for (; at + GIF_CONTROL <= size && data[at] == '!'; at = skip_blocks(data, size, at + 2))
        control =
            memcmp(data + at, "!\xf9\4", 3) == 0 && data[at + GIF_CONTROL - 1] == 0 ? data + at : control;
    if (at + GIF_FRAME_HEAD > size || data[at] != ',')
        return NULL;
    *pixels = pair_at(data + at + 5, 2, FALSE);
    const gsize end =
        skip_blocks(data, size, at + GIF_FRAME_HEAD + size_of_palette(data[at + GIF_FRAME_HEAD - 1]) + 1);
    if (end > size)
        return NULL;
    GByteArray *frame = g_byte_array_append(g_byte_array_new(), data, (guint)head);
    if (control != NULL)
        g_byte_array_append(frame, control, GIF_CONTROL);
    g_byte_array_append(frame, data + at, (guint)(end - at));
    return g_byte_array_free_to_bytes(g_byte_array_append(frame, (const guint8 *)";", 1));
}

static SandPoint png_size(const guint8 *bytes, gsize size)
{
    for (gsize at = PNG_START; at + CHUNK_HEAD + 8 <= size; at += png_chunk_length(bytes, size, at))
        if (is_among(bytes + at + 4, "IHDR"))
            return pair_at(bytes + at + CHUNK_HEAD, 4, TRUE);
    return (SandPoint){0};
}

static SandPoint jpeg_size(const guint8 *bytes, gsize size)
{
    enum { ROWS = 5, END = 9 };
    static const guint8 FRAMES[] = {0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7,
                                    0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf};
    JpegPart part = {0};
    for (gsize at = 0; at + END <= size; at += part.length) {
        part = jpeg_part(bytes, size, at);
        if (memchr(FRAMES, part.kind, sizeof FRAMES) != NULL) {
            const SandPoint turned = pair_at(bytes + at + ROWS, 2, TRUE);
            return (SandPoint){turned.y, turned.x};
        }
    }
    return (SandPoint){0};
}

static SandPoint webp_size(const guint8 *bytes, gsize size)
{
    enum { LOSSLESS = 21, EXTENDED = 24, LOSSY = 26, END = 30, SIDE_BITS = 14, SIDES = 1 << SIDE_BITS };
    guint8 head[END] = {0};
    memcpy(head, bytes, MIN(size, sizeof head));
    if (is_among(head + WEBP_START, "VP8X"))
        return sand_add(pair_at(head + EXTENDED, 3, FALSE), (SandPoint){1, 1});
    if (is_among(head + WEBP_START, "VP8L")) {
        const guint both = number_at(head + LOSSLESS, 4, FALSE);
        return (SandPoint){1 + both % SIDES, 1 + (both >> SIDE_BITS) % SIDES};
    }
    if (is_among(head + WEBP_START, "VP8 "))
        return (SandPoint){number_at(head + LOSSY, 2, FALSE) % SIDES,
                           number_at(head + LOSSY + 2, 2, FALSE) % SIDES};
    return (SandPoint){0};
}

SandPoint sand_picture_pixels(GBytes *file)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(file, &size);
    const SandPictureFile kind = sand_picture_file_kind(file);
    if (kind == SAND_PICTURE_FILE_PNG)
        return png_size(bytes, size);
    if (kind == SAND_PICTURE_FILE_JPEG)
        return jpeg_size(bytes, size);
    if (kind == SAND_PICTURE_FILE_WEBP)
        return webp_size(bytes, size);
    return sand_is_gif(file) ? pair_at(bytes + GIF_SCREEN, 2, FALSE) : (SandPoint){0};
}

static int orientation_in(const guint8 *exif, gsize size)
{
    enum { HEAD = 8, ENTRY = 12, VALUE = 8, ORIENTATION = 0x112 };
    const gboolean is_big_endian = size >= HEAD && exif[0] == 'M';
    const gsize list = size >= HEAD ? number_at(exif + 4, 4, is_big_endian) : size;
    const gsize count = list + 2 <= size ? number_at(exif + list, 2, is_big_endian) : 0;
    for (gsize i = 0, at = list + 2; i < count && at + ENTRY <= size; i++, at += ENTRY)
        if (number_at(exif + at, 2, is_big_endian) == ORIENTATION)
            return (int)CLAMP(number_at(exif + at + VALUE, 2, is_big_endian), 1U, 8U);
    return 1;
}

int sand_picture_orientation(GBytes *file)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(file, &size);
    const gboolean is_png = sand_picture_file_kind(file) == SAND_PICTURE_FILE_PNG;
    if (!is_png && sand_picture_file_kind(file) != SAND_PICTURE_FILE_WEBP)
        return 1;
    for (gsize at = is_png ? PNG_START : WEBP_START; at + CHUNK_HEAD <= size;) {
        const gsize content = number_at(bytes + at + (is_png ? 0 : 4), 4, is_png);
        if (is_among(bytes + at + (is_png ? 4 : 0), "eXIfEXIF"))
            return orientation_in(bytes + at + CHUNK_HEAD, MIN(content, size - at - CHUNK_HEAD));
        at += CHUNK_HEAD + content + (is_png ? PNG_CHECK : content % 2);
    }
    return 1;
}
