/* What the map means to a battle in which nothing is measured. */
#pragma once

#include "systems/dark-age/companies.h"

/* From 0 to 3: how strong a company's ground is against an enemy. `feature` is what makes it so. */
int da_position(const SandTable *table, int company, int enemy, int *feature);

/* For the whole of a battle. `feature` is SAND_NONE where a player has given the position. */
void da_take_position(const SandTable *table, SandDraft *draft, int company, int position, int feature);
/* For a company that goes elsewhere: where the map cannot tell whether it still has its position, it has not.
 */
void da_leave_position(const SandTable *table, SandDraft *draft, int company);
/* That position, while the company stands there; otherwise 0. */
int da_position_held(const SandTable *table, int company);

/* Each of these does nothing where a position is unknown. */
void da_close_with(const SandTable *table, SandDraft *draft, int company, int enemy);
void da_drive_back(const SandTable *table, SandDraft *draft, int company, int enemy);
/* Centres a piece on a point, or the nearest with room for it, facing the enemy or with its back to him. */
void da_send(const SandTable *table, SandDraft *draft, int thing, SandPoint to, int enemy, gboolean faces);
/* For `settle`: a company whose ranks have spread edges off whatever they now cover, and warriors step aside.
 */
void da_make_room(const SandTable *table, SandDraft *draft);

/* Whether a company may end up centred on a point, facing an enemy. */
SandVerdict da_judge_destination(const SandTable *table, int company, SandPoint to, int enemy);
void da_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
int da_fixtures(const SandTable *table, SandFixture fixtures[SAND_MAX_FIXTURES]);
char *da_describe_ground(const SandFigure *figures, SandTerrain kind, SandScale scale);
