/* What the table says to the conditions of a user's modifiers. */
#pragma once

#include "game/ruleset.h"
#include "rules/table.h"

#define SAND_STANDS_WORD "stands"
#define SAND_LOST_WORD "stands-lost"

/* By id or by label; SAND_NONE where there is none. */
int sand_find_named_choice(SandChoices choices, const char *word);
gboolean sand_is_marker(const SandField *field);
int sand_find_marker(const SandSystem *system, const char *word);
int sand_find_counter(const SandSystem *system, const char *word);
/* An array of SandChoice: what a test may be given; empty where it takes any text or number. */
GArray *sand_list_operands(const SandSystem *system, SandRuleOperand operand);

/* A piece's cell in a column of the roster, or "". */
const char *sand_roster_word(const SandIdentity *who, const char *column);
/* Its stands, those that it has lost, a counter, a rating or the number in a column; 0 where it has none. */
double sand_number_of(const SandTable *table, int thing, const char *word);

/* How many times a modifier counts; NAN where only the players can tell. Of several actors, half must meet
 * it. */
double sand_weigh_modifier(const SandTable *table, const SandEngagement *engagement,
                           const SandOwnModifier *modifier, SandCause *cause);
gboolean sand_modifier_counts_times(const SandOwnModifier *modifier);
/* Translated. */
char *sand_conditions_text(const SandSystem *system, const SandOwnModifier *modifier);
/* "Morale 7 · Fire 4+": a piece's cells in the columns that the rules, which may be NULL, want shown. */
char *sand_own_fields_text(const SandRuleset *rules, const SandIdentity *who);
