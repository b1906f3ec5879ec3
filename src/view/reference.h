/* A quick reference, found by asking the rule system itself, so that it cannot disagree with the tables in
 * force. */
#pragma once

#include "rules/system.h"
#include "view/paragraphs.h"

/* An array of SandParagraph. */
GArray *sand_view_reference(const SandTable *table, SandScale scale);
