/* A system's figures in boxes to type in: as the grids that they make, and as one list. */
#pragma once

#include "app/widgets/widgets.h"

typedef struct SandFigurePages SandFigurePages;

/* Fills both boxes, and takes the system, which has been amended. `changed` is called with `owner`. */
SandFigurePages *sand_figure_pages_new(SandSystem *system, GtkBox *grids, GtkBox *columns,
                                       void (*changed)(GObject *owner), GObject *owner);
/* Empties them. */
void sand_figure_pages_free(SandFigurePages *pages);

/* Puts what has been typed into the rules that the system was made of, or a copy of them; unless it is
 * unsound. */
gboolean sand_figure_pages_read(SandFigurePages *pages, SandRuleset *rules, GError **error);
void sand_figure_pages_reset(SandFigurePages *pages);
/* Shows only the lines of the list that match, and returns the box of the first; or NULL. */
GtkWidget *sand_figure_pages_filter(SandFigurePages *pages, const char *words);
