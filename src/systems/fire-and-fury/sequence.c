#include "systems/fire-and-fury/sequence.h"

const SandChoice FF_PHASES[] = {
    {"maneuver", N_("Maneuver")},
    {"defensive-fire", N_("Defensive fire")},
    {"offensive-fire", N_("Offensive fire")},
    {"charge", N_("Charge")},
};

gboolean ff_next_moment(const SandTable *table, SandMoment *next)
{
    const SandMoment now = table->state->moment;
    if (now.phase < FF_CHARGE_PHASE)
        *next = (SandMoment){now.turn, now.side, now.phase + 1};
    else if (now.side + 1 < table->scenario->n_sides)
        *next = (SandMoment){now.turn, now.side + 1, FF_MANEUVER_PHASE};
    else
        *next = (SandMoment){now.turn + 1, 0, FF_MANEUVER_PHASE};
    return next->turn <= table->scenario->turns;
}
