#include "app/panels/log-model.h"

#include "view/narration.h"

struct _SandLogModel {
    GObject parent_instance;
    SandDocument *document;
    guint count;
    SandScale scale;
    guint sides;         /* whose cards it shows */
    SandReplay *journal; /* made when a row is wanted, and good until the game changes */
};

static GType get_item_type(GListModel *model)
{
    return GTK_TYPE_STRING_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return SAND_LOG_MODEL(model)->count;
}

static gpointer get_item(GListModel *model, guint position)
{
    SandLogModel *self = SAND_LOG_MODEL(model);
    const SandGame *game = sand_document_game(self->document);
    if (position >= self->count)
        return NULL;
    const SandEntry *entry = game->history->entries->pdata[self->count - 1 - position];
    if (self->journal == NULL)
        self->journal = sand_replay_new_journal(game);
    g_auto(SandStory) story = sand_narrate_step(self->journal, self->count - 1 - position, self->scale);
    g_autofree char *moment = sand_moment_text(&game->table, entry->moment);
    g_autofree char *details = g_strjoinv(sand_entry_count_rolls(entry) > 1 ? "\n\n" : "\n", story.details);
    g_autofree char *markup =
        g_markup_printf_escaped("<span size='smaller' alpha='60%%'>%u · %s</span>\n<span "
                                "strikethrough='%s'><span weight='%s'>%s</span><small>%s%s</small></span>",
                                self->count - position, moment, entry->undone ? "true" : "false",
                                sand_entry_roll(entry) != NULL ? "bold" : "normal", story.headline,
                                details[0] != '\0' ? "\n" : "", details);
    return gtk_string_object_new(markup);
}

static void implement_list_model(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(SandLogModel, sand_log_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, implement_list_model))

static void dispose(GObject *object)
{
    g_clear_pointer(&SAND_LOG_MODEL(object)->journal, sand_replay_free);
    g_clear_object(&SAND_LOG_MODEL(object)->document);
    G_OBJECT_CLASS(sand_log_model_parent_class)->dispose(object);
}

static void sand_log_model_class_init(SandLogModelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void sand_log_model_init(SandLogModel *self)
{
}

static void start_over(SandLogModel *self)
{
    const guint before = self->count;
    g_clear_pointer(&self->journal, sand_replay_free);
    self->count = sand_document_game(self->document)->history->entries->len;
    self->scale = sand_document_scale(self->document);
    self->sides = sand_document_viewer(self->document)->sides;
    g_list_model_items_changed(G_LIST_MODEL(self), 0, before, self->count);
}

static void catch_up(SandLogModel *self)
{
    const SandHistory *history = sand_document_game(self->document)->history;
    const guint added = history->entries->len - self->count;
    self->count += added;
    g_clear_pointer(&self->journal, sand_replay_free);
    g_list_model_items_changed(G_LIST_MODEL(self), 0, 0, added);
    if (self->scale != sand_document_scale(self->document) ||
        self->sides != sand_document_viewer(self->document)->sides)
        start_over(self);
    /* An undo or a redo also changes how its subject is shown. */
    const SandEntry *subject = added > 0 ? sand_history_last(history)->subject : NULL;
    guint position = 0;
    while (subject != NULL && history->entries->pdata[self->count - 1 - position] != subject)
        position++;
    if (subject != NULL)
        g_list_model_items_changed(G_LIST_MODEL(self), position, 1, 1);
}

SandLogModel *sand_log_model_new(SandDocument *document)
{
    SandLogModel *self = g_object_new(SAND_TYPE_LOG_MODEL, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(start_over), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(catch_up), self, G_CONNECT_SWAPPED);
    start_over(self);
    return self;
}
