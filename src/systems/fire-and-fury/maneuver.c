/* The check that decides what a unit may do in its turn. */
#include "rules/room.h"
#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/command.h"
#include "systems/fire-and-fury/escape.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/halting.h"
#include "systems/fire-and-fury/key-positions.h"
#include "systems/fire-and-fury/retreat.h"
#include "systems/fire-and-fury/sequence.h"
#include "systems/fire-and-fury/threats.h"
#include "systems/fire-and-fury/victory.h"

enum {
    DIE,
    STATE,
    COMMAND,
    FOG,
    TALENT,
    STRANGER,
    ATTACHED,
    QUALITY,
    STRENGTH,
    POSTURE,
    OUTFLANKED,
    CASUALTIES,
    KEY_LOST,
    FREE
};
enum { PANIC, FALL_BACK, WAVERING, TARDY, SHAKEN, WELL_HANDLED, RALLY, DOUBLE_QUICK, ELAN };
/* The last is not declared: it only carries the die to the leader who shares it. */
enum { LOST, RETREAT, MOVES, ENDS_DISORDERED, ENDS_BROKEN, ROLLED };
enum { GOOD_ORDER, DISORDERED, BROKEN, GUNS };
enum { IN_THE_OPEN, IN_COVER, IN_COLUMN };

/* How far a mob may shift to find room for its line. */
#define REFORMING_REACH 8.0

const SandBands FF_IN_ORDER_BANDS = {FF_MANEUVER_FALL_BACK, 4,
                                     (const int[]){PANIC, FALL_BACK, TARDY, WELL_HANDLED, DOUBLE_QUICK}};
const SandBands FF_OUT_OF_ORDER_BANDS = {FF_MANEUVER_WAVERING, 4,
                                         (const int[]){PANIC, WAVERING, SHAKEN, RALLY, ELAN}};

static const SandChoice STATES[] = {{"good-order", N_("Good order")},
                                    {"disordered", N_("Disordered")},
                                    {"broken", N_("Broken")},
                                    {"guns", N_("Guns")}};
static const SandChoice COMMANDS[] = {
    {"in", N_("In command")}, {"provisional", N_("Provisional")}, {"out", N_("Out of command")}};
static const SandChoice TALENTS[] = {{"poor", N_("Poor")}, {"able", N_("Able")}, {"gallant", N_("Gallant")}};
static const SandChoice POSTURES[] = {
    {"none", N_("Neither")}, {"cover", N_("Linear cover or garrison")}, {"column", N_("Column or limbered")}};
static const SandChoice CASUALTY_LEVELS[] = {
    {"light", N_("Light")}, {"heavy", N_("Heavy")}, {"greater", N_("Heavy, and greater losses")}};

static const SandField INPUTS[] = {
    [DIE] = SAND_RANGED(SAND_FIELD_COUNT, "shared-die", N_("Die already rolled for its leader"), 0, 0, 10),
    [STATE] = SAND_CHOICE("state", N_("State"), STATES, GOOD_ORDER),
    [COMMAND] = SAND_CHOICE("command", N_("Command"), COMMANDS, FF_IN_COMMAND),
    [FOG] = SAND_CHOICE("fog", N_("Fog"), FF_WEATHERS, FF_CLEAR),
    [TALENT] = SAND_CHOICE("leader", N_("Its leader"), TALENTS, FF_ABLE),
    [STRANGER] = SAND_FLAG("stranger", N_("He is from outside its chain of command")),
    [ATTACHED] = SAND_FLAG("attached", N_("Leader or brave colonel attached")),
    [QUALITY] = SAND_CHOICE("quality", N_("Quality"), FF_QUALITIES, FF_TRAINED),
    [STRENGTH] = SAND_CHOICE("strength", N_("Strength"), SAND_STRENGTHS, SAND_WORN),
    [POSTURE] = SAND_CHOICE("posture", N_("Cover or column"), POSTURES, IN_THE_OPEN),
    [OUTFLANKED] = SAND_FLAG("outflanked", N_("Outflanked")),
    [CASUALTIES] = SAND_CHOICE("casualties", N_("Casualties"), CASUALTY_LEVELS, FF_LIGHT_CASUALTIES),
    [KEY_LOST] = SAND_FLAG("key-lost", N_("Key position lost")),
    [FREE] = SAND_FREE_MODIFIER,
};

