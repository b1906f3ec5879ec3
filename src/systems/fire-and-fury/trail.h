/* The way that a piece has come in this player turn: defensive fire and charges look back along it. */
#pragma once

#include "systems/fire-and-fury/units.h"

/* Ending at its pose. Returns how many poses, which is 1 for a piece that has not moved. */
int ff_trail(const SandTable *table, int thing, SandPose poses[SAND_MAX_TRAIL]);
/* The same where the player should see it, and else none. */
int ff_shown_trail(const SandTable *table, int thing, SandPose poses[SAND_MAX_TRAIL]);
/* Moves a piece, and adds where it was to its trail. */
void ff_travel(const SandTable *table, SandDraft *draft, int thing, SandPose to);
double ff_trail_length(const SandTable *table, int thing);
/* Where it was when it had come `inches` along its trail. */
SandPose ff_trail_pose(const SandTable *table, int thing, double inches);
