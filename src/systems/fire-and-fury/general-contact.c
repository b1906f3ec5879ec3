/* What the computer, above a novice, does with troops that are near the enemy. It reckons what each of many
 * places would gain and risk over the next turn, and takes the best. */
#include "systems/fire-and-fury/general.h"

#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/reckoning.h"

/* Worth is counted in stands. A firefight has a volley in either side's turn. */
#define VOLLEYS 1.3
/* What the best charge at it counts for, with all that would follow from it; and each of the others. */
#define WORST_THREAT 1.5
#define OTHER_THREATS 0.36
#define NEXT_CHARGE 0.24
#define WORTH_A_CHARGE 0.33
#define A_FRIEND_BESIDE 0.097
#define BESIDE 6.0
#define BACK_TURNED 1.6
/* What a move must gain over standing still. */
#define INERTIA 0.04
/* Fences and the like make an inch cost this much. */
#define GOING 1.1
#define SLANT 44.0
#define CHARGE_WHEEL 50.0
#define STAND_OFF 1.2
/* Of an inch of the way to its place: what an inch of wheeling counts for, and what the square of the way
 * does for defenders and for attackers. */
#define TURNING 0.55
#define LEASH 0.044
#define SLACK 0.005
/* Of what the first charger would gain alone, how much is taken to be his when another joins him. */
#define SHARED_GAIN 0.8
/* Of an enemy's threat: what is left when a friend stands between, how much of his best other charge draws
 * him off, and what his fire counts for when he must wheel first. */
#define SCREENED 0.28
#define DISTRACTION 0.42
#define WHEELING_FIRE 0.6
/* Of the danger where a charge would end, how much is reckoned; and what an inch of moving first costs it. */
#define AFTERMATH 0.44
#define ROUNDABOUT 0.03
/* Of the stands that could join a charge later in the phase, the share that is counted on. */
#define LIKELY_HELP 0.28
/* How far it goes for shelter, and what having it is worth. */
#define SHELTER_INCHES 3.8
#define SHELTER 0.19
enum { MOST_OPTIONS = 96, MOST_TRIES = 5 };

typedef struct {
    const SandCouncil *council;
    const FfOutlook *outlook;
    const FfAim *aim;
    FfField field;
    int help[FF_MOST_BODIES]; /* stands that have charged each enemy, or are likely to */
} Situation;

typedef struct {
    SandMove move; /* of no amount and to where it is, for standing still */
    SandPose pose; /* after that move, and any wheel that is to follow it */
    double left;
    double worth;
    const FfBody *quarry; /* that it would then charge, or NULL */
    const FfBody *target; /* that it would fire at, or NULL */
    double danger;
} Option;

static double wheel_cost(const FfBody *body, double degrees)
{
    return sand_radians(fabs(degrees)) * body->block.width * GOING;
}

static double charge_cost(const FfBody *body, const FfBody *enemy)
{
    return ff_gap_to(body, enemy) * GOING + wheel_cost(body, ff_bearing_to(body, enemy));
}

static gboolean is_fort(const Situation *situation, const FfBody *enemy)
{
    return enemy->is_garrison && ff_fort_held_by(situation->field.table, enemy->thing) != SAND_NONE;
}

/* What it adds to the charges of others. */
static double gain_by_charging(const Situation *situation, const FfBody *body, int enemy)
{
    const FfField *field = &situation->field;
    const FfBody *quarry = &field->enemies[enemy];
    const double gain = ff_reckon_charge(field, body, quarry, situation->help[enemy]);
    for (const FfBody *other = field->friends; other < field->friends + field->n_friends; other++)
        if (other->is_busy && sand_foe(field->table, other->thing) == quarry->thing) {
            const int others = MAX(0, situation->help[enemy] - other->stands);
            return MAX(gain, ff_reckon_charge(field, other, quarry, others + body->stands)) -
                   SHARED_GAIN * ff_reckon_charge(field, other, quarry, 0);
        }
    return gain;
}

