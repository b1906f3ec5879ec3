#include "game/known-state.h"

#include "game/search.h"

static gboolean is_others(const SandThing *thing, guint sides)
{
    return thing->side != SAND_NONE && !sand_set_has(sides, thing->side);
}

/* Orders are the only secret attributes. `known` is NULL until there is something to hide. */
static SandState *without_order(const SandState *state, SandState *known, int thing)
{
    for (int i = 0; i < SAND_FIRST_OWN_ATTRIBUTE; i++) {
        const SandField *field = &state->attributes.items[i];
        if (!sand_value_is_secret(field, state->things[thing].attributes[i]))
            continue;
        known = known != NULL ? known : sand_state_borrow(state);
        sand_state_own_attributes(known, thing)[i] = sand_value_initial(field);
    }
    return known;
}

SandState *sand_state_without_secrets(const SandState *state, guint sides)
{
    SandState *known = NULL;
    for (int i = 0; i < state->n_cards; i++) {
        const SandPlayingCard card = sand_card_as_known(state->cards[i], sides);
        if (card.kind == state->cards[i].kind)
            continue;
        known = known != NULL ? known : sand_state_borrow(state);
        known->cards[i] = card;
    }
    for (SandSearch tagged = sand_search_tag(state, SAND_TAG_SECRET); sand_search_next(&tagged);)
        if (is_others(&state->things[tagged.thing], sides))
            known = without_order(state, known, tagged.thing);
    return known;
}

static gboolean shows(const SandField *field, SandSightingFacts facts)
{
    switch (field->privacy) {
    case SAND_KNOWN_AFAR:
        return facts.notice != SAND_UNNOTICED;
    case SAND_KNOWN_NEAR:
        return facts.notice == SAND_RECOGNISED;
    case SAND_KNOWN_IF_WATCHED:
        return facts.notice == SAND_RECOGNISED && !facts.is_lost && !facts.came_unseen;
    case SAND_SECRET:
        break;
    }
    return FALSE;
}

/* An onlooker, who is of no side, has only what both know. */
static const SandSighting *sighting_for(const SandThing *thing, guint sides)
{
    return sides == 0 && thing->sighting->common != NULL ? thing->sighting->common : thing->sighting;
}

static void veil_piece(SandState *known, int index, guint sides)
{
    static const SandIdentity UNSEEN = {SAND_THING_UNSEEN, (char *)"unseen",   (char *)N_("An unseen enemy"),
                                        (char *)"",        (char *)"",         (char *)"",
                                        (char *)"",        (char *)"",         (char *)"",
                                        (char *)"",        .entry = (char *)""};
    SandThing *thing = &known->things[index];
    const SandSighting *sighting = sighting_for(thing, sides);
    SandValue *values = sand_state_own_attributes(known, index);
    const SandValue *seen = sighting->facts.is_lost ? sighting->attributes : values;
    for (int i = 0; i < known->attributes.count; i++) {
        const SandField *field = &known->attributes.items[i];
        values[i] = shows(field, sighting->facts) && (sides != 0 || field->privacy != SAND_KNOWN_IF_WATCHED)
                        ? seen[i]
                        : sand_value_initial(field);
    }
    thing->place = sighting->facts.is_lost ? sighting->place : thing->place;
    if (sighting->facts.notice == SAND_UNNOTICED) {
        *thing = (SandThing){&UNSEEN, SAND_NONE, SAND_NONE, .attributes = values, TRUE, thing->listed};
    } else if (sighting->guise != NULL) {
        thing->who = sighting->guise;
        thing->superior = SAND_NONE;
        sand_state_file_words(known, index);
    }
}

gboolean sand_is_seen_by(const SandThing *piece, guint sides)
{
    return sides != 0 || piece->sighting == NULL ? sand_thing_is_seen(piece)
                                                 : piece->sighting->facts.is_public;
}

static gboolean is_in_sight(const SandState *state, int thing, guint sides)
{
    return !is_others(&state->things[thing], sides) || sand_is_seen_by(&state->things[thing], sides);
}

/* A link between two pieces shows only while both do, and a chain of command only between known names. */
static void cut_links(const SandState *state, SandState *known, int thing, guint sides)
{
    for (int i = 0; i < state->attributes.count; i++) {
        const int other = known->things[thing].attributes[i].whole;
        if (state->attributes.items[i].type == SAND_FIELD_THING && other != SAND_NONE &&
            sand_thing_is_piece(&state->things[other]) &&
            !(is_in_sight(state, thing, sides) && is_in_sight(state, other, sides)))
            sand_state_own_attributes(known, thing)[i].whole = SAND_NONE;
    }
    const int superior = known->things[thing].superior;
    if (superior != SAND_NONE && known->things[superior].who != state->things[superior].who)
        known->things[thing].superior = SAND_NONE;
}

/* Whoever made a cut is not told that the enemy has found it. */
static void veil_cuts(SandState *known, guint sides)
{
    const int count = sides != 0 ? known->n_cuts : 0;
    known->n_cuts = 0;
    for (int i = 0; i < count; i++) {
        const SandCut cut = known->cuts[i];
        const gboolean has_maker = (sides & ~cut.hidden_from) != 0;
        if (cut.hidden_from == 0 || has_maker != cut.is_found)
            known->cuts[known->n_cuts++] = (SandCut){cut.feature, cut.span, .is_found = cut.is_found};
    }
}

static gboolean is_open(const SandState *state, const SandEngagement *engagement, guint sides)
{
    for (int i = 0; i <= engagement->n_actors; i++) {
        const int index = i < engagement->n_actors ? engagement->actors[i] : engagement->target;
        const SandThing *thing = &state->things[index != SAND_NONE ? index : SAND_BATTLE];
        if (is_others(thing, sides) && thing->sighting != NULL && !thing->sighting->facts.is_engaged)
            return FALSE;
    }
    return TRUE;
}

SandState *sand_state_as_known(const SandState *state, guint sides)
{
    SandState *known = sand_state_without_secrets(state, sides);
    if (!sand_state_has_sightings(state) || sides == SAND_ALL_SIDES)
        return known;
    known = known != NULL ? known : sand_state_borrow(state);
    known->veiled = ~sides;
    for (int i = 0; i < state->n_things; i++) {
        if (state->things[i].sighting != NULL && is_others(&state->things[i], sides))
            veil_piece(known, i, sides);
        /* That the enemy sees it would tell that he is there. */
        known->things[i].sighting = NULL;
    }
    for (int i = 0; i < state->n_things; i++)
        cut_links(state, known, i, sides);
    veil_cuts(known, sides);
    known->n_decisions = 0;
    for (int i = 0; i < state->n_decisions; i++)
        if (is_open(state, &state->decisions[i].engagement, sides))
            known->decisions[known->n_decisions++] = state->decisions[i];
    return known;
}

void sand_state_lift_unseen(SandState *state, int side)
{
    for (SandThing *thing = state->things; thing < state->things + state->n_things; thing++)
        if (thing->side != side && !sand_thing_is_seen(thing) &&
            thing->place.presence == SAND_PRESENCE_PLACED)
            thing->place.presence = SAND_PRESENCE_LOST;
}

void sand_state_put_back_unseen(SandState *state)
{
    for (SandThing *thing = state->things; thing < state->things + state->n_things; thing++)
        if (sand_thing_is_lifted(thing))
            thing->place.presence = SAND_PRESENCE_PLACED;
}
