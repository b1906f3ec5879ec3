#include "view/briefing.h"

#include "base/text.h"
#include "view/playsheet.h"
#include "view/roster.h"
#include "view/wording.h"

typedef struct {
    GArray *paragraphs;
    const SandTable *table, *now; /* without `now` it gives no score */
    int side;
    const gboolean *is_his; /* for each thing */
    const GArray *chain;    /* of the side's pieces */
    SandScale scale;
} Briefer;

GArray *sand_add_conditions(GArray *paragraphs, const SandTable *table)
{
    static const double SHARES[] = {0.48, 0.38, 0.14, 0};
    SandScore score;
    sand_table_score(table, &score);
    sand_add_row(paragraphs, SHARES,
                 (const char *[]){_("Victory condition"), _("As it stands"), _("Held by")}, TRUE);
    for (const SandCondition *condition = score.conditions; condition < score.conditions + score.count;
         condition++) {
        g_autofree char *title = sand_condition_words(condition, condition->title);
        g_autofree char *detail = sand_condition_words(condition, condition->detail);
        const char *holder =
            condition->side != SAND_NONE ? sand_name(table->scenario->sides[condition->side].name) : "";
        sand_add_row(paragraphs, SHARES, (const char *[]){title, detail, holder}, FALSE);
    }
    return paragraphs;
}

/* Takes the text, which may be NULL. */
static void add_text(const Briefer *briefer, char *text)
{
    if (text != NULL && text[0] != '\0')
        sand_add_paragraph(briefer->paragraphs, SAND_PARAGRAPH_TEXT, text);
    g_free(text);
}

static void add_sentences(const Briefer *briefer, const GArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        add_text(briefer, sand_sentence_text(g_array_index(sentences, SandSentence, i), briefer->table,
                                             briefer->scale));
}

static gboolean names_enemy_arrival(const Briefer *briefer, const char *name)
{
    for (int i = 0; i < briefer->table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(briefer->table, i);
        if (thing->side != briefer->side && thing->place.presence == SAND_PRESENCE_WAITING &&
            g_strcmp0(name, thing->who->name) == 0)
            return TRUE;
    }
    return FALSE;
}

static void write_mission(const Briefer *briefer, const GArray *mission)
{
    const SandScenario *scenario = briefer->table->scenario;
    sand_add_paragraph(briefer->paragraphs, SAND_PARAGRAPH_HEADING, _("Your mission"));
    add_text(briefer, g_strdup(sand_name(scenario->summary)));
    add_text(briefer, g_strdup(scenario->sides[briefer->side].briefing));
    add_text(briefer, sand_own_rules_notice(briefer->table->system, scenario->rules));
    add_text(briefer, g_strdup_printf(sand_ngettext("The battle lasts %d turn, with %s to move first.",
                                                    "The battle lasts %d turns, with %s to move first.",
                                                    scenario->turns),
                                      scenario->turns, sand_name(scenario->sides[0].name)));
    add_sentences(briefer, mission);
    sand_add_paragraph(briefer->paragraphs, SAND_PARAGRAPH_HEADING, _("The side with more of these wins"));
    if (briefer->now != NULL) {
        sand_add_conditions(briefer->paragraphs, briefer->now);
        return;
    }
    SandScore score;
    sand_table_score(briefer->table, &score);
    GString *titles = g_string_new(NULL);
    for (const SandCondition *condition = score.conditions; condition < score.conditions + score.count;
         condition++) {
        g_autofree char *title = sand_condition_words(condition, condition->title);
        if (!names_enemy_arrival(briefer, condition->name))
            sand_list_append(titles, " · ", title);
    }
    add_text(briefer, g_string_free(titles, FALSE));
}

static void write_terms(const Briefer *briefer, const SandHigherCommand *terms)
{
    static const char *const EDGES[] = {N_("north"), N_("east"), N_("south"), N_("west")};
    add_text(
        briefer,
        g_strdup_printf(
            sand_ngettext(
                "%s suffers heavy casualties at %d stand lost, and its broken units flee to the %s edge.",
                "%s suffers heavy casualties at %d stands lost, and its broken units flee to the %s edge.",
                terms->threshold),
            sand_name(terms->name), terms->threshold, _(EDGES[lround(terms->home / 90) % 4])));
}

static gboolean has_part_of(const Briefer *briefer, int command)
{
    for (int i = 0; i < briefer->table->state->n_things; i++)
        if (briefer->is_his[i] && sand_scenario_command_of(briefer->table->scenario,
                                                           sand_table_thing(briefer->table, i)) == command)
            return TRUE;
    return FALSE;
}

/* Its formation and markers, or the turn on which it comes. */
static char *start_of(const SandTable *table, int piece)
{
    const SandThing *thing = sand_table_thing(table, piece);
    if (thing->place.presence == SAND_PRESENCE_WAITING)
        return g_strdup_printf(_("Turn %d"), thing->who->arrives);
    GString *text = g_string_new(_(table->system->looks.look(table, piece).state));
    sand_list_markers(text, table, piece);
    return g_string_free(text, FALSE);
}

