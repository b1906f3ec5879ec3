#include "systems/mortem-et-gloriam/claims.h"

enum { FRONT, FLANK, REAR };

typedef struct {
    MegTroops troops; /* with only the characteristics that are in force */
    guint64 idle;
    int first; /* of its inputs */
    SandParty party;
    int ranks;
    gboolean is_charging, is_saddled;
    gboolean is_turned; /* it is hit in flank or rear, and cannot face that way */
    int affected;
    MegClaims *claims;
    SandNote notes[MEG_WORD_COUNT];
    const char
        *effects[MEG_CHARACTERISTIC_COUNT]; /* of those that count without giving a claim of their own */
} Fighter;

typedef struct {
    const SandCast *cast;
    gboolean is_charge, is_good_going;
    Fighter *own, *foe;
} Combat;

static gboolean has(const Fighter *fighter, MegWord word)
{
    return meg_troops_have(&fighter->troops, word);
}

static gboolean has_long_spear(const Fighter *fighter)
{
    return fighter->troops.weapon == MEG_LONG_SPEAR || fighter->troops.weapon == MEG_PIKE;
}

static void add(const Combat *combat, int figure, MegCombatInput input, int times)
{
    const SandCast *cast = combat->cast;
    combat->own->claims->claims += times * (int)sand_cast_figure(cast, figure);
    if (cast->outcome != NULL)
        sand_cast_modify_times(cast, combat->own->party, figure, combat->own->first + (int)input, times);
}

/* Records whether a characteristic counts, which it does when there is no reason why not. */
static gboolean rule(const Combat *combat, MegWord word, const char *why_not, const char *effect)
{
    combat->own->notes[word] = (SandNote){combat->own->party, MEG_WORDS[word].label,
                                          why_not != NULL ? why_not : effect, why_not == NULL};
    return why_not == NULL;
}

/* The first reason that holds. */
typedef struct {
    gboolean holds;
    const char *words;
} Reason;

static const char *first_of(const Reason *reasons, gsize count)
{
    for (gsize i = 0; i < count; i++)
        if (reasons[i].holds)
            return reasons[i].words;
    return NULL;
}

#define WHY_NOT(...) first_of((const Reason[]){__VA_ARGS__}, G_N_ELEMENTS(((const Reason[]){__VA_ARGS__})))
#define ONLY_IN_A_CHARGE(combat)                                                                             \
    {                                                                                                        \
        !(combat)->is_charge, N_("only in charge combat")                                                    \
    }
#define ONLY_TO_THE_FRONT(fighter)                                                                           \
    {                                                                                                        \
        (fighter)->is_turned, N_("it is hit in flank or rear")                                               \
    }

static const char *why_no_shieldwall(const Combat *combat, const Fighter *fighter)
{
    return WHY_NOT({fighter->is_charging, N_("not when charging (6.1)")},
                   {fighter->troops.spacing != MEG_CLOSE, N_("only in close formation (6.3)")},
                   {!combat->is_good_going, N_("only in good going (4.1, 5.1)")}, ONLY_TO_THE_FRONT(fighter));
}

static gboolean is_in_shieldwall(const Combat *combat, const Fighter *fighter)
{
    return has(fighter, MEG_SHIELDWALL) && why_no_shieldwall(combat, fighter) == NULL;
}

static gboolean is_behind(const Fighter *fighter, MegWord works)
{
    return has(fighter, works) && !fighter->is_turned && !fighter->is_charging;
}

static gboolean is_entrenched(const Fighter *fighter)
{
    return is_behind(fighter, MEG_BARRICADES) || is_behind(fighter, MEG_OBSTACLES);
}

static const MegWord WORKS[] = {MEG_CALTROPS, MEG_STAKES, MEG_BARRICADES, MEG_OBSTACLES};

/* For a long spear, a pike or a lance that has a claim: whether that stands. By 17.4, 18.5, 19.8 and 20.5,
 * works cancel what terrain would, without making anyone affected. */
