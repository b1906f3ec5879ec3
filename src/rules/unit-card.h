/* A unit's card or sheet as data, for the map, the panel and the printer alike. All its text is translated.
 */
#pragma once

#include "geometry/point.h"

enum { SAND_MAX_CARD_FIGURES = 8, SAND_MAX_CARD_BOXES = 64 };

typedef enum { SAND_BOX_PLAIN, SAND_BOX_GREEN, SAND_BOX_YELLOW, SAND_BOX_RED } SandBoxColour;

typedef struct {
    const char *label;
    char text[24];
} SandUnitCardFigure;

typedef struct {
    SandBoxColour colour;
    gboolean marked;
    const char *label; /* for a step of a track; NULL for one of a row of boxes */
} SandUnitCardBox;

typedef struct {
    SandPoint size;      /* in inches */
    const char *picture; /* a symbol, or NULL */
    int n_figures;
    SandUnitCardFigure figures[SAND_MAX_CARD_FIGURES];
    int n_boxes;
    SandUnitCardBox boxes[SAND_MAX_CARD_BOXES];
    const char *slot; /* names a line that is written in during play, or NULL */
    const char *slot_text;
    char notes[512];
} SandUnitCard;

void sand_unit_card_add_figure(SandUnitCard *card, const char *label, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* Adds `count` boxes, and marks the first `marked` of them. */
void sand_unit_card_add_boxes(SandUnitCard *card, SandBoxColour colour, int count, int marked);
void sand_unit_card_add_step(SandUnitCard *card, const char *label, gboolean marked);
void sand_unit_card_add_note(SandUnitCard *card, const char *note);
