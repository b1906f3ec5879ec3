#include "host/panels.h"

#include "play/division.h"
#include "view/agenda.h"
#include "view/briefing.h"
#include "view/narration.h"
#include "view/playsheet.h"
#include "view/scoreboard.h"
#include "view/wording.h"

enum { MOST_NEWS = 12 };

static void put_digest(JsonBuilder *out, const SandDigest *digest)
{
    sand_begin_group(out, "list digest", _("What happened"));
    sand_put_words(out, "strong", digest->losses);
    for (guint i = 0; i < MIN(digest->lines->len, MOST_NEWS); i++) {
        const SandNewsLine *line = &g_array_index(digest->lines, SandNewsLine, i);
        sand_put_button(out, (SandButton){line->title, SAND_GESTURE_SELECT,
                                          line->things != NULL && line->things->len > 0
                                              ? g_array_index(line->things, int, 0)
                                              : SAND_BATTLE,
                                          .detail = line->detail,
                                          .style = sand_is_bad_news(line, digest->reader) ? "bad" : NULL});
    }
    sand_end_group(out);
}

static void put_agenda(JsonBuilder *out, const SandGuest *guest)
{
    const SandAgenda *agenda = sand_focus_agenda(guest->focus);
    g_auto(SandAgendaSheet) sheet = sand_view_agenda(sand_focus_viewer(guest->focus), agenda);
    sand_put_words(
        out, "", sand_seat_is_of(guest->chair->seat, agenda->side) || agenda->is_over ? sheet.advice : NULL);
    sand_put_unit_panel(out, guest);
    sand_begin_group(out, "list", sheet.count);
    for (int i = 0; i < agenda->count; i++) {
        const SandItem *item = &g_array_index(sheet.tasks, SandItem, i);
        sand_put_button(out, (SandButton){item->title, SAND_GESTURE_TASK, i, .detail = item->detail,
                                          .style = agenda->tasks[i].begun &&
                                                           !sand_is_deploying(sand_focus_table(guest->focus))
                                                       ? "faint"
                                                       : NULL});
    }
    sand_end_group(out);
    for (guint i = 0; i < sheet.arrivals->len; i++) {
        sand_put_words(out, "strong", g_array_index(sheet.arrivals, SandItem, i).title);
        sand_put_words(out, "note", g_array_index(sheet.arrivals, SandItem, i).detail);
    }
    if (agenda->count > 0 && !sand_table_is_tracked(sand_focus_table(guest->focus)))
        sand_put_button(out, (SandButton){_("Suggest"), SAND_GESTURE_SUGGEST});
}

static void put_losses(JsonBuilder *out, const SandGuest *guest)
{
    g_auto(SandScoreboard) board = sand_view_scoreboard(sand_focus_viewer(guest->focus));
    g_autoptr(GArray) rows = sand_rows_of_text();
    const SandScenario *scenario = sand_focus_table(guest->focus)->scenario;
    for (guint i = 0; i < board.gauges->len; i++) {
        const SandGauge *gauge = &g_array_index(board.gauges, SandGauge, i);
        const char *side = gauge->side != SAND_NONE ? sand_name(scenario->sides[gauge->side].name) : NULL;
        if (side != NULL && (i == 0 || gauge[-1].side != gauge->side) && strstr(gauge->title, side) == NULL)
            sand_row_add(rows, SAND_ROW_HEADING, NULL, g_strdup(side));
        sand_row_add(rows, SAND_ROW_CHANCE, g_strdup(gauge->figures), g_strdup(gauge->title))->chance =
            gauge->share;
    }
    sand_begin_group(out, "list", _("Losses"));
    sand_put_rows(out, rows);
    sand_end_group(out);
}

static void put_turn(JsonBuilder *out, const SandGuest *guest)
{
    const SandAdviceView *advice = sand_advice_view(guest->advice);
    const SandDigest *digest = sand_focus_digest(guest->focus);
    if (advice != NULL) {
        sand_begin_group(out, "advice", advice->heading);
        sand_put_words(out, "note", advice->grounds);
        sand_put_button(out, (SandButton){_("Go Ahead"), SAND_GESTURE_TAKE_ADVICE, .style = "main"});
        sand_put_button(out, (SandButton){_("Cancel"), SAND_GESTURE_BACK});
        sand_end_group(out);
    }
    const gboolean is_listing =
        sand_focus_assessment(guest->focus) == NULL && sand_focus_selection(guest->focus)->count == 0;
    const gboolean leads =
        digest != NULL && is_listing &&
        (sand_digest_bad_news(digest) != NULL || !sand_live_awaits(guest->live, guest->chair));
    if (leads)
        put_digest(out, digest);
    if (sand_focus_assessment(guest->focus) != NULL)
        sand_put_roll_panel(out, guest);
    else if (sand_focus_selection(guest->focus)->count > 0)
        sand_put_unit_panel(out, guest);
    else
        put_agenda(out, guest);
    if (digest != NULL && !leads)
        put_digest(out, digest);
    if (is_listing)
        put_losses(out, guest);
}

