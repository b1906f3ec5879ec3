#include "model/bulletin.h"

struct _SandBulletin {
    GObject parent_instance;
    SandDocument *document;
    guint entries_seen;
    SandResultView last;
    SandResultCardView *card; /* or NULL */
    SandDigest *digest;       /* made when it is first wanted */
    guint steps;              /* that it tells of */
    int visited;              /* or SAND_NONE */
    gboolean has_gone_on, is_closed, is_held;
};

G_DEFINE_FINAL_TYPE(SandBulletin, sand_bulletin, G_TYPE_OBJECT)

static void forget(SandBulletin *self)
{
    g_clear_pointer(&self->digest, sand_digest_free);
    g_clear_pointer(&self->card, sand_result_card_view_free);
    sand_result_view_clear(&self->last);
    self->last = (SandResultView){0};
    self->steps = 0;
    self->visited = SAND_NONE;
}

static void follow_game(SandBulletin *self)
{
    const SandViewer *viewer = sand_document_viewer(self->document);
    const SandHistory *history = viewer->game->history;
    forget(self);
    if (history->entries->len != self->entries_seen)
        self->has_gone_on = self->is_closed = FALSE;
    self->entries_seen = history->entries->len;
    self->last = sand_view_result(viewer, sand_history_last(history));
    self->card = sand_view_result_card(viewer);
    self->steps = sand_steps_to_digest(viewer->game, sand_document_own_side(self->document));
}

static void take_new_game(SandBulletin *self)
{
    forget(self);
    self->entries_seen = 0;
}

SandBulletin *sand_bulletin_new(SandDocument *document)
{
    SandBulletin *self = g_object_new(SAND_TYPE_BULLETIN, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(take_new_game), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_game), self, G_CONNECT_SWAPPED);
    follow_game(self);
    return self;
}

const SandResultView *sand_bulletin_last_step(SandBulletin *self)
{
    return &self->last;
}

const SandResultCardView *sand_bulletin_result(SandBulletin *self)
{
    return self->has_gone_on ? NULL : self->card;
}

gboolean sand_bulletin_shows_fight(SandBulletin *self)
{
    return sand_bulletin_result(self) != NULL && self->card->roll->engagement.target != SAND_NONE;
}

void sand_bulletin_go_on(SandBulletin *self)
{
    if (sand_bulletin_result(self) == NULL && self->visited == SAND_NONE)
        return;
    self->has_gone_on = TRUE;
    self->visited = SAND_NONE;
    g_signal_emit_by_name(self, "changed");
}

const SandDigest *sand_bulletin_digest(SandBulletin *self)
{
    if (self->steps == 0 || self->is_closed || self->is_held)
        return NULL;
    if (self->digest == NULL)
        self->digest = sand_view_digest(sand_document_viewer(self->document), self->steps,
                                        sand_document_own_side(self->document));
    return self->digest->lines->len > 0 ? self->digest : NULL;
}

void sand_bulletin_hold_digest(SandBulletin *self, gboolean is_held)
{
    if (self->is_held == is_held)
        return;
    self->is_held = is_held;
    g_signal_emit_by_name(self, "changed");
}

void sand_bulletin_close_digest(SandBulletin *self)
{
    self->is_closed = TRUE;
    g_signal_emit_by_name(self, "changed");
}

void sand_bulletin_visit(SandBulletin *self, guint line)
{
    sand_bulletin_go_on(self);
    self->visited = (int)line;
    g_signal_emit_by_name(self, "visited");
}

gboolean sand_bulletin_visit_next(SandBulletin *self, int step)
{
    const SandDigest *digest = sand_bulletin_digest(self);
    if (digest == NULL)
        return FALSE;
    sand_bulletin_visit(self, (guint)sand_step_round(self->visited, step, (int)digest->lines->len));
    return TRUE;
}

const SandNewsLine *sand_bulletin_visited(SandBulletin *self)
{
    return self->visited != SAND_NONE && sand_bulletin_digest(self) != NULL
               ? &g_array_index(self->digest->lines, SandNewsLine, self->visited)
               : NULL;
}

static void finalize(GObject *object)
{
    forget(SAND_BULLETIN(object));
    g_object_unref(SAND_BULLETIN(object)->document);
    G_OBJECT_CLASS(sand_bulletin_parent_class)->finalize(object);
}

static void sand_bulletin_class_init(SandBulletinClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", SAND_TYPE_BULLETIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("visited", SAND_TYPE_BULLETIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sand_bulletin_init(SandBulletin *self)
{
}
