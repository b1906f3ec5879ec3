/* Whatever is as the reader would take it to be is left out. */
#include "store/ruleset-file.h"

#include "base/json-writer.h"

static void put_word(JsonBuilder *out, const char *key, const char *word)
{
    if (word[0] != '\0')
        sand_put_text(out, key, word);
}

static void put_amount(JsonBuilder *out, const char *key, double amount)
{
    if (amount != 0)
        sand_put_number(out, key, amount);
}

static void put_known(JsonBuilder *out, const char *key, double number)
{
    if (!isnan(number))
        sand_put_number(out, key, number);
}

static void put_tick(JsonBuilder *out, const char *key, gboolean is_ticked)
{
    if (is_ticked)
        sand_put_flag(out, key, TRUE);
}

static void begin_item(JsonBuilder *out, const char *list, int index)
{
    if (index == 0)
        sand_put_array(out, list);
    sand_put_object(out, NULL);
}

static void end_item(JsonBuilder *out, int index, int count)
{
    json_builder_end_object(out);
    if (index + 1 == count)
        json_builder_end_array(out);
}

static void put_condition(JsonBuilder *out, const SandOwnCondition *condition)
{
    const char *key = sand_rule_tests().items[condition->test].id;
    const SandRuleOperand operand = sand_rule_test_shape(condition->test).operand;
    if (operand == SAND_ASKS_INCHES) {
        sand_put_number(out, key, condition->inches);
    } else if (operand != SAND_ASKS_CELL) {
        sand_put_text(out, key, condition->word);
    } else {
        sand_put_object(out, key);
        sand_put_text(out, condition->word, condition->cell);
        json_builder_end_object(out);
    }
}

static void put_modifier(JsonBuilder *out, const SandOwnModifier *modifier)
{
    sand_put_text(out, "id", modifier->id);
    sand_put_text(out, "name", modifier->name);
    sand_put_number(out, "value", modifier->value);
    put_word(out, "for", modifier->aim);
    if (modifier->n_conditions == 1) {
        sand_put_object(out, "when");
        put_condition(out, modifier->conditions);
        json_builder_end_object(out);
        return;
    }
    for (int i = 0; i < modifier->n_conditions; i++) {
        begin_item(out, "when", i);
        put_condition(out, &modifier->conditions[i]);
        end_item(out, i, modifier->n_conditions);
    }
}

static void put_result(JsonBuilder *out, const SandOwnResult *result)
{
    sand_put_text(out, "id", result->id);
    sand_put_text(out, "name", result->name);
    put_word(out, "splits", result->splits);
    put_known(out, "from", result->from);
    put_known(out, "to", result->to);
    put_word(out, "on", result->is_on_actor ? "actor" : "");
    put_amount(out, "lose", result->lose);
    put_word(out, "mark", result->mark);
    put_word(out, "clear", result->clear);
    put_amount(out, "retreat", result->retreat);
    put_word(out, "counter", result->counter);
    put_known(out, "add", result->counter[0] != '\0' ? result->add : (double)NAN);
    put_amount(out, "per", result->per);
}

static void put_roll(JsonBuilder *out, const SandOwnRoll *roll)
{
    g_autofree char *dice = sand_dice_code_words(roll->dice);
    sand_put_text(out, "id", roll->id);
    sand_put_text(out, "name", roll->name);
    put_word(out, "dice", roll->dice.count > 0 ? dice : "");
    put_tick(out, "opposed", roll->use == SAND_DICE_OPPOSED);
    put_amount(out, "success", roll->use == SAND_DICE_POOLED ? roll->success : 0);
    put_word(out, "per", roll->use == SAND_DICE_POOLED ? roll->per : "");
    put_tick(out, "target", roll->has_target);
    put_tick(out, "sight", roll->needs_sight);
    put_amount(out, "range", roll->range);
    put_word(out, "phase", roll->phase);
    for (int i = 0; i < roll->n_modifiers; i++) {
        begin_item(out, "modifiers", i);
        put_modifier(out, &roll->modifiers[i]);
        end_item(out, i, roll->n_modifiers);
    }
    for (int i = 0; i < roll->n_results; i++) {
        begin_item(out, "results", i);
        put_result(out, &roll->results[i]);
        end_item(out, i, roll->n_results);
    }
}

