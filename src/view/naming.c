#include "view/naming.h"

#include "view/wording.h"

static char *bare_letters(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    GString *letters = g_string_new(NULL);
    for (const char *next = folded; *next != '\0'; next = g_utf8_next_char(next))
        if (g_unichar_isalnum(g_utf8_get_char(next)))
            g_string_append_unichar(letters, g_utf8_get_char(next));
    return g_string_free(letters, FALSE);
}

static int likeness(const char *name, const char *typed)
{
    g_autofree char *letters = bare_letters(name);
    return strstr(letters, typed) != NULL ? 1 + g_str_has_prefix(letters, typed) + g_str_equal(letters, typed)
                                          : 0;
}

static char *without_spaces(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    GString *bare = g_string_new(folded);
    g_string_replace(bare, " ", "", 0);
    return g_string_free(bare, FALSE);
}

static gboolean begins_a_name(const SandTable *table, const char *typed)
{
    g_autofree char *start = without_spaces(typed);
    for (int i = 0; i < table->state->n_things; i++) {
        g_autofree char *name = without_spaces(sand_name(sand_table_thing(table, i)->who->name));
        if (g_str_has_prefix(name, start))
            return TRUE;
    }
    return FALSE;
}

GStrv sand_split_names(const SandTable *table, const char *typed)
{
    g_autofree char *marked = g_strdup(typed);
    const char *start = marked;
    for (char *sign = marked; *(sign += strcspn(sign, ",+")) != '\0'; sign++) {
        g_autofree char *longer = g_strndup(start, (gsize)(sign + 1 - start) + strcspn(sign + 1, ",+"));
        if (*sign == '+' || !begins_a_name(table, longer)) {
            *sign = '+';
            start = sign + 1;
        }
    }
    return g_strsplit(marked, "+", -1);
}

int sand_complete_name(const SandTable *table, const char *typed, int side)
{
    g_autofree char *letters = bare_letters(typed);
    int best = SAND_NONE;
    int most = 0;
    for (int i = 0; i < table->state->n_things && letters[0] != '\0'; i++) {
        const int feature = sand_table_feature_of(table, i);
        const gboolean is_building =
            feature != SAND_NONE && table->map->features[feature].kind == SAND_TERRAIN_BUILDING;
        const int thing = is_building ? sand_table_occupant(table, feature) : i;
        if (thing == SAND_NONE || !sand_thing_in_play(sand_table_thing(table, thing)))
            continue;
        g_autofree char *title = sand_thing_title(table, i);
        const int like = MAX(2 * likeness(title, letters), g_str_match_string(typed, title, TRUE));
        const int merit = like > 0 ? 2 * like + (sand_table_thing(table, thing)->side == side) : 0;
        best = merit > most ? thing : best;
        most = MAX(most, merit);
    }
    return best;
}
