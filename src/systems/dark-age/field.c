#include "systems/dark-age/field.h"

#include "base/text.h"
#include "rules/drill.h"
#include "systems/dark-age/sequence.h"

/* Left between two companies at blows. */
#define ARMS_LENGTH 0.35
#define OPENING_SIZE 1.6
#define FARTHEST_ASIDE 24.0

/* A ditch may be a step stronger, by its width. */
static const int STRENGTHS[SAND_TERRAIN_COUNT] = {
    [SAND_TERRAIN_FENCE] = 1,     [SAND_TERRAIN_HEDGE] = 1, [SAND_TERRAIN_LOW_WALL] = 1,
    [SAND_TERRAIN_DITCH] = 1,     [SAND_TERRAIN_HOUSE] = 1, [SAND_TERRAIN_BUILDING] = 1,
    [SAND_TERRAIN_ELEVATION] = 2, [SAND_TERRAIN_CLIFF] = 2, [SAND_TERRAIN_PALISADE] = 2,
    [SAND_TERRAIN_WALL] = 3,      [SAND_TERRAIN_RIVER] = 3,
};

char *da_describe_ground(const SandFigure *figures, SandTerrain kind, SandScale scale)
{
    if (STRENGTHS[kind] == 0)
        return NULL;
    const SandNumeral bonus = sand_signed_numeral(figures[da_position_figure(STRENGTHS[kind])].value);
    if (kind == SAND_TERRAIN_DITCH)
        return g_strdup_printf(
            _("A company that is attacked behind it has %s Harm and Armor; %s if it is deep."), bonus.text,
            sand_signed_numeral(figures[DA_POSITION_2].value).text);
    return g_strdup_printf(_("A company that is attacked while it holds this has %s Harm and Armor."),
                           bonus.text);
}

static gboolean is_enclosure(const SandFeature *feature)
{
    return feature->shape->type == SAND_SHAPE_AREA && sand_terrain_is_barrier(feature->kind);
}

/* An enclosure serves all who are inside it; an open line, those who stand close behind it. */
static gboolean shelters(const SandTable *table, const SandFeature *feature, SandSegment line,
                         double crossed_at)
{
    if (is_enclosure(feature))
        return sand_shape_holds(feature->shape, line.a) && !sand_shape_holds(feature->shape, line.b);
    return crossed_at <= sand_table_figure(table, DA_MAP_LINING) && crossed_at <= sand_length(line) / 2;
}

/* `line` runs from the company to its enemy. */
static int find_shelter(const SandTable *table, SandTerrain kind, SandSegment line)
{
    const SandMap *map = table->map;
    if (kind == SAND_TERRAIN_ELEVATION) {
        const int level = sand_map_level(map, line.a);
        return level > sand_map_level(map, line.b) ? sand_map_elevation_at(map, level, line.a) : SAND_NONE;
    }
    g_autoptr(GArray) spans = sand_map_cross(map, kind, line);
    for (guint i = 0; i < spans->len; i++) {
        const SandSpan *span = &g_array_index(spans, SandSpan, i);
        const int feature =
            span->passage == SAND_PASS_INSIDE ? sand_map_span_feature(map, kind, line, span) : SAND_NONE;
        if (feature != SAND_NONE && shelters(table, &map->features[feature], line, span->from))
            return feature;
    }
    return SAND_NONE;
}

int da_position(const SandTable *table, int company, int enemy, int *feature)
{
    const SandSegment line = {sand_table_centre(table, company), sand_table_centre(table, enemy)};
    int best = 0;
    *feature = SAND_NONE;
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++) {
        const int found = STRENGTHS[kind] > 0 ? find_shelter(table, kind, line) : SAND_NONE;
        if (found == SAND_NONE)
            continue;
        const gboolean is_deep =
            kind == SAND_TERRAIN_DITCH &&
            table->map->features[found].width >= sand_table_figure(table, DA_MAP_DEEP_DITCH);
        if (STRENGTHS[kind] + is_deep >= best) {
            best = STRENGTHS[kind] + is_deep;
            *feature = found;
        }
    }
    return best;
}

void da_take_position(const SandTable *table, SandDraft *draft, int company, int position, int feature)
{
    sand_draft_set(draft, company, DA_BATTLE_POSITION, position);
    sand_draft_set(draft, company, DA_BATTLE_GROUND, feature);
    sand_draft_set_poses(draft, company, DA_BATTLE_SPOT, &(SandPose){sand_table_centre(table, company)},
                         feature != SAND_NONE);
}

void da_leave_position(const SandTable *table, SandDraft *draft, int company)
{
    if (sand_table_get(table, company, DA_BATTLE_GROUND) == SAND_NONE ||
        !sand_table_is_placed(table, company))
        sand_draft_set(draft, company, DA_BATTLE_POSITION, 0);
}

