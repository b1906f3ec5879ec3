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

enum { SAND_MOST_CELLS = 14 };

typedef struct {
    SandParagraphKind kind;
    GStrv cells; /* just one, but in a row */
    /* The rest is of a row. */
    double shares[SAND_MOST_CELLS + 1]; /* each cell's part of the width, ending with 0 */
    guint strong;                       /* a bit for each cell that names the row */
    gboolean starts_table;
} SandParagraph;

static inline gboolean sand_paragraph_is_row(const SandParagraph *paragraph)
{
    return paragraph->kind == SAND_PARAGRAPH_ROW || paragraph->kind == SAND_PARAGRAPH_HEADER_ROW;
}

/* An array of SandParagraph. */
GArray *sand_paragraphs_new(void);
/* Each copies its words. */
void sand_add_paragraph(GArray *paragraphs, SandParagraphKind kind, const char *text);
void sand_add_row(GArray *paragraphs, const double *shares, const char *const *cells, gboolean is_header);

/* A table that is gathered cell by cell, and whose columns share the width by what they hold. */
typedef struct {
    GArray *paragraphs;
    guint first_row;
    int cells; /* in the last row so far */
} SandGrid;

SandGrid sand_grid_begin(GArray *paragraphs);
void sand_grid_start_row(SandGrid *grid, SandParagraphKind kind, guint strong);
/* Takes the text. */
void sand_grid_take(SandGrid *grid, char *cell);
void sand_grid_put(SandGrid *grid, const char *cell);
/* Drops the columns after the last that holds anything. */
void sand_grid_end(const SandGrid *grid);
