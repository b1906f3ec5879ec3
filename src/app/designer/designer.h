/* The window in which a map, two armies and a scenario are made. */
#pragma once

#include "app/widgets/widgets.h"
#include "store/design.h"

#define SAND_TYPE_DESIGNER (sand_designer_get_type())
G_DECLARE_FINAL_TYPE(SandDesigner, sand_designer, SAND, DESIGNER, AdwWindow)

/* Takes the design. With NULL it opens the one that was last worked on. */
GtkWindow *sand_designer_new(GtkWindow *parent, SandDesign *design);
/* Asks for a map, rules and the size of the armies, and opens the designer on them. */
void sand_ask_for_open_table(GtkWindow *parent);
/* Whether a file is, by its name, a drawing, a picture or a roster. */
gboolean sand_designer_imports(const char *path);
/* One of those, or a scenario to start from. */
gboolean sand_designer_take_file(GObject *designer, const char *path, GError **error);
