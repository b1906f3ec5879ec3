/* Infantry against a fortified house, such as Clivedon. */
#include "systems/fire-and-fury/allowance.h"
#include "systems/fire-and-fury/charts.h"
#include "systems/fire-and-fury/grips.h"
#include "systems/fire-and-fury/retreat.h"

/* Each side has these inputs, the attacker's first. */
enum { QUALITY, STRENGTH, DISORDERED, SIDE_INPUTS };
enum {
    ATTACKER = 0,
    DEFENDER = SIDE_INPUTS,
    COLONEL = 2 * SIDE_INPUTS,
    SPLINTERED,
    BREACHED,
    BLAZE,
    SPEARHEAD,
    FREE
};
enum { REPULSED, STIFF_RESISTANCE, ON_FIRE, BREACH, LAST_STAND };
enum {
    ATTACKER_LOST,
    DEFENDER_LOST,
    SURRENDER,
    ATTACKER_DISORDERED,
    DEFENDER_DISORDERED,
    ATTACKER_RETREATS,
    ENDS_BREACHED,
    ENDS_BLAZE,
    CONTINUES,
    COLONEL_AT_RISK
};

static const SandChoice QUALITIES[] = {{"trained", N_("Trained")}, {"veteran", N_("Veteran")}};

static const SandField INPUTS[] = {
    [ATTACKER + QUALITY] = SAND_CHOICE("attacker-quality", N_("Attacker's quality"), QUALITIES, 0),
    [ATTACKER + STRENGTH] =
        SAND_CHOICE("attacker-strength", N_("Attacker's strength"), SAND_STRENGTHS, SAND_WORN),
    [ATTACKER + DISORDERED] = SAND_FLAG("attacker-disordered", N_("Attacker disordered")),
    [DEFENDER + QUALITY] = SAND_CHOICE("defender-quality", N_("Defender's quality"), QUALITIES, 0),
    [DEFENDER + STRENGTH] =
        SAND_CHOICE("defender-strength", N_("Defender's strength"), SAND_STRENGTHS, SAND_WORN),
    [DEFENDER + DISORDERED] = SAND_FLAG("defender-disordered", N_("Defender disordered")),
    [COLONEL] = SAND_FLAG("colonel", N_("Brave colonel attached")),
    [SPLINTERED] = SAND_FLAG("splintered", N_("Doors and shutters splintered")),
    [BREACHED] = SAND_FLAG("breached", N_("House breached")),
    [BLAZE] = SAND_CHOICE("fire", SAND_SENSE("blaze", "Fire"), FF_BLAZES, FF_NO_BLAZE),
    [SPEARHEAD] = FF_LEADING_INPUT,
    [FREE] = SAND_FREE_MODIFIER,
};

static const SandChoice RESULTS[] = {{"repulsed", N_("Repulsed")},
                                     {"stiff-resistance", N_("Stiff Resistance")},
                                     {"on-fire", N_("On Fire")},
                                     {"breach", N_("Breach")},
                                     {"last-stand", N_("Last Stand")}};

static const SandField VALUES[] = {
    [ATTACKER_LOST] = SAND_RANGED(SAND_FIELD_COUNT, "attacker_lost", N_("Attacker's stands lost"), 0, 0, 1),
    [DEFENDER_LOST] = SAND_RANGED(SAND_FIELD_COUNT, "defender_lost", N_("Defender's stands lost"), 0, 0, 1),
    [SURRENDER] = SAND_FLAG("surrender", N_("The garrison surrenders")),
    [ATTACKER_DISORDERED] = SAND_FLAG("attacker_disordered", N_("Attacker disordered")),
    [DEFENDER_DISORDERED] = SAND_FLAG("defender_disordered", N_("Defender disordered")),
    [ATTACKER_RETREATS] = SAND_FLAG("attacker_retreats", N_("Attacker retreats")),
    [ENDS_BREACHED] = SAND_FLAG("breached", N_("House breached")),
    [ENDS_BLAZE] = SAND_CHOICE("fire", N_("House"), FF_BLAZES, FF_NO_BLAZE),
    [CONTINUES] = SAND_FLAG("continues", N_("Another round follows")),
    [COLONEL_AT_RISK] = SAND_FLAG("colonel_at_risk", N_("The colonel is at risk")),
};

