#include "app/widgets/context-menu.h"

#include "model/acting.h"
#include "model/ordering.h"
#include "view/whereabouts.h"
#include "view/wording.h"

enum { MOST_NAMED = 3 };

typedef enum { TAKE_ACTION, AIM, ATTACH, SET, SELECT_BRIGADE } Deed;

static void carry_out(SandFocus *focus, GVariant *parameter)
{
    int deed = 0;
    int first = 0;
    int second = 0;
    SandEngagement engagement;
    g_variant_get(parameter, "(iii)", &deed, &first, &second);
    if (deed == TAKE_ACTION)
        sand_acting_take(focus, (SandActionKind)first, second);
    else if (deed == ATTACH)
        sand_acting_attach(focus, first);
    else if (deed == SET)
        sand_acting_set(focus, first, second);
    else if (deed == SELECT_BRIGADE)
        sand_acting_select_brigade(focus, first);
    else if (sand_focus_plan_against(focus, first, &engagement))
        sand_focus_engage(focus, &engagement);
}

static void add_item(GMenu *menu, const char *label, Deed deed, int first, int second)
{
    g_autofree char *plain = sand_without_mnemonic(label);
    g_autoptr(GMenuItem) item = g_menu_item_new(plain, NULL);
    g_menu_item_set_action_and_target(item, "piece.do", "(iii)", (int)deed, first, second);
    g_menu_append_item(menu, item);
}

/* Takes the list, and leaves it out when it is empty. After a submenu, GTK 4.8 would lose the next click. */
static void add_list(GMenu *menu, const char *label, GMenu *list)
{
    if (g_menu_model_get_n_items(G_MENU_MODEL(list)) > 0)
        g_menu_append_section(menu, label, G_MENU_MODEL(list));
    g_object_unref(list);
}

static GMenu *add_section(GMenu *menu)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    return section;
}

static GMenu *list_targets(SandFocus *focus)
{
    GMenu *menu = g_menu_new();
    const SandSelection targets = sand_acting_targets(focus);
    for (int i = 0; i < MIN(targets.count, MOST_NAMED); i++) {
        SandEngagement attack;
        sand_focus_plan_against(focus, targets.things[i], &attack);
        g_autofree char *label = sand_target_text(sand_focus_table(focus), &attack, sand_focus_scale(focus));
        add_item(menu, label, AIM, targets.things[i], 0);
    }
    return menu;
}

static GMenu *list_hosts(const SandTable *table, int leader)
{
    GMenu *menu = g_menu_new();
    int hosts[MOST_NAMED];
    const int count = sand_list_hosts(table, leader, hosts, MOST_NAMED);
    for (int i = 0; i < count; i++) {
        g_autofree char *title = sand_thing_title(table, hosts[i]);
        add_item(menu, title, ATTACH, hosts[i], 0);
    }
    return menu;
}

static void add_choices(GMenu *menu, SandFocus *focus, int thing)
{
    const SandTable *table = sand_focus_table(focus);
    for (int i = SAND_FIRST_OWN_ATTRIBUTE; i < table->system->attributes.count; i++) {
        const SandField *field = &table->system->attributes.items[i];
        if (field->type != SAND_FIELD_CHOICE || field->is_rating ||
            !sand_viewer_can_set(sand_focus_viewer(focus), thing, i))
            continue;
        GMenu *values = g_menu_new();
        for (int value = 0; value < field->choices.count; value++)
            if (value != sand_table_get(table, thing, i) &&
                table->system->rules.offers(table, thing, i, value))
                add_item(values, _(field->choices.items[value].label), SET, i, value);
        add_list(menu, _(field->label), values);
    }
}