static void put_pieces(JsonBuilder *out, const SandGuest *guest, int side, gboolean are_own)
{
    const SandTable *table = sand_focus_table(guest->focus);
    g_autoptr(GArray) chain = sand_chain_of_command(table, side);
    sand_begin_group(out, are_own ? "list" : "fold list", sand_name(table->scenario->sides[side].name));
    for (guint i = 0; i < chain->len; i++) {
        const int piece = g_array_index(chain, int, i);
        if (sand_guest_holds(guest, piece) != are_own)
            continue;
        const gboolean is_leader = sand_table_thing(table, piece)->who->kind == SAND_THING_LEADER;
        g_autofree char *title = sand_thing_title(table, piece);
        g_autofree char *pips = is_leader ? g_strdup("") : sand_pips_text(table, piece);
        g_autofree char *label = g_strjoin("  ", title, pips, NULL);
        g_autofree char *condition = sand_condition_text(table, piece);
        SandEngagement attack;
        /* At a real table, this list is where a target is chosen. */
        const gboolean aims = !are_own && !is_leader &&
                              sand_guest_holds(guest, sand_focus_subjects(guest->focus).things[0]) &&
                              sand_focus_plan_against(guest->focus, piece, &attack);
        sand_put_button(out, (SandButton){label, aims ? SAND_GESTURE_AIM : SAND_GESTURE_SELECT, piece,
                                          .detail = condition, .style = is_leader ? "strong" : "member"});
    }
    sand_end_group(out);
}

static void put_log(JsonBuilder *out, const SandGuest *guest)
{
    const SandViewer *viewer = sand_focus_viewer(guest->focus);
    const GPtrArray *entries = viewer->game->history->entries;
    const guint first = MAX(entries->len, guest->log_length) - guest->log_length;
    g_autoptr(SandReplay) journal = sand_replay_new_journal(viewer->game);
    for (guint number = entries->len; number > first; number--) {
        g_auto(SandStory) story = sand_narrate_step(journal, number - 1, viewer->scale);
        g_autofree char *details = g_strjoinv(" ", story.details);
        sand_put_words(out,
                       ((const SandEntry *)entries->pdata[number - 1])->undone ? "entry undone" : "entry",
                       story.headline);
        sand_put_words(out, "note", details);
    }
    if (first > 0)
        sand_put_button(out, (SandButton){_("Earlier Entries"), SAND_GESTURE_PAGE, SAND_PAGE_LOG});
}

static void put_chat(JsonBuilder *out, const SandGuest *guest)
{
    g_autoptr(GPtrArray) heard = sand_live_heard_by(guest->live, guest->chair);
    sand_put_text_box(out, (SandButton){_("Say to your side"), SAND_GESTURE_SAY, FALSE});
    sand_put_text_box(out, (SandButton){_("Say to all"), SAND_GESTURE_SAY, TRUE});
    for (guint i = heard->len; i > 0; i--) {
        const SandMessage *message = heard->pdata[i - 1];
        g_autofree char *author = sand_chair_title(message->author, sand_focus_table(guest->focus));
        g_autofree char *title =
            message->is_for_all ? g_strdup_printf(_("%s, to all"), author) : g_strdup(author);
        sand_put_words(out, "entry", title);
        sand_put_words(out, "said", message->points ? _("Points at the map.") : message->text);
    }
}

void sand_put_page(JsonBuilder *out, const SandGuest *guest)
{
    const SandViewer *viewer = sand_focus_viewer(guest->focus);
    const SandTable *table = &viewer->game->table;
    g_autoptr(SandReplay) opening =
        guest->page == SAND_PAGE_BRIEFING ? sand_replay_new_opening(viewer->game) : NULL;
    switch (guest->page) {
    case SAND_PAGE_ARMY:
        for (int own = TRUE; own >= FALSE; own--)
            for (int side = 0; side < table->scenario->n_sides; side++)
                put_pieces(out, guest, side, own);
        break;
    case SAND_PAGE_LOG:
        put_log(out, guest);
        break;
    case SAND_PAGE_CHAT:
        put_chat(out, guest);
        break;
    case SAND_PAGE_BRIEFING:
        for (int side = 0; side < table->scenario->n_sides; side++)
            if (sand_seat_is_of(guest->chair->seat, side))
                sand_put_paragraphs(out, sand_view_briefing(&opening->table, table, side, viewer->scale));
        if (viewer->sides == 0)
            sand_put_paragraphs(out, sand_add_conditions(sand_paragraphs_new(), table));
        break;
    case SAND_PAGE_TABLES:
        sand_put_paragraphs(out, sand_view_playsheet(table, viewer->scale));
        break;
    default:
        put_turn(out, guest);
    }
}
