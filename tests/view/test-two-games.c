/* Two games that differ only in what a seat must not know give that seat the same bytes. */
#include "play/computer.h"
#include "play/execute.h"
#include "play/knowledge.h"
#include "play/random-player.h"
#include "render/cards.h"
#include "support.h"
#include "view/agenda.h"
#include "view/digest.h"
#include "view/narration.h"
#include "view/speech.h"
#include "view/turn.h"
#include "view/unit.h"

enum { STRIDE = 11, TURNS = 4 };

typedef struct {
    SandCardChange *draw, *discard;
    SandRoll *roll;
    gboolean is_shown;
} Life;

static void follow_card(GPtrArray *lives, GPtrArray *held, SandCardChange *change, SandRoll *roll)
{
    if (change->act == SAND_CARD_DRAW) {
        g_ptr_array_add(lives, g_memdup2(&(Life){change, .roll = roll}, sizeof(Life)));
        g_ptr_array_add(held, lives->pdata[lives->len - 1]);
    } else if (change->act == SAND_CARD_PLAY) {
        ((Life *)held->pdata[change->index])->is_shown = TRUE;
    } else {
        ((Life *)g_ptr_array_steal_index(held, (guint)change->index))->discard = change;
    }
}

/* The same game, but that every card which a side has never shown was another. Returns how many. */
static int change_cards(SandGame *twin, int side)
{
    const int kinds = twin->table.system->deck->kinds.count;
    g_autoptr(GPtrArray) lives = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) held = g_ptr_array_new();
    SandRoll *roll = NULL;
    for (guint i = 0; i < twin->history->entries->len; i++) {
        const GArray *events = ((SandEntry *)twin->history->entries->pdata[i])->events;
        for (guint j = 0; j < events->len; j++) {
            const SandEvent *event = &g_array_index(events, SandEvent, j);
            roll = event->kind == SAND_EVENT_ROLL ? event->roll : roll;
            if (event->kind == SAND_EVENT_CARD)
                follow_card(lives, held, event->card, roll);
        }
    }
    int changed = 0;
    for (guint i = 0; i < lives->len; i++) {
        const Life *life = lives->pdata[i];
        if (life->is_shown || life->draw->card.side != side)
            continue;
        const int kind = life->draw->card.kind == 0 ? kinds - 1 : 0;
        life->draw->card.kind = life->roll->result = kind;
        life->roll->dice.faces[0] = kind + 1;
        if (life->discard != NULL)
            life->discard->card.kind = kind;
        changed++;
    }
    return changed;
}

static SandGame *reread(const SandGame *game)
{
    g_autoptr(GPtrArray) rows = sand_game_rows(game, 0, game->history->entries->len);
    g_autoptr(GError) error = NULL;
    SandGame *copy = sand_game_from_rows(&game->documents, rows, &error);
    g_assert_no_error(error);
    return copy;
}

static void add(GString *seen, char *taken)
{
    g_autofree char *text = taken;
    g_string_append_printf(seen, "%s\n", text != NULL ? text : "");
}

static void add_rows(GString *seen, const GArray *rows)
{
    for (guint i = 0; i < rows->len; i++)
        add(seen,
            g_strconcat(g_array_index(rows, SandRow, i).text, g_array_index(rows, SandRow, i).figure, NULL));
}

static void add_roll(GString *seen, const SandViewer *viewer, const SandTask *task)
{
    SandAssessment assessment;
    sand_assess(&assessment, &viewer->game->table, &task->engagement, NULL);
    g_autoptr(SandRollView) view = sand_view_roll(viewer, &assessment, task);
    add(seen, sand_speech_text(viewer, &(SandTopics){.roll = view, .selected = SAND_NONE}));
    add_rows(seen, view->odds.modifiers);
    add_rows(seen, view->odds.chances);
    for (int i = 0; i < assessment.n_offers; i++)
        g_string_append_printf(seen, "%d %s\n", assessment.offers[i].value,
                               assessment.offers[i].denial.reason != NULL ? "no" : "yes");
}

