/* What is done to all the picked units, or all the picked features, at once. */
#include "app/designer/studio.h"

#include "base/text.h"

#define COPY_SHIFT 2.0

static gboolean picks_units(const SandStudio *self)
{
    return self->tool == SAND_TOOL_DEPLOY;
}

static int lowest_first(const int *a, const int *b)
{
    return *a - *b;
}

GArray *sand_studio_picked(const SandStudio *self)
{
    const int first = picks_units(self) ? self->unit : self->feature;
    const int count = picks_units(self) ? (int)self->design->units->len : self->design->map->n_features;
    GArray *picked = g_array_new(FALSE, FALSE, sizeof(int));
    gboolean is_among = FALSE;
    for (guint i = 0; i < self->group->len; i++)
        is_among = is_among || g_array_index(self->group, int, i) == first;
    for (guint i = 0; is_among && i < self->group->len; i++)
        if (g_array_index(self->group, int, i) < count)
            g_array_append_val(picked, g_array_index(self->group, int, i));
    if (!is_among && first != SAND_NONE)
        g_array_append_val(picked, first);
    g_array_sort(picked, (GCompareFunc)lowest_first);
    return picked;
}

void sand_studio_pick(SandStudio *self, const GArray *picked)
{
    g_array_set_size(self->group, 0);
    g_array_append_vals(self->group, picked->data, picked->len);
    *(picks_units(self) ? &self->unit : &self->feature) =
        picked->len > 0 ? g_array_index(picked, int, 0) : SAND_NONE;
    sand_studio_reshape(self);
}

static SandPose pose_of(SandStudio *self, int row)
{
    const int piece = sand_studio_piece(self, row);
    const SandPose pose = sand_design_unit(self->design, row)->pose;
    if (piece != SAND_NONE)
        return sand_table_pose(&self->trial->table, piece);
    return (SandPose){isnan(pose.at.x) ? sand_box_centre(self->design->map->table) : pose.at,
                      isnan(pose.facing) ? 0 : pose.facing};
}

static void move_units(SandStudio *self, const GArray *rows, SandPoint shift, double turn)
{
    SandDesign *design = sand_design_copy(self->design);
    SandPoint middle = {0, 0};
    for (guint i = 0; i < rows->len; i++)
        middle = sand_step(middle, pose_of(self, g_array_index(rows, int, i)).at, 1.0 / rows->len);
    for (guint i = 0; i < rows->len; i++) {
        const SandPose pose = pose_of(self, g_array_index(rows, int, i));
        const SandPoint at = turn != 0 && rows->len > 1 ? sand_pose_to_table((SandPose){middle, turn},
                                                                             sand_subtract(pose.at, middle))
                                                        : pose.at;
        sand_design_place(design, g_array_index(rows, int, i),
                          (SandPose){sand_add(at, shift), pose.facing + turn});
    }
    sand_studio_commit(self, design, TRUE);
}

void sand_studio_move_picked(SandStudio *self, SandPoint shift, double turn)
{
    g_autoptr(GArray) picked = sand_studio_picked(self);
    if (picked->len > 0 && picks_units(self))
        move_units(self, picked, shift, turn);
    if (picked->len == 0 || picks_units(self) || turn != 0)
        return;
    g_autoptr(SandSketch) sketch = sand_sketch_of(self->design->map);
    for (guint i = 0; i < picked->len; i++) {
        SandFeature *feature = sand_sketch_feature(sketch, g_array_index(picked, int, i));
        g_autoptr(SandShape) before = feature->shape;
        feature->shape = sand_shape_moved(before, 1, shift);
        feature->caption = sand_add(feature->caption, shift);
    }
    sand_studio_redraw(self, sketch);
}

/* A copy has no name, since that is of one place. */
static void copy_features(SandStudio *self, GArray *picked)
{
    g_autoptr(SandSketch) sketch = sand_sketch_of(self->design->map);
    for (guint i = 0; i < picked->len; i++) {
        const SandFeature *original = &self->design->map->features[g_array_index(picked, int, i)];
        SandFeature *copy =
            sand_sketch_add(sketch, original->kind,
                            sand_shape_moved(original->shape, 1, (SandPoint){COPY_SHIFT, COPY_SHIFT}));
        copy->level = original->level;
        copy->width = original->width;
        copy->facing = original->facing;
        sand_replace_text(&copy->symbol, original->symbol);
        g_array_index(picked, int, i) = (int)sketch->features->len - 1;
    }
    if (sand_studio_redraw(self, sketch))
        sand_studio_pick(self, picked);
}

static void copy_units(SandStudio *self, GArray *rows)
{
    SandDesign *design = sand_design_copy(self->design);
    for (guint i = 0; i < rows->len; i++) {
        SandPose pose = pose_of(self, g_array_index(rows, int, i));
        pose.at = sand_step(pose.at, sand_heading(pose.facing), COPY_SHIFT);
        sand_design_copy_unit(design, g_array_index(rows, int, i), pose);
        g_array_index(rows, int, i) = (int)design->units->len - 1;
    }
    sand_studio_commit(self, design, FALSE);
    sand_studio_pick(self, rows);
}

void sand_studio_copy_picked(SandStudio *self)
{
    g_autoptr(GArray) picked = sand_studio_picked(self);
    if (picked->len > 0)
        (picks_units(self) ? copy_units : copy_features)(self, picked);
}

void sand_studio_delete_picked(SandStudio *self)
{
    g_autoptr(GArray) picked = sand_studio_picked(self);
    if (picked->len == 0)
        return;
    g_autoptr(SandDesign) design = sand_design_copy(self->design);
    g_autoptr(SandSketch) sketch = sand_sketch_of(design->map);
    for (guint i = picked->len; i > 0; i--)
        g_array_remove_index(picks_units(self) ? design->units : sketch->features,
                             (guint)g_array_index(picked, int, i - 1));
    self->feature = self->unit = SAND_NONE;
    g_array_set_size(self->group, 0);
    if (picks_units(self))
        sand_studio_commit(self, g_steal_pointer(&design), TRUE);
    else
        sand_studio_redraw(self, sketch);
}
