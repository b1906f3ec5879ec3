#include "render/paper/printout.h"

#include "render/paper/map-pages.h"
#include "render/paper/sheets.h"

#define MOST_TILES 600.0

SandChoices sand_printout_choices(void)
{
    static const SandChoice PRINTOUTS[] = {
        {"labels", N_("Labels")},       {"markers", N_("Markers")},     {"playsheet", N_("Playsheet")},
        {"briefings", N_("Briefings")}, {"pack", N_("Set-up pack")},    {"map-tiles", N_("Map at true size")},
        {"state", N_("State sheet")},   {"report", N_("Battle report")}};
    return (SandChoices)SAND_CHOICES(PRINTOUTS);
}

static gboolean write_tiles(SandBooklet *booklet, const SandTable *table, GError **error)
{
    const SandPoint room = sand_subtract(booklet->frame.max, booklet->frame.min);
    const double zoom = SAND_INCH * sand_scale_factor(booklet->scale);
    const double pages = table->map->table.max.x * zoom / room.x * table->map->table.max.y * zoom / room.y;
    if (pages > MOST_TILES)
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("the map would take over %.0f pages, and the limit is %.0f"), pages, MOST_TILES);
    sand_write_map_tiles(booklet, table);
    return TRUE;
}

static gboolean write_from_opening(SandBooklet *booklet, SandPrintout printout, const SandGame *game,
                                   const SandPrintOptions *options, GError **error)
{
    g_autoptr(SandReplay) replay = sand_replay_new_opening(game);
    const SandTable *opening = &replay->table;
    const SandDivision *given = options->division;
    if (printout == SAND_PRINT_BRIEFINGS && options->invitations != NULL) {
        sand_write_invitations(booklet, opening, options->invitations);
        return TRUE;
    }
    g_autofree SandDivision *usual = given == NULL ? sand_divide_armies(opening, 0, NULL) : NULL;
    const SandDivision *division = given != NULL ? given : usual;
    if (!sand_division_check(division, opening, error))
        return FALSE;
    if (printout == SAND_PRINT_MARKERS)
        sand_write_markers(booklet, opening);
    else if (printout == SAND_PRINT_BRIEFINGS)
        sand_write_briefings(booklet, opening, division);
    else
        sand_write_setup_pack(booklet, opening, division);
    return TRUE;
}

gboolean sand_write_printout(SandBooklet *booklet, SandPrintout printout, const SandGame *game,
                             const SandPrintOptions *options, GError **error)
{
    g_autoptr(GPtrArray) roster = sand_table_roster(&game->table);
    switch (printout) {
    case SAND_PRINT_LABELS:
        return sand_write_cards_and_labels(booklet, &game->table, roster, &options->labels, error);
    case SAND_PRINT_MAP_TILES:
        return write_tiles(booklet, &game->table, error);
    case SAND_PRINT_MARKERS:
    case SAND_PRINT_BRIEFINGS:
    case SAND_PRINT_PACK:
        return write_from_opening(booklet, printout, game, options, error);
    case SAND_PRINT_PLAYSHEET:
        sand_write_playsheet(booklet, &game->table);
        break;
    case SAND_PRINT_STATE:
        sand_write_state_sheet(booklet, &game->table);
        break;
    case SAND_PRINT_REPORT:
        sand_write_report(booklet, game);
        break;
    }
    return TRUE;
}
