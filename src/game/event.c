#include "game/event.h"

SandChoices sand_ending_choices(void)
{
    static const SandChoice ENDINGS[] = {
        {"fought", NULL},
        {"crowded-out", N_("{unit} has no room to close up, and is out of its fight with {other}.")},
        {"checked", N_("The charge of {unit} is checked, and stops short of {other}.")},
        {"target-gone", N_("The charge of {unit} is not fought: {other} is gone.")},
        {"charger-gone", N_("The charge against {other} is not fought: {unit} is gone.")},
        {"umpire", N_("The umpire calls off the charge of {unit} against {other}.")}};
    return (SandChoices)SAND_CHOICES(ENDINGS);
}

void sand_overrides_unset(SandOverrides *overrides, int input)
{
    for (int i = 0; i < overrides->count; i++)
        if (overrides->items[i].input == input)
            overrides->items[i] = overrides->items[--overrides->count];
}

void sand_overrides_set(SandOverrides *overrides, int input, double value)
{
    sand_overrides_unset(overrides, input);
    overrides->items[overrides->count++] = (SandOverride){input, value};
}

static void clear_event(gpointer data)
{
    SandEvent *event = data;
    if (event->kind == SAND_EVENT_CREATE)
        sand_identity_free(event->create.who);
    else if (event->kind == SAND_EVENT_ROLL)
        g_free(event->roll);
}

GArray *sand_events_new(void)
{
    GArray *events = g_array_new(FALSE, FALSE, sizeof(SandEvent));
    g_array_set_clear_func(events, clear_event);
    return events;
}

static void create_thing(SandEvent *event, SandState *state)
{
    event->thing = state->n_things++;
    state->things = g_renew(SandThing, state->things, (gsize)state->n_things);
    SandThing *thing = &state->things[event->thing];
    *thing =
        (SandThing){.who = event->create.who, .side = event->create.side, .superior = event->create.superior};
    for (int i = 0; i < state->attributes.count; i++)
        thing->attributes[i] = (int)state->attributes.items[i].initial;
    thing->attributes[SAND_STANDS] = thing->who->stands;
}

void sand_event_apply(SandEvent *event, SandState *state)
{
    switch (event->kind) {
    case SAND_EVENT_CREATE:
        create_thing(event, state);
        break;
    case SAND_EVENT_PLACE:
        event->place.was = state->things[event->thing].place;
        state->things[event->thing].place = event->place.now;
        break;
    case SAND_EVENT_ATTRIBUTE:
        event->attribute.was = state->things[event->thing].attributes[event->attribute.index];
        state->things[event->thing].attributes[event->attribute.index] = event->attribute.now;
        break;
    case SAND_EVENT_FIGURE:
        event->figure.was = state->figures[event->figure.index];
        state->figures[event->figure.index] = event->figure.now;
        break;
    case SAND_EVENT_MOMENT:
        event->moment.was = state->moment;
        state->moment = event->moment.now;
        break;
    case SAND_EVENT_OPEN:
        g_assert(state->n_decisions < SAND_MAX_DECISIONS);
        state->decisions[state->n_decisions++] = event->decision;
        break;
    case SAND_EVENT_CLOSE:
        g_assert(state->n_decisions > 0);
        event->decision = state->decisions[--state->n_decisions];
        break;
    case SAND_EVENT_CUT:
        state->cuts = g_renew(SandCut, state->cuts, (gsize)state->n_cuts + 1);
        state->cuts[state->n_cuts++] = event->cut;
        break;
    case SAND_EVENT_ROLL:
    case SAND_EVENT_REMARK:
    case SAND_EVENT_PARTING:
        break;
    }
}

void sand_event_revert(const SandEvent *event, SandState *state)
{
    switch (event->kind) {
    case SAND_EVENT_CREATE:
        state->n_things--;
        break;
    case SAND_EVENT_PLACE:
        state->things[event->thing].place = event->place.was;
        break;
    case SAND_EVENT_ATTRIBUTE:
        state->things[event->thing].attributes[event->attribute.index] = event->attribute.was;
        break;
    case SAND_EVENT_FIGURE:
        state->figures[event->figure.index] = event->figure.was;
        break;
    case SAND_EVENT_MOMENT:
        state->moment = event->moment.was;
        break;
    case SAND_EVENT_OPEN:
        state->n_decisions--;
        break;
    case SAND_EVENT_CUT:
        state->n_cuts--;
        break;
    case SAND_EVENT_CLOSE:
        state->decisions[state->n_decisions++] = event->decision;
        break;
    case SAND_EVENT_ROLL:
    case SAND_EVENT_REMARK:
    case SAND_EVENT_PARTING:
        break;
    }
}
