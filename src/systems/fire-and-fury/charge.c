/* Charge combat in the field. */
#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/formations.h"
#include "systems/fire-and-fury/grips.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/onset.h"
#include "systems/fire-and-fury/pursuit.h"
#include "systems/fire-and-fury/retreat.h"

#define SLOPE_SAMPLE 0.1

/* Each side has these inputs, the attacker's first. */
enum { QUALITY, STRENGTH, STANDS, HAMPERED, LEADER, EXPOSED, SECOND_RANK, OPEN_ORDER, SIDE_INPUTS };
enum {
    ATTACKER = 0,
    DEFENDER = SIDE_INPUTS,
    COLD_STEEL = 2 * SIDE_INPUTS,
    CAVALRY,
    GROUND,
    GUNS,
    DAMAGED,
    LEADING,
    FREE
};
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
    [LEADING] = FF_LEADING_INPUT,
    [FREE] = SAND_FREE_MODIFIER,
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

static const int BY_QUALITY[] = {[FF_RAW] = FF_CHARGE_RAW,
                                 [FF_TRAINED] = FF_CHARGE_TRAINED,
                                 [FF_VETERAN] = FF_CHARGE_VETERAN,
                                 [FF_ELITE] = FF_CHARGE_ELITE};
static const int BY_STRENGTH[] = {
    [SAND_FRESH] = FF_CHARGE_FRESH, [SAND_WORN] = FF_CHARGE_WORN, [SAND_SPENT] = FF_CHARGE_SPENT};
static const int BY_GROUND[] = {[SLOPE] = FF_CHARGE_SLOPE,
                                [STREAM] = FF_CHARGE_STREAM,
                                [WOODS] = FF_CHARGE_WOODS,
                                [SUNKEN_ROAD] = FF_CHARGE_SUNKEN_ROAD,
                                [BUILDING] = FF_CHARGE_BUILDING};

static void weigh_side(const SandCast *cast, SandParty party, int own, int other)
{
    sand_cast_modify(cast, party,
                     sand_cast_rated(cast, own + QUALITY, BY_QUALITY[sand_cast_like(cast, own + QUALITY)]),
                     own + QUALITY);
    if (party == SAND_PARTY_ATTACKER || !sand_cast_flag(cast, GUNS))
        sand_cast_modify(cast, party, BY_STRENGTH[sand_cast_whole(cast, own + STRENGTH)], own + STRENGTH);
    sand_cast_modify_if(cast, party, FF_CHARGE_HAMPERED, own + HAMPERED);
    sand_cast_modify_if(cast, party, FF_CHARGE_LEADER, own + LEADER);
    sand_cast_modify_if(cast, party, FF_CHARGE_EXPOSED, own + EXPOSED);
    sand_cast_modify_if(cast, party, FF_CHARGE_SECOND_RANK, own + SECOND_RANK);
    sand_cast_modify_if(cast, party, FF_CHARGE_OPEN_ORDER, own + OPEN_ORDER);
    const double odds = cast->inputs[other + STANDS] / cast->inputs[own + STANDS];
    const int step = sand_cast_band(cast, &(SandBands){FF_CHARGE_ODDS_1, ODDS_STEPS}, odds);
    if (step > 0)
        sand_cast_modify(cast, party, FF_CHARGE_OUTNUMBERED_1 + step - 1, other + STANDS)->argument = odds;
}

static void resolve(const SandCast *cast)
{
    static const int RETREATS[] = {[REPULSED] = FF_ROUT,
                                   [RECOIL] = FF_BEYOND_CLOSE_RANGE,
                                   [FALTER] = FF_GIVE_GROUND,
                                   [DESPERATE_STRUGGLE] = FF_STAND_FAST,
                                   [HARD_PRESSED] = FF_GIVE_GROUND,
                                   [DRIVEN_BACK] = FF_BEYOND_CLOSE_RANGE,
                                   [SWEPT] = FF_ROUT};
    weigh_side(cast, SAND_PARTY_ATTACKER, ATTACKER, DEFENDER);
    sand_cast_modify_if(cast, SAND_PARTY_ATTACKER, FF_CHARGE_COLD_STEEL, COLD_STEEL);
    sand_cast_modify_if(cast, SAND_PARTY_ATTACKER,
                        sand_cast_whole(cast, CAVALRY) == OVER_OPEN_GROUND ? FF_CHARGE_CAVALRY
                                                                           : FF_CHARGE_CAVALRY_BROKEN_GROUND,
                        CAVALRY);
    weigh_side(cast, SAND_PARTY_DEFENDER, DEFENDER, ATTACKER);
    sand_cast_modify_if(cast, SAND_PARTY_DEFENDER, BY_GROUND[sand_cast_whole(cast, GROUND)], GROUND);

    const int difference = sand_cast_total(cast);
    const int result = sand_cast_band(cast, &FF_CHARGE_BANDS, difference);
    const int retreat = RETREATS[result];
    const double lost = retreat == FF_ROUT
                            ? 2 + MAX(0, abs(difference) - sand_cast_figure(cast, FF_CHARGE_SLAUGHTER))
                            : retreat == FF_BEYOND_CLOSE_RANGE;
    double *values = cast->outcome->values;
    cast->outcome->result = result;
    if (result == DESPERATE_STRUGGLE) {
        values[ATTACKER_LOST] = values[DEFENDER_LOST] = 1;
    } else if (result < DESPERATE_STRUGGLE) {
        values[ATTACKER_LOST] = lost;
        values[ATTACKER_RETREAT] = retreat;
    } else {
        values[DEFENDER_LOST] =
            sand_cast_flag(cast, GUNS)
                ? result == SWEPT || (result == DRIVEN_BACK && sand_cast_flag(cast, DAMAGED))
                : lost;
        values[DEFENDER_RETREAT] = retreat;
    }
}

