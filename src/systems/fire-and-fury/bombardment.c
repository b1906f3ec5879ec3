/* Guns against a fortified house, such as Clivedon. */
#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/gunnery.h"

enum { SHOT = FF_FIRST_OWN_INPUT, SPLINTERED, BACK, DISORDERED, FREE };
enum { DESULTORY, DESTRUCTIVE, TELLING };
enum { LOST, ENDS_DISORDERED, ENDS_SPLINTERED, RUNS_LOW };

static const SandChoice SHOTS[] = {
    [FF_SOLID_SHOT] = {"solid", N_("Solid shot")}, [FF_GRAPESHOT] = {"grape", N_("Grapeshot")}};

static const SandField INPUTS[] = {
    FF_VOLLEY_INPUTS,
    [SHOT] = SAND_CHOICE("shot", N_("Ammunition"), SHOTS, FF_SOLID_SHOT),

    [SPLINTERED] = SAND_FLAG("splintered", N_("Doors and shutters splintered")),
    [BACK] = SAND_FLAG("back", N_("Firing at the back")),
    [DISORDERED] = SAND_FLAG("disordered", N_("Garrison disordered")),
    [FREE] = SAND_FREE_MODIFIER,
};

static const SandChoice RESULTS[] = {{"desultory", N_("Desultory Fire")},
                                     {"destructive", N_("Destructive Fire")},
                                     {"telling", N_("Telling Fire")}};

static const SandField VALUES[] = {
    [LOST] = SAND_RANGED(SAND_FIELD_COUNT, "stands_lost", N_("Stands lost"), 0, 0, 1),
    [ENDS_DISORDERED] = SAND_FLAG("disordered", N_("Garrison disordered")),
    [ENDS_SPLINTERED] = SAND_FLAG("splintered", N_("Doors and shutters splintered")),
    [RUNS_LOW] = SAND_FLAG("low_ammunition", N_("Firer low on ammunition")),
};

static void resolve(const SandCast *cast)
{
    ff_climb_ladder(cast, &FF_BOMBARDMENT_LADDER);
    if (sand_cast_flag(cast, SPLINTERED))
        sand_cast_modify(cast, SAND_PARTY_NONE, FF_BOMBARDMENT_SPLINTERED, SPLINTERED);
    else
        sand_cast_modify_if(cast, SAND_PARTY_NONE, FF_BOMBARDMENT_BACK, BACK);

    const int total = sand_cast_total(cast);
    const int result = sand_cast_band(cast, &FF_BOMBARDMENT_BANDS, total);
    const gboolean disordered = sand_cast_flag(cast, DISORDERED);
    double *values = cast->outcome->values;
    cast->outcome->result = result;
    values[LOST] =
        total >= sand_cast_figure(cast, disordered ? FF_BOMBARDMENT_LOSS_IF_DISORDERED : FF_BOMBARDMENT_LOSS);
    values[ENDS_DISORDERED] = disordered || result == TELLING;
    values[ENDS_SPLINTERED] = sand_cast_flag(cast, SPLINTERED) ||
                              (result != DESULTORY && sand_cast_whole(cast, SHOT) == FF_SOLID_SHOT);
    values[RUNS_LOW] = cast->dice.faces[0] == FF_BOMBARDMENT.sides;
}

/* The back is the wall that a line from the gun to the middle of the house would strike. */
static int at_the_back(const SandTable *table, const SandAssessment *assessment, const SandShot *shot)
{
    const int post = ff_post_feature(table, assessment->engagement.target);
    if (post == SAND_NONE || isnan(table->map->features[post].facing))
        return SAND_NONE;
    const SandFeature *house = &table->map->features[post];
    const SandPose pose = {sand_box_centre(house->shape->bounds), house->facing};
    SandBox walls = sand_box_empty();
    for (guint i = 0; i < house->shape->paths[0].count; i++)
        walls = sand_box_with(walls, sand_pose_to_local(pose, house->shape->paths[0].points[i]));
    const SandPoint gun = sand_pose_to_local(pose, shot->line.a);
    return gun.y * walls.max.x > fabs(gun.x) * walls.max.y ? post : SAND_NONE;
}

/* Solid shot until the shutters are down; after that grape, if every gun is near enough for it. */
static FfShot likely_shot(const SandTable *table, const SandAssessment *assessment)
{
    const SandEngagement *engagement = &assessment->engagement;
    if (ff_charger_of(table, engagement->target) != SAND_NONE)
        return FF_GRAPESHOT;
    for (int i = 0; i < engagement->n_actors; i++)
        if (isinf(sand_table_distance(table, engagement->actors[i], engagement->target,
                                      ff_grape_range(table) - 1)))
            return FF_SOLID_SHOT;
    return assessment->inputs[SPLINTERED] != 0 ? FF_GRAPESHOT : FF_SOLID_SHOT;
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int garrison = assessment->engagement.target;
    const int house = ff_fort_held_by(table, garrison);
    sand_assessment_read(assessment, SPLINTERED, sand_table_is(table, house, FF_SPLINTERED),
                         SAND_BY_FEATURE(ff_post_feature(table, garrison)));
    sand_assessment_read(assessment, DISORDERED, sand_table_is(table, garrison, FF_DISORDERED),
                         SAND_BY_THING(garrison));
    const FfShot shot =
        (FfShot)sand_assessment_read(assessment, SHOT, likely_shot(table, assessment), SAND_NO_CAUSE);
    ff_judge_volley(table, assessment);
    if (shot == FF_SOLID_SHOT && ff_charger_of(table, garrison) != SAND_NONE)
        sand_assessment_refuse(assessment,
                               sand_refuse(N_("While {unit} storms the house, guns may fire only grapeshot."),
                                           ff_charger_of(table, garrison)));
    if (ff_aim(table, assessment, shot, SAND_MAX_STANDS)) {
        const int back = ff_half_or_more(table, assessment, at_the_back);
        sand_assessment_read(assessment, BACK, back != SAND_NONE, SAND_BY_FEATURE(back));
    } else {
        sand_assessment_ask(assessment, BACK, SAND_INPUT_ASSUMED);
    }
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const int garrison = assessment->engagement.target;
    const gboolean natural_ten = outcome->values[RUNS_LOW] != 0;
    if (outcome->result != DESULTORY && assessment->inputs[SHOT] == FF_SOLID_SHOT)
        sand_draft_set(draft, ff_fort_held_by(table, garrison), FF_SPLINTERED, TRUE);
    if (outcome->result == TELLING)
        sand_draft_set(draft, garrison, FF_DISORDERED, TRUE);
    ff_lose(draft, garrison, (int)outcome->values[LOST]);
    ff_spend_ammunition(table, assessment, natural_ten, draft);
    if (natural_ten && sand_table_get(table, garrison, SAND_STANDS) > 0)
        ff_put_at_risk(table, draft, ff_attached_leader(table, garrison));
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    return ff_is_attack(table, engagement) && ff_fort_held_by(table, engagement->target) != SAND_NONE;
}

const SandProcedure FF_BOMBARDMENT = {
    .id = "bombardment",
    .label = N_("Bombardment"),
    .aim = SAND_AIM_TARGET,
    .is_fire = TRUE,
    .inputs = SAND_FIELDS(INPUTS),
    .free_modifier = FREE,
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_BOMBARDMENT_TELLING,
    .table_only = FF_RANGE_INPUTS,
    .prominent = 1U << SHOT,
    .dice = 1,
    .sides = 10,
    .resolve = resolve,
    .suits = suits,
    .is_timely = ff_fire_is_timely,
    .survey = survey,
    .apply = apply,
};
