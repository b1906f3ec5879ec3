#include "view/news.h"

#include "base/text.h"
#include "rules/contact.h"
#include "view/blows.h"
#include "view/brigades.h"
#include "view/fate.h"
#include "view/narration.h"
#include "view/wording.h"

#define LEAST_MARCH 0.5

typedef struct {
    const SandTable *before, *after;
    SandScale scale;
    const SandBlows *account;
    GPtrArray *causes;   /* those of the rolls that a line of harm tells of */
    gboolean *is_driven; /* for each thing: its move has been told of */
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

static char *causes_text(const Reporter *reporter, int thing, gboolean is_driven)
{
    GString *text = g_string_new(NULL);
    const SandRoll *last = NULL;
    for (guint i = 0; i < reporter->account->blows->len; i++) {
        const SandBlow *blow = &g_array_index(reporter->account->blows, SandBlow, i);
        if (blow->thing != thing || blow->roll == last ||
            !(blow->is_harm || (is_driven && blow->shift.y > 0)))
            continue;
        g_autofree char *cause = roll_text(reporter, blow->roll);
        sand_list_append(text, " ", cause);
        g_ptr_array_add(reporter->causes, (SandRoll *)blow->roll);
        last = blow->roll;
    }
    return g_string_free(text, FALSE);
}

static void list_harm(const Reporter *reporter, int thing)
{
    const SandTable *table = reporter->after;
    const SandTable unharmed = sand_table_with(table, reporter->account->unharmed);
    const double driven = sand_inches_driven(reporter->account, thing);
    const SandFate fate = sand_fate_of(&unharmed, table, thing, driven, reporter->scale);
    g_autofree char *text = fate.text;
    if (fate.harm == 0)
        return;
    g_autofree char *name = sand_thing_title(table, thing);
    SandNewsLine *line =
        add_line(reporter, (SandNewsLine){SAND_NEWS_HARM, sand_table_side(table, thing), fate.harm,
                                          g_strdup_printf(_("%s: %s"), name, text),
                                          causes_text(reporter, thing, driven > 0)});
    g_array_append_val(line->things, thing);
    reporter->is_driven[thing] = driven > 0;
}

static gboolean is_followed_up(const Reporter *reporter, guint index)
{
    const SandRoll *declared = reporter->account->rolls->pdata[index];
    for (guint i = index + 1; i < reporter->account->rolls->len; i++)
        if (involves(reporter->account->rolls->pdata[i], declared->engagement.actors[0]) &&
            involves(reporter->account->rolls->pdata[i], declared->engagement.target))
            return TRUE;
    return FALSE;
}

static void list_attack(const Reporter *reporter, guint index)
{
    const SandRoll *roll = reporter->account->rolls->pdata[index];
    const SandEngagement *parties = &roll->engagement;
    const gboolean is_fought = sand_is_thrown(reporter->after, roll);
    if (!is_fought && (is_followed_up(reporter, index) || procedure_of(reporter, roll)->leads_to == NULL))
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
    const int side = sand_acting_side(reporter->after, parties);
    g_autofree char *result =
        g_strdup_printf(_("%s: %s"), _(procedure_of(reporter, roll)->label), result_of(reporter, roll));
    g_autofree char *title =
        side != SAND_NONE
            ? g_strjoin(" · ", sand_name(reporter->after->scenario->sides[side].name), result, NULL)
            : g_strdup(result);
    SandNewsLine *line = NULL;
    for (guint i = 0; i < reporter->lines->len && line == NULL; i++) {
        SandNewsLine *other = &g_array_index(reporter->lines, SandNewsLine, i);
        line = g_str_equal(other->title, title) ? other : NULL;
    }
    if (line == NULL)
        line = add_line(reporter, (SandNewsLine){side != SAND_NONE ? SAND_NEWS_CHECK : SAND_NEWS_WEATHER,
                                                 side, -roll->total, g_strdup(title)});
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
        const double inches = reporter->is_driven[i] ? 0 : sand_distance_moved(reporter->before, table, i);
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

static gboolean is_told_with(const Reporter *reporter, int unit, int enemy)
{
    for (guint i = 0; i < reporter->account->rolls->len; i++) {
        const SandRoll *roll = reporter->account->rolls->pdata[i];
        if (involves(roll, unit) && involves(roll, enemy) &&
            (sand_is_thrown(reporter->after, roll) || procedure_of(reporter, roll)->leads_to != NULL))
            return TRUE;
    }
    return FALSE;
}

static void list_contacts(const Reporter *reporter)
{
    const SandTable *table = reporter->after;
    for (int unit = 0; unit < table->state->n_things; unit++) {
        const gboolean has_moved =
            sand_table_is_unit(table, unit) && sand_distance_moved(reporter->before, table, unit) > 0;
        for (int enemy = 0; enemy < table->state->n_things && has_moved; enemy++) {
            if (!sand_are_opposed(table, unit, enemy) || sand_are_opposed(reporter->before, unit, enemy) ||
                is_told_with(reporter, unit, enemy))
                continue;
            const SandEngagement parties = {.n_actors = 1, .actors = {unit}, .target = enemy};
            g_autofree char *names = sand_parties_text(table, &parties);
            add_parties(
                add_line(reporter, (SandNewsLine){SAND_NEWS_THREAT, sand_table_side(table, enemy), 0,
                                                  g_strdup_printf(_("In contact: %s"), names), g_strdup("")}),
                &parties);
        }
    }
}

static void list_other_rolls(const Reporter *reporter)
{
    for (guint i = 0; i < reporter->account->rolls->len; i++) {
        const SandRoll *roll = reporter->account->rolls->pdata[i];
        if (g_ptr_array_find(reporter->causes, roll, NULL))
            continue;
        if (roll->engagement.target != SAND_NONE)
            list_attack(reporter, i);
        else if (sand_is_thrown(reporter->after, roll))
            list_check(reporter, roll);
    }
}

static void list_plan(const Reporter *reporter, const SandEntry *step)
{
    if (!sand_entry_declares_plan(step))
        return;
    SandNewsLine *line =
        add_line(reporter, (SandNewsLine){SAND_NEWS_PLAN, SAND_NONE, 0,
                                          sand_motive_text(step, reporter->after), g_strdup("")});
    if (step->motive.thing != SAND_NONE)
        g_array_append_val(line->things, step->motive.thing);
}

GArray *sand_list_news(const SandReplay *before, const SandReplay *after, SandScale scale)
{
    g_auto(SandBlows) account = sand_read_blows(before, after);
    g_autoptr(GPtrArray) causes = g_ptr_array_new();
    g_autofree gboolean *is_driven = g_new0(gboolean, (gsize)after->state->n_things);
    const Reporter reporter = {&before->table,
                               &after->table,
                               scale,
                               &account,
                               causes,
                               is_driven,
                               g_array_new(FALSE, FALSE, sizeof(SandNewsLine))};
    g_array_set_clear_func(reporter.lines, clear_line);
    list_score(&reporter);
    for (int thing = SAND_BATTLE + 1; thing < after->state->n_things; thing++)
        list_harm(&reporter, thing);
    list_other_rolls(&reporter);
    list_contacts(&reporter);
    for (guint step = before->position; step < after->position; step++)
        list_plan(&reporter, after->steps->pdata[step]);
    g_autoptr(GArray) brigades = sand_list_brigades(&after->table);
    for (guint i = 0; i < brigades->len; i++)
        list_brigade(&reporter, g_array_index(brigades, SandBrigade, i));
    return reporter.lines;
}

char *sand_news_line_text(const SandNewsLine *line)
{
    return line->detail[0] != '\0' ? g_strdup_printf(_("%s. %s"), line->title, line->detail)
                                   : g_strdup(line->title);
}
