/* A window in which the computer plays the open game many times over. The game stays as it is. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_SIMULATION_WINDOW (sand_simulation_window_get_type())
G_DECLARE_FINAL_TYPE(SandSimulationWindow, sand_simulation_window, SAND, SIMULATION_WINDOW, AdwWindow)

GtkWindow *sand_simulation_window_new(SandDocument *document);
