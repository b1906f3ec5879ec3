/* How a whole fight promises to go, in words. */
#pragma once

#include "view/odds.h"

/* Of SandRow; empty where the procedure has no outlook, or the rules refuse it. */
GArray *sand_view_outlook(const SandTable *table, const SandAssessment *assessment);
/* Only the chances of the better and the worse of it; or NULL. */
char *sand_outlook_text(const SandTable *table, const SandAssessment *assessment, const char *separator);
