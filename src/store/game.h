/* A game in progress: its table, its history and, when it has one, its file. */
#pragma once

#include "game/history.h"
#include "rules/system.h"
#include "store/game-file.h"
#include "store/scenario-file.h"

typedef struct {
    const char *const *options; /* may be NULL */
    gboolean seeded;
    guint64 seed;
    gboolean keeps_shipped_tables; /* rather than the user's, so that a shipped scenario cannot fail */
    gboolean deploys;              /* it begins with deployment, rather than the first turn */
} SandGameSettings;

typedef struct SandGame SandGame;
struct SandGame {
    SandTable table; /* always shows the present state */
    SandHistory *history;
    char *path;         /* or NULL */
    SandGameFile *file; /* or NULL */
    SandGameDocuments documents;
    char *extras[SAND_EXTRA_ID]; /* each may be NULL */
    gboolean seeded;
    guint64 seed;
    SandEntry *new_figures; /* those that the file lacks, to be journalled with its next step; or NULL */
    const SandGame *origin; /* of a fork; or NULL */
    gboolean is_imagined;   /* and so borrows its scenario */
    /* Of a game as it is known: how many true entries it has followed, and under hidden movement the true
     * state after them. */
    guint followed;
    SandState *truth_so_far;
    gboolean has_looked_at_backups;
    GError *backup_fault; /* why the last backup failed; or NULL */
};

/* A game in memory, from a shipped scenario's name or a scenario file. `settings` may be NULL. */
SandGame *sand_game_new(const char *scenario, const SandGameSettings *settings, GError **error);
/* Without asking whether it is fit to be played. */
SandGame *sand_game_from_kit(const SandKit *kit, const SandGameSettings *settings, GError **error);
/* Returns a game only once all of the file has passed. Opening writes nothing. */
SandGame *sand_game_open(const char *path, GError **error);
/* A game in memory, from what a file holds. */
SandGame *sand_game_from_rows(const SandGameDocuments *documents, const GPtrArray *rows, GError **error);
/* A game in memory that starts, with no past, where another stands. It keeps that one alive. */
SandGame *sand_game_fork(const SandGame *origin, guint64 seed);
/* The same from a table alone, whose scenario must outlast it. Nothing in it is hidden. */
SandGame *sand_game_imagine(const SandTable *table, guint64 seed);
/* To be looked at: a scenario as it is set out, or a saved game, by what `name` turns out to be. */
SandGame *sand_game_load(const char *name, GError **error);
void sand_game_free(SandGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandGame, sand_game_free)

/* Writes the whole game to a new file, which it goes on in. Never overwrites. */
gboolean sand_game_save_as(SandGame *game, const char *path, GError **error);

/* It holds in memory even if it cannot be written. */
gboolean sand_game_set_extra(SandGame *game, SandExtra extra, const char *text, GError **error);
/* NULL when there is none. */
SandJson *sand_game_parse_extra(const SandGame *game, SandExtra extra);

/* Takes the entry, and applies it once it is on the disk. On failure nothing has changed. */
gboolean sand_game_commit(SandGame *game, SandEntry *entry, GError **error);
/* The same for copies of several entries, which are known to be allowed: all of them, or none. */
gboolean sand_game_commit_all(SandGame *game, const GPtrArray *entries, GError **error);

/* The entries from `first` to just before `end`, as a file holds them. */
GPtrArray *sand_game_rows(const SandGame *game, guint first, guint end);
/* Whether a game is an earlier one, played on. */
gboolean sand_game_follows(const SandGame *game, const SandGame *earlier);
/* Applies rows without writing them. After a failure the game has some of them. */
gboolean sand_game_replay(SandGame *game, const GPtrArray *rows, GError **error);

/* For the next entry's dice. */
GRand *sand_game_generator(const SandGame *game);
