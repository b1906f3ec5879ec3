#include "systems/fire-and-fury/reckoning.h"

#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/formations.h"
#include "systems/fire-and-fury/general.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/threats.h"

/* No unit farther off than this can touch one in the coming turn. */
#define FIELD 27.0
/* In stands: what it is worth to disorder a unit, to drive it back, and to break it. */
#define DISORDER 0.33
#define DRIVEN 0.5
#define BROKEN 1.4
/* How much more a stand is worth while its command can still be kept from its threshold, or brought to it. */
#define THRESHOLD 0.29
/* What full daring adds to the price of an enemy stand, and takes from that of its own. */
#define DARING 0.35
#define ARC 50.0
#define CHARGE_ARC 100.0
/* Of a full move, how far a charge is reckoned to reach in the next turn: in disorder, and in good order. */
#define DISORDERED_REACH 0.6
#define ORDERLY_REACH 1.4
enum { DIE = 10 };

static int figure_if(const SandTable *table, int figure, gboolean applies)
{
    return applies ? sand_table_whole(table, figure) : 0;
}

static int band_of(const SandTable *table, const SandBands *bands, double value)
{
    int band = 0;
    while (band < bands->count && value >= sand_table_figure(table, bands->first_figure + band))
        band++;
    return band;
}

static void rate_for_charges(const SandTable *table, FfBody *body)
{
    const int unit = body->thing;
    const FfFormation formation = ff_formation(table, unit);
    const gboolean is_disordered = sand_table_is(table, unit, FF_DISORDERED);
    const gboolean is_unformed = sand_table_is(table, unit, FF_UNFORMED);
    const SandStrength strength = sand_thing_strength(sand_table_thing(table, unit));
    body->is_exposed =
        is_unformed || formation == FF_MARCH_COLUMN || formation == FF_LIMBERED || formation == FF_BROKEN;
    body->rating =
        (int)sand_table_rated(table, unit, FF_QUALITY, FF_CHARGE_RAW + (int)ff_quality(table, unit)) +
        figure_if(table, FF_CHARGE_FRESH + (int)strength, !body->is_guns) +
        figure_if(table, FF_CHARGE_HAMPERED,
                  is_disordered || sand_table_is(table, unit, FF_SILENCED) ||
                      sand_table_is(table, unit, FF_LOW_AMMUNITION)) +
        figure_if(table, FF_CHARGE_LEADER, ff_attached_leader(table, unit) != SAND_NONE) +
        figure_if(table, FF_CHARGE_EXPOSED, body->is_exposed) +
        figure_if(table, FF_CHARGE_SECOND_RANK, ff_has_second_rank(table, unit));
    body->ground = figure_if(table, FF_CHARGE_BUILDING, body->is_garrison);
    if (body->is_guns || body->is_garrison || is_unformed || formation == FF_BROKEN)
        return;
    body->reach = ff_rate(table, unit, FF_OPEN_GROUND) * (is_disordered ? DISORDERED_REACH : ORDERLY_REACH);
    body->keenness = (is_disordered ? 0.5 : 0.85) * (strength == SAND_SPENT ? 0.4 : 1);
}

static void rate_for_fire(const SandTable *table, FfBody *body)
{
    const int unit = body->thing;
    const FfFormation formation = ff_formation(table, unit);
    const gboolean is_hampered = sand_table_is(table, unit, FF_DISORDERED) ||
                                 sand_table_is(table, unit, FF_LOW_AMMUNITION) ||
                                 sand_table_is(table, unit, FF_DAMAGED);
    const double firers =
        body->is_exposed || ff_arm(table, unit) == FF_CAVALRY || sand_table_is(table, unit, FF_SILENCED)
            ? 0
            : body->stands * (is_hampered ? sand_table_figure(table, FF_MUSKET_HAMPERED) : 1);
    body->close_points =
        firers *
        sand_table_rated(table, unit, FF_WEAPON, body->is_guns ? FF_LIGHT_GUN_POINTS_1 : FF_MUSKET_POINTS_1);
    body->far_points = firers * sand_table_rated(table, unit, FF_WEAPON,
                                                 body->is_guns ? FF_LIGHT_GUN_POINTS_2 : FF_MUSKET_POINTS_2);
    body->close_range = sand_table_rated(table, unit, FF_WEAPON, FF_MUSKET_RANGE_1);
    body->far_range = MIN(ff_useful_range(table, unit), sand_table_figure(table, FF_GUN_RANGE_2));
    body->toughness = (int)sand_table_rated(table, unit, FF_QUALITY,
                                            FF_RAW_TELLING + (FF_TRAINED_TELLING - FF_RAW_TELLING) *
                                                                 (int)ff_quality(table, unit)) -
                      figure_if(table, FF_FIRE_BROKEN, body->is_exposed) -
                      figure_if(table, FF_FIRE_UNLIMBERED, formation == FF_UNLIMBERED) -
                      figure_if(table, FF_COVER_BUILDING, body->is_garrison);
}

