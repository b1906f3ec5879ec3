/* Exchanging harm. */
#pragma once

#include "systems/dark-age/companies.h"

/* What a company would suffer from an enemy as things stand. */
int da_harm_suffered(const SandTable *table, int company, int enemy);
