/* One input of the roll in hand as a list to tick: its offers, each denied one with its reason.
 *
 * Signal: "edited" (double value), only when the player does it. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_OPTION_LIST (sand_option_list_get_type())
G_DECLARE_FINAL_TYPE(SandOptionList, sand_option_list, SAND, OPTION_LIST, GtkBox)

/* Whether an input is shown so, rather than in a field row. */
gboolean sand_option_list_suits(const SandAssessment *assessment, int input);
/* `input` is also its sand_widget_number(). */
GtkWidget *sand_option_list_new(const SandField *field, int input);
void sand_option_list_show(SandOptionList *self, SandFocus *focus, const SandAssessment *assessment);
