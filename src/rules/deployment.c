#include "rules/deployment.h"

#include "rules/contact.h"

/* Zones that a scenario has left to us may reach the enemy, and a battle does not begin in contact. */
#define LEAST_GAP 1.0
#define FARTHEST_ASIDE 48.0

static const SandDeployment *rules_of(const SandTable *table)
{
    return table->system->deployment;
}

static int count_stages(const SandDeployment *rules)
{
    int count = 0;
    while (rules != NULL && count < SAND_MAX_DEPLOYMENT_STAGES && rules->stages[count].advice != NULL)
        count++;
    return count;
}

static int stage_now(const SandTable *table)
{
    for (int stage = 0; stage < count_stages(rules_of(table)); stage++)
        if (rules_of(table)->stages[stage].phase == sand_phase(table))
            return stage;
    return SAND_NONE;
}

gboolean sand_is_deploying(const SandTable *table)
{
    return stage_now(table) != SAND_NONE;
}

static int stage_of(const SandTable *table, int piece)
{
    return rules_of(table)->stage_of != NULL ? rules_of(table)->stage_of(table, piece) : 0;
}

static gboolean is_due(const SandTable *table, int piece, int stage, int side)
{
    const SandThing *thing = sand_table_thing(table, piece);
    return sand_thing_is_piece(thing) && sand_thing_in_play(thing) && thing->side == side &&
           stage_of(table, piece) == stage;
}

/* A step is one side's part of one stage. Those with nothing to set out are passed over. */
static void enter_step(const SandTable *table, SandDraft *draft, int step)
{
    const SandDeployment *rules = rules_of(table);
    const int sides = table->scenario->n_sides;
    for (; step < sides * count_stages(rules); step++) {
        const int side = (table->scenario->deploys_first + step) % sides;
        for (int i = 0; i < table->state->n_things; i++)
            if (is_due(table, i, step / sides, side)) {
                sand_draft_set_moment(draft, (SandMoment){1, side, rules->stages[step / sides].phase});
                return;
            }
    }
    sand_draft_set_moment(draft, (SandMoment){1});
    if (rules->begin_battle != NULL)
        rules->begin_battle(table, draft);
}

/* The two armies face each other, by and large, from opposite edges. */
static int find_first_home(const SandTable *table)
{
    SandPoint ahead = {0, 0};
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_unit(table, i) && sand_table_is_placed(table, i))
            ahead = sand_step(ahead, sand_heading(sand_table_pose(table, i).facing),
                              sand_table_side(table, i) == 0 ? 1 : -1);
    return (int)sand_normal_facing(90 * round(sand_bearing(ahead, (SandPoint){0, 0}) / 90));
}

void sand_begin_deployment(const SandTable *table, SandDraft *draft)
{
    if (rules_of(table) == NULL || table->scenario->has_fixed_layout)
        return;
    sand_draft_set(draft, SAND_BATTLE, SAND_FIRST_HOME, find_first_home(table));
    enter_step(table, draft, 0);
}

void sand_deployment_advance(const SandTable *table, SandDraft *draft)
{
    const int sides = table->scenario->n_sides;
    const int place = (table->state->moment.side - table->scenario->deploys_first + sides) % sides;
    enter_step(table, draft, stage_now(table) * sides + place + 1);
}

SandShape *sand_deployment_zone(const SandTable *table, int side)
{
    const SandShape *drawn = table->scenario->sides[side].zone;
    if (drawn != NULL)
        return sand_shape_moved(drawn, 1, (SandPoint){0, 0});
    const SandBox whole = table->map->table;
    const SandPoint home = sand_heading(sand_table_get(table, SAND_BATTLE, SAND_FIRST_HOME) + 180.0 * side);
    const double across = fabs(sand_dot(whole.max, home));
    const double depth = MIN(sand_table_figure(table, rules_of(table)->depth_figure), across / 2);
    return sand_shape_new_box((SandBox){sand_box_clamp(whole, sand_step(whole.min, home, across - depth)),
                                        sand_box_clamp(whole, sand_step(whole.max, home, across - depth))});
}