static void put_names(JsonBuilder *out, const char *key, const char *const *names, int count)
{
    if (count == 0)
        return;
    sand_put_array(out, key);
    for (int i = 0; i < count; i++)
        sand_put_text(out, NULL, names[i]);
    json_builder_end_array(out);
}

static void put_rate(JsonBuilder *out, const SandOwnRate *rate)
{
    put_word(out, "type", rate->type);
    put_word(out, "formation", rate->formation);
    sand_put_number(out, "inches", rate->inches);
    sand_put_object(out, "in");
    for (int kind = 0; kind < SAND_TERRAIN_COUNT; kind++)
        put_known(out, sand_terrain_choices().items[kind].id, rate->in[kind]);
    json_builder_end_object(out);
}

static void put_pieces_terms(JsonBuilder *out, const SandRuleset *rules)
{
    for (int i = 0; i < rules->n_markers; i++) {
        const SandOwnMarker *marker = &rules->markers[i];
        begin_item(out, "markers", i);
        sand_put_text(out, "name", marker->name);
        put_word(out, "until",
                 marker->lapses != SAND_NEVER ? sand_own_lapses().items[marker->lapses].id : "");
        end_item(out, i, rules->n_markers);
    }
    for (int i = 0; i < rules->n_counters; i++) {
        begin_item(out, "counters", i);
        sand_put_text(out, "name", rules->counters[i].name);
        sand_put_number(out, "most", rules->counters[i].most);
        put_tick(out, "side", rules->counters[i].is_of_side);
        end_item(out, i, rules->n_counters);
    }
    put_names(out, "fields", rules->fields, rules->n_fields);
    for (int i = 0; i < rules->n_formations; i++) {
        begin_item(out, "formations", i);
        sand_put_text(out, "name", rules->formations[i].name);
        put_amount(out, "ranks", rules->formations[i].ranks);
        put_amount(out, "files", rules->formations[i].files);
        put_amount(out, "gap", rules->formations[i].gap);
        end_item(out, i, rules->n_formations);
    }
    for (int i = 0; i < rules->n_rates; i++) {
        begin_item(out, "moves", i);
        put_rate(out, &rules->rates[i]);
        end_item(out, i, rules->n_rates);
    }
}

static void put_rules(JsonBuilder *out, const SandRuleset *rules)
{
    put_word(out, "name", rules->name);
    put_tick(out, "house", rules->is_house);
    put_names(out, "phases", rules->phases, rules->n_phases);
    put_pieces_terms(out, rules);
    for (int i = 0; i < rules->n_rows; i++) {
        begin_item(out, "rows", i);
        sand_put_text(out, "kind", rules->rows[i].kind);
        sand_put_text(out, "name", rules->rows[i].name);
        put_word(out, "like", rules->rows[i].like);
        end_item(out, i, rules->n_rows);
    }
    for (int i = 0; i < rules->n_rolls; i++) {
        begin_item(out, "rolls", i);
        put_roll(out, &rules->rolls[i]);
        end_item(out, i, rules->n_rolls);
    }
    sand_put_object(out, "figures");
    for (int i = 0; i < rules->n_figures; i++)
        sand_put_number(out, rules->figures[i].id, rules->figures[i].value);
    json_builder_end_object(out);
}

JsonNode *sand_ruleset_json(const SandRuleset *rules)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    put_rules(out, rules);
    json_builder_end_object(out);
    return json_builder_get_root(out);
}

GBytes *sand_ruleset_file_bytes(const SandRuleset *rules, const char *system)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_text(out, "format", "sandtable-rules");
    sand_put_number(out, "version", 1);
    sand_put_text(out, "system", system);
    put_rules(out, rules);
    json_builder_end_object(out);
    g_autoptr(JsonNode) root = json_builder_get_root(out);
    return sand_json_bytes(root);
}
