#include "view/news.h"

#include "base/text.h"
#include "view/brigades.h"
#include "view/fate.h"
#include "view/wording.h"

#define LEAST_MARCH 0.5

/* What one roll did to one thing. */
typedef struct {
    const SandRoll *roll;
    int thing;
    double driven;
} Blow;

typedef struct {
    const SandTable *before, *after;
    SandScale scale;
    GPtrArray *rolls;  /* of SandRoll, and choices too */
    GArray *blows;     /* of Blow, in their order */
    gboolean *is_told; /* for each thing: it has a line of its own */
    GArray *lines;

} Reporter;

static void clear_line(gpointer data)
{
    SandNewsLine *line = data;
    g_free(line->title);
    g_free(line->detail);
    g_array_unref(line->things);
}

/* Takes the texts. The line is good until the next is added. */
static SandNewsLine *add_line(const Reporter *reporter, SandNewsLine line)
{
    line.things = line.things != NULL ? line.things : g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(reporter->lines, line);
    return &g_array_index(reporter->lines, SandNewsLine, reporter->lines->len - 1);
}

static void add_parties(SandNewsLine *line, const SandEngagement *parties)
{
    g_array_append_vals(line->things, parties->actors, (guint)parties->n_actors);
    if (parties->target != SAND_NONE)
        g_array_append_val(line->things, parties->target);
}

static int enemy_of(const SandTable *table, int side)
{
    return side != SAND_NONE && table->scenario->n_sides == 2 ? 1 - side : SAND_NONE;
}

static const SandProcedure *procedure_of(const Reporter *reporter, const SandRoll *roll)
{
    return reporter->after->system->procedures[roll->engagement.procedure];
}

static const char *result_of(const Reporter *reporter, const SandRoll *roll)
{
    return _(procedure_of(reporter, roll)->results.items[roll->result].label);
}

static char *roll_text(const Reporter *reporter, const SandRoll *roll)
{
    g_autofree char *what = sand_engagement_text(reporter->after, &roll->engagement);
    return g_strdup_printf(_("%s — %s."), what, result_of(reporter, roll));
}

static void list_score(const Reporter *reporter)
{
    const SandTable *table = reporter->after;
    SandScore before;
    SandScore after;
    sand_table_score(reporter->before, &before);
    sand_table_score(table, &after);
    for (int i = 0; i < MIN(before.count, after.count); i++) {
        const SandCondition *now = &after.conditions[i];
        const int was = before.conditions[i].side;
        if (now->side == was)
            continue;
        g_autofree char *title = sand_condition_words(now, now->title);
        SandNewsLine *line = add_line(
            reporter,
            (SandNewsLine){
                SAND_NEWS_SCORE, now->side != SAND_NONE ? enemy_of(table, now->side) : was, i,
                g_strdup_printf(
                    now->side != SAND_NONE ? _("%s gains the point: %s") : _("%s loses the point: %s"),
                    sand_name(table->scenario->sides[now->side != SAND_NONE ? now->side : was].name), title),
                sand_condition_words(now, now->detail)});
        for (int thing = 0; thing < table->state->n_things; thing++) {
            const char *name = sand_table_thing(table, thing)->who->name;
            if (sand_table_feature_of(table, thing) != SAND_NONE &&
                g_strcmp0(name, now->place != NULL ? now->place : now->name) == 0)
                g_array_append_val(line->things, thing);
        }
    }
}

static gboolean involves(const SandRoll *roll, int thing)
{
    return roll->engagement.target == thing || sand_engagement_has(&roll->engagement, thing);
}

static void list_harm(const Reporter *reporter, int thing)
{
    const SandTable *table = reporter->after;
    g_autoptr(GString) causes = g_string_new(NULL);
    const SandRoll *last = NULL;
    double driven = 0;
    for (guint i = 0; i < reporter->blows->len; i++) {
        const Blow *blow = &g_array_index(reporter->blows, Blow, i);
        if (blow->thing != thing)
            continue;
        g_autofree char *cause = roll_text(reporter, blow->roll);
        if (blow->roll != last)
            sand_list_append(causes, " ", cause);
        last = blow->roll;
        driven += blow->driven;
    }
    const SandFate fate = sand_fate_of(reporter->before, table, thing, driven, reporter->scale);
    g_autofree char *text = fate.text;
    if (fate.harm == 0)
        return;
    g_autofree char *name = sand_thing_title(table, thing);
    SandNewsLine *line =
        add_line(reporter, (SandNewsLine){SAND_NEWS_HARM, sand_table_side(table, thing), fate.harm,
                                          g_strdup_printf(_("%s: %s"), name, text), g_strdup(causes->str)});
    g_array_append_val(line->things, thing);
    reporter->is_told[thing] = TRUE;
}

