/* The choices that come true once harm has been exchanged, and the questions that they raise. */
#pragma once

#include "systems/dark-age/companies.h"

void da_begin_aftermath(const SandTable *table, SandDraft *draft, int defender, int attacker);
/* Asks for the next of the choices that the defender has left. */
void da_carry_on(const SandTable *table, SandDraft *draft, int company, int enemy);
