#include "app/tools/preferences.h"

#include "model/opponent.h"

static const SandChoice STYLES[] = {
    {"system", N_("As the desktop")}, {"light", N_("Light colours")}, {"dark", N_("Dark colours")}};

static void take_style(GSettings *settings)
{
    static const AdwColorScheme SCHEMES[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                             ADW_COLOR_SCHEME_FORCE_DARK};
    g_autofree char *id = g_settings_get_string(settings, "style");
    adw_style_manager_set_color_scheme(
        adw_style_manager_get_default(),
        SCHEMES[MAX(0, sand_choices_find((SandChoices)SAND_CHOICES(STYLES), id, NULL))]);
}

void sand_follow_style(GSettings *settings)
{
    g_signal_connect(settings, "changed::style", G_CALLBACK(take_style), NULL);
    take_style(settings);
}

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(page, group);
    return group;
}

static void add_row(AdwPreferencesGroup *group, const char *title, GtkWidget *control)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    if (GTK_IS_SWITCH(control))
        adw_action_row_set_activatable_widget(row, control);
    else
        sand_widget_set_name(control, title);
    adw_action_row_add_suffix(row, control);
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

static GtkWidget *make_switch(GSettings *settings, const char *key)
{
    GtkWidget *control = gtk_switch_new();
    g_settings_bind(settings, key, control, "active", G_SETTINGS_BIND_DEFAULT);
    return control;
}

GtkWindow *sand_preferences_new(GtkWindow *parent, GSettings *settings)
{
    AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", _("Preferences"), NULL);
    AdwPreferencesGroup *group = add_group(page, _("Window"));
    add_row(group, _("Style"), sand_setting_menu_new(settings, "style", (SandChoices)SAND_CHOICES(STYLES)));
    add_row(group, _("Reopen the last game at start"), make_switch(settings, "reopen"));
    group = add_group(page, _("Table"));
    add_row(group, _("Figure scale"), sand_setting_menu_new(settings, "scale", sand_scale_choices()));
    add_row(group, _("Show names and markers"), make_switch(settings, "show-names"));
    add_row(group, _("Show ranges and arcs"), make_switch(settings, "show-ranges"));
    add_row(group, _("Show the fog"), make_switch(settings, "show-fog"));
    group = add_group(page, _("Computer"));
    add_row(group, _("The computer's pace"), sand_setting_menu_new(settings, "pace", sand_pace_choices()));

    AdwPreferencesWindow *window =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "transient-for", parent, "destroy-with-parent", TRUE,
                     "search-enabled", FALSE, "default-height", 660, NULL);
    adw_preferences_window_add(window, page);
    return GTK_WINDOW(window);
}
