/* What a wheel, two fingers and a pinch ask of a view of the table. */
#pragma once

#include <gtk/gtk.h>

#include "app/canvas/viewport.h"

typedef struct {
    SandPoint pan;   /* in pixels */
    double factor;   /* of the zoom */
    SandPoint about; /* the pixel that holds still, if it is a pinch */
    gboolean is_pinch;
} SandSteer;

typedef void (*SandSteered)(GtkWidget *widget, SandSteer steer);

/* A wheel zooms. Two fingers on a touchpad pan, and zoom with Control. */
SandSteer sand_steer_of_scroll(GdkScrollUnit unit, GdkModifierType modifiers, SandPoint amount);
SandViewport sand_viewport_steered(const SandViewport *viewport, SandBox table, SandSteer steer,
                                   SandPoint pointer);
void sand_take_steering(GtkWidget *widget, SandSteered steered);
