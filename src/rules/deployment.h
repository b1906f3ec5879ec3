/* The phases before the first turn, in which each side in its turn sets its army out within a zone. The
 * scenario's positions are the layout that is offered, so a game may as well begin without them. */
#pragma once

#include "rules/agenda.h"
#include "rules/room.h"

#define SAND_DEPLOYMENT_PHASE                                                                                \
    {                                                                                                        \
        "deployment", N_("Deployment")                                                                       \
    }

enum { SAND_MAX_DEPLOYMENT_STAGES = 2 };

/* Both sides set out the pieces of one stage before either begins the next. */
typedef struct {
    int phase;
    const char *advice; /* untranslated, with the blank {side}; NULL for a stage that is not used */
} SandDeploymentStage;

typedef struct {
    SandDeploymentStage stages[SAND_MAX_DEPLOYMENT_STAGES];
    int depth_figure; /* of a zone that the scenario does not draw, from the side's own edge */
    SandHaltTest may_halt;

    /* The rest are optional. */

    int (*stage_of)(const SandTable *table, int piece);
    /* After a piece has been moved. */
    void (*follow_move)(const SandTable *table, SandDraft *draft, int piece);
    /* Adds free choices that a player might overlook. */
    void (*list_choices)(const SandTable *table, SandAgenda *agenda);
    /* As the first turn begins. */
    void (*begin_battle)(const SandTable *table, SandDraft *draft);
} SandDeployment;

gboolean sand_is_deploying(const SandTable *table);
/* For a game that has just been set up. Does nothing where its system or its scenario has no deployment. */
void sand_begin_deployment(const SandTable *table, SandDraft *draft);
SandShape *sand_deployment_zone(const SandTable *table, int side);

/* Allows a piece whose turn it is to be deployed, and with that any free choice. */
SandVerdict sand_judge_deployer(const SandTable *table, int piece);
/* Whether a piece may be deployed as it stands, other units aside. */
SandVerdict sand_judge_deployed(const SandTable *table, int piece);

/* In place of the system's own rules. */
void sand_deployment_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route);
void sand_deployment_agenda(const SandTable *table, SandAgenda *agenda);
void sand_deployment_advance(const SandTable *table, SandDraft *draft);
