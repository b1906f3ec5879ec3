#include "systems/fire-and-fury/briefing.h"

#include "systems/fire-and-fury/key-positions.h"

static void add(GArray *sentences, SandSentence sentence)
{
    g_array_append_val(sentences, sentence);
}

/* The first of the reader's pieces whose attribute is other than `usual`, or SAND_NONE. */
static int first_with(const SandTable *table, const SandBriefing *briefing, int attribute, int usual)
{
    for (int i = 0; i < table->state->n_things; i++)
        if (briefing->is_his[i] && sand_table_get(table, i, attribute) != usual)
            return i;
    return SAND_NONE;
}

static void brief_on_ground(const SandTable *table, int side, int thing, SandBriefing *briefing)
{
    const gboolean is_ours = sand_table_get(table, thing, FF_OWNER) == side;
    const int feature = sand_table_feature_of(table, thing);
    const int key = ff_key_of(table, thing);
    if (key != SAND_NONE && key != thing)
        add(briefing->mission,
            sand_say_at(N_("{feature} is part of that position, and counts the same."), thing, feature));
    if (key == thing)
        add(briefing->mission,
            sand_say_at(is_ours ? N_("Keep the enemy out of {feature}.")
                                : N_("Have an unbroken unit in {feature} when the battle ends."),
                        thing, feature));
    if (!sand_table_is(table, thing, FF_FORTIFIED))
        return;
    add(briefing->mission,
        sand_say_at(is_ours ? N_("Hold {feature} to the end.") : N_("Take {feature}."), thing, feature));
    add(briefing->special_rules,
        sand_say_at(N_("{feature} is fortified. Muskets cannot harm it: guns bombard it, and infantry storm "
                       "it, one unit to a wall and without leaders. "
                       "Its garrison cannot come out, and surrenders if it panics."),
                    thing, feature));
}

static void brief_on_fog(const SandTable *table, GArray *rules)
{
    add(rules, sand_say_count(
                   N_("There is fog. From turn {n} a roll sets it for each turn, until it begins to lift."),
                   SAND_NONE, sand_table_whole(table, FF_FOG_EARLY_TURN)));
    add(rules, sand_say_length(N_("In thick fog nobody fires beyond {limit}, and a unit is in command only "
                                  "with a leader attached."),
                               SAND_NONE, 0, sand_table_figure(table, FF_THICK_RANGE)));
    add(rules,
        sand_say_length(N_("In thin fog fire reaches {limit}, and a leader commands to {radius}."), SAND_NONE,
                        sand_table_figure(table, FF_THIN_RADIUS), sand_table_figure(table, FF_THIN_RANGE)));
    add(rules,
        sand_say_length(N_("In patchy fog fire reaches {limit}, and command is provisional beyond {radius}."),
                        SAND_NONE, sand_table_figure(table, FF_PATCHY_RADIUS),
                        sand_table_figure(table, FF_PATCHY_RANGE)));
}

void ff_brief(const SandTable *table, int side, SandBriefing *briefing)
{
    GArray *rules = briefing->special_rules;
    if (ff_weather(table) != FF_CLEAR)
        brief_on_fog(table, rules);
    for (int thing = 0; thing < table->state->n_things; thing++)
        if (sand_table_feature_of(table, thing) != SAND_NONE)
            brief_on_ground(table, side, thing, briefing);
    add(briefing->mission, sand_say(N_("Lose fewer stands than the enemy. Bring his commands to heavy "
                                       "casualties, and keep your own short of them."),
                                    SAND_NONE));
    const int besieger = first_with(table, briefing, FF_TETHER, SAND_NONE);
    if (besieger != SAND_NONE)
        add(rules,
            sand_say_at(N_("Those who are tied to {feature} must stay near it, and face it, until it falls."),
                        besieger, sand_table_feature_of(table, sand_table_get(table, besieger, FF_TETHER))));
    if (first_with(table, briefing, FF_UNFORMED, FALSE) != SAND_NONE)
        add(rules, sand_say(N_("Your unformed units roll for surprise each turn. Until they form up they "
                               "neither move nor fire, and count as enfiladed and outflanked."),
                            SAND_NONE));
    if (first_with(table, briefing, FF_VENGEFUL, FALSE) != SAND_NONE)
        add(rules,
            sand_say(
                N_("Those who always charge home ignore a check by fire when they go in with cold steel."),
                SAND_NONE));
}
