#include "game/sighting.h"

SandChoices sand_notice_choices(void)
{
    static const SandChoice NOTICES[] = {{"unnoticed", NULL}, {"glimpsed", NULL}, {"recognised", NULL}};
    return (SandChoices)SAND_CHOICES(NOTICES);
}

/* A roster's id is made from the name, so it must go too. */
static SandIdentity *guise_of(const SandThing *thing, int number)
{
    g_autofree char *id = g_strdup_printf("unknown-%d", number);
    return sand_identity_copy(&(SandIdentity){
        thing->who->kind, id, (char *)N_("Unknown"), thing->who->side, .type = thing->who->type,
        .stands = thing->attributes[SAND_STANDS].whole, .stranger = number});
}

SandSighting *sand_sighting_new(SandSightingFacts facts, const SandThing *as_seen, SandFields attributes)
{
    SandSighting *sighting = g_atomic_rc_box_new0(SandSighting);
    sighting->facts = facts;
    sighting->guise = facts.notice == SAND_GLIMPSED ? guise_of(as_seen, facts.stranger) : NULL;
    if (facts.is_lost) {
        sighting->place = (SandPlace){SAND_PRESENCE_LOST, as_seen->place.pose};
        sighting->attributes = g_memdup2(as_seen->attributes, (gsize)attributes.count * sizeof(SandValue));
    }
    return sighting;
}

void sand_sighting_recall(SandSighting *sighting, const SandThing *before, SandFields attributes)
{
    const SandSighting *last = before->sighting;
    if (sighting->facts.is_public)
        return;
    if (last != NULL && last->common != NULL)
        sighting->common = g_atomic_rc_box_acquire(last->common);
    else if (last != NULL || sighting->facts.is_lost)
        sighting->common = sand_sighting_new((SandSightingFacts){.notice = SAND_RECOGNISED, .is_lost = TRUE},
                                             before, attributes);
    else
        sighting->common = sand_sighting_new((SandSightingFacts){0}, before, attributes);
}

static void clear_sighting(gpointer data)
{
    SandSighting *sighting = data;
    g_clear_pointer(&sighting->guise, sand_identity_free);
    g_free(sighting->attributes);
    g_clear_pointer(&sighting->common, sand_sighting_unref);
}

void sand_sighting_unref(SandSighting *sighting)
{
    g_atomic_rc_box_release_full(sighting, clear_sighting);
}
