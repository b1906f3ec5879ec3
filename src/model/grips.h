/* The selection as one body, and the grips that it can be turned by. */
#pragma once

#include "model/focus.h"
#include "render/pen.h"

typedef enum {
    SAND_GRIP_NONE,
    SAND_GRIP_BODY,
    SAND_GRIP_TURN, /* the umpire's, about the middle */
    SAND_GRIP_LEFT, /* a front corner, to wheel on the other */
    SAND_GRIP_RIGHT,
} SandGrip;

typedef struct {
    SandSelection pieces; /* those of the selection that are on the table, a unit first where there is one */
    SandPose frame;       /* the first one's */
    SandBox outline;      /* of the units, or of the leaders when there is none, in that frame */
} SandBody;

SandBody sand_body_of(SandFocus *focus);
SandPoint sand_body_centre(const SandBody *body);
/* The front corner on the side of a corner grip. */
SandPoint sand_body_corner(const SandBody *body, SandGrip grip);

/* Never the body: that is whatever piece lies under the pointer. */
SandGrip sand_grip_at(SandFocus *focus, SandPoint point, double zoom);
void sand_grips_paint(SandFocus *focus, const SandPen *pen);
