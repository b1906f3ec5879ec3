/* Enough to finish the game on paper. */
#include "base/text.h"
#include "render/cards.h"
#include "render/paper/map-pages.h"
#include "render/paper/sheets.h"
#include "view/briefing.h"
#include "view/reference.h"
#include "view/wording.h"

/* A box to tick for each stand, with a bar where the unit becomes worn and where it becomes spent. */
static char *loss_track(const SandTable *table, int index)
{
    const SandThing *thing = sand_table_thing(table, index);
    GString *track = g_string_new(NULL);
    SandUnitCard card;
    /* A card's own boxes, where it has them, with a gap between colours. */
    if (sand_table_card(table, index, &card) && card.n_boxes > 0) {
        for (int i = 0; i < card.n_boxes; i++)
            g_string_append_printf(track, "%s%s",
                                   i > 0 && card.boxes[i].colour != card.boxes[i - 1].colour ? " " : "",
                                   card.boxes[i].marked ? "☒" : "☐");
        return g_string_free(track, FALSE);
    }
    for (int stands = thing->who->stands; stands > 0; stands--) {
        if (stands == thing->who->worn || stands == thing->who->spent)
            g_string_append_printf(track, " %s",
                                   stands == thing->who->worn ? C_("short for worn", "w")
                                                              : C_("short for spent", "s"));
        g_string_append(track, stands > thing->attributes[SAND_STANDS].whole ? "☒" : "☐");
    }
    return g_string_free(track, FALSE);
}

static char *rating_of(const SandTable *table, int thing)
{
    const SandIdentity *who = sand_table_thing(table, thing)->who;
    const gboolean is_house = sand_thing_is_house_rated(sand_table_thing(table, thing));
    SandUnitCard card;
    if (!sand_table_card(table, thing, &card))
        return g_strjoin(" ", who->quality, who->weapon, is_house ? "†" : "", NULL);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < card.n_figures; i++)
        g_string_append_printf(text, "%s %s · ", card.figures[i].label, card.figures[i].text);
    return g_string_free(g_string_append(g_string_append(text, card.notes), is_house ? " †" : ""), FALSE);
}

static void write_army(SandBooklet *booklet, const SandTable *table, int side)
{
    static const double WIDTHS[][6] = {{0.2, 0.11, 0.22, 0.29, 0.18, 0}, {0.15, 0.34, 0.17, 0.16, 0.18, 0}};
    const double *shares = WIDTHS[table->system->looks.card != NULL];
    sand_booklet_chapter(booklet, sand_name(table->scenario->sides[side].name));
    sand_booklet_text(booklet,
                      table->system->looks.card != NULL
                          ? _("The boxes are those of each unit's card.")
                          : _("Cross off a box for each stand lost. A unit is worn once its first empty "
                              "box is past the w, and spent past the s."));
    sand_booklet_row(
        booklet, shares,
        (const char *[]){_("Unit"), _("Rating"), _("Stands"), _("State"), _("West, north, facing")}, TRUE);
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->side != side)
            continue;
        const SandPose pose = thing->place.pose;
        g_autofree char *title = sand_thing_title(table, i);
        g_autofree char *rating = rating_of(table, i);
        g_autofree char *track = loss_track(table, i);
        g_autofree char *condition = sand_condition_text(table, i);
        g_autofree char *allowance = sand_allowance_text(table, i, booklet->scale);
        g_autofree char *state =
            g_strjoin(condition[0] != '\0' && allowance[0] != '\0' ? " · " : "", condition, allowance, NULL);
        g_autofree char *place =
            g_strdup_printf("%s, %s, %.0f°", sand_scale_measured(booklet->scale, pose.at.x).text,
                            sand_scale_measured(booklet->scale, pose.at.y).text, pose.facing);
        sand_booklet_row(booklet, shares,
                         (const char *[]){title, rating, track, state, sand_thing_on_map(thing) ? place : ""},
                         FALSE);
    }
}

static void write_situation(SandBooklet *booklet, const SandTable *table)
{
    g_autofree char *weather = sand_weather_text(table);
    g_autofree char *length =
        g_strdup_printf(_("The game ends after turn %d. † marks house figures."), table->scenario->turns);
    g_autofree char *situation = g_strjoin(weather[0] != '\0' ? ". " : "", weather, length, NULL);
    sand_booklet_text(booklet, situation);
    for (int i = 0; i < table->state->n_things; i++) {
        g_autofree char *condition = sand_condition_text(table, i);
        g_autofree char *line =
            g_strdup_printf(_("%s: %s"), sand_name(sand_table_thing(table, i)->who->name), condition);
        if (!sand_thing_is_piece(sand_table_thing(table, i)) && condition[0] != '\0')
            sand_booklet_text(booklet, line);
    }
    SandAgenda agenda;
    sand_table_agenda(table, SAND_AGENDA_DUTIES, &agenda);
    g_autoptr(GString) rolls = g_string_new(NULL);
    for (const SandTask *task = agenda.tasks; task < agenda.tasks + agenda.count; task++) {
        g_autofree char *text =
            task->kind == SAND_TASK_PROCEDURE ? sand_engagement_text(table, &task->engagement) : NULL;
        if (text != NULL)
            sand_list_append(rolls, "; ", text);
    }
    g_autofree char *waiting = g_strdup_printf(_("Still to roll — %s."), rolls->str);
    if (rolls->len > 0)
        sand_booklet_text(booklet, waiting);
}

void sand_write_state_sheet(SandBooklet *booklet, const SandTable *table)
{
    g_autofree char *moment = sand_moment_text(table, table->state->moment);
    sand_booklet_chapter(booklet, moment);
    write_situation(booklet, table);
    sand_booklet_write(booklet, sand_add_conditions(sand_paragraphs_new(), table));
    g_auto(SandMapFigure) map =
        sand_map_figure_new(booklet, table, MIN(booklet->y - booklet->frame.min.y + 8, 260), TRUE);
    sand_write_map(booklet, &map, table, NULL, moment);
    for (int side = 0; side < table->scenario->n_sides; side++)
        write_army(booklet, table, side);
    sand_booklet_write(booklet, sand_view_reference(table, booklet->scale));
}
