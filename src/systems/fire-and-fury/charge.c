/* Charge combat in the field. */
#include "systems/fire-and-fury/contact.h"
#include "systems/fire-and-fury/formations.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/onset.h"
#include "systems/fire-and-fury/orders.h"
#include "systems/fire-and-fury/retreat.h"
#include "systems/fire-and-fury/trail.h"

/* Each side has these inputs, the attacker's first. */
enum { QUALITY, STRENGTH, STANDS, HAMPERED, LEADER, EXPOSED, SECOND_RANK, OPEN_ORDER, SIDE_INPUTS };
enum { ATTACKER = 0, DEFENDER = SIDE_INPUTS, COLD_STEEL = 2 * SIDE_INPUTS, CAVALRY, GROUND, GUNS, DAMAGED };
enum { REPULSED, RECOIL, FALTER, DESPERATE_STRUGGLE, HARD_PRESSED, DRIVEN_BACK, SWEPT };
enum { ATTACKER_LOST, DEFENDER_LOST, ATTACKER_RETREAT, DEFENDER_RETREAT };
enum { ON_FOOT, OVER_OPEN_GROUND, OVER_BROKEN_GROUND };
enum { LEVEL_GROUND, SLOPE, STREAM, WOODS, SUNKEN_ROAD, BUILDING };
enum { ODDS_STEPS = 3 };

static const SandChoice CAVALRY_CHOICES[] = {
    {"none", N_("No")}, {"open", N_("Over open ground")}, {"broken", N_("Over broken ground")}};
static const SandChoice GROUNDS[] = {{"none", N_("No advantage")},       {"slope", N_("Up a slope")},
                                     {"stream", N_("Behind a stream")},  {"woods", N_("In woods")},
                                     {"sunken-road", N_("Sunken road")}, {"building", N_("In a building")}};

static const SandField INPUTS[] = {
    [ATTACKER + QUALITY] =
        SAND_CHOICE("attacker-quality", N_("Attacker's quality"), FF_QUALITIES, FF_TRAINED),
    [ATTACKER + STRENGTH] =
        SAND_CHOICE("attacker-strength", N_("Attacker's strength"), SAND_STRENGTHS, SAND_WORN),
    [ATTACKER + STANDS] =
        SAND_RANGED(SAND_FIELD_COUNT, "attacker-stands", N_("Attacker's stands"), 1, 1, 999),
    [ATTACKER + HAMPERED] = SAND_FLAG("attacker-disordered", N_("Attacker disordered or low on ammunition")),
    [ATTACKER + LEADER] = SAND_FLAG("attacker-leader", N_("Attacker has a leader")),
    [ATTACKER + EXPOSED] = SAND_FLAG("attacker-outflanked", N_("Attacker outflanked or in march column")),
    [ATTACKER + SECOND_RANK] = SAND_FLAG("attacker-second-rank", N_("Attacker has a second rank")),
    [ATTACKER + OPEN_ORDER] = SAND_FLAG("attacker-open-order", N_("Attacker in open order")),
    [DEFENDER + QUALITY] =
        SAND_CHOICE("defender-quality", N_("Defender's quality"), FF_QUALITIES, FF_TRAINED),
    [DEFENDER + STRENGTH] =
        SAND_CHOICE("defender-strength", N_("Defender's strength"), SAND_STRENGTHS, SAND_WORN),
    [DEFENDER + STANDS] =
        SAND_RANGED(SAND_FIELD_COUNT, "defender-stands", N_("Defender's stands"), 1, 1, 999),
    [DEFENDER + HAMPERED] =
        SAND_FLAG("defender-disordered", N_("Defender disordered, low on ammunition or silenced")),
    [DEFENDER + LEADER] = SAND_FLAG("defender-leader", N_("Defender has a leader")),
    [DEFENDER + EXPOSED] =
        SAND_FLAG("defender-outflanked", N_("Defender outflanked, in march column, limbered or broken")),
    [DEFENDER + SECOND_RANK] = SAND_FLAG("defender-second-rank", N_("Defender has a second rank")),
    [DEFENDER + OPEN_ORDER] = SAND_FLAG("defender-open-order", N_("Defender in open order")),
    [COLD_STEEL] = SAND_FLAG("cold-steel", N_("Cold steel or breakthrough")),
    [CAVALRY] = SAND_CHOICE("cavalry", N_("Cavalry charging"), CAVALRY_CHOICES, ON_FOOT),
    [GROUND] = SAND_CHOICE("ground", N_("Defender's ground"), GROUNDS, LEVEL_GROUND),
    [GUNS] = SAND_FLAG("guns", N_("Defender is guns")),
    [DAMAGED] = SAND_FLAG("damaged", N_("Defending guns damaged")),
};

