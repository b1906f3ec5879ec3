/* The manual, the keys and the credits. */
#include "app/help/help-window.h"
#include "app/window/window-private.h"
#include "systems/systems.h"

/* It opens on the rules of the game in hand, unless that is the one that the first page teaches. */
void sand_window_show_help(SandWindow *self)
{
    const SandSystem *system = sand_document_table(self->document)->system;
    g_autofree char *page =
        sand_window_shows_table(self) && sand_system_as_ours(system) != sand_system_default()
            ? g_strdup_printf("rules/%s.md", system->id)
            : g_strdup("playing.md");
    sand_present(sand_help_window_new(GTK_WINDOW(self), page));
}

void sand_window_show_shortcuts(SandWindow *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/sandtable/ui/shortcuts.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(window, GTK_WINDOW(self));
    sand_present(window);
}

void sand_window_show_about(SandWindow *self)
{
    AdwAboutWindow *about = g_object_new(
        ADW_TYPE_ABOUT_WINDOW, "transient-for", self, "application-name", "Sandtable", "application-icon",
        "sandtable", "version", SAND_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "developer-name",
        _("An unofficial aid for miniatures wargames"), "comments",
        _("A table, a tape and an umpire for miniatures wargames. It is an unofficial aid: "
          "the rules that it follows belong to their authors."),
        "translator-credits", _("translator-credits"), NULL);
    for (guint i = 0; sand_system_at(i) != NULL; i++)
        if (sand_system_at(i)->credit != NULL)
            adw_about_window_add_acknowledgement_section(
                about, sand_system_at(i)->name, (const char *[]){_(sand_system_at(i)->credit), NULL});
    gtk_window_present(GTK_WINDOW(about));
}
