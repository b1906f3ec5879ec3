#include "systems/dark-age/sequence.h"

#include "systems/dark-age/field.h"

const SandChoice DA_PHASES[] = {
    {"battle", N_("Battle")}, {"reckoning", N_("Counting the fallen")}, SAND_DEPLOYMENT_PHASE};

const SandDeployment DA_DEPLOYMENT = {
    {{DA_DEPLOYMENT_PHASE,
      N_("{side} to deploy. Drag companies within the shaded zone, and named warriors onto the companies "
         "that they are to fight with; or keep this layout.")}},
    DA_DEPLOYMENT_DEPTH,
    sand_is_firm_ground};

SandVerdict da_judge_action(const SandTable *table, int company)
{
    return sand_either(
        sand_judge_phase(table, DA_BATTLE_PHASE, company, N_("{unit} acts in its own side's turn.")),
        sand_refuse_if(sand_table_is(table, company, DA_ACTED), N_("{unit} has acted in this turn."),
                       company));
}

SandVerdict da_judge_able(const SandTable *table, int company)
{
    if (!da_is_fighting(table, company))
        return sand_refuse(N_("{unit} is out of the fight."), company);
    return sand_refuse_if(sand_table_is(table, company, DA_DISORDERED),
                          N_("{unit} is in disorder, and must regroup first."), company);
}

static void survey_regrouping(const SandTable *table, SandAssessment *assessment)
{
    const int company = assessment->engagement.actors[0];
    assessment->prompt = sand_say(N_("This ends disorder and heals nothing. It takes the turn, and {unit} "
                                     "cannot counterattack until its next."),
                                  company);
    sand_assessment_refuse(assessment, da_judge_action(table, company));
}

static gboolean suits_regrouping(const SandTable *table, const SandEngagement *engagement)
{
    return da_is_fighting(table, engagement->actors[0]);
}

static void apply_regrouping(const SandTable *table, const SandAssessment *assessment,
                             const SandOutcome *outcome, SandDraft *draft)
{
    const int company = assessment->engagement.actors[0];
    sand_draft_set(draft, company, DA_DISORDERED, FALSE);
    sand_draft_set(draft, company, DA_REGROUPING, TRUE);
    sand_draft_set(draft, company, DA_ACTED, TRUE);
    /* A company that regroups means to fight on, so this is no lull. */
    sand_draft_set(draft, SAND_BATTLE, DA_QUIET_TURNS, 0);
    sand_draft_remark(draft, (SandRemark){DA_SAY_REGROUPS, company});
    sand_table_seat_riders(table, draft, company);
}

const SandProcedure DA_REGROUP_MOVE = {
    .id = "regroup",
    .label = N_("Regroup"),
    .aim = SAND_AIM_SELF,
    .results = SAND_CHOICES(SAND_DONE_RESULTS),
    .is_action = TRUE,
    .resolve = sand_resolve_nothing,
    .suits = suits_regrouping,
    .survey = survey_regrouping,
    .apply = apply_regrouping,
};

static gboolean is_battle_on(const SandTable *table)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is(table, i, DA_IN_BATTLE) && sand_thing_in_play(sand_table_thing(table, i)))
            return TRUE;
    return FALSE;
}

/* Companies that are yet to arrive keep a side in the game. */
static gboolean side_stands(const SandTable *table, int side)
{
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->side == side && thing->who->kind == SAND_THING_UNIT &&
            (da_is_fighting(table, i) || thing->place.presence == SAND_PRESENCE_WAITING))
            return TRUE;
    }
    return FALSE;
}

static int count_standing(const SandTable *table)
{
    int sides = 0;
    for (int side = 0; side < table->scenario->n_sides; side++)
        sides += side_stands(table, side);
    return sides;
}

static void end_battle(SandDraft *draft, DaRemark why)
{
    sand_draft_remark(draft, (SandRemark){(int)why});
    sand_enter_phase(draft, DA_RECKONING_PHASE);
}

void da_settle(const SandTable *table, SandDraft *draft)
{
    da_make_room(table, draft);
    if (sand_state_decision(table->state) != NULL)
        return;
    for (int i = 0; i < table->state->n_things; i++) {
        const int enemy = sand_foe(table, i);
        const int host = sand_table_get(table, i, SAND_ATTACHED);
        const int cutter = da_cutter(table, i);
        if (cutter != SAND_NONE && (!da_is_fighting(table, cutter) || !da_is_fighting(table, i)))
            sand_draft_set(draft, i, DA_CUT_OFF, FALSE);
        sand_draft_set(draft, i, DA_CUT_OFF_BY, da_cutter(table, i));
        if (enemy != SAND_NONE && (!da_is_fighting(table, enemy) || !da_is_fighting(table, i)))
            sand_end_fight(draft, i,
                           da_is_fighting(table, i) ? SAND_ENDS_TARGET_GONE : SAND_ENDS_CHARGER_GONE);
        if (host != SAND_NONE && sand_table_get(table, host, SAND_STANDS) == 0)
            sand_draft_set(draft, i, SAND_ATTACHED, SAND_NONE);
        sand_draft_set(draft, i, DA_DEFENSE_PICKED, 0);
    }
    if (count_standing(table) > 1)
        return;
    if (!is_battle_on(table))
        sand_draft_set(draft, SAND_BATTLE, SAND_OVER, TRUE);
    else if (sand_phase(table) == DA_BATTLE_PHASE)
        end_battle(draft, DA_SAY_DECIDED);
}

