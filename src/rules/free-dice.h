/* Dice that no rule calls for. Every system lists this procedure. */
#pragma once

#include "rules/system.h"

extern const SandProcedure SAND_FREE_THROW;

/* Those that make it throw these dice. */
SandOverrides sand_free_throw_inputs(SandDiceCode code);
/* "2d6+1" */
char *sand_free_throw_words(const SandOverrides *given);
