#include "view/roll.h"

#include "base/text.h"
#include "play/taken-back.h"
#include "rules/throw.h"
#include "view/outlook.h"
#include "view/wording.h"

const SandTask *sand_agenda_task_for(const SandTable *table, const SandAgenda *agenda,
                                     const SandEngagement *held)
{
    const SandTask *shared = NULL;
    for (const SandTask *task = agenda->tasks; task < agenda->tasks + agenda->count; task++) {
        if (task->kind != SAND_TASK_PROCEDURE || task->engagement.procedure != held->procedure ||
            task->engagement.target != held->target)
            continue;
        if (sand_engagement_equal(&task->engagement, held))
            return task;
        const SandEngagement together = sand_engagement_join(*held, &task->engagement);
        if (shared == NULL && held->target != SAND_NONE && sand_table_suits(table, &together))
            shared = task;
    }
    return shared;
}

/* While the game waits, only what answers it is worth a tab; otherwise, only what a player may start. */
static gboolean is_alternative(const SandTable *table, const SandEngagement *held,
                               const SandEngagement *other)
{
    const SandProcedure *const *procedures = table->system->procedures;
    const SandDecision *decision = sand_state_decision(table->state);
    if (!sand_table_suits(table, other))
        return FALSE;
    return other->procedure == held->procedure || decision == NULL ||
           other->procedure == decision->engagement.procedure ||
           procedures[other->procedure]->stands_in_for == procedures[decision->engagement.procedure];
}

static void view_company(SandRollView *view, const SandTable *table, const SandEngagement *held,
                         const SandTask *task)
{
    SandEngagement other = *held;
    for (other.procedure = 0; other.procedure < table->system->n_procedures && other.target != SAND_NONE;
         other.procedure++)
        if (is_alternative(table, held, &other))
            g_array_append_val(view->alternatives, other.procedure);
    view->all = task != NULL ? sand_engagement_join(*held, &task->engagement) : *held;
    if (view->all.n_actors > held->n_actors)
        view->all = sand_without_idle_firers(table, &view->all);
    const int others = view->all.n_actors - held->n_actors;
    if (others > 0)
        view->join = g_strdup_printf(
            sand_ngettext("Add %d More That Can Join In", "Add %d More That Can Join In", others), others);
}

static char *tell_shots(const SandViewer *viewer, const SandAssessment *assessment, int actor,
                        SandCause *cause)
{
    const SandTable *table = &viewer->game->table;
    int stands = 0;
    int able = 0;
    double points = 0;
    const SandShot *barred = NULL;
    for (const SandShot *shot = assessment->shots; shot < assessment->shots + assessment->n_shots; shot++) {
        if (shot->thing != actor || shot->stand == SAND_NONE)
            continue;
        stands++;
        able += shot->verdict.reason == NULL;
        points += shot->points;
        barred = barred == NULL && shot->verdict.reason != NULL ? shot : barred;
    }
    if (stands == 0)
        return NULL;
    g_autofree char *title = sand_thing_title(table, actor);
    GString *text = g_string_new(NULL);
    g_string_printf(text, sand_ngettext("%s: %d of %d stand", "%s: %d of %d stands", stands), title, able,
                    stands);
    gboolean can_fire = FALSE;
    const double nearest = sand_assessment_range(assessment, actor, &can_fire);
    if (can_fire && nearest > 0)
        g_string_append_printf(text, _(" at %s"), sand_scale_measured(viewer->scale, nearest).text);
    g_string_append_printf(text, _(", %s pt."), sand_numeral(points).text);
    *cause =
        barred != NULL ? (SandCause){barred->verdict.thing, barred->verdict.feature} : SAND_BY_THING(actor);
    g_autofree char *why = barred != NULL && barred->verdict.reason != assessment->verdict.reason
                               ? sand_verdict_text(&barred->verdict, table, viewer->scale)
                               : NULL;
    if (why != NULL)
        sand_list_append(text, " ", why);
    return g_string_free(text, FALSE);
}

