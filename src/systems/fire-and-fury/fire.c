/* Musketry and cannonade in the field. */
#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/grips.h"
#include "systems/fire-and-fury/ground.h"
#include "systems/fire-and-fury/gunnery.h"
#include "systems/fire-and-fury/onset.h"
#include "systems/fire-and-fury/passing-fire.h"

enum {
    STANDS = FF_FIRST_OWN_INPUT,
    ALONG,
    COVER,
    FOG,
    DISTANT,
    IN_CHARGE,
    ENFILADED,
    FORMATION,
    MOUNTED,
    QUALITY,
    DISORDERED,
    DAMAGED,
    RAW,
    GUNS,
    CHARGE,
    FREE
};
enum { NOT_CHARGING, CHARGING, COLD_STEEL, VENGEFUL };
enum { DESULTORY, LIVELY, GALLING, TELLING, WITHERING };
enum { LOST, ENDS_DISORDERED, SILENCED, ENDS_DAMAGED, RUNS_LOW, CHECKS };

typedef enum { NO_COVER, WOODS, HOUSES, ORCHARD, FENCE, SUNKEN_ROAD, BUILDING, COVER_COUNT } FfCover;

static const SandChoice COVERS[] = {
    {"none", N_("None")},        {"woods", N_("Woods")},          {"houses", N_("Houses")},
    {"orchard", N_("Orchard")},  {"fence", N_("Fence or hedge")}, {"sunken-road", N_("Sunken road")},
    {"building", N_("Building")}};

static const SandChoice CHARGES[] = {{"no", N_("No")},
                                     {"yes", N_("Yes")},
                                     {"cold-steel", N_("With cold steel")},
                                     {"home", N_("With cold steel, for revenge")}};

static const SandField INPUTS[] = {
    FF_VOLLEY_INPUTS,

    [STANDS] = SAND_RANGED(SAND_FIELD_COUNT, "stands", N_("Most stands of each unit, to split its fire"),
                           SAND_MAX_STANDS, 1, SAND_MAX_STANDS),
    [ALONG] =
        SAND_RANGED(SAND_FIELD_LENGTH, "along", N_("How far along its path the target is caught"), 0, 0, 999),
    [COVER] = SAND_CHOICE("cover", N_("Cover"), COVERS, NO_COVER),
    [FOG] = SAND_CHOICE("fog", N_("Fog"), FF_WEATHERS, FF_CLEAR),
    [DISTANT] = SAND_FLAG("distant", N_("Far enough for thin fog to hide")),
    [IN_CHARGE] = SAND_FLAG("in-charge", N_("Firers are in a charge combat")),
    [ENFILADED] = SAND_FLAG("enfiladed", N_("Target enfiladed")),
    [FORMATION] = SAND_CHOICE("formation", N_("Target's formation"), FF_FORMATIONS, FF_LINE),
    [MOUNTED] = SAND_FLAG("mounted", N_("Target mounted")),
    [QUALITY] = SAND_CHOICE("quality", N_("Target's quality"), FF_QUALITIES, FF_TRAINED),
    [DISORDERED] = SAND_FLAG("disordered", N_("Target disordered")),
    [DAMAGED] = SAND_FLAG("damaged", N_("Target guns damaged")),
    [RAW] = SAND_FLAG("raw", N_("Raw troops firing")),
    [GUNS] = SAND_FLAG("guns", N_("Guns firing")),
    [CHARGE] = SAND_CHOICE("charging", N_("Target charging"), CHARGES, NOT_CHARGING),
    [FREE] = SAND_FREE_MODIFIER,
};

static const SandChoice RESULTS[] = {{"desultory", N_("Desultory Fire")},
                                     {"lively", N_("Lively Fire")},
                                     {"galling", N_("Galling Fire")},
                                     {"telling", N_("Telling Fire")},
                                     {"withering", N_("Withering Fire")}};

