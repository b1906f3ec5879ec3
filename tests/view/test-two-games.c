/* Two games that differ only in what a seat must not know give that seat the same bytes. */
#include "game/known-state.h"
#include "play/computer.h"
#include "play/execute.h"
#include "play/knowledge.h"
#include "play/random-player.h"
#include "render/cards.h"
#include "render/picture.h"
#include "rules/blocks.h"
#include "rules/room.h"
#include "rules/spotting.h"
#include "rules/stations.h"
#include "support.h"
#include "view/agenda.h"
#include "view/digest.h"
#include "view/game-json.h"
#include "view/narration.h"
#include "view/speech.h"
#include "view/turn.h"
#include "view/unit.h"

enum { STRIDE = 11, TURNS = 4, MOST_SHIFTED = 4 };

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

static void add_bytes(GString *seen, GBytes *bytes)
{
    add(seen, g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes));
}

static void add_json_and_picture(GString *seen, const SandGame *known, guint sides)
{
    const SandSightRules rules = sand_table_sight_rules(&known->table);
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_game(out, known, &(SandSeat){.sides = sides});
    json_builder_end_object(out);
    add(seen, sand_json_print(out));
    g_autoptr(GBytes) picture =
        sand_picture_make(known->table.map, &rules, &known->table,
                          &(SandPictureOptions){SAND_PICTURE_PNG, .pixels_per_inch = 6}, NULL);
    add_bytes(seen, picture);
}

/* The journal as it is known is also what a letter carries, and no letter has hidden movement. */
static void add_views(GString *seen, const SandGame *truth, guint sides)
{
    g_autoptr(SandGame) known = sand_game_as_known(truth, sides);
    const SandViewer viewer = {known, sides};
    g_autoptr(GPtrArray) rows =
        sand_game_rows(known, 1, known->table.state->veiled == 0 ? known->history->entries->len : 1);
    for (guint i = 0; i < rows->len; i++)
        add(seen, g_strndup(g_bytes_get_data(rows->pdata[i], NULL), g_bytes_get_size(rows->pdata[i])));
    g_autoptr(SandReplay) journal = sand_replay_new_journal(known);
    for (guint i = 0; i < known->history->entries->len; i++) {
        g_auto(SandStory) story = sand_narrate_step(journal, i, 0);
        add(seen, sand_story_text(&story));
    }
    add_json_and_picture(seen, known, sides);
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
        if (sand_thing_on_map(sand_table_thing(&known->table, i)))
            add_piece(seen, &viewer, i);
}

/* What a step shows may well differ. */
#define SHOWS_MORE "(shows more)"

typedef struct {
    GString *seen;
    SandGame *truth, *known;
    const SandSeat *seat;
} Asker;

/* On the true game, as a seat's commands are. */
static void add_answer(const Asker *asker, SandCommand command, const SandSeat *author)
{
    g_autoptr(GError) error = NULL;
    command.seat = author;
    if (!sand_submit(asker->truth, &command, 0, &error)) {
        add(asker->seen, g_strdup(error->message));
        /* The dice of later steps hang on the count of entries. */
        play(asker->truth, "note refused; undo");
        return;
    }
    sand_game_catch_up(asker->known, asker->seat->sides);
    g_auto(SandStory) story = sand_narrate(sand_history_last(asker->known->history), &asker->known->table, 0);
    add(asker->seen, sand_events_reveal(sand_history_last(asker->truth->history)->events,
                                        &asker->truth->table, asker->seat->sides)
                         ? g_strdup(SHOWS_MORE)
                         : sand_story_text(&story));
    play(asker->truth, "undo");
}