static const SandChoice RESULTS[] = {{"repulsed", N_("Repulsed")},
                                     {"recoil", N_("Recoil")},
                                     {"falter", N_("Falter")},
                                     {"desperate-struggle", N_("Desperate Struggle")},
                                     {"hard-pressed", N_("Hard Pressed")},
                                     {"driven-back", N_("Driven Back")},
                                     {"swept", N_("Swept from the Field")}};

static const SandField VALUES[] = {
    [ATTACKER_LOST] =
        SAND_RANGED(SAND_FIELD_COUNT, "attacker_lost", N_("Attacker's stands lost"), 0, 0, SAND_MAX_STANDS),
    [DEFENDER_LOST] =
        SAND_RANGED(SAND_FIELD_COUNT, "defender_lost", N_("Defender's stands lost"), 0, 0, SAND_MAX_STANDS),
    [ATTACKER_RETREAT] = SAND_CHOICE("attacker_retreat", N_("Attacker"), FF_RETREATS, FF_STAND_FAST),
    [DEFENDER_RETREAT] = SAND_CHOICE("defender_retreat", N_("Defender"), FF_RETREATS, FF_STAND_FAST),
};

static void weigh_side(const SandCast *cast, SandParty party, int own, int other)
{
    sand_cast_modify(cast, party, FF_CHARGE_RAW + sand_cast_whole(cast, own + QUALITY), own + QUALITY);
    if (party == SAND_PARTY_ATTACKER || !sand_cast_flag(cast, GUNS))
        sand_cast_modify(cast, party, FF_CHARGE_FRESH + sand_cast_whole(cast, own + STRENGTH),
                         own + STRENGTH);
    sand_cast_modify_if(cast, party, FF_CHARGE_HAMPERED, own + HAMPERED);
    sand_cast_modify_if(cast, party, FF_CHARGE_LEADER, own + LEADER);
    sand_cast_modify_if(cast, party, FF_CHARGE_EXPOSED, own + EXPOSED);
    sand_cast_modify_if(cast, party, FF_CHARGE_SECOND_RANK, own + SECOND_RANK);
    sand_cast_modify_if(cast, party, FF_CHARGE_OPEN_ORDER, own + OPEN_ORDER);
    const double odds = cast->inputs[other + STANDS] / cast->inputs[own + STANDS];
    const int step = sand_cast_band(cast, FF_CHARGE_ODDS_1, ODDS_STEPS, odds);
    if (step > 0)
        sand_cast_modify(cast, party, FF_CHARGE_OUTNUMBERED_1 + step - 1, other + STANDS)->argument = odds;
}

static void resolve(const SandCast *cast)
{
    weigh_side(cast, SAND_PARTY_ATTACKER, ATTACKER, DEFENDER);
    sand_cast_modify_if(cast, SAND_PARTY_ATTACKER, FF_CHARGE_COLD_STEEL, COLD_STEEL);
    sand_cast_modify_if(cast, SAND_PARTY_ATTACKER,
                        FF_CHARGE_CAVALRY + sand_cast_whole(cast, CAVALRY) - OVER_OPEN_GROUND, CAVALRY);
    weigh_side(cast, SAND_PARTY_DEFENDER, DEFENDER, ATTACKER);
    sand_cast_modify_if(cast, SAND_PARTY_DEFENDER, FF_CHARGE_SLOPE + sand_cast_whole(cast, GROUND) - SLOPE,
                        GROUND);

    const int difference = sand_cast_total(cast);
    const int result = sand_cast_band(cast, FF_CHARGE_RECOIL, SWEPT, difference);
    /* The table is the same to either side of a draw: a step of margin is a step of retreat. */
    const int margin = abs(result - DESPERATE_STRUGGLE);
    const double lost = margin == FF_ROUT
                            ? 2 + MAX(0, abs(difference) - sand_cast_figure(cast, FF_CHARGE_SLAUGHTER))
                            : margin == FF_BEYOND_CLOSE_RANGE;
    double *values = cast->outcome->values;
    cast->outcome->result = result;
    if (result == DESPERATE_STRUGGLE) {
        values[ATTACKER_LOST] = values[DEFENDER_LOST] = 1;
    } else if (result < DESPERATE_STRUGGLE) {
        values[ATTACKER_LOST] = lost;
        values[ATTACKER_RETREAT] = margin;
    } else {
        values[DEFENDER_LOST] =
            sand_cast_flag(cast, GUNS)
                ? result == SWEPT || (result == DRIVEN_BACK && sand_cast_flag(cast, DAMAGED))
                : lost;
        values[DEFENDER_RETREAT] = margin;
    }
}

