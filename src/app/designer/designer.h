/* The window in which a map, two armies and a scenario are made. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_DESIGNER (sand_designer_get_type())
G_DECLARE_FINAL_TYPE(SandDesigner, sand_designer, SAND, DESIGNER, AdwWindow)

/* It opens on the design that was last in hand. Playing it replaces the document's game. */
GtkWindow *sand_designer_new(GtkWindow *parent, SandDocument *document);
/* Whether a file is, by its name, a drawing, a picture or a roster. */
gboolean sand_designer_imports(const char *path);
/* One of those, or a scenario to start from. */
gboolean sand_designer_take_file(GObject *designer, const char *path, GError **error);
