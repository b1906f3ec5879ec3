/* The editor of a rule system's tables, and of a user's own rules. */
#pragma once

#include "app/designer/studio.h"

#define SAND_TYPE_TABLES_WINDOW (sand_tables_window_get_type())
G_DECLARE_FINAL_TYPE(SandTablesWindow, sand_tables_window, SAND, TABLES_WINDOW, AdwWindow)

/* For those that are kept with his settings; and for those that a design carries. */
GtkWindow *sand_tables_window_new(GtkWindow *parent, SandDocument *document);
GtkWindow *sand_tables_window_new_for_design(GtkWindow *parent, SandStudio *studio);