static void read_side(const SandTable *table, SandAssessment *assessment, int side, int unit, int stands)
{
    const SandCause cause = SAND_BY_THING(unit);
    const FfFormation formation = ff_formation(table, unit);
    const int leader = ff_attached_leader(table, unit);
    sand_assessment_read(assessment, side + QUALITY, sand_table_get(table, unit, FF_QUALITY), cause);
    sand_assessment_read(assessment, side + STRENGTH, sand_thing_strength(sand_table_thing(table, unit)),
                         cause);
    sand_assessment_read(assessment, side + STANDS, MAX(1, stands), cause);
    sand_assessment_read(assessment, side + HAMPERED,
                         sand_table_is(table, unit, FF_DISORDERED) ||
                             sand_table_is(table, unit, FF_LOW_AMMUNITION) ||
                             sand_table_is(table, unit, FF_SILENCED),
                         cause);
    sand_assessment_read(assessment, side + LEADER, leader != SAND_NONE, SAND_BY_THING(leader));
    sand_assessment_read(assessment, side + EXPOSED,
                         formation == FF_MARCH_COLUMN || formation == FF_LIMBERED || formation == FF_BROKEN ||
                             sand_table_is(table, unit, FF_UNFORMED),
                         cause);
    sand_assessment_read(assessment, side + SECOND_RANK, ff_has_second_rank(table, unit), cause);
    sand_assessment_read(assessment, side + OPEN_ORDER, formation == FF_OPEN_ORDER, cause);
}

static double merit_of(const SandTable *table, int unit)
{
    const SandThing *thing = sand_table_thing(table, unit);
    return sand_table_figure(table, FF_CHARGE_RAW + thing->attributes[FF_QUALITY]) +
           sand_table_figure(table, FF_CHARGE_FRESH + (int)sand_thing_strength(thing)) +
           (sand_table_is(table, unit, FF_DISORDERED) ? sand_table_figure(table, FF_CHARGE_HAMPERED) : 0);
}

/* Of several attackers the best gives the modifiers and takes the losses; all count toward the numbers. */
static int lead_unit(const SandTable *table, const SandEngagement *engagement)
{
    return ff_best_attacker(table, engagement, merit_of);
}

static int slope_charged_up(const SandTable *table, SandSegment line)
{
    const SandSightRules rules = sand_table_sight_rules(table);
    if (!sand_map_uphill(table->map, &rules, line))
        return SAND_NONE;
    return sand_map_elevation_at(table->map, sand_map_level(table->map, line.b), line.b);
}