/* From the enemy's fire and charges, but for `except`. */
static double danger_to(const FfField *field, const FfBody *body, const FfBody *except)
{
    double points = 0;
    double range = INFINITY;
    double worst = 0;
    double sum = 0;
    for (const FfBody *enemy = field->enemies; enemy < field->enemies + field->n_enemies; enemy++) {
        const double gap = ff_gap_to(enemy, body);
        if (enemy == except || gap > MAX(enemy->far_range, enemy->reach * 1.3))
            continue;
        const double share = ff_is_screened(field, enemy, body) ? SCREENED : 1;
        /* One that faces away can wheel to fire in its own turn. */
        const double aimed = ff_points_at(enemy, body);
        const double fire =
            (aimed > 0 ? aimed : WHEELING_FIRE * enemy->keenness * ff_points_within(enemy, gap)) * share *
            (enemy->target != SAND_NONE ? 0.5 : 1);
        points += fire;
        range = fire > 0 ? MIN(range, gap) : range;
        const double nearness =
            enemy->reach > 0 ? CLAMP((1.3 - charge_cost(enemy, body) / enemy->reach) * 2, 0, 1) : 0;
        const double threat =
            nearness > 0
                ? nearness * share * enemy->keenness *
                      MAX(0, ff_reckon_charge(field, enemy, body, 0) - DISTRACTION * enemy->best_charge)
                : 0;
        worst = MAX(worst, threat);
        sum += threat;
    }
    return VOLLEYS * ff_reckon_volley(field, points, body, range) + WORST_THREAT * worst +
           OTHER_THREATS * (sum - worst);
}

static gboolean turns_its_back(const FfField *field, const FfBody *body)
{
    const FfBody *nearest = NULL;
    double least = FF_AT_HAND;
    for (const FfBody *enemy = field->enemies; enemy < field->enemies + field->n_enemies; enemy++) {
        nearest = ff_gap_to(body, enemy) < least ? enemy : nearest;
        least = MIN(least, ff_gap_to(body, enemy));
    }
    return nearest != NULL && fabs(ff_bearing_to(body, nearest)) > 120;
}

/* It keeps a line with its friends, and out of their fields of fire. */
static double worth_to_friends(const FfField *field, const FfBody *body)
{
    int beside = 0;
    double masked = 0;
    for (const FfBody *other = field->friends; other < field->friends + field->n_friends; other++) {
        const SandPoint way = sand_subtract(other->pose.at, body->pose.at);
        beside += !other->is_exposed && fabs(sand_dot(way, body->block.ahead)) < BESIDE / 2 &&
                  sand_dot(way, way) < BESIDE * BESIDE;
        const FfBody *target = other->target != SAND_NONE ? &field->enemies[other->target] : NULL;
        if (target != NULL && ff_stands_between(body, other, target))
            masked += ff_reckon_volley(field, ff_points_at(other, target), target, ff_gap_to(other, target));
    }
    return A_FRIEND_BESIDE * MIN(beside, 2) - masked;
}

/* A long way counts for more than in proportion, and so does the turning that it would take. */
static double progress_at(const Situation *situation, const FfBody *body)
{
    const FfAim *aim = situation->aim;
    const SandPoint at = body->pose.at;
    const double way = MAX(0, sand_distance(at, aim->goal) - aim->leeway);
    const double turning =
        MIN(way / 2, wheel_cost(body, sand_turn_between(body->pose.facing, sand_bearing(at, aim->goal))));
    return (aim->ground != NULL && sand_shape_holds(aim->ground, at) ? aim->prize : 0) -
           aim->urge *
               (way + TURNING * turning + way * way * (situation->outlook->holds_key ? LEASH : SLACK));
}

