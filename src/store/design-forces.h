/* Edits that keep a design's sides, commands and deployment in step with its roster. */
#pragma once

#include "store/design.h"

/* A changed rating is the user's, and so clears the unit's house mark. Its subordinates follow a new name. */
void sand_design_edit_cell(SandDesign *design, int row, int column, const char *text);
void sand_design_place(SandDesign *design, int row, SandPose pose);
void sand_design_rename_side(SandDesign *design, int side, const char *name);

/* Their sides become the scenario's, and they are lined up along its edges. One that replaces a unit of the
 * same id takes its place. */
void sand_design_add_units(SandDesign *design, const GArray *units, int usual_side, gboolean replaces);
/* With the ratings of row `like`, unless that is SAND_NONE. */
void sand_design_add_unit(SandDesign *design, int like);
/* With its traits, and a number after its name. */
void sand_design_copy_unit(SandDesign *design, int row, SandPose pose);
/* An array of rows: a leader with all under him, or all who share a unit's superior. */
GArray *sand_design_brigade(const SandDesign *design, int row);
/* Whether a unit's arrival raises a command's threshold. */
gboolean sand_design_is_raised_by(const SandDesignCommand *command, const char *id);
void sand_design_set_raiser(const SandDesign *design, SandDesignCommand *command, int row, gboolean raises);
/* Moves any unit that is off the table onto its edge. */
void sand_design_gather(SandDesign *design);
/* Forgets what belongs to units and features that are gone, and lists the roster's commands. */
void sand_design_tidy(SandDesign *design);
