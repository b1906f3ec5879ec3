#include "game/value.h"

SandValue sand_value_initial(const SandField *field)
{
    if (sand_value_kind(field) == SAND_VALUE_WHOLE)
        return (SandValue){.whole = (int)field->initial};
    return sand_value_kind(field) == SAND_VALUE_NUMBER ? (SandValue){.number = field->initial}
                                                       : (SandValue){.path = NULL};
}

static gboolean paths_equal(const SandPoses *a, const SandPoses *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    gboolean equal = a->count == b->count;
    for (int i = 0; equal && i < a->count; i++)
        equal = sand_pose_equal(a->poses[i], b->poses[i]);
    return equal;
}

gboolean sand_value_equal(const SandField *field, SandValue a, SandValue b)
{
    if (sand_value_kind(field) == SAND_VALUE_WHOLE)
        return a.whole == b.whole;
    return sand_value_kind(field) == SAND_VALUE_NUMBER ? a.number == b.number : paths_equal(a.path, b.path);
}