static gboolean is_unhampered(const Combat *combat)
{
    static const char *const CANCELLED[MEG_CHARACTERISTIC_COUNT] = {
        [MEG_CALTROPS] = N_("cancelled by the enemy's Caltrops (17.4)"),
        [MEG_STAKES] = N_("cancelled by the enemy's Stakes (18.5)"),
        [MEG_BARRICADES] = N_("cancelled by the enemy's Barricades (19.8)"),
        [MEG_OBSTACLES] = N_("cancelled by the enemy's Obstacles (20.5)")};
    const char *why_not = combat->own->affected > 0 ? N_("cancelled, since the terrain affects it") : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(WORKS) && combat->own->affected == 0; i++) {
        if (!is_behind(combat->foe, WORKS[i]))
            continue;
        why_not = CANCELLED[WORKS[i]];
        combat->foe->effects[WORKS[i]] =
            N_("no claim of its own here, but cancels that of the enemy's spears, pikes or lances");
    }
    return why_not == NULL || rule(combat, combat->own->troops.weapon, why_not, NULL);
}

static void claim_works(const Combat *combat)
{
    const Fighter *foe = combat->foe;
    const gboolean is_mounted = meg_is_mounted(&foe->troops);
    const char *const unmanned =
        WHY_NOT({combat->own->is_charging, N_("it has charged out from behind them")},
                ONLY_TO_THE_FRONT(combat->own));
    const char *const reasons[MEG_WORD_COUNT] = {
        [MEG_CALTROPS] = WHY_NOT(ONLY_IN_A_CHARGE(combat),
                                 {!is_mounted, N_("only against mounted troops and elephants (17.4)")}),
        [MEG_STAKES] = WHY_NOT({!is_mounted || has(foe, MEG_ELEPHANTS),
                                N_("only against cavalry, camelry and chariots (18.5)")})};
    gboolean claims = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(WORKS); i++)
        if (has(combat->own, WORKS[i]))
            claims |= rule(combat, WORKS[i], unmanned != NULL ? unmanned : reasons[WORKS[i]],
                           N_("gives the Barricades claim"));
    const int in_charge = is_mounted ? MEG_CLAIM_WORKS_MOUNTED_CHARGE : MEG_CLAIM_WORKS_FOOT_CHARGE;
    const int in_melee = is_mounted ? MEG_CLAIM_WORKS_MOUNTED_MELEE : MEG_CLAIM_WORKS_FOOT_MELEE;
    add(combat, combat->is_charge ? in_charge : in_melee, MEG_IN_WORDS, claims);
}

static void claim_in_any_combat(const Combat *combat)
{
    const Fighter *own = combat->own;
    const Fighter *foe = combat->foe;
    const double *inputs = combat->cast->inputs + own->first;
    add(combat, MEG_CLAIM_QUALITY, MEG_IN_WORDS, MAX(0, (int)own->troops.quality - (int)foe->troops.quality));
    add(combat, MEG_CLAIM_UPHILL, MEG_IN_UPHILL, inputs[MEG_IN_UPHILL] != 0);
    add(combat, MEG_CLAIM_GENERAL, MEG_IN_GENERAL, inputs[MEG_IN_GENERAL] != 0);
    add(combat, MEG_CLAIM_SHY, MEG_IN_WORDS, has(foe, MEG_COMBAT_SHY) || foe->is_saddled);
    add(combat, foe->affected > 1 ? MEG_CLAIM_BADLY_AFFECTED : MEG_CLAIM_AFFECTED, MEG_IN_WORDS,
        foe->affected > 0);
    add(combat, combat->is_charge ? MEG_CLAIM_FLANK_CHARGE : MEG_CLAIM_FLANK_MELEE, MEG_IN_WORDS,
        foe->is_turned);
    add(combat, MEG_CLAIM_SHATTER, MEG_IN_SHATTERING, combat->is_charge && inputs[MEG_IN_SHATTERING] != 0);
    add(combat, MEG_CLAIM_SHOVE, MEG_IN_SHOVING, inputs[MEG_IN_SHOVING] != 0);
    claim_works(combat);
}

static const char *why_no_mounted_charge(const Combat *combat)
{
    const Fighter *foe = combat->foe;
    return WHY_NOT({has(foe, MEG_ELEPHANTS), N_("not against elephants")},
                   {has_long_spear(foe) && !foe->is_charging && !foe->is_turned,
                    N_("not against standing long spears or pikes")});
}

