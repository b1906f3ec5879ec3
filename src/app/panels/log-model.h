/* The journal as a GListModel of GtkStringObject with markup, newest first. Entries are put into words only
 * when shown. */
#pragma once

#include <gtk/gtk.h>

#include "model/document.h"

#define SAND_TYPE_LOG_MODEL (sand_log_model_get_type())
G_DECLARE_FINAL_TYPE(SandLogModel, sand_log_model, SAND, LOG_MODEL, GObject)

SandLogModel *sand_log_model_new(SandDocument *document);
