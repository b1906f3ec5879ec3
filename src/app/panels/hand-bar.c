#include "app/panels/hand-bar.h"

#include "base/text.h"
#include "model/card-play.h"

struct _SandHandBar {
    AdwBin parent_instance;
    SandFocus *focus;
    GtkBox *hands;
    GArray *views; /* of SandHandView */
    GArray *cards; /* of Card, for each button by its number */
    char *shown;   /* tells whether the buttons are still right, so that the keyboard keeps its place */
};

typedef struct {
    guint hand, place;
    GtkWidget *button;
} Card;

G_DEFINE_FINAL_TYPE(SandHandBar, sand_hand_bar, ADW_TYPE_BIN)

enum { MOST_BACKS = 8 };

/* Playing it brings new views. */
static void play(SandHandBar *self, GtkWidget *button)
{
    const Card card = g_array_index(self->cards, Card, sand_widget_number(button));
    g_autoptr(GArray) views = g_array_ref(self->views);
    sand_card_play(self->focus, &g_array_index(views, SandHandView, card.hand), card.place);
}

static GtkWidget *make_card(SandHandBar *self, const SandHandView *hand, guint place)
{
    const SandChoice *kind = hand->cards->pdata[place];
    g_autofree char *symbol = g_strconcat("hand-", kind->id, NULL);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), hand->owner, _(kind->label));
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *picture = sand_picture_new(symbol);
    gtk_widget_set_vexpand(picture, TRUE);
    gtk_box_append(GTK_BOX(face), picture);
    gtk_box_append(GTK_BOX(face), gtk_label_new(_(kind->label)));
    const Card card = {(guint)(hand - &g_array_index(self->views, SandHandView, 0)), place,
                       sand_button_new("", (int)self->cards->len, G_CALLBACK(play), self)};
    gtk_button_set_child(GTK_BUTTON(card.button), face);
    gtk_widget_add_css_class(card.button, "playing-card");
    gtk_widget_add_css_class(card.button, kind->id);
    sand_widget_set_name(card.button, name);
    g_array_append_val(self->cards, card);
    return card.button;
}

static void add_hand(SandHandBar *self, const SandHandView *hand)
{
    g_autofree char *text = sand_hand_text(hand);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 3, "vexpand", TRUE, NULL);
    GtkWidget *owner = sand_label_new(hand->cards->len > 0 ? hand->owner : text, "section");
    gtk_label_set_wrap(GTK_LABEL(owner), FALSE);
    for (guint place = 0; place < hand->cards->len; place++)
        gtk_box_append(GTK_BOX(row), make_card(self, hand, place));
    for (int backs = 0; !hand->is_open && backs < MIN(hand->count, MOST_BACKS); backs++)
        gtk_box_append(GTK_BOX(row),
                       g_object_new(ADW_TYPE_BIN, "css-classes", (const char *[]){"card-back", NULL}, NULL));
    if (hand->hand.holder != SAND_BATTLE)
        sand_widget_light_on_hover(column, self->focus, SAND_BY_THING(hand->hand.holder));
    gtk_box_append(GTK_BOX(column), owner);
    gtk_box_append(GTK_BOX(column), row);
    gtk_box_append(self->hands, column);
}

/* Those that are face up come first. */
static void lay_out(SandHandBar *self, const GArray *hands)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < hands->len; i++) {
        g_autofree char *text = sand_hand_text(&g_array_index(hands, SandHandView, i));
        sand_list_append(all, "\n", text);
    }
    if (g_strcmp0(all->str, self->shown) == 0)
        return;
    sand_replace_text(&self->shown, all->str);
    sand_box_clear(self->hands);
    g_array_set_size(self->cards, 0);
    for (int open = 1; open >= 0; open--)
        for (guint i = 0; i < hands->len; i++)
            if (g_array_index(hands, SandHandView, i).is_open == open)
                add_hand(self, &g_array_index(hands, SandHandView, i));
}

static void refresh(SandHandBar *self)
{
    const SandViewer *viewer = sand_focus_viewer(self->focus);
    gtk_widget_set_visible(GTK_WIDGET(self), viewer->game->table.system->deck != NULL);
    g_clear_pointer(&self->views, g_array_unref);
    self->views = sand_view_hands(&viewer->game->table, viewer->sides);
    lay_out(self, self->views);
    for (guint i = 0; i < self->cards->len; i++) {
        const Card *card = &g_array_index(self->cards, Card, i);
        const SandCardUse use =
            sand_card_use(self->focus, &g_array_index(self->views, SandHandView, card->hand), card->place);
        gtk_widget_set_sensitive(card->button, use.can_play);
        gtk_widget_set_tooltip_text(card->button, use.use);
        sand_widget_describe(card->button, use.use);
        sand_widget_set_style(card->button, "held-out", use.is_held_out);
    }
}

void sand_hand_bar_bind(SandHandBar *self, SandFocus *focus)
{
    self->focus = focus;
    g_signal_connect_object(focus, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void finalize(GObject *object)
{
    g_array_unref(SAND_HAND_BAR(object)->cards);
    g_clear_pointer(&SAND_HAND_BAR(object)->views, g_array_unref);
    g_free(SAND_HAND_BAR(object)->shown);
    G_OBJECT_CLASS(sand_hand_bar_parent_class)->finalize(object);
}

static void sand_hand_bar_class_init(SandHandBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/sandtable/ui/hand-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SandHandBar, hands);
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sand_hand_bar_init(SandHandBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cards = g_array_new(FALSE, FALSE, sizeof(Card));
}