static const SandField VALUES[] = {
    [LOST] = SAND_RANGED(SAND_FIELD_COUNT, "stands_lost", N_("Stands lost"), 0, 0, SAND_MAX_STANDS),
    [ENDS_DISORDERED] = SAND_FLAG("disordered", N_("Disordered")),
    [SILENCED] = SAND_FLAG("silenced", N_("Silenced")),
    [ENDS_DAMAGED] = SAND_FLAG("damaged", N_("Damaged")),
    [RUNS_LOW] = SAND_FLAG("low_ammunition", N_("Firer low on ammunition")),
    [CHECKS] = SAND_FLAG("checked", N_("The charge is checked")),
};

static int cover_figure(FfCover cover, FfFormation formation)
{
    static const int FORMED[] = {
        [WOODS] = FF_COVER_WOODS, [HOUSES] = FF_COVER_HOUSES,           [ORCHARD] = FF_COVER_ORCHARD,
        [FENCE] = FF_COVER_FENCE, [SUNKEN_ROAD] = FF_COVER_SUNKEN_ROAD, [BUILDING] = FF_COVER_BUILDING};
    static const int OPEN[] = {[WOODS] = FF_OPEN_COVER_WOODS,        [HOUSES] = FF_OPEN_COVER_HOUSES,
                               [ORCHARD] = FF_OPEN_COVER_ORCHARD,    [FENCE] = FF_OPEN_COVER_FENCE,
                               [SUNKEN_ROAD] = FF_COVER_SUNKEN_ROAD, [BUILDING] = FF_COVER_BUILDING};
    return formation == FF_OPEN_ORDER ? OPEN[cover] : FORMED[cover];
}

/* Ground and fog do not add up: only the better cover counts. */
static void take_cover(const SandCast *cast)
{
    const FfCover cover = (FfCover)sand_cast_whole(cast, COVER);
    const FfWeather fog = (FfWeather)sand_cast_whole(cast, FOG);
    const gboolean hidden =
        fog == FF_THICK ? !sand_cast_flag(cast, IN_CHARGE) : fog != FF_CLEAR && sand_cast_flag(cast, DISTANT);
    const int ground =
        cover != NO_COVER ? cover_figure(cover, (FfFormation)sand_cast_whole(cast, FORMATION)) : SAND_NONE;
    if (hidden &&
        (ground == SAND_NONE || sand_cast_figure(cast, FF_FOGS[fog].cover) < sand_cast_figure(cast, ground)))
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_FOGS[fog].cover, FOG);
    else if (ground != SAND_NONE)
        sand_cast_modify(cast, SAND_PARTY_NONE, ground, COVER);
}

static void weigh_target(const SandCast *cast)
{
    const FfFormation formation = (FfFormation)sand_cast_whole(cast, FORMATION);
    if (sand_cast_flag(cast, ENFILADED) && formation != FF_GARRISON)
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_FIRE_ENFILADED, ENFILADED);
    else if (formation == FF_MARCH_COLUMN)
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_FIRE_MARCH_COLUMN, FORMATION);
    else if (formation == FF_BROKEN)
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_FIRE_BROKEN, FORMATION);
    else if (formation == FF_LIMBERED)
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_FIRE_LIMBERED, FORMATION);

    if (formation == FF_FIELD_COLUMN)
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_FIRE_FIELD_COLUMN, FORMATION);
    else
        sand_cast_modify_if(cast, SAND_PARTY_NONE, FF_FIRE_MOUNTED, MOUNTED);
    if (formation == FF_UNLIMBERED)
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_FIRE_UNLIMBERED, FORMATION);
}