static void read_named(SandAssessment *assessment, int input, int words, int thing)
{
    sand_assessment_read(assessment, input, words != 0, (SandCause){thing, SAND_NONE, words});
}

/* Each of these two gives a remark, or 0. */
static int handicap_of(const SandTable *table, int unit)
{
    if (sand_table_is(table, unit, FF_DISORDERED))
        return FF_SAY_DISORDERED;
    if (sand_table_is(table, unit, FF_SILENCED))
        return FF_SAY_SILENCED;
    return sand_table_is(table, unit, FF_LOW_AMMUNITION) ? FF_SAY_LOW_AMMUNITION : 0;
}

static int exposure_of(const SandTable *table, int unit)
{
    static const int BY_FORMATION[G_N_ELEMENTS(FF_FORMATIONS)] = {[FF_MARCH_COLUMN] = FF_SAY_MARCH_COLUMN,
                                                                  [FF_LIMBERED] = FF_SAY_LIMBERED,
                                                                  [FF_BROKEN] = FF_SAY_BROKEN};
    return sand_table_is(table, unit, FF_UNFORMED) ? FF_SAY_UNFORMED
                                                   : BY_FORMATION[ff_formation(table, unit)];
}

/* The leading unit gives the modifiers, and all count toward the numbers. */
static void read_side(const SandTable *table, SandAssessment *assessment, int side, int unit,
                      const FfParty *party)
{
    const int leader = ff_attached_leader(table, unit);
    int stands = 0;
    for (int i = 0; i < party->count; i++)
        stands += sand_table_get(table, party->units[i], SAND_STANDS);
    sand_assessment_give(assessment, side + QUALITY, sand_table_get(table, unit, FF_QUALITY), unit);
    sand_assessment_give(assessment, side + STRENGTH, sand_thing_strength(sand_table_thing(table, unit)),
                         unit);
    sand_assessment_give(assessment, side + STANDS, MAX(1, stands), unit);
    read_named(assessment, side + HAMPERED, handicap_of(table, unit), unit);
    read_named(assessment, side + LEADER, leader != SAND_NONE ? FF_SAY_LED_BY : 0, leader);
    read_named(assessment, side + EXPOSED, exposure_of(table, unit), unit);
    sand_assessment_give(assessment, side + SECOND_RANK, ff_has_second_rank(table, unit), unit);
    sand_assessment_give(assessment, side + OPEN_ORDER, ff_formation(table, unit) == FF_OPEN_ORDER, unit);
}

/* Guns lead only where there are no troops. */
static double merit_of(const SandTable *table, int unit)
{
    const SandThing *thing = sand_table_thing(table, unit);
    if (ff_is_guns(table, unit))
        return -INFINITY;
    const struct {
        int figure;
        gboolean applies;
    } modifiers[] = {
        {BY_STRENGTH[sand_thing_strength(thing)], TRUE},
        {FF_CHARGE_HAMPERED, handicap_of(table, unit) != 0},
        {FF_CHARGE_LEADER, ff_attached_leader(table, unit) != SAND_NONE},
        {FF_CHARGE_EXPOSED, exposure_of(table, unit) != 0},
        {FF_CHARGE_SECOND_RANK, ff_has_second_rank(table, unit)},
        {FF_CHARGE_OPEN_ORDER, ff_formation(table, unit) == FF_OPEN_ORDER},
        {FF_CHARGE_COLD_STEEL, sand_table_is(table, unit, FF_COLD_STEEL)},
        {FF_CHARGE_CAVALRY, ff_arm(table, unit) == FF_CAVALRY && sand_foe(table, unit) != SAND_NONE}};
    double merit = sand_table_rated(table, unit, FF_QUALITY, BY_QUALITY[ff_quality(table, unit)]);
    for (gsize i = 0; i < G_N_ELEMENTS(modifiers); i++)
        merit += modifiers[i].applies ? sand_table_figure(table, modifiers[i].figure) : 0;
    return merit;
}

