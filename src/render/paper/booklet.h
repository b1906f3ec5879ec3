/* Pages of headings, text, tables and drawings, kept as vectors; or the same content as one HTML file.
 *
 * Lengths are points. All text is plain: none of it is ever taken for markup. */
#pragma once

#include "render/lettering.h"
#include "view/paragraphs.h"

#define SAND_INCH 72.0
enum { SAND_BLACK = 0x000000, SAND_WHITE = 0xffffff, SAND_GREY = 0x666666 };

typedef enum { SAND_PAPER_LETTER, SAND_PAPER_A4 } SandPaper;

SandChoices sand_paper_choices(void);
SandPoint sand_paper_size(SandPaper paper);

typedef struct {
    char *title;
    SandPoint paper;
    SandScale scale;
    SandSymbols *symbols;
    GPtrArray *pages; /* of recording surfaces */
    cairo_t *cr;      /* on the last page */
    SandBox frame;    /* the part of a page that content may use */
    double y;         /* how far down it has been used */
    GString *html;    /* NULL for paper */
    gboolean has_backdrop;
    GStrv header; /* of the table being written, to repeat on its next page; or NULL */
} SandBooklet;

SandBooklet *sand_booklet_new(const char *title, SandPoint paper, SandScale scale);
/* Takes only headings, text, rows and figures. */
SandBooklet *sand_booklet_new_html(const char *title, SandScale scale);
void sand_booklet_free(SandBooklet *booklet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandBooklet, sand_booklet_free)

/* Starts a page with this heading, in a paper booklet. */
void sand_booklet_chapter(SandBooklet *booklet, const char *heading);
void sand_booklet_heading(SandBooklet *booklet, const char *heading);
void sand_booklet_text(SandBooklet *booklet, const char *text);
/* `shares` are each cell's part of the width, and end with 0. */
void sand_booklet_row(SandBooklet *booklet, const double *shares, const char *const *cells,
                      gboolean is_header);

/* Takes an array of SandParagraph. */
void sand_booklet_write(SandBooklet *booklet, GArray *paragraphs);

/* Turns the page unless this much of it is left. */
void sand_booklet_need(SandBooklet *booklet, double height);
/* Takes a strip across the page. */
SandBox sand_booklet_take(SandBooklet *booklet, double height);

/* A surface to draw a figure on, `size` large. */
cairo_surface_t *sand_figure_new(SandPoint size);
SandPoint sand_figure_size(cairo_surface_t *figure);
void sand_paint_figure(cairo_t *cr, cairo_surface_t *figure, SandPoint corner);
/* Centres a figure on the page. `backdrop`, which may be NULL, lies under it and is stored once: it is the
 * same throughout a booklet. */
void sand_booklet_figure(SandBooklet *booklet, cairo_surface_t *figure, cairo_surface_t *backdrop,
                         const char *description);

/* With its footer, which has the check bars. The context's user space is the whole sheet. */
void sand_booklet_draw_page(const SandBooklet *booklet, cairo_t *cr, int page);
/* A PDF, or the HTML. */
GBytes *sand_booklet_bytes(const SandBooklet *booklet, GError **error);