/* A card has so many figures that they need a column to themselves. */
static void write_piece(SandGrid *grid, const SandTable *table, int piece)
{
    const SandIdentity *who = sand_table_thing(table, piece)->who;
    const gboolean is_leader = who->kind == SAND_THING_LEADER;
    g_autofree char *name = sand_table_name(table, piece);
    g_autofree char *rating = sand_rating_text(table, piece);
    g_autofree char *boxes = is_leader ? g_strdup(sand_name(who->rank)) : sand_loss_track(table, piece);
    g_autofree char *start = start_of(table, piece);
    sand_grid_start_row(grid, SAND_PARAGRAPH_ROW, is_leader ? 1 : 0);
    if (table->system->looks.card != NULL) {
        sand_grid_take(grid, g_strchomp(g_strjoin("\n", name, boxes, start, NULL)));
        sand_grid_put(grid, rating);
        return;
    }
    const char *const cells[] = {name, g_strstrip(rating), boxes, start};
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
        sand_grid_put(grid, cells[i]);
}

static void write_forces(const Briefer *briefer)
{
    sand_add_paragraph(briefer->paragraphs, SAND_PARAGRAPH_HEADING, _("Your forces"));
    SandGrid grid = sand_grid_begin(briefer->paragraphs);
    for (guint i = 0; i < briefer->chain->len; i++)
        if (briefer->is_his[g_array_index(briefer->chain, int, i)])
            write_piece(&grid, briefer->table, g_array_index(briefer->chain, int, i));
    sand_grid_end(&grid);
    add_text(briefer, g_strdup(sand_loss_track_key(briefer->table)));
}

static char *arrival_of(const SandTable *table, int piece)
{
    return sand_table_thing(table, piece)->place.presence == SAND_PRESENCE_WAITING
               ? sand_condition_text(table, piece)
               : g_strdup("");
}

typedef char *(*Describer)(const SandTable *table, int piece);

/* A line for each thing that is said of his pieces, with their names. The heading comes only if there is any.
 */
static void write_alike(const Briefer *briefer, Describer describe, const char *heading)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < briefer->chain->len; i++) {
        const int piece = g_array_index(briefer->chain, int, i);
        g_autofree char *line = briefer->is_his[piece] ? describe(briefer->table, piece) : NULL;
        if (line == NULL || line[0] == '\0')
            continue;
        if (!g_hash_table_contains(names, line)) {
            g_ptr_array_add(lines, g_strdup(line));
            g_hash_table_insert(names, lines->pdata[lines->len - 1], g_string_new(NULL));
        }
        sand_list_name(g_hash_table_lookup(names, line), briefer->table, piece);
    }
    if (lines->len > 0 && heading != NULL)
        sand_add_paragraph(briefer->paragraphs, SAND_PARAGRAPH_HEADING, heading);
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *who = g_string_free(g_hash_table_lookup(names, lines->pdata[i]), FALSE);
        add_text(briefer, g_strdup_printf(_("%s: %s"), (const char *)lines->pdata[i], who));
    }
}

static int compare_arrivals(gconstpointer a, gconstpointer b, gpointer table)
{
    return sand_table_thing(table, *(const int *)a)->who->arrives -
           sand_table_thing(table, *(const int *)b)->who->arrives;
}

static void write_arrivals(Briefer briefer)
{
    g_autoptr(GArray) by_turn = sand_chain_of_command(briefer.table, briefer.side);
    g_array_sort_with_data(by_turn, compare_arrivals, (gpointer)briefer.table);
    briefer.chain = by_turn;
    write_alike(&briefer, arrival_of, _("Your reinforcements"));
}

/* Takes the title. */
static GArray *brief(Briefer briefer, char *title)
{
    const SandTable *opening = briefer.table;
    g_autoptr(GArray) chain = sand_chain_of_command(opening, briefer.side);
    g_autoptr(GArray) mission = g_array_new(FALSE, FALSE, sizeof(SandSentence));
    g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(SandSentence));
    briefer.paragraphs = sand_paragraphs_new();
    briefer.chain = chain;
    if (opening->system->lessons.brief != NULL)
        opening->system->lessons.brief(opening, briefer.side,
                                       &(SandBriefing){mission, rules, briefer.is_his});
    sand_add_paragraph(briefer.paragraphs, SAND_PARAGRAPH_CHAPTER, title);
    g_free(title);
    write_mission(&briefer, mission);
    for (int i = 0; i < opening->scenario->n_commands; i++)
        if (has_part_of(&briefer, i))
            write_terms(&briefer, &opening->scenario->commands[i]);
    if (rules->len > 0)
        sand_add_paragraph(briefer.paragraphs, SAND_PARAGRAPH_HEADING, _("Special rules"));
    add_sentences(&briefer, rules);
    write_alike(&briefer, sand_traits_text, rules->len == 0 ? _("Special rules") : NULL);
    if (sand_table_is(opening, SAND_BATTLE, SAND_HIDDEN)) {
        sand_add_paragraph(briefer.paragraphs, SAND_PARAGRAPH_HEADING, _("Hidden movement"));
        sand_add_paragraph(briefer.paragraphs, SAND_PARAGRAPH_TEXT,
                           _("You see only the enemies that your troops and leaders can. Ground that they "
                             "cannot see is shaded, and a faded piece marks where an enemy was last seen. A "
                             "move stops short of an enemy that you had not seen."));
    }
    write_arrivals(briefer);
    write_forces(&briefer);
    return briefer.paragraphs;
}

