/* What is known of a roll before its dice fall: each modifier with its reason, and each result with its
 * chance.
 */
#pragma once

#include "rules/system.h"

typedef enum {
    SAND_ROW_HEADING,
    SAND_ROW_MODIFIER,
    SAND_ROW_SUM,
    SAND_ROW_NOTE,
    SAND_ROW_CHANCE,
    SAND_ROW_REMARK
} SandRowKind;

typedef struct {
    SandRowKind kind;
    char *figure; /* NULL in a heading or a remark */
    char *text;
    SandSource source;
    SandCause cause;   /* what to light up on the map */
    gboolean is_given; /* by the player, in place of what the table reads */
    gboolean is_faint; /* it does not count, or cannot happen */
    double chance;
} SandRow;

/* An array of SandRow that frees their texts. */
GArray *sand_rows_of_text(void);
/* Takes the texts. The row is good until the next is added. */
SandRow *sand_row_add(GArray *rows, SandRowKind kind, char *figure, char *text);

typedef struct {
    GArray *modifiers, *notes, *chances; /* of SandRow; a choice has no chances */
    char *brief;                         /* the likeliest results in a line; NULL for a choice */
    SandSource source;                   /* of the table of results */
} SandOddsView;

SandOddsView sand_view_odds(const SandTable *table, const SandAssessment *assessment, SandScale scale);
void sand_odds_view_clear(SandOddsView *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SandOddsView, sand_odds_view_clear)
/* Only the likeliest results of a roll. */
char *sand_likeliest_text(const SandTable *table, const SandAssessment *assessment, int most,
                          const char *separator);