static void read_ground(const SandTable *table, SandAssessment *assessment)
{
    const int attacker = lead_unit(table, &assessment->engagement);
    const int defender = assessment->engagement.target;
    SandPoint course[SAND_MAX_TRAIL + 1];
    const int last = ff_course_of_charge(table, attacker, defender, course) - 1;
    int slope = SAND_NONE;
    int stream = SAND_NONE;
    int rough = SAND_NONE;
    for (int i = 0; i < last; i++) {
        const SandSegment leg = {course[i], course[i + 1]};
        slope = MAX(slope, slope_charged_up(table, (SandSegment){course[i], course[last]}));
        stream = MAX(stream, sand_map_first_crossed(table->map, SAND_TERRAIN_STREAM, leg));
        rough = MAX(rough, ff_broken_ground_on(table, leg));
    }
    const int sunken_road = ff_sunken_road_lined(table, defender);
    const int features[] = {
        [LEVEL_GROUND] = SAND_NONE,
        [SLOPE] = slope,
        [STREAM] = stream,
        [WOODS] = ff_standing_in(table, defender, SAND_TERRAIN_WOODS),
        [SUNKEN_ROAD] = sunken_road != SAND_NONE ? sunken_road
                                                 : ff_standing_in(table, defender, SAND_TERRAIN_SUNKEN_ROAD),
        [BUILDING] = ff_post_feature(table, defender),
    };
    int ground = BUILDING;
    while (ground > LEVEL_GROUND && features[ground] == SAND_NONE)
        ground--;
    sand_assessment_read(assessment, GROUND, ground, SAND_BY_FEATURE(features[ground]));

    if (ff_arm(table, attacker) == FF_CAVALRY && rough != SAND_NONE)
        sand_assessment_read(assessment, CAVALRY, OVER_BROKEN_GROUND, SAND_BY_FEATURE(rough));
}

static void read_flank(const SandTable *table, SandAssessment *assessment)
{
    const SandEngagement *engagement = &assessment->engagement;
    const SandPose front = sand_table_thing(table, engagement->target)->place.pose;
    for (int i = 0; i < engagement->n_actors && ff_formation(table, engagement->target) != FF_GARRISON; i++)
        if (sand_pose_to_local(front, sand_table_thing(table, engagement->actors[i])->place.pose.at).y >
                SAND_TOUCH &&
            sand_pose_to_local(front, sand_table_centre(table, engagement->actors[i])).y > SAND_TOUCH)
            sand_assessment_read(assessment, DEFENDER + EXPOSED, TRUE, SAND_BY_THING(engagement->actors[i]));
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const SandEngagement *engagement = &assessment->engagement;
    const int attacker = lead_unit(table, engagement);
    const int defender = engagement->target;
    int stands = 0;
    for (int i = 0; i < engagement->n_actors; i++)
        stands += sand_table_get(table, engagement->actors[i], SAND_STANDS);
    ff_survey_combat(table, assessment);
    if (sand_table_is_tracked(table) && sand_table_get(table, attacker, FF_CHARGING) == SAND_NONE)
        sand_assessment_ask(assessment, COLD_STEEL, SAND_INPUT_ASSUMED);
    else
        sand_assessment_read(assessment, COLD_STEEL,
                             sand_table_is(table, attacker, FF_COLD_STEEL) ||
                                 sand_table_is(table, attacker, FF_BROKE_THROUGH),
                             SAND_BY_THING(attacker));
    read_side(table, assessment, ATTACKER, attacker, stands);
    read_side(table, assessment, DEFENDER, defender, sand_table_get(table, defender, SAND_STANDS));
    sand_assessment_read(assessment, CAVALRY,
                         ff_arm(table, attacker) == FF_CAVALRY ? OVER_OPEN_GROUND : ON_FOOT,
                         SAND_BY_THING(attacker));
    sand_assessment_read(assessment, GUNS, ff_is_guns(table, defender), SAND_BY_THING(defender));
    sand_assessment_read(assessment, DAMAGED, sand_table_is(table, defender, FF_DAMAGED),
                         SAND_BY_THING(defender));
    if (ff_all_placed(table, engagement)) {
        read_ground(table, assessment);
        read_flank(table, assessment);
    } else if (ff_formation(table, defender) == FF_GARRISON) {
        sand_assessment_read(assessment, GROUND, BUILDING, SAND_BY_THING(defender));
    } else {
        sand_assessment_ask(assessment, GROUND, SAND_INPUT_ASSUMED);
        sand_assessment_ask(assessment, DEFENDER + EXPOSED, SAND_INPUT_ASSUMED);
    }
}

