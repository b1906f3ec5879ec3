/* The computer's seat at the open game: it takes its steps one at a time, while the window goes on.
 *
 * Signals:
 *   changed  what it plays, or what it is doing
 */
#pragma once

#include "model/focus.h"
#include "view/computer.h"

#define SAND_TYPE_OPPONENT (sand_opponent_get_type())
G_DECLARE_FINAL_TYPE(SandOpponent, sand_opponent, SAND, OPPONENT, GObject)

/* The ids are the values of the setting "pace". */
SandChoices sand_pace_choices(void);

SandOpponent *sand_opponent_new(SandFocus *focus, GSettings *settings);
SandOpponentState sand_opponent_state(SandOpponent *self);
/* What it is doing, or why it cannot. */
char *sand_opponent_status(SandOpponent *self);
void sand_opponent_stop(SandOpponent *self);
void sand_opponent_go_on(SandOpponent *self);
