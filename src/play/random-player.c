#include "play/random-player.h"

enum { ATTEMPTS = 12, MOST_ANSWERS = 200 };
/* He ends a phase once in so many choices for each task that is still open. */
#define DILIGENCE 4.0
#define LONGEST_MOVE 18.0
#define ATTACK_REACH 12.0

static gboolean attempt(SandGame *game, const SandCommand *command)
{
    return sand_submit(game, command, SAND_SCALE_15MM, NULL);
}

static int pick_offer(const SandAssessment *assessment, int input, GRand *random)
{
    int picked = SAND_NONE;
    int seen = 0;
    for (const SandOffer *offer = assessment->offers; offer < assessment->offers + assessment->n_offers;
         offer++)
        if (offer->input == input && offer->denial.reason == NULL && g_rand_int_range(random, 0, ++seen) == 0)
            picked = offer->value;
    return picked;
}

static double pick_value(const SandTable *table, const SandAssessment *assessment, int input, GRand *random)
{
    const SandField *field = &assessment->procedure->inputs.items[input];
    const int offered = pick_offer(assessment, input, random);
    if (field->type == SAND_FIELD_SET) {
        double set = 0;
        for (int i = 0; i < SAND_MAX_OFFERS && offered != SAND_NONE && sand_set_size(set) < assessment->picks;
             i++)
            set = sand_set_with(set, pick_offer(assessment, input, random), TRUE);
        return set;
    }
    if (field->type == SAND_FIELD_SPOT) {
        const SandPoint near = sand_table_centre(table, assessment->engagement.actors[0]);
        const SandPoint at = sand_box_clamp(table->map->table,
                                            sand_step(near, sand_heading(g_rand_double_range(random, 0, 360)),
                                                      g_rand_double(random) * ATTACK_REACH));
        return sand_spot_pack(at.x, at.y);
    }
    if (offered != SAND_NONE || field->type == SAND_FIELD_THING)
        return offered;
    if (field->type == SAND_FIELD_FLAG || field->type == SAND_FIELD_CHOICE)
        return g_rand_int_range(random, 0, MAX(2, field->choices.count));
    return assessment->inputs[input];
}

/* One choice may open another, so the roll is judged afresh before each. */
static gboolean try_choosing(SandGame *game, GRand *random, SandEngagement engagement)
{
    const SandProcedure *procedure = game->table.system->procedures[engagement.procedure];
    SandCommand command = {.verb = SAND_PERFORM, .engagement = engagement};
    for (int i = 0; i < procedure->inputs.count; i++) {
        if (!sand_bits_have(procedure->prominent & ~procedure->umpires, i))
            continue;
        SandAssessment assessment;
        sand_assess(&assessment, &game->table, &engagement, &command.overrides);
        if (!sand_bits_have(assessment.idle, i))
            sand_overrides_set(&command.overrides, i, pick_value(&game->table, &assessment, i, random));
    }
    return attempt(game, &command);
}

static gboolean try_attack(SandGame *game, GRand *random, int thing)
{
    const SandTable *table = &game->table;
    SandEngagement engagement = sand_engage(SAND_NONE, thing, sand_table_nearest_enemy(table, thing));
    return engagement.target != SAND_NONE &&
           !isinf(sand_table_distance(table, thing, engagement.target, ATTACK_REACH)) &&
           sand_table_choose_procedure(table, &engagement) && try_choosing(game, random, engagement);
}

static gboolean try_action(SandGame *game, GRand *random, int thing)
{
    const SandSystem *system = game->table.system;
    const SandEngagement engagement =
        sand_engage(g_rand_int_range(random, 0, system->n_procedures), thing, SAND_NONE);
    return system->procedures[engagement.procedure]->is_action &&
           sand_table_suits(&game->table, &engagement) && try_choosing(game, random, engagement);
}

/* Flags are markers, which are the umpire's; a choice such as a formation is the player's. */
static gboolean try_setting(SandGame *game, GRand *random, int thing)
{
    const SandTable *table = &game->table;
    SandCommand command = {.verb = SAND_SET, .n_subjects = 1, .subjects = {thing}};
    for (; command.attribute < table->system->attributes.count; command.attribute++) {
        const SandField *field = &table->system->attributes.items[command.attribute];
        if (field->type != SAND_FIELD_CHOICE || field->marker != NULL || field->is_rating ||
            !sand_table_offers_any(table, thing, command.attribute))
            continue;
        command.value = g_rand_int_range(random, 0, field->choices.count);
        if (command.value != sand_table_get(table, thing, command.attribute) && attempt(game, &command))
            return TRUE;
    }
    return FALSE;
}