/* `way` runs from where a company took its position to where it is. */
static gboolean is_still_at(const SandTable *table, int index, SandSegment way)
{
    const SandFeature *feature = &table->map->features[index];
    if (feature->kind == SAND_TERRAIN_ELEVATION || is_enclosure(feature))
        return sand_shape_holds(feature->shape, way.b);
    return sand_shape_distance(feature->shape, way.b) <=
               sand_table_figure(table, DA_MAP_LINING) + feature->width / 2 &&
           (sand_length(way) < SAND_TOUCH || sand_map_first_crossed(table->map, feature->kind, way) != index);
}

int da_position_held(const SandTable *table, int company)
{
    const int feature = sand_table_get(table, company, DA_BATTLE_GROUND);
    const SandPoses *spot = sand_table_path(table, company, DA_BATTLE_SPOT);
    const gboolean has_left =
        spot != NULL && feature != SAND_NONE && feature < table->map->n_features &&
        sand_table_is_placed(table, company) &&
        !is_still_at(table, feature, (SandSegment){spot->poses[0].at, sand_table_centre(table, company)});
    return has_left ? 0 : sand_table_get(table, company, DA_BATTLE_POSITION);
}

/* Strong walls keep out all but their owners, until those are beaten. */
static SandVerdict judge_way(const SandTable *table, int thing, SandSegment way)
{
    static const SandTerrain WALLS[] = {SAND_TERRAIN_PALISADE, SAND_TERRAIN_WALL};
    for (int enemy = 0; enemy < table->state->n_things; enemy++) {
        if (!sand_table_is_enemy(table, thing, enemy) || !da_is_fighting(table, enemy) ||
            !sand_table_is_placed(table, enemy))
            continue;
        for (gsize k = 0; k < G_N_ELEMENTS(WALLS); k++) {
            const int wall =
                find_shelter(table, WALLS[k], (SandSegment){sand_table_centre(table, enemy), way.a});
            if (wall != SAND_NONE && wall == sand_map_first_crossed(table->map, WALLS[k], way))
                return sand_refuse_at(N_("{feature} is held by {unit}, and has to be fought for."), enemy,
                                      wall);
        }
    }
    return SAND_ALLOWED;
}

static gboolean is_crowded(const SandTable *table, int company, SandPose pose)
{
    const SandStand block = sand_block_at(table, company, pose);
    return sand_block_obstructor(table, company, &block) != SAND_NONE;
}

static gboolean has_room(const SandTable *table, int thing, SandPose pose)
{
    return sand_is_on_table_at(table, thing, pose) && !is_crowded(table, thing, pose) &&
           sand_is_firm_ground(table, thing, pose);
}

static gboolean may_go_to(const SandTable *table, int thing, SandPose pose)
{
    const SandSegment way = {sand_table_centre(table, thing), sand_block_at(table, thing, pose).centre};
    return has_room(table, thing, pose) &&
           (sand_table_is_leader(table, thing) || judge_way(table, thing, way).reason == NULL);
}

/* With no room anywhere near, it stays where it is. */
static void go_near(const SandTable *table, SandDraft *draft, int thing, SandPose pose)
{
    if (sand_find_room(table, thing, may_go_to, FARTHEST_ASIDE, &pose))
        sand_draft_move(draft, thing, (SandPlace){SAND_PRESENCE_PLACED, pose});
}

void da_send(const SandTable *table, SandDraft *draft, int thing, SandPoint to, int enemy, gboolean faces)
{
    const double facing = sand_bearing(to, sand_table_centre(table, enemy)) + (faces ? 0 : 180);
    if (sand_thing_on_map(sand_table_thing(table, thing)))
        go_near(table, draft, thing, sand_pose_about(table, thing, to, facing));
}

/* Disorder spreads a company, and losses change its files. */
static gboolean has_changed_shape(const SandDraft *draft, int company)
{
    for (guint i = 0; i < draft->events->len; i++) {
        const SandEvent *event = &g_array_index(draft->events, SandEvent, i);
        if (event->kind == SAND_EVENT_ATTRIBUTE && event->thing == company &&
            DA_ATTRIBUTES[event->attribute.index].label != NULL)
            return TRUE;
    }
    return FALSE;
}

void da_make_room(const SandTable *table, SandDraft *draft)
{
    for (int i = 0; i < table->state->n_things && !sand_table_is_tracked(table); i++)
        if (sand_table_is_unit(table, i) && sand_table_is_placed(table, i) && has_changed_shape(draft, i))
            go_near(table, draft, i, sand_table_pose(table, i));
    sand_leaders_step_aside(table, draft, sand_is_firm_ground);
}

/* On the spot, if there is room. */
static void turn_to(const SandTable *table, SandDraft *draft, int company, int enemy)
{
    const SandPoint centre = sand_table_centre(table, company);
    const SandPose pose =
        sand_pose_about(table, company, centre, sand_bearing(centre, sand_table_centre(table, enemy)));
    if (has_room(table, company, pose))
        sand_draft_move(draft, company, (SandPlace){SAND_PRESENCE_PLACED, pose});
}