static const SandChoice RESULTS[] = {{"panic", N_("Panic")},
                                     {"fall-back", N_("Fall Back")},
                                     {"wavering", N_("Wavering")},
                                     {"tardy", N_("Tardy")},
                                     {"shaken", N_("Shaken")},
                                     {"well-handled", N_("Well Handled")},
                                     {"rally", SAND_SENSE("result", "Rally")},
                                     {"double-quick", N_("Double Quick")},
                                     {"rally-with-elan", N_("Rally with Elan")}};

static const SandField VALUES[] = {
    [LOST] = SAND_RANGED(SAND_FIELD_COUNT, "stands_lost", N_("Stands lost"), 0, 0, SAND_MAX_STANDS),
    [RETREAT] = SAND_CHOICE("retreat", N_("Retreat"), FF_RETREATS, FF_STAND_FAST),
    [MOVES] = SAND_RANGED(SAND_FIELD_NUMBER, "moves", N_("Moves allowed"), 0, 0, 0),
    [ENDS_DISORDERED] = SAND_FLAG("disordered", N_("Disordered")),
    [ENDS_BROKEN] = SAND_FLAG("broken", N_("Broken")),
};

static gboolean needs_dice(const SandCast *cast)
{
    return cast->inputs[DIE] == 0;
}

static void weigh_command(const SandCast *cast)
{
    const int command = sand_cast_whole(cast, COMMAND);
    const int fog = sand_cast_whole(cast, FOG);
    if (command == FF_OUT_OF_COMMAND) {
        sand_cast_modify(
            cast, SAND_PARTY_NONE,
            fog == FF_THICK || fog == FF_THIN ? FF_FOGS[fog].command : FF_MANEUVER_OUT_OF_COMMAND, COMMAND);
    } else {
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_TALENT_FIGURES[sand_cast_whole(cast, TALENT)], TALENT);
        sand_cast_modify_if(cast, SAND_PARTY_NONE, FF_MANEUVER_STRANGER, STRANGER);
        sand_cast_modify_if(cast, SAND_PARTY_NONE, FF_PATCHY_COMMAND, COMMAND);
    }
    sand_cast_modify_if(cast, SAND_PARTY_NONE, FF_MANEUVER_ATTACHED, ATTACHED);
}

static void weigh(const SandCast *cast)
{
    static const int BY_QUALITY[] = {[FF_RAW] = FF_MANEUVER_RAW,
                                     [FF_TRAINED] = FF_MANEUVER_TRAINED,
                                     [FF_VETERAN] = FF_MANEUVER_VETERAN,
                                     [FF_ELITE] = FF_MANEUVER_ELITE};
    static const int BY_STRENGTH[] = {
        [SAND_FRESH] = FF_MANEUVER_FRESH, [SAND_WORN] = FF_MANEUVER_WORN, [SAND_SPENT] = FF_MANEUVER_SPENT};
    const int state = sand_cast_whole(cast, STATE);
    weigh_command(cast);
    sand_cast_modify(cast, SAND_PARTY_NONE,
                     sand_cast_rated(cast, QUALITY, BY_QUALITY[sand_cast_like(cast, QUALITY)]), QUALITY);
    sand_cast_modify(cast, SAND_PARTY_NONE,
                     state == GUNS ? FF_MANEUVER_GUNS : BY_STRENGTH[sand_cast_whole(cast, STRENGTH)],
                     STRENGTH);
    sand_cast_modify_if(cast, SAND_PARTY_NONE,
                        sand_cast_whole(cast, POSTURE) == IN_COVER ? FF_MANEUVER_COVER : FF_MANEUVER_COLUMN,
                        POSTURE);
    if (state == BROKEN)
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_MANEUVER_BROKEN, STATE);
    else
        sand_cast_modify_if(cast, SAND_PARTY_NONE, FF_MANEUVER_OUTFLANKED, OUTFLANKED);
    sand_cast_modify_if(cast, SAND_PARTY_NONE,
                        sand_cast_whole(cast, CASUALTIES) == FF_HEAVY_CASUALTIES
                            ? FF_MANEUVER_HEAVY_CASUALTIES
                            : FF_MANEUVER_GREATER_LOSSES,
                        CASUALTIES);
    sand_cast_modify_if(cast, SAND_PARTY_NONE, FF_MANEUVER_KEY_LOST, KEY_LOST);
}

