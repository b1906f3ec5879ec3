/* Every figure of a rule system, to read and to change. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_TABLES_WINDOW (sand_tables_window_get_type())
G_DECLARE_FINAL_TYPE(SandTablesWindow, sand_tables_window, SAND, TABLES_WINDOW, AdwWindow)

GtkWindow *sand_tables_window_new(GtkWindow *parent, SandDocument *document);