/* It stops at the enemy's wall, or wherever there is room short of that. */
void da_close_with(const SandTable *table, SandDraft *draft, int company, int enemy)
{
    if (!sand_are_placed(table, company, enemy))
        return;
    const SandSegment line = {sand_table_centre(table, enemy), sand_table_centre(table, company)};
    const SandPoint way = sand_direction(line.a, line.b);
    const double facing = sand_bearing(line.b, line.a);
    double out = 0;
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++) {
        const int wall = sand_terrain_is_barrier(kind) ? find_shelter(table, kind, line) : SAND_NONE;
        g_autoptr(GArray) spans = wall != SAND_NONE ? sand_map_cross(table->map, kind, line) : NULL;
        out = spans != NULL ? MAX(out, g_array_index(spans, SandSpan, 0).from) : out;
    }
    if (sand_foe(table, enemy) == SAND_NONE)
        turn_to(table, draft, enemy, company);
    while (out < sand_length(line) &&
           is_crowded(table, company, (SandPose){sand_step(line.a, way, out), facing}))
        out += ARMS_LENGTH / 2;
    if (out < sand_length(line))
        go_near(table, draft, company, (SandPose){sand_step(line.a, way, out + ARMS_LENGTH), facing});
}

/* It stops at whatever it could not stand on. */
void da_drive_back(const SandTable *table, SandDraft *draft, int company, int enemy)
{
    enum { STEPS = 24 };
    if (!sand_are_placed(table, company, enemy))
        return;
    turn_to(table, draft, company, enemy);
    const SandPoint away = sand_direction(sand_table_centre(table, enemy), sand_table_centre(table, company));
    SandPose pose = sand_table_pose(table, company);
    for (int i = 0; i < STEPS; i++) {
        const SandPose next = {sand_step(pose.at, away, sand_table_figure(table, DA_MAP_DRIVEN) / STEPS),
                               pose.facing};
        if (!has_room(table, company, next))
            break;
        pose = next;
    }
    sand_draft_move(draft, company, (SandPlace){SAND_PRESENCE_PLACED, pose});
}

static SandVerdict judge_mover(const SandTable *table, int thing)
{
    const SandVerdict timely =
        sand_judge_phase(table, DA_BATTLE_PHASE, thing, N_("{unit} moves in its own side's turn."));
    if (sand_table_thing(table, thing)->who->kind == SAND_THING_LEADER)
        return sand_either(timely, da_judge_setting(table, thing, SAND_ATTACHED, SAND_NONE));
    return sand_either(sand_either(timely, da_judge_able(table, thing)),
                       sand_refuse_if(sand_table_is(table, thing, DA_CUT_OFF),
                                      N_("{unit} is cut off, and must force an opening first."), thing));
}

SandVerdict da_judge_destination(const SandTable *table, int company, SandPoint to, int enemy)
{
    if (!sand_table_is_placed(table, company))
        return SAND_ALLOWED;
    SandStand block = sand_block(table, company);
    const SandSegment way = {block.centre, to};
    block.centre = to;
    block.ahead = sand_direction(to, sand_table_centre(table, enemy));
    const int other = sand_block_obstructor(table, company, &block);
    return sand_either(judge_way(table, company, way),
                       sand_refuse_if(other != SAND_NONE, N_("{unit} is in the way."), other));
}

static void price(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route)
{
    const int thing = march->thing;
    sand_route_refuse(route, sand_either(judge_mover(table, thing), judge_way(table, thing, march->way)));
    sand_route_add(route, (SandStride){march->way, 0, 0, N_("Open ground"), SAND_NONE});
    route->left = NAN;
}

void da_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route)
{
    sand_drill(table, draft, move, route, &(SandDrill){price, .passes_through = TRUE});
    for (int i = 0; i < move->n_things; i++) {
        const int thing = move->things[i];
        const SandMarch halt =
            sand_march_straight(table, thing, sand_table_pose(table, thing), sand_table_pose(table, thing));
        const int feature = sand_table_is_unit(table, thing) ? sand_march_barred_by(table, &halt) : SAND_NONE;
        if (feature != SAND_NONE)
            sand_route_refuse(route, sand_refuse_at(N_("{unit} cannot stand on {feature}."), thing, feature));
    }
}

int da_fixtures(const SandTable *table, SandFixture fixtures[SAND_MAX_FIXTURES])
{
    int count = 0;
    for (int i = 0; i < table->state->n_things && count < SAND_MAX_FIXTURES; i++) {
        const SandPoses *opening = sand_table_path(table, i, DA_OPENING);
        if (opening == NULL)
            continue;
        const SandPoint at = opening->poses[0].at;
        const double facing = sand_bearing(sand_table_centre(table, i), at);
        fixtures[count++] = (SandFixture){{sand_step(at, sand_heading(facing), OPENING_SIZE / 2), facing},
                                          1,
                                          OPENING_SIZE,
                                          OPENING_SIZE,
                                          "opening"};
    }
    return count;
}
