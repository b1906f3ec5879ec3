/* Lays out things that are to be cut from a page, row by row. */
#pragma once

#include "render/paper/booklet.h"

typedef struct {
    SandBooklet *booklet;
    gboolean shares_cuts; /* they touch, so that one cut parts two */
    SandBox last;         /* empty to start a new row */
} SandCutter;

/* The place of the next, with its marks drawn. It may turn the page. */
SandBox sand_cutter_next(SandCutter *cutter, SandPoint size);
