/* What lies beside each player: the playsheet, and a page about his own part of the battle. */
#include "base/text.h"
#include "render/paper/columns.h"
#include "render/paper/map-pages.h"
#include "render/paper/sheets.h"
#include "render/qr-code.h"
#include "view/briefing.h"
#include "view/playsheet.h"

/* Inches of ground around a player's pieces. */
#define SURROUNDINGS 7.0
/* With few, the map has the width of the page. With many, it names brigades and leaves room for their list.
 */
enum { FEW_PIECES = 16, MANY_PIECES = 30 };
enum { CODE_POINTS = 105, CODE_FINENESS = 10 };

void sand_write_playsheet(SandBooklet *booklet, const SandTable *table)
{
    sand_set_in_columns(booklet, sand_view_playsheet(table, booklet->scale), NULL, (SandFit){2, 14});
}

static gboolean is_entry_of(const SandTable *table, const SandFeature *feature, int side, gboolean of_others)
{
    for (int i = 0; i < table->state->n_things && feature->kind == SAND_TERRAIN_MARKER; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if ((thing->side != side) == of_others && thing->who->entry[0] != '\0' &&
            (sand_same_words(thing->who->entry, feature->name) ||
             sand_same_words(thing->who->entry, feature->id)))
            return TRUE;
    }
    return FALSE;
}

/* The points at which only the enemy enters. */
static GPtrArray *list_secrets(const SandTable *table, int side)
{
    GPtrArray *secrets = g_ptr_array_new();
    for (SandFeature *feature = table->map->features; feature < table->map->features + table->map->n_features;
         feature++)
        if (is_entry_of(table, feature, side, TRUE) && !is_entry_of(table, feature, side, FALSE))
            g_ptr_array_add(secrets, feature);
    return secrets;
}

/* His own pieces alone, with those that are to come shown where they enter. `reserved` is a width to leave
 * free beside it. */
static cairo_surface_t *draw_part(const SandBooklet *booklet, const SandTable *opening,
                                  const gboolean *pieces, double reserved)
{
    g_autoptr(SandDraft) draft = sand_draft_new(opening->state);
    SandBox part = opening->map->table;
    int side = 0;
    int count = 0;
    for (int i = 0; i < opening->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(opening, i);
        const SandPoint at = thing->place.pose.at;
        const gboolean is_his = pieces[i];
        const gboolean is_shown = is_his && thing->place.presence != SAND_PRESENCE_UNPLACED;
        if (sand_thing_is_piece(thing))
            sand_draft_place(
                draft, i,
                (SandPlace){is_shown ? SAND_PRESENCE_PLACED : SAND_PRESENCE_UNPLACED, thing->place.pose});
        if (is_shown)
            part = count++ == 0 ? (SandBox){at, at} : sand_box_with(part, at);
        side = is_his ? thing->side : side;
    }
    g_autoptr(GPtrArray) secrets = list_secrets(opening, side);
    const SandTable table = sand_table_with(opening, draft->state);
    SandScene scene = sand_scene_of(&table, SAND_SHOW_TERRAIN | SAND_SHOW_FORCES |
                                                (count > MANY_PIECES ? SAND_SHOW_BRIGADES : 0));
    scene.unlettered = secrets;
    const double column = sand_columns_width(booklet, 1);
    const SandPoint room = {sand_columns_width(booklet, count <= FEW_PIECES || reserved > 0 ? 2 : 1) -
                                reserved,
                            count > MANY_PIECES || reserved > 0 ? 0.7 * column : column};
    return sand_draw_map_part(booklet, &scene, sand_box_grow(part, SURROUNDINGS), room);
}

void sand_write_briefings(SandBooklet *booklet, const SandTable *opening, const SandDivision *division)
{
    for (int player = 0; player < division->players; player++) {
        g_autofree gboolean *pieces = sand_pieces_of_player(opening, division, player);
        g_autoptr(cairo_surface_t) map = draw_part(booklet, opening, pieces, 0);
        sand_set_in_columns(booklet, sand_view_players_briefing(opening, division, player, booklet->scale),
                            map, (SandFit){1, 10});
    }
}

static cairo_surface_t *draw_part_and_code(const SandBooklet *booklet, const SandTable *opening,
                                           const gboolean *pieces, const char *link)
{
    g_autoptr(cairo_surface_t) map = draw_part(booklet, opening, pieces, CODE_POINTS);
    const double width = sand_figure_size(map).x + CODE_POINTS;
    cairo_surface_t *figure = sand_figure_new((SandPoint){width, MAX(sand_figure_size(map).y, CODE_POINTS)});
    g_autoptr(cairo_t) cr = cairo_create(figure);
    sand_paint_figure(cr, map, (SandPoint){0, 0});
    cairo_translate(cr, width - CODE_POINTS, 0);
    cairo_scale(cr, 1.0 / CODE_FINENESS, 1.0 / CODE_FINENESS);
    sand_draw_qr_code(cr, link, CODE_POINTS * CODE_FINENESS);
    return figure;
}

void sand_write_invitations(SandBooklet *booklet, const SandTable *opening, const GArray *invitations)
{
    g_autofree gboolean *pieces = g_new(gboolean, (gsize)opening->state->n_things);
    for (guint page = 0; page < invitations->len; page++) {
        const SandInvitation *invitation = &g_array_index(invitations, SandInvitation, page);
        for (int i = 0; i < opening->state->n_things; i++)
            pieces[i] = sand_control_has(invitation->pieces, opening, i);
        g_autoptr(cairo_surface_t) figure = draw_part_and_code(booklet, opening, pieces, invitation->link);
        GArray *paragraphs = sand_view_briefing_for(opening, pieces, invitation->title, booklet->scale);
        g_autofree char *how = g_strdup_printf(
            _("To join the game, scan the code or open this link, and keep both to yourself: %s"),
            invitation->link);
        g_array_insert_vals(paragraphs, 1,
                            &(SandParagraph){SAND_PARAGRAPH_TEXT, g_strdupv((char *[]){how, NULL})}, 1);
        sand_set_in_columns(booklet, paragraphs, figure, (SandFit){1, 10});
    }
}
