/* Where an order wants each of those that go by it. */
#pragma once

#include "rules/orders.h"

typedef struct {
    int piece;
    SandPose pose;
    SandStand block; /* as it will stand there */
} SandStation;

/* An array of SandStation: the units from left to right and front to rear, and then the leaders. */
GArray *sand_list_stations(const SandTable *table, int holder);
/* Behind the middle of a leader's own units among those, as they stand on a table. */
SandPose sand_leaders_station(const SandTable *table, int leader, const GArray *stations, SandPose otherwise);
/* A SandHaltTest: on the table and firm ground, and clear of other units. */
gboolean sand_is_free_ground(const SandTable *table, int piece, SandPose pose);