static void resolve(const SandCast *cast)
{
    ff_climb_ladder(cast, &FF_FIRE_LADDER);
    take_cover(cast);
    weigh_target(cast);
    sand_cast_modify_if(cast, SAND_PARTY_NONE, FF_FIRE_RAW, RAW);

    SandBands bands = FF_FIRE_BANDS[sand_cast_like(cast, QUALITY)];
    bands.first_figure = sand_cast_rated(cast, QUALITY, bands.first_figure);
    int result = sand_cast_band(cast, &bands, sand_cast_total(cast));
    if (result == LIVELY && !sand_cast_flag(cast, GUNS))
        result = DESULTORY;
    cast->outcome->result = result;

    double *values = cast->outcome->values;
    const int charge = sand_cast_whole(cast, CHARGE);
    values[CHECKS] =
        (charge == CHARGING && result >= TELLING) || (charge == COLD_STEEL && result == WITHERING);
    values[RUNS_LOW] = cast->dice.faces[0] == FF_FIRE.sides;
    if (sand_cast_whole(cast, FORMATION) == FF_LIMBERED ||
        sand_cast_whole(cast, FORMATION) == FF_UNLIMBERED) {
        values[LOST] = result == WITHERING || (result == TELLING && sand_cast_flag(cast, DAMAGED));
        values[SILENCED] = result != DESULTORY;
        values[ENDS_DAMAGED] = result >= TELLING || sand_cast_flag(cast, DAMAGED);
    } else {
        /* Broken troops are past good order whatever their marker says. */
        const gboolean shaken =
            sand_cast_flag(cast, DISORDERED) || sand_cast_whole(cast, FORMATION) == FF_BROKEN;
        values[LOST] = result == WITHERING ? 2 : result == TELLING || (result == GALLING && shaken);
        values[ENDS_DISORDERED] = result != DESULTORY || sand_cast_flag(cast, DISORDERED);
    }
}

static int through_woods(const SandTable *table, const SandAssessment *assessment, const SandShot *shot)
{
    const int crossed = sand_map_first_crossed(table->map, SAND_TERRAIN_WOODS, shot->line);
    return crossed != SAND_NONE ? crossed
                                : ff_standing_in(table, assessment->engagement.target, SAND_TERRAIN_WOODS);
}

static int through_houses(const SandTable *table, const SandAssessment *assessment, const SandShot *shot)
{
    return sand_map_first_crossed(table->map, SAND_TERRAIN_HOUSE, shot->line);
}

static gboolean meet_head_on(const SandTable *table, int unit, int enemy)
{
    const double aside =
        sand_turn_between(sand_table_pose(table, unit).facing, sand_table_pose(table, enemy).facing + 180);
    return sand_are_engaged(table, unit, enemy) && fabs(aside) <= 45;
}

/* In a charge front to front, the stands that overhang are beside the enemy only because they have met. */
static int from_flank(const SandTable *table, const SandAssessment *assessment, const SandShot *shot)
{
    if (meet_head_on(table, sand_state_host(table->state, shot->thing), assessment->engagement.target))
        return SAND_NONE;
    const SandStand target = sand_block(table, assessment->engagement.target);
    return sand_block_face_toward(&target, shot->line.a) != SAND_FRONT ? shot->thing : SAND_NONE;
}

static int over_fence(const SandTable *table, const SandAssessment *assessment, const SandShot *shot)
{
    return from_flank(table, assessment, shot) == SAND_NONE
               ? ff_fence_lined(table, assessment->engagement.target)
               : SAND_NONE;
}

static int from_afar(const SandTable *table, const SandAssessment *assessment, const SandShot *shot)
{
    return sand_length(shot->line) > sand_table_figure(table, FF_FOG_NEAR) + SAND_ROUNDING ? shot->thing
                                                                                           : SAND_NONE;
}

static int said_to_be_far(const SandTable *table, const SandAssessment *assessment, const SandShot *shot)
{
    return ff_typed_range(assessment, shot->thing) > sand_table_figure(table, FF_FOG_NEAR) ? shot->thing
                                                                                           : SAND_NONE;
}

static int by_raw_troops(const SandTable *table, const SandAssessment *assessment, const SandShot *shot)
{
    return ff_quality(table, shot->thing) == FF_RAW ? shot->thing : SAND_NONE;
}

