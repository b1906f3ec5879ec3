#include "game/ruleset.h"

#include "base/error.h"
#include "base/text.h"

enum { TEXT_BLOCK_BYTES = 1024, USUAL_MOVE = 6 };

SandChoices sand_rule_tests(void)
{
    static const SandChoice TESTS[] = {
        [SAND_IF_RANGE_OVER] = {"range-over", N_("The range is over")},
        [SAND_IF_RANGE_WITHIN] = {"range-within", N_("The range is within")},
        [SAND_IF_IN] = {"in", N_("It stands in")},
        [SAND_IF_TARGET_IN] = {"target-in", N_("The target stands in")},
        [SAND_IF_ACROSS] = {"across", N_("Between them lies")},
        [SAND_IF_HEIGHT] = {"height", N_("Its ground is")},
        [SAND_IF_FACE] = {"face", N_("It is at the target's")},
        [SAND_IF_FORMATION] = {"formation", N_("Its formation is")},
        [SAND_IF_TARGET_FORMATION] = {"target-formation", N_("The target's formation is")},
        [SAND_IF_MARKER] = {"marker", N_("It is marked")},
        [SAND_IF_TARGET_MARKER] = {"target-marker", N_("The target is marked")},
        [SAND_IF_COLUMN] = {"column", N_("Its roster column")},
        [SAND_IF_TARGET_COLUMN] = {"target-column", N_("The target's roster column")},
        [SAND_IF_MOVED] = {"moved-over", N_("It has moved over")},
        [SAND_PER] = {"per", N_("Once for each of its")},
        [SAND_PER_TARGET] = {"per-target", N_("Once for each of the target's")},
    };
    return (SandChoices)SAND_CHOICES(TESTS);
}

SandRuleTestShape sand_rule_test_shape(SandRuleTest test)
{
    static const SandRuleTestShape SHAPES[] = {
        [SAND_IF_RANGE_OVER] = {SAND_ASKS_INCHES, FALSE, TRUE},
        [SAND_IF_RANGE_WITHIN] = {SAND_ASKS_INCHES, FALSE, TRUE},
        [SAND_IF_IN] = {SAND_ASKS_TERRAIN},
        [SAND_IF_TARGET_IN] = {SAND_ASKS_TERRAIN, TRUE, TRUE},
        [SAND_IF_ACROSS] = {SAND_ASKS_TERRAIN, FALSE, TRUE},
        [SAND_IF_HEIGHT] = {SAND_ASKS_HEIGHT, FALSE, TRUE},
        [SAND_IF_FACE] = {SAND_ASKS_FACE, FALSE, TRUE},
        [SAND_IF_FORMATION] = {SAND_ASKS_FORMATION},
        [SAND_IF_TARGET_FORMATION] = {SAND_ASKS_FORMATION, TRUE, TRUE},
        [SAND_IF_MARKER] = {SAND_ASKS_MARKER},
        [SAND_IF_TARGET_MARKER] = {SAND_ASKS_MARKER, TRUE, TRUE},
        [SAND_IF_COLUMN] = {SAND_ASKS_CELL},
        [SAND_IF_TARGET_COLUMN] = {SAND_ASKS_CELL, TRUE, TRUE},
        [SAND_IF_MOVED] = {SAND_ASKS_INCHES},
        [SAND_PER] = {SAND_ASKS_NUMBER},
        [SAND_PER_TARGET] = {SAND_ASKS_NUMBER, TRUE, TRUE},
    };
    return SHAPES[test];
}

SandRuleset *sand_ruleset_new(void)
{
    SandRuleset *rules = g_atomic_rc_box_new0(SandRuleset);
    rules->texts = g_atomic_rc_box_new(GStringChunk *);
    *rules->texts = g_string_chunk_new(TEXT_BLOCK_BYTES);
    rules->name = "";
    return rules;
}

SandRuleset *sand_ruleset_copy(const SandRuleset *rules)
{
    SandRuleset *copy = g_atomic_rc_box_new(SandRuleset);
    *copy = *rules;
    copy->texts = g_atomic_rc_box_acquire(rules->texts);
    return copy;
}

const SandRuleset *sand_ruleset_ref(const SandRuleset *rules)
{
    return g_atomic_rc_box_acquire((SandRuleset *)rules);
}

static void free_texts(gpointer texts)
{
    g_string_chunk_free(*(GStringChunk **)texts);
}

static void clear_ruleset(gpointer rules)
{
    g_atomic_rc_box_release_full(((SandRuleset *)rules)->texts, free_texts);
}

void sand_ruleset_unref(const SandRuleset *rules)
{
    g_atomic_rc_box_release_full((SandRuleset *)rules, clear_ruleset);
}

const char *sand_ruleset_text(const SandRuleset *rules, const char *text)
{
    return g_string_chunk_insert_const(*rules->texts, text);
}

const char *sand_ruleset_slug(const SandRuleset *rules, const char *name)
{
    g_autofree char *slug = sand_slug(name);
    return sand_ruleset_text(rules, slug);
}

gboolean sand_ruleset_adds(const SandRuleset *rules)
{
    return rules->n_phases + rules->n_markers + rules->n_counters + rules->n_fields + rules->n_formations +
               rules->n_rates + rules->n_rows + rules->n_rolls >
           0;
}

static int find_figure(const SandRuleset *rules, const char *id)
{
    int index = 0;
    while (index < rules->n_figures && !g_str_equal(rules->figures[index].id, id))
        index++;
    return index;
}

double sand_ruleset_figure(const SandRuleset *rules, const char *id)
{
    const int index = find_figure(rules, id);
    return index < rules->n_figures ? rules->figures[index].value : (double)NAN;
}

void sand_ruleset_set_figure(SandRuleset *rules, const char *id, double value)
{
    const int index = find_figure(rules, id);
    if (!isnan(value) && index < SAND_MOST_OWN_FIGURES) {
        rules->figures[index] = (SandOwnFigure){sand_ruleset_text(rules, id), value};
        rules->n_figures = MAX(rules->n_figures, index + 1);
    } else if (index < rules->n_figures) {
        rules->figures[index] = rules->figures[--rules->n_figures];
    }
}

SandOwnRoll sand_own_roll(const SandRuleset *rules, const char *name)
{
    return (SandOwnRoll){sand_ruleset_slug(rules, name), sand_ruleset_text(rules, name), .per = "",
                         .phase = ""};
}

SandOwnModifier sand_own_modifier(const SandRuleset *rules, const char *name)
{
    return (SandOwnModifier){sand_ruleset_slug(rules, name), sand_ruleset_text(rules, name), .aim = ""};
}

SandOwnResult sand_own_result(const SandRuleset *rules, const char *name)
{
    return (SandOwnResult){sand_ruleset_slug(rules, name),
                           sand_ruleset_text(rules, name),
                           NAN,
                           NAN,
                           "",
                           .counter = "",
                           .mark = "",
                           .clear = ""};
}

SandOwnRate sand_own_rate(void)
{
    SandOwnRate rate = {"", "", USUAL_MOVE};
    for (int kind = 0; kind < SAND_TERRAIN_COUNT; kind++)
        rate.in[kind] = NAN;
    return rate;
}