static void add_answers(const Asker *asker, const SandTable *table)
{
    const SandSeat *seat = asker->seat;
    add_answer(asker, (SandCommand){SAND_ROLL_ALL}, seat);
    add_answer(asker, (SandCommand){SAND_NEXT}, seat);
    /* Which phases are passed over must tell nothing either. */
    add_answer(asker, (SandCommand){SAND_NEXT, TRUE}, NULL);
    for (int i = 0; i < table->state->n_things; i++) {
        const int enemy = sand_table_is_placed(table, i) ? sand_table_nearest_enemy(table, i) : SAND_NONE;
        if (enemy == SAND_NONE)
            continue;
        add_answer(
            asker,
            (SandCommand){SAND_MOVE, .n_subjects = 1, .subjects = {i}, .move = {SAND_ADVANCE, .amount = 1}},
            seat);
        for (int number = 0; number < table->system->n_procedures; number++) {
            const SandProcedure *procedure = table->system->procedures[number];
            SandCommand roll = {
                SAND_PERFORM,
                .engagement = sand_engage(number, i, procedure->aim == SAND_AIM_TARGET ? enemy : SAND_NONE)};
            if (!sand_table_suits(table, &roll.engagement))
                continue;
            add_answer(asker, roll, seat);
            if (sand_procedure_parse_input(procedure, "enemy-card=toughness", &roll.overrides, NULL))
                add_answer(asker, roll, seat);
        }
    }
}

/* It aims at the marks of the enemies that it has lost sight of, too. */
static char *all_that_is_seen(SandGame *truth, int side)
{
    g_autoptr(SandSeat) seat = sand_seat_parse(&truth->table, truth->table.scenario->sides[side].name, NULL);
    g_autoptr(SandComputer) computer = sand_computer_new(seat->pieces);
    g_autoptr(SandGame) known = sand_game_as_known(truth, seat->sides);
    g_autoptr(SandState) marks = sand_state_copy(known->table.state);
    const Asker asker = {g_string_new(NULL), truth, known, seat};
    SandCommand command;
    for (int i = 0; i < marks->n_things; i++)
        if (marks->things[i].place.presence == SAND_PRESENCE_LOST)
            marks->things[i].place.presence = SAND_PRESENCE_PLACED;
    add_views(asker.seen, truth, seat->sides);
    add_answers(&asker, &(SandTable){truth->table.system, truth->table.map, truth->table.scenario, marks});
    if (sand_computer_choose(computer, &truth->table, &command)) {
        add(asker.seen, sand_command_text(&known->table, &command));
        add_answer(&asker, command, command.seat);
    }
    return g_string_free(asker.seen, FALSE);
}

static void assert_same_lines(const char *first, const char *second)
{
    g_auto(GStrv) a = g_strsplit(first, "\n", -1);
    g_auto(GStrv) b = g_strsplit(second, "\n", -1);
    for (guint i = 0; i == 0 || a[i - 1] != NULL; i++)
        if (g_strcmp0(a[i], SHOWS_MORE) != 0 && g_strcmp0(b[i], SHOWS_MORE) != 0)
            g_assert_cmpstr(a[i], ==, b[i]);
}

/* The other side must be able to tell them apart, or the test would prove nothing. */
static void compare(SandGame *game, SandGame *twin, int side)
{
    g_autoptr(GString) own = g_string_new(NULL);
    g_autoptr(GString) other = g_string_new(NULL);
    add_views(own, game, 1U << (guint)(1 - side));
    add_views(other, twin, 1U << (guint)(1 - side));
    g_assert_false(g_string_equal(own, other));
    g_autofree char *first = all_that_is_seen(game, side);
    g_autofree char *second = all_that_is_seen(twin, side);
    assert_same_lines(first, second);
}

static gboolean compare_other_cards(const SandGame *game, int side)
{
    g_autoptr(SandGame) altered = reread(game);
    if (change_cards(altered, 1 - side) == 0)
        return FALSE;
    g_autoptr(SandGame) same = reread(game);
    g_autoptr(SandGame) twin = reread(altered);
    compare(same, twin, side);
    return TRUE;
}

/* Where it would come into sight, or set the rules going, the step is taken back. */
static gboolean shift_unseen(SandGame *game, int piece, SandPose pose)
{
    const int side = sand_table_side(&game->table, piece);
    if (!sand_is_free_ground(&game->table, piece, pose) ||
        !sand_submit(game, &(SandCommand){SAND_PLACE, .n_subjects = 1, .subjects = {piece}, .poses = {pose}},
                     0, NULL))
        return FALSE;
    const GArray *events = sand_history_last(game->history)->events;
    if (!sand_events_reveal(events, &game->table, 1U << (guint)(1 - side)) &&
        sand_state_decision(game->table.state) == NULL)
        return TRUE;
    play(game, "undo");
    return FALSE;
}

