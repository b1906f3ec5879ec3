/* A system while it is being made. Only the files that make it include this. */
#pragma once

#include "rules/amending.h"
#include "rules/own-rolls.h"

typedef struct {
    SandSystem system;
    const SandScenario *scenario; /* only while it is being made */
    SandCharts charts;
    GPtrArray *blocks; /* that it owns */
    GArray *attributes, *figures, *defaults, *rows, *chart_list;
    GPtrArray *procedures;
} SandAmender;

/* Each takes its block or text, which then lasts as long as the system. */
gpointer sand_amender_keep(SandAmender *amender, gpointer block);
/* A user's word, as a label: it is translated only where it is one of our names. */
const char *sand_amender_label(SandAmender *amender, const char *name);
/* The slug of a name, with a number if `taken` has that. It is added there. */
const char *sand_amender_id(SandAmender *amender, GHashTable *taken, const char *name);
gboolean sand_check_own_name(const char *name, GError **error);
/* Returns the new figure. */
int sand_amender_add_figure(SandAmender *amender, const char *owner, const char *id, const char *label,
                            double value);
/* The choice that a word names; or SAND_NONE, with an error that lists them. */
int sand_amender_find(SandChoices choices, const char *word, GError **error);

gboolean sand_amender_make_procedures(SandAmender *amender, GError **error);
void sand_amender_make_charts(SandAmender *amender);