SandVerdict sand_judge_deployer(const SandTable *table, int piece)
{
    if (!sand_is_phasing(table, piece))
        return sand_refuse(N_("It is for the other side to deploy now."), piece);
    if (stage_of(table, piece) < stage_now(table))
        return sand_refuse(N_("{unit} had to be deployed first, and stays as it is."), piece);
    return sand_refuse_if(stage_of(table, piece) > stage_now(table), N_("{unit} is deployed later."), piece);
}

static gboolean is_in_zone(const SandTable *table, int piece, SandPose pose)
{
    g_autoptr(SandShape) zone = sand_deployment_zone(table, sand_table_side(table, piece));
    const SandStand block = sand_block_inset(sand_block_at(table, piece, pose), SAND_TOUCH);
    for (int corner = 0; corner < 4; corner++)
        if (!sand_shape_holds(zone, sand_stand_corner(&block, corner)))
            return FALSE;
    return sand_shape_holds(zone, block.centre);
}

static SandVerdict judge_pose(const SandTable *table, int piece, SandPose pose)
{
    const SandStand block = sand_block_at(table, piece, pose);
    if (!is_in_zone(table, piece, pose))
        return sand_refuse(N_("{unit} must be deployed within its side's zone."), piece);
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_table_is_enemy(table, piece, i) || !sand_table_is_placed(table, i))
            continue;
        const SandStand enemy = sand_block(table, i);
        if (sand_blocks_gap(&block, &enemy) < LEAST_GAP)
            return sand_refuse(N_("That is too near to {unit}."), i);
    }
    return sand_refuse_if(!rules_of(table)->may_halt(table, piece, pose),
                          N_("{unit} cannot stand on that ground."), piece);
}

SandVerdict sand_judge_deployed(const SandTable *table, int piece)
{
    return sand_table_is_placed(table, piece) ? judge_pose(table, piece, sand_table_pose(table, piece))
                                              : SAND_ALLOWED;
}

static gboolean has_room(const SandTable *table, int unit, SandPose pose)
{
    const SandStand block = sand_block_at(table, unit, pose);
    return sand_block_obstructor(table, unit, &block) == SAND_NONE &&
           judge_pose(table, unit, pose).reason == NULL;
}

/* Friends of a later stage are not there yet, so the places that they are offered give way. */
static void price(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route)
{
    const SandStand block = sand_block_at(table, march->thing, march->to);
    const double inches = sand_length(march->way);
    sand_route_refuse(route, sand_judge_deployer(table, march->thing));
    sand_route_add(route, (SandStride){march->way, inches, inches, N_("Deployment"), SAND_NONE});
    route->left = NAN;
    for (int i = 0; i < table->state->n_things && route->verdict.reason == NULL; i++) {
        if (!sand_table_is_unit(table, i) || !sand_table_is_placed(table, i) || !sand_is_phasing(table, i) ||
            stage_of(table, i) <= stage_now(table))
            continue;
        const SandStand friend = sand_block(table, i);
        SandPose pose = sand_table_pose(table, i);
        if (!sand_blocks_overlap(&block, &friend))
            continue;
        sand_draft_move(draft, march->thing, (SandPlace){SAND_PRESENCE_PLACED, march->to});
        if (sand_find_room(table, i, has_room, FARTHEST_ASIDE, &pose))
            sand_draft_move(draft, i, (SandPlace){SAND_PRESENCE_PLACED, pose});
    }
}

void sand_deployment_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route)
{
    sand_drill(table, draft, move, route, &(SandDrill){price, .passes_through = TRUE});
    for (int i = 0; i < move->n_things; i++) {
        const int piece = move->things[i];
        if (sand_table_get(table, piece, SAND_ATTACHED) == SAND_NONE)
            sand_route_refuse(route, sand_judge_deployed(table, piece));
        if (rules_of(table)->follow_move != NULL)
            rules_of(table)->follow_move(table, draft, piece);
    }
}

/* Every piece counts as having moved, since it stands where it is offered. */
void sand_deployment_agenda(const SandTable *table, SandAgenda *agenda)
{
    const SandDeployment *rules = rules_of(table);
    agenda->advice = rules->stages[stage_now(table)].advice;
    if (rules->list_choices != NULL)
        rules->list_choices(table, agenda);
    for (int i = 0; i < table->state->n_things; i++)
        if (is_due(table, i, stage_now(table), agenda->side))
            sand_agenda_add_move(agenda, i, TRUE);
}
