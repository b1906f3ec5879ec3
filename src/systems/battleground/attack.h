/* The attack roll's inputs and values, which targets.c fills in from the table and carries out. */
#pragma once

#include "systems/battleground/units.h"

typedef enum {
    BG_IN_DICE,
    BG_IN_SKILL,
    BG_IN_POWER,
    BG_IN_DEFENSE,
    BG_IN_TOUGHNESS,
    BG_IN_DAMAGE,
    BG_IN_SHOOTING,
    BG_IN_FRIGHTENED,
    BG_IN_CHARGING,
    BG_IN_FLANK,
    BG_IN_REAR,
    BG_IN_PINCHING,
    BG_IN_HIGH_GROUND,
    BG_IN_TO_FLANK,
    BG_IN_TO_REAR,
    BG_IN_LONG_RANGE,
    BG_IN_LARGE_TARGET,
    BG_IN_MOVED,
    BG_IN_FAST_TARGET,
    BG_IN_SCALING,
    BG_IN_FURY,
    BG_IN_COVER,
    BG_IN_OBSTACLE,
    BG_IN_FORTIFIED,
    BG_IN_TARGET_SCALING,
    BG_IN_WARD,
    BG_IN_CARD,
    BG_IN_ENEMY_CARD,
} BgAttackInput;

typedef enum {
    BG_OUT_DICE,
    BG_OUT_HIT_ON,
    BG_OUT_SPARE_HITS,
    BG_OUT_WOUND_ON,
    BG_OUT_SPARE_WOUNDS,
    BG_OUT_HITS,
    BG_OUT_DAMAGE
} BgAttackValue;
typedef enum { BG_NO_COVER, BG_SOFT_COVER, BG_HARD_COVER } BgCover;

/* These give an attack the numbers on the two cards, and then those that differ in shooting. */
void bg_read_ratings(const SandTable *table, SandAssessment *assessment, int unit, int target);
void bg_read_shot_ratings(const SandTable *table, SandAssessment *assessment, int unit);
void bg_survey_attack(const SandTable *table, SandAssessment *assessment);
void bg_apply_attack(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                     SandDraft *draft);
