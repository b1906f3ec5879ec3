#include "rules/system.h"

#include "base/files.h"
#include "base/json-reader.h"
#include "base/text.h"

#define LARGEST_FIGURE 1e6

int sand_system_find_procedure(const SandSystem *system, const char *id, GError **error)
{
    g_autofree SandChoice *ids = g_new0(SandChoice, (gsize)system->n_procedures);
    for (int i = 0; i < system->n_procedures; i++)
        ids[i].id = system->procedures[i]->id;
    return sand_choices_find((SandChoices){ids, system->n_procedures}, id, error);
}

SandChoices sand_source_choices(void)
{
    static const SandChoice sources[] = {
        {"sheet", N_("sheet")}, {"house", N_("house")}, {"yours", N_("yours")}};
    return (SandChoices)SAND_CHOICES(sources);
}

SandChoices sand_party_choices(void)
{
    static const SandChoice parties[] = {
        {"none", ""}, {"attacker", N_("Attacker")}, {"defender", N_("Defender")}};
    return (SandChoices)SAND_CHOICES(parties);
}

SandJson *sand_system_tables(const SandSystem *system)
{
    g_autofree char *name = g_strdup_printf("rules/%s.json", system->id);
    g_autoptr(GBytes) bytes = sand_shipped_read(name);
    return sand_json_parse(name, bytes);
}

SandFigure *sand_system_default_figures(const SandSystem *system)
{
    if (system->defaults != NULL)
        return g_memdup2(system->defaults, (gsize)system->figures.count * sizeof *system->defaults);
    g_autoptr(SandJson) json = sand_system_tables(system);
    sand_json_expect_format(json, "sandtable-tables", 1);
    JsonNode *table = sand_json_need(json, sand_json_root(json), "figures");
    SandFigure *figures = g_new(SandFigure, (gsize)system->figures.count);
    for (int i = 0; i < system->figures.count; i++) {
        JsonNode *figure = sand_json_need(json, table, system->figures.items[i].id);
        figures[i].value = sand_json_need_number(json, figure, "value", -LARGEST_FIGURE, LARGEST_FIGURE);
        figures[i].source =
            (SandSource)sand_json_choice(json, sand_json_need(json, figure, "source"), sand_source_choices());
    }
    g_autoptr(GError) error = NULL;
    if (!sand_json_finish(json, &error))
        g_error("%s", error->message);
    return figures;
}

char *sand_modifier_reason(const SandTable *table, const SandModifier *modifier)
{
    const SandCause cause = modifier->cause;
    if (modifier->figure == SAND_NONE)
        return g_strdup(modifier->source == SAND_SOURCE_YOURS ? _("The umpire's ruling")
                                                              : _("Other modifiers"));
    if (cause.words != 0)
        return sand_sentence_text((SandSentence){table->system->remarks.items[cause.words].label, cause.thing,
                                                 cause.feature, modifier->argument},
                                  table, SAND_SCALE_15MM);
    const SandNumeral argument = sand_numeral(modifier->argument);
    return sand_fill_blanks(_(table->system->figures.items[modifier->figure].label),
                            &(SandBlank){"{n}", argument.text}, 1);
}

char *sand_modifier_text(const SandTable *table, const SandModifier *modifier)
{
    g_autofree char *reason = sand_modifier_reason(table, modifier);
    g_autofree char *marked =
        modifier->source != SAND_SOURCE_SHEET && modifier->figure != SAND_NONE
            ? g_strdup_printf(_("%s (%s)"), reason, _(sand_source_choices().items[modifier->source].label))
            : g_strdup(reason);
    if (modifier->party == SAND_PARTY_NONE)
        return g_steal_pointer(&marked);
    return g_strdup_printf(_("%s: %s"), _(sand_party_choices().items[modifier->party].label), marked);
}

const char *sand_modifier_id(const SandSystem *system, const SandModifier *modifier)
{
    return modifier->figure != SAND_NONE ? system->figures.items[modifier->figure].id : NULL;
}

gboolean sand_table_card(const SandTable *table, int thing, SandUnitCard *card)
{
    *card = (SandUnitCard){0};
    if (table->system->looks.card != NULL && sand_thing_is_piece(sand_table_thing(table, thing)))
        table->system->looks.card(table, thing, card);
    if (sand_table_thing(table, thing)->who->stranger > 0) {
        *card = (SandUnitCard){card->size};
        sand_unit_card_add_note(card, sand_name(sand_table_thing(table, thing)->who->type));
    }
    return card->size.x > 0;
}

void sand_table_move(const SandTable *table, SandDraft *draft, const SandMove *move, SandRoute *route)
{
    if (sand_is_deploying(table))
        sand_deployment_move(table, draft, move, route);
    else
        table->system->rules.move(table, draft, move, route);
}

SandVerdict sand_table_judge_setting(const SandTable *table, int thing, int attribute, int value)
{
    return sand_is_deploying(table) && attribute == SAND_ATTACHED
               ? sand_judge_deployer(table, thing)
               : table->system->rules.judge_setting(table, thing, attribute, value);
}

void sand_table_advance(const SandTable *table, SandDraft *draft)
{
    if (sand_is_deploying(table))
        sand_deployment_advance(table, draft);
    else
        table->system->rules.advance(table, draft);
}

char *sand_table_describe_ground(const SandTable *table, SandTerrain kind, SandScale scale)
{
    if (table->system->looks.describe_ground == NULL)
        return NULL;
    const SandTerrain like = sand_terrain_counts_as(kind);
    g_autofree char *effect = table->system->looks.describe_ground(table->state->figures, like, scale);
    if (like == kind)
        return g_steal_pointer(&effect);
    return g_strjoin(" ", _("The water can be crossed here."), effect, NULL);
}
