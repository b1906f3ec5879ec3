/* The parts of `show` that tell what comes next, and who is winning. */
#pragma once

#include "cli/cli.h"
#include "rules/system.h"

void sand_cli_print_agenda(const SandTable *table);
void sand_cli_print_score(const SandTable *table);
