#include "store/ruleset-file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

#define LARGEST ((double)SAND_LARGEST_OWN_NUMBER)
enum { FILE_VERSION = 1 };

typedef struct {
    SandJson *json;
    SandRuleset *rules;
} Reader;

SandChoices sand_own_lapses(void)
{
    static const SandChoice LAPSES[] = {
        [SAND_NEVER] = {"never", N_("Until it is taken off")},
        [SAND_AFTER_PHASE] = {"phase", N_("To the end of the phase")},
        [SAND_AFTER_PLAYER_TURN] = {"player-turn", N_("To the end of this side's turn")},
        [SAND_AT_OWN_TURN] = {"own-turn", N_("Until its own next turn")},
        [SAND_AFTER_TURN] = {"turn", N_("To the end of the turn")}};
    return (SandChoices)SAND_CHOICES(LAPSES);
}

/* A misspelt key would otherwise be a rule that silently does nothing. */
static void allow_only(const Reader *reader, JsonNode *object, const char *keys)
{
    g_auto(GStrv) allowed = g_strsplit(keys, ", ", -1);
    g_autoptr(GPtrArray) given = sand_json_keys(reader->json, object);
    for (guint i = 0; i < given->len; i++)
        if (!g_strv_contains((const char *const *)allowed, given->pdata[i]))
            sand_json_fault(reader->json, object, _("“%s” is not one of: %s"), (const char *)given->pdata[i],
                            keys);
}

static const char *word_at(const Reader *reader, JsonNode *node)
{
    g_autofree char *text = g_utf8_normalize(sand_json_text(reader->json, node), -1, G_NORMALIZE_NFC);
    if (strlen(g_strstrip(text)) > SAND_MOST_OWN_NAME_BYTES)
        sand_json_fault(reader->json, node, _("text must be one line of at most %d bytes"),
                        SAND_MOST_OWN_NAME_BYTES);
    return sand_ruleset_text(reader->rules, text);
}

static const char *find_word(const Reader *reader, JsonNode *object, const char *key)
{
    return word_at(reader, sand_json_find(reader->json, object, key));
}

/* Either of an id and a name stands in for the other. */
static const char *read_name(const Reader *reader, JsonNode *object, const char **id)
{
    const char *given = find_word(reader, object, "id");
    const char *name = given[0] != '\0' && sand_json_find(reader->json, object, "name") == NULL
                           ? given
                           : word_at(reader, sand_json_need(reader->json, object, "name"));
    *id = given[0] != '\0' ? given : sand_ruleset_slug(reader->rules, name);
    return name;
}

static int find_whole(const Reader *reader, JsonNode *object, const char *key, int min)
{
    return sand_json_find_whole(reader->json, object, key, min, SAND_LARGEST_OWN_NUMBER, 0);
}

static double find_inches(const Reader *reader, JsonNode *object, const char *key)
{
    return sand_json_find_number(reader->json, object, key, 0, LARGEST, 0);
}

static int count_items(const Reader *reader, JsonNode *object, const char *key, guint most)
{
    return (int)sand_json_length(reader->json, sand_json_find(reader->json, object, key), most);
}

static JsonNode *item_of(const Reader *reader, JsonNode *object, const char *key, int index)
{
    return sand_json_item(reader->json, sand_json_find(reader->json, object, key), (guint)index);
}

static gboolean is_object(JsonNode *node)
{
    return node != NULL && JSON_NODE_HOLDS_OBJECT(node);
}

/* A roster's cell may be written as a number. */
static const char *cell_at(const Reader *reader, JsonNode *node)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (node == NULL || json_node_get_value_type(node) == G_TYPE_STRING)
        return word_at(reader, node);
    return sand_ruleset_text(reader->rules,
                             g_ascii_formatd(digits, sizeof digits, "%g",
                                             sand_json_number(reader->json, node, -LARGEST, LARGEST)));
}

static void add_condition(const Reader *reader, JsonNode *node, SandOwnModifier *modifier,
                          SandOwnCondition condition)
{
    if (modifier->n_conditions == SAND_MOST_OWN_CONDITIONS)
        sand_json_fault(reader->json, node, _("a modifier can have no more than %d conditions"),
                        SAND_MOST_OWN_CONDITIONS);
    else
        modifier->conditions[modifier->n_conditions++] = condition;
}