static void beat(const SandTable *table, SandDraft *draft, int unit, int enemy, FfRetreat retreat)
{
    if (retreat == FF_ROUT)
        ff_put_at_risk(table, draft, ff_attached_leader(table, unit));
    if (sand_table_get(table, unit, SAND_STANDS) == 0)
        return;
    sand_draft_set(draft, unit, ff_is_guns(table, unit) ? FF_SILENCED : FF_DISORDERED, TRUE);
    if (ff_is_guns(table, unit) && retreat == FF_BEYOND_CLOSE_RANGE)
        sand_draft_set(draft, unit, FF_DAMAGED, TRUE);
    ff_retreat(table, draft, unit, enemy, retreat);
}

/* The victor steps onto the ground that the defender stood on, and may have half a move to go on with. */
static void follow_up(const SandTable *table, SandDraft *draft, int attacker, double depth, int result)
{
    const gboolean breaks_through =
        result >= DRIVEN_BACK && !sand_table_is(table, attacker, FF_BROKE_THROUGH);
    const SandPose start = sand_table_pose(table, attacker);
    const SandPose ahead = {sand_step(start.at, sand_heading(start.facing), depth), start.facing};
    sand_draft_set(draft, attacker, FF_CHARGING, SAND_NONE);
    if (!ff_is_in_play(table, attacker))
        return;
    sand_draft_set(draft, attacker, FF_TRAIL_LENGTH, 0);
    ff_give_orders(draft, attacker, breaks_through ? FF_BREAKTHROUGH : FF_HOLD);
    if (depth == 0 || !sand_table_is_placed(table, attacker) ||
        ff_judge_halt(table, attacker, ahead, NULL).reason != NULL)
        return;
    ff_travel(table, draft, attacker, ahead);
    ff_spend_move(table, draft, attacker, depth, depth);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const SandEngagement *engagement = &assessment->engagement;
    const int attacker = lead_unit(table, engagement);
    const int defender = engagement->target;
    for (int i = 0; i < engagement->n_actors; i++)
        ff_close_with(table, draft, engagement->actors[i], defender);
    const double room = outcome->result == HARD_PRESSED ? sand_table_figure(table, FF_CHARGE_GIVE_GROUND) -
                                                              sand_table_figure(table, FF_MOVE_STAND_OFF)
                                                        : INFINITY;
    const double depth = ff_post_feature(table, defender) == SAND_NONE
                             ? MIN(room, ff_block(table, defender, sand_table_pose(table, defender), 0).depth)
                             : 0;
    ff_lose(draft, attacker, (int)outcome->values[ATTACKER_LOST]);
    ff_lose(draft, defender, (int)outcome->values[DEFENDER_LOST]);
    for (int i = 0; i < engagement->n_actors && outcome->result <= DESPERATE_STRUGGLE; i++)
        beat(table, draft, engagement->actors[i], defender, (FfRetreat)outcome->values[ATTACKER_RETREAT]);
    if (outcome->result >= DESPERATE_STRUGGLE)
        beat(table, draft, defender, attacker, (FfRetreat)outcome->values[DEFENDER_RETREAT]);
    for (int i = 0; i < engagement->n_actors && outcome->result > DESPERATE_STRUGGLE; i++)
        follow_up(table, draft, engagement->actors[i], depth, outcome->result);
    for (int i = 0; i < engagement->n_actors && outcome->result <= DESPERATE_STRUGGLE; i++)
        ff_give_orders(draft, engagement->actors[i], FF_HOLD);
    if (outcome->result == DESPERATE_STRUGGLE)
        ff_fight_on(table, draft, engagement);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    for (int i = 0; i < engagement->n_actors; i++)
        if (!ff_is_troops(table, engagement->actors[i]) ||
            ff_fort_held_by(table, engagement->actors[i]) != SAND_NONE)
            return FALSE;
    return ff_is_attack(table, engagement) && ff_fort_held_by(table, engagement->target) == SAND_NONE;
}

const SandProcedure FF_CHARGE = {
    .id = "charge",
    .label = N_("Charge combat"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_CHARGE_RECOIL,

    .dice = 2,
    .sides = 10,
    .opposed = TRUE,
    .resolve = resolve,
    .suits = suits,
    .is_timely = ff_combat_is_timely,
    .survey = survey,
    .apply = apply,
    .paper_note =
        N_("Each side adds its own modifiers to its own die. A great difference costs more stands: see the "
           "last table. A gun is lost only when it is swept from the field, or driven back while damaged."),
};
