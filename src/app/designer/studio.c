#include "app/designer/studio.h"

#include "store/set-up.h"

enum { MOST_UNDOS = 500 };

G_DEFINE_FINAL_TYPE(SandStudio, sand_studio, G_TYPE_OBJECT)

static void try_out(SandStudio *self)
{
    g_autoptr(GError) error = NULL;
    SandGame *game = sand_design_game(self->design, TRUE, &error);
    const gboolean is_empty = self->design->units->len == 0;
    g_clear_pointer(&self->problem, g_free);
    if (game != NULL || is_empty) {
        g_clear_pointer(&self->trial, sand_game_free);
        self->trial = game;
    }
    if (game == NULL || !sand_check_playable(&game->table, &error))
        self->problem =
            g_strdup(is_empty ? _("There are no units yet. Add them under Armies.") : error->message);
}

SandStudio *sand_studio_new(SandDesign *design)
{
    SandStudio *self = g_object_new(SAND_TYPE_STUDIO, NULL);
    self->design = design;
    try_out(self);
    return self;
}

void sand_studio_reshape(SandStudio *self)
{
    if (self->feature >= self->design->map->n_features)
        self->feature = SAND_NONE;
    if (self->unit >= (int)self->design->units->len)
        self->unit = SAND_NONE;
    self->edition++;
    g_signal_emit_by_name(self, "reshaped");
    g_signal_emit_by_name(self, "changed");
}

void sand_studio_take_tool(SandStudio *self, SandTool tool)
{
    self->tool = tool;
    self->feature = tool == SAND_TOOL_HOLE ? self->feature : SAND_NONE;
    g_array_set_size(self->marks, 0);
    g_array_set_size(self->group, 0);
    sand_studio_reshape(self);
}

void sand_studio_commit(SandStudio *self, SandDesign *design, gboolean reshapes)
{
    g_ptr_array_add(self->past, self->design);
    if (self->past->len > MOST_UNDOS)
        g_ptr_array_remove_index(self->past, 0);
    g_ptr_array_set_size(self->future, 0);
    self->design = design;
    sand_design_tidy(design);
    try_out(self);
    if (reshapes)
        sand_studio_reshape(self);
    else
        g_signal_emit_by_name(self, "changed");
}

void sand_studio_refuse(SandStudio *self, const char *reason)
{
    g_signal_emit_by_name(self, "refused", reason);
}

gboolean sand_studio_redraw(SandStudio *self, const SandSketch *sketch)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SandDesign) design = sand_design_copy(self->design);
    if (!sand_design_set_map(design, sketch, &error)) {
        sand_studio_refuse(self, error->message);
        return FALSE;
    }
    sand_studio_commit(self, g_steal_pointer(&design), TRUE);
    return TRUE;
}

gboolean sand_studio_is_marking(const SandStudio *self)
{
    return self->tool != SAND_TOOL_SELECT && self->tool != SAND_TOOL_DEPLOY;
}

static void step(SandStudio *self, GPtrArray *from, GPtrArray *to)
{
    if (from->len == 0)
        return;
    g_ptr_array_add(to, self->design);
    self->design = g_ptr_array_steal_index(from, from->len - 1);
    g_array_set_size(self->group, 0);
    try_out(self);
    sand_studio_reshape(self);
}

void sand_studio_undo(SandStudio *self)
{
    step(self, self->past, self->future);
}

void sand_studio_redo(SandStudio *self)
{
    step(self, self->future, self->past);
}

int sand_studio_piece(SandStudio *self, int row)
{
    if (self->trial == NULL || row == SAND_NONE)
        return SAND_NONE;
    return sand_state_find(self->trial->table.state,
                           sand_design_cell(sand_design_unit(self->design, row), SAND_COLUMN_ID));
}

static void finalize(GObject *object)
{
    SandStudio *self = SAND_STUDIO(object);
    sand_design_free(self->design);
    g_clear_pointer(&self->trial, sand_game_free);
    g_free(self->problem);
    g_ptr_array_unref(self->past);
    g_ptr_array_unref(self->future);
    g_array_unref(self->marks);
    g_array_unref(self->group);
    G_OBJECT_CLASS(sand_studio_parent_class)->finalize(object);
}

static void sand_studio_class_init(SandStudioClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", SAND_TYPE_STUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("reshaped", SAND_TYPE_STUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("saved", SAND_TYPE_STUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_signal_new("refused", SAND_TYPE_STUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void sand_studio_init(SandStudio *self)
{
    self->past = g_ptr_array_new_with_free_func((GDestroyNotify)sand_design_free);
    self->future = g_ptr_array_new_with_free_func((GDestroyNotify)sand_design_free);
    self->marks = g_array_new(FALSE, FALSE, sizeof(SandPoint));
    self->group = g_array_new(FALSE, FALSE, sizeof(int));
    self->feature = self->unit = SAND_NONE;
    self->kind = SAND_TERRAIN_WOODS;
    self->snaps = TRUE;
}
