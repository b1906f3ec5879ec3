/* The rows that explain a roll: each modifier with its reason, and each result with its chance. */
#pragma once

#include "app/widgets/widgets.h"

/* Each replaces what is in the box. */
void sand_list_modifiers(GtkBox *box, SandFocus *focus, const SandAssessment *assessment,
                         const SandOdds *odds);
void sand_list_chances(GtkBox *box, const SandProcedure *procedure, const SandOdds *odds, SandScale scale);
/* How many stands can take part, and why the others cannot. */
void sand_list_shots(GtkBox *box, SandFocus *focus, const SandAssessment *assessment);
void sand_list_notes(GtkBox *box, SandFocus *focus, const SandAssessment *assessment, const SandOdds *odds);
