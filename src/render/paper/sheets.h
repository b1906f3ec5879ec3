/* The pages that a game master carries: what to pack, where it goes, what each player is told, and how things
 * stand. */
#pragma once

#include "play/division.h"
#include "render/paper/booklet.h"
#include "render/paper/invitation.h"
#include "store/game.h"

/* These three take the opening position. */
void sand_write_setup_pack(SandBooklet *booklet, const SandTable *table, const SandDivision *division);
void sand_write_briefings(SandBooklet *booklet, const SandTable *opening, const SandDivision *division);
void sand_write_markers(SandBooklet *booklet, const SandTable *opening);

void sand_write_playsheet(SandBooklet *booklet, const SandTable *table);
void sand_write_state_sheet(SandBooklet *booklet, const SandTable *table);
void sand_write_report(SandBooklet *booklet, const SandGame *game);

/* A cut-and-fold model of each building that has the symbol "mansion". */
void sand_write_models(SandBooklet *booklet, const SandMap *map);
/* A briefing for each of an array of SandInvitation. */
void sand_write_invitations(SandBooklet *booklet, const SandTable *opening, const GArray *invitations);