static gboolean is_told(const Reporter *reporter, const SandEngagement *parties)
{
    for (int i = 0; i < parties->n_actors; i++)
        if (reporter->is_told[parties->actors[i]])
            return TRUE;
    return parties->target != SAND_NONE && reporter->is_told[parties->target];
}

static gboolean is_followed_up(const Reporter *reporter, guint index)
{
    const SandRoll *declared = reporter->rolls->pdata[index];
    for (guint i = index + 1; i < reporter->rolls->len; i++)
        if (involves(reporter->rolls->pdata[i], declared->engagement.actors[0]) &&
            involves(reporter->rolls->pdata[i], declared->engagement.target))
            return TRUE;
    return FALSE;
}

static void list_attack(const Reporter *reporter, guint index)
{
    const SandRoll *roll = reporter->rolls->pdata[index];
    const SandEngagement *parties = &roll->engagement;
    const gboolean is_fought = roll->dice.count > 0;
    if (is_fought ? is_told(reporter, parties)
                  : is_followed_up(reporter, index) || procedure_of(reporter, roll)->leads_to == NULL)
        return;
    add_parties(add_line(reporter, (SandNewsLine){is_fought ? SAND_NEWS_FIGHT : SAND_NEWS_THREAT,
                                                  sand_table_side(reporter->after, parties->target), 0,
                                                  sand_engagement_text(reporter->after, parties),
                                                  g_strdup(is_fought ? result_of(reporter, roll) : "")}),
                parties);
}

static char *names_of(const SandTable *table, const GArray *things)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < things->len; i++) {
        g_autofree char *title = sand_thing_title(table, g_array_index(things, int, i));
        sand_list_append(names, " · ", title);
    }
    return g_string_free(names, FALSE);
}

/* Those with the same result share a line, and the lowest roll comes first. */
static void list_check(const Reporter *reporter, const SandRoll *roll)
{
    const SandEngagement *parties = &roll->engagement;
    const int side = parties->n_actors > 0 ? sand_table_side(reporter->after, parties->actors[0]) : SAND_NONE;
    g_autofree char *title =
        g_strdup_printf(_("%s: %s"), _(procedure_of(reporter, roll)->label), result_of(reporter, roll));
    SandNewsLine *line = NULL;
    for (guint i = 0; i < reporter->lines->len && line == NULL; i++) {
        SandNewsLine *other = &g_array_index(reporter->lines, SandNewsLine, i);
        line = other->side == side && g_str_equal(other->title, title) ? other : NULL;
    }
    if (line == NULL)
        line = add_line(reporter,
                        (SandNewsLine){SAND_NEWS_CHECK, side, side != SAND_NONE ? -roll->total : G_MAXINT16,
                                       g_strdup(title)});
    add_parties(line, parties);
    g_free(line->detail);
    line->detail = names_of(reporter->after, line->things);
}

static void list_brigade(const Reporter *reporter, SandBrigade brigade)
{
    const SandTable *table = reporter->after;
    g_autoptr(GArray) arrivals = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) movers = g_array_new(FALSE, FALSE, sizeof(int));
    double farthest = 0;
    for (int i = 0; i < table->state->n_things; i++) {
        if (!sand_brigade_has_unit(table, brigade, i))
            continue;
        const double inches = reporter->is_told[i] ? 0 : sand_distance_moved(reporter->before, table, i);
        farthest = MAX(farthest, inches);
        if (inches >= LEAST_MARCH)
            g_array_append_val(movers, i);
        if (sand_table_thing(reporter->before, i)->place.presence == SAND_PRESENCE_WAITING &&
            sand_table_thing(table, i)->place.presence != SAND_PRESENCE_WAITING)
            g_array_append_val(arrivals, i);
    }
    const char *name = sand_brigade_name(table, brigade);
    const int side = enemy_of(table, brigade.side);
    if (arrivals->len > 0)
        add_line(reporter, (SandNewsLine){SAND_NEWS_ARRIVAL, side, (int)arrivals->len,
                                          g_strdup_printf(sand_ngettext("%s: %u unit arrives",
                                                                        "%s: %u units arrive", arrivals->len),
                                                          name, arrivals->len),
                                          names_of(table, arrivals), g_array_ref(arrivals)});
    if (movers->len > 0)
        add_line(reporter,
                 (SandNewsLine){
                     SAND_NEWS_MOVE, side, (int)farthest,
                     g_strdup_printf(
                         sand_ngettext("%s: %u unit moves %s", "%s: %u units move up to %s", movers->len),
                         name, movers->len, sand_table_length(table, reporter->scale, farthest, TRUE).text),
                     names_of(table, movers), g_array_ref(movers)});
}

