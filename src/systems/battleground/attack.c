#include "systems/battleground/attack.h"

enum { SIDES = 6, MOST_DICE = SAND_MAX_DICE / 2 };

static const SandChoice COVERS[] = {{"none", N_("None")}, {"soft", N_("Soft")}, {"hard", N_("Hard")}};

static const SandField INPUTS[] = {
    [BG_IN_DICE] = SAND_COUNT("attack-dice", N_("Attack dice"), 5, 0, 20),
    [BG_IN_SKILL] = SAND_COUNT("skill", N_("Skill"), 5, 0, 12),
    [BG_IN_POWER] = SAND_COUNT("power", N_("Power"), 5, 0, 12),
    [BG_IN_DEFENSE] = SAND_COUNT("defense", N_("Target's defense"), 2, 0, 9),
    [BG_IN_TOUGHNESS] = SAND_COUNT("toughness", N_("Target's toughness"), 2, 0, 9),
    [BG_IN_DAMAGE] = SAND_CHOICE("damage", N_("Attacker's damage"), BG_ZONES, BG_GREEN),
    [BG_IN_SHOOTING] = SAND_FLAG("shooting", N_("Shooting")),
    [BG_IN_FRIGHTENED] = SAND_FLAG("frightened", N_("Frightened")),
    [BG_IN_CHARGING] = SAND_FLAG("charging", N_("Charging")),
    [BG_IN_FLANK] = SAND_FLAG("flank", N_("Flank attack")),
    [BG_IN_REAR] = SAND_FLAG("rear", N_("Rear attack")),
    [BG_IN_PINCHING] = SAND_FLAG("pinching", N_("Pinching")),
    [BG_IN_HIGH_GROUND] = SAND_FLAG("high-ground", N_("High ground")),
    [BG_IN_TO_FLANK] = SAND_FLAG("to-flank", N_("Attacking to its own flank")),
    [BG_IN_TO_REAR] = SAND_FLAG("to-rear", N_("Attacking to its own rear")),
    [BG_IN_LONG_RANGE] = SAND_FLAG("long-range", N_("Long range: over half")),
    [BG_IN_LARGE_TARGET] = SAND_FLAG("large-target", N_("Large target")),
    [BG_IN_MOVED] = SAND_FLAG("moved", N_("Moving and shooting")),
    [BG_IN_FAST_TARGET] = SAND_FLAG("fast-target", N_("Fast-moving target")),
    [BG_IN_SCALING] = SAND_FLAG("scaling", N_("Scaling")),
    [BG_IN_FURY] = SAND_FLAG("fury", N_("Fury")),
    [BG_IN_COVER] = SAND_CHOICE("cover", N_("Target's cover"), COVERS, BG_NO_COVER),
    [BG_IN_OBSTACLE] = SAND_FLAG("obstacle", N_("Target defends an obstacle")),
    [BG_IN_FORTIFIED] = SAND_FLAG("fortified", N_("Target is in a prepared fortification")),
    [BG_IN_TARGET_SCALING] = SAND_FLAG("target-scaling", N_("Target is scaling")),
    [BG_IN_WARD] = SAND_FLAG("ward", N_("Target has Ward")),
    [BG_IN_CARD] = SAND_CHOICE("card", N_("Attacker's command card"), BG_CARDS, BG_NO_CARD),
    [BG_IN_ENEMY_CARD] = SAND_CHOICE("enemy-card", N_("Defender's command card"), BG_CARDS, BG_NO_CARD),
};

static const SandField VALUES[] = {
    [BG_OUT_DICE] = SAND_COUNT("attack_dice", N_("Dice to roll"), 0, 0, MOST_DICE),
    [BG_OUT_HIT_ON] = SAND_COUNT("hit_on", N_("or less hits"), 0, 0, SIDES),
    [BG_OUT_SPARE_HITS] =
        SAND_COUNT("spare_hits", N_("of the 6s hit too, for skill to spare"), 1, 1, MOST_DICE),
    [BG_OUT_WOUND_ON] = SAND_COUNT("wound_on", N_("or less wounds, rolling the hits again"), 0, 0, SIDES),
    [BG_OUT_SPARE_WOUNDS] =
        SAND_COUNT("spare_wounds", N_("of the 6s wound too, for power to spare"), 1, 1, MOST_DICE),
    [BG_OUT_HITS] = SAND_COUNT("hits", N_("Hits"), 0, 0, MOST_DICE),
    [BG_OUT_DAMAGE] = SAND_COUNT("damage", N_("Damage"), 0, 0, MOST_DICE),
};

typedef enum { DICE, SKILL, POWER, DEFENSE, TOUGHNESS } Stat;
typedef enum { ALWAYS, SHOOTING, ENGAGED } When;

