/* A unit's card or sheet as data, for the map, the panel and the printer alike. All its text is translated.
 */
#pragma once

#include "geometry/point.h"

enum { SAND_MAX_CARD_FIGURES = 8, SAND_MAX_CARD_BOXES = 64 };

typedef enum { SAND_BOX_PLAIN, SAND_BOX_GREEN, SAND_BOX_YELLOW, SAND_BOX_RED } SandBoxColour;

typedef struct {
    const char *label;
    char text[24];
} SandCardFigure;

typedef struct {
    SandBoxColour colour;
    gboolean marked;
    const char *label; /* for a step of a track; NULL for one of a row of boxes */
} SandCardBox;

typedef struct {
    SandPoint size;      /* in inches */
    const char *picture; /* a symbol, or NULL */
    int n_figures;
    SandCardFigure figures[SAND_MAX_CARD_FIGURES];
    int n_boxes;
    SandCardBox boxes[SAND_MAX_CARD_BOXES];
    const char *slot; /* names a line that is written in during play, or NULL */
    const char *slot_text;
    char notes[512];
} SandCard;

void sand_card_add_figure(SandCard *card, const char *label, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Adds `count` boxes, and marks the first `marked` of them. */
void sand_card_add_boxes(SandCard *card, SandBoxColour colour, int count, int marked);
void sand_card_add_step(SandCard *card, const char *label, gboolean marked);
void sand_card_add_note(SandCard *card, const char *note);