static void claim_devastating_charge(const Combat *combat)
{
    const Fighter *own = combat->own;
    const Fighter *foe = combat->foe;
    const gboolean rides = meg_is_mounted(&own->troops);
    const char *const against = rides ? why_no_mounted_charge(combat)
                                      : WHY_NOT({has(foe, MEG_ELEPHANTS), N_("not against elephants")},
                                                {has(foe, MEG_CHARGING_LANCER) && combat->is_good_going,
                                                 N_("not against lancers in good going")});
    const char *const why_not =
        WHY_NOT(ONLY_IN_A_CHARGE(combat), ONLY_TO_THE_FRONT(own),
                {own->ranks < 2, N_("no claim in 1 rank (3.1, 3.2)")}, {against != NULL, against});
    if (has(own, MEG_DEVASTATING_CHARGER) &&
        rule(combat, MEG_DEVASTATING_CHARGER, why_not, N_("a claim in any terrain (3.1, 3.2)")))
        add(combat,
            rides                          ? MEG_CHARGE_DEVASTATING_MOUNTED
            : meg_is_mounted(&foe->troops) ? MEG_CHARGE_DEVASTATING_FOOT_MOUNTED
                                           : MEG_CHARGE_DEVASTATING_FOOT,
            MEG_IN_WORDS, 1);
}

static gboolean might_shatter(const Combat *combat, const Fighter *fighter)
{
    const gboolean in_good_going = has(fighter, MEG_SHATTER) || has(fighter, MEG_CHARGING_LANCER) ||
                                   has(fighter, MEG_BATTLE_CHARIOTS) ||
                                   (has(fighter, MEG_POLEARM) && meg_is_mounted(&fighter->troops));
    return has(fighter, MEG_ELEPHANTS) || has(fighter, MEG_DEVASTATING_CHARGER) ||
           (in_good_going && combat->is_good_going);
}

/* Armour codes are horse/rider. */
static int shooters_claim(const Fighter *foe)
{
    const gboolean is_barded = has(foe, MEG_ARMOURED_HORSE);
    if (foe->troops.armour == MEG_UNPROTECTED)
        return MEG_CHARGE_SHOOTERS_UNPROTECTED;
    if (foe->troops.armour == MEG_PROTECTED)
        return is_barded ? SAND_NONE : MEG_CHARGE_SHOOTERS_PROTECTED;
    return !is_barded && (has(foe, MEG_CAVALRY) || has(foe, MEG_CAMELRY)) ? MEG_CHARGE_SHOOTERS_ARMOURED_RIDER
                                                                          : SAND_NONE;
}

static void claim_for_standing(const Combat *combat)
{
    const Fighter *own = combat->own;
    const Fighter *foe = combat->foe;
    const char *const shattered = N_("not against troops that can shatter (14.1)");
    const char *const no_pavise =
        WHY_NOT(ONLY_IN_A_CHARGE(combat), {own->is_charging, N_("not when charging (14.1)")},
                ONLY_TO_THE_FRONT(own), {!has(foe, MEG_INFANTRY), N_("only against infantry (14.1)")},
                {might_shatter(combat, foe), shattered});
    if (has(own, MEG_PAVISE) && no_pavise == shattered)
        combat->foe->effects[MEG_SHATTER] = combat->foe->effects[MEG_DEVASTATING_CHARGER] =
            N_("denies the enemy its Pavise claim (14.1)");
    const char *const no_shooters = WHY_NOT(
        ONLY_IN_A_CHARGE(combat), {own->is_charging, N_("only when standing to receive a charge (11.2)")},
        {combat->cast->inputs[own->first + MEG_IN_HIT] != FRONT && !has(own, MEG_ORB),
         N_("only against a charge from ahead (11.2)")},
        {shooters_claim(foe) == SAND_NONE, N_("not against this armour (11.3)")});
    if (has(own, MEG_PAVISE) && rule(combat, MEG_PAVISE, no_pavise, N_("a claim against infantry (14.1)")))
        add(combat, MEG_CHARGE_PAVISE, MEG_IN_WORDS, 1);
    if (has(own, MEG_INTEGRAL_SHOOTERS) &&
        rule(combat, MEG_INTEGRAL_SHOOTERS, no_shooters, N_("a claim against the chargers (11.2)")))
        add(combat, shooters_claim(foe), MEG_IN_WORDS, 1);
}