static void fill_for_selection(GMenu *menu, SandFocus *focus)
{
    const SandTable *table = sand_focus_table(focus);
    const SandSelection *selection = sand_focus_selection(focus);
    const int thing = selection->things[0];
    add_list(menu, _("Attack"), list_targets(focus));
    add_choices(menu, focus, thing);
    GMenu *section = add_section(menu);
    g_autoptr(GArray) actions = sand_acting_list(focus);
    for (guint i = 0; i < actions->len; i++) {
        const SandAction *action = &g_array_index(actions, SandAction, i);
        if (!action->is_refused)
            add_item(section, action->label, TAKE_ACTION, (int)action->kind, action->number);
    }
    if (selection->count == 1 && sand_table_is_leader(table, thing)) {
        add_list(menu, _("Attach to"), list_hosts(table, thing));
        add_item(section, _("Select His Units"), SELECT_BRIGADE, thing, 0);
    }
    if (!sand_thing_is_piece(sand_table_thing(table, thing)))
        return;
    if (sand_ordering_piece(focus) != SAND_NONE)
        g_menu_append(section, _("Give an Order"), "win.order");
    g_menu_append(section, _("Suggest a Move"), "win.suggest");
    if (!sand_viewer_can_count(sand_focus_viewer(focus), sand_focus_subjects(focus).things[0]))
        return;
    GMenu *stands = add_section(menu);
    if (sand_table_get(table, thing, SAND_STANDS) > 0)
        add_item(stands, _("Lose a Stand"), TAKE_ACTION, SAND_ACTION_COMMAND, SAND_LOSE);
    if (sand_table_get(table, thing, SAND_STANDS) < sand_table_thing(table, thing)->who->stands)
        add_item(stands, _("Restore a Stand"), TAKE_ACTION, SAND_ACTION_COMMAND, SAND_RESTORE);
}

static void fill_for_table(GMenu *menu)
{
    GMenu *turn = add_section(menu);
    g_menu_append(turn, _("Roll for All"), "win.roll-all");
    g_menu_append(turn, _("Suggest a Move"), "win.suggest");
    g_menu_append(turn, _("Next Phase"), "win.next");
    GMenu *view = add_section(menu);
    g_menu_append(view, _("Tape"), "win.measure");
    g_menu_append(view, _("Fit the Table"), "win.fit");
}

static void remove_menu(GtkWidget *anchor)
{
    g_object_set_data(G_OBJECT(anchor), "sand-menu", NULL);
}

static GtkPopoverMenu *make_menu(GtkWidget *anchor, SandFocus *focus)
{
    g_autoptr(GSimpleAction) deed = g_simple_action_new("do", G_VARIANT_TYPE("(iii)"));
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_signal_connect_object(deed, "activate", G_CALLBACK(carry_out), focus, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(deed));

    GtkWidget *popover =
        g_object_new(GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_parent(popover, anchor);
    gtk_widget_insert_action_group(popover, "piece", G_ACTION_GROUP(group));
    g_object_set_data_full(G_OBJECT(anchor), "sand-menu", popover, (GDestroyNotify)gtk_widget_unparent);
    g_signal_connect(anchor, "unrealize", G_CALLBACK(remove_menu), NULL);
    /* Its items name things as they stood. */
    g_signal_connect_object(sand_focus_document(focus), "changed", G_CALLBACK(gtk_popover_popdown), popover,
                            G_CONNECT_SWAPPED);
    return GTK_POPOVER_MENU(popover);
}

void sand_context_menu_show(GtkWidget *anchor, SandPoint at, SandFocus *focus)
{
    g_autoptr(GMenu) menu = g_menu_new();
    if (sand_focus_selection(focus)->count > 0)
        fill_for_selection(menu, focus);
    else
        fill_for_table(menu);
    /* The one is kept: GTK 4.8 crashes if a popover goes while it believes that the pointer is there. */
    GtkPopoverMenu *popover = g_object_get_data(G_OBJECT(anchor), "sand-menu");
    if (popover == NULL)
        popover = make_menu(anchor, focus);
    gtk_popover_menu_set_menu_model(popover, G_MENU_MODEL(menu));
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(popover));
}
