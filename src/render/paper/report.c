/* The story of a game: verdict, turning points, brigades, losses, dice, rulings, and a map for each turn. */
#include "base/text.h"
#include "play/replay.h"
#include "play/taken-back.h"
#include "render/paper/map-pages.h"
#include "render/paper/sheets.h"
#include "render/rulers.h"
#include "view/briefing.h"
#include "view/chronicle.h"
#include "view/fate.h"
#include "view/narration.h"

#define CHART ((SandPoint){500, 150})
#define PLOT ((SandBox){{28, 18}, {440, 130}})
enum { MOST_FACES = 20 };

static const SandLettering AXIS = {SAND_SANS, 8, SAND_GREY};

static SandPoint plot(double across, double up)
{
    return (SandPoint){sand_between(PLOT.min, PLOT.max, across).x, sand_between(PLOT.max, PLOT.min, up).y};
}

static void draw_levels(cairo_t *cr, double top)
{
    const double step = sand_round_length(MAX(1, top / 3));
    for (int i = 0; i * step <= top; i++) {
        const SandPoint start = plot(0, i * step / top);
        sand_trace_segment(cr, (SandSegment){start, plot(1, i * step / top)});
        sand_stroke(cr, SAND_BLACK, i == 0 ? 1 : 0.15, 0.5);
        sand_letter_to(cr, &AXIS, sand_numeral(i * step).text, (SandPoint){start.x - 5, start.y});
    }
}

static void draw_key(cairo_t *cr, const SandScenario *scenario, int side)
{
    const SandLettering style =
        sand_lettering_fit((SandLettering){SAND_BOLD, 8, sand_ink_of(scenario->sides[side].colour)},
                           sand_name(scenario->sides[side].name), (SandPoint){CHART.x - PLOT.max.x - 8, 12});
    sand_letter_from(cr, &style, sand_name(scenario->sides[side].name),
                     (SandPoint){PLOT.max.x + 8, PLOT.min.y + 24 * side});
}

static void write_loss_chart(SandBooklet *booklet, const SandGame *game)
{
    const SandScenario *scenario = game->table.scenario;
    const int turns = game->table.state->moment.turn;
    g_autoptr(cairo_surface_t) figure = sand_figure_new(CHART);
    g_autoptr(cairo_t) cr = cairo_create(figure);
    double top = 1;
    for (int side = 0; side < scenario->n_sides; side++)
        top = MAX(top, sand_side_losses(&game->table, side) * 1.1);
    draw_levels(cr, top);
    for (int turn = 0; turn <= turns; turn += 1 + turns / 25)
        sand_letter(cr, &AXIS, sand_numeral(turn).text,
                    sand_add(plot((double)turn / turns, 0), (SandPoint){0, 9}));
    g_autoptr(SandReplay) replay = sand_replay_new(game);
    for (int side = 0; side < scenario->n_sides; side++) {
        draw_key(cr, scenario, side);
        sand_replay_seek(replay, 0);
        for (int turn = 0; turn <= turns; turn++) {
            sand_replay_finish_turn(replay, turn);
            const SandPoint at =
                plot((double)turn / turns, MIN(1, sand_side_losses(&replay->table, side) / top));
            cairo_line_to(cr, at.x, at.y);
        }
        sand_trace_segment(cr, (SandSegment){{PLOT.max.x + 8, PLOT.min.y + 24 * side + 8},
                                             {PLOT.max.x + 40, PLOT.min.y + 24 * side + 8}});
        sand_dash(cr, 5 * side, 3);
        sand_stroke(cr, sand_ink_of(scenario->sides[side].colour), 1, 2);
        sand_dash(cr, 0, 0);
    }
    sand_booklet_heading(booklet, _("Stands lost, by the end of each turn"));
    sand_booklet_figure(booklet, figure, NULL, _("Stands lost, by the end of each turn"));
}

/* A roll that no unit makes, such as the weather, is the phasing side's. Returns the most sides that any die
 * had. */
static int count_dice(const SandGame *game, int side, int counts[MOST_FACES])
{
    int faces = 1;
    for (guint step = 0; step < game->history->undoable->len; step++) {
        const SandEntry *entry = game->history->undoable->pdata[step];
        for (guint i = 0; i < entry->events->len && entry->corrects == 0; i++) {
            const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
            for (int die = 0; event->kind == SAND_EVENT_ROLL && die < event->roll->dice.count; die++) {
                const SandEngagement *engagement = &event->roll->engagement;
                const SandProcedure *procedure = game->table.system->procedures[engagement->procedure];
                const SandDie kind = event->roll->dice.kinds[die];
                const gboolean defends =
                    procedure->opposed && (procedure->pool != NULL ? kind.colour == SAND_DIE_BLACK : die > 0);
                const int roller = defends ? engagement->target : engagement->actors[0];
                if (procedure->pictures.count > 0)
                    continue;
                faces = CLAMP(MAX(procedure->sides, kind.sides), faces, MOST_FACES);
                counts[MIN(event->roll->dice.faces[die], MOST_FACES) - 1] +=
                    side == (engagement->n_actors > 0 ? sand_table_thing(&game->table, roller)->side
                                                      : entry->moment.side);
            }
        }
    }
    return faces;
}