static FfBody body_of(const SandCouncil *council, int unit, const gboolean *is_at_stake)
{
    const SandTable *table = council->table;
    const int command = sand_scenario_command_of(table->scenario, sand_table_thing(table, unit));
    const double care = sand_table_side(table, unit) == council->side ? -DARING : DARING;
    FfBody body = {unit,
                   sand_table_get(table, unit, SAND_STANDS),
                   sand_table_pose(table, unit),
                   ff_ground_held(table, unit),
                   (1 + care * council->intent->daring) *
                       (command != SAND_NONE && is_at_stake[command] ? 1 + THRESHOLD : 1),
                   .is_guns = ff_is_guns(table, unit),
                   .is_garrison = ff_formation(table, unit) == FF_GARRISON,
                   .is_busy = sand_foe(table, unit) != SAND_NONE,
                   .target = SAND_NONE};
    rate_for_charges(table, &body);
    rate_for_fire(table, &body);
    return body;
}

static void tabulate_harm(FfField *field)
{
    const SandTable *table = field->table;
    double harms[2 * (FF_MOST_EDGE + DIE) + 1];
    for (int total = -FF_MOST_EDGE - DIE; total <= FF_MOST_EDGE + DIE; total++)
        harms[total + FF_MOST_EDGE + DIE] =
            total >= sand_table_whole(table, FF_CHARGE_SWEPT)
                ? 2 + BROKEN + MAX(0, total - sand_table_whole(table, FF_CHARGE_SLAUGHTER))
            : total >= sand_table_whole(table, FF_CHARGE_DRIVEN_BACK)  ? 1 + DRIVEN
            : total >= sand_table_whole(table, FF_CHARGE_HARD_PRESSED) ? DISORDER
                                                                       : total == 0;
    for (int edge = 0; edge <= 2 * FF_MOST_EDGE; edge++) {
        field->harm[edge] = 0;
        for (int dice = 1 - DIE; dice < DIE; dice++)
            field->harm[edge] += harms[edge + DIE + dice] * (DIE - abs(dice)) / (DIE * DIE);
    }
}

/* Each fires at whatever it can do most to. */
static void aim(FfBody *firers, int n_firers, FfBody *targets, int n_targets)
{
    for (FfBody *firer = firers; firer < firers + n_firers; firer++) {
        double most = 0;
        for (int i = 0; i < n_targets; i++) {
            const double points = ff_points_at(firer, &targets[i]);
            firer->target = points > most ? i : firer->target;
            most = MAX(most, points);
        }
        if (firer->target != SAND_NONE)
            targets[firer->target].under_fire += most;
    }
}

static void find_other_charges(FfField *field)
{
    for (FfBody *enemy = field->enemies; enemy < field->enemies + field->n_enemies; enemy++)
        for (const FfBody *own = field->friends; own < field->friends + field->n_friends; own++)
            if (ff_gap_to(enemy, own) < enemy->reach && fabs(ff_bearing_to(enemy, own)) < CHARGE_ARC)
                enemy->best_charge = MAX(enemy->best_charge, ff_reckon_charge(field, enemy, own, 0));
}

void ff_survey_field(const SandCouncil *council, FfField *field)
{
    const SandTable *table = council->table;
    g_autofree gboolean *is_at_stake = g_new0(gboolean, (gsize)table->scenario->n_commands + 1);
    for (int i = 0; i < table->scenario->n_commands; i++)
        is_at_stake[i] =
            sand_table_losses(table, i) < sand_command_threshold(&table->scenario->commands[i], table->state);
    field->table = table;
    field->own = body_of(council, council->thing, is_at_stake);
    field->n_friends = field->n_enemies = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        if (i == council->thing || !ff_is_unit(table, i) || !sand_table_is_placed(table, i) ||
            sand_distance(field->own.pose.at, sand_table_pose(table, i).at) > FIELD)
            continue;
        const gboolean is_enemy = ff_are_enemies(table, council->thing, i);
        int *count = is_enemy ? &field->n_enemies : &field->n_friends;
        if (*count < FF_MOST_BODIES)
            (is_enemy ? field->enemies : field->friends)[(*count)++] = body_of(council, i, is_at_stake);
    }
    tabulate_harm(field);
    aim(field->friends, field->n_friends, field->enemies, field->n_enemies);
    aim(field->enemies, field->n_enemies, field->friends, field->n_friends);
    find_other_charges(field);
}

