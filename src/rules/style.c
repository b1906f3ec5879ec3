#include "rules/style.h"

SandChoices sand_level_choices(void)
{
    static const SandChoice LEVELS[] = {[SAND_REGULAR] = {"regular", N_("Regular")},
                                        [SAND_NOVICE] = {"novice", N_("Novice")},
                                        [SAND_EXPERT] = {"expert", N_("Expert")}};
    return (SandChoices)SAND_CHOICES(LEVELS);
}

SandChoices sand_temper_choices(void)
{
    static const SandChoice TEMPERS[] = {[SAND_TEMPER_STEADY] = {"steady", N_("Even-tempered")},
                                         [SAND_TEMPER_CAUTIOUS] = {"cautious", N_("Cautious")},
                                         [SAND_TEMPER_BOLD] = {"bold", N_("Bold")}};
    return (SandChoices)SAND_CHOICES(TEMPERS);
}

double sand_leaning(const SandIntent *intent, int thing, int matter)
{
    if (intent == NULL || intent->variant == 0)
        return 0;
    const guint64 print =
        sand_stir(sand_stir(sand_stir(intent->variant, 1), (guint64)thing), (guint64)matter);
    return (double)(print & G_MAXUINT16) / G_MAXINT16 - 1;
}