static void weigh(const Situation *situation, Option *option)
{
    const FfField *field = &situation->field;
    const FfBody body = ff_body_at(&field->own, option->pose);
    double fire = 0;
    double later = 0;
    double charge = -INFINITY;
    int quarry = SAND_NONE;
    for (int i = 0; i < field->n_enemies; i++) {
        const FfBody *enemy = &field->enemies[i];
        const double gap = ff_gap_to(&body, enemy);
        if (gap < STAND_OFF && option->left < situation->outlook->inches) {
            option->worth = -INFINITY;
            return;
        }
        if (gap > MAX(body.reach, option->left) || is_fort(situation, enemy) ||
            ff_is_screened(field, &body, enemy))
            continue;
        const double points = ff_points_at(&body, enemy);
        const double volley = points > 0 ? ff_reckon_volley(field, enemy->under_fire + points, enemy, gap) -
                                               ff_reckon_volley(field, enemy->under_fire, enemy, gap)
                                         : 0;
        option->target = volley > fire ? enemy : option->target;
        fire = MAX(fire, volley);
        const double cost = charge_cost(&body, enemy);
        const double gain =
            cost <= MAX(body.reach, option->left) ? gain_by_charging(situation, &body, i) : -INFINITY;
        later = MAX(later, cost <= body.reach ? gain : 0);
        if (cost <= option->left && gain > charge) {
            charge = gain;
            quarry = i;
        }
    }
    option->danger = danger_to(field, &body, NULL) + BACK_TURNED * turns_its_back(field, &body);
    option->worth = VOLLEYS * fire + NEXT_CHARGE * later - option->danger + worth_to_friends(field, &body) +
                    progress_at(situation, &body);
    if (quarry == SAND_NONE || charge < 0 || body.reach == 0)
        return;
    const FfBody *enemy = &field->enemies[quarry];
    const SandPoint contact = sand_stand_nearest(&enemy->block, body.pose.at);
    const FfBody victor =
        ff_body_at(&body, (SandPose){contact, sand_bearing(body.pose.at, enemy->block.centre)});
    const double worth = charge - WORTH_A_CHARGE - AFTERMATH * danger_to(field, &victor, enemy) +
                         progress_at(situation, &victor) -
                         ROUNDABOUT * (situation->outlook->inches - option->left);
    if (worth > option->worth) {
        option->worth = worth;
        option->quarry = enemy;
    }
}

/* The enemies that are nearest count for most. */
static SandPoint threat_to(const FfField *field, SandPoint at)
{
    SandPoint sum = at;
    for (const FfBody *enemy = field->enemies; enemy < field->enemies + field->n_enemies; enemy++) {
        const double distance = sand_distance(at, enemy->block.centre) + 1;
        sum = sand_step(sum, sand_direction(at, enemy->block.centre),
                        (enemy->keenness + 0.2) / (distance * distance * distance));
    }
    return sum;
}

typedef struct {
    int count;
    Option items[MOST_OPTIONS];
} Options;

static void add(const Situation *situation, Options *options, Option option)
{
    if (options->count == MOST_OPTIONS || option.left < 0 ||
        !sand_box_holds(sand_box_grow(situation->field.table->map->table, -1), option.pose.at))
        return;
    weigh(situation, &option);
    option.worth -= option.left < situation->outlook->inches ? INERTIA * (1 + situation->council->given) : 0;
    options->items[options->count++] = option;
}

static void add_wheel(const Situation *situation, Options *options, SandPoint toward)
{
    const FfBody *own = &situation->field.own;
    const double inches = situation->outlook->inches;
    const double turn = sand_turn_between(own->pose.facing, sand_bearing(own->block.centre, toward));
    if (fabs(turn) > 130) {
        add(situation, options,
            (Option){{SAND_ABOUT_FACE},
                     {own->pose.at, own->pose.facing + 180},
                     inches - ff_about_face_cost(situation->field.table, own->thing) - SAND_TOUCH});
        return;
    }
    const double made = turn * MIN(1, 0.99 * inches / wheel_cost(own, turn));
    if (fabs(made) > 10)
        add(situation, options,
            (Option){{SAND_WHEEL, .amount = made},
                     {own->pose.at, own->pose.facing + made},
                     inches - wheel_cost(own, made)});
}

