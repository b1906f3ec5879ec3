/* Maps drawn in other programs: outlines in named layers, which become features once each layer has a kind.
 */
#pragma once

#include "map/sketch.h"

typedef struct {
    char *name;       /* "" when it has none */
    SandShape *paths; /* lines; a closed one ends where it starts */
    gboolean is_filled, is_even_odd;
    double stroke; /* its width, or 0 */
} SandOutline;

typedef struct {
    char *name;
    int kind; /* a SandTerrain, or SAND_NONE to leave it out */
    int level;
    GArray *outlines;
} SandImportLayer;

/* Lengths are the file's own: inches of an SVG's page, or squares of a Universal VTT grid. */
typedef struct {
    char *name;
    SandPoint size;
    gboolean has_squares;
    GPtrArray *layers;
    GPtrArray *notes; /* translated sentences about what was left out */
    SandBackdrop backdrop;
    guint vertices;
} SandImport;

/* SVG or Universal VTT, by what the file holds. Each layer has the kind that its name suggests. */
SandImport *sand_import_read(const char *path, GError **error);
void sand_import_free(SandImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandImport, sand_import_free)

/* `scale` is table inches to one of the file's. Adds to `notes` all that was left out or repaired. */
SandMap *sand_import_map(const SandImport *import, double scale, GPtrArray *notes, GError **error);

/* For the readers. */
gboolean sand_import_svg(SandImport *import, GBytes *bytes, GError **error);
gboolean sand_import_vtt(SandImport *import, const char *name, GBytes *bytes, GError **error);
/* A SandTerrain, or SAND_NONE. */
int sand_import_guess_kind(const char *name);
/* Takes the outline. */
gboolean sand_import_add(SandImport *import, const char *layer, SandOutline outline, GError **error);
void sand_import_note_count(SandImport *import, const char *what, guint count);