static void write_histogram(SandBooklet *booklet, const SandGame *game, int side)
{
    int counts[MOST_FACES] = {0};
    const int faces = count_dice(game, side, counts);
    int dice = 0;
    double pips = 0;
    double top = 1;
    for (int face = 0; face < faces; face++) {
        dice += counts[face];
        pips += counts[face] * (face + 1.0);
        top = MAX(top, counts[face]);
    }
    if (dice == 0)
        return;
    g_autoptr(cairo_surface_t) figure = sand_figure_new(CHART);
    g_autoptr(cairo_t) cr = cairo_create(figure);
    draw_levels(cr, top);
    for (int face = 0; face < faces; face++) {
        sand_trace_box(
            cr, sand_box_of(plot((face + 0.15) / faces, 0), plot((face + 0.85) / faces, counts[face] / top)));
        sand_ink(cr, sand_ink_of(game->table.scenario->sides[side].colour), 1);
        cairo_fill(cr);
        sand_letter(cr, &AXIS, sand_numeral(face + 1).text,
                    sand_add(plot((face + 0.5) / faces, 0), (SandPoint){0, 9}));
    }
    g_autofree char *heading = g_strdup_printf(
        sand_ngettext("%s dice: %d roll, averaging %s", "%s dice: %d rolls, averaging %s", dice),
        sand_name(game->table.scenario->sides[side].name), dice, sand_numeral(pips / dice).text);
    sand_booklet_need(booklet, booklet->html == NULL ? CHART.y + 30 : 0);
    sand_booklet_heading(booklet, heading);
    sand_booklet_figure(booklet, figure, NULL, heading);
}

static void write_rulings(SandBooklet *booklet, const SandGame *game)
{
    static const double SHARES[] = {0.3, 0.7, 0};
    int count = 0;
    sand_booklet_heading(booklet, _("Rulings and notes"));
    g_autoptr(SandReplay) replay = sand_replay_new(game);
    for (guint step = 0; step < replay->steps->len; step++) {
        const SandEntry *entry = replay->steps->pdata[step];
        if (entry->note == NULL && !sand_entry_is_umpires(entry))
            continue;
        g_auto(SandStory) story = sand_narrate_step(replay, step, booklet->scale);
        g_autofree char *text =
            sand_entry_count_rolls(entry) > 1 ? g_strdup(story.headline) : sand_story_text(&story);
        g_autofree char *moment = sand_moment_text(&game->table, entry->moment);
        sand_booklet_row(booklet, SHARES, (const char *[]){moment, text}, FALSE);
        count++;
    }
    const int taken_back = sand_count_rolls_taken_back(game->history);
    g_autofree char *sum = g_strdup_printf(
        sand_ngettext("%d roll was taken back.", "%d rolls were taken back.", taken_back), taken_back);
    if (taken_back > 0)
        sand_booklet_text(booklet, sum);
    else if (count == 0)
        sand_booklet_text(booklet, _("There were none."));
}

static void write_turn(SandBooklet *booklet, const SandMapFigure *map, const SandTable *table,
                       const SandReplay *before, int turn)
{
    g_autofree char *when = sand_turn_text(table, turn);
    g_autofree char *weather = sand_weather_text(table);
    g_autoptr(GString) heading = g_string_new(when);
    if (weather[0] != '\0')
        sand_list_append(heading, " · ", weather);
    g_autoptr(GString) losses = g_string_new(NULL);
    for (int i = 0; i < table->state->n_things; i++) {
        const int change =
            sand_table_get(table, i, SAND_STANDS) - sand_table_get(&before->table, i, SAND_STANDS);
        g_autofree char *title = change != 0 ? sand_thing_title(table, i) : NULL;
        if (title != NULL)
            g_string_append_printf(losses, "%s%s %s", losses->len > 0 ? "; " : "", title,
                                   sand_signed_numeral(change).text);
    }
    sand_booklet_chapter(booklet, heading->str);
    sand_write_map(booklet, map, table, before, heading->str);
    sand_booklet_text(booklet, losses->len > 0 ? losses->str : _("No stands were lost."));
}

void sand_write_report(SandBooklet *booklet, const SandGame *game)
{
    const SandTable *table = &game->table;
    SandScore score;
    sand_table_score(table, &score);
    g_autofree char *outcome = sand_outcome_text(table, &score);
    g_autofree char *points = sand_points_text(table, &score);
    g_autofree char *verdict = g_strdup_printf("%s (%s)", outcome, points);
    sand_booklet_chapter(booklet, booklet->title);
    sand_booklet_heading(booklet, verdict);
    sand_booklet_write(booklet, sand_view_chronicle(game, booklet->scale));
    sand_booklet_heading(booklet, _("Score"));
    sand_booklet_write(booklet, sand_add_conditions(sand_paragraphs_new(), table));
    write_loss_chart(booklet, game);
    for (int side = 0; side < table->scenario->n_sides; side++)
        write_histogram(booklet, game, side);
    write_rulings(booklet, game);

    g_auto(SandMapFigure) map = sand_map_figure_new(booklet, table, 95, FALSE);
    g_autoptr(SandReplay) before = sand_replay_new(game);
    g_autoptr(SandReplay) after = sand_replay_new(game);
    sand_replay_seek(after, 0);
    for (int turn = 1; turn <= table->state->moment.turn; turn++) {
        sand_replay_seek(before, after->position);
        sand_replay_finish_turn(after, turn);
        write_turn(booklet, &map, &after->table, before, turn);
    }
}
