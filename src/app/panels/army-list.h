/* The order of battle, as a tree that can be searched. */
#pragma once

#include "app/widgets/widgets.h"

#define SAND_TYPE_ARMY_LIST (sand_army_list_get_type())
G_DECLARE_FINAL_TYPE(SandArmyList, sand_army_list, SAND, ARMY_LIST, AdwBin)

void sand_army_list_bind(SandArmyList *self, SandFocus *focus);
void sand_army_list_start_search(SandArmyList *self);
