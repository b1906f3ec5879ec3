/* Who takes part in a combat, and what charges and stormings have in common. */
#pragma once

#include "systems/fire-and-fury/units.h"

typedef struct {
    int count;
    int units[SAND_MAX_ACTORS];
} FfParty;

typedef struct {
    FfParty attackers, defenders;
} FfCombat;

gboolean ff_party_has(const FfParty *party, int unit);
FfParty ff_party_of(const SandEngagement *engagement);
/* A defender, who comes first, with all who are joined to it by charges. */
FfCombat ff_combat_around(const SandTable *table, int defender);

typedef double (*FfMerit)(const SandTable *table, int unit);
/* The one that its owner has chosen, or else the one of most merit; among equals, the first. */
int ff_leading_unit(const SandTable *table, const FfParty *party, FfMerit merit_of);
/* The attacker that leads, which the input `unit` may name. */
int ff_leading_attacker(const SandTable *table, SandAssessment *assessment, int input, FfMerit merit_of);
#define FF_LEADING_INPUT SAND_COUNT("unit", N_("Leading unit, which takes the losses"), 1, 1, SAND_MAX_ACTORS)

static inline int ff_chosen_attacker(const SandAssessment *assessment, int input)
{
    return assessment->engagement
        .actors[MIN((int)assessment->inputs[input], assessment->engagement.n_actors) - 1];
}

/* The procedure by which a charge is fought out. */
int ff_combat_for(const SandTable *table, const SandEngagement *engagement);
gboolean ff_combat_is_timely(const SandTable *table, const SandEngagement *engagement);
/* Refuses a combat that no charge has brought about, and shows each attacker's way to the target. */
void ff_survey_combat(const SandTable *table, SandAssessment *assessment);
/* Brings every attacker to grips, and notes that it has fought. */
void ff_open_combat(const SandTable *table, SandDraft *draft, const SandEngagement *engagement, int leading);
/* Asks for another round between those who are left. */
void ff_fight_on(const SandTable *table, SandDraft *draft, const SandEngagement *engagement,
                 const FfParty *defenders);
