/* How a whole fight promises to go, in words. */
#pragma once

#include "view/odds.h"

/* Of SandRow; empty where the procedure has no outlook, or the rules refuse it. `brief` is then left alone,
 * and is else given the same in a line. */
GArray *sand_view_outlook(const SandTable *table, const SandAssessment *assessment, char **brief);
/* Only the chances of the better and the worse of it; or NULL. */
char *sand_outlook_text(const SandTable *table, const SandAssessment *assessment, const char *separator);
