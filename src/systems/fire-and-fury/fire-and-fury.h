/* Regimental Fire and Fury, as the Germantown scenario uses it. docs/rules/fire-and-fury.md has our rulings.
 */
#pragma once

#include "rules/system.h"

typedef enum {
    FF_FIRE_PROCEDURE,
    FF_BOMBARDMENT_PROCEDURE,
    FF_ONSET_PROCEDURE,
    FF_CHARGE_PROCEDURE,
    FF_STORMING_PROCEDURE,
    FF_SURPRISE_PROCEDURE,
    FF_FOG_PROCEDURE,
    FF_FALLEN_LEADER_PROCEDURE,
    FF_MANEUVER_PROCEDURE,
    FF_KEY_POSITION_PROCEDURE,
    FF_LEAD_PROCEDURE,
    FF_FREE_THROW,
    FF_PROCEDURE_COUNT,
} FfProcedure;

extern const SandSystem FF_SYSTEM;
extern const SandTactics FF_TACTICS;

extern const SandProcedure FF_FIRE;
extern const SandProcedure FF_CHARGE;
extern const SandProcedure FF_BOMBARDMENT;
extern const SandProcedure FF_STORMING;
extern const SandProcedure FF_SURPRISE;
extern const SandProcedure FF_FOG;
extern const SandProcedure FF_FALLEN_LEADER;
extern const SandProcedure FF_MANEUVER;
extern const SandProcedure FF_ONSET;
extern const SandProcedure FF_KEY_QUESTION;
extern const SandProcedure FF_LEAD;
