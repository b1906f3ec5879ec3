#include "view/speech.h"

#include "base/text.h"
#include "view/narration.h"
#include "view/orders.h"
#include "view/result.h"
#include "view/whereabouts.h"
#include "view/wording.h"

enum { LINES_SPOKEN = 3 };

static void add_line(GString *text, const char *line)
{
    if (line != NULL && line[0] != '\0')
        sand_list_append(text, "\n", line);
}

static void tell_roll(GString *text, const SandRollView *roll)
{
    g_autofree char *name = roll->parties[0] != '\0'
                                ? g_strdup_printf(_("%s: %s"), roll->title, roll->parties)
                                : g_strdup(roll->title);
    add_line(text, name);
    add_line(text, roll->refusal != NULL ? roll->refusal : roll->prompt);
    if (roll->can_go && !roll->overrules)
        add_line(text, roll->brief);
}

static void tell_news(GString *text, const SandNewsLine *line)
{
    g_autofree char *words = sand_news_line_text(line);
    add_line(text, words);
}

static void tell_digest(GString *text, const SandDigest *digest)
{
    add_line(text, _("What happened"));
    add_line(text, digest->losses);
    for (guint i = 0; i < MIN(digest->lines->len, LINES_SPOKEN); i++)
        tell_news(text, &g_array_index(digest->lines, SandNewsLine, i));
    add_line(text, _("J goes through it, line by line."));
}

char *sand_speech_text(const SandViewer *viewer, const SandTopics *topics)
{
    const SandTable *table = &viewer->game->table;
    GString *text = g_string_new(topics->remark);
    if (topics->ordering != SAND_NO_ORDER) {
        g_autofree char *how = g_strdup_printf(
            _("%s. The arrows move a cross, L fixes one end of the line, and Space gives the order."),
            _(SAND_ORDER_KINDS[topics->ordering].label));
        add_line(text, topics->remark == NULL ? how : NULL);
        return g_string_free(text, FALSE);
    }
    if (topics->line != NULL) {
        tell_news(text, topics->line);
        return g_string_free(text, FALSE);
    }
    if (topics->news != NULL && (topics->digest == NULL || sand_entry_count_throws(topics->news) <= 1)) {
        g_auto(SandResultView) result = sand_view_result(viewer, topics->news);
        add_line(text, result.headline);
        add_line(text, result.upshot);
    }
    if (topics->digest != NULL)
        tell_digest(text, topics->digest);
    if (topics->roll != NULL)
        tell_roll(text, topics->roll);
    if (topics->selected != SAND_NONE) {
        g_autofree char *title = sand_thing_title(table, topics->selected);
        g_autofree char *description = sand_piece_description(table, topics->selected, viewer->scale);
        g_autofree char *order =
            topics->orders != NULL ? sand_order_text(table, topics->orders, topics->selected) : NULL;
        add_line(text, title);
        add_line(text, order);
        add_line(text, description);
        g_autofree char *prospects =
            topics->prospects != NULL ? sand_prospects_text(viewer, topics->prospects) : NULL;
        add_line(text, prospects);
    } else if (topics->roll == NULL) {
        g_autofree char *moment = sand_progress_text(table);
        add_line(text, strstr(text->str, moment) == NULL ? moment : NULL);
        add_line(text, _("Space takes the next unit that has to act."));
    }
    return g_string_free(text, FALSE);
}