/* Of the covers that apply, the one that does the target most good. */
static void read_cover(const SandTable *table, SandAssessment *assessment, gboolean measured)
{
    const int target = assessment->engagement.target;
    const int sunken_road = ff_sunken_road_lined(table, target);
    const int features[] = {
        [WOODS] = measured ? ff_half_or_more(table, assessment, through_woods)
                           : ff_standing_in(table, target, SAND_TERRAIN_WOODS),
        [HOUSES] = measured ? ff_half_or_more(table, assessment, through_houses) : SAND_NONE,
        [ORCHARD] = ff_standing_in(table, target, SAND_TERRAIN_ORCHARD),
        [FENCE] = measured ? ff_half_or_more(table, assessment, over_fence) : SAND_NONE,
        [SUNKEN_ROAD] =
            sunken_road != SAND_NONE ? sunken_road : ff_standing_in(table, target, SAND_TERRAIN_SUNKEN_ROAD),
        [BUILDING] = ff_post_feature(table, target),
    };
    const FfFormation formation = (FfFormation)assessment->inputs[FORMATION];
    FfCover best = NO_COVER;
    for (FfCover cover = 0; cover < COVER_COUNT; cover++) {
        const gboolean applies = (cover != NO_COVER && features[cover] != SAND_NONE) ||
                                 (cover == BUILDING && formation == FF_GARRISON);
        if (applies && (best == NO_COVER || sand_table_figure(table, cover_figure(cover, formation)) <
                                                sand_table_figure(table, cover_figure(best, formation))))
            best = cover;
    }
    if (measured || best != NO_COVER)
        sand_assessment_read(assessment, COVER, best,
                             SAND_BY_FEATURE(best != NO_COVER ? features[best] : SAND_NONE));
    else
        sand_assessment_ask(assessment, COVER, SAND_INPUT_ASSUMED);
}

static void read_target(const SandTable *table, SandAssessment *assessment)
{
    const int target = assessment->engagement.target;
    const SandCause cause = SAND_BY_THING(target);
    sand_assessment_read(assessment, FORMATION, ff_formation(table, target), cause);
    sand_assessment_read(assessment, MOUNTED, ff_arm(table, target) == FF_CAVALRY, cause);
    sand_assessment_read(assessment, QUALITY, sand_table_get(table, target, FF_QUALITY), cause);
    sand_assessment_read(assessment, DISORDERED, sand_table_is(table, target, FF_DISORDERED), cause);
    sand_assessment_read(assessment, DAMAGED, sand_table_is(table, target, FF_DAMAGED), cause);
    const int steel = sand_table_is(table, target, FF_VENGEFUL) ? VENGEFUL : COLD_STEEL;
    const int manner = sand_table_is(table, target, FF_COLD_STEEL) ? steel : CHARGING;
    sand_assessment_read(assessment, CHARGE, sand_foe(table, target) != SAND_NONE ? manner : NOT_CHARGING,
                         cause);
}

static void read_flag(SandAssessment *assessment, int input, int thing)
{
    sand_assessment_read(assessment, input, thing != SAND_NONE, SAND_BY_THING(thing));
}

/* Charging, being charged, or so close beside the charge of the target as to be caught up in it. */
static gboolean is_in_the_charge(const SandTable *table, const SandShot *shot, int target)
{
    const int host = sand_state_host(table->state, shot->thing);
    const int quarry = sand_foe(table, target);
    return sand_foe(table, host) != SAND_NONE || ff_charger_of(table, host) != SAND_NONE ||
           (quarry != SAND_NONE && sand_length(shot->line) <= sand_table_figure(table, FF_MOVE_STAND_OFF));
}

/* Thick fog hides nobody from stands that are at grips with the enemy; this counts stands, not points. */
static int charge_combatant(const SandTable *table, const SandAssessment *assessment)
{
    int firing = 0;
    int engaged = 0;
    int found = SAND_NONE;
    for (int i = 0; i < assessment->n_shots; i++) {
        const SandShot *shot = &assessment->shots[i];
        firing += shot->points > 0;
        if (shot->points > 0 && is_in_the_charge(table, shot, assessment->engagement.target)) {
            engaged++;
            found = shot->thing;
        }
    }
    return 2 * engaged >= firing ? found : SAND_NONE;
}

