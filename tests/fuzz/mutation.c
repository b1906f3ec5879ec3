#include "fuzz/targets.h"

static const char *const NUMBERS[] = {"0",   "-1",    "1",     "2",     "3",          "7",     "64",  "65",
                                      "360", "0.001", "1e-30", "1200",  "-0.0",       "99999", "1e6", "1e30",
                                      "nan", "inf",   "1e999", "65536", "4294967296", "7,5"};
static const char *const WORDS[] = {"\"\"", "null",       "[]",          "{}",
                                    "true", "\"battle\"", "\"\\u0000\"", "\"%s%n\""};

static gsize anywhere(const GString *text, GRand *random)
{
    return (gsize)g_rand_int_range(random, 0, (int)text->len);
}

/* The run of `members` at or after a random place. */
static gboolean find_run(const GString *text, const char *members, GRand *random, gsize *start, gsize *length)
{
    *start = anywhere(text, random);
    *start += strcspn(text->str + *start, members);
    while (*start > 0 && text->str[*start - 1] != '\0' && strchr(members, text->str[*start - 1]) != NULL)
        --*start;
    *length = strspn(text->str + *start, members);
    return *length > 0;
}

static void replace(GString *text, gsize start, gsize length, const char *replacement)
{
    g_string_insert(g_string_erase(text, (gssize)start, (gssize)length), (gssize)start, replacement);
}

static void change_word(GString *text, GRand *random)
{
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_0123456789";
    gsize start = 0;
    gsize length = 0;
    if (!find_run(text, LETTERS, random, &start, &length))
        return;
    g_autofree char *other = g_strndup(text->str + start, length);
    if (!find_run(text, LETTERS, random, &start, &length))
        return;
    if (start > 0 && text->str[start - 1] == '"' && text->str[start + length] == '"' &&
        g_rand_int_range(random, 0, 4) == 0)
        replace(text, start - 1, length + 2, WORDS[g_rand_int_range(random, 0, G_N_ELEMENTS(WORDS))]);
    else
        replace(text, start, length, other);
}

/* Drops, or repeats elsewhere, what lies between two line ends or two opening braces. */
static void move_piece(GString *text, GRand *random)
{
    const char *mark = strchr(text->str, '\n') != NULL && g_rand_boolean(random) ? "\n" : "{";
    gsize start = 0;
    gsize length = 0;
    if (!find_run(text, mark, random, &start, &length))
        return;
    g_autofree char *piece = g_strndup(text->str + start, length + strcspn(text->str + start + length, mark));
    if (g_rand_boolean(random))
        replace(text, start, strlen(piece), "");
    else if (find_run(text, mark, random, &start, &length))
        replace(text, start, 0, piece);
}

GBytes *fuzz_mutate(GBytes *input, gboolean is_text, GRand *random)
{
    GString *text = g_string_new_len(g_bytes_get_data(input, NULL), (gssize)g_bytes_get_size(input));
    for (int changes = g_rand_int_range(random, 1, 4); changes > 0 && text->len > 0; changes--) {
        const int way = g_rand_int_range(random, 0, is_text ? 32 : 5);
        gsize start = 0;
        gsize length = 0;
        if (way == 0)
            g_string_truncate(text, anywhere(text, random));
        else if (way < (is_text ? 2 : 5))
            text->str[anywhere(text, random)] = (char)g_rand_int(random);
        else if (way < 8)
            move_piece(text, random);
        else if (way < 20)
            change_word(text, random);
        else if (find_run(text, "0123456789.", random, &start, &length))
            replace(text, start, length, NUMBERS[g_rand_int_range(random, 0, G_N_ELEMENTS(NUMBERS))]);
    }
    return g_string_free_to_bytes(text);
}