/* Throws that its dice could show. */
static char *example_of_dice(const SandAssessment *assessment, const SandFigure *figures)
{
    const SandDice dice = sand_assessment_lowest_throw(assessment, figures);
    if (assessment->procedure->pictures.count > 0 || dice.count == 0 || dice.count > 2)
        return g_strdup(assessment->procedure->draws_cards ? _("Real cards") : _("Real dice"));
    const int high = (dice.kinds[0].sides * 2 + 2) / 3;
    return dice.count == 1 ? g_strdup_printf(_("Real die: %d"), high)
                           : g_strdup_printf(_("Real dice: %d %d"), high, (dice.kinds[1].sides + 2) / 3);
}

static void view_dice(SandRollView *view, const SandGame *game, const SandAssessment *assessment)
{
    const SandProcedure *procedure = assessment->procedure;
    const SandFigure *figures = game->table.state->figures;
    view->dice = sand_assessment_dice(assessment, figures);
    view->can_throw_anew =
        view->dice > 0 && sand_dice_taken_back(game, NULL, &assessment->engagement) != NULL;
    view->dice_name = procedure->draws_cards ? _("Real cards") : _("Real dice");
    view->dice_hint = example_of_dice(assessment, figures);
    view->dice_tip = procedure->free_modifier != 0
                         ? _("For a plus or minus of the umpire's own, add it and its reason: 7 +1 uphill")
                         : NULL;
    if (procedure->pool == NULL || procedure->draws_cards || view->dice == 0)
        return;
    g_autofree char *pool = sand_assessment_dice_text(assessment, figures);
    view->to_throw = g_strdup_printf(_("To throw: %s"), pool);
}

static void view_verdict(SandRollView *view, const SandViewer *viewer, const SandAssessment *assessment)
{
    const SandTable *table = &viewer->game->table;
    const int unknown = sand_assessment_unknown(assessment);
    const gboolean waits = assessment->is_unfinished && !viewer->is_umpiring;
    const gboolean is_refused = assessment->verdict.reason != NULL && !waits;
    view->overrules = is_refused && sand_viewer_places_by_hand(viewer);
    view->can_go = unknown == SAND_NONE && !waits && is_refused == view->overrules;
    if (unknown != SAND_NONE)
        view->refusal = g_strdup_printf(_("The table cannot tell this; please give it below: %s."),
                                        _(assessment->procedure->inputs.items[unknown].label));
    else if (is_refused)
        view->refusal = sand_verdict_text(&assessment->verdict, table, viewer->scale);
    if (assessment->prompt.words != NULL)
        view->prompt = sand_sentence_text(assessment->prompt, table, viewer->scale);
    else if (waits)
        view->prompt = sand_verdict_text(&assessment->verdict, table, viewer->scale);

    const gboolean draws = assessment->procedure->draws_cards;
    const char *const labels[2][2] = {{_("Go Ahead"), draws ? C_("cards", "Draw") : _("Roll")},
                                      {_("Overrule"), draws ? _("Overrule") : _("Overrule and Roll")}};
    view->button = g_strdup(labels[view->overrules][view->dice > 0]);
}

static void view_odds(SandRollView *view, const SandViewer *viewer, const SandAssessment *assessment)
{
    SandAssessment sequel;
    const gboolean has_sequel = sand_assess_sequel(&sequel, &viewer->game->table, assessment);
    const SandAssessment *shown = has_sequel ? &sequel : assessment;
    const SandOddsView odds = sand_view_odds(&viewer->game->table, shown, viewer->scale);
    view->odds = odds;
    view->outlook = sand_view_outlook(&viewer->game->table, assessment, &view->brief);
    view->brief = view->brief != NULL ? view->brief : g_strdup(odds.brief);
    view->has_odds = sand_procedure_is_roll(shown->procedure) || shown->procedure->foreknown != 0;
    if (has_sequel)
        view->heading = g_strdup_printf(_("%s, as things stand"), _(sequel.procedure->label));
    else if (odds.modifiers->len > 0)
        view->heading = g_strdup(_("Modifiers"));
}

static gboolean has_event(const SandEntry *entry, SandEventKind kind)
{
    for (guint i = 0; i < entry->events->len; i++)
        if (g_array_index(entry->events, SandEvent, i).kind == kind)
            return TRUE;
    return FALSE;
}

