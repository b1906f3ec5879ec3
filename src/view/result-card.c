#include "view/result-card.h"

#include "base/text.h"
#include "view/blows.h"
#include "view/digest.h"
#include "view/narration.h"

static char *suffered_text(const SandViewer *viewer)
{
    g_autoptr(SandDigest) digest = sand_view_digest(viewer, 1, SAND_NONE);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < digest->lines->len; i++)
        if (g_array_index(digest->lines, SandNewsLine, i).kind == SAND_NEWS_HARM)
            sand_list_append(text, "\n", g_array_index(digest->lines, SandNewsLine, i).title);
    return g_string_free(text, FALSE);
}

static void tell_story(SandResultCardView *view, const SandViewer *viewer, const SandEntry *entry)
{
    g_auto(SandStory) story = sand_narrate(entry, &viewer->game->table, viewer->scale);
    g_autofree char *thrown = sand_throw_text(view->roll, &viewer->game->table, viewer->scale);
    const gboolean is_alone = sand_entry_count_rolls(entry) == 1;
    g_autofree char *results = is_alone ? NULL : sand_list_results(entry, &viewer->game->table);
    GString *effects = g_string_new(story.begins_with_effect ? story.headline : results);
    GString *asides = g_string_new(thrown);
    const guint count = g_strv_length(story.details);
    for (guint i = is_alone ? story.n_workings : count - story.n_footnotes; i < count; i++)
        if (i + story.n_footnotes >= count)
            sand_list_append(asides, " ", story.details[i]);
        else if (i + story.n_footnotes + story.n_late_workings < count)
            sand_list_append(effects, " ", story.details[i]);
    if (effects->len == 0 && view->suffered[0] == '\0' && view->roll->engagement.target != SAND_NONE)
        sand_replace_text(&view->suffered, _("Nobody is harmed."));
    view->story = g_string_free(effects, FALSE);
    view->asides = g_string_free(asides, FALSE);
}

/* The dice of all the rolls of a series, or none where the step is no such thing. */
static SandDice dice_of_series(const SandTable *table, const SandEntry *entry, const SandRoll **first)
{
    SandDice dice = {0};
    const SandRoll *head = NULL;
    for (guint i = 0; i < entry->events->len; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        if (event->kind != SAND_EVENT_ROLL ||
            table->system->procedures[event->roll->engagement.procedure]->series == NULL)
            continue;
        head = head != NULL ? head : event->roll;
        if (!sand_engagement_equal(&head->engagement, &event->roll->engagement))
            return (SandDice){0};
        for (int die = 0; die < event->roll->dice.count && dice.count < SAND_MAX_DICE; die++, dice.count++) {
            dice.kinds[dice.count] = event->roll->dice.kinds[die];
            dice.faces[dice.count] = event->roll->dice.faces[die];
        }
    }
    *first = head;
    return dice;
}

static SandResultCardView *view_series(const SandViewer *viewer, const SandEntry *entry)
{
    const SandTable *table = &viewer->game->table;
    SandResultCardView view = {0};
    view.dice = dice_of_series(table, entry, &view.roll);
    if (view.dice.count == 0)
        return NULL;
    view.title = sand_engagement_text(table, &view.roll->engagement);
    view.suffered = suffered_text(viewer);
    view.outcome = g_strdup(view.suffered[0] != '\0' ? _("Blows are traded") : _("Nobody is harmed."));
    view.story = sand_list_results(entry, table);
    view.asides = g_strdup(_("The dice are in the order of the rolls. The log has each in full."));
    view.modifiers = sand_rows_of_text();
    return g_memdup2(&view, sizeof view);
}

/* Standing answers may carry a fight on past the player's own roll. */
static const SandRoll *chief_roll(const SandTable *table, const SandEntry *entry)
{
    for (guint i = 0; i < entry->events->len && entry->answered; i++) {
        const SandEvent *event = &g_array_index(entry->events, SandEvent, i);
        if (event->kind == SAND_EVENT_ROLL && sand_is_thrown(table, event->roll))
            return table->system->procedures[event->roll->engagement.procedure]->series == NULL ? event->roll
                                                                                                : NULL;
    }
    return sand_entry_count_rolls(entry) == 1 ? sand_entry_roll(entry) : sand_entry_lone_throw(entry);
}

SandResultCardView *sand_view_result_card(const SandViewer *viewer)
{
    const SandTable *table = &viewer->game->table;
    const SandEntry *entry = sand_history_last(viewer->game->history);
    const SandRoll *roll = chief_roll(table, entry);
    if (roll == NULL)
        return view_series(viewer, entry);
    if (!sand_is_thrown(table, roll))
        return NULL;
    SandResultCardView view = {
        roll,
        sand_roll_title(table, roll),
        sand_roll_result_text(table->system->procedures[roll->engagement.procedure], roll),
        suffered_text(viewer),
        .modifiers = sand_rows_of_text(),
        .dice = roll->dice};
    tell_story(&view, viewer, entry);
    for (const SandModifier *modifier = roll->modifiers; modifier < roll->modifiers + roll->n_modifiers;
         modifier++)
        sand_row_add(view.modifiers, SAND_ROW_MODIFIER, g_strdup(sand_signed_numeral(modifier->value).text),
                     sand_modifier_text(table, modifier))
            ->cause = modifier->cause;
    return g_memdup2(&view, sizeof view);
}

void sand_result_card_view_free(SandResultCardView *view)
{
    g_free(view->title);
    g_free(view->outcome);
    g_free(view->suffered);
    g_free(view->story);
    g_free(view->asides);
    g_array_unref(view->modifiers);
    g_free(view);
}
