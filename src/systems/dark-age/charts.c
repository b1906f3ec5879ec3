#include "systems/dark-age/charts.h"

#include "systems/dark-age/companies.h"
#include "systems/dark-age/dark-age.h"
#include "systems/dark-age/figures.h"

const SandBands DA_MOVE_BANDS = {DA_ROLL_PARTIAL, 2};
const SandBands DA_ODDS_BANDS = {DA_RATIO_1, 3};

static const SandChartRow TURN[] = {
    {{{N_("Each company leads an attack or regroups, once in its side's turn. The attacker rolls and "
          "chooses; so does the defender, who may first ask to avoid battle. Exchange harm, and then the "
          "other choices come true.")}}},
};

static const SandChartRow MOVES[] = {
    {{SAND_ALONE(SAND_NUMBER(DA_CHOICES_MISS))}},
    {{SAND_ALONE(SAND_NUMBER(DA_CHOICES_PARTIAL))}},
    {{SAND_ALONE(SAND_NUMBER(DA_CHOICES_FULL))}},
};

static const SandChartRow HARM[] = {
    {{{N_("Each side suffers the other's Harm less its own Armor, and moves a step down its track for each "
          "point. Striking hard is {a} Harm, and defending well {b} Armor, for one exchange."),
       {SAND_MODIFIER(DA_HARM_HARD), SAND_MODIFIER(DA_HARM_GUARDED)}}}},
    {{{N_("Odds, horses, experience and position add to both Harm and Armor, and are fixed at the first "
          "attack.")}}},
};

static const SandChartRow ODDS[] = {
    {{{NULL}}},
    {{SAND_ALONE(SAND_MODIFIER(DA_NUMBERS_1))}},
    {{SAND_ALONE(SAND_MODIFIER(DA_NUMBERS_2))}},
    {{SAND_ALONE(SAND_MODIFIER(DA_NUMBERS_3))}},
};

static const SandChartRow ADVANTAGES[] = {
    {{{N_("On horseback")}, SAND_ALONE(SAND_MODIFIER(DA_HARM_MOUNTED))}},
    {{{N_("Experienced, against raw recruits")}, SAND_ALONE(SAND_MODIFIER(DA_HARM_EXPERT))}},
};

static const SandChartRow GROUND[] = {
    {{{N_("Fence, hedge, low wall, ditch or house")}, SAND_ALONE(SAND_MODIFIER(DA_POSITION_1))}},
    {{{N_("Palisade, cliff, high ground, or a ditch {a} wide"), {SAND_LENGTH(DA_MAP_DEEP_DITCH)}},
      SAND_ALONE(SAND_MODIFIER(DA_POSITION_2))}},
    {{{N_("High wall or river")}, SAND_ALONE(SAND_MODIFIER(DA_POSITION_3))}},
};

static const SandChartRow GROUND_NOTES[] = {
    {{{N_("Only a company that is attacked has a position, and only while it stays inside it, or within {a} "
          "behind it. One that is driven back gives {b}."),
       {SAND_LENGTH(DA_MAP_LINING), SAND_LENGTH(DA_MAP_DRIVEN)}}}},
};

static const SandChartRow FALLEN[] = {
    {{{N_("Bloody")}, {N_("Some no more threat, and some hurt.")}}},
    {{{N_("Limping")}, {N_("Some dead, some no more threat, and some hurt.")}}},
    {{{N_("Gutted")}, {N_("Many dead, some no more threat, and many hurt.")}}},
    {{{N_("Butchered")}, {N_("Many dead, many no more threat, some only surviving, and some hurt.")}}},
};

static const SandChartRow FALLEN_NOTES[] = {
    {{{N_("Some is {a} in a hundred, and many {b}; at least one. A warrior who is struck goes from whole to "
          "hurt, to only surviving, to no more threat."),
       {SAND_NUMBER(DA_FALLEN_SOME), SAND_NUMBER(DA_FALLEN_MANY)}}}},
};

static const SandChartRow COMPANY[] = {
    {{{N_("At the end each named warrior but the war-leader rolls 2d6 and Strong, for as many choices as "
          "with War.")}}},
};

static const SandChartRow COMPANY_OPTIONS[] = {
    {{{N_("At the war-leader's side, not cut off")}}},
    {{{N_("Unhurt, not harmed as the company was")}}},
    {{{N_("Has spilled enemy blood")}}},
};

static const SandChartRow OPTION_NOTES[] = {
    {{{N_("Forcing an opening ends being cut off, and attacking does not. Until it regroups, a company in "
          "disorder cannot move, attack, counterattack, hold its line or maneuver.")}}},
};

static const SandChart CHARTS[] = {
    {.title = N_("The turn"), .shape = SAND_NOTES, .rows = SAND_ROWS(TURN)},
    {.shape = SAND_GRID,
     .head = {{{N_("2d6 and War")}, {N_("Result")}, {N_("Choices")}}},
     .bands = {&DA_MOVE_BANDS},
     .procedure = &DA_LEAD_ATTACK_MOVE,
     .rows = SAND_ROWS(MOVES)},
    {.title = N_("Attack options"), .shape = SAND_LIST, .choices = SAND_CHOICES(DA_ATTACKS)},
    {.title = N_("Defense options"), .shape = SAND_LIST, .choices = SAND_CHOICES(DA_DEFENSES)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(OPTION_NOTES)},
    {.title = N_("Exchange harm"), .shape = SAND_NOTES, .rows = SAND_ROWS(HARM)},
    {.shape = SAND_LADDER,
     .head = {{{N_("Odds to 1")}, {N_("Bonus")}}},
     .bands = {&DA_ODDS_BANDS},
     .rows = SAND_ROWS(ODDS)},
    {.shape = SAND_GRID, .rows = SAND_ROWS(ADVANTAGES)},
    {.title = N_("Terrain"), .shape = SAND_GRID, .rows = SAND_ROWS(GROUND)},
    {.shape = SAND_NOTES, .rows = SAND_ROWS(GROUND_NOTES)},
    {.title = N_("Losses"), .shape = SAND_GRID, .rows = SAND_ROWS(FALLEN)},
    {.title = N_("Count the fallen"), .shape = SAND_NOTES, .rows = SAND_ROWS(FALLEN_NOTES)},
    {.title = N_("Fight in company"), .shape = SAND_NOTES, .rows = SAND_ROWS(COMPANY)},
    {.shape = SAND_GRID, .rows = SAND_ROWS(COMPANY_OPTIONS)},
};

const SandCharts DA_CHARTS = {CHARTS, G_N_ELEMENTS(CHARTS)};
