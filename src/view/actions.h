/* What can be done with a piece now. The inspector's buttons and the context menu both come from here. */
#pragma once

#include "play/command.h"

typedef enum {
    SAND_ACTION_PROCEDURE, /* `number` is a procedure, which the piece takes alone */
    SAND_ACTION_COMMAND,   /* `number` is a SandVerb */
    SAND_ACTION_ABOUT_FACE,
} SandActionKind;

typedef struct {
    SandActionKind kind;
    int number;
    char *label;
    SandSentence words; /* why it is refused, or what it asks; often nothing */
    gboolean is_refused;
} SandAction;

/* An array of SandAction. With others in hand beside `thing`, only what they can all do together. */
GArray *sand_list_actions(const SandTable *table, const SandAgenda *agenda, int thing, gboolean is_alone,
                          gboolean is_umpiring);
/* Each of these fills `things`, the nearest first, and returns how many. */
int sand_list_hosts(const SandTable *table, int leader, int *things, int most);
int sand_list_enemies(const SandTable *table, int thing, int *things, int most);
