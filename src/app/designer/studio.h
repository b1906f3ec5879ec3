/* The design in hand, with its undo, and what is picked in it.
 *
 * Signals:
 *   changed   anything is different
 *   reshaped  so much is different that the forms must be made again; "changed" follows
 *   refused   (const char *reason) an edit changed nothing
 *   saved     (const char *news) a file has been written
 */
#pragma once

#include "app/widgets/widgets.h"
#include "store/design-file.h"
#include "store/design-forces.h"

#define SAND_TYPE_STUDIO (sand_studio_get_type())
G_DECLARE_FINAL_TYPE(SandStudio, sand_studio, SAND, STUDIO, GObject)

typedef enum {
    SAND_TOOL_SELECT,
    SAND_TOOL_DRAW,
    SAND_TOOL_CALIBRATE,
    SAND_TOOL_DEPLOY,
    SAND_TOOL_HOLE,
    SAND_TOOL_ZONE
} SandTool;

/* Only the studio replaces `design`, or changes `trial`, `problem` and `edition`. */
struct _SandStudio {
    GObject parent_instance;
    SandDesign *design;
    SandGame *trial; /* the design as a game, as it last was when it could be one; or NULL */
    char *problem;   /* why it cannot be played, or NULL */
    guint edition;   /* counts the reshapings */
    GPtrArray *past, *future;

    SandTool tool;
    SandTerrain kind; /* that is being drawn */
    gboolean snaps;
    GArray *marks;     /* the points clicked so far in drawing or calibrating */
    int feature, unit; /* those picked, or SAND_NONE; a unit is its row of the roster */
    GArray *group;     /* all that are picked with that one, where there are several */
    int side;          /* whose zone is being drawn */
};

/* Each of these takes the design. */
SandStudio *sand_studio_new(SandDesign *design);
void sand_studio_commit(SandStudio *self, SandDesign *design, gboolean reshapes);

/* Commits a new map, or refuses it. */
gboolean sand_studio_redraw(SandStudio *self, const SandSketch *sketch);
void sand_studio_undo(SandStudio *self);
void sand_studio_redo(SandStudio *self);
void sand_studio_refuse(SandStudio *self, const char *reason);
/* To be called after changing the tool or what is picked. */
void sand_studio_reshape(SandStudio *self);
void sand_studio_take_tool(SandStudio *self, SandTool tool);

/* A row of the roster as a thing in the trial game, or SAND_NONE. */
int sand_studio_piece(SandStudio *self, int row);

/* Whether each click adds a corner. */
gboolean sand_studio_is_marking(const SandStudio *self);

/* These are about units with the tool that deploys, and otherwise about features. */

/* An array of int, in order. */
GArray *sand_studio_picked(const SandStudio *self);
void sand_studio_pick(SandStudio *self, const GArray *picked);
/* Units turn about their middle; features do not turn. */
void sand_studio_move_picked(SandStudio *self, SandPoint shift, double turn);
void sand_studio_copy_picked(SandStudio *self);
void sand_studio_delete_picked(SandStudio *self);
