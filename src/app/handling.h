/* The selected pieces while the player has hold of them, and the grips that he can take them by. */
#pragma once

#include "app/focus.h"
#include "render/pen.h"

typedef enum { SAND_GRIP_NONE, SAND_GRIP_BODY, SAND_GRIP_TURN } SandGrip;

/* Never the body: that is whatever piece lies under the pointer. */
SandGrip sand_grip_at(SandFocus *focus, SandPoint point, double zoom);
void sand_grips_paint(SandFocus *focus, const SandPen *pen);

typedef struct SandHandling SandHandling;

SandHandling *sand_handling_new(SandFocus *focus, SandGrip grip, SandPoint point);
void sand_handling_free(SandHandling *handling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandHandling, sand_handling_free)

/* `constrained` keeps a move straight ahead, and a turn to steps of 15°. */
void sand_handling_follow(SandHandling *handling, SandPoint point, gboolean constrained);
/* The table as it would be if the player let go now. */
const SandTable *sand_handling_table(const SandHandling *handling);
void sand_handling_paint(const SandHandling *handling, const SandPen *pen);
void sand_handling_commit(const SandHandling *handling);

/* Shifts and turns the selection in one step. FALSE when none of it is on the table. */
gboolean sand_handling_nudge(SandFocus *focus, SandPoint inches, double degrees);