static gboolean try_joining(SandGame *game, GRand *random, int thing)
{
    return attempt(game, &(SandCommand){.verb = SAND_ATTACH,
                                        .n_subjects = 1,
                                        .subjects = {thing},
                                        .value = g_rand_int_range(random, 0, game->table.state->n_things)});
}

/* Mostly toward the enemy, or the armies would seldom meet. */
static gboolean try_move(SandGame *game, GRand *random, int thing)
{
    const SandTable *table = &game->table;
    const SandPose pose = sand_table_thing(table, thing)->place.pose;
    const int enemy = sand_table_nearest_enemy(table, thing);
    const gboolean closes = enemy != SAND_NONE && g_rand_double(random) < 0.85;
    const SandPoint toward = closes ? sand_table_centre(table, enemy) : pose.at;
    const double heading = closes ? sand_bearing(pose.at, toward) + g_rand_double_range(random, -20, 20)
                                  : g_rand_double_range(random, 0, 360);
    const double inches = g_rand_double_range(random, 0.3, 1) *
                          (closes ? MIN(LONGEST_MOVE, sand_distance(pose.at, toward)) : LONGEST_MOVE);
    static const SandMoveKind KINDS[] = {SAND_MARCH, SAND_MARCH, SAND_MARCH,   SAND_MARCH, SAND_MARCH,
                                         SAND_SLIDE, SAND_SLIDE, SAND_ADVANCE, SAND_WHEEL, SAND_ABOUT_FACE};
    const SandMoveKind kind = KINDS[g_rand_int_range(random, 0, G_N_ELEMENTS(KINDS))];
    const double turn = sand_turn_between(pose.facing, heading);
    if (kind == SAND_ABOUT_FACE && fabs(turn) < 90)
        return FALSE;

    SandCommand command = {.verb = SAND_MOVE, .n_subjects = 1, .subjects = {thing}};
    command.move = (SandMove){
        kind, .to = sand_box_clamp(table->map->table, sand_step(pose.at, sand_heading(heading), inches)),
        kind == SAND_WHEEL ? turn : inches};
    for (int shortening = 0; shortening < 3; shortening++) {
        command.move.short_by = shortening * 0.35;
        if (attempt(game, &command))
            return TRUE;
    }
    return FALSE;
}

static gboolean try_task(SandGame *game, GRand *random, const SandTask *task)
{
    const int thing = task->engagement.actors[0];
    if (task->kind == SAND_TASK_PROCEDURE && task->is_question)
        return try_choosing(game, random, task->engagement);
    if (task->kind == SAND_TASK_PROCEDURE)
        return attempt(game, &(SandCommand){.verb = SAND_PERFORM, .engagement = task->engagement});
    if (task->duty.reason != NULL)
        return attempt(
            game,
            &(SandCommand){.verb = SAND_MOVE, .n_subjects = 1, .subjects = {thing}, .move = task->move});
    const gboolean is_leader = sand_table_thing(&game->table, thing)->who->kind == SAND_THING_LEADER;
    const double choice = g_rand_double(random);
    if (choice < 0.2 && (is_leader ? try_joining(game, random, thing) : try_setting(game, random, thing)))
        return TRUE;
    return try_action(game, random, thing) ||
           (choice > 0.6 && !is_leader && try_attack(game, random, thing)) || try_move(game, random, thing);
}

gboolean sand_random_player_act(SandGame *game, GRand *random, GError **error)
{
    SandAgenda agenda;
    sand_table_agenda(&game->table, SAND_AGENDA_ALL, &agenda);
    const SandTask *duty =
        agenda.is_paused && game->history->post.is_on ? agenda.tasks : sand_agenda_duty(&agenda);
    if (duty != NULL && sand_state_decision(game->table.state) == NULL &&
        (try_action(game, random, duty->engagement.actors[0]) || try_action(game, random, SAND_BATTLE)))
        return TRUE;
    /* A move that is listed ahead of a duty belongs to the last one that was done. */
    if (duty != NULL && duty > agenda.tasks && agenda.tasks[0].kind == SAND_TASK_MOVE &&
        !agenda.tasks[0].begun && try_task(game, random, agenda.tasks))
        return TRUE;
    for (int i = 0; duty != NULL && i < (duty->is_question ? MOST_ANSWERS : 1); i++)
        if (try_task(game, random, duty))
            return TRUE;
    for (int i = 0; i < ATTEMPTS && g_rand_double(random) * (DILIGENCE * agenda.count + 1) >= 1; i++)
        if (try_task(game, random, &agenda.tasks[g_rand_int_range(random, 0, agenda.count)]))
            return TRUE;
    return sand_submit(game, &(SandCommand){.verb = SAND_NEXT}, SAND_SCALE_15MM, error);
}
