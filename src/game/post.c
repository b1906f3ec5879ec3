#include "game/post.h"

#include "base/error.h"

static const SandChoice ANSWERS[] = {
    [SAND_ANSWER_ROLLS] = {"rolls", N_("Roll for me where I have no choice")},
    [SAND_ANSWER_FIRE] = {"fire", N_("Always fire in defence")},
    [SAND_ANSWER_USUAL] = {"usual", N_("Make the usual choice for me in the enemy's turn")},
};

SandChoices sand_standing_answers(void)
{
    return (SandChoices)SAND_CHOICES(ANSWERS);
}

const SandField *sand_standing_answers_field(void)
{
    static const SandField FIELD = SAND_SET_OF("answers", N_("Standing answers"), ANSWERS);
    return &FIELD;
}

SandPostmark sand_postmark_new(SandMailAct act, int side, guint answers)
{
    SandPostmark mark = {act, side, .answers = answers};
    g_autofree char *id = g_uuid_string_random();
    g_strlcpy(mark.id, id, sizeof mark.id);
    return mark;
}

void sand_post_stamp(SandPost *post, const SandPostmark *mark, guint entry)
{
    if (mark->act == SAND_MAIL_BEGIN || mark->act == SAND_MAIL_END) {
        *post = (SandPost){mark->act == SAND_MAIL_BEGIN, TRUE, .side = mark->side,
                           .letters = g_array_set_size(post->letters, 0)};
        g_strlcpy(post->id, mark->id, sizeof post->id);
        return;
    }
    const SandLetterRecord *last = sand_post_letter(post, post->letters->len);
    const SandLetterRecord record = {*mark, last != NULL ? last->end + 1 : 0, entry};
    const gboolean is_own = mark->act == SAND_MAIL_SEND;
    g_array_append_val(post->letters, record);
    post->side = is_own ? mark->side : 1 - mark->side;
    *(is_own ? &post->own_answers : &post->their_answers) = mark->answers;
}

const SandLetterRecord *sand_post_letter(const SandPost *post, guint number)
{
    return number >= 1 && number <= post->letters->len
               ? &g_array_index(post->letters, SandLetterRecord, number - 1)
               : NULL;
}

gboolean sand_post_is_waiting(const SandPost *post)
{
    const SandLetterRecord *last = sand_post_letter(post, post->letters->len);
    return post->is_on && last != NULL && last->mark.act == SAND_MAIL_SEND;
}
