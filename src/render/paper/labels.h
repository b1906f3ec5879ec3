/* Labels for units and leaders, to cut out. */
#pragma once

#include "render/paper/booklet.h"
#include "rules/system.h"

#define SAND_NARROWEST_LABEL 0.5
#define SAND_WIDEST_LABEL 6.0
#define SAND_SHALLOWEST_LABEL 0.125
#define SAND_DEEPEST_LABEL 4.0

typedef struct {
    double width, depth; /* in real inches; 0 for that of a stand at the booklet's scale */
    gboolean shares_cuts;
    gboolean folding; /* each has a tab that folds over, and shows it from behind too */
    const char *only; /* a side, a command, a leader with all under him, or one unit; NULL for all */
} SandLabelOptions;

/* `roster` holds SandIdentity. `scenario` gives the armies' colours, and may be NULL. Fails when `only` picks
 * nobody. */
gboolean sand_write_labels(SandBooklet *booklet, const GPtrArray *roster, const SandScenario *scenario,
                           const SandLabelOptions *options, GError **error);
/* The same after the cards of a system that has them. */
gboolean sand_write_cards_and_labels(SandBooklet *booklet, const SandTable *table, const GPtrArray *roster,
                                     const SandLabelOptions *options, GError **error);
/* The identities of its pieces, borrowed. */
GPtrArray *sand_table_roster(const SandTable *table);