static const int BY_QUALITY[] = {[FALSE] = FF_STORMING_TRAINED, [TRUE] = FF_STORMING_VETERAN};
static const int BY_STRENGTH[] = {
    [SAND_FRESH] = FF_STORMING_FRESH, [SAND_WORN] = FF_STORMING_WORN, [SAND_SPENT] = FF_STORMING_SPENT};

static void weigh_side(const SandCast *cast, SandParty party, int side)
{
    sand_cast_modify(cast, party, BY_QUALITY[sand_cast_whole(cast, side + QUALITY)], side + QUALITY);
    sand_cast_modify(cast, party, BY_STRENGTH[sand_cast_whole(cast, side + STRENGTH)], side + STRENGTH);
    sand_cast_modify_if(cast, party, FF_STORMING_DISORDERED, side + DISORDERED);
}

static void resolve(const SandCast *cast)
{
    const int blaze = sand_cast_whole(cast, BLAZE);
    weigh_side(cast, SAND_PARTY_ATTACKER, ATTACKER);
    weigh_side(cast, SAND_PARTY_DEFENDER, DEFENDER);
    sand_cast_modify_if(cast, SAND_PARTY_DEFENDER, FF_STORMING_COLONEL, COLONEL);
    sand_cast_modify_if(cast, SAND_PARTY_DEFENDER, FF_STORMING_SPLINTERED, SPLINTERED);
    sand_cast_modify_if(cast, SAND_PARTY_DEFENDER, FF_STORMING_BREACHED, BREACHED);
    sand_cast_modify_if(cast, SAND_PARTY_DEFENDER,
                        blaze == FF_BLAZE_SET ? FF_STORMING_FIRE_SET : FF_STORMING_FIRE_SPREAD, BLAZE);

    const int result = sand_cast_band(cast, &FF_STORMING_BANDS, sand_cast_total(cast));
    const gboolean breached = sand_cast_flag(cast, BREACHED);
    const gboolean surrender = result == LAST_STAND && breached;
    double *values = cast->outcome->values;
    cast->outcome->result = result;
    values[ATTACKER_LOST] = result == REPULSED || result == BREACH;
    values[DEFENDER_LOST] = result == (breached ? BREACH : LAST_STAND);
    values[SURRENDER] = surrender;
    values[ATTACKER_DISORDERED] = result != REPULSED || sand_cast_flag(cast, ATTACKER + DISORDERED);
    values[DEFENDER_DISORDERED] = TRUE;
    values[ATTACKER_RETREATS] = result < BREACH;
    values[ENDS_BREACHED] = breached || result >= BREACH;
    values[ENDS_BLAZE] = result != ON_FIRE ? blaze : blaze == FF_NO_BLAZE ? FF_BLAZE_SET : FF_BLAZE_SPREAD;
    values[CONTINUES] = result >= BREACH && !surrender;
    values[COLONEL_AT_RISK] = result == LAST_STAND && sand_cast_flag(cast, COLONEL);
}

static gboolean is_veteran(const SandTable *table, int unit)
{
    return ff_quality(table, unit) >= FF_VETERAN;
}

static double merit_of(const SandTable *table, int unit)
{
    return sand_table_figure(table, BY_QUALITY[is_veteran(table, unit)]) +
           sand_table_figure(table, BY_STRENGTH[sand_thing_strength(sand_table_thing(table, unit))]) +
           (sand_table_is(table, unit, FF_DISORDERED) ? sand_table_figure(table, FF_STORMING_DISORDERED) : 0);
}

