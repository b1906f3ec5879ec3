/* What a rule system is. Code outside src/systems/ knows the rules through this alone. */
#pragma once

#include "rules/procedure.h"

/* How a unit or leader is laid out and drawn. */
typedef struct {
    SandArrangement arrangement;
    const char *symbol;   /* drawn on each stand */
    gboolean has_colours; /* the middle stand of the front rank carries its side's flag */
    const char *state;    /* its formation or the like; untranslated, or NULL */
} SandLook;

enum { SAND_MAX_BANDS = 6 };

/* Where a unit's weapons reach: range bands fanning out from each muzzle. */
typedef struct {
    int n_muzzles;
    SandPose muzzles[SAND_MAX_STANDS];
    double half_arc; /* degrees to either side; 180 is all round */
    int n_bands;
    double bands[SAND_MAX_BANDS];  /* each one's outer limit */
    double points[SAND_MAX_BANDS]; /* what one stand scores in it */
} SandReach;

struct SandSystem {
    const char *id;
    const char *name;
    SandFields attributes; /* beginning with SAND_SHARED_ATTRIBUTES */
    SandChoices figures;   /* ids in resources/rules/ID.json; a label may hold {n} */
    SandChoices phases;
    const SandProcedure *const *procedures;
    int n_procedures;

    SandSightRules (*sight_rules)(const SandFigure *figures);
    /* What a kind of terrain does, in a translated sentence or two; NULL when nothing. */
    char *(*describe_ground)(const SandFigure *figures, SandTerrain kind, SandScale scale);

    /* Gives a new unit or leader its attributes from the roster's words. */
    gboolean (*muster)(SandDraft *draft, int thing, GError **error);
    SandLook (*look)(const SandTable *table, int thing);
    void (*reach)(const SandTable *table, int thing, SandReach *reach);
    gboolean (*counts_as_loss)(const SandThing *thing);

    /* Whether a value of an attribute means anything for this thing, and so is worth a control. */
    gboolean (*offers)(const SandTable *table, int thing, int attribute, int value);
    SandVerdict (*judge_setting)(const SandTable *table, int thing, int attribute, int value);
    /* Draws the consequences of any step, the umpire's included. `table` shows the draft's state. */
    void (*settle)(const SandTable *table, SandDraft *draft);

    /* The moment after this one. FALSE once the battle is over. */
    gboolean (*next_moment)(const SandTable *table, SandMoment *next);
};

int sand_system_find_procedure(const SandSystem *system, const char *id, GError **error);

/* The shipped tables: an array of system->figures.count. */
SandFigure *sand_system_default_figures(const SandSystem *system);
SandChoices sand_source_choices(void);

/* A modifier's reason, translated, without its party. */
char *sand_modifier_reason(const SandSystem *system, const SandModifier *modifier);
/* The same, with its party and a mark where the figure is a house one. */
char *sand_modifier_text(const SandSystem *system, const SandModifier *modifier);
SandChoices sand_party_choices(void);
