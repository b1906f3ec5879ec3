/* Headings, paragraphs and rows of plain text, for the window and for paper to lay out alike. */
#pragma once

#include <glib.h>

typedef enum {
    SAND_PARAGRAPH_CHAPTER,
    SAND_PARAGRAPH_HEADING,
    SAND_PARAGRAPH_TEXT,
    SAND_PARAGRAPH_HEADER_ROW,
    SAND_PARAGRAPH_ROW
} SandParagraphKind;

typedef struct {
    SandParagraphKind kind;
    GStrv cells;          /* just one, but in a row */
    const double *shares; /* of a row: each cell's part of the width, ending with 0. Borrowed */
} SandParagraph;

/* An array of SandParagraph. */
GArray *sand_paragraphs_new(void);
/* Each copies its words. */
void sand_add_paragraph(GArray *paragraphs, SandParagraphKind kind, const char *text);
void sand_add_row(GArray *paragraphs, const double *shares, const char *const *cells, gboolean is_header);
