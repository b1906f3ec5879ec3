#include "game/draft.h"

/* Poses are kept to a millionth, so that turning a brigade does not leave it at 11.999999999999998. */
#define POSE_STEPS 1e6

SandDraft *sand_draft_new(const SandState *from)
{
    SandDraft *draft = g_new(SandDraft, 1);
    *draft = (SandDraft){sand_state_copy(from), sand_events_new()};
    return draft;
}

void sand_draft_free(SandDraft *draft)
{
    sand_state_free(draft->state);
    g_array_unref(draft->events);
    g_free(draft);
}

void sand_draft_add(SandDraft *draft, SandEvent event)
{
    sand_event_apply(&event, draft->state);
    g_array_append_val(draft->events, event);
}

int sand_draft_create(SandDraft *draft, const SandIdentity *who, int side, int superior)
{
    sand_draft_add(
        draft, (SandEvent){.kind = SAND_EVENT_CREATE, .create = {sand_identity_copy(who), side, superior}});
    return draft->state->n_things - 1;
}

void sand_draft_set(SandDraft *draft, int thing, int attribute, int value)
{
    if (draft->state->things[thing].attributes[attribute] != value)
        sand_draft_add(draft, (SandEvent){.kind = SAND_EVENT_ATTRIBUTE,
                                          .thing = thing,
                                          .attribute = {.index = attribute, .now = value}});
}

static double tidy(double value)
{
    return round(value * POSE_STEPS) / POSE_STEPS + 0.0;
}

void sand_draft_place(SandDraft *draft, int thing, SandPlace place)
{
    const SandPlace was = draft->state->things[thing].place;
    place.pose = (SandPose){{tidy(place.pose.at.x), tidy(place.pose.at.y)},
                            fmod(tidy(sand_normal_facing(place.pose.facing)), 360)};
    if (was.presence != place.presence || sand_distance(was.pose.at, place.pose.at) > 0 ||
        was.pose.facing != place.pose.facing)
        sand_draft_add(draft, (SandEvent){.kind = SAND_EVENT_PLACE, .thing = thing, .place = {.now = place}});
}

void sand_draft_move(SandDraft *draft, int thing, SandPlace place)
{
    const SandPose before = draft->state->things[thing].place.pose;
    sand_draft_place(draft, thing, place);
    for (int i = 0; i < draft->state->n_things; i++) {
        const SandThing *rider = &draft->state->things[i];
        if (rider->attributes[SAND_ATTACHED] == thing)
            sand_draft_place(
                draft, i,
                (SandPlace){place.presence, sand_pose_carry(rider->place.pose, before, place.pose)});
    }
}

void sand_draft_set_moment(SandDraft *draft, SandMoment moment)
{
    sand_draft_add(draft, (SandEvent){.kind = SAND_EVENT_MOMENT, .moment = {.now = moment}});
}

void sand_draft_open(SandDraft *draft, SandDecision decision)
{
    /* Only an umpire who keeps overruling prompts can fill the stack, and then one more is not missed. */
    if (draft->state->n_decisions < SAND_MAX_DECISIONS)
        sand_draft_add(draft, (SandEvent){.kind = SAND_EVENT_OPEN, .decision = decision});
}

void sand_draft_close(SandDraft *draft)
{
    sand_draft_add(draft, (SandEvent){.kind = SAND_EVENT_CLOSE});
}

void sand_draft_remark(SandDraft *draft, SandRemark remark)
{
    sand_draft_add(draft, (SandEvent){.kind = SAND_EVENT_REMARK, .remark = remark});
}
