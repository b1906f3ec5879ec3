#include "view/chronicle.h"

#include "base/text.h"
#include "view/brigades.h"
#include "view/fate.h"
#include "view/news.h"
#include "view/wording.h"

enum { MOST_TURNING_POINTS = 10 };
/* On the scale of a fate's harm. A point of the score that changes hands again later counts for little. */
enum { LEAST_WEIGHT = 10, WEIGHT_OF_A_PASSING_POINT = 25, WEIGHT_OF_A_LASTING_POINT = 1000 };

typedef struct {
    guint number;
    SandMoment moment;
    int weight;
    int condition; /* or SAND_NONE */
    char *text;
} TurningPoint;

static void clear_point(gpointer point)
{
    g_free(((TurningPoint *)point)->text);
}

static void add_point(GArray *points, const SandNewsLine *line, SandMoment moment)
{
    const gboolean scores = line->kind == SAND_NEWS_SCORE;
    if (!scores && (line->kind != SAND_NEWS_HARM || line->weight < LEAST_WEIGHT))
        return;
    for (guint i = 0; i < points->len && scores; i++)
        if (g_array_index(points, TurningPoint, i).condition == line->weight)
            g_array_index(points, TurningPoint, i).weight = WEIGHT_OF_A_PASSING_POINT;
    const TurningPoint point = {points->len, moment, scores ? WEIGHT_OF_A_LASTING_POINT : line->weight,
                                scores ? line->weight : SAND_NONE, sand_news_line_text(line)};
    g_array_append_val(points, point);
}

static int by_weight(gconstpointer a, gconstpointer b)
{
    return ((const TurningPoint *)b)->weight - ((const TurningPoint *)a)->weight;
}

static int by_number(gconstpointer a, gconstpointer b)
{
    return (int)((const TurningPoint *)a)->number - (int)((const TurningPoint *)b)->number;
}

/* The weightiest news of each side's turns. */
static GArray *find_turning_points(const SandGame *game, SandScale scale)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(TurningPoint));
    g_array_set_clear_func(points, clear_point);
    g_autoptr(SandReplay) before = sand_replay_new(game);
    g_autoptr(SandReplay) after = sand_replay_new(game);
    for (sand_replay_seek(after, 0); after->position < after->steps->len;) {
        sand_replay_seek(before, after->position);
        const SandMoment start = before->state->moment;
        while (after->position < after->steps->len && sand_moment_is_same_turn(start, after->state->moment))
            sand_replay_seek(after, after->position + 1);
        g_autoptr(GArray) lines = sand_list_news(before, after, scale);
        for (guint i = lines->len; i > 0; i--)
            add_point(points, &g_array_index(lines, SandNewsLine, i - 1), start);
    }
    g_array_sort(points, by_weight);
    g_array_set_size(points, MIN(points->len, MOST_TURNING_POINTS));
    g_array_sort(points, by_number);
    return points;
}

static void write_turning_points(GArray *paragraphs, const SandGame *game, SandScale scale)
{
    static const double SHARES[] = {0.16, 0.84, 0};
    g_autoptr(GArray) points = find_turning_points(game, scale);
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_HEADING, _("Turning points"));
    for (guint i = 0; i < points->len; i++) {
        const TurningPoint *point = &g_array_index(points, TurningPoint, i);
        g_autofree char *turn = sand_turn_text(&game->table, point->moment.turn);
        sand_add_row(paragraphs, SHARES, (const char *[]){turn, point->text}, FALSE);
    }
    if (points->len == 0)
        sand_add_paragraph(paragraphs, SAND_PARAGRAPH_TEXT, _("Nothing has turned the battle."));
}

typedef struct {
    int fights, inflicted;
} Record;

/* Once for each brigade that is in it. */
static void count_fight(const SandTable *table, const SandEngagement *fight, Record *records)
{
    records[fight->target].fights++;
    for (int i = 0; i < fight->n_actors; i++) {
        int first = 0;
        while (!sand_brigade_equal(sand_brigade_of(table, fight->actors[first]),
                                   sand_brigade_of(table, fight->actors[i])))
            first++;
        records[fight->actors[i]].fights += first == i;
    }
}