GArray *sand_view_briefing(const SandTable *opening, const SandTable *now, int side, SandScale scale)
{
    const SandScenario *scenario = opening->scenario;
    g_autofree gboolean *is_his = g_new(gboolean, (gsize)opening->state->n_things);
    for (int i = 0; i < opening->state->n_things; i++)
        is_his[i] = sand_table_side(opening, i) == side;
    GArray *paragraphs =
        brief((Briefer){.table = opening, now, side, is_his, .scale = scale},
              g_strdup_printf(_("%s: %s"), sand_name(scenario->sides[side].name), sand_name(scenario->name)));
    sand_add_paragraph(paragraphs, SAND_PARAGRAPH_HEADING, _("The ground"));
    sand_add_ground(paragraphs, opening, TRUE, scale);
    return paragraphs;
}

/* "Wayne · Stirling": the heads of all that a player commands. */
static char *players_heads(const SandTable *table, const SandDivision *division, int player)
{
    enum { MOST_NAMED = 3 };
    static const SandThingKind KINDS[] = {SAND_THING_LEADER, SAND_THING_UNIT};
    GString *names = g_string_new(NULL);
    int count = 0;
    for (gsize kind = 0; kind < G_N_ELEMENTS(KINDS); kind++)
        for (int i = 0; i < table->state->n_things; i++) {
            const SandThing *thing = sand_table_thing(table, i);
            if (thing->who->kind == KINDS[kind] && division->player_of[i] == player &&
                (thing->superior == SAND_NONE || division->player_of[thing->superior] != player) &&
                count++ < MOST_NAMED)
                sand_list_name(names, table, i);
        }
    return g_string_free(g_string_append(names, count > MOST_NAMED ? " …" : ""), FALSE);
}

static int side_of_pieces(const SandTable *opening, const gboolean *is_his)
{
    int side = 0;
    for (int i = 0; i < opening->state->n_things; i++)
        side = is_his[i] ? sand_table_side(opening, i) : side;
    return side;
}

GArray *sand_view_briefing_for(const SandTable *opening, const gboolean *is_his, const char *who,
                               SandScale scale)
{
    const int side = side_of_pieces(opening, is_his);
    const char *army = sand_name(opening->scenario->sides[side].name);
    return brief((Briefer){.table = opening, NULL, side, is_his, .scale = scale},
                 g_str_equal(army, who) ? g_strdup(who) : g_strdup_printf(_("%s: %s"), army, who));
}

gboolean *sand_pieces_of_player(const SandTable *opening, const SandDivision *division, int player)
{
    gboolean *is_his = g_new(gboolean, (gsize)opening->state->n_things);
    for (int i = 0; i < opening->state->n_things; i++)
        is_his[i] = division->player_of[i] == player;
    return is_his;
}

GArray *sand_view_players_briefing(const SandTable *opening, const SandDivision *division, int player,
                                   SandScale scale)
{
    g_autofree gboolean *is_his = sand_pieces_of_player(opening, division, player);
    g_autofree char *heads = players_heads(opening, division, player);
    const int side = side_of_pieces(opening, is_his);
    return brief((Briefer){.table = opening, NULL, side, is_his, .scale = scale},
                 g_strdup_printf(_("Player %d, %s: %s"), player + 1,
                                 sand_name(opening->scenario->sides[side].name), heads));
}

char *sand_own_rules_notice(const SandSystem *system, const SandRuleset *rules)
{
    if (rules == NULL)
        return g_strdup("");
    if (system->rules.is_open)
        return rules->name[0] != '\0'
                   ? g_strdup_printf(_("This scenario carries its own rules: %s."), rules->name)
                   : g_strdup(_("This scenario carries its own rules."));
    int added = rules->n_rows;
    int changed = 0;
    for (int i = 0; i < rules->n_rolls; i++)
        added += rules->rolls[i].n_modifiers + rules->rolls[i].n_results;
    for (int i = 0; i < rules->n_figures; i++)
        changed += !g_str_has_prefix(rules->figures[i].id, SAND_OWN_FIGURE_PREFIX);
    return g_strdup_printf(_("This scenario carries its own tables, which are used in place of yours. "
                             "Figures changed: %d. Rows and modifiers added: %d."),
                           changed, added);
}