static void read_condition(const Reader *reader, JsonNode *node, SandRuleTest test, SandOwnModifier *modifier)
{
    const SandRuleOperand operand = sand_rule_test_shape(test).operand;
    if (operand == SAND_ASKS_INCHES) {
        add_condition(reader, node, modifier,
                      (SandOwnCondition){test, sand_json_number(reader->json, node, 0, LARGEST), "", ""});
    } else if (operand != SAND_ASKS_CELL) {
        add_condition(reader, node, modifier, (SandOwnCondition){test, 0, word_at(reader, node), ""});
    } else {
        g_autoptr(GPtrArray) columns = sand_json_keys(reader->json, node);
        for (guint i = 0; i < columns->len; i++)
            add_condition(
                reader, node, modifier,
                (SandOwnCondition){test, 0, sand_ruleset_text(reader->rules, columns->pdata[i]),
                                   cell_at(reader, sand_json_need(reader->json, node, columns->pdata[i]))});
    }
}

/* An object, or a list of them where one test is made twice. */
static void read_conditions(const Reader *reader, JsonNode *when, SandOwnModifier *modifier)
{
    const gboolean is_list = when != NULL && JSON_NODE_HOLDS_ARRAY(when);
    for (guint part = 0;
         part < (is_list ? sand_json_length(reader->json, when, SAND_MOST_OWN_CONDITIONS) : 1); part++) {
        JsonNode *object = is_list ? sand_json_item(reader->json, when, part) : when;
        g_autoptr(GPtrArray) keys = sand_json_keys(reader->json, object);
        for (guint i = 0; i < keys->len; i++) {
            g_autoptr(GError) error = NULL;
            const int test = sand_choices_find(sand_rule_tests(), keys->pdata[i], &error);
            if (test == SAND_NONE)
                sand_json_fault(reader->json, object, "%s", error->message);
            else
                read_condition(reader, sand_json_need(reader->json, object, keys->pdata[i]),
                               (SandRuleTest)test, modifier);
        }
    }
}

static void read_modifier(const Reader *reader, JsonNode *node, SandOwnModifier *modifier)
{
    allow_only(reader, node, "id, name, value, for, when");
    modifier->name = read_name(reader, node, &modifier->id);
    modifier->value =
        sand_json_need_whole(reader->json, node, "value", -SAND_LARGEST_OWN_NUMBER, SAND_LARGEST_OWN_NUMBER);
    modifier->aim = find_word(reader, node, "for");
    read_conditions(reader, sand_json_find(reader->json, node, "when"), modifier);
}

static double find_total(const Reader *reader, JsonNode *node, const char *key)
{
    return sand_json_find(reader->json, node, key) != NULL
               ? find_whole(reader, node, key, -SAND_LARGEST_OWN_NUMBER)
               : (double)NAN;
}

static void read_result(const Reader *reader, JsonNode *node, SandOwnResult *result)
{
    static const SandChoice SUFFERERS[] = {{"target", NULL}, {"actor", NULL}};
    allow_only(reader, node, "id, name, from, to, splits, on, lose, mark, clear, retreat, counter, add, per");
    result->name = read_name(reader, node, &result->id);
    result->from = find_total(reader, node, "from");
    result->to = find_total(reader, node, "to");
    result->splits = find_word(reader, node, "splits");
    result->is_on_actor = sand_json_choice(reader->json, sand_json_find(reader->json, node, "on"),
                                           (SandChoices)SAND_CHOICES(SUFFERERS));
    result->lose = sand_json_find_whole(reader->json, node, "lose", 0, SAND_MAX_STANDS, 0);
    result->counter = find_word(reader, node, "counter");
    result->add = sand_json_find_whole(reader->json, node, "add", -SAND_LARGEST_OWN_COUNTER,
                                       SAND_LARGEST_OWN_COUNTER, result->counter[0] != '\0');
    result->per = find_whole(reader, node, "per", 0);
    result->mark = find_word(reader, node, "mark");
    result->clear = find_word(reader, node, "clear");
    result->retreat = find_whole(reader, node, "retreat", 0);
}

