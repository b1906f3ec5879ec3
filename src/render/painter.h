/* Paints a scene. The order of its layers is written here and nowhere else. */
#pragma once

#include "render/nameplates.h"
#include "render/pieces.h"
#include "view/scene.h"

void sand_paint_scene(const SandPen *pen, const SandScene *scene);

/* To paint a scene in many parts at one zoom, lay its names out once. NULL when it shows none. */
SandNameplates *sand_lay_out_names(const SandPen *pen, const SandScene *scene);
void sand_paint_scene_part(const SandPen *pen, const SandScene *scene, const SandNameplates *names);