static gboolean mark_stranger(SandGame *game, int piece)
{
    const SandFields fields = game->table.system->attributes;
    for (int i = 0; i < fields.count; i++)
        if (fields.items[i].marker != NULL && fields.items[i].type == SAND_FIELD_FLAG &&
            fields.items[i].privacy == SAND_KNOWN_NEAR &&
            sand_submit(game,
                        &(SandCommand){SAND_SET, .n_subjects = 1, .subjects = {piece}, .attribute = i,
                                       .value = !sand_table_is(&game->table, piece, i)},
                        0, NULL))
            return TRUE;
    return FALSE;
}

/* Unseen enemies are somewhere else, and those far off have other markers, by steps that the first game
 * lacks. */
static gboolean compare_other_places(const SandGame *game, int side)
{
    g_autoptr(SandGame) same = reread(game);
    g_autoptr(SandGame) twin = reread(game);
    int shifted = 0;
    for (int i = 0; i < game->table.state->n_things && sand_state_decision(game->table.state) == NULL; i++) {
        const SandThing *thing = sand_table_thing(&game->table, i);
        if (thing->side != 1 - side || !sand_table_is_unit(&game->table, i) || shifted == MOST_SHIFTED)
            continue;
        if (sand_thing_is_seen(thing)) {
            shifted += thing->sighting->facts.notice == SAND_GLIMPSED && mark_stranger(twin, i);
            continue;
        }
        const SandPose pose = sand_table_pose(&game->table, i);
        const SandPose other = {sand_step(pose.at, sand_heading(pose.facing + 150), 1.5), pose.facing + 10};
        g_autoptr(SandGame) trial = reread(twin);
        shifted += shift_unseen(trial, i, other) && shift_unseen(twin, i, other);
    }
    if (shifted == 0)
        return FALSE;
    /* The dice hang on the count of entries, so the first game gets as many that change nothing. */
    g_autoptr(GString) unpadded = g_string_new(NULL);
    g_autoptr(GString) padded = g_string_new(NULL);
    add_views(unpadded, same, 1U << (guint)side);
    for (int i = 0; i < shifted; i++) {
        SandEntry *idle = sand_entry_new(SAND_ENTRY_STEP, NULL);
        idle->seat = g_strdup(game->table.scenario->sides[1 - side].name);
        g_assert_true(sand_game_commit(same, idle, NULL));
    }
    add_views(padded, same, 1U << (guint)side);
    g_assert_cmpstr(unpadded->str, ==, padded->str);
    compare(same, twin, side);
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
                compared += compare_other_cards(game, step / STRIDE % 2);
        }
    }
    g_test_message("%d positions", compared);
    g_assert_cmpint(compared, >=, 10);
}

typedef struct {
    const char *scenario;
    int stride, turns;
} Battle;

static void test_hidden_movement(gconstpointer data)
{
    const Battle *battle = data;
    const SandGameSettings settings = {(const char *[]){"hidden", NULL}, TRUE, 2};
    g_autoptr(SandGame) game = sand_game_new(battle->scenario, &settings, NULL);
    g_autoptr(SandComputer) computer = sand_computer_new((SandControl){3});
    int compared = 0;
    for (int step = 0; game->table.state->moment.turn <= battle->turns && !sand_table_is_over(&game->table);
         step++) {
        SandCommand command;
        if (step % battle->stride == 0)
            compared += compare_other_places(game, step / battle->stride % 2);
        g_assert_true(sand_computer_choose(computer, &game->table, &command));
        g_assert_true(sand_submit(game, &command, 0, NULL));
    }
    g_test_message("%d positions", compared);
    g_assert_cmpint(compared, >=, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/two-games/thornford", "thornford", test_seeded_games);
    g_test_add_data_func("/two-games/pikes-and-bows", "pikes-and-bows", test_seeded_games);
    g_test_add_data_func("/two-games/white-river", "white-river", test_seeded_games);
    static const Battle BATTLES[] = {
        {"germantown", 151, 5}, {"thornford", 3, 2}, {"senlac", 5, 2}, {"white-river", 5, 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(BATTLES); i++) {
        g_autofree char *path = g_strconcat("/two-games/hidden/", BATTLES[i].scenario, NULL);
        g_test_add_data_func(path, &BATTLES[i], test_hidden_movement);
    }
    return g_test_run();
}