static void claim_charge_weapons(const Combat *combat)
{
    const Fighter *own = combat->own;
    const MegTroops *foe = &combat->foe->troops;
    const gboolean spears =
        has_long_spear(own) && has(own, MEG_INFANTRY) && own->ranks >= 2 && is_unhampered(combat);
    const int against_foot =
        foe->spacing == MEG_CLOSE ? MEG_CHARGE_ELEPHANTS_CLOSE : MEG_CHARGE_ELEPHANTS_FOOT;
    add(combat, meg_is_mounted(foe) ? MEG_CHARGE_SPEAR_MOUNTED : MEG_CHARGE_SPEAR, MEG_IN_WORDS, spears);
    add(combat, MEG_CHARGE_DEEP_PIKE, MEG_IN_RANKS, spears && has(own, MEG_PIKE) && own->ranks >= 4);
    add(combat, MEG_CHARGE_SHORT_SPEAR, MEG_IN_WORDS, has(own, MEG_SHORT_SPEAR) || has(own, MEG_POLEARM));
    add(combat, MEG_CHARGE_IMPACT, MEG_IN_WORDS, has(own, MEG_IMPACT_WEAPON));
    const char *const why_no_lance = why_no_mounted_charge(combat);
    add(combat, MEG_CHARGE_LANCER, MEG_IN_WORDS,
        has(own, MEG_CHARGING_LANCER) &&
            (why_no_lance == NULL ? is_unhampered(combat)
                                  : rule(combat, own->troops.weapon, why_no_lance, NULL)));
    add(combat, meg_is_mounted(foe) ? MEG_CHARGE_ELEPHANTS_MOUNTED : against_foot, MEG_IN_WORDS,
        has(own, MEG_ELEPHANTS));
}

static void claim_expertise(const Combat *combat)
{
    const Fighter *own = combat->own;
    const Fighter *foe = combat->foe;
    const gboolean is_on_foot = has(own, MEG_INFANTRY) || has(own, MEG_BATTLEWAGON);
    const gboolean rides = meg_is_mounted(&own->troops) && !has(own, MEG_ELEPHANTS);
    const char *const expended = N_("not against Expendables (1.1)");
    const char *const why_not = WHY_NOT(
        {combat->is_charge, N_("only in melee")},
        {!is_on_foot && !rides, N_("not for this type of troops (1.1, 1.2)")},
        {has(foe, MEG_ELEPHANTS), N_("not against elephants (1.1, 1.2)")},
        {is_on_foot && has(foe, MEG_EXPENDABLE), expended},
        {rides && is_in_shieldwall(combat, foe), N_("a Shieldwall in good going keeps riders off (1.2)")},
        {rides && has_long_spear(foe) && foe->ranks >= 2 && combat->is_good_going && !foe->is_turned,
         N_("long spears or pikes 2 deep in good going keep riders off (1.2)")});
    if (has(own, MEG_MELEE_EXPERT) && why_not == expended)
        combat->foe->effects[MEG_EXPENDABLE] = N_("denies the enemy its Melee Expert claim (1.1)");
    if (has(own, MEG_MELEE_EXPERT) &&
        rule(combat, MEG_MELEE_EXPERT, why_not, N_("a claim in melee (1.1, 1.2)")))
        add(combat, MEG_MELEE_EXPERTISE, MEG_IN_WORDS, 1);
}

static void claim_in_melee(const Combat *combat)
{
    const Fighter *own = combat->own;
    const gboolean spears =
        has_long_spear(own) && own->ranks >= 2 && !own->is_turned && is_unhampered(combat);
    /* 16.4 */
    add(combat, MEG_MELEE_SUPPORT, MEG_IN_SUPPORT,
        has(combat->foe, MEG_ORB) ? 0 : sand_cast_whole(combat->cast, own->first + MEG_IN_SUPPORT));
    add(combat, has(own, MEG_PIKE) && own->ranks >= 3 ? MEG_MELEE_DEEP_PIKE : MEG_MELEE_SPEAR, MEG_IN_WORDS,
        spears);
    add(combat, MEG_MELEE_POLEARM, MEG_IN_WORDS, has(own, MEG_POLEARM) && !own->is_turned);
    add(combat, MEG_MELEE_UNPROTECTED, MEG_IN_WORDS, has(combat->foe, MEG_UNPROTECTED));
    add(combat, MEG_MELEE_ARMOURED, MEG_IN_WORDS, has(own, MEG_FULLY_ARMOURED));
}

