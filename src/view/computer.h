/* What is said of the computer's part in a game, and of a step that is proposed. */
#pragma once

#include "play/command.h"
#include "view/viewer.h"

typedef enum {
    SAND_OPPONENT_ABSENT,
    SAND_OPPONENT_WAITING, /* for a person */
    SAND_OPPONENT_PLAYING,
    SAND_OPPONENT_STOPPED, /* with a step that it could take */
    SAND_OPPONENT_UNABLE,
} SandOpponentState;

char *sand_opponent_text(const SandTable *table, SandControl control, SandOpponentState state);

typedef struct {
    char *heading, *grounds;
} SandAdviceView;

/* `trial` is the game after the step, for one that is neither a procedure nor the end of a phase. */
SandAdviceView sand_view_suggestion(const SandViewer *viewer, const SandCommand *command,
                                    const SandGame *trial);
/* `halts` is an array of SandHalt. */
SandAdviceView sand_view_carrying_out(const SandViewer *viewer, const SandGame *trial, const GArray *halts);
void sand_advice_view_clear(SandAdviceView *view);
