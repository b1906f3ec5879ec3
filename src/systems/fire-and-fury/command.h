/* Which leader a unit answers to, in this weather. */
#pragma once

#include "systems/fire-and-fury/units.h"

extern const int FF_TALENT_FIGURES[];

typedef enum { FF_IN_COMMAND, FF_PROVISIONAL_COMMAND, FF_OUT_OF_COMMAND } FfCommandState;

typedef struct {
    FfCommandState state;
    int leader; /* whose die it shares, or SAND_NONE */
    gboolean is_stranger;
} FfCommand;

/* Only attached leaders count for a unit whose position is unknown. */
FfCommand ff_command_of(const SandTable *table, int unit);
/* For each thing, whether it may be a unit with a check to make, within reach of a leader who has a die to
 * share. Free it with g_free(). */
gboolean *ff_near_shared_dice(const SandTable *table);
/* A leader's radii: of full command, and in patchy fog of provisional command. */
void ff_command_reach(const SandTable *table, int leader, SandReach *reach);
/* Whom a unit would answer to if he were near, where the table cannot tell whether he is: its nearest
 * superior who can command. SAND_NONE where it can tell, or there is nobody. */
int ff_presumed_leader(const SandTable *table, int unit);
