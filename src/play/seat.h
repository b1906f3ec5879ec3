/* Who gives a command, or looks at the game. */
#pragma once

#include "play/control.h"

typedef enum { SAND_SEAT_UMPIRE, SAND_SEAT_SPECTATOR, SAND_SEAT_PLAYER } SandSeatKind;

typedef struct {
    SandSeatKind kind;
    char *name; /* the same for the same seat, however it was typed; NULL at the game's own screen */
    SandControl pieces;
    guint sides; /* a bit for each side whose cards it sees: for a player, those that he has a piece of */
    gboolean is_computer;
} SandSeat;

/* "umpire", "spectator", or sides, commands and leaders with commas between. */
SandSeat *sand_seat_parse(const SandTable *table, const char *text, GError **error);
void sand_seat_free(SandSeat *seat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandSeat, sand_seat_free)

/* Whether a roll, or a task of the agenda, is a seat's to make. */
gboolean sand_seat_may_perform(const SandSeat *seat, const SandTable *table, const SandAgenda *agenda,
                               const SandEngagement *engagement);
gboolean sand_seat_has_task(const SandSeat *seat, const SandTable *table, const SandAgenda *agenda,
                            const SandTask *task);

/* NULL is whoever has the game's own screen, who is its umpire. */
static inline gboolean sand_seat_is_umpire(const SandSeat *seat)
{
    return seat == NULL || seat->kind == SAND_SEAT_UMPIRE;
}

static inline guint sand_seat_sides(const SandSeat *seat)
{
    return seat != NULL ? seat->sides : SAND_ALL_SIDES;
}

static inline gboolean sand_seat_is_of(const SandSeat *seat, int side)
{
    return sand_set_has(sand_seat_sides(seat), side);
}
