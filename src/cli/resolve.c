#include "cli/cli.h"

#include "base/text.h"
#include "store/own-tables.h"
#include "systems/systems.h"
#include "view/odds.h"

enum { FIGURE_WIDTH = 8 };

typedef struct {
    const SandSystem *system;
    const SandProcedure *procedure;
    SandOdds odds;
    gboolean decided;
    SandOutcome outcome; /* the lowest throw's until it is decided */
} Answer;

static gboolean is_known(const Answer *answer, int value)
{
    return answer->decided || answer->odds.certain[value];
}

static void put_modifiers(JsonBuilder *out, const Answer *answer)
{
    sand_put_array(out, "modifiers");
    for (int i = 0; i < answer->outcome.n_modifiers; i++) {
        const SandModifier *modifier = &answer->outcome.modifiers[i];
        g_autofree char *reason = sand_modifier_text(&(SandTable){answer->system}, modifier);
        sand_put_object(out, NULL);
        sand_put_number(out, "value", sand_modifier_effect(modifier));
        sand_put_text(out, "reason", reason);
        sand_put_text(out, "id", sand_modifier_id(answer->system, modifier));
        sand_put_text(out, "source", sand_source_choices().items[modifier->source].id);
        sand_put_text(out, "party",
                      modifier->party != SAND_PARTY_NONE ? sand_party_choices().items[modifier->party].id
                                                         : NULL);
        sand_put_number(out, "own_value", modifier->value);
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
}

static void put_notes(JsonBuilder *out, const SandOutcome *outcome)
{
    sand_put_array(out, "notes");
    for (const SandNote *note = outcome->notes; note < outcome->notes + outcome->n_notes; note++) {
        sand_put_object(out, NULL);
        sand_put_text(out, "party", sand_party_choices().items[note->party].id);
        sand_put_text(out, "subject", _(note->subject));
        sand_put_flag(out, "counts", note->counts);
        sand_put_text(out, "reason", _(note->words));
        json_builder_end_object(out);
    }
    json_builder_end_array(out);
}

static void print_json(const Answer *answer)
{
    const SandProcedure *procedure = answer->procedure;
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_text(out, "result",
                  answer->decided ? procedure->results.items[answer->outcome.result].id : NULL);
    sand_put_number(out, "total", answer->decided ? (double)answer->outcome.total : NAN);
    put_modifiers(out, answer);
    put_notes(out, &answer->outcome);
    sand_put_object(out, "values");
    for (int i = 0; i < procedure->values.count; i++)
        if (is_known(answer, i))
            sand_put_field(out, procedure->values.items[i].id, &procedure->values.items[i],
                           answer->outcome.values[i]);
    json_builder_end_object(out);
    sand_put_object(out, "odds");
    for (int i = 0; i < procedure->results.count; i++)
        sand_put_number(out, procedure->results.items[i].id, answer->odds.chances[i]);
    json_builder_end_object(out);
    json_builder_end_object(out);
    sand_cli_print_json(out);
}

static void print_rows(const GArray *rows)
{
    for (guint i = 0; i < rows->len; i++) {
        const SandRow *row = &g_array_index(rows, SandRow, i);
        const char *figure = row->figure != NULL ? row->figure : "";
        g_autofree char *text =
            row->source != SAND_SOURCE_SHEET
                ? g_strdup_printf(_("%s (%s)"), row->text, _(sand_source_choices().items[row->source].label))
                : g_strdup(row->text);
        if (row->kind == SAND_ROW_HEADING)
            sand_cli_print("%s\n", text);
        else
            sand_cli_print("%*s%s  %s\n", MAX(0, FIGURE_WIDTH - (int)g_utf8_strlen(figure, -1)), "", figure,
                           text);
    }
}

static void print_text(const Answer *answer, const SandAssessment *assessment, const SandFigure *figures)
{
    const SandProcedure *procedure = answer->procedure;
    const SandTable table = {answer->system, .state = &(SandState){.figures = (SandFigure *)figures}};
    g_auto(SandOddsView) view = sand_view_odds(&table, assessment, SAND_SCALE_15MM);
    sand_cli_print(view.source == SAND_SOURCE_HOUSE ? _("%s (house table)\n") : "%s\n", _(procedure->label));
    print_rows(view.modifiers);
    print_rows(view.notes);
    if (view.chances->len > 0)
        sand_cli_print(_("Odds\n"));
    print_rows(view.chances);
    if (!answer->decided)
        return;
    sand_cli_print(_("Total %d: %s\n"), answer->outcome.total,
                   _(procedure->results.items[answer->outcome.result].label));
    for (int i = 0; i < procedure->values.count; i++) {
        g_autofree char *value = sand_field_text(&procedure->values.items[i], answer->outcome.values[i]);
        sand_cli_print("  %s: %s\n", _(procedure->values.items[i].label), value);
    }
}

static gboolean read_inputs(const SandProcedure *procedure, char **assignments, SandOverrides *overrides,
                            GError **error)
{
    for (guint i = 0; assignments[i] != NULL; i++) {
        if (!sand_procedure_parse_input(procedure, assignments[i], overrides, error))
            return FALSE;
        const int input = overrides->items[overrides->count - 1].input;
        if ((procedure->table_only & SAND_BIT(input)) != 0)
            return sand_fail(error, SAND_ERROR_INPUT, _("“%s” only has a meaning between units, in a game"),
                             procedure->inputs.items[input].id);
    }
    return TRUE;
}

/* One of ours, with the user's changes; or a scenario's, whose game then owns it. */
static const SandSystem *find_rules(const char *name, SandGame **game, SandSystem **amended, GError **error)
{
    const gboolean is_scenario = sand_system_find(name, NULL) == NULL &&
                                 (sand_scenario_is_shipped(name) || g_file_test(name, G_FILE_TEST_EXISTS));
    if (is_scenario) {
        *game = sand_game_load(name, error);
        return *game != NULL ? (*game)->table.system : NULL;
    }
    const SandSystem *ours = sand_system_find(name, error);
    g_autoptr(SandRuleset) own = ours != NULL ? sand_own_rules_load(ours, error) : NULL;
    *amended = own != NULL ? sand_system_amend(ours, own, NULL, error) : NULL;
    return *amended;
}

gboolean sand_cli_resolve(const SandInvocation *run, GError **error)
{
    g_autoptr(SandGame) game = NULL;
    g_autoptr(SandSystem) amended = NULL;
    Answer answer = {.system = find_rules(run->arguments[0], &game, &amended, error)};
    const int index = answer.system != NULL
                          ? sand_system_find_procedure(answer.system, run->arguments[1], error)
                          : SAND_NONE;
    if (index == SAND_NONE)
        return FALSE;
    const SandProcedure *procedure = answer.procedure = answer.system->procedures[index];
    SandOverrides overrides = {0};
    if (!read_inputs(procedure, run->arguments + 2, &overrides, error)) {
        g_prefix_error(error, "%s: ", procedure->id);
        return FALSE;
    }

    const SandFigure *figures = game != NULL ? game->table.state->figures : answer.system->defaults;
    SandAssessment assessment;
    sand_assessment_init(&assessment, procedure, &overrides);
    const char *complaint = sand_assessment_complaint(&assessment, figures);
    if (complaint != NULL)
        return sand_fail(error, SAND_ERROR_INPUT, _("%s: %s"), procedure->id, _(complaint));
    sand_assessment_odds(&assessment, figures, &answer.odds);
    SandDice dice = sand_assessment_lowest_throw(&assessment, figures);
    answer.decided = dice.count == 0 || run->dice != NULL;
    /* Dice given where these inputs need none are checked, and then go unused. */
    SandDice unused;
    if (run->dice != NULL &&
        !(dice.count > 0 ? sand_assessment_read_dice(&assessment, figures, run->dice, &dice, error)
                         : sand_dice_parse(run->dice, procedure->dice, procedure->sides, &unused, error))) {
        g_prefix_error(error, "--dice: ");
        return FALSE;
    }
    sand_assessment_resolve(&assessment, figures, dice, &answer.outcome);
    if (run->json)
        print_json(&answer);
    else
        print_text(&answer, &assessment, figures);
    return TRUE;
}
