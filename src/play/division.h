/* The armies shared out among the players at a club. */
#pragma once

#include "rules/system.h"

enum { SAND_FEWEST_PLAYERS = 2, SAND_MOST_PLAYERS = 12 };

typedef struct {
    int players;
    int player_of[]; /* of each thing, from 0; SAND_NONE for what is no piece */
} SandDivision;

/* As many to each side, with brigades kept whole where the numbers allow, and something for everyone from the
 * start. With 0 `players` there is one for each command. Free it with g_free(). */
SandDivision *sand_divide_armies(const SandTable *table, int players, GError **error);
/* With all who are below it. */
void sand_division_give(SandDivision *division, const SandTable *table, int piece, int player);
/* Reads "NAME=3", where the players count from 1. */
gboolean sand_division_parse_gift(SandDivision *division, const SandTable *table, const char *gift,
                                  GError **error);
/* Every player must have something, all of one side. */
gboolean sand_division_check(const SandDivision *division, const SandTable *table, GError **error);

/* An array of int: a side's pieces, each leader before his own units and then his lesser leaders. */
GArray *sand_chain_of_command(const SandTable *table, int side);
