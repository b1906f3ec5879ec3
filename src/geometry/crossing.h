/* What a straight line meets on its way. Geometry reports it; a rule system says what it means. */
#pragma once

#include "geometry/index.h"

typedef enum {
    SAND_PASS_OUTSIDE,
    SAND_PASS_ALONG,  /* on an outer edge, grazing it */
    SAND_PASS_INSIDE, /* with no length where the line squeezes through a joint, or crosses a wall */
} SandPassage;

typedef struct {
    double from, to; /* inches from the start of the line */
    SandPassage passage;
    int part;
} SandSpan;

/* The whole of `line` against the outlines of areas: an array of SandSpan, in order.
 * Where `frame` is given, an outline that runs along it is no edge: the area goes on beyond. */
GArray *sand_cross_areas(const SandIndex *outlines, SandSegment line, const SandBox *frame);

/* Each place where `line` passes from one side of some open lines to the other: an array of SandSpan.
 * Touching a corner or a free end is no crossing, nor is starting or stopping on a line. */
GArray *sand_cross_lines(const SandIndex *lines, SandSegment line);

/* The inches of these spans that lie inside. */
double sand_spans_inside(const GArray *spans);

/* The part that holds `point` by more than a touch, or -1. */
int sand_area_well_inside(const SandIndex *outlines, SandPoint point);
/* Whether an area holds `point`, its outline included. */
gboolean sand_area_covers(const SandIndex *outlines, SandPoint point);
