/* Many games between computer players, on all cores. */
#pragma once

#include "play/tally.h"

enum { SAND_MAX_SIMULATED_GAMES = 1000000 };

typedef enum { SAND_PLAYER_REGULAR, SAND_PLAYER_NOVICE, SAND_PLAYER_EXPERT, SAND_PLAYER_RANDOM } SandPlayer;

SandChoices sand_player_choices(void);

typedef struct {
    SandPlayer players[SAND_MAX_SIDES];
    guint64 seed; /* each game's own is made from it and the game's number, so threads change nothing */
    int games;
    int threads;         /* 0 for one on each core */
    gboolean from_start; /* rather than from where the game stands */
} SandSimulationTerms;

typedef struct SandSimulation SandSimulation;

/* What it would take to play, in the time of one game between regulars on one core. A rough figure. */
double sand_simulation_effort(const SandTable *table, const SandSimulationTerms *terms);
/* Starts playing, from a copy of the game. */
SandSimulation *sand_simulation_new(const SandGame *game, const SandSimulationTerms *terms, GError **error);
/* Stops it first. */
void sand_simulation_free(SandSimulation *simulation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandSimulation, sand_simulation_free)

/* The games under way are finished, and no more are begun. */
void sand_simulation_cancel(SandSimulation *simulation);
gboolean sand_simulation_is_running(SandSimulation *simulation);
/* Fails with the first game that was refused a command, or could not go on. */
gboolean sand_simulation_wait(SandSimulation *simulation, GError **error);
/* A copy of the tally so far. */
SandTally *sand_simulation_tally(SandSimulation *simulation);
/* The position that the games start from. */
const SandTable *sand_simulation_table(const SandSimulation *simulation);

/* Plays the game with this number, from 1, again. It is in memory, with all that led up to it. */
SandGame *sand_simulation_keep(const SandSimulation *simulation, int number, GError **error);
/* What the figures rest on, which must be said beside them. */
const char *sand_simulation_caveat(const SandSimulationTerms *terms);
