/* A seat at a hosted game, for its briefing to print. */
#pragma once

#include "play/control.h"

typedef struct {
    SandControl pieces;
    char *title, *link;
} SandInvitation;
