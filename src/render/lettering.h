/* Text at any size and angle, measured in the context's user space. */
#pragma once

#include "render/pen.h"

#define SAND_SERIF "EB Garamond 12, EB Garamond, Serif"
#define SAND_ITALIC SAND_SERIF ", Italic"
#define SAND_SANS "Cantarell, Sans"
#define SAND_BOLD SAND_SANS ", Bold"

typedef struct {
    const char *font;
    double size;
    SandInk ink;
    double tracking; /* extra space between letters, as a share of the size */
    double halo;     /* paper left clear around the letters, as a share of the size */
    double wrap;     /* the width at which lines break; 0 for one line */
    gboolean ragged; /* lines start at the left, rather than being centred */
    double leading;  /* from line to line, as a share of the font's own; 0 for all of it */
} SandLettering;

SandPoint sand_lettering_size(const SandLettering *style, const char *text);
/* The style at the largest size, up to its own, at which the text fits in `room`. */
SandLettering sand_lettering_fit(SandLettering style, const char *text, SandPoint room);

/* Centred on a point. */
void sand_letter(cairo_t *cr, const SandLettering *style, const char *text, SandPoint centre);
/* Starting at a point, or ending at it, and centred on it from top to bottom. */
void sand_letter_from(cairo_t *cr, const SandLettering *style, const char *text, SandPoint start);
void sand_letter_to(cairo_t *cr, const SandLettering *style, const char *text, SandPoint end);
/* Following a path, never upside down, with its middle as near to `near` as lying beside the path allows. */
void sand_letter_along(cairo_t *cr, const SandLettering *style, const char *text, const SandPath *path,
                       SandPoint near);

/* A few words on a small plate of colour, at the same size on screen at any zoom. */
void sand_letter_tag_at(const SandPen *pen, const char *text, SandPoint centre, SandInk plate);
/* The same, but kept whole in the view. */
void sand_letter_tag(const SandPen *pen, const char *text, SandPoint centre, SandInk plate);
SandPoint sand_tag_size(const SandPen *pen, const char *text);
