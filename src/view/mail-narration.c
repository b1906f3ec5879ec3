#include "view/mail-narration.h"

#include "base/text.h"
#include "rules/figures.h"
#include "store/own-tables.h"

typedef struct {
    int steps, undone_rolls, typed_rolls, overrulings;
} Conduct;

static void weigh(const SandEntry *entry, const SandTable *table, Conduct *conduct)
{
    const gboolean undoes = entry->kind == SAND_ENTRY_UNDO;
    const GArray *events = undoes ? entry->subject->events : entry->events;
    gboolean overrules = sand_entry_is_umpires(entry);
    for (guint i = 0; i < events->len; i++) {
        const SandEvent *event = &g_array_index(events, SandEvent, i);
        const SandRoll *roll = event->kind == SAND_EVENT_ROLL ? event->roll : NULL;
        conduct->undone_rolls += undoes && roll != NULL && (roll->dice.count > 0 || roll->is_hidden);
        conduct->typed_rolls += !undoes && roll != NULL && roll->typed;
        overrules = overrules || (roll != NULL &&
                                  sand_overrules_table(table->system->procedures[roll->engagement.procedure],
                                                       &roll->overrides));
    }
    conduct->steps += entry->kind != SAND_ENTRY_SETUP && entry->kind != SAND_ENTRY_MAIL;
    conduct->overrulings += !undoes && overrules;
}

gboolean sand_entry_is_irregular(const SandEntry *entry, const SandTable *table)
{
    Conduct conduct = {0};
    weigh(entry, table, &conduct);
    return conduct.undone_rolls + conduct.typed_rolls + conduct.overrulings > 0;
}

static void tell_count(GPtrArray *lines, const char *sentence, int count)
{
    g_autofree char *digits = g_strdup_printf("%d", count);
    g_autoptr(GString) line = g_string_new(sentence);
    g_string_replace(line, "{n}", digits, 1);
    if (count > 0)
        g_ptr_array_add(lines, g_strdup(line->str));
}

/* The first letter brings the sender's tables, and both players go by those. */
static void compare_tables(const SandEntry *letter, const SandTable *table, GPtrArray *lines)
{
    const int count = table->system->figures.count;
    g_autofree SandFigure *ours = sand_own_tables_load(table->system, NULL);
    ours = ours != NULL ? ours : sand_system_default_figures(table->system);
    g_autofree SandFigure *theirs = g_memdup2(table->state->figures, (gsize)count * sizeof *theirs);
    g_autofree gboolean *is_known = g_new0(gboolean, (gsize)count);
    for (const SandEntry *entry = letter; entry != NULL; entry = entry->before)
        for (guint i = entry->events->len; i > 0 && !entry->undone; i--) {
            const SandEvent *event = &g_array_index(entry->events, SandEvent, i - 1);
            if (event->kind == SAND_EVENT_FIGURE && !is_known[event->figure.index]) {
                theirs[event->figure.index] = event->figure.now;
                is_known[event->figure.index] = TRUE;
            }
        }
    for (int i = 0; i < count; i++) {
        g_autofree char *title =
            theirs[i].value != ours[i].value ? sand_figure_title(table->system, i) : NULL;
        if (title != NULL)
            g_ptr_array_add(
                lines,
                g_strdup_printf(
                    _("The sender's tables differ from yours: “%s” is %s in this game, and you have %s."),
                    title, sand_numeral(theirs[i].value).text, sand_numeral(ours[i].value).text));
    }
}

static void tell_letter(const SandEntry *entry, const SandTable *table, GPtrArray *lines)
{
    Conduct seen = {0};
    for (const SandEntry *step = entry->before; step != NULL && step->letter == 0; step = step->before)
        weigh(step, table, &seen);
    g_ptr_array_add(
        lines, g_strdup_printf(
                   sand_ngettext("Letter %u (%s) has %d step.", "Letter %u (%s) has %d steps.", seen.steps),
                   entry->letter, sand_name(table->scenario->sides[entry->mark->side].name), seen.steps));
    tell_count(lines, sand_ngettext("{n} roll was undone.", "{n} rolls were undone.", seen.undone_rolls),
               seen.undone_rolls);
    tell_count(lines,
               sand_ngettext("{n} roll had typed dice.", "{n} rolls had typed dice.", seen.typed_rolls),
               seen.typed_rolls);
    tell_count(lines,
               sand_ngettext("{n} step overruled the rules or the table.",
                             "{n} steps overruled the rules or the table.", seen.overrulings),
               seen.overrulings);
    if (seen.undone_rolls + seen.typed_rolls + seen.overrulings == 0)
        g_ptr_array_add(lines, g_strdup(_("No roll was undone or typed, and nothing was overruled.")));
    if (entry->letter == 1 && entry->mark->act == SAND_MAIL_RECEIVE)
        compare_tables(entry, table, lines);
    for (int i = 0; i < sand_standing_answers().count; i++)
        if (sand_set_has(entry->mark->answers, i))
            g_ptr_array_add(
                lines, g_strdup_printf(_("Standing answer: %s."), _(sand_standing_answers().items[i].label)));
}

void sand_tell_postmark(const SandEntry *entry, const SandTable *table, GPtrArray *lines)
{
    if (entry->letter > 0)
        tell_letter(entry, table, lines);
    else
        g_ptr_array_add(lines,
                        g_strdup_printf(entry->mark->act == SAND_MAIL_BEGIN ? _("%s: play by mail begins.")
                                                                            : _("%s: play by mail ends."),
                                        sand_name(table->scenario->sides[entry->mark->side].name)));
}

char *sand_mail_stops_computer(const SandGame *game, SandControl control)
{
    const SandPost *post = &game->history->post;
    const gboolean is_held_up = sand_post_is_waiting(post) || sand_mail_is_due(game);
    g_autofree char *status = is_held_up ? sand_mail_status(game) : NULL;
    if (post->is_on && control.commands == 0 && control.sides == 1U << (guint)sand_post_opponent(post))
        return g_strdup_printf(_("By mail, the computer cannot play your opponent's side (%s)."),
                               sand_name(game->table.scenario->sides[sand_post_opponent(post)].name));
    return is_held_up ? g_strdup_printf(_("The computer has stopped. %s"), status) : NULL;
}

char *sand_mail_status(const SandGame *game)
{
    const SandPost *post = &game->history->post;
    const char *own = sand_name(game->table.scenario->sides[post->side].name);
    const char *other = sand_name(game->table.scenario->sides[sand_post_opponent(post)].name);
    SandScore score;
    sand_table_score(&game->table, &score);
    if (sand_post_is_waiting(post))
        return g_strdup_printf(
            _("Letter %u is written. Send it to your opponent (%s), and open the answer here."),
            post->letters->len, other);
    if (score.is_final)
        return g_strdup_printf(
            _("The battle is over. A letter gives your opponent (%s) any moves not yet seen."), other);
    return sand_mail_is_due(game) ? g_strdup_printf(_("%s to decide next. Send your moves."), other)
                                  : g_strdup_printf(_("You play by mail as %s, and it is your move."), own);
}
