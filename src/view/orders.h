/* Orders as they are shown: where each leads, by what way, and when. */
#pragma once

#include "rules/agenda.h"
#include "rules/carrying-out.h"
#include "rules/stations.h"

typedef struct {
    int holder;
    SandOrder order;
    GArray *stations; /* of SandStation */
    GArray *route;    /* of SandPoint: that of the unit in the middle of the line */
    int arrival;      /* the turn in which the last unit is there, if every check allows a full move; or 0 */
    char *caption;
} SandOrderView;

SandOrderView sand_view_order(const SandTable *table, const SandAgenda *agenda, int holder);
void sand_order_view_clear(SandOrderView *view);
/* An array of SandOrderView, for the side whose turn it is. */
GArray *sand_view_orders(const SandTable *table, const SandAgenda *agenda);

/* What a piece has been told, and by whose order. `orders` is an array of SandOrderView. */
char *sand_order_text(const SandTable *table, const GArray *orders, int piece);
/* Whether any unit that its order wants elsewhere has yet to move. */
gboolean sand_has_orders_due(const SandTable *table, const GArray *orders, const SandAgenda *agenda);
/* A line for each of an array of SandHalt, with the choices first. */
char *sand_halts_text(const SandTable *table, SandScale scale, const GArray *halts);
