/* What lies open to the selection before its player chooses: where it can go, and whom it can attack. */
#pragma once

#include "rules/reachable.h"
#include "view/viewer.h"

typedef struct {
    int target;
    char *text; /* the attack, and its likeliest results: a line each */
} SandOpening;

typedef struct {
    SandReachable reachable; /* with no shapes, unless it is one unit that has a move */
    GArray *openings;        /* of SandOpening, the nearest first */
    int n_landmarks;
    SandLandmark landmarks[SAND_MAX_LANDMARKS];
} SandProspects;

SandProspects *sand_view_prospects(const SandViewer *viewer, const SandAgenda *agenda, const int *things,
                                   int count);
void sand_prospects_free(SandProspects *prospects);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandProspects, sand_prospects_free)
/* The openings and the landmarks, a line each. */
char *sand_prospects_text(const SandViewer *viewer, const SandProspects *prospects);

/* The likeliest procedure of the units among `things` against a target. FALSE when none suits. */
gboolean sand_plan_attack(const SandTable *table, const int *things, int count, int target,
                          SandEngagement *engagement);