/* The hill of which a course climbs enough of the slope, and does not end lower than it began. */
static int slope_charged_up(const SandTable *table, const SandPoint *course, int count)
{
    const SandSightRules rules = sand_table_sight_rules(table);
    const double first = sand_map_height(table->map, &rules, course[0]);
    double height = first;
    double climb = 0;
    SandPoint top = course[0];
    for (int leg = 1; leg < count; leg++) {
        const int samples = (int)ceil(sand_distance(course[leg - 1], course[leg]) / SLOPE_SAMPLE);
        if (!sand_map_may_slope(table->map, &rules, (SandSegment){course[leg - 1], course[leg]}))
            continue;
        for (int i = 1; i <= samples; i++) {
            const SandPoint point = sand_between(course[leg - 1], course[leg], (double)i / samples);
            const double next = sand_map_height(table->map, &rules, point);
            climb += MAX(0, next - height);
            top = next > height ? point : top;
            height = next;
        }
    }
    if (climb <= 0 || climb * rules.slope_width < sand_table_figure(table, FF_CHARGE_CLIMB) - SAND_TOUCH ||
        height < first - SAND_TOUCH)
        return SAND_NONE;
    return sand_map_hill_at(table->map, top);
}

static void read_ground(const SandTable *table, SandAssessment *assessment, int attacker, int defender)
{
    SandPoint course[SAND_MAX_TRAIL + 1];
    const int count = ff_course_of_charge(table, attacker, defender, course);
    const int slope = slope_charged_up(table, course, count);
    int stream = SAND_NONE;
    int rough = SAND_NONE;
    for (int i = 1; i < count; i++) {
        const SandSegment leg = {course[i - 1], course[i]};
        stream = MAX(stream, sand_map_first_crossed(table->map, SAND_TERRAIN_STREAM, leg));
        rough = MAX(rough, ff_broken_area_on(table, leg));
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

/* A unit that a charger merely touches beside its target is never outflanked by it. */
static void read_flank(const SandTable *table, SandAssessment *assessment, const FfCombat *combat)
{
    const SandEngagement *engagement = &assessment->engagement;
    for (int i = 0; i < engagement->n_actors; i++) {
        const int unit = engagement->actors[i];
        const int target =
            ff_party_has(&combat->attackers, unit) ? sand_foe(table, unit) : engagement->target;
        const SandFace face = ff_face_struck(table, unit, target);
        if (face != SAND_FRONT && ff_formation(table, target) != FF_GARRISON)
            read_named(assessment, DEFENDER + EXPOSED,
                       face == SAND_REAR ? FF_SAY_REAR_BY : FF_SAY_OUTFLANKED_BY, unit);
    }
}

static void read_manner(const SandTable *table, SandAssessment *assessment, int attacker)
{
    const int steel = sand_table_is(table, attacker, FF_COLD_STEEL) ? FF_SAY_COLD_STEEL : 0;
    if (sand_table_is(table, attacker, FF_BROKE_THROUGH) || ff_allowance(table, attacker) == FF_BREAKTHROUGH)
        read_named(assessment, COLD_STEEL, FF_SAY_BREAKTHROUGH, attacker);
    else if (sand_table_is_tracked(table) && sand_foe(table, attacker) == SAND_NONE)
        sand_assessment_ask(assessment, COLD_STEEL, SAND_INPUT_ASSUMED);
    else
        read_named(assessment, COLD_STEEL, steel, attacker);
    sand_assessment_give(assessment, CAVALRY,
                         ff_arm(table, attacker) == FF_CAVALRY ? OVER_OPEN_GROUND : ON_FOOT, attacker);
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const SandEngagement *engagement = &assessment->engagement;
    const FfCombat combat = ff_combat_around(table, engagement->target);
    const FfParty attackers = ff_party_of(engagement);
    const int attacker = ff_leading_attacker(table, assessment, LEADING, merit_of);
    const int defender = ff_leading_unit(table, &combat.defenders, merit_of);
    ff_survey_combat(table, assessment);
    if (combat.defenders.count > 1)
        assessment->prompt = sand_say_count(N_("{n} units defend together, and {unit} leads them."), defender,
                                            combat.defenders.count);
    read_manner(table, assessment, attacker);
    read_side(table, assessment, ATTACKER, attacker, &attackers);
    read_side(table, assessment, DEFENDER, defender, &combat.defenders);
    sand_assessment_give(assessment, GUNS, ff_is_guns(table, defender), defender);
    sand_assessment_give(assessment, DAMAGED, sand_table_is(table, defender, FF_DAMAGED), defender);
    if (ff_all_placed(table, engagement)) {
        read_ground(table, assessment, attacker, defender);
        read_flank(table, assessment, &combat);
    } else if (ff_formation(table, defender) == FF_GARRISON) {
        sand_assessment_give(assessment, GROUND, BUILDING, defender);
    } else {
        sand_assessment_ask(assessment, GROUND, SAND_INPUT_ASSUMED);
        sand_assessment_ask(assessment, DEFENDER + EXPOSED, SAND_INPUT_ASSUMED);
    }
}

/* Guns that do not lead suffer what the table gives to guns all the same. */
static void shake(const SandTable *table, SandDraft *draft, int unit, gboolean leads, FfRetreat retreat)
{
    const gboolean guns = ff_is_guns(table, unit);
    if (retreat == FF_ROUT)
        ff_put_at_risk(table, draft, ff_attached_leader(table, unit));
    if (guns && !leads &&
        (retreat == FF_ROUT || (retreat == FF_BEYOND_CLOSE_RANGE && sand_table_is(table, unit, FF_DAMAGED))))
        ff_lose(draft, unit, 1);
    if (!ff_is_in_play(table, unit))
        return;
    sand_draft_set(draft, unit, guns ? FF_SILENCED : FF_DISORDERED, TRUE);
    if (guns && retreat == FF_BEYOND_CLOSE_RANGE)
        sand_draft_set(draft, unit, FF_DAMAGED, TRUE);
}

static void beat(const SandTable *table, SandDraft *draft, const FfParty *losers, const FfParty *victors,
                 FfRetreat retreat)
{
    for (int i = 0; i < losers->count; i++) {
        shake(table, draft, losers->units[i], i == 0, retreat);
        ff_retreat(table, draft, losers->units[i], victors, retreat);
    }
}

static FfParty led_by(FfParty party, int leading)
{
    for (int i = party.count - 1; i > 0; i--)
        if (party.units[i] == leading) {
            party.units[i] = party.units[i - 1];
            party.units[i - 1] = leading;
        }
    return party;
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const SandEngagement *engagement = &assessment->engagement;
    const FfParty standing = ff_combat_around(table, engagement->target).defenders;
    const FfParty defenders = led_by(standing, ff_leading_unit(table, &standing, merit_of));
    const FfParty attackers = led_by(ff_party_of(engagement), ff_chosen_attacker(assessment, LEADING));
    ff_open_combat(table, draft, engagement, attackers.units[0]);
    for (int i = 1; i < defenders.count; i++)
        sand_draft_remark(draft, (SandRemark){FF_SAY_FIGHTS_BESIDE, defenders.units[i], defenders.units[0]});
    const FfPrize prize = ff_prize_of(table, &attackers);
    ff_take_losses(table, draft, attackers.units[0], (int)outcome->values[ATTACKER_LOST]);
    ff_take_losses(table, draft, defenders.units[0], (int)outcome->values[DEFENDER_LOST]);
    if (outcome->result <= DESPERATE_STRUGGLE)
        beat(table, draft, &attackers, &defenders, (FfRetreat)outcome->values[ATTACKER_RETREAT]);
    if (outcome->result >= DESPERATE_STRUGGLE)
        beat(table, draft, &defenders, &attackers, (FfRetreat)outcome->values[DEFENDER_RETREAT]);
    for (int i = 0; i < attackers.count && outcome->result <= DESPERATE_STRUGGLE; i++)
        ff_allow(draft, attackers.units[i], FF_HOLD);
    if (outcome->result > DESPERATE_STRUGGLE)
        ff_follow_up(table, draft, &prize, outcome->result >= DRIVEN_BACK);
    if (outcome->result == DESPERATE_STRUGGLE)
        ff_fight_on(table, draft, engagement, &standing);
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
    .free_modifier = FREE,
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_CHARGE_RECOIL,
    .table_only = 1U << LEADING,
    .prominent = 1U << LEADING,
    .dice = 2,
    .sides = 10,
    .opposed = TRUE,
    .has_leading_units = TRUE,
    .resolve = resolve,
    .suits = suits,
    .is_timely = ff_combat_is_timely,
    .survey = survey,
    .apply = apply,
};
