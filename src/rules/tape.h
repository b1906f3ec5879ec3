/* A tape of one or more legs between points or units, and what it reads. */
#pragma once

#include "rules/table.h"

enum { SAND_MAX_TAPE_ENDS = 32 };

typedef struct {
    int thing;    /* or SAND_NONE for a point */
    SandPoint at; /* also where a unit was, should it leave the table */
} SandTapeEnd;

typedef struct {
    int count;
    SandTapeEnd ends[SAND_MAX_TAPE_ENDS];
} SandTape;

typedef struct {
    SandSegment line;
    SandSight sight;
    double from_height, to_height;
    gboolean uphill;
} SandLeg;

/* A stretch of one kind of terrain under the tape. Fences, hedges and walls have no length. */
typedef struct {
    SandTerrain kind;
    int feature;
    double from, to; /* inches along the whole tape */
} SandStretch;

SandLeg sand_leg_measure(const SandMap *map, const SandSightRules *rules, SandSegment line);
/* Appends to an array of SandStretch, in order, with `offset` added to each distance. */
void sand_leg_list_ground(const SandMap *map, SandSegment line, double offset, GArray *stretches);

typedef struct {
    int n_legs;
    SandLeg legs[SAND_MAX_TAPE_ENDS - 1];
    double inches;
} SandReading;

/* An end that is a unit is its nearest stand. */
void sand_tape_read(const SandTape *tape, const SandTable *table, SandReading *reading);
/* An array of SandStretch for all the legs. */
GArray *sand_reading_ground(const SandReading *reading, const SandMap *map);