static void add_piece(GString *seen, const SandViewer *viewer, int thing)
{
    const SandTable *table = &viewer->game->table;
    g_auto(SandUnitView) view = sand_view_units(viewer, &thing, 1);
    SandUnitCard card;
    SandRoute route;
    add(seen, g_strconcat(view.condition, view.allowance, NULL));
    g_autoptr(SandProspects) prospects = sand_view_prospects(viewer, &(SandAgenda){0}, &thing, 1);
    add(seen, sand_prospects_text(viewer, prospects));
    for (int i = 0; sand_table_card(table, thing, &card) && i < card.n_figures; i++)
        add(seen, g_strdup(card.figures[i].text));
    sand_draft_free(sand_rehearse(
        table,
        &(SandCommand){SAND_MOVE, .n_subjects = 1, .subjects = {thing}, .move = {SAND_WHEEL, .amount = 10}},
        &route));
    g_string_append_printf(seen, "%s\n", route.verdict.reason != NULL ? route.verdict.reason : "");
}

/* The journal as it is known is also what a letter carries. */
static void add_views(GString *seen, const SandGame *truth, guint sides)
{
    g_autoptr(SandGame) known = sand_game_as_known(truth, sides);
    const SandViewer viewer = {known, sides};
    g_autoptr(GPtrArray) rows = sand_game_rows(known, 1, known->history->entries->len);
    for (guint i = 0; i < rows->len; i++) {
        g_auto(SandStory) story = sand_narrate(known->history->entries->pdata[i + 1], &known->table, 0);
        add(seen, sand_story_text(&story));
        add(seen, g_strndup(g_bytes_get_data(rows->pdata[i], NULL), g_bytes_get_size(rows->pdata[i])));
    }
    SandAgenda agenda;
    sand_table_agenda(&known->table, SAND_AGENDA_ALL, &agenda);
    g_auto(SandTurnView) turn = sand_view_turn(&viewer, &agenda);
    add(seen, g_strconcat(turn.status, turn.forgone, NULL));
    g_autoptr(SandDigest) digest = sand_view_digest(&viewer, known->history->undoable->len, 0);
    for (guint i = 0; i < digest->lines->len; i++)
        add(seen, sand_news_line_text(&g_array_index(digest->lines, SandNewsLine, i)));
    for (int i = 0; i < agenda.count; i++)
        if (agenda.tasks[i].kind == SAND_TASK_PROCEDURE)
            add_roll(seen, &viewer, &agenda.tasks[i]);
    for (int i = 0; i < known->table.state->n_things; i++)
        if (sand_table_is_placed(&known->table, i))
            add_piece(seen, &viewer, i);
}

/* On the true game, as a seat's commands are. */
static void add_answer(GString *seen, const SandGame *truth, SandCommand command, const SandSeat *author,
                       guint sides)
{
    g_autoptr(SandGame) fork = sand_game_fork(truth, 1);
    g_autoptr(GError) error = NULL;
    command.seat = author;
    if (!sand_submit(fork, &command, 0, &error)) {
        add(seen, g_strdup(error->message));
        return;
    }
    g_autoptr(SandEntry) entry = sand_entry_as_known(sand_history_last(fork->history), &fork->table, sides);
    g_auto(SandStory) story = sand_narrate(entry, &fork->table, 0);
    add(seen, sand_story_text(&story));
}