static void survey(const SandTable *as_it_stands, SandAssessment *assessment)
{
    const int target = assessment->engagement.target;
    ff_judge_volley(as_it_stands, assessment);
    int most_stands = 1;
    for (int i = 0; i < assessment->engagement.n_actors; i++)
        most_stands =
            MAX(most_stands, sand_table_get(as_it_stands, assessment->engagement.actors[i], SAND_STANDS));
    most_stands = (int)sand_assessment_read(assessment, STANDS, most_stands, SAND_NO_CAUSE);
    g_autoptr(SandState) caught = ff_catch_in_passing(as_it_stands, assessment, ALONG);
    const SandTable view = sand_table_with(as_it_stands, caught != NULL ? caught : as_it_stands->state);
    const SandTable *table = &view;
    const gboolean measured = ff_aim(table, assessment, FF_BEST_SHOT, most_stands);
    read_target(table, assessment);
    read_cover(table, assessment, measured);
    sand_assessment_read(assessment, FOG, ff_weather(table), SAND_NO_CAUSE);
    read_flag(assessment, RAW, ff_half_or_more(table, assessment, by_raw_troops));
    int guns = SAND_NONE;
    for (int i = 0; i < assessment->n_shots; i++)
        if (assessment->shots[i].points > 0 && ff_arm(table, assessment->shots[i].thing) == FF_ARTILLERY)
            guns = assessment->shots[i].thing;
    read_flag(assessment, GUNS, guns);

    if (measured) {
        read_flag(assessment, DISTANT, ff_half_or_more(table, assessment, from_afar));
        read_flag(assessment, IN_CHARGE, charge_combatant(table, assessment));
        const int enfilader = ff_formation(table, target) == FF_GARRISON
                                  ? SAND_NONE
                                  : ff_half_or_more(table, assessment, from_flank);
        sand_assessment_read(assessment, ENFILADED, enfilader != SAND_NONE,
                             ff_because(FF_SAY_ENFILADED_BY, enfilader));
    } else {
        read_flag(assessment, DISTANT, ff_half_or_more(table, assessment, said_to_be_far));
        sand_assessment_ask(assessment, IN_CHARGE, SAND_INPUT_ASSUMED);
        sand_assessment_ask(assessment, ENFILADED, SAND_INPUT_ASSUMED);
    }
    if (sand_table_is(table, target, FF_UNFORMED))
        sand_assessment_read(assessment, ENFILADED, TRUE, ff_because(FF_SAY_UNFORMED, target));
}

static int leader_at_risk(const SandTable *table, int target)
{
    int nearest = ff_attached_leader(table, target);
    double reach = nearest == SAND_NONE ? sand_table_figure(table, FF_FIRE_LEADER_RISK) : -1;
    for (int i = 0; i < table->state->n_things && reach >= 0; i++) {
        if (!ff_is_leader(table, i) || ff_are_enemies(table, i, target) ||
            sand_table_get(table, i, FF_HURT) == FF_FALLEN)
            continue;
        const double distance = sand_table_distance(table, i, target, reach);
        if (!isinf(distance)) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int target = assessment->engagement.target;
    const gboolean natural_ten = outcome->values[RUNS_LOW] != 0;
    if (natural_ten)
        ff_put_at_risk(table, draft, leader_at_risk(table, target));
    const gboolean checks = outcome->values[CHECKS] != 0 && sand_foe(table, target) != SAND_NONE;
    if (checks)
        ff_lose(draft, target, (int)outcome->values[LOST]);
    else
        ff_take_losses(table, draft, target, (int)outcome->values[LOST]);
    if (outcome->result != DESULTORY && sand_table_get(table, target, SAND_STANDS) > 0) {
        sand_draft_set(draft, target, ff_is_guns(table, target) ? FF_SILENCED : FF_DISORDERED, TRUE);
        if (outcome->values[ENDS_DAMAGED] != 0 && ff_is_guns(table, target))
            sand_draft_set(draft, target, FF_DAMAGED, TRUE);
    }
    if (checks && ff_is_in_play(table, target))
        ff_check_charge(table, draft, target);
    ff_spend_ammunition(table, assessment, natural_ten, draft);
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return ff_is_attack(table, engagement) && ff_fort_held_by(table, engagement->target) == SAND_NONE;
}

const SandProcedure FF_FIRE = {
    .id = "fire",
    .label = N_("Fire"),
    .aim = SAND_AIM_TARGET,
    .is_fire = TRUE,
    .inputs = SAND_FIELDS(INPUTS),
    .free_modifier = FREE,
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_RAW_LIVELY,
    .table_only = FF_RANGE_INPUTS | 1U << STANDS | 1U << ALONG,
    .dice = 1,
    .sides = 10,
    .resolve = resolve,
    .suits = suits,
    .is_timely = ff_fire_is_timely,
    .survey = survey,
    .apply = apply,
};
