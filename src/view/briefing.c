#include "view/briefing.h"

#include "base/text.h"
#include "view/wording.h"

typedef struct {
    GArray *paragraphs;
    const SandTable *table, *now;
    int side, command;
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

static void write_mission(const Briefer *briefer, const GArray *mission)
{
    const SandScenario *scenario = briefer->table->scenario;
    sand_add_paragraph(briefer->paragraphs, SAND_PARAGRAPH_HEADING, _("Your mission"));
    add_text(briefer, g_strdup(sand_name(scenario->summary)));
    add_text(briefer, g_strdup_printf(sand_ngettext("The battle lasts %d turn, with %s to move first.",
                                                    "The battle lasts %d turns, with %s to move first.",
                                                    scenario->turns),
                                      scenario->turns, sand_name(scenario->sides[0].name)));
    add_sentences(briefer, mission);
    sand_add_paragraph(briefer->paragraphs, SAND_PARAGRAPH_HEADING, _("The side with more of these wins"));
    sand_add_conditions(briefer->paragraphs, briefer->now);
}

static gboolean has_terrain(const SandMap *map, SandTerrain kind)
{
    for (int i = 0; i < map->n_features; i++)
        if (map->features[i].kind == kind)
            return TRUE;
    return FALSE;
}

static void write_ground(const Briefer *briefer)
{
    static const double SHARES[] = {0.18, 0.82, 0};
    const guint start = briefer->paragraphs->len;
    for (SandTerrain kind = 0; kind < SAND_TERRAIN_COUNT; kind++) {
        g_autofree char *effect = has_terrain(briefer->table->map, kind)
                                      ? sand_table_describe_ground(briefer->table, kind, briefer->scale)
                                      : NULL;
        if (effect != NULL && briefer->paragraphs->len == start)
            sand_add_paragraph(briefer->paragraphs, SAND_PARAGRAPH_HEADING, _("The ground"));
        if (effect != NULL)
            sand_add_row(briefer->paragraphs, SHARES,
                         (const char *[]){_(sand_terrain_choices().items[kind].label), effect}, FALSE);
    }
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

static void write_pieces(const Briefer *briefer, const char *heading, gboolean arrive_later)
{
    static const double SHARES[] = {0.22, 0.14, 0.18, 0.46, 0};
    const SandTable *table = briefer->table;
    const guint start = briefer->paragraphs->len;
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (!sand_thing_is_piece(thing) || thing->side != briefer->side ||
            (thing->place.presence == SAND_PRESENCE_WAITING) != arrive_later ||
            (briefer->command != SAND_NONE &&
             sand_scenario_command_of(table->scenario, thing) != briefer->command))
            continue;
        if (briefer->paragraphs->len == start) {
            sand_add_paragraph(briefer->paragraphs, SAND_PARAGRAPH_HEADING, heading);
            sand_add_row(briefer->paragraphs, SHARES,
                         (const char *[]){_("Unit"), _("Under"), _("Rating"), _("At the start")}, TRUE);
        }
        g_autofree char *strength = thing->who->kind == SAND_THING_UNIT ? sand_identity_strength(thing->who)
                                                                        : g_strdup(thing->who->rank);
        g_autofree char *rating = g_strjoin(" ", thing->who->quality, strength, thing->who->weapon,
                                            thing->who->house_rated ? "†" : "", NULL);
        g_autofree char *condition = sand_condition_text(table, i);
        g_autofree char *traits = sand_traits_text(table, i);
        g_autofree char *state =
            g_strjoin(condition[0] != '\0' && traits[0] != '\0' ? " · " : "", condition, traits, NULL);
        sand_add_row(
            briefer->paragraphs, SHARES,
            (const char *[]){sand_name(thing->who->name), sand_name(thing->who->parent), rating, state},
            FALSE);
    }
}

GArray *sand_view_briefing(const SandTable *opening, const SandTable *now, int side, int command,
                           SandScale scale)
{
    const SandScenario *scenario = opening->scenario;
    const Briefer briefer = {sand_paragraphs_new(), opening, now, side, command, scale};
    g_autoptr(GArray) mission = g_array_new(FALSE, FALSE, sizeof(SandSentence));
    g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(SandSentence));
    if (opening->system->lessons.brief != NULL)
        opening->system->lessons.brief(opening, side, &(SandBriefing){mission, rules});
    g_autofree char *title =
        g_strdup_printf(_("%s: %s"), sand_name(scenario->sides[side].name),
                        sand_name(command != SAND_NONE ? scenario->commands[command].name : scenario->name));
    sand_add_paragraph(briefer.paragraphs, SAND_PARAGRAPH_CHAPTER, title);
    write_mission(&briefer, mission);
    for (int i = 0; i < scenario->n_commands; i++)
        if (command == SAND_NONE ? scenario->commands[i].side == side : i == command)
            write_terms(&briefer, &scenario->commands[i]);
    if (rules->len > 0)
        sand_add_paragraph(briefer.paragraphs, SAND_PARAGRAPH_HEADING, _("Special rules"));
    add_sentences(&briefer, rules);
    write_pieces(&briefer, _("Your forces"), FALSE);
    write_pieces(&briefer, _("Your reinforcements"), TRUE);
    add_text(&briefer, g_strdup(_("† marks house figures.")));
    if (command == SAND_NONE)
        write_ground(&briefer);
    return briefer.paragraphs;
}
