#include "systems/mortem-et-gloriam/melee.h"

#include "rules/throw.h"
#include "systems/mortem-et-gloriam/claims.h"
#include "systems/mortem-et-gloriam/combat.h"

enum { MOST_WOUNDS = 2 };

static gboolean is_due_against(const SandTable *table, MegFile file, int enemy)
{
    return meg_file_is_due(table, file) && (enemy == SAND_NONE || meg_file_ahead(table, file).unit == enemy);
}

static void weigh_file(const SandTable *table, MegFile file, SandAssessment *combat, MegClaims claims[2])
{
    const SandEngagement engagement = sand_engage(MEG_COMBAT, file.unit, meg_file_ahead(table, file).unit);
    const SandOverrides which = sand_override(MEG_IN_FILE, file.file);
    sand_assess(combat, table, &engagement, &which);
    meg_weigh_claims(&(SandCast){combat->procedure, table->state->figures, combat->inputs}, claims);
}

static void add_die(SandHarm *harm, const SandDie *die, const MegClaims *claims)
{
    double chances[MOST_WOUNDS + 1] = {0};
    int sides = 0;
    for (MegFace face = 0; face < MEG_FACE_COUNT; face++)
        sides += die->weights[face];
    for (MegFace face = 0; face < MEG_FACE_COUNT; face++)
        chances[meg_wounds_claimed(claims, face)] +=
            sides > 0 ? (double)die->weights[face] / sides : 1.0 / MEG_FACE_COUNT;
    sand_harm_add(harm, chances, MOST_WOUNDS + 1);
}

gboolean meg_add_files_due(const SandTable *table, int unit, int enemy, SandOutlook *outlook)
{
    gboolean has_any = FALSE;
    for (MegFile file = {unit, 0}; file.file < meg_files(table, unit); file.file++) {
        SandAssessment combat;
        MegClaims claims[2];
        if (!is_due_against(table, file, enemy))
            continue;
        weigh_file(table, file, &combat, claims);
        const SandDice dice = sand_assessment_lowest_throw(&combat, table->state->figures);
        add_die(&outlook->given, &dice.kinds[0], &claims[0]);
        add_die(&outlook->taken, &dice.kinds[1], &claims[1]);
        has_any = TRUE;
    }
    return has_any;
}

gboolean meg_foresee_combat(const SandTable *table, const SandAssessment *assessment, SandOutlook *outlook)
{
    *outlook = sand_outlook_new(N_("All the files, before any further shatter or shove"), N_("Wounds"));
    return meg_order_files(table, &assessment->engagement).count > 1 &&
           meg_add_files_due(table, assessment->engagement.actors[0], assessment->engagement.target, outlook);
}

static int lead_of(const SandTable *table, MegFile file)
{
    SandAssessment combat;
    MegClaims claims[2];
    weigh_file(table, file, &combat, claims);
    return claims[0].claims - claims[1].claims;
}

/* Help reaches only a neighbour that has yet to fight, and two shoves are worth no more than one. So the
 * files go one by one from an end, and from the end that is likelier to start a run. */
SandSeries meg_order_files(const SandTable *table, const SandEngagement *engagement)
{
    const int unit = engagement->actors[0];
    SandSeries rightward = {0};
    for (MegFile file = {unit, 0}; file.file < meg_files(table, unit); file.file++)
        if (is_due_against(table, file, engagement->target))
            rightward.values[rightward.count++] = file.file;
    const int last = rightward.count - 1;
    if (last < 1 || lead_of(table, (MegFile){unit, rightward.values[0]}) >=
                        lead_of(table, (MegFile){unit, rightward.values[last]}))
        return rightward;
    SandSeries leftward = {rightward.count};
    for (int i = 0; i <= last; i++)
        leftward.values[i] = rightward.values[last - i];
    return leftward;
}
