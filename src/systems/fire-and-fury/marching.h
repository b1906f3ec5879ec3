/* How these units go about an order. */
#pragma once

#include "rules/orders.h"

extern const SandMarching FF_MARCHING;
