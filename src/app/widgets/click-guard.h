/* Keeps GTK 4.8 from losing clicks and drags on a busy machine. */
#pragma once

/* Guards every window and popover that is shown from now on. */
void sand_guard_clicks(void);
