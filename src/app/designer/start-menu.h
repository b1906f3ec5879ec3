/* What Start From offers: the user's own designs, a bare table, a file and the shipped battles. */
#pragma once

#include "app/widgets/dialogs.h"
#include "store/design.h"

typedef struct {
    GObject *owner;
    /* Takes the design; or is told why there is none. */
    void (*start)(GObject *owner, SandDesign *design, const GError *error);
    SandFileUser open;
} SandStarter;

/* `in_hand` is the home of the design that is open, which cannot be deleted. */
GtkWidget *sand_start_menu_new(SandStarter starter, const char *in_hand);