/* It ends facing the enemy, as far as what is left of its move allows. */
static void add_move(const Situation *situation, Options *options, double heading, double inches,
                     const FfBody *toward)
{
    const FfBody *own = &situation->field.own;
    const double turn = sand_turn_between(own->pose.facing, heading);
    const gboolean marches = fabs(turn) > SLANT + 1 && fabs(turn) < 120 && inches > own->block.width * 1.5;
    const double rate = GOING * (marches || fabs(turn) <= SLANT + 1 ? 1 : 2);
    const double free = situation->outlook->inches - (marches ? wheel_cost(own, turn) : 0);
    const double run = MIN(inches, 0.999 * free / rate);
    if (run < 0.5)
        return;
    Option option = {
        {marches ? SAND_MARCH : SAND_SLIDE, .to = sand_step(own->pose.at, sand_heading(heading), run)},
        .left = free - run * rate};
    const double facing = marches ? heading : own->pose.facing;
    const SandPoint enemy =
        toward != NULL ? toward->block.centre : threat_to(&situation->field, option.move.to);
    const double wanted = sand_turn_between(facing, sand_bearing(option.move.to, enemy));
    const double made = fabs(wanted) > 15 ? wanted * MIN(1, 0.99 * option.left / wheel_cost(own, wanted)) : 0;
    option.pose = (SandPose){option.move.to, facing + made};
    option.left -= wheel_cost(own, made);
    add(situation, options, option);
}

static void add_move_to(const Situation *situation, Options *options, SandPoint to, const FfBody *toward)
{
    const SandPoint from = situation->field.own.pose.at;
    add_move(situation, options, sand_bearing(from, to), sand_distance(from, to), toward);
}

static void add_moves(const Situation *situation, Options *options)
{
    static const double HEADINGS[] = {0, SLANT, -SLANT, 90, -90, 180, 140, -140};
    static const double SHARES[] = {0.25, 0.55, 1};
    const FfField *field = &situation->field;
    const double inches = situation->outlook->inches;
    for (gsize i = 0; i < G_N_ELEMENTS(HEADINGS); i++)
        for (gsize j = 0; j < G_N_ELEMENTS(SHARES) - (fabs(HEADINGS[i]) > 90); j++)
            add_move(situation, options, field->own.pose.facing + HEADINGS[i], SHARES[j] * inches, NULL);
    add_move_to(situation, options, situation->aim->goal, NULL);
    if (sand_distance(field->own.pose.at, situation->aim->goal) > inches) {
        const FfBody goal = ff_body_at(&field->own, (SandPose){situation->aim->goal});
        add_wheel(situation, options, situation->aim->goal);
        for (int slant = -1; slant <= 1; slant++)
            add_move(situation, options,
                     sand_bearing(field->own.pose.at, situation->aim->goal) + slant * SLANT / 2, inches,
                     &goal);
    }
    add_move(situation, options, sand_bearing(field->own.pose.at, situation->aim->goal), inches / 2, NULL);
    for (const FfBody *enemy = field->enemies; enemy < field->enemies + field->n_enemies; enemy++) {
        if (ff_gap_to(&field->own, enemy) > inches + field->own.close_range || is_fort(situation, enemy))
            continue;
        const SandPoint nearest = sand_stand_nearest(&enemy->block, field->own.pose.at);
        const gboolean is_to_its_right = sand_dot(sand_subtract(field->own.pose.at, enemy->block.centre),
                                                  sand_right_of(enemy->block.ahead)) > 0;
        const SandPose flank =
            sand_block_face(&enemy->block, is_to_its_right ? SAND_RIGHT_FLANK : SAND_LEFT_FLANK);
        const double aside = field->own.block.width / 2 + STAND_OFF;
        add_move_to(
            situation, options,
            sand_step(nearest, sand_direction(nearest, field->own.pose.at), field->own.close_range - 0.8),
            enemy);
        for (int out = 1; out <= 2; out++)
            add_move_to(situation, options,
                        sand_step(sand_step(flank.at, sand_heading(flank.facing), out * aside),
                                  enemy->block.ahead, out * aside - 0.5),
                        enemy);
    }
}

static void count_help(Situation *situation)
{
    const FfField *field = &situation->field;
    for (int i = 0; i < field->n_enemies; i++) {
        const FfBody *enemy = &field->enemies[i];
        double stands = 0;
        for (const FfBody *other = field->friends; other < field->friends + field->n_friends; other++) {
            if (other->is_busy)
                stands += sand_foe(field->table, other->thing) == enemy->thing ? other->stands : 0;
            else if (other->thing > field->own.thing && other->keenness > 0.5 &&
                     ff_gap_to(other, enemy) < other->reach &&
                     charge_cost(other, enemy) < ff_inches_left(field->table, other->thing))
                stands += LIKELY_HELP * other->stands;
        }
        situation->help[i] = (int)stands;
    }
}

