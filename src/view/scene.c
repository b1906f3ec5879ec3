#include "view/scene.h"

SandScene sand_scene_of(const SandTable *table, SandShown shown)
{
    return (SandScene){
        .map = table->map, .rules = sand_table_sight_rules(table), .shown = shown, .table = table};
}

SandScene sand_scene_to_watch(const SandTable *table)
{
    SandScene scene = sand_scene_of(table, SAND_SHOW_TERRAIN | SAND_SHOW_FORCES | SAND_SHOW_TRAILS);
    scene.haze = sand_table_haze(table);
    return scene;
}
