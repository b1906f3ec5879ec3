/* Cells from somebody's spreadsheet, whose headings need not be ours. */
#pragma once

#include "rules/system.h"

typedef struct {
    GPtrArray *rows; /* of GStrv */
    guint header;
    GStrv meanings; /* for each column, one of our headings, or "" to leave it out */
} SandSpreadsheet;

/* The headings that a roster of this system may have. */
GStrv sand_roster_headings(const SandSystem *system);

/* Finds the delimiter and the header, and guesses the meanings. */
SandSpreadsheet *sand_spreadsheet_read(const SandSystem *system, GBytes *bytes, GError **error);
void sand_spreadsheet_free(SandSpreadsheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandSpreadsheet, sand_spreadsheet_free)

/* A roster file under those meanings, with every row at its own number. */
GBytes *sand_spreadsheet_csv(const SandSpreadsheet *sheet);