static void read_dice(const Reader *reader, JsonNode *node, SandOwnRoll *roll)
{
    JsonNode *dice = sand_json_find(reader->json, node, "dice");
    g_autoptr(GError) error = NULL;
    if (dice != NULL && !sand_dice_code_parse(sand_json_text(reader->json, dice), &roll->dice, &error))
        sand_json_fault(reader->json, dice, "%s", error->message);
    roll->success = sand_json_find_whole(reader->json, node, "success", 1, SAND_MAX_SIDES_OF_A_DIE, 0);
    roll->per = find_word(reader, node, "per");
    roll->use = sand_json_find_flag(reader->json, node, "opposed") ? SAND_DICE_OPPOSED : SAND_DICE_SUMMED;
    if (roll->success > 0 && roll->use == SAND_DICE_OPPOSED)
        sand_json_fault(reader->json, node, _("a roll is opposed or counts successes, and not both"));
    roll->use = roll->success > 0 ? SAND_DICE_POOLED : roll->use;
}

static void read_roll(const Reader *reader, JsonNode *node, SandOwnRoll *roll)
{
    allow_only(reader, node,
               "id, name, dice, opposed, success, per, target, sight, range, phase, modifiers, results");
    roll->name = read_name(reader, node, &roll->id);
    read_dice(reader, node, roll);
    roll->has_target = sand_json_find_flag(reader->json, node, "target") || roll->use == SAND_DICE_OPPOSED;
    roll->needs_sight = sand_json_find_flag(reader->json, node, "sight");
    roll->range = find_inches(reader, node, "range");
    roll->phase = find_word(reader, node, "phase");
    roll->n_modifiers = count_items(reader, node, "modifiers", SAND_MOST_OWN_MODIFIERS);
    for (int i = 0; i < roll->n_modifiers; i++)
        read_modifier(reader, item_of(reader, node, "modifiers", i), &roll->modifiers[i]);
    roll->n_results = count_items(reader, node, "results", SAND_MOST_OWN_RESULTS);
    for (int i = 0; i < roll->n_results; i++)
        read_result(reader, item_of(reader, node, "results", i), &roll->results[i]);
}

/* A plain name will do for an object that has nothing else. `node` becomes NULL for that. */
static const char *read_named(const Reader *reader, JsonNode **node, const char *keys)
{
    JsonNode *name = is_object(*node) ? sand_json_need(reader->json, *node, "name") : g_steal_pointer(node);
    allow_only(reader, *node, keys);
    return word_at(reader, name);
}

static SandOwnMarker read_marker(const Reader *reader, JsonNode *node)
{
    const char *name = read_named(reader, &node, "name, until");
    return (SandOwnMarker){name, (SandLapse)sand_json_choice(reader->json,
                                                             sand_json_find(reader->json, node, "until"),
                                                             sand_own_lapses())};
}

static SandOwnCounter read_counter(const Reader *reader, JsonNode *node)
{
    const char *name = read_named(reader, &node, "name, most, side");
    const int most =
        sand_json_find_whole(reader->json, node, "most", 1, SAND_LARGEST_OWN_COUNTER, SAND_USUAL_OWN_COUNTER);
    return (SandOwnCounter){name, most, sand_json_find_flag(reader->json, node, "side")};
}

static SandOwnFormation read_formation(const Reader *reader, JsonNode *node)
{
    SandOwnFormation formation = {read_named(reader, &node, "name, ranks, files, gap")};
    formation.ranks = sand_json_find_whole(reader->json, node, "ranks", 0, SAND_MAX_STANDS, 0);
    formation.files = sand_json_find_whole(reader->json, node, "files", 0, SAND_MAX_STANDS, 0);
    formation.gap = sand_json_find_number(reader->json, node, "gap", 0, SAND_WIDEST_OWN_GAP, 0);
    return formation;
}

static SandOwnRate read_rate(const Reader *reader, JsonNode *node)
{
    SandOwnRate rate = sand_own_rate();
    JsonNode *terrain = sand_json_find(reader->json, node, "in");
    g_autoptr(GPtrArray) kinds = sand_json_keys(reader->json, terrain);
    allow_only(reader, node, "type, formation, inches, in");
    rate.type = find_word(reader, node, "type");
    rate.formation = find_word(reader, node, "formation");
    rate.inches = sand_json_need_number(reader->json, node, "inches", 0, LARGEST);
    for (guint i = 0; i < kinds->len; i++) {
        g_autoptr(GError) error = NULL;
        const int kind = sand_choices_find(sand_terrain_choices(), kinds->pdata[i], &error);
        if (kind == SAND_NONE)
            sand_json_fault(reader->json, terrain, "%s", error->message);
        else
            rate.in[kind] = find_inches(reader, terrain, kinds->pdata[i]);
    }
    return rate;
}