/* The count includes the turn of the last attack, so a lull is every side passing once after it. */
void da_advance(const SandTable *table, SandDraft *draft)
{
    const SandMoment now = table->state->moment;
    const gboolean is_last = now.turn >= table->scenario->turns && now.side + 1 == table->scenario->n_sides;
    sand_draft_count(draft, SAND_BATTLE, DA_QUIET_TURNS, 1);
    if (now.phase == DA_BATTLE_PHASE && is_battle_on(table) &&
        (is_last || sand_table_get(table, SAND_BATTLE, DA_QUIET_TURNS) > table->scenario->n_sides)) {
        end_battle(draft, is_last ? DA_SAY_DUSK : DA_SAY_LULL);
        return;
    }
    if (now.phase == DA_RECKONING_PHASE)
        sand_reset_everywhere(draft, DA_IN_BATTLE);
    if (sand_pass_turn(table, draft))
        sand_bring_on_arrivals(table, draft);
}

static void list_reckoning(const SandTable *table, SandAgenda *agenda)
{
    agenda->advice = N_("The battle is over. Named warriors learn how they came out of it, and then each "
                        "company counts its fallen.");
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_leader(table, i) && sand_table_is(table, i, DA_IN_BATTLE))
            sand_agenda_require(agenda, sand_engage(DA_FIGHT_IN_COMPANY, i, SAND_NONE),
                                N_("{unit} has yet to roll for fighting in company."));
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_unit(table, i) && sand_table_is(table, i, DA_IN_BATTLE))
            sand_agenda_require(agenda, sand_engage(DA_COUNT_FALLEN, i, SAND_NONE),
                                N_("{unit} has yet to count its fallen."));
}

/* The enemy that has cut it off, or that it is fighting, or else the nearest. */
static int likely_enemy(const SandTable *table, int company)
{
    int best = da_cutter(table, company) != SAND_NONE ? da_cutter(table, company) : sand_foe(table, company);
    if (best != SAND_NONE && da_is_fighting(table, best))
        return best;
    best = SAND_NONE;
    double least = INFINITY;
    for (int i = 0; i < table->state->n_things; i++) {
        const double distance =
            sand_distance(sand_table_pose(table, company).at, sand_table_pose(table, i).at);
        if (sand_table_is_enemy(table, company, i) && da_is_fighting(table, i) && distance < least) {
            best = i;
            least = distance;
        }
    }
    return best;
}

void da_agenda(const SandTable *table, SandAgenda *agenda)
{
    if (sand_agenda_is_over(table, agenda))
        return;
    if (sand_phase(table) == DA_RECKONING_PHASE) {
        list_reckoning(table, agenda);
        return;
    }
    agenda->advice =
        is_battle_on(table)
            ? N_("{side} to act. Each company may press the attack or regroup. The battle ends when every "
                 "side has let a turn go by.")
            : N_("No battle is under way. {side} to act: each company may move, and lead an attack.");
    for (int i = 0; i < table->state->n_things; i++) {
        if (!da_is_fighting(table, i) || da_judge_action(table, i).reason != NULL)
            continue;
        const int enemy = likely_enemy(table, i);
        if (sand_table_is(table, i, DA_DISORDERED))
            sand_agenda_suggest(agenda, sand_engage(DA_REGROUP, i, SAND_NONE), TRUE);
        else if (enemy != SAND_NONE)
            sand_agenda_suggest(agenda, sand_engage(DA_LEAD_ATTACK, i, enemy), TRUE);
    }
}

SandSentence da_describe_allowance(const SandTable *table, int thing)
{
    if (!da_is_fighting(table, thing) || da_judge_action(table, thing).reason != NULL)
        return SAND_SILENCE;
    if (sand_table_is(table, thing, DA_DISORDERED))
        return sand_say(N_("Must regroup before anything else"), thing);
    return sand_say(sand_table_is(table, thing, DA_CUT_OFF) ? N_("May attack where it stands, or regroup")
                                                            : N_("May move, and attack or regroup"),
                    thing);
}

static void score_company(const SandTable *table, SandScore *score, int company)
{
    const SandThing *thing = sand_table_thing(table, company);
    const gboolean is_beaten =
        thing->place.presence != SAND_PRESENCE_WAITING && !da_is_fighting(table, company);
    sand_score_add(score,
                   (SandCondition){"company-beaten", N_("{name} beaten"),
                                   is_beaten ? N_("It is out of the fight")
                                             : DA_LOSS_TRACK[thing->attributes[DA_LOSSES].whole].label,
                                   thing->who->name, "", thing->attributes[DA_LOSSES].whole, DA_BUTCHERED,
                                   !is_beaten,
                                   is_beaten ? (thing->side + 1) % table->scenario->n_sides : SAND_NONE});
}

void da_score(const SandTable *table, SandScore *score)
{
    int last_standing = SAND_NONE;
    for (int side = 0; side < table->scenario->n_sides; side++)
        last_standing = count_standing(table) == 1 && side_stands(table, side) ? side : last_standing;
    score->is_final = sand_table_is_over(table);
    sand_score_add(score, (SandCondition){"field", N_("The field, which wins outright"),
                                          N_("For the only side with a company still fighting"), "", "",
                                          .side = last_standing});
    for (int i = 0; i < table->state->n_things; i++) {
        const int owner = sand_table_get(table, i, DA_PRIZE_OF);
        if (sand_table_thing(table, i)->who->kind == SAND_THING_UNIT)
            score_company(table, score, i);
        else if (owner != SAND_NONE && owner < table->scenario->n_sides)
            sand_score_add(score,
                           (SandCondition){"prize", N_("{name} held"),
                                           N_("Its owners hold it while any company of theirs is fighting"),
                                           sand_table_thing(table, i)->who->name, "",
                                           .side = side_stands(table, owner) ? owner : last_standing});
    }
    score->outright = last_standing;
}
