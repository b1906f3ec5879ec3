/* Enough to finish the game on paper. */
#include "base/text.h"
#include "render/paper/map-pages.h"
#include "render/paper/sheets.h"
#include "view/briefing.h"
#include "view/roster.h"
#include "view/wording.h"

static void write_army(SandBooklet *booklet, const SandTable *table, int side)
{
    static const double WIDTHS[][6] = {{0.2, 0.11, 0.22, 0.29, 0.18, 0}, {0.15, 0.34, 0.17, 0.16, 0.18, 0}};
    const double *shares = WIDTHS[table->system->looks.card != NULL];
    sand_booklet_chapter(booklet, sand_name(table->scenario->sides[side].name));
    sand_booklet_text(booklet, sand_loss_track_key(table));
    sand_booklet_row(
        booklet, shares,
        (const char *[]){_("Unit"), _("Rating"), _("Stands"), _("State"), _("West, north, facing")}, TRUE);
    for (int i = 0; i < table->state->n_things; i++) {
        const SandThing *thing = sand_table_thing(table, i);
        if (thing->side != side)
            continue;
        const SandPose pose = thing->place.pose;
        g_autofree char *title = sand_thing_title(table, i);
        g_autofree char *rating = sand_rating_text(table, i);
        g_autofree char *track = sand_loss_track(table, i);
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
    g_autofree char *length = g_strdup_printf(_("The game ends after turn %d."), table->scenario->turns);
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
    sand_write_playsheet(booklet, table);
}
