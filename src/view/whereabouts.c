#include "view/whereabouts.h"

#include "base/text.h"
#include "view/actions.h"
#include "view/wording.h"

enum { ENEMIES_NAMED = 3 };

static gboolean is_on_table(const SandTable *table, int thing)
{
    return sand_thing_is_piece(sand_table_thing(table, thing)) && sand_table_is_placed(table, thing);
}

char *sand_place_text(const SandTable *table, int thing, SandScale scale)
{
    GString *text = g_string_new(NULL);
    if (!is_on_table(table, thing))
        return g_string_free(text, FALSE);
    const SandPose pose = sand_table_pose(table, thing);
    const SandPoint centre = sand_table_centre(table, thing);
    g_string_printf(text, _("%s from the west edge, %s from the north, facing %.0f°"),
                    sand_scale_measured(scale, pose.at.x).text, sand_scale_measured(scale, pose.at.y).text,
                    pose.facing);
    for (SandTerrain kind = SAND_TERRAIN_COUNT; kind-- > 0;) {
        if (kind == SAND_TERRAIN_ELEVATION || kind == SAND_TERRAIN_MARKER)
            continue;
        const int feature = sand_map_feature_near(table->map, kind, centre, 0);
        if (feature != SAND_NONE)
            sand_list_append(text, " · ", sand_feature_title(&table->map->features[feature]));
    }
    return g_string_free(text, FALSE);
}

static char *bearing_text(const SandTable *table, int from, int to, double inches, SandScale scale)
{
    static const char *const WAYS[] = {
        N_("{unit}, {length} to the north"), N_("{unit}, {length} to the north-east"),
        N_("{unit}, {length} to the east"),  N_("{unit}, {length} to the south-east"),
        N_("{unit}, {length} to the south"), N_("{unit}, {length} to the south-west"),
        N_("{unit}, {length} to the west"),  N_("{unit}, {length} to the north-west")};
    const double bearing =
        sand_normal_facing(sand_bearing(sand_table_centre(table, from), sand_table_centre(table, to)));
    g_autofree char *title = sand_thing_title(table, to);
    const SandLengthText length = sand_table_length(table, scale, inches, TRUE);
    return sand_fill_blanks(_(WAYS[(gsize)lround(bearing / 45) % G_N_ELEMENTS(WAYS)]),
                            (const SandBlank[]){{"{unit}", title}, {"{length}", length.text}}, 2);
}

char *sand_target_text(const SandTable *table, const SandEngagement *attack, SandScale scale)
{
    SandAssessment assessment;
    gboolean can_fire = FALSE;
    sand_assess(&assessment, table, attack, NULL);
    const int from = attack->actors[0];
    const double range = sand_assessment_range(&assessment, from, &can_fire);
    return bearing_text(table, from, attack->target,
                        range > 0 ? range : sand_table_distance(table, from, attack->target, INFINITY),
                        scale);
}

char *sand_enemies_text(const SandTable *table, int thing, SandScale scale)
{
    int enemies[ENEMIES_NAMED];
    const int count = sand_list_enemies(table, thing, enemies, ENEMIES_NAMED);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_autofree char *line = bearing_text(table, thing, enemies[i],
                                             sand_table_distance(table, thing, enemies[i], INFINITY), scale);
        sand_list_append(text, "\n", line);
    }
    return g_string_free(text, FALSE);
}

char *sand_piece_description(const SandTable *table, int thing, SandScale scale)
{
    g_autofree char *enemies = sand_enemies_text(table, thing, scale);
    char *parts[] = {sand_table_thing(table, thing)->who->stands > 1 ? sand_stands_text(table, thing) : NULL,
                     sand_condition_text(table, thing),
                     sand_badges_text(table, thing),
                     sand_allowance_text(table, thing, scale),
                     sand_place_text(table, thing, scale),
                     enemies[0] != '\0' ? g_strconcat(_("Nearest enemies"), "\n", enemies, NULL) : NULL};
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i] != NULL && parts[i][0] != '\0')
            sand_list_append(text, "\n", parts[i]);
        g_free(parts[i]);
    }
    return g_string_free(text, FALSE);
}
