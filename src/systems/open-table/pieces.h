/* The open table's pieces: their stands, formations and whatever is set on them. */
#pragma once

#include "rules/contact.h"
#include "rules/turns.h"

typedef enum {
    OT_FORMATION = SAND_AFTER_CONTACT_ATTRIBUTES,
    OT_WIDTH,
    OT_DEPTH,
    OT_SHAPE,
    OT_PICTURE,
    OT_SPENT,
    OT_MOVED,
    OT_OBJECTIVE,
    OT_HOLDER,
    OT_ATTRIBUTE_COUNT /* his markers and counters follow */
} OtAttribute;

typedef enum { OT_SLOPE_WIDTH, OT_WOODS_DEPTH, OT_STAND_WIDTH, OT_STAND_DEPTH, OT_FIGURE_COUNT } OtFigure;

extern const SandField OT_ATTRIBUTES[OT_ATTRIBUTE_COUNT];

gboolean ot_muster(SandDraft *draft, int thing, GError **error);
gboolean ot_offers(const SandTable *table, int thing, int attribute, int value);
SandLook ot_look(const SandTable *table, int thing);