static void add_answers(GString *seen, const SandGame *truth, const SandSeat *seat)
{
    const SandTable *table = &truth->table;
    add_answer(seen, truth, (SandCommand){SAND_ROLL_ALL}, seat, seat->sides);
    add_answer(seen, truth, (SandCommand){SAND_NEXT}, seat, seat->sides);
    /* Which phases are passed over must tell nothing either. */
    add_answer(seen, truth, (SandCommand){SAND_NEXT, TRUE}, NULL, seat->sides);
    for (int i = 0; i < table->state->n_things; i++) {
        const int enemy = sand_table_is_placed(table, i) ? sand_table_nearest_enemy(table, i) : SAND_NONE;
        if (enemy == SAND_NONE)
            continue;
        add_answer(
            seen, truth,
            (SandCommand){SAND_MOVE, .n_subjects = 1, .subjects = {i}, .move = {SAND_ADVANCE, .amount = 1}},
            seat, seat->sides);
        for (int number = 0; number < table->system->n_procedures; number++) {
            const SandProcedure *procedure = table->system->procedures[number];
            SandCommand roll = {
                SAND_PERFORM,
                .engagement = sand_engage(number, i, procedure->aim == SAND_AIM_TARGET ? enemy : SAND_NONE)};
            if (!sand_table_suits(table, &roll.engagement))
                continue;
            add_answer(seen, truth, roll, seat, seat->sides);
            if (sand_procedure_parse_input(procedure, "enemy-card=toughness", &roll.overrides, NULL))
                add_answer(seen, truth, roll, seat, seat->sides);
        }
    }
}

static char *all_that_is_seen(const SandGame *truth, int side)
{
    g_autoptr(SandSeat) seat = sand_seat_parse(&truth->table, truth->table.scenario->sides[side].name, NULL);
    g_autoptr(SandComputer) computer = sand_computer_new(seat->pieces);
    GString *seen = g_string_new(NULL);
    SandCommand command;
    add_views(seen, truth, seat->sides);
    add_answers(seen, truth, seat);
    if (sand_computer_choose(computer, &truth->table, &command)) {
        add(seen, sand_command_text(&truth->table, &command));
        add_answer(seen, truth, command, command.seat, seat->sides);
    }
    return g_string_free(seen, FALSE);
}

static void assert_same_lines(const char *first, const char *second)
{
    g_auto(GStrv) a = g_strsplit(first, "\n", -1);
    g_auto(GStrv) b = g_strsplit(second, "\n", -1);
    for (guint i = 0; i == 0 || a[i - 1] != NULL; i++)
        g_assert_cmpstr(a[i], ==, b[i]);
}

static gboolean compare_with_twin(const SandGame *game, int side)
{
    g_autoptr(SandGame) altered = reread(game);
    if (change_cards(altered, 1 - side) == 0)
        return FALSE;
    g_autoptr(SandGame) twin = reread(altered);
    g_autofree char *first = all_that_is_seen(game, side);
    g_autofree char *second = all_that_is_seen(twin, side);
    assert_same_lines(first, second);
    g_autoptr(GString) own = g_string_new(NULL);
    g_autoptr(GString) other = g_string_new(NULL);
    add_views(own, game, 1U << (guint)(1 - side));
    add_views(other, twin, 1U << (guint)(1 - side));
    g_assert_false(g_string_equal(own, other));
    return TRUE;
}

/* The computer plays the first side, and in the later games both. */
static void test_seeded_games(gconstpointer scenario)
{
    int compared = 0;
    for (guint seed = 1; seed <= 3; seed++) {
        g_autoptr(SandGame) game =
            sand_game_new(scenario, &(SandGameSettings){.seeded = TRUE, .seed = seed}, NULL);
        g_autoptr(SandComputer) computer = sand_computer_new((SandControl){seed == 1 ? 1 : 3});
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        for (int step = 0; game->table.state->moment.turn <= TURNS && !sand_table_is_over(&game->table);
             step++) {
            SandCommand command;
            g_assert_true(sand_computer_choose(computer, &game->table, &command)
                              ? sand_submit(game, &command, 0, NULL)
                              : sand_random_player_act(game, random, NULL));
            if (step % STRIDE == 0)
                compared += compare_with_twin(game, step / STRIDE % 2);
        }
    }
    g_test_message("%d positions", compared);
    g_assert_cmpint(compared, >=, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/two-games/thornford", "thornford", test_seeded_games);
    g_test_add_data_func("/two-games/pikes-and-bows", "pikes-and-bows", test_seeded_games);
    g_test_add_data_func("/two-games/white-river", "white-river", test_seeded_games);
    return g_test_run();
}
