#include "play/naming.h"

#include "play/wording.h"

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
        const int like = likeness(title, letters);
        const int merit = like > 0 ? 2 * like + (sand_table_thing(table, thing)->side == side) : 0;
        best = merit > most ? thing : best;
        most = MAX(most, merit);
    }
    return best;
}
