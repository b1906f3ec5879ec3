/* Questions, complaints and file choosers. */
#pragma once

#include <adwaita.h>

void sand_complain(GtkWindow *parent, const char *heading, const char *message);
/* With Cancel, and `verb` as its default response, "accept". `content` may be NULL. It is not yet shown. */
AdwMessageDialog *sand_question_new(GtkWindow *parent, const char *heading, const char *body,
                                    const char *verb, GtkWidget *content);
/* The same over the active window, with a scrolling box to fill. */
AdwMessageDialog *sand_review_dialog_new(const char *heading, const char *body, const char *verb,
                                         GtkBox **box);
/* No larger than the screen, even where no window manager would see to it. */
void sand_present(GtkWindow *window);

typedef gboolean (*SandFileUser)(GObject *owner, const char *path, GError **error);

/* Over the window that holds `near`. It opens a file, unless a name is suggested for a new one.  */
void sand_ask_for_file(GtkWidget *near, GObject *owner, const char *title, const char *suggestion,
                       SandFileUser use);
void sand_ask_for_file_in(const char *folder, GtkWidget *near, GObject *owner, const char *title,
                          const char *suggestion, SandFileUser use);
/* Has a file that is dropped on a window used in the same way, with the window as the owner. */
void sand_take_dropped_files(GtkWindow *window, SandFileUser use);
/* As sand_export_file(). Returns words that say so, or NULL. */
char *sand_save_and_say(const char *path, GBytes *content, GError **error);
