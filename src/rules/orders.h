/* What a leader, or a unit, has been told to do. An order lasts until it is done or changed, and only its own
 * side knows of it. */
#pragma once

#include "rules/table.h"

typedef enum { SAND_FIGHTING, SAND_TRAVELLING, SAND_ON_THE_ROAD } SandStance;

/* What a system supplies so that its pieces can be given orders. */
typedef struct {
    /* The inches of a full move over good ground, in the formation for a stance. */
    double (*pace)(const SandTable *table, int piece, SandStance stance);

    /* The rest are optional. */

    int formation; /* the attribute */
    int (*formation_for)(const SandTable *table, int unit, SandStance stance);
    gboolean (*is_gun)(const SandTable *table, int unit);
    /* Such as a garrison, which no order moves. */
    gboolean (*stays)(const SandTable *table, int piece);
} SandMarching;

typedef struct {
    SandOrderKind kind;
    SandPoses way; /* the last is the middle of the front, whose facing may be NAN for the natural one */
    double width;  /* of the front; 0 for one line, shoulder to shoulder */
    SandRole role;
} SandOrder;

static inline SandPose sand_order_front(const SandOrder *order)
{
    return order->way.poses[order->way.count - 1];
}

/* A piece's own. */
SandOrder sand_table_order(const SandTable *table, int piece);
/* The piece whose order it goes by: itself, or its nearest superior who has one; or SAND_NONE. */
int sand_order_holder(const SandTable *table, int piece);
/* Those on the table that go by a piece's order and can move for themselves, as an array of int. */
GArray *sand_list_followers(const SandTable *table, int holder);
gboolean sand_is_under(const SandTable *table, int piece, int leader);

SandVerdict sand_judge_ordering(const SandTable *table, int piece);
/* The facing that an order to go to a point takes when none is given. */
double sand_natural_facing(const SandTable *table, int piece, SandOrderKind kind, SandPoint to);
/* `table` must show the draft's state, here and below. */
void sand_give_order(const SandTable *table, SandDraft *draft, int piece, SandOrder order);
void sand_finish_order(const SandTable *table, SandDraft *draft, int holder);

/* Whether a unit is in its formation for a stance. */
gboolean sand_has_stance(const SandTable *table, int piece, SandStance stance);
/* Puts it in that formation, for nothing and whatever the rules say. */
void sand_suppose_stance(const SandTable *table, SandDraft *draft, int piece, SandStance stance);
gboolean sand_is_gun(const SandTable *table, int piece);
