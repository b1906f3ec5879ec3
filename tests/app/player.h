/* A player at the window, without the window: he acts on its model, and reads the views that it lays out. */
#pragma once

#include "model/acting.h"
#include "model/advice.h"
#include "model/opponent.h"
#include "support.h"

typedef struct {
    SandDocument *document;
    SandFocus *focus;
    SandAdvice *advice;
    SandOpponent *opponent;
    GSettings *settings; /* in memory, with the computer's pace at once */
    char *refusal;       /* the latest */
} Player;

/* Takes the game. */
Player *sit_at(SandGame *game);
Player *sit_at_scenario(const char *scenario, const char *lines);
void player_free(Player *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_free)

const SandGame *game_of(const Player *player);
guint steps_of(const Player *player);
gboolean submit(const Player *player, const char *line);
#define take(player, line) g_assert_true(submit((player), (line)))

void pick(const Player *player, const char *id);
/* A click on one unit, and then on another. */
void aim(const Player *player, const char *id, const char *target);
/* An action of the selection, by the start of its label. */
void act(const Player *player, const char *label);
/* For the roll in hand: "NAME=VALUE". */
void give(const Player *player, const char *assignment);
void go_ahead(const Player *player, const char *dice);
/* Until the computer has nothing more that it will do by itself. */
void let_it_play(const Player *player);

/* All the words of the bars and the panels, a line each. */
char *words_on_show(const Player *player);
void assert_shown(const Player *player, const char *words);
