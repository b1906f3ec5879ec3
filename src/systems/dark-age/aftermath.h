/* The choices that come true once harm has been exchanged, and the questions that they raise. */
#pragma once

#include "systems/dark-age/companies.h"

void da_begin_aftermath(const SandTable *table, SandDraft *draft, int defender, int attacker);
