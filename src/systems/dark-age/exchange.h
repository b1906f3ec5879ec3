/* Exchanging harm. */
#pragma once

#include "systems/dark-age/companies.h"

/* What a company would suffer from an enemy as things stand. */
int da_harm_suffered(const SandTable *table, int company, int enemy);
/* Tells what the warrior whom a company strikes at stands to suffer. */
void da_warn_of_blow(const SandTable *table, SandDraft *draft, int striker, int enemy);
/* For `outlook`, of each step that leads up to an exchange. */
gboolean da_foresee_exchange(const SandTable *table, const SandAssessment *assessment, SandOutlook *outlook);
