#include "systems/open-table/open-table.h"

#include "rules/blocks.h"
#include "rules/free-dice.h"
#include "rules/own-rolls.h"
#include "systems/open-table/moving.h"

static const SandChoice PHASES[] = {{"play", SAND_SENSE("phase", "Play")}};
static const SandChoice FIGURES[] = {
    [OT_SLOPE_WIDTH] = {"sight.slope-width", N_("Width of a slope")},
    [OT_WOODS_DEPTH] = {"sight.woods-depth", N_("How far one can see through woods")},
    [OT_STAND_WIDTH] = {"stand.width", N_("Width of a stand, where the roster gives none")},
    [OT_STAND_DEPTH] = {"stand.depth", N_("Depth of a stand, where the roster gives none")}};
static const SandChartRow SIGHT[] = {
    {{{N_("Sight goes {a} through woods, and over no hill or building. The outer {b} of a hill is slope."),
       {SAND_LENGTH(OT_WOODS_DEPTH), SAND_LENGTH(OT_SLOPE_WIDTH)}}}}};
static const SandChart CHART_LIST[] = {{.title = N_("Sight"), .shape = SAND_NOTES, .rows = SAND_ROWS(SIGHT)}};
static const SandCharts CHARTS = {CHART_LIST, G_N_ELEMENTS(CHART_LIST)};
static const SandProcedure *const PROCEDURES[] = {&SAND_FREE_THROW};

static SandVerdict judge_setting(const SandTable *table, int thing, int attribute, int value)
{
    return SAND_ALLOWED;
}

/* It stays with the last side that had it to itself. */
static void review_objective(const SandTable *table, SandDraft *draft, int objective)
{
    const SandShape *ground =
        sand_feature_extent(&table->map->features[sand_table_feature_of(table, objective)]);
    gboolean is_there[2] = {FALSE, FALSE};
    for (int i = 0; i < table->state->n_things; i++)
        if (sand_table_is_unit(table, i) && sand_has_stand_on(table, i, ground))
            is_there[sand_table_side(table, i)] = TRUE;
    if (is_there[0] != is_there[1])
        sand_draft_set(draft, objective, OT_HOLDER, is_there[1]);
}

static gboolean is_objective(const SandTable *table, int thing)
{
    return sand_table_is(table, thing, OT_OBJECTIVE) && sand_table_feature_of(table, thing) != SAND_NONE;
}

static void settle(const SandTable *table, SandDraft *draft)
{
    for (int i = 0; i < table->state->n_things; i++) {
        const int host = sand_table_get(table, i, SAND_ATTACHED);
        if (host != SAND_NONE && sand_table_get(table, host, SAND_STANDS) == 0)
            sand_draft_set(draft, i, SAND_ATTACHED, SAND_NONE);
        if (is_objective(table, i))
            review_objective(table, draft, i);
    }
}

static void advance(const SandTable *table, SandDraft *draft)
{
    if (sand_phase(table) + 1 < table->system->phases.count && !sand_table_is_over(table))
        sand_enter_phase(draft, sand_phase(table) + 1);
    else if (sand_pass_turn(table, draft))
        sand_bring_on_arrivals(table, draft);
}

static void list_agenda(const SandTable *table, SandAgenda *agenda)
{
    if (!sand_agenda_is_over(table, agenda))
        agenda->advice = N_(
            "{side} to play. Nothing is enforced: move what you like, and end the phase when you are done.");
}

static int stands_lost(const SandTable *table, int side)
{
    int lost = 0;
    for (const SandThing *thing = table->state->things; thing < table->state->things + table->state->n_things;
         thing++)
        lost += thing->side == side && thing->who->kind == SAND_THING_UNIT
                    ? thing->who->stands - thing->attributes[SAND_STANDS].whole
                    : 0;
    return lost;
}

static void score_more(const SandTable *table, SandScore *score, SandCondition condition, int lead)
{
    condition.name = table->scenario->sides[0].name;
    condition.other = table->scenario->sides[1].name;
    condition.side = lead == 0 ? SAND_NONE : lead < 0;
    sand_score_add(score, condition);
}

/* Losses count only where he has named nothing else to play for. */
static void score(const SandTable *table, SandScore *score)
{
    const SandRuleset *rules = table->system->ruleset;
    score->is_final = sand_table_is_over(table);
    for (int i = 0; i < table->state->n_things; i++)
        if (is_objective(table, i))
            sand_score_add(score, (SandCondition){"key-position", "{name}",
                                                  N_("For the last side that had it to itself"),
                                                  sand_table_thing(table, i)->who->name,
                                                  .side = sand_table_get(table, i, OT_HOLDER)});
    for (int i = 0, attribute = OT_ATTRIBUTE_COUNT + (rules != NULL ? rules->n_markers : 0);
         rules != NULL && i < rules->n_counters; attribute += 1 + rules->counters[i++].is_of_side) {
        if (!rules->counters[i].is_of_side)
            continue;
        const int counts[] = {sand_table_get(table, SAND_BATTLE, attribute),
                              sand_table_get(table, SAND_BATTLE, attribute + 1)};
        score_more(table, score,
                   (SandCondition){"counter", "{place}", N_("{name} {n}, {other} {limit}"),
                                   .value = counts[0], counts[1], .place = rules->counters[i].name},
                   counts[0] - counts[1]);
    }
    const int lost[] = {stands_lost(table, 0), stands_lost(table, 1)};
    if (score->count == 0)
        score_more(table, score,
                   (SandCondition){"greater-losses", N_("Inflicting greater losses"),
                                   N_("Stands lost: {name} {n}, {other} {limit}"), .value = lost[0], lost[1]},
                   lost[1] - lost[0]);
}

static gboolean wades(const SandTable *table, int thing, SandTerrain kind)
{
    return TRUE;
}

static void propose_nothing(const SandCouncil *council)
{
}

static const SandTactics TACTICS = {propose_nothing};

const SandSystem OT_SYSTEM = {
    .id = "open-table",
    .name = N_("Open table: your own rules"),
    .attributes = SAND_FIELDS(OT_ATTRIBUTES),
    .figures = SAND_CHOICES(FIGURES),
    .phases = SAND_CHOICES(PHASES),
    .remarks = SAND_CHOICES(SAND_OWN_REMARKS),
    .procedures = PROCEDURES,
    .n_procedures = G_N_ELEMENTS(PROCEDURES),
    .charts = &CHARTS,
    .tactics = &TACTICS,
    .rules = {.muster = ot_muster,
              .offers = ot_offers,
              .judge_setting = judge_setting,
              .move = ot_move,
              .wades = wades,
              .settle = settle,
              .advance = advance,
              .agenda = list_agenda,
              .score = score,
              .slope_figure = OT_SLOPE_WIDTH,
              .woods_figure = OT_WOODS_DEPTH,
              .inches_moved = ot_inches_moved,
              .seats_leaders = TRUE,
              .is_open = TRUE},
    .looks = {.look = ot_look,
              .allowance = ot_describe_allowance,
              .has_no_charges = TRUE,
              .remarks_are_asides = TRUE},
    .lessons.hint = N_("Drag it anywhere, and drag a gold corner to wheel it. Click an enemy to roll against "
                       "it, if your rules have such a roll."),
};
