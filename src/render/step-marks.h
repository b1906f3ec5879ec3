/* What one step or many did, for someone who is watching and did not make them. */
#pragma once

#include "game/history.h"
#include "play/replay.h"
#include "render/pen.h"
#include "rules/table.h"

/* A glow around each piece that acted, moved or was attacked. To go under the pieces. */
void sand_draw_step_halos(const SandPen *pen, const SandTable *table, const SandEntry *entry);
/* An arrow for each move and each attack. */
void sand_draw_step_arrows(const SandPen *pen, const SandTable *table, const SandEntry *entry);
/* For a step that has yet to be taken: its arrows, and its pieces faintly as `after` has them. */
void sand_draw_step_ghosts(const SandPen *pen, const SandTable *after, const SandEntry *entry);

/* An arrow for each unit that has moved since `before`, and a tag on each that has lost stands. */
void sand_draw_marches(const SandPen *pen, const SandTable *table, const SandTable *before);
void sand_draw_losses(const SandPen *pen, const SandTable *table, const SandTable *before);
/* An arrow for each attack in the steps that `since` has yet to make. */
void sand_draw_attacks(const SandPen *pen, const SandTable *table, const SandReplay *since);

/* A flash, a ball and smoke for each of an array of SandSegment, as they are at a share of their time. */
void sand_draw_volleys(const SandPen *pen, const GArray *shots, double progress);
