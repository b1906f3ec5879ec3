/* Every design that the designer has worked on, each in a file of its own. */
#pragma once

#include "store/design-file.h"

typedef struct {
    char *path;
    GDateTime *changed;
} SandShelvedDesign;

/* Of SandShelvedDesign, the latest first. */
GArray *sand_design_shelf(void);
/* The battle's name, or the file's where that cannot be read. */
char *sand_shelved_design_name(const SandShelvedDesign *shelved);
SandDesign *sand_design_take_down(const SandShelvedDesign *shelved, GError **error);
/* A design that has no home yet is given one. */
void sand_design_give_home(SandDesign *design);
gboolean sand_design_keep(const SandDesign *design, GError **error);
