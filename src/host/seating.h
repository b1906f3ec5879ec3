/* Who may join a hosted game, and by what key. It is kept in the game's file but outside its journal, so no
 * letter, log or report has a key, and no copy that is saved under another name. */
#pragma once

#include "play/seat.h"

enum { SAND_KEY_DIGITS = 32, SAND_MOST_CHAIRS = 32 };

typedef struct {
    SandSeat *seat;
    char key[SAND_KEY_DIGITS + 1];
    gboolean is_open; /* rather than left from another division, and kept only for its key */
    gboolean is_computer;
    gboolean is_ready; /* to end the phase */
    int visitors;      /* pages that are listening now */
} SandChair;

typedef struct {
    GPtrArray *chairs; /* of SandChair */
    SandMoment ready_in;
    int port; /* that it was last hosted on, or 0 */
    gboolean is_new;
} SandSeating;

/* As it was last saved; empty for a game that was never hosted. */
SandSeating *sand_seating_load(const SandGame *game);
gboolean sand_seating_save(const SandSeating *seating, const SandGame *game, GError **error);
void sand_seating_free(SandSeating *seating);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandSeating, sand_seating_free)

/* Opens these seats and one for spectators, and closes all others. */
gboolean sand_seating_open(SandSeating *seating, const SandTable *table, const char *const *seats,
                           GError **error);
/* The open one with that key, or NULL. */
SandChair *sand_seating_find(const SandSeating *seating, const char *key);
void sand_chair_change_key(SandChair *chair);
/* As players know it: "Stone, Humpton". */
char *sand_chair_title(const SandChair *chair, const SandTable *table);

/* Open, and a player's who is not the computer. */
static inline gboolean sand_chair_is_persons(const SandChair *chair)
{
    return chair->is_open && chair->seat->kind == SAND_SEAT_PLAYER && !chair->is_computer;
}
