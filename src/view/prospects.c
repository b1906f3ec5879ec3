#include "view/prospects.h"

#include "base/text.h"
#include "view/actions.h"
#include "view/odds.h"
#include "view/outlook.h"
#include "view/wording.h"

enum { MOST_ENEMIES = 12, RESULTS_TOLD = 2 };

gboolean sand_plan_attack(const SandTable *table, const int *things, int count, int target,
                          SandEngagement *engagement)
{
    *engagement = (SandEngagement){.target = sand_state_host(table->state, target)};
    for (int i = 0; i < count && engagement->n_actors < SAND_MAX_ACTORS; i++)
        if (sand_table_is_unit(table, things[i]))
            engagement->actors[engagement->n_actors++] = things[i];
    return sand_table_thing(table, target)->place.presence != SAND_PRESENCE_LOST &&
           sand_table_choose_procedure(table, engagement);
}

/* NULL for an attack that the rules refuse. */
static char *opening_text(const SandTable *table, const SandEngagement *engagement)
{
    SandAssessment assessment;
    SandAssessment sequel;
    sand_assess(&assessment, table, engagement, NULL);
    if (assessment.verdict.reason != NULL && !assessment.is_unfinished)
        return NULL;
    g_autofree char *outlook = sand_outlook_text(table, &assessment, "\n");
    if (outlook != NULL)
        return g_strjoin("\n", _(assessment.procedure->label), outlook, NULL);
    const SandAssessment *decisive = sand_assess_sequel(&sequel, table, &assessment) ? &sequel : &assessment;
    if (!sand_procedure_is_roll(decisive->procedure))
        return g_strdup(_(assessment.procedure->label));
    g_autofree char *odds = sand_likeliest_text(table, decisive, RESULTS_TOLD, "\n");
    return g_strjoin("\n", _(assessment.procedure->label), odds, NULL);
}

static void clear_opening(gpointer opening)
{
    g_free(((SandOpening *)opening)->text);
}

static void list_openings(const SandTable *table, const int *things, int count, GArray *openings)
{
    int enemies[MOST_ENEMIES];
    const int n_enemies = sand_list_enemies(table, things[0], enemies, MOST_ENEMIES);
    for (int i = 0; i < n_enemies; i++) {
        SandEngagement attack;
        if (!sand_plan_attack(table, things, count, enemies[i], &attack) || attack.target != enemies[i])
            continue;
        const SandOpening opening = {attack.target, opening_text(table, &attack)};
        if (opening.text != NULL)
            g_array_append_val(openings, opening);
    }
}

SandProspects *sand_view_prospects(const SandViewer *viewer, const SandAgenda *agenda, const int *things,
                                   int count)
{
    const SandTable *table = &viewer->game->table;
    SandProspects *prospects = g_new0(SandProspects, 1);
    prospects->openings = g_array_new(FALSE, FALSE, sizeof(SandOpening));
    g_array_set_clear_func(prospects->openings, clear_opening);
    if (count == 0 || !sand_thing_is_piece(sand_table_thing(table, things[0])) ||
        !sand_table_is_placed(table, things[0]) || sand_table_is_tracked(table) || sand_is_deploying(table))
        return prospects;
    list_openings(table, things, count, prospects->openings);
    if (table->system->looks.landmarks != NULL)
        prospects->n_landmarks = table->system->looks.landmarks(table, things[0], prospects->landmarks);
    if (count == 1 && sand_table_is_unit(table, things[0]) && sand_agenda_has_move(agenda, things[0]) &&
        !viewer->is_umpiring && !table->system->looks.is_unmeasured)
        prospects->reachable = sand_find_reachable(table, things[0]);
    return prospects;
}

void sand_prospects_free(SandProspects *prospects)
{
    sand_reachable_clear(&prospects->reachable);
    g_array_unref(prospects->openings);
    g_free(prospects);
}

char *sand_prospects_text(const SandViewer *viewer, const SandProspects *prospects)
{
    const SandTable *table = &viewer->game->table;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < prospects->openings->len; i++) {
        const SandOpening *opening = &g_array_index(prospects->openings, SandOpening, i);
        g_autofree char *target = sand_thing_title(table, opening->target);
        g_autoptr(GString) odds = g_string_new(opening->text);
        g_string_replace(odds, "\n", ", ", 0);
        g_autofree char *line = g_strdup_printf(_("%s — %s."), target, odds->str);
        sand_list_append(text, "\n", line);
    }
    for (int i = 0; i < prospects->n_landmarks; i++) {
        g_autofree char *line = sand_sentence_text(prospects->landmarks[i].words, table, viewer->scale);
        sand_list_append(text, "\n", line);
    }
    return g_string_free(text, FALSE);
}
