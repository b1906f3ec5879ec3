/* The weather for a turn. */
#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/units.h"

enum { TURN, BEFORE, LIFTING, FREE };
/* The first three results are the weathers of the same name. */
enum { LIFTS = FF_CLEAR };
enum { WEATHER, LONGEST_RANGE, COVER, RADIUS, COMMAND };
enum { PERIODS = 3 };

static const SandField INPUTS[] = {
    [TURN] = SAND_RANGED(SAND_FIELD_COUNT, "turn", N_("Turn"), 2, 1, SAND_MAX_TURNS),
    [BEFORE] = SAND_CHOICE("before", N_("Last turn's weather"), FF_WEATHERS, FF_THICK),
    [LIFTING] = SAND_FLAG("lifting", N_("The fog has begun to lift")),
    [FREE] = SAND_FREE_MODIFIER,
};

static const SandChoice RESULTS[] = {{"thick", N_("Thick Fog")},
                                     {"thin", N_("Thin Fog")},
                                     {"patchy", N_("Patchy Fog")},
                                     {"lifts", N_("Fog Lifts")}};

static const SandField VALUES[] = {
    [WEATHER] = SAND_CHOICE("weather", N_("Weather"), FF_WEATHERS, FF_THICK),
    [LONGEST_RANGE] = SAND_RANGED(SAND_FIELD_LENGTH, "longest_range", N_("Longest range"), 0, 0, 0),
    [COVER] = SAND_RANGED(SAND_FIELD_NUMBER, "cover", N_("Cover from fog"), 0, 0, 0),
    [RADIUS] = SAND_RANGED(SAND_FIELD_LENGTH, "command_radius", N_("Radius of full command"), 0, 0, 0),
    [COMMAND] = SAND_RANGED(SAND_FIELD_NUMBER, "beyond_radius", N_("Maneuver modifier beyond it"), 0, 0, 0),
};

const FfFog FF_FOGS[] = {
    [FF_THICK] = {FF_THICK_RANGE, FF_THICK_COVER, FF_THICK_RADIUS, FF_THICK_COMMAND},
    [FF_THIN] = {FF_THIN_RANGE, FF_THIN_COVER, FF_THIN_RADIUS, FF_THIN_COMMAND},
    [FF_PATCHY] = {FF_PATCHY_RANGE, FF_PATCHY_COVER, FF_PATCHY_RADIUS, FF_PATCHY_COMMAND}};

static gboolean needs_dice(const SandCast *cast)
{
    return cast->inputs[TURN] >= sand_cast_figure(cast, FF_FOG_EARLY_TURN) && cast->inputs[LIFTING] == 0;
}

static void resolve(const SandCast *cast)
{
    static const int THINNER[] = {
        [FF_THICK] = FF_THIN, [FF_THIN] = FF_PATCHY, [FF_PATCHY] = FF_CLEAR, [FF_CLEAR] = FF_CLEAR};
    static const int BY_PERIOD[] = {FF_FOG_EARLY, FF_FOG_MIDDLE, FF_FOG_LATE};
    int result = sand_cast_flag(cast, LIFTING) ? LIFTS : FF_THICK;
    if (needs_dice(cast)) {
        const int period =
            sand_cast_band(cast, &(SandBands){FF_FOG_EARLY_TURN, PERIODS}, cast->inputs[TURN]) - 1;
        sand_cast_modify(cast, SAND_PARTY_NONE, BY_PERIOD[period], TURN)->argument = cast->inputs[TURN];
        result = sand_cast_band(cast, &FF_FOG_BANDS, sand_cast_total(cast));
    }
    const int weather = result == LIFTS ? THINNER[sand_cast_whole(cast, BEFORE)] : result;
    const gboolean clear = weather == FF_CLEAR;
    double *values = cast->outcome->values;
    cast->outcome->result = result;
    values[WEATHER] = weather;
    values[LONGEST_RANGE] = sand_cast_figure(cast, clear ? FF_GUN_RANGE_5 : FF_FOGS[weather].range);
    values[COVER] = clear ? 0 : sand_cast_figure(cast, FF_FOGS[weather].cover);
    values[RADIUS] = sand_cast_figure(cast, clear ? FF_MANEUVER_RADIUS : FF_FOGS[weather].radius);
    values[COMMAND] = clear ? 0 : sand_cast_figure(cast, FF_FOGS[weather].command);
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int turn = table->state->moment.turn;
    sand_assessment_read(assessment, TURN, turn, SAND_NO_CAUSE);
    sand_assessment_read(assessment, BEFORE, ff_weather(table), SAND_NO_CAUSE);
    sand_assessment_read(assessment, LIFTING, sand_table_is(table, SAND_BATTLE, FF_FOG_LIFTING),
                         SAND_NO_CAUSE);
    if (sand_table_get(table, SAND_BATTLE, FF_FOG_TURN) >= turn)
        sand_assessment_refuse(assessment,
                               sand_refuse(N_("This turn's weather is already settled."), SAND_NONE));
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    sand_draft_set(draft, SAND_BATTLE, FF_WEATHER, (int)outcome->values[WEATHER]);
    sand_draft_set(draft, SAND_BATTLE, FF_FOG_LIFTING, outcome->result == LIFTS);
    sand_draft_set(draft, SAND_BATTLE, FF_FOG_TURN, table->state->moment.turn);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return ff_weather(table) != FF_CLEAR;
}

const SandProcedure FF_FOG = {
    .id = "fog",
    .label = N_("Fog"),
    .aim = SAND_AIM_BATTLE,
    .inputs = SAND_FIELDS(INPUTS),
    .free_modifier = FREE,
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_FOG_LIFTS,
    .dice = 1,
    .sides = 10,
    .needs_dice = needs_dice,
    .resolve = resolve,
    .suits = suits,
    .survey = survey,
    .apply = apply,
};
