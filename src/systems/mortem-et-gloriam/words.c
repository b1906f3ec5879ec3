#include "systems/mortem-et-gloriam/words.h"

#include "base/error.h"

const SandChoice MEG_WORDS[] = {
    {"melee-expert", N_("Melee Expert")},
    {"combat-shy", N_("Combat Shy")},
    {"devastating-charger", N_("Devastating Charger")},
    {"shatter", N_("Shatter")},
    {"shove", N_("Shove")},
    {"shieldwall", N_("Shieldwall")},
    {"expendable", N_("Expendable")},
    {"fanatic", N_("Fanatic")},
    {"cantabrian", N_("Cantabrian")},
    {"african", N_("African")},
    {"integral-shooters", N_("Integral Shooters")},
    {"shoot-and-charge", N_("Shoot & Charge")},
    {"feigned-flight", N_("Feigned Flight")},
    {"pavise", N_("Pavise")},
    {"shield-cover", N_("Shield Cover")},
    {"orb", N_("Orb")},
    {"caltrops", N_("Caltrops")},
    {"stakes", N_("Stakes")},
    {"barricades", N_("Barricades")},
    {"obstacles", N_("Obstacles")},
    {"dismountable", N_("Dismountable")},
    {"fleet-of-foot", N_("Fleet of Foot")},
    {"kiel", N_("Kiel")},
    {"infantry", N_("Infantry")},
    {"cavalry", N_("Cavalry")},
    {"camelry", N_("Camelry")},
    {"chariots", N_("Chariots")},
    {"battle-chariots", N_("Battle chariots")},
    {"elephants", N_("Elephants")},
    {"battlewagon", N_("Battlewagon")},
    {"artillery", N_("Artillery")},
    {"close", N_("Close")},
    {"loose", N_("Loose")},
    {"skirmish", N_("Skirmish")},
    {"no-weapon", N_("No special weapon")},
    {"short-spear", N_("Short spear")},
    {"long-spear", N_("Long spear")},
    {"pike", N_("Pike")},
    {"polearm", N_("Polearm")},
    {"impact-weapon", N_("Impact weapon")},
    {"charging-lancer", N_("Charging lancer")},
    {"unprotected", N_("Unprotected")},
    {"protected", N_("Protected")},
    {"fully-armoured", N_("Fully armoured")},
    {"poor", N_("Poor")},
    {"average", N_("Average")},
    {"superior", N_("Superior")},
    {"exceptional", N_("Exceptional")},
    {"armoured-horse", N_("Armoured horse")},
};

const SandChoice MEG_GOINGS[] = {
    {"good", N_("Good going")}, {"rough", N_("Rough going")}, {"difficult", N_("Difficult going")}};
const SandChoice MEG_COLOURS[] = {{"black", N_("Black")},
                                  {"white", N_("White")},
                                  {"green", N_("Green")},
                                  {"yellow", N_("Yellow")},
                                  {"red", N_("Red")}};

static const struct {
    MegWord first, end, usual;
    const char *complaint;
} KINDS[] = {
    {MEG_INFANTRY, MEG_CLOSE, MEG_INFANTRY, N_("A file has one troop type.")},
    {MEG_CLOSE, MEG_NO_WEAPON, MEG_CLOSE, N_("A file has one order.")},
    {MEG_NO_WEAPON, MEG_UNPROTECTED, MEG_NO_WEAPON, N_("A file has one weapon.")},
    {MEG_UNPROTECTED, MEG_POOR, MEG_PROTECTED, N_("A file has one grade of armour.")},
    {MEG_POOR, MEG_ARMOURED_HORSE, MEG_AVERAGE, N_("A file has one quality.")},
};

MegTroops meg_troops_of(double words)
{
    MegTroops troops = {.words = (guint64)words};
    MegWord *const members[] = {&troops.type, &troops.spacing, &troops.weapon, &troops.armour,
                                &troops.quality};
    for (gsize kind = 0; kind < G_N_ELEMENTS(KINDS); kind++) {
        *members[kind] = KINDS[kind].usual;
        for (MegWord word = KINDS[kind].first; word < KINDS[kind].end; word++)
            *members[kind] = sand_set_has(words, (int)word) ? word : *members[kind];
        troops.words |= SAND_BIT(*members[kind]);
    }
    return troops;
}

const char *meg_check_words(double words)
{
    for (gsize kind = 0; kind < G_N_ELEMENTS(KINDS); kind++)
        if (sand_set_size(
                (double)((guint64)words & (SAND_BIT(KINDS[kind].end) - SAND_BIT(KINDS[kind].first)))) > 1)
            return KINDS[kind].complaint;
    return NULL;
}

int meg_movement_class(const MegTroops *troops)
{
    enum { FOOT = 0, HORSE = 3, CHARIOTS = 6, ELEPHANTS, WAGONS };
    static const int ROWS[] = {[MEG_CLOSE] = 0, [MEG_LOOSE] = 1, [MEG_SKIRMISH] = 2};
    const int spacing = ROWS[troops->spacing];
    switch (troops->type) {
    case MEG_INFANTRY:
        return FOOT + spacing;
    case MEG_CAVALRY:
    case MEG_CAMELRY:
        return HORSE + spacing;
    case MEG_CHARIOTS:
    case MEG_BATTLE_CHARIOTS:
        return CHARIOTS;
    case MEG_ELEPHANTS:
        return ELEPHANTS;
    default:
        return WAGONS;
    }
}
