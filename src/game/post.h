/* Play by mail, as the journal records it. Two players keep a copy each, and take turns to write. */
#pragma once

#include "base/field.h"

enum { SAND_POSTMARK_ID_BYTES = 37 };

typedef enum { SAND_MAIL_BEGIN, SAND_MAIL_SEND, SAND_MAIL_RECEIVE, SAND_MAIL_END } SandMailAct;

/* What a player lets his opponent's program do for him. Sets of them have a bit for each. */
typedef enum { SAND_ANSWER_ROLLS, SAND_ANSWER_FIRE, SAND_ANSWER_USUAL } SandStandingAnswer;

SandChoices sand_standing_answers(void);
/* A set of them, as files and commands write it. */
const SandField *sand_standing_answers_field(void);

typedef struct {
    SandMailAct act;
    int side;                        /* of the player who began, wrote or ended */
    char id[SAND_POSTMARK_ID_BYTES]; /* at random: of the correspondence, or of the letter */
    guint answers;                   /* the writer's, until his next letter */
} SandPostmark;

SandPostmark sand_postmark_new(SandMailAct act, int side, guint answers);

typedef struct {
    SandPostmark mark;
    guint first, end; /* the journal's entries that it carried; its own is at `end` */
} SandLetterRecord;

typedef struct {
    gboolean is_on, was_ever_on;
    char id[SAND_POSTMARK_ID_BYTES];
    int side; /* that this copy plays */
    guint own_answers, their_answers;
    GArray *letters; /* of SandLetterRecord; letter 1 is the first */
} SandPost;

/* `entry` is the postmark's index in the journal. */
void sand_post_stamp(SandPost *post, const SandPostmark *mark, guint entry);
/* NULL for a number that no letter has. */
const SandLetterRecord *sand_post_letter(const SandPost *post, guint number);
/* Whether the opponent has the last letter, so that nothing may happen here until he answers. */
gboolean sand_post_is_waiting(const SandPost *post);

static inline int sand_post_opponent(const SandPost *post)
{
    return 1 - post->side;
}