static const struct {
    BgAttackInput input;
    int value;
    BgFigure figure;
    Stat stat;
    When when;
} MODIFIERS[] = {
    {BG_IN_DAMAGE, BG_YELLOW, BG_YELLOW_DICE, DICE},
    {BG_IN_DAMAGE, BG_RED, BG_RED_DICE, DICE},
    {BG_IN_FRIGHTENED, TRUE, BG_FRIGHTENED_DICE, DICE},
    {BG_IN_FRIGHTENED, TRUE, BG_FRIGHTENED_SKILL, SKILL},
    {BG_IN_FRIGHTENED, TRUE, BG_FRIGHTENED_POWER, POWER},
    {BG_IN_CHARGING, TRUE, BG_CHARGING_POWER, POWER},
    {BG_IN_FLANK, TRUE, BG_FLANK_SKILL, SKILL},
    {BG_IN_REAR, TRUE, BG_REAR_SKILL, SKILL},
    {BG_IN_REAR, TRUE, BG_REAR_POWER, POWER},
    {BG_IN_PINCHING, TRUE, BG_PINCHING_SKILL, SKILL},
    {BG_IN_PINCHING, TRUE, BG_PINCHING_POWER, POWER},
    {BG_IN_HIGH_GROUND, TRUE, BG_HIGH_SKILL, SKILL},
    {BG_IN_TO_FLANK, TRUE, BG_TO_FLANK_DICE, DICE},
    {BG_IN_TO_REAR, TRUE, BG_TO_REAR_SKILL, SKILL},
    {BG_IN_TO_REAR, TRUE, BG_TO_REAR_POWER, POWER},
    {BG_IN_LONG_RANGE, TRUE, BG_LONG_SKILL, SKILL},
    {BG_IN_LARGE_TARGET, TRUE, BG_LARGE_SKILL, SKILL},
    {BG_IN_MOVED, TRUE, BG_MOVED_SKILL, SKILL},
    {BG_IN_FAST_TARGET, TRUE, BG_FAST_SKILL, SKILL},
    {BG_IN_SCALING, TRUE, BG_SCALING_DICE, DICE},
    {BG_IN_SCALING, TRUE, BG_SCALING_SKILL, SKILL},
    {BG_IN_SCALING, TRUE, BG_SCALING_POWER, POWER},
    {BG_IN_FURY, TRUE, BG_FURY_POWER, POWER},
    {BG_IN_COVER, BG_SOFT_COVER, BG_SOFT_DEFENSE, DEFENSE, SHOOTING},
    {BG_IN_COVER, BG_HARD_COVER, BG_HARD_DEFENSE, DEFENSE, SHOOTING},
    {BG_IN_OBSTACLE, TRUE, BG_OBSTACLE_TOUGHNESS, TOUGHNESS, ENGAGED},
    {BG_IN_FORTIFIED, TRUE, BG_FORTIFIED_DEFENSE, DEFENSE, ENGAGED},
    {BG_IN_FORTIFIED, TRUE, BG_FORTIFIED_TOUGHNESS, TOUGHNESS, ENGAGED},
    {BG_IN_TARGET_SCALING, TRUE, BG_SCALING_DEFENSE, DEFENSE},
    {BG_IN_TARGET_SCALING, TRUE, BG_SCALING_TOUGHNESS, TOUGHNESS},
    {BG_IN_WARD, TRUE, BG_WARD_TOUGHNESS, TOUGHNESS},
    {BG_IN_CARD, BG_DICE_CARD, BG_CARD_DICE, DICE},
    {BG_IN_CARD, BG_SKILL_CARD, BG_CARD_SKILL, SKILL},
    {BG_IN_CARD, BG_POWER_CARD, BG_CARD_POWER, POWER},
    {BG_IN_ENEMY_CARD, BG_DEFENSE_CARD, BG_CARD_DEFENSE, DEFENSE},
    {BG_IN_ENEMY_CARD, BG_TOUGHNESS_CARD, BG_CARD_TOUGHNESS, TOUGHNESS},
};

static const SandModifierAim AIMS[] = {
    [DICE] = {"dice", N_("Attack dice"), SAND_PARTY_ATTACKER, TRUE},
    [SKILL] = {"skill", N_("Skill"), SAND_PARTY_ATTACKER, TRUE},
    [POWER] = {"power", N_("Power"), SAND_PARTY_ATTACKER, TRUE},
    [DEFENSE] = {"defense", N_("Defense"), SAND_PARTY_DEFENDER, TRUE},
    [TOUGHNESS] = {"toughness", N_("Toughness"), SAND_PARTY_DEFENDER, TRUE}};

/* A die succeeds at or under `on`, and so do the first `spare` that do not. */
typedef struct {
    int on, spare;
} Need;

typedef struct {
    int dice;
    Need hit, wound;
} Attack;

static Need need_of(const SandFigure *figures, int margin)
{
    const int best = CLAMP((int)figures[BG_ROLL_BEST].value, 1, SIDES - 1);
    return (Need){CLAMP(margin, 1, best), MAX(0, margin - best)};
}