FfBody ff_body_at(const FfBody *body, SandPose pose)
{
    FfBody moved = *body;
    moved.pose = pose;
    moved.block.ahead = sand_heading(pose.facing);
    moved.block.centre = sand_step(pose.at, moved.block.ahead, -body->block.depth / 2);
    return moved;
}

double ff_gap_to(const FfBody *from, const FfBody *to)
{
    return sand_distance(from->pose.at, sand_stand_nearest(&to->block, from->pose.at));
}

double ff_bearing_to(const FfBody *from, const FfBody *to)
{
    return sand_turn_between(from->pose.facing, sand_bearing(from->block.centre, to->block.centre));
}

double ff_points_within(const FfBody *firer, double gap)
{
    /* The ends of a line are farther off than its middle. */
    const double close = CLAMP((firer->close_range - gap) / 0.6, 0, 1);
    return gap > firer->far_range || firer->is_busy
               ? 0
               : firer->far_points + close * (firer->close_points - firer->far_points);
}

double ff_points_at(const FfBody *firer, const FfBody *target)
{
    const double points = firer->close_points > 0 ? ff_points_within(firer, ff_gap_to(firer, target)) : 0;
    return points > 0 && (firer->is_garrison || fabs(ff_bearing_to(firer, target)) <= ARC) ? points : 0;
}

double ff_reckon_volley(const FfField *field, double points, const FfBody *target, double range)
{
    const SandTable *table = field->table;
    const FfWeather weather = ff_weather(table);
    if (points <= 0)
        return 0;
    const int fog = weather != FF_CLEAR && range > sand_table_figure(table, FF_FOG_NEAR)
                        ? sand_table_whole(table, FF_FOGS[weather].cover)
                        : 0;
    const int telling = DIE + 1 - target->toughness + fog +
                        sand_table_whole(table, FF_RUNG_0 + band_of(table, &FF_FIRE_LADDER, points));
    return target->price *
           (CLAMP(telling, 0, DIE) + CLAMP(telling - 3, 0, DIE) + DISORDER * CLAMP(telling + 1, 0, DIE)) /
           DIE;
}

static int outnumbering(const SandTable *table, int stands, int against)
{
    const int step =
        band_of(table, &(SandBands){FF_CHARGE_ODDS_1, FF_CHARGE_OUTNUMBERED_1 - FF_CHARGE_ODDS_1},
                (double)stands / MAX(1, against));
    return step > 0 ? -sand_table_whole(table, FF_CHARGE_OUTNUMBERED_1 + step - 1) : 0;
}

double ff_reckon_charge(const FfField *field, const FfBody *attacker, const FfBody *defender, int help)
{
    const SandTable *table = field->table;
    const gboolean is_frontal =
        defender->is_garrison || sand_block_face_toward(&defender->block, attacker->pose.at) == SAND_FRONT;
    const int stands = attacker->stands + help;
    const int sum = attacker->rating - defender->rating - defender->ground +
                    sand_table_whole(table, FF_CHARGE_COLD_STEEL) -
                    figure_if(table, FF_CHARGE_EXPOSED, !is_frontal && !defender->is_exposed) +
                    outnumbering(table, stands, defender->stands) -
                    outnumbering(table, defender->stands, stands);
    const int edge = CLAMP(sum, -FF_MOST_EDGE, FF_MOST_EDGE);
    return defender->price * MIN(field->harm[FF_MOST_EDGE + edge], defender->stands + DRIVEN) -
           attacker->price * field->harm[FF_MOST_EDGE - edge] -
           (is_frontal ? ff_reckon_volley(field, defender->close_points, attacker, 0) : 0);
}

gboolean ff_stands_between(const FfBody *body, const FfBody *a, const FfBody *b)
{
    const SandPoint way = sand_subtract(b->block.centre, a->pose.at);
    const double share = sand_dot(sand_subtract(body->block.centre, a->pose.at), way) / sand_dot(way, way);
    return share > 0 && share < 1 &&
           sand_distance(sand_step(a->pose.at, way, share), body->block.centre) < body->block.width / 2 + 0.3;
}

gboolean ff_is_screened(const FfField *field, const FfBody *a, const FfBody *b)
{
    for (const FfBody *body = field->friends; body < field->friends + field->n_friends; body++)
        if (ff_stands_between(body, a, b))
            return TRUE;
    return FALSE;
}