/* A loss is credited to the first of the other party, in the fight that was rolled before it. */
static void keep_records(const SandTable *table, const SandEntry *entry, Record *records)
{
    const SandEngagement *fight = NULL;
    for (guint i = 0; i < entry->events->len; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        if (event->kind == SAND_EVENT_ROLL) {
            fight = event->roll->engagement.target != SAND_NONE ? &event->roll->engagement : NULL;
            if (fight != NULL && event->roll->dice.count > 0 && entry->corrects == 0)
                count_fight(table, fight, records);
        } else if (fight != NULL && event->kind == SAND_EVENT_ATTRIBUTE &&
                   event->attribute.index == SAND_STANDS &&
                   sand_system_counts_as_loss(table->system, sand_table_thing(table, event->thing))) {
            const gboolean defends =
                sand_table_side(table, event->thing) == sand_table_side(table, fight->target);
            records[defends ? fight->actors[0] : fight->target].inflicted +=
                event->attribute.was.whole - event->attribute.now.whole;
        }
    }
}

static void write_brigade(GArray *paragraphs, const double *shares, const SandTable *table,
                          SandBrigade brigade, const Record *records)
{
    Record sum = {0};
    int stands = 0;
    int left = 0;
    gboolean has_come = FALSE;
    g_autoptr(GString) ends = g_string_new(NULL);
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        const gboolean is_unit = sand_brigade_has_unit(table, brigade, i);
        if (!is_unit && i != brigade.leader)
            continue;
        sum = (Record){sum.fights + records[i].fights, sum.inflicted + records[i].inflicted};
        stands += is_unit ? thing->who->stands : 0;
        left += is_unit ? sand_table_get(table, i, SAND_STANDS) : 0;
        has_come = has_come || thing->place.presence != SAND_PRESENCE_WAITING;
        if (sand_table_get(table, i, SAND_STANDS) > 0 && sand_thing_strength(thing) == SAND_FRESH)
            continue;
        g_autofree char *title = sand_thing_title(table, i);
        g_autofree char *end = g_strdup_printf(_("%s: %s"), title,
                                               sand_table_get(table, i, SAND_STANDS) == 0
                                                   ? _("Out of the battle")
                                                   : _(SAND_STRENGTHS[sand_thing_strength(thing)].label));
        sand_list_append(ends, " · ", end);
    }
    if (ends->len == 0 && sum.fights == 0 && left == stands)
        g_string_append(ends, has_come ? _("Never engaged") : _("Never reached the field"));
    g_autofree char *lost = g_strdup_printf(_("%d of %d"), stands - left, stands);
    sand_add_row(
        paragraphs, shares,
        (const char *[]){brigade.leader != SAND_NONE ? sand_brigade_name(table, brigade) : _("No leader"),
                         sand_numeral(sum.fights).text, lost, sand_numeral(sum.inflicted).text,
                         ends->len > 0 ? ends->str : _("Every unit is still in the field")},
        FALSE);
}

static void write_brigades(GArray *paragraphs, const SandGame *game)
{
    static const double SHARES[] = {0.18, 0.1, 0.11, 0.11, 0.5, 0};
    const SandTable *table = &game->table;
    g_autoptr(GArray) brigades = sand_list_brigades(table);
    g_autofree Record *records = g_new0(Record, (gsize)table->state->n_things);
    for (guint step = 0; step < game->history->undoable->len; step++)
        keep_records(table, game->history->undoable->pdata[step], records);
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_HEADING, _("How each brigade fared"));
    for (int side = 0; side < table->scenario->n_sides; side++) {
        sand_add_row(paragraphs, SHARES,
                     (const char *[]){sand_name(table->scenario->sides[side].name), _("Combats"), _("Lost"),
                                      _("Inflicted"), _("At the end")},
                     TRUE);
        for (guint i = 0; i < brigades->len; i++)
            if (g_array_index(brigades, SandBrigade, i).side == side)
                write_brigade(paragraphs, SHARES, table, g_array_index(brigades, SandBrigade, i), records);
    }
}

GArray *sand_view_chronicle(const SandGame *game, SandScale scale)
{
    GArray *paragraphs = sand_paragraphs_new();
    write_turning_points(paragraphs, game, scale);
    write_brigades(paragraphs, game);
    return paragraphs;
}
