/* Rows of cells, from CSV as spreadsheets and people really save it. */
#pragma once

#include <glib.h>

/* An array of GStrv with white space trimmed. Row n of the spreadsheet is at n - 1, empty rows included. */
GPtrArray *sand_csv_read(const char *text, char delimiter, GError **error);
