/* The computer's seat at the open game: it takes its steps one at a time, while the window goes on.
 *
 * Signals:
 *   changed  what it plays, or what it is doing
 */
#pragma once

#include "app/model/focus.h"
#include "play/control.h"

#define SAND_TYPE_OPPONENT (sand_opponent_get_type())
G_DECLARE_FINAL_TYPE(SandOpponent, sand_opponent, SAND, OPPONENT, GObject)

typedef enum {
    SAND_OPPONENT_ABSENT,
    SAND_OPPONENT_WAITING, /* for a person */
    SAND_OPPONENT_PLAYING,
    SAND_OPPONENT_STOPPED, /* with a step that it could take */
    SAND_OPPONENT_UNABLE,
} SandOpponentState;

/* The ids are the values of the setting "pace". */
SandChoices sand_pace_choices(void);

SandOpponent *sand_opponent_new(SandFocus *focus, GSettings *settings);
SandOpponentState sand_opponent_state(SandOpponent *self);
/* Why it is unable; else NULL. */
const char *sand_opponent_excuse(SandOpponent *self);
void sand_opponent_stop(SandOpponent *self);
void sand_opponent_go_on(SandOpponent *self);
