/* Damage, and the Wounded token. */
#include "systems/seasons-of-war/units.h"

enum { DAMAGE, WOUNDED };
enum { BASES_LOST, STILL_WOUNDED };
enum { NOTHING, TOKEN, BASES };

static const SandField INPUTS[] = {[DAMAGE] = SAND_COUNT("damage", N_("Damage"), 0, 0, 999),
                                   [WOUNDED] = SAND_FLAG("wounded", N_("Has a Wounded token"))};
static const SandField VALUES[] = {[BASES_LOST] = SAND_COUNT("bases_lost", N_("Bases lost"), 0, 0, 999),
                                   [STILL_WOUNDED] = SAND_FLAG("wounded", N_("Wounded token afterward"))};
static const SandChoice RESULTS[] = {
    {"no-loss", N_("No loss")}, {"wounded", N_("Wounded")}, {"bases-lost", N_("Bases lost")}};

/* A token leaves its base one point from removal. */
static void resolve(const SandCast *cast)
{
    const int per_base = MAX(1, (int)sand_cast_figure(cast, SOW_DAMAGE_PER_BASE));
    const int damage = sand_cast_whole(cast, DAMAGE);
    const int total = damage + (sand_cast_flag(cast, WOUNDED) ? per_base - 1 : 0);
    const int lost = total / per_base;
    cast->outcome->total = damage;
    cast->outcome->values[BASES_LOST] = lost;
    cast->outcome->values[STILL_WOUNDED] = total % per_base > 0;
    cast->outcome->result = lost > 0 ? BASES : MIN(damage, TOKEN);
}

static void take(const SandTable *table, SandDraft *draft, int unit, const SandOutcome *outcome)
{
    const int lost = MIN((int)outcome->values[BASES_LOST], sow_bases(table, unit));
    const gboolean is_wounded = outcome->values[STILL_WOUNDED] != 0;
    const gboolean was_wounded = sand_table_is(table, unit, SOW_WOUNDED);
    sand_draft_count(draft, unit, SAND_STANDS, -lost);
    sand_draft_set(draft, unit, SOW_WOUNDED, is_wounded && sow_bases(table, unit) > 0);
    if (lost > 0)
        sand_draft_remark(draft,
                          (SandRemark){sow_bases(table, unit) > 0 ? SOW_SAY_LOSES_BASES : SOW_SAY_DESTROYED,
                                       unit, .n = lost, .m = sow_bases(table, unit)});
    if (is_wounded != was_wounded && sow_bases(table, unit) > 0)
        sand_draft_remark(draft, (SandRemark){is_wounded ? SOW_SAY_WOUNDED : SOW_SAY_UNWOUNDED, unit});
    if (lost > 0 && sow_bases(table, unit) > 0)
        sand_table_seat_riders(table, draft, unit);
}

void sow_inflict(const SandTable *table, SandDraft *draft, int unit, int damage)
{
    SandOutcome outcome;
    resolve(&(SandCast){&SOW_DAMAGE_TABLE, table->state->figures,
                        (const double[]){damage, sand_table_get(table, unit, SOW_WOUNDED)},
                        .outcome = &outcome});
    take(table, draft, unit, &outcome);
}

static void survey(const SandTable *table, SandAssessment *assessment)
{
    const int unit = assessment->engagement.actors[0];
    sand_assessment_give(assessment, WOUNDED, sand_table_get(table, unit, SOW_WOUNDED), unit);
    sand_assessment_refuse(assessment,
                           sand_refuse(N_("Only the umpire deals damage outside a fight or a shot."), unit));
}

static void apply(const SandTable *table, const SandAssessment *assessment, const SandOutcome *outcome,
                  SandDraft *draft)
{
    take(table, draft, assessment->engagement.actors[0], outcome);
}

const SandProcedure SOW_DAMAGE_TABLE = {
    .id = "damage",
    .label = N_("Damage"),
    .aim = SAND_AIM_SELF,
    .inputs = SAND_FIELDS(INPUTS),
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(RESULTS),
    .result_figure = SOW_DAMAGE_PER_BASE,
    .prominent = 1U << DAMAGE,
    .foreknown = 1U << BASES_LOST | 1U << STILL_WOUNDED,
    .resolve = resolve,
    .suits = sand_suits_unit,
    .survey = survey,
    .apply = apply,
};