static void judge_shatter_and_shove(const Combat *combat)
{
    const Fighter *own = combat->own;
    const Fighter *foe = combat->foe;
    const char *const resisted = WHY_NOT(
        ONLY_TO_THE_FRONT(own), {has(foe, MEG_ELEPHANTS), N_("not against elephants (4.2, 5.2)")},
        {is_entrenched(foe) || has(foe, MEG_BATTLEWAGON),
         N_("not against Barricades, Obstacles or battlewagons (4.2, 5.2)")},
        {is_in_shieldwall(combat, foe) && !has(own, MEG_ELEPHANTS), N_("the Shieldwall cancels it (6.2)")});
    const gboolean outweighs = has(own, MEG_INFANTRY) && own->troops.spacing == MEG_CLOSE &&
                               own->ranks >= 2 && has(foe, MEG_INFANTRY) && foe->troops.spacing != MEG_CLOSE;
    if (might_shatter(&(Combat){.is_good_going = TRUE}, own))
        own->claims->can_shatter = rule(combat, MEG_SHATTER,
                                        WHY_NOT(ONLY_IN_A_CHARGE(combat),
                                                {!might_shatter(combat, own), N_("only in good going (4.4)")},
                                                {resisted != NULL, resisted}),
                                        N_("on a skull or an S, unless the enemy shatters too (4.1)"));
    if (own->claims->can_shatter)
        combat->own->effects[MEG_DEVASTATING_CHARGER] =
            N_("no claim here, but it lets the file shatter (3.3)");
    if (has(own, MEG_SHOVE) || outweighs)
        own->claims->can_shove =
            rule(combat, MEG_SHOVE, resisted,
                 has(own, MEG_SHOVE) ? N_("on a skull or an S, unless the enemy shoves too (5.1)")
                                     : N_("close foot 2 deep can shove looser foot (5.3)"));
}

