/* The control for one SandField.
 *
 * Signals: "edited" (double value), "reset" and "done" (Enter in a spread row), all only when the player does
 * it. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_FIELD_ROW (sand_field_row_get_type())
G_DECLARE_FINAL_TYPE(SandFieldRow, sand_field_row, SAND, FIELD_ROW, GtkBox)

#define SAND_EVERY_CHOICE G_MAXUINT32

/* `number` is for sand_widget_number(). */
GtkWidget *sand_field_row_new(const SandField *field, int number);
/* The same, with every choice in view to be ticked. */
GtkWidget *sand_field_row_new_spread(const SandField *field, int number);
/* Takes the keyboard. */
void sand_field_row_start(SandFieldRow *self);
/* `offered` has a bit for each choice to list. */
void sand_field_row_show(SandFieldRow *self, double value, guint32 offered, SandScale scale);
/* Shows the button that gives an overruled input back to the table. */
void sand_field_row_set_overruled(SandFieldRow *self, gboolean overruled);
