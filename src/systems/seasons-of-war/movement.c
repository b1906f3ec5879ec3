#include "systems/seasons-of-war/movement.h"

#include "systems/seasons-of-war/sequence.h"

#define STAND_OFF 0.25
#define CHARGE_ARC 90.0

typedef enum { OPEN, ROUGH, IMPASSABLE } Going;

const int SOW_CHARGE_REMARKS[] = {[SAND_FRONT] = SOW_SAY_CHARGES,
                                  [SAND_RIGHT_FLANK] = SOW_SAY_CHARGES_FLANK,
                                  [SAND_REAR] = SOW_SAY_CHARGES_REAR,
                                  [SAND_LEFT_FLANK] = SOW_SAY_CHARGES_FLANK};

static Going going_of(SandTerrain kind)
{
    static const Going GOINGS[SAND_TERRAIN_COUNT] = {
        [SAND_TERRAIN_GARDEN] = ROUGH,     [SAND_TERRAIN_ORCHARD] = ROUGH,
        [SAND_TERRAIN_SAND] = ROUGH,       [SAND_TERRAIN_WET_GROUND] = ROUGH,
        [SAND_TERRAIN_SWAMP] = ROUGH,      [SAND_TERRAIN_BRUSH] = ROUGH,
        [SAND_TERRAIN_WOODS] = ROUGH,      [SAND_TERRAIN_STREAM] = ROUGH,
        [SAND_TERRAIN_FENCE] = ROUGH,      [SAND_TERRAIN_HEDGE] = ROUGH,
        [SAND_TERRAIN_DITCH] = ROUGH,      [SAND_TERRAIN_LOW_WALL] = ROUGH,
        [SAND_TERRAIN_HOUSE] = IMPASSABLE, [SAND_TERRAIN_POND] = IMPASSABLE,
        [SAND_TERRAIN_RIVER] = IMPASSABLE, [SAND_TERRAIN_RAPIDS] = IMPASSABLE,
        [SAND_TERRAIN_CLIFF] = IMPASSABLE, [SAND_TERRAIN_PALISADE] = IMPASSABLE,
        [SAND_TERRAIN_WALL] = IMPASSABLE,  [SAND_TERRAIN_BUILDING] = IMPASSABLE};
    return GOINGS[kind];
}

char *sow_describe_ground(const SandFigure *figures, SandTerrain kind, SandScale scale)
{
    static const char *const EFFECTS[] = {NULL, N_("Rough ground, which slows a move."), N_("Impassable.")};
    const char *effect = kind == SAND_TERRAIN_ELEVATION
                             ? N_("A unit that fights from higher ground adds to its side's Fight Strength.")
                             : EFFECTS[going_of(kind)];
    return effect != NULL ? g_strdup(_(effect)) : NULL;
}

static int find_rough(const SandTable *table, const SandMarch *march)
{
    int feature = SAND_NONE;
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT && feature == SAND_NONE; kind++)
        feature = going_of(kind) == ROUGH ? sand_march_meets(table, march, kind) : SAND_NONE;
    return feature != SAND_NONE && sand_march_road(table, march) == SAND_NONE ? feature : SAND_NONE;
}

static double open_move(const SandTable *table, int thing)
{
    const gboolean rides = sand_table_is(table, thing, SOW_MOUNTED) || sand_table_is(table, thing, SOW_RANK);
    return MAX(SAND_TOUCH, sand_table_figure(table, rides ? SOW_MOVE_MOUNTED : SOW_MOVE_FOOT));
}

static double pace(const SandTable *table, int piece, SandStance stance)
{
    return open_move(table, piece);
}

const SandMarching SOW_UNDER_ORDERS = {pace};

double sow_move_over(const SandTable *table, const SandMarch *march, double bonus)
{
    return (open_move(table, march->thing) + bonus) *
           (find_rough(table, march) != SAND_NONE ? sand_table_figure(table, SOW_MOVE_ROUGH) : 1);
}

SandVerdict sow_judge_ground(const SandTable *table, const SandMarch *march)
{
    const int feature = sand_march_barred_by(table, march);
    return feature != SAND_NONE
               ? sand_refuse_at(N_("{feature} is impassable to {unit}."), march->thing, feature)
               : SAND_ALLOWED;
}

static double share_moved(const SandTable *table, int thing)
{
    return sand_table_number(table, thing, SOW_MOVED);
}

/* Out of so many whole moves. */
static void spend(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route,
                  double moves)
{
    const int rough = find_rough(table, march);
    const SandVerdict ground = sow_judge_ground(table, march);
    const gboolean is_awkward = (march->gait == SAND_GAIT_SIDEWAYS || march->gait == SAND_GAIT_BACKWARD) &&
                                !sand_table_is(table, march->thing, SOW_RANK);
    const double whole =
        MAX(SAND_TOUCH, sow_move_over(table, march, 0) /
                            (is_awkward ? MAX(1, sand_table_figure(table, SOW_MOVE_AWKWARD)) : 1));
    const char *plain = is_awkward ? N_("Sideways or backward") : N_("Open ground");
    SandMarch paid = *march;
    paid.inches = march->gait == SAND_GAIT_ABOUT ? whole * sand_table_figure(table, SOW_MOVE_ABOUT_FACE)
                                                 : march->inches;
    route->too_far = route->too_far || (ground.reason != NULL && route->verdict.reason == NULL);
    sand_route_refuse(route, ground);
    sand_march_spend(&paid, route, (moves - share_moved(table, march->thing)) * whole,
                     rough != SAND_NONE ? N_("Rough ground") : plain, rough);
    sand_draft_add_number(draft, march->thing, SOW_MOVED, paid.inches / whole);
    sand_draft_set(draft, march->thing, SOW_SHIELDWALL, FALSE);
}

