#include "rules/score.h"

#include "base/text.h"
#include "rules/system.h"

void sand_table_score(const SandTable *table, SandScore *score)
{
    *score = (SandScore){.outright = SAND_NONE, .winner = SAND_NONE};
    /* An enemy that is out of sight is still in the battle. */
    g_autoptr(SandState) counted = table->state->veiled != 0 ? sand_state_borrow(table->state) : NULL;
    for (int i = 0; counted != NULL && i < counted->n_things; i++)
        if (counted->things[i].place.presence == SAND_PRESENCE_LOST)
            counted->things[i].place.presence = SAND_PRESENCE_STALE;
    const SandTable whole = sand_table_with(table, counted != NULL ? counted : table->state);
    table->system->rules.score(&whole, score);
    int most = 0;
    for (int side = 0; side < table->scenario->n_sides; side++) {
        if (score->points[side] >= most)
            score->winner = score->points[side] > most ? side : SAND_NONE;
        most = MAX(most, score->points[side]);
    }
    if (score->outright != SAND_NONE)
        score->winner = score->outright;
    /* Every system scores two sides. Only a game that was saved before more were refused can have them. */
    if (table->scenario->n_sides > 2)
        score->winner = SAND_NONE;
}

void sand_score_add(SandScore *score, SandCondition condition)
{
    if (condition.side != SAND_NONE)
        score->points[condition.side]++;
    if (score->count < SAND_MAX_CONDITIONS)
        score->conditions[score->count++] = condition;
}

char *sand_condition_words(const SandCondition *condition, const char *sentence)
{
    const SandNumeral value = sand_numeral(condition->value);
    const SandNumeral limit = sand_numeral(condition->limit);
    const SandBlank blanks[] = {{"{name}", condition->name != NULL ? sand_name(condition->name) : ""},
                                {"{other}", condition->other != NULL ? sand_name(condition->other) : ""},
                                {"{place}", condition->place != NULL ? sand_name(condition->place) : ""},
                                {"{n}", value.text},
                                {"{limit}", limit.text}};
    return sand_fill_blanks(sand_counted_text(sentence, condition->limit), blanks, G_N_ELEMENTS(blanks));
}