/* Lists the modifiers too, where the cast has an outcome. */
static Attack weigh(const SandCast *cast)
{
    const When now = sand_cast_flag(cast, BG_IN_SHOOTING) ? SHOOTING : ENGAGED;
    int stats[] = {[DICE] = sand_cast_whole(cast, BG_IN_DICE),
                   [SKILL] = sand_cast_whole(cast, BG_IN_SKILL),
                   [POWER] = sand_cast_whole(cast, BG_IN_POWER),
                   [DEFENSE] = sand_cast_whole(cast, BG_IN_DEFENSE),
                   [TOUGHNESS] = sand_cast_whole(cast, BG_IN_TOUGHNESS)};
    for (gsize i = 0; i < G_N_ELEMENTS(MODIFIERS); i++) {
        if (sand_cast_whole(cast, (int)MODIFIERS[i].input) != MODIFIERS[i].value ||
            (MODIFIERS[i].when != ALWAYS && MODIFIERS[i].when != now))
            continue;
        stats[MODIFIERS[i].stat] += (int)sand_cast_figure(cast, (int)MODIFIERS[i].figure);
        const gboolean defends = MODIFIERS[i].stat == DEFENSE || MODIFIERS[i].stat == TOUGHNESS;
        if (cast->outcome != NULL)
            sand_cast_modify(cast, defends ? SAND_PARTY_DEFENDER : SAND_PARTY_ATTACKER,
                             (int)MODIFIERS[i].figure, (int)MODIFIERS[i].input);
    }
    for (int stat = 0; stat < (int)G_N_ELEMENTS(AIMS); stat++)
        stats[stat] += sand_cast_own(cast, stat);
    return (Attack){CLAMP(stats[DICE], 1, MOST_DICE), need_of(cast->figures, stats[SKILL] - stats[DEFENSE]),
                    need_of(cast->figures, stats[POWER] - stats[TOUGHNESS])};
}

static int count_successes(const int *faces, int count, Need need)
{
    int successes = 0;
    for (int i = 0; i < count; i++)
        successes += faces[i] <= need.on;
    return MIN(count, successes + need.spare);
}

static void pool(const SandCast *cast, SandDice *dice)
{
    const Attack attack = weigh(cast);
    if (dice->count == 0)
        sand_dice_add(dice, (SandDie){SIDES, SAND_DIE_WHITE}, attack.dice);
    else if (dice->count == attack.dice)
        sand_dice_add(dice, (SandDie){SIDES, SAND_DIE_RED},
                      count_successes(dice->faces, attack.dice, attack.hit));
}

static void resolve(const SandCast *cast)
{
    const Attack attack = weigh(cast);
    SandOutcome *outcome = cast->outcome;
    const int hits = count_successes(cast->dice.faces, attack.dice, attack.hit);
    outcome->total = count_successes(cast->dice.faces + attack.dice, hits, attack.wound);
    outcome->result = MIN(outcome->total, SAND_DAMAGE_STEPS - 1);
    outcome->values[BG_OUT_DICE] = attack.dice;
    outcome->values[BG_OUT_HIT_ON] = attack.hit.on;
    outcome->values[BG_OUT_WOUND_ON] = attack.wound.on;
    outcome->values[BG_OUT_SPARE_HITS] = attack.hit.spare;
    outcome->values[BG_OUT_SPARE_WOUNDS] = attack.wound.spare;
    outcome->values[BG_OUT_HITS] = hits;
    outcome->values[BG_OUT_DAMAGE] = outcome->total;
}

static void chances(const SandCast *cast, double *chances)
{
    const Attack attack = weigh(&(SandCast){cast->procedure, cast->figures, cast->inputs});
    for (int rolled = 0; rolled <= attack.dice; rolled++) {
        const int hits = MIN(attack.dice, rolled + attack.hit.spare);
        for (int wounds = 0; wounds <= hits; wounds++)
            chances[MIN(MIN(hits, wounds + attack.wound.spare), SAND_DAMAGE_STEPS - 1)] +=
                sand_binomial(attack.dice, rolled, (double)attack.hit.on / SIDES) *
                sand_binomial(hits, wounds, (double)attack.wound.on / SIDES);
    }
}

const SandProcedure BG_ATTACK_ROLL = {
    .id = "attack",
    .label = N_("Attack"),
    .aims = {AIMS, G_N_ELEMENTS(AIMS)},
    .aim = SAND_AIM_TARGET,
    .is_fire = TRUE,
    .inputs = SAND_FIELDS(INPUTS),
    .values = SAND_FIELDS(VALUES),
    .results = SAND_CHOICES(SAND_DAMAGE_RESULTS),
    .result_figure = BG_ROLL_BEST,
    .prominent = 1U << BG_IN_CARD | 1U << BG_IN_ENEMY_CARD,
    .defenders = 1U << BG_IN_ENEMY_CARD,
    .cards = 1U << BG_IN_CARD | 1U << BG_IN_ENEMY_CARD,
    .foreknown = 1U << BG_OUT_DICE | 1U << BG_OUT_HIT_ON | 1U << BG_OUT_SPARE_HITS | 1U << BG_OUT_WOUND_ON |
                 1U << BG_OUT_SPARE_WOUNDS,
    .pool = pool,
    .chances = chances,
    .resolve = resolve,
    .suits = sand_suits_duel,
    .survey = bg_survey_attack,
    .apply = bg_apply_attack,
};
