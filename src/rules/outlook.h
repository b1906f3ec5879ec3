/* How a whole fight promises to go, where that takes more than one roll. */
#pragma once

#include <glib.h>

enum { SAND_MOST_HARM = 64 };

/* The chance of each amount; the last stands for that much or more. */
typedef struct {
    double chances[SAND_MOST_HARM + 1];
} SandHarm;

/* What the actors' side gives and takes, which must not depend on each other. */
typedef struct {
    const char *heading; /* untranslated */
    const char *measure; /* untranslated: what harm is counted in, such as "Wounds" */
    SandHarm given, taken;
    gboolean is_one_way; /* they only take it */
} SandOutlook;

/* With no harm to either side. */
SandOutlook sand_outlook_new(const char *heading, const char *measure);
/* Adds a blow that does each amount, from 0 up, with one of `count` chances. */
void sand_harm_add(SandHarm *harm, const double *chances, int count);
void sand_harm_add_certain(SandHarm *harm, int amount);
double sand_harm_mean(const SandHarm *harm);
double sand_harm_chance_to_exceed(const SandHarm *harm, const SandHarm *other);