static SandOwnRow read_row(const Reader *reader, JsonNode *node)
{
    allow_only(reader, node, "kind, name, like");
    SandOwnRow row = {word_at(reader, sand_json_need(reader->json, node, "kind"))};
    row.name = word_at(reader, sand_json_need(reader->json, node, "name"));
    row.like = find_word(reader, node, "like");
    return row;
}

static void read_figures(const Reader *reader, JsonNode *node)
{
    g_autoptr(GPtrArray) ids = sand_json_keys(reader->json, node);
    if (ids->len > SAND_MOST_OWN_FIGURES)
        sand_json_fault(reader->json, node, _("there are more figures than the limit of %d"),
                        SAND_MOST_OWN_FIGURES);
    for (guint i = 0; i < ids->len && sand_json_ok(reader->json); i++)
        sand_ruleset_set_figure(
            reader->rules, ids->pdata[i],
            sand_json_find_number(reader->json, node, ids->pdata[i], -G_MAXINT, G_MAXINT, NAN));
}

SandRuleset *sand_ruleset_read(SandJson *json, JsonNode *object)
{
    SandRuleset *rules = sand_ruleset_new();
    const Reader *reader = &(Reader){json, rules};
    allow_only(reader, object,
               "format, version, system, name, house, phases, markers, counters, fields, formations, moves, "
               "rows, rolls, figures");
    rules->name = find_word(reader, object, "name");
    rules->is_house = sand_json_find_flag(json, object, "house");
    rules->n_phases = count_items(reader, object, "phases", SAND_MOST_OWN_PHASES);
    for (int i = 0; i < rules->n_phases; i++)
        rules->phases[i] = word_at(reader, item_of(reader, object, "phases", i));
    rules->n_markers = count_items(reader, object, "markers", SAND_MOST_OWN_MARKERS);
    for (int i = 0; i < rules->n_markers; i++)
        rules->markers[i] = read_marker(reader, item_of(reader, object, "markers", i));
    rules->n_counters = count_items(reader, object, "counters", SAND_MOST_OWN_COUNTERS);
    for (int i = 0; i < rules->n_counters; i++)
        rules->counters[i] = read_counter(reader, item_of(reader, object, "counters", i));
    rules->n_fields = count_items(reader, object, "fields", SAND_MOST_OWN_FIELDS);
    for (int i = 0; i < rules->n_fields; i++)
        rules->fields[i] = word_at(reader, item_of(reader, object, "fields", i));
    rules->n_formations = count_items(reader, object, "formations", SAND_MOST_OWN_FORMATIONS);
    for (int i = 0; i < rules->n_formations; i++)
        rules->formations[i] = read_formation(reader, item_of(reader, object, "formations", i));
    rules->n_rates = count_items(reader, object, "moves", SAND_MOST_OWN_RATES);
    for (int i = 0; i < rules->n_rates; i++)
        rules->rates[i] = read_rate(reader, item_of(reader, object, "moves", i));
    rules->n_rows = count_items(reader, object, "rows", SAND_MOST_OWN_ROWS);
    for (int i = 0; i < rules->n_rows; i++)
        rules->rows[i] = read_row(reader, item_of(reader, object, "rows", i));
    rules->n_rolls = count_items(reader, object, "rolls", SAND_MOST_OWN_ROLLS);
    for (int i = 0; i < rules->n_rolls; i++)
        read_roll(reader, item_of(reader, object, "rolls", i), &rules->rolls[i]);
    read_figures(reader, sand_json_find(json, object, "figures"));
    return rules;
}

SandRuleset *sand_ruleset_read_file(const char *name, GBytes *bytes, char **system, GError **error)
{
    g_autoptr(SandJson) json = sand_json_parse(name, bytes);
    sand_json_expect_format(json, "sandtable-rules", FILE_VERSION);
    const char *id = sand_json_need_text(json, sand_json_root(json), "system");
    g_autoptr(SandRuleset) rules = sand_ruleset_read(json, sand_json_root(json));
    if (!sand_json_finish(json, error))
        return NULL;
    *system = g_strdup(id);
    return g_steal_pointer(&rules);
}

SandRuleset *sand_ruleset_example(void)
{
    static const char NAME[] = "rules/examples/powder-and-steel.json";
    g_autoptr(GBytes) bytes = sand_shipped_read(NAME);
    g_autofree char *system = NULL;
    return sand_ruleset_read_file(NAME, bytes, &system, NULL);
}