static void remark_on_the_rest(const Combat *combat)
{
    static const char *const ELSEWHERE[MEG_CHARACTERISTIC_COUNT] = {
        [MEG_CANTABRIAN] = N_("only for shooting (9.2)"),
        [MEG_AFRICAN] = N_("only for shooting (10.3)"),
        [MEG_SHOOT_AND_CHARGE] = N_("only as a charge is declared (12.2)"),
        [MEG_FEIGNED_FLIGHT] = N_("only to draw forced charges (13.3)"),
        [MEG_SHIELD_COVER] = N_("only against shooting (15.1)"),
        [MEG_FLEET_OF_FOOT] = N_("only for moving (22.2)")};
    const Fighter *own = combat->own;
    const int hit = sand_cast_whole(combat->cast, own->first + MEG_IN_HIT);
    const struct {
        MegWord word;
        const char *why_not, *effect;
    } RULES[] = {
        {MEG_COMBAT_SHY, NULL, N_("gives the enemy a claim (2.1)")},
        {MEG_SHIELDWALL, why_no_shieldwall(combat, own),
         has(combat->foe, MEG_ELEPHANTS)
             ? N_("holds, but nothing stops elephants shattering or shoving (6.2)")
             : N_("cancels the enemy's shatters and shoves (6.2)")},
        {MEG_EXPENDABLE, WHY_NOT(ONLY_IN_A_CHARGE(combat)), N_("an S counts as a skull (7.1)")},
        {MEG_FANATIC, NULL, N_("no claim, but it fights to the last base (8.2)")},
        {MEG_ORB, NULL, N_("1 rank deep, with no flank or rear, and no supporting files against it (16.4)")},
        {MEG_DISMOUNTABLE, WHY_NOT({!own->is_saddled, N_("only for infantry caught on horseback (21.4)")}),
         N_("caught on horseback, it is Combat Shy (21.4)")},
        {MEG_KIEL,
         WHY_NOT({hit == FRONT, N_("only against a flank attack")},
                 {hit == REAR, N_("not against an attack on the rear (Kiel 2)")}),
         N_("faces the flank, 1 rank deep (Kiel 1)")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(RULES); i++)
        if (has(own, RULES[i].word))
            rule(combat, RULES[i].word, RULES[i].why_not, RULES[i].effect);
    for (MegWord word = 0; word < MEG_CHARACTERISTIC_COUNT; word++)
        if (has(own, word) && ELSEWHERE[word] != NULL)
            rule(combat, word, ELSEWHERE[word], NULL);
}

static void remark_on_the_idle(const Combat *combat)
{
    static const char *const IDLE[MEG_CHARACTERISTIC_COUNT] = {
        [MEG_FANATIC] = N_("no general of its own is with it (8.1)"),
        [MEG_PAVISE] = N_("it has none before this file"),
        [MEG_ORB] = N_("it is not in Orb"),
        [MEG_CALTROPS] = N_("none are laid before this file"),
        [MEG_STAKES] = N_("none are emplaced before this file"),
        [MEG_BARRICADES] = N_("this file is not defending them"),
        [MEG_OBSTACLES] = N_("this file is not defending them"),
        [MEG_KIEL] = N_("no other Kiel is in line beside it (Kiel 1)")};
    for (MegWord word = 0; word < MEG_CHARACTERISTIC_COUNT; word++)
        if ((combat->own->idle & SAND_BIT(word)) != 0)
            rule(combat, word, IDLE[word] != NULL ? IDLE[word] : N_("it is not in force"), NULL);
}

static void prepare(const SandCast *cast, Fighter *fighter, int side, MegClaims *claims)
{
    const double *inputs = cast->inputs + side * MEG_FILE_INPUTS;
    const gboolean is_charge = sand_cast_whole(cast, MEG_IN_PHASE) == MEG_CHARGE_COMBAT;
    const int going = sand_cast_whole(cast, MEG_IN_GOING);
    *claims = (MegClaims){0};
    *fighter =
        (Fighter){meg_troops_of((double)((guint64)inputs[MEG_IN_WORDS] & ~(guint64)inputs[MEG_IN_IDLE])),
                  (guint64)inputs[MEG_IN_IDLE],
                  side * MEG_FILE_INPUTS,
                  side == 0 ? SAND_PARTY_ATTACKER : SAND_PARTY_DEFENDER,
                  (int)inputs[MEG_IN_RANKS],
                  is_charge && (side == 0 || sand_cast_flag(cast, MEG_IN_COUNTERCHARGE)),
                  inputs[MEG_IN_SADDLED] != 0,
                  .claims = claims};
    const gboolean turns_to_face =
        has(fighter, MEG_ORB) || (has(fighter, MEG_KIEL) && inputs[MEG_IN_HIT] == FLANK);
    fighter->is_turned = inputs[MEG_IN_HIT] != FRONT && !turns_to_face;
    fighter->ranks = turns_to_face ? 1 : fighter->ranks;
    if (going != MEG_GOOD_GOING)
        fighter->affected = (int)sand_cast_figure(cast, MEG_AFFECTED_CLOSE_FOOT_ROUGH +
                                                            2 * meg_movement_class(&fighter->troops) +
                                                            (going == MEG_DIFFICULT_GOING));
    claims->converts = is_charge && has(fighter, MEG_EXPENDABLE);
}

/* Nothing is said not to count that has had an effect. */
static void list_notes(const SandCast *cast, const Fighter *fighter)
{
    for (MegWord word = 0; word < MEG_WORD_COUNT; word++) {
        SandNote note = fighter->notes[word];
        if (!note.counts && word < MEG_CHARACTERISTIC_COUNT && fighter->effects[word] != NULL &&
            has(fighter, word))
            note = (SandNote){note.party, note.subject, fighter->effects[word], TRUE};
        if (note.words != NULL)
            sand_cast_note(cast, note);
    }
}

void meg_weigh_claims(const SandCast *cast, MegClaims claims[2])
{
    Fighter fighters[2];
    for (int side = 0; side < 2; side++)
        prepare(cast, &fighters[side], side, &claims[side]);
    for (int side = 0; side < 2; side++) {
        const Combat combat = {cast, sand_cast_whole(cast, MEG_IN_PHASE) == MEG_CHARGE_COMBAT,
                               sand_cast_whole(cast, MEG_IN_GOING) == MEG_GOOD_GOING, &fighters[side],
                               &fighters[1 - side]};
        claim_in_any_combat(&combat);
        if (!combat.is_charge)
            claim_in_melee(&combat);
        else if (!fighters[side].is_turned)
            claim_charge_weapons(&combat);
        claim_devastating_charge(&combat);
        claim_for_standing(&combat);
        claim_expertise(&combat);
        claims[side].claims += sand_cast_own(cast, side);
        judge_shatter_and_shove(&combat);
        remark_on_the_rest(&combat);
        remark_on_the_idle(&combat);
    }
    for (int side = 0; side < 2 && cast->outcome != NULL; side++)
        list_notes(cast, &fighters[side]);
}
