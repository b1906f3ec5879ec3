/* The selected pieces while the player has hold of them. A player moves them by the rules; the umpire places
 * them. */
#pragma once

#include "model/grips.h"

typedef struct SandHandling SandHandling;

SandHandling *sand_handling_new(SandFocus *focus, SandGrip grip, SandPoint point);
void sand_handling_free(SandHandling *handling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandHandling, sand_handling_free)

/* With `shifted`, a move wheels toward the point first, and a turn keeps to steps of 15°. */
void sand_handling_follow(SandHandling *handling, SandPoint point, gboolean shifted);
/* The table as it would be if the player let go now. */
const SandTable *sand_handling_table(const SandHandling *handling);
void sand_handling_paint(const SandHandling *handling, const SandPen *pen);
void sand_handling_commit(const SandHandling *handling);

/* Each is one step, and gives FALSE when none of the selection is on the table. A nudge shifts or turns. */
gboolean sand_handling_nudge(SandFocus *focus, SandPoint inches, double degrees);
/* Straight ahead; INFINITY goes as far as it may. */
gboolean sand_handling_advance(SandFocus *focus, double inches);
gboolean sand_handling_face_about(SandFocus *focus);