static FfAllowance allowance_for(int result, gboolean broken)
{
    switch (result) {
    case DOUBLE_QUICK:
        return FF_DOUBLE_QUICK;
    case WELL_HANDLED:
        return FF_FULL_MOVE;
    case TARDY:
        return FF_TARDY;
    case ELAN:
        return broken ? FF_HALF_MOVE : FF_FULL_MOVE;
    case RALLY:
        return broken ? FF_HOLD : FF_TARDY;
    default:
        return FF_HOLD;
    }
}

static void resolve(const SandCast *given)
{
    SandCast cast = *given;
    if (!needs_dice(given))
        cast.dice = (SandDice){1, {sand_cast_whole(&cast, DIE)}};
    weigh(&cast);
    const int state = sand_cast_whole(&cast, STATE);
    const gboolean is_shaken = state == DISORDERED || state == BROKEN;
    const int total = sand_cast_total(&cast);
    const int result = sand_cast_band(&cast, is_shaken ? &FF_OUT_OF_ORDER_BANDS : &FF_IN_ORDER_BANDS, total);
    const gboolean routs = result == PANIC;
    const gboolean falls_back = result == FALL_BACK || result == WAVERING || result == SHAKEN;
    const double moves[] = {[FF_HALF_MOVE] = 0.5,
                            [FF_TARDY] = 0.5,
                            [FF_FULL_MOVE] = 1,
                            [FF_DOUBLE_QUICK] = sand_cast_figure(&cast, FF_MOVE_DOUBLE_QUICK)};

    double *values = cast.outcome->values;
    cast.outcome->result = result;
    values[ROLLED] = cast.dice.faces[0];
    values[LOST] = routs && is_shaken ? sand_cast_figure(&cast, FF_MANEUVER_WAVERING) - 1 - total : 0;
    values[RETREAT] = routs ? FF_ROUT : falls_back ? FF_BEYOND_CLOSE_RANGE : FF_STAND_FAST;
    values[MOVES] = moves[allowance_for(result, state == BROKEN)];
    values[ENDS_BROKEN] = state != GUNS && routs;
    values[ENDS_DISORDERED] = state != GUNS && (routs || result == FALL_BACK || result == WAVERING);
}

static int state_of(const SandTable *table, int unit)
{
    if (ff_is_guns(table, unit))
        return GUNS;
    return ff_formation(table, unit) == FF_BROKEN ? BROKEN : sand_table_is(table, unit, FF_DISORDERED);
}

/* Where the table cannot tell, it is in command unless the game master says not. */
static FfCommand command_of(const SandTable *table, const SandAssessment *assessment, int unit)
{
    const int presumed = ff_presumed_leader(table, unit);
    if (presumed == SAND_NONE)
        return ff_command_of(table, unit);
    const gboolean is_out =
        sand_assessment_given(assessment, COMMAND) && assessment->inputs[COMMAND] == FF_OUT_OF_COMMAND;
    return is_out ? (FfCommand){FF_OUT_OF_COMMAND, SAND_NONE} : (FfCommand){FF_IN_COMMAND, presumed};
}