static void read_side(const SandTable *table, SandAssessment *assessment, int side, int unit)
{
    sand_assessment_read(assessment, side + QUALITY, is_veteran(table, unit), SAND_BY_THING(unit));
    sand_assessment_read(assessment, side + STRENGTH, sand_thing_strength(sand_table_thing(table, unit)),
                         SAND_BY_THING(unit));
    sand_assessment_read(assessment, side + DISORDERED, sand_table_is(table, unit, FF_DISORDERED),
                         SAND_BY_THING(unit));
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const SandEngagement *engagement = &assessment->engagement;
    const int garrison = engagement->target;
    const int house = ff_fort_held_by(table, garrison);
    const int feature = ff_post_feature(table, garrison);
    if (engagement->n_actors > sand_table_figure(table, FF_STORMING_MOST_ATTACKERS))
        sand_assessment_refuse(assessment, sand_refuse_at(N_("Only one unit to a side can storm {feature}."),
                                                          SAND_NONE, feature));
    ff_survey_combat(table, assessment);

    read_side(table, assessment, ATTACKER, ff_leading_attacker(table, assessment, SPEARHEAD, merit_of));
    read_side(table, assessment, DEFENDER, garrison);
    const int colonel = ff_attached_leader(table, garrison);
    sand_assessment_read(assessment, COLONEL, colonel != SAND_NONE, ff_because(FF_SAY_LED_BY, colonel));
    sand_assessment_read(assessment, SPLINTERED, sand_table_is(table, house, FF_SPLINTERED),
                         SAND_BY_FEATURE(feature));
    sand_assessment_read(assessment, BREACHED, sand_table_is(table, house, FF_BREACHED),
                         SAND_BY_FEATURE(feature));
    sand_assessment_read(assessment, BLAZE, sand_table_get(table, house, FF_BLAZE), SAND_BY_FEATURE(feature));
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    const SandEngagement *engagement = &assessment->engagement;
    const double *values = outcome->values;
    const int garrison = engagement->target;
    const int house = ff_fort_held_by(table, garrison);
    const int attacker = ff_chosen_attacker(assessment, SPEARHEAD);
    const FfParty defenders = {1, {garrison}};
    ff_open_combat(table, draft, engagement, attacker);
    ff_take_losses(table, draft, attacker, (int)values[ATTACKER_LOST]);
    ff_lose(draft, garrison, values[SURRENDER] != 0 ? SAND_MAX_STANDS : (int)values[DEFENDER_LOST]);
    for (int i = 0; i < engagement->n_actors && outcome->result != REPULSED; i++)
        if (ff_is_in_play(table, engagement->actors[i]))
            sand_draft_set(draft, engagement->actors[i], FF_DISORDERED, TRUE);
    if (sand_table_get(table, garrison, SAND_STANDS) > 0)
        sand_draft_set(draft, garrison, FF_DISORDERED, TRUE);
    if (outcome->result >= BREACH)
        sand_draft_set(draft, house, FF_BREACHED, TRUE);
    if (outcome->result == ON_FIRE)
        sand_draft_set(draft, house, FF_BLAZE, (int)values[ENDS_BLAZE]);
    for (int i = 0; i < engagement->n_actors && values[ATTACKER_RETREATS] != 0; i++)
        ff_retreat(table, draft, engagement->actors[i], &defenders, FF_BEYOND_CLOSE_RANGE);
    for (int i = 0; i < engagement->n_actors; i++)
        if (ff_allowance(table, engagement->actors[i]) == FF_BREAKTHROUGH)
            ff_allow(draft, engagement->actors[i], FF_HOLD);

    /* The colonel's roll goes on top, since the next round depends on it. */
    if (values[CONTINUES] != 0)
        ff_fight_on(table, draft, engagement, &defenders);
    if (values[COLONEL_AT_RISK] != 0 && sand_table_get(table, garrison, SAND_STANDS) > 0)
        ff_put_at_risk(table, draft, ff_attached_leader(table, garrison));
}

static gboolean suits(const SandTable *table, const SandEngagement *engagement)
{
    for (int i = 0; i < engagement->n_actors; i++)
        if (ff_arm(table, engagement->actors[i]) != FF_INFANTRY)
            return FALSE;
    return FF_BOMBARDMENT.suits(table, engagement);
}

const SandProcedure FF_STORMING = {
    .id = "storming",
    .label = N_("Storming"),
    .aim = SAND_AIM_TARGET,
    .inputs = SAND_FIELDS(INPUTS),
    .free_modifier = FREE,
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = FF_STORMING_BREACH,
    .table_only = 1U << SPEARHEAD,
    .prominent = 1U << SPEARHEAD,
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