/* A victor's step forward is no retreat. */
static double inches_driven(const SandTable *table, const SandEvent *event)
{
    const SandPose was = event->place.was.pose;
    const SandPoint now = event->place.now.pose.at;
    return sand_table_thing(table, event->thing)->who->kind == SAND_THING_UNIT &&
                   sand_pose_to_local(was, now).y > 0
               ? sand_distance(was.at, now)
               : 0;
}

static gboolean is_harm(const SandTable *table, const SandEvent *event)
{
    const int change = event->attribute.now.whole - event->attribute.was.whole;
    return event->attribute.index == SAND_STANDS
               ? change < 0
               : sand_records_harm(&table->system->attributes.items[event->attribute.index]) && change > 0;
}

/* What follows a roll, or an attack without dice, in its step is its doing. */
static void read_step(const Reporter *reporter, const SandEntry *step)
{
    const SandRoll *roll = NULL;
    for (guint i = 0; i < step->events->len; i++) {
        const SandEvent *event = &g_array_index(step->events, SandEvent, i);
        if (event->kind == SAND_EVENT_ROLL && !procedure_of(reporter, event->roll)->draws_cards) {
            g_ptr_array_add(reporter->rolls, event->roll);
            roll = event->roll->dice.count > 0 || event->roll->engagement.target != SAND_NONE ? event->roll
                                                                                              : NULL;
        }
        const double driven = event->kind == SAND_EVENT_PLACE ? inches_driven(reporter->after, event) : 0;
        if (roll != NULL &&
            (driven > 0 || (event->kind == SAND_EVENT_ATTRIBUTE && is_harm(reporter->after, event))))
            g_array_append_vals(reporter->blows, &(Blow){roll, event->thing, driven}, 1);
    }
}

GArray *sand_list_news(const SandReplay *before, const SandReplay *after, SandScale scale)
{
    g_autoptr(GPtrArray) rolls = g_ptr_array_new();
    g_autoptr(GArray) blows = g_array_new(FALSE, FALSE, sizeof(Blow));
    g_autoptr(GArray) brigades = sand_list_brigades(&after->table);
    g_autofree gboolean *told = g_new0(gboolean, (gsize)after->state->n_things);
    const Reporter reporter = {&before->table,
                               &after->table,
                               scale,
                               rolls,
                               blows,
                               told,
                               g_array_new(FALSE, FALSE, sizeof(SandNewsLine))};
    g_array_set_clear_func(reporter.lines, clear_line);
    for (guint step = before->position; step < after->position; step++)
        read_step(&reporter, after->steps->pdata[step]);
    list_score(&reporter);
    for (int thing = SAND_BATTLE + 1; thing < after->state->n_things; thing++)
        list_harm(&reporter, thing);
    for (guint i = 0; i < rolls->len; i++) {
        const SandRoll *roll = rolls->pdata[i];
        if (roll->engagement.target != SAND_NONE)
            list_attack(&reporter, i);
        else if (roll->dice.count > 0 && !is_told(&reporter, &roll->engagement))
            list_check(&reporter, roll);
    }
    for (guint i = 0; i < brigades->len; i++)
        list_brigade(&reporter, g_array_index(brigades, SandBrigade, i));
    return reporter.lines;
}

char *sand_news_line_text(const SandNewsLine *line)
{
    return line->detail[0] != '\0' ? g_strdup_printf(_("%s. %s"), line->title, line->detail)
                                   : g_strdup(line->title);
}
