/* The selected piece's order, and the buttons that begin a new one. */
#pragma once

#include "app/widgets/widgets.h"
#include "model/focus.h"

#define SAND_TYPE_ORDER_PANEL (sand_order_panel_get_type())
G_DECLARE_FINAL_TYPE(SandOrderPanel, sand_order_panel, SAND, ORDER_PANEL, AdwBin)

void sand_order_panel_bind(SandOrderPanel *self, SandFocus *focus);
