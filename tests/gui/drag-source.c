/* A window from which the file named can be dragged, as from a file manager. */
#include <gtk/gtk.h>

int main(int argc, char **argv)
{
    g_return_val_if_fail(argc == 2, EXIT_FAILURE);
    gtk_init();
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[1]);
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "title", "Drag source", "default-width", 100,
                                     "default-height", 100, NULL);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, gdk_content_provider_new_typed(G_TYPE_FILE, file));
    gtk_widget_add_controller(window, GTK_EVENT_CONTROLLER(source));
    gtk_window_present(GTK_WINDOW(window));
    g_main_loop_run(g_main_loop_new(NULL, FALSE));
    return EXIT_SUCCESS;
}