static SandSentence reason_for(const Situation *situation, const Option *option, const Option *still)
{
    const int nearest = situation->outlook->enemy;
    if (option->quarry != NULL)
        return sand_say(sand_block_face_toward(&option->quarry->block, option->pose.at) != SAND_FRONT
                            ? N_("To work round the flank of {unit}.")
                            : N_("To bring {unit} to its front for a charge."),
                        option->quarry->thing);
    if (option->target == NULL && option->danger >= still->danger - INERTIA)
        return situation->aim->reason;
    if (!sand_move_is_to_point(&option->move))
        return sand_say(N_("To face {unit}."), option->target != NULL ? option->target->thing : nearest);
    return option->danger < still->danger - INERTIA
               ? sand_say(N_("To keep clear of {unit}."), nearest)
               : sand_say(N_("To bring its fire to bear on {unit}."),
                          option->target != NULL ? option->target->thing : nearest);
}

static gboolean take(const Situation *situation, const Option *option, const Option *still)
{
    const SandCouncil *council = situation->council;
    if (option == still)
        return ff_propose_onset(
            council, situation->outlook, option->quarry->thing,
            ff_reckon_charge(&situation->field, &situation->field.own, option->quarry, 0) > 0);
    const SandPose end = {option->move.to, option->move.kind == SAND_MARCH
                                               ? sand_bearing(situation->outlook->pose.at, option->move.to)
                                               : situation->outlook->pose.facing};
    return (!sand_move_is_to_point(&option->move) || ff_may_halt(council->table, council->thing, end)) &&
           sand_propose_move(council, option->move, situation->outlook->inches,
                             reason_for(situation, option, still)) != NULL;
}

/* One that has nothing better to do goes a little way to shelter, but no nearer than long range. */
static void take_cover(const Situation *situation)
{
    const FfOutlook *outlook = situation->outlook;
    if (outlook->enemy != SAND_NONE && situation->council->given < 3)
        ff_propose_cover(situation->council, outlook,
                         ff_nearest_point(situation->field.table, outlook->enemy, outlook->pose.at),
                         SHELTER_INCHES, situation->field.own.far_range - 1);
}

void ff_maneuver(const SandCouncil *council, const FfOutlook *outlook, const FfAim *aim)
{
    g_autofree Situation *situation = g_new(Situation, 1);
    g_autofree Options *options = g_new(Options, 1);
    const FfField *field = &situation->field;
    situation->council = council;
    situation->outlook = outlook;
    situation->aim = aim;
    ff_survey_field(council, &situation->field);
    count_help(situation);
    options->count = 1;
    Option *still = &options->items[0];
    *still = (Option){.pose = outlook->pose, .left = outlook->inches};
    weigh(situation, still);
    still->worth += still->quarry == NULL && ff_is_covered(council->table, council->thing) ? SHELTER : 0;
    if (council->given < 4 && field->n_enemies > 0)
        add_wheel(situation, options, threat_to(field, outlook->pose.at));
    for (const FfBody *enemy = field->enemies;
         enemy < field->enemies + field->n_enemies && council->given < 4; enemy++)
        if (ff_gap_to(&field->own, enemy) < MAX(FF_AT_HAND, outlook->inches))
            add_wheel(situation, options, enemy->block.centre);
    if (council->given < 3 &&
        sand_table_number(council->table, council->thing, FF_MARCHED) < field->own.block.width * 1.6)
        add_moves(situation, options);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Option *best = still;
        for (Option *option = options->items; option < options->items + options->count; option++)
            best = option->worth > best->worth ? option : best;
        if (best == still && still->quarry == NULL) {
            take_cover(situation);
            return;
        }
        if (take(situation, best, still))
            return;
        best->worth = -INFINITY;
        if (best == still) {
            *still = (Option){.pose = outlook->pose};
            weigh(situation, still);
        }
    }
}