static void read_command(const SandTable *table, SandAssessment *assessment, int unit)
{
    const FfCommand command = command_of(table, assessment, unit);
    const int attached = ff_attached_leader(table, unit);
    const SandCause cause = SAND_BY_THING(command.leader != SAND_NONE ? command.leader : attached);
    sand_assessment_read(assessment, FOG, ff_weather(table), SAND_NO_CAUSE);
    sand_assessment_read(assessment, ATTACHED, attached != SAND_NONE, ff_because(FF_SAY_LED_BY, attached));
    sand_assessment_read(assessment, COMMAND, command.state, cause);
    /* One whose own superiors are all gone may yet have a stranger near. */
    if (ff_presumed_leader(table, unit) != SAND_NONE ||
        (!sand_table_is_placed(table, unit) && command.state == FF_OUT_OF_COMMAND &&
         ff_weather(table) != FF_THICK && ff_formation(table, unit) != FF_GARRISON))
        sand_assessment_ask(assessment, COMMAND, SAND_INPUT_ASSUMED);
    sand_assessment_read(assessment, STRANGER, command.is_stranger,
                         ff_because(FF_SAY_STRANGER, command.leader));
    const int talent =
        command.leader != SAND_NONE ? sand_table_get(table, command.leader, FF_TALENT) : FF_ABLE;
    sand_assessment_read(assessment, TALENT, talent,
                         talent == FF_ABLE
                             ? cause
                             : ff_because(talent == FF_POOR ? FF_SAY_POOR : FF_SAY_GALLANT, command.leader));
    sand_assessment_read(
        assessment, DIE,
        command.leader != SAND_NONE ? sand_table_get(table, command.leader, FF_SHARED_DIE) : 0, cause);
}

static void read_ground(const SandTable *table, SandAssessment *assessment, int unit)
{
    const FfFormation formation = ff_formation(table, unit);
    const int cover = formation == FF_BROKEN
                          ? SAND_NONE
                          : MAX(ff_post_feature(table, unit),
                                MAX(ff_fence_lined(table, unit), ff_sunken_road_lined(table, unit)));
    static const FfRemark COLUMNS[G_N_ELEMENTS(FF_FORMATIONS)] = {[FF_MARCH_COLUMN] = FF_SAY_MARCH_COLUMN,
                                                                  [FF_FIELD_COLUMN] = FF_SAY_FIELD_COLUMN,
                                                                  [FF_LIMBERED] = FF_SAY_LIMBERED};
    const int words = formation == FF_GARRISON ? FF_SAY_HOLDING : FF_SAY_LINING;
    if (COLUMNS[formation] != 0)
        sand_assessment_read(assessment, POSTURE, IN_COLUMN, ff_because(COLUMNS[formation], unit));
    else if (cover != SAND_NONE || formation == FF_GARRISON || sand_table_is_placed(table, unit))
        sand_assessment_read(assessment, POSTURE, cover != SAND_NONE || formation == FF_GARRISON,
                             (SandCause){SAND_NONE, cover, cover != SAND_NONE ? words : 0});
    else
        sand_assessment_ask(assessment, POSTURE, SAND_INPUT_ASSUMED);
    const SandStand block = sand_block(table, unit);
    const int outflanker = sand_table_is_placed(table, unit) ? ff_outflanker(table, unit, &block) : SAND_NONE;
    if (sand_table_is_placed(table, unit))
        sand_assessment_read(assessment, OUTFLANKED, outflanker != SAND_NONE,
                             ff_because(FF_SAY_OUTFLANKED_BY, outflanker));
    else
        sand_assessment_ask(assessment, OUTFLANKED, SAND_INPUT_ASSUMED);
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    const SandThing *thing = sand_table_thing(table, unit);
    sand_assessment_refuse(assessment, ff_judge_check(table, unit));
    sand_assessment_read(assessment, STATE, state_of(table, unit), SAND_BY_THING(unit));
    sand_assessment_read(assessment, QUALITY, thing->attributes[FF_QUALITY].whole, SAND_BY_THING(unit));
    sand_assessment_read(assessment, STRENGTH, sand_thing_strength(thing), SAND_BY_THING(unit));
    sand_assessment_read(assessment, CASUALTIES, ff_casualties_of(table, unit), SAND_NO_CAUSE);
    sand_assessment_read(assessment, KEY_LOST, ff_has_lost_key(table, thing->side), SAND_NO_CAUSE);
    read_command(table, assessment, unit);
    read_ground(table, assessment, unit);
}

static gboolean may_form_line(const SandTable *table, int unit, SandPose pose)
{
    const SandStand block = sand_block_at(table, unit, pose);
    return ff_may_halt(table, unit, pose) && ff_crowding_enemy(table, unit, &block) == SAND_NONE;
}

