/* The value of an attribute. Its field's type says which member holds. */
#pragma once

#include "base/field.h"
#include "geometry/point.h"

enum { SAND_MAX_PATH = 6 };

typedef struct {
    int count;
    SandPose poses[SAND_MAX_PATH];
} SandPoses;

typedef union {
    int whole;     /* a flag, count, choice, thing or set */
    double number; /* or a length */
    /* A spot or a pose is a path of one. It is NULL for none, and belongs to the event that set it. */
    const SandPoses *path;
} SandValue;

typedef enum { SAND_VALUE_WHOLE, SAND_VALUE_NUMBER, SAND_VALUE_PATH } SandValueKind;

static inline SandValueKind sand_value_kind(const SandField *field)
{
    if (field->type == SAND_FIELD_NUMBER || field->type == SAND_FIELD_LENGTH)
        return SAND_VALUE_NUMBER;
    return field->type == SAND_FIELD_SPOT || field->type == SAND_FIELD_POSE || field->type == SAND_FIELD_PATH
               ? SAND_VALUE_PATH
               : SAND_VALUE_WHOLE;
}

SandValue sand_value_initial(const SandField *field);
gboolean sand_value_equal(const SandField *field, SandValue a, SandValue b);

static inline gboolean sand_value_is_secret(const SandField *field, SandValue value)
{
    return field->privacy == SAND_SECRET && !sand_value_equal(field, value, sand_value_initial(field));
}
