/* Sheets of unit and leader labels, at the true size of a stand. */
#pragma once

#include "render/pen.h"
#include "rules/table.h"

typedef enum { SAND_PAPER_LETTER, SAND_PAPER_A4 } SandPaper;

SandChoices sand_paper_choices(void);
/* In points. */
SandPoint sand_paper_size(SandPaper paper);

typedef struct SandLabels SandLabels;

/* Copies what it needs from an array of SandIdentity. `scenario` gives the armies' colours, and may be NULL.
 */
SandLabels *sand_labels_new(const char *title, const GPtrArray *roster, const SandScenario *scenario);
SandLabels *sand_labels_new_for_table(const SandTable *table);
void sand_labels_free(SandLabels *labels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandLabels, sand_labels_free)

/* `paper` is the whole sheet and the context's user space, in points. */
int sand_labels_count_pages(const SandLabels *labels, SandPoint paper, SandScale scale);
void sand_labels_draw_page(const SandLabels *labels, cairo_t *cr, int page, SandPoint paper, SandScale scale);
GBytes *sand_labels_pdf(const SandLabels *labels, SandPoint paper, SandScale scale, GError **error);
