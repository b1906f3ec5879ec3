/* A named, typed value. Unit attributes, and the inputs and values of a procedure, are all declared so,
 * and from the declaration come their parsing, their words in files and their controls in the window. */
#pragma once

#include <glib.h>

enum { SAND_NONE = -1 };

typedef struct {
    const char *id;    /* in files and typed commands; never changes */
    const char *label; /* untranslated */
} SandChoice;

typedef struct {
    const SandChoice *items;
    int count;
} SandChoices;

#define SAND_CHOICES(array)                                                                                  \
    {                                                                                                        \
        (array), G_N_ELEMENTS(array)                                                                         \
    }

typedef enum {
    SAND_FIELD_FLAG,
    SAND_FIELD_COUNT,
    SAND_FIELD_NUMBER,
    SAND_FIELD_LENGTH, /* table inches */
    SAND_FIELD_CHOICE,
    SAND_FIELD_THING, /* another thing in the game, or SAND_NONE */
} SandFieldType;

typedef struct {
    const char *id;
    const char *label; /* untranslated; NULL for bookkeeping that no player needs to see */
    SandFieldType type;
    double initial;
    double min, max;
    SandChoices choices;
    const char *marker; /* the symbol drawn beside a thing while the value is not zero */
} SandField;

typedef struct {
    const SandField *items;
    int count;
} SandFields;

#define SAND_FIELDS(array)                                                                                   \
    {                                                                                                        \
        (array), G_N_ELEMENTS(array)                                                                         \
    }

#define SAND_FLAG(id_, label_)                                                                               \
    {                                                                                                        \
        .id = (id_), .label = (label_), .type = SAND_FIELD_FLAG                                              \
    }
#define SAND_MARKER(id_, label_, marker_)                                                                    \
    {                                                                                                        \
        .id = (id_), .label = (label_), .type = SAND_FIELD_FLAG, .marker = (marker_)                         \
    }
#define SAND_RANGED(type_, id_, label_, initial_, min_, max_)                                                \
    {                                                                                                        \
        .id = (id_), .label = (label_), .type = (type_), .initial = (initial_), .min = (min_), .max = (max_) \
    }
#define SAND_CHOICE(id_, label_, choices_, initial_)                                                         \
    {                                                                                                        \
        .id = (id_), .label = (label_), .type = SAND_FIELD_CHOICE, .initial = (initial_),                    \
        .choices = SAND_CHOICES(choices_)                                                                    \
    }

/* The index, or SAND_NONE with an error that lists what is known. Letter case does not matter. */
int sand_choices_find(SandChoices choices, const char *id, GError **error);
int sand_fields_find(SandFields fields, const char *id, GError **error);

/* Not for SAND_FIELD_THING, which only a game can read or name. */
gboolean sand_field_parse(const SandField *field, const char *text, double *value, GError **error);
char *sand_field_text(const SandField *field, double value);
