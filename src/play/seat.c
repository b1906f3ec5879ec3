#include "play/seat.h"

#include "base/text.h"

void sand_seat_free(SandSeat *seat)
{
    g_free(seat->name);
    g_free(seat);
}

static gboolean add_part(const SandTable *table, const char *word, SandControl *pieces, GError **error)
{
    if (pieces->n_leaders == SAND_MOST_LEADERS_HELD)
        return sand_control_add(table, word, pieces, error);
    return sand_control_add(table, word, pieces, NULL) ||
           sand_fail(error, SAND_ERROR_INPUT,
                     _("“%s” is no seat: give umpire or spectator, or sides, commands and leaders with "
                       "commas between"),
                     word);
}

static char *name_of(const SandTable *table, const SandControl *pieces)
{
    g_auto(GStrv) names = sand_control_names(table, *pieces);
    return g_strjoinv(",", names);
}

SandSeat *sand_seat_parse(const SandTable *table, const char *text, GError **error)
{
    static const SandChoice ROLES[] = {
        [SAND_SEAT_UMPIRE] = {"umpire"}, [SAND_SEAT_SPECTATOR] = {"spectator"}};
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(SandSeat) seat = g_new0(SandSeat, 1);
    const int role = sand_choices_find((SandChoices)SAND_CHOICES(ROLES), valid, NULL);
    if (role != SAND_NONE) {
        *seat = (SandSeat){(SandSeatKind)role, g_strdup(ROLES[role].id),
                           .sides = role == SAND_SEAT_UMPIRE ? SAND_ALL_SIDES : 0};
        return g_steal_pointer(&seat);
    }
    /* A name may have a comma in it. */
    if (!add_part(table, valid, &seat->pieces, strchr(valid, ',') == NULL ? error : NULL)) {
        g_auto(GStrv) words = g_strsplit(valid, ",", -1);
        for (guint i = 0; words[i] != NULL && g_strv_length(words) > 1; i++)
            if (!add_part(table, g_strstrip(words[i]), &seat->pieces, error))
                return NULL;
        if (sand_control_is_empty(seat->pieces))
            return NULL;
    }
    seat->kind = SAND_SEAT_PLAYER;
    seat->name = name_of(table, &seat->pieces);
    seat->sides = sand_control_sides(seat->pieces, table);
    return g_steal_pointer(&seat);
}
