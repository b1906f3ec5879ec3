/* The parts of a page, as blocks. */
#pragma once

#include "host/blocks.h"
#include "host/guest.h"

void sand_put_roll_panel(JsonBuilder *out, const SandGuest *guest);
/* Its button, which stays in reach while the rest scrolls. */
void sand_put_roll_button(JsonBuilder *out, const SandGuest *guest);
void sand_put_unit_panel(JsonBuilder *out, const SandGuest *guest);
/* `offered` has a bit for each choice to list. */
void sand_put_field_control(JsonBuilder *out, const SandField *field, SandButton control, guint32 offered,
                            SandScale scale);
/* Whichever is open: the turn, the army, the log and so on. */
void sand_put_page(JsonBuilder *out, const SandGuest *guest);

/* All that a page shows, but for the map's pictures. */
char *sand_screen_text(const SandGuest *guest, const SandLanguage *language);