static double moves_allowed(const SandTable *table, int thing)
{
    const int allowed = sand_table_get(table, thing, SOW_ALLOWED);
    return allowed == SOW_STRATEGIC || allowed == SOW_MARCHING ? sand_table_figure(table, SOW_MOVE_FORCED)
                                                               : 1;
}

double sow_move_left(const SandTable *table, int thing)
{
    return MAX(0, moves_allowed(table, thing) - share_moved(table, thing)) * open_move(table, thing);
}

static void price_action(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route)
{
    const int thing = march->thing;
    const int allowed = sand_table_get(table, thing, SOW_ALLOWED);
    const gboolean is_leader = sand_table_is(table, thing, SOW_RANK);
    sand_route_refuse(route, is_leader ? sow_judge_setting(table, thing, SAND_ATTACHED, SAND_NONE)
                                       : sow_judge_moving(table, thing));
    if (sand_table_is(table, thing, SOW_SHIELDWALL))
        route->warning = sand_say(N_("Moving ends the Shieldwall."), thing);
    spend(table, draft, march, route, moves_allowed(table, thing));
    if (allowed == SOW_STRATEGIC && share_moved(table, thing) > 1 + SAND_TOUCH) {
        route->warning = sand_say(N_("This is a Forced March."), thing);
        sand_draft_set(draft, thing, SOW_ALLOWED, SOW_MARCHING);
        sand_draft_remark(draft, (SandRemark){SOW_SAY_FORCED_MARCH, thing});
    }
}

void sow_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route)
{
    sand_drill(table, draft, move, route, &(SandDrill){price_action, .stand_off = STAND_OFF});
}

static void price_one_move(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route)
{
    spend(table, draft, march, route, 1);
}

static void price_nothing(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route)
{
    sand_route_refuse(route, sow_judge_ground(table, march));
    sand_draft_set(draft, march->thing, SOW_SHIELDWALL, FALSE);
}

void sow_go_ahead(const SandTable *table, SandDraft *draft, int unit, double inches)
{
    sand_drill_as_far_as_allowed(table, draft,
                                 (SandMove){SAND_ADVANCE, .amount = inches, .n_things = 1, .things = &unit},
                                 &(SandDrill){price_nothing, .stand_off = STAND_OFF});
}

/* A chase is so many inches, wheels included, whatever the going. */
static void price_chase(const SandTable *table, SandDraft *draft, const SandMarch *march, SandRoute *route)
{
    price_nothing(table, draft, march, route);
    sand_march_spend(march, route, sand_table_number(table, march->thing, SOW_RUN), N_("Open ground"),
                     SAND_NONE);
    sand_draft_add_number(draft, march->thing, SOW_RUN, -march->inches);
}

void sow_go_after(const SandTable *table, SandDraft *draft, int unit, int enemy, double inches)
{
    sand_draft_set_number(draft, unit, SOW_RUN, inches);
    sand_drill_toward(table, draft, unit, sand_table_centre(table, enemy), inches,
                      &(SandDrill){price_chase, .stand_off = STAND_OFF});
}

void sow_go_toward(const SandTable *table, SandDraft *draft, int unit, int enemy)
{
    sand_draft_reset(draft, unit, SOW_MOVED);
    sand_drill_toward(table, draft, unit, sand_table_centre(table, enemy), open_move(table, unit),
                      &(SandDrill){price_one_move, .stand_off = STAND_OFF});
}

SandVerdict sow_find_berth(const SandTable *table, int unit, int target, SandBerth *berth)
{
    const SandVerdict room =
        sand_find_berth(table, unit, target, sand_table_figure(table, SOW_BASE_WIDTH) / 2, berth);
    return sand_either(
        sand_refuse_if(!sand_is_in_arc(table, unit, target, CHARGE_ARC), N_("{unit} is behind it."), target),
        sand_either(room, sow_judge_ground(table, &berth->march)));
}

void sow_charge_home(const SandTable *table, SandDraft *draft, int unit, int target, SandFace face,
                     const SandPose *pose)
{
    sand_make_contact(table, draft, unit, target, face, pose);
    sand_draft_set(draft, unit, SAND_CHARGED, TRUE);
    sand_draft_set(draft, unit, SOW_SHIELDWALL, FALSE);
}

void sow_rush_at(const SandTable *table, SandDraft *draft, int unit, int enemy)
{
    SandBerth berth;
    if (sow_find_berth(table, unit, enemy, &berth).reason != NULL ||
        berth.march.inches > sow_move_over(table, &berth.march, 0) + SAND_TOUCH) {
        sow_go_toward(table, draft, unit, enemy);
        return;
    }
    sand_draft_remark(draft, (SandRemark){SOW_CHARGE_REMARKS[berth.face], unit, enemy});
    sow_charge_home(table, draft, unit, enemy, berth.face, &berth.march.to);
}
