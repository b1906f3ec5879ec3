#include "systems/seasons-of-war/outlook.h"

#include "systems/seasons-of-war/attack.h"
#include "systems/seasons-of-war/charge.h"
#include "systems/seasons-of-war/strength.h"

/* `rerolls` are the side's own; when negative, the enemy's. */
static void add_attacks(const SandTable *table, const gboolean *is_in, int side, int rerolls, SandHarm *harm)
{
    int rolls = 0;
    for (int i = 0; i < table->state->n_things; i++)
        rolls += is_in[i] && sand_table_side(table, i) == side;
    for (int i = 0; i < table->state->n_things; i++) {
        const int enemy = is_in[i] && sand_table_side(table, i) == side
                              ? sow_opponent_with(table, i, SOW_FOUGHT, FALSE)
                              : SAND_NONE;
        if (enemy == SAND_NONE)
            continue;
        const int face = sand_face_attacked(table, i, enemy);
        const int share = sow_share_of_rerolls(abs(rerolls), rolls--) * (rerolls < 0 ? -1 : 1);
        SandAssessment attack;
        SandOdds odds;
        sow_imagine_attack(table, &attack, i, enemy, face == SAND_FRONT || face == SAND_NONE, share);
        sand_assessment_odds(&attack, table->state->figures, &odds);
        sand_harm_add(harm, odds.chances, SAND_DAMAGE_STEPS);
        rerolls -= share;
    }
}

/* The stronger side is taken to put half of its re-rolls into Attack, with the odd one. */
gboolean sow_foresee_fight(const SandTable *table, const SandAssessment *assessment, SandOutlook *outlook)
{
    const int unit = assessment->engagement.actors[0];
    g_autofree gboolean *is_in = g_new0(gboolean, (gsize)table->state->n_things);
    SandOutcome strengths;
    sow_find_fight(table, unit, is_in);
    sand_assessment_resolve(assessment, table->state->figures, (SandDice){0}, &strengths);
    const int lead = strengths.total;
    const int to_armour = abs(lead) / 2;
    *outlook = sand_outlook_new(N_("The fight, with re-rolls shared evenly"), N_("Damage"));
    add_attacks(table, is_in, sand_table_side(table, unit), lead > 0 ? lead - to_armour : -to_armour,
                &outlook->given);
    add_attacks(table, is_in, sand_table_side(table, assessment->engagement.target),
                lead > 0 ? -to_armour : -lead - to_armour, &outlook->taken);
    return TRUE;
}

gboolean sow_foresee_charge(const SandTable *table, const SandAssessment *assessment, SandOutlook *outlook)
{
    const SandEngagement engagement =
        sand_engage(SOW_FIGHT, assessment->engagement.actors[0], assessment->engagement.target);
    g_autoptr(SandDraft) draft = sand_draft_new(table->state);
    const SandTable after = sand_table_with(table, draft->state);
    SandAssessment fight;
    sow_bring_charge_home(&after, draft, assessment);
    sand_assess(&fight, &after, &engagement, NULL);
    sow_foresee_fight(&after, &fight, outlook);
    outlook->heading = N_("The fight, if it charges home");
    return TRUE;
}
