#include "rules/outlook.h"

SandOutlook sand_outlook_new(const char *heading, const char *measure)
{
    return (SandOutlook){heading, measure, {{1}}, {{1}}};
}

void sand_harm_add(SandHarm *harm, const double *chances, int count)
{
    SandHarm sum = {{0}};
    for (int before = 0; before <= SAND_MOST_HARM; before++)
        for (int amount = 0; amount < count; amount++)
            sum.chances[MIN(before + amount, SAND_MOST_HARM)] += harm->chances[before] * chances[amount];
    *harm = sum;
}

void sand_harm_add_certain(SandHarm *harm, int amount)
{
    SandHarm blow = {{0}};
    blow.chances[CLAMP(amount, 0, SAND_MOST_HARM)] = 1;
    sand_harm_add(harm, blow.chances, SAND_MOST_HARM + 1);
}

double sand_harm_mean(const SandHarm *harm)
{
    double mean = 0;
    for (int amount = 1; amount <= SAND_MOST_HARM; amount++)
        mean += amount * harm->chances[amount];
    return mean;
}

double sand_harm_chance_to_exceed(const SandHarm *harm, const SandHarm *other)
{
    double chance = 0;
    double less = 0;
    for (int amount = 1; amount <= SAND_MOST_HARM; amount++) {
        less += other->chances[amount - 1];
        chance += harm->chances[amount] * less;
    }
    return chance;
}
