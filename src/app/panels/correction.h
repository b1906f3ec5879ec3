/* The umpire's dialog for the losses of an old entry. */
#pragma once

#include "app/widgets/widgets.h"

/* `number` counts from 1. Does nothing for an entry that cannot be corrected. */
void sand_ask_correction(GtkWindow *parent, SandDocument *document, int number);
