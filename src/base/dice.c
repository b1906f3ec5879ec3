#include "base/dice.h"

#include "base/error.h"
#include "base/text.h"

GRand *sand_dice_generator(guint64 seed, guint nth)
{
    const guint32 key[] = {(guint32)seed, (guint32)(seed >> 32U), nth};
    return g_rand_new_with_seed_array(key, G_N_ELEMENTS(key));
}

SandDice sand_dice_roll(GRand *generator, int count, int sides)
{
    SandDice dice = {.count = count};
    for (int i = 0; i < count; i++)
        dice.faces[i] = g_rand_int_range(generator, 1, sides + 1);
    return dice;
}

gboolean sand_dice_parse(const char *text, int count, int sides, SandDice *dice, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, ",; \t", -1);
    SandDice typed = {.count = count};
    int given = 0;
    for (guint i = 0; words[i] != NULL; i++) {
        if (words[i][0] == '\0')
            continue;
        int face = 0;
        if (!sand_parse_whole(words[i], sides == 10 ? 0 : 1, sides, &face, NULL))
            return sand_fail(error, SAND_ERROR_INPUT, _("“%s” is not a face of a d%d"), words[i], sides);
        if (given < count)
            typed.faces[given] = face == 0 ? sides : face;
        given++;
    }
    if (given != count)
        return sand_fail(
            error, SAND_ERROR_INPUT,
            sand_ngettext("this roll takes %d die, not %d", "this roll takes %d dice, not %d", count), count,
            given);
    *dice = typed;
    return TRUE;
}

SandDice sand_dice_lowest(int count)
{
    SandDice dice = {.count = count};
    for (int i = 0; i < count; i++)
        dice.faces[i] = 1;
    return dice;
}

gboolean sand_dice_advance(SandDice *dice, int sides)
{
    for (int i = 0; i < dice->count; i++) {
        if (++dice->faces[i] <= sides)
            return TRUE;
        dice->faces[i] = 1;
    }
    return FALSE;
}