/* They form line as near to where they stand as there is room, and turn to face the way that they came. */
static void reform(const SandTable *table, SandDraft *draft, int unit)
{
    const SandPoint centre = sand_table_centre(table, unit);
    sand_draft_set(draft, unit, FF_FORMATION, FF_LINE);
    if (!sand_table_is_placed(table, unit))
        return;
    SandPose pose = sand_pose_about(table, unit, centre, sand_table_pose(table, unit).facing + 180);
    sand_find_room(table, unit, may_form_line, REFORMING_REACH, &pose);
    sand_draft_move(draft, unit, (SandPlace){SAND_PRESENCE_PLACED, pose});
    sand_table_seat_riders(table, draft, unit);
}

static void apply_to_troops(const SandTable *table, SandDraft *draft, int unit, const SandOutcome *outcome)
{
    const gboolean fortified = ff_fort_held_by(table, unit) != SAND_NONE;
    const gboolean was_broken = ff_formation(table, unit) == FF_BROKEN;
    const SandStand block = sand_block(table, unit);
    const gboolean leaves =
        was_broken && sand_table_is_placed(table, unit) && ff_block_is_home(table, unit, &block);
    if (outcome->result == PANIC && (leaves || fortified)) {
        sand_draft_remark(draft, (SandRemark){leaves ? FF_SAY_LEAVES_FIELD : FF_SAY_SURRENDERS, unit});
        ff_lose(draft, unit, SAND_MAX_STANDS);
        return;
    }
    ff_lose(draft, unit, (int)outcome->values[LOST]);
    if (!ff_is_in_play(table, unit))
        return;
    sand_draft_set(draft, unit, FF_DISORDERED, outcome->values[ENDS_DISORDERED] != 0);
    if (was_broken && outcome->values[ENDS_BROKEN] == 0)
        reform(table, draft, unit);
    if (!fortified)
        ff_retreat(table, draft, unit, NULL, (FfRetreat)outcome->values[RETREAT]);
}

static void apply_to_guns(const SandTable *table, SandDraft *draft, int unit, const SandOutcome *outcome)
{
    const SandStand block = sand_block(table, unit);
    const gboolean is_safe =
        sand_table_is_placed(table, unit) && ff_close_enemy(table, unit, &block) == SAND_NONE;
    if (outcome->result == WELL_HANDLED || outcome->result == DOUBLE_QUICK)
        sand_draft_set(draft, unit, FF_SILENCED, FALSE);
    if (outcome->result != PANIC && (outcome->result != FALL_BACK || is_safe))
        return;
    sand_draft_set(draft, unit, FF_SILENCED, TRUE);
    if (!sand_table_is(table, unit, FF_NO_LIMBER))
        ff_retreat(table, draft, unit, NULL, (FfRetreat)outcome->values[RETREAT]);
    else if (outcome->result == PANIC)
        ff_lose(draft, unit, SAND_MAX_STANDS);
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int unit = assessment->engagement.actors[0];
    const int leader = command_of(table, assessment, unit).leader;
    if (leader != SAND_NONE && assessment->inputs[COMMAND] != FF_OUT_OF_COMMAND &&
        !sand_table_is(table, leader, FF_SHARED_DIE))
        sand_draft_set(draft, leader, FF_SHARED_DIE, (int)outcome->values[ROLLED]);
    ff_allow(draft, unit, allowance_for(outcome->result, assessment->inputs[STATE] == BROKEN));
    if (ff_is_guns(table, unit))
        apply_to_guns(table, draft, unit, outcome);
    else
        apply_to_troops(table, draft, unit, outcome);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return ff_is_unit(table, engagement->actors[0]) &&
           !sand_table_is(table, engagement->actors[0], FF_UNFORMED);
}

static gboolean shares_dice(const SandProcedure *procedure, const SandTable *table, int a, int b)
{
    const int leader = ff_command_of(table, a).leader;
    return leader != SAND_NONE && leader == ff_command_of(table, b).leader;
}

const SandProcedure FF_MANEUVER = {
    .id = "maneuver",
    .label = N_("Maneuver"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(INPUTS),
    .free_modifier = FREE,
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_MANEUVER_TARDY,
    .dice = 1,
    .sides = 10,
    .shares_dice = shares_dice,
    .shared_die = DIE,
    .needs_dice = needs_dice,
    .resolve = resolve,
    .suits = suits,
    .survey = survey,
    .apply = apply,
};
