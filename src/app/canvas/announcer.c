#include "app/canvas/announcer.h"

#include "app/widgets/widgets.h"
#include "base/text.h"
#include "play/narration.h"
#include "play/whereabouts.h"

/* One key can make several changes, and each new description would cut the last one short. */
enum { SETTLING_MILLISECONDS = 80 };

typedef struct {
    GtkWidget *widget;
    SandFocus *focus;
    guint told; /* entries of the log */
    char *refusal;
    guint timer;
} Announcer;

static void add_line(GString *text, char *taken)
{
    g_autofree char *line = taken;
    if (line != NULL && line[0] != '\0')
        sand_list_append(text, "\n", line);
}

static void tell_news(Announcer *self, GString *text)
{
    const SandGame *game = sand_document_game(sand_focus_document(self->focus));
    const SandEntry *last = sand_history_last(game->history);
    add_line(text, g_steal_pointer(&self->refusal));
    if (self->told == game->history->entries->len)
        return;
    self->told = game->history->entries->len;
    g_auto(SandStory) story = sand_narrate(last, &game->table, sand_focus_scale(self->focus));
    add_line(text, g_strdup(story.headline));
    add_line(text, sand_entry_count_rolls(last) > 1 ? sand_list_results(last, &game->table)
                                                    : sand_story_upshot(&story, FALSE));
}

static void tell_roll_in_hand(SandFocus *focus, const SandAssessment *assessment, GString *text)
{
    const SandTable *table = sand_focus_table(focus);
    add_line(text, sand_engagement_text(table, &assessment->engagement));
    const SandVerdict *words =
        assessment->verdict.reason != NULL ? &assessment->verdict : &assessment->prompt;
    if (words->reason != NULL)
        add_line(text, sand_verdict_text(words, table, sand_focus_scale(focus)));
    SandAssessment sequel;
    const SandAssessment *roll = sand_assess_sequel(&sequel, table, assessment) ? &sequel : assessment;
    if (assessment->verdict.reason != NULL || sand_assessment_dice(roll, table->state->figures) == 0)
        return;
    SandOdds odds;
    sand_assessment_odds(roll, table->state->figures, &odds);
    add_line(text, sand_brief_odds(roll->procedure, &odds));
}

static gboolean announce(gpointer announcer)
{
    Announcer *self = announcer;
    const SandTable *table = sand_focus_table(self->focus);
    const SandSelection *selection = sand_focus_selection(self->focus);
    const SandAssessment *assessment = sand_focus_assessment(self->focus);
    g_autoptr(GString) text = g_string_new(NULL);
    self->timer = 0;
    tell_news(self, text);
    if (assessment != NULL)
        tell_roll_in_hand(self->focus, assessment, text);
    if (selection->count > 0) {
        add_line(text, sand_thing_title(table, selection->things[0]));
        add_line(text, sand_piece_description(table, selection->things[0], sand_focus_scale(self->focus)));
    } else if (assessment == NULL) {
        g_autofree char *moment = sand_moment_text(table, table->state->moment);
        if (strstr(text->str, moment) == NULL)
            add_line(text, g_steal_pointer(&moment));
        add_line(text, g_strdup(_("Space takes the next unit that has to act.")));
    }
    sand_widget_describe(self->widget, text->str);
    return G_SOURCE_REMOVE;
}

static Announcer *announcer_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "sand-announcer");
}

static void announce_soon(GtkWidget *widget)
{
    Announcer *self = announcer_of(widget);
    if (self->timer == 0)
        self->timer = g_timeout_add(SETTLING_MILLISECONDS, announce, self);
}

static void take_refusal(GtkWidget *widget, const char *reason)
{
    sand_replace_text(&announcer_of(widget)->refusal, reason);
    announce_soon(widget);
}

static void take_new_game(GtkWidget *widget)
{
    announcer_of(widget)->told = 0;
}

static void free_announcer(gpointer announcer)
{
    Announcer *self = announcer;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_object_unref(self->focus);
    g_free(self->refusal);
    g_free(self);
}

void sand_announce_on(GtkWidget *widget, SandFocus *focus)
{
    const Announcer announcer = {.widget = widget, .focus = g_object_ref(focus)};
    g_object_set_data_full(G_OBJECT(widget), "sand-announcer", g_memdup2(&announcer, sizeof announcer),
                           free_announcer);
    SandDocument *document = sand_focus_document(focus);
    g_signal_connect_object(document, "replaced", G_CALLBACK(take_new_game), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "refused", G_CALLBACK(take_refusal), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "changed", G_CALLBACK(announce_soon), widget, G_CONNECT_SWAPPED);
    announce_soon(widget);
}