/* From the last step of his that led to this decision. */
static void recall_enemy(GArray *rows, const SandTable *table, const SandEntry *step, int enemy)
{
    if (step == NULL || !(has_event(step, SAND_EVENT_OPEN) || has_event(step, SAND_EVENT_CLOSE)))
        return;
    const guint before = rows->len;
    for (guint i = 0; i < step->events->len; i++) {
        const SandEvent *event = &g_array_index(step->events, SandEvent, i);
        if (event->kind == SAND_EVENT_REMARK && event->remark.unit == enemy)
            sand_row_add(rows, SAND_ROW_REMARK, NULL, sand_remark_text(table, &event->remark));
    }
    if (rows->len == before)
        recall_enemy(rows, table, step->beneath, enemy);
}

SandRollView *sand_view_roll(const SandViewer *viewer, const SandAssessment *assessment, const SandTask *task)
{
    const SandTable *table = &viewer->game->table;
    const SandEngagement *engagement = &assessment->engagement;
    const SandDecision *decision = sand_state_decision(table->state);
    SandRollView *view = g_new(SandRollView, 1);
    *view = (SandRollView){_(assessment->procedure->label),
                           sand_parties_text(table, engagement),
                           .alternatives = g_array_new(FALSE, FALSE, sizeof(int)),
                           .shots = sand_rows_of_text(),
                           .series = sand_rows_of_text(),
                           .can_skip = sand_viewer_places_by_hand(viewer) && decision != NULL &&
                                       sand_engagement_equal(&decision->engagement, engagement)};
    view_company(view, table, engagement, task);
    for (int i = 0; i < engagement->n_actors; i++) {
        SandCause cause;
        char *text = tell_shots(viewer, assessment, engagement->actors[i], &cause);
        if (text != NULL)
            sand_row_add(view->shots, SAND_ROW_REMARK, NULL, text)->cause = cause;
    }
    if (engagement->target != SAND_NONE && sand_table_thing(table, engagement->target)->who->stranger > 0)
        sand_row_add(
            view->shots, SAND_ROW_REMARK, NULL,
            g_strdup(
                _("The target is too far off to tell its quality, so the odds are for ordinary troops.")));
    if (assessment->procedure->recalls_enemy)
        recall_enemy(view->shots, table, sand_history_standing(viewer->game->history), engagement->target);
    view_dice(view, viewer->game, assessment);
    view->can_throw_anew = view->can_throw_anew && sand_viewer_places_by_hand(viewer);
    view_verdict(view, viewer, assessment);
    view_odds(view, viewer, assessment);
    return view;
}

void sand_roll_view_add_series(SandRollView *view, const SandTable *table, const SandAssessment *assessment,
                               const SandSeries *series)
{
    const int input = assessment->procedure->series_input;
    for (int i = 0; i < series->count; i++) {
        const SandOverrides which = sand_override(input, series->values[i]);
        SandAssessment one;
        sand_assess(&one, table, &assessment->engagement, &which);
        g_autofree char *odds = sand_likeliest_text(table, &one, 1, "");
        sand_row_add(view->series, SAND_ROW_MODIFIER, g_strdup_printf("%d.", i + 1),
                     g_strdup_printf(
                         _("%s: %s"),
                         _(assessment->procedure->inputs.items[input].choices.items[series->values[i]].label),
                         odds));
    }
    if (series->count == 0 || view->overrules)
        return;
    g_free(view->button);
    view->button = g_strdup_printf(_("Roll All %d"), series->count);
    sand_replace_text(&view->dice_hint, _("Real dice for the first"));
}

void sand_roll_view_free(SandRollView *view)
{
    char *const texts[] = {view->parties,  view->prompt, view->refusal,   view->join,  view->heading,
                           view->to_throw, view->brief,  view->dice_hint, view->button};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_array_unref(view->alternatives);
    g_array_unref(view->shots);
    g_array_unref(view->series);
    g_array_unref(view->outlook);
    sand_odds_view_clear(&view->odds);
    g_free(view);
}

int sand_list_offers(const SandAssessment *assessment, int input, SandOffer offers[SAND_MOST_OFFERED])
{
    const SandField *field = &assessment->procedure->inputs.items[input];
    int count = 0;
    for (int i = 0; i < assessment->n_offers; i++)
        if (assessment->offers[i].input == input)
            offers[count++] = assessment->offers[i];
    if (count == 0 && field->type == SAND_FIELD_SET)
        for (; count < field->choices.count; count++)
            offers[count] = (SandOffer){input, count, SAND_ALLOWED};
    return count;
}
