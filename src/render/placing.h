/* Finding room for a label beside what it names, where it covers nothing else. */
#pragma once

#include "geometry/point.h"

typedef struct {
    SandBox table;
    double pixel;     /* in inches */
    guint rings;      /* how far out a label may go, in steps of about its height */
    GArray *pieces;   /* of SandBox: things that a label could be taken to name */
    GArray *writings; /* of SandBox: captions, and the labels that have their places */
} SandPlacing;

typedef struct {
    SandBox box;
    gboolean needs_line; /* it is far from what it names, or as near to something else */
} SandLabelPlace;

/* Tries places all round, from the rear outward, and takes one. FALSE where none is free. */
gboolean sand_place_label(const SandPlacing *placing, SandBox named, double facing, SandPoint size,
                          SandLabelPlace *place);
gboolean sand_placing_is_free(const SandPlacing *placing, SandBox box);
