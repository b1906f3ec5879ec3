/* A page of the manual as a row of blocks, each of which one widget can show. */
#pragma once

#include <glib.h>

typedef enum {
    SAND_BLOCK_HEADING,
    SAND_BLOCK_PARAGRAPH,
    SAND_BLOCK_ITEM,
    SAND_BLOCK_CODE,
    SAND_BLOCK_CELL,
    SAND_BLOCK_PICTURE,
} SandBlockKind;

typedef struct {
    SandBlockKind kind;
    GString *markup; /* Pango's, with links */
    GString *text;   /* the same, plain */
    char *picture;   /* its address, as written */
    int level;       /* of a heading; the number of an item, or 0 for a bullet */
    int row, column; /* of a cell; the headings are row 0 */
} SandBlock;

/* An array of SandBlock. */
GArray *sand_markdown_parse(const char *text, gsize size);
