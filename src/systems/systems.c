#include "systems/systems.h"

#include "systems/battleground/battleground.h"
#include "systems/dark-age/dark-age.h"
#include "systems/fire-and-fury/fire-and-fury.h"
#include "systems/mortem-et-gloriam/mortem-et-gloriam.h"
#include "systems/open-table/open-table.h"
#include "systems/seasons-of-war/seasons-of-war.h"

static const SandSystem *const SYSTEMS[] = {&FF_SYSTEM,  &DA_SYSTEM,  &BG_SYSTEM,
                                            &SOW_SYSTEM, &MEG_SYSTEM, &OT_SYSTEM};

const SandSystem *sand_system_find(const char *id, GError **error)
{
    SandChoice ids[G_N_ELEMENTS(SYSTEMS)] = {0};
    for (guint i = 0; i < G_N_ELEMENTS(SYSTEMS); i++)
        ids[i].id = SYSTEMS[i]->id;
    const int index = sand_choices_find((SandChoices)SAND_CHOICES(ids), id, error);
    if (index != SAND_NONE)
        return SYSTEMS[index];
    g_prefix_error(error, _("unknown rule system: "));
    return NULL;
}

const SandSystem *sand_system_at(guint index)
{
    return index < G_N_ELEMENTS(SYSTEMS) ? SYSTEMS[index] : NULL;
}

GArray *sand_system_choices(void)
{
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(SandChoice));
    for (guint i = 0; i < G_N_ELEMENTS(SYSTEMS); i++)
        g_array_append_vals(choices, &(SandChoice){SYSTEMS[i]->id, SYSTEMS[i]->name}, 1);
    return choices;
}

const SandSystem *sand_system_default(void)
{
    return &FF_SYSTEM;
}

const char *sand_first_scenario(void)
{
    return "germantown";
}

const SandSystem *sand_system_open(void)
{
    return &OT_SYSTEM;
}
