/* A step that is shown before it is taken: the computer's suggestion, or the orders carried out.
 *
 * Signals:
 *   changed  there is another, or none
 */
#pragma once

#include "model/focus.h"
#include "view/computer.h"

#define SAND_TYPE_ADVICE (sand_advice_get_type())
G_DECLARE_FINAL_TYPE(SandAdvice, sand_advice, SAND, ADVICE, GObject)

SandAdvice *sand_advice_new(SandFocus *focus);
/* NULL when there is none. */
const SandAdviceView *sand_advice_view(SandAdvice *self);
/* For the selection, if there is one. The answer comes later, but to a guest at once. */
gboolean sand_advice_suggest(SandAdvice *self, GError **error);
/* Shows where the orders lead; or goes ahead, if that is on show already. */
gboolean sand_advice_carry_out(SandAdvice *self, GError **error);
void sand_advice_take(SandAdvice *self);
void sand_advice_drop(SandAdvice *self);
