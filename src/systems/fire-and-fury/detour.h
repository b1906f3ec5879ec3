/* A retreat that has to bend, found over a lattice of places about its start. */
#pragma once

#include "systems/fire-and-fury/escape.h"

/* The shortest, of at most `longest` inches. A rout takes the one that gets farthest, a full move if it can.
 */
FfWay ff_find_detour(const FfFlight *flight, double widest, double longest);
