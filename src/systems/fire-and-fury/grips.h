/* A charger against its enemy: squaring up, and staying in contact until the charge is fought or ended. */
#pragma once

#include "rules/squaring.h"
#include "systems/fire-and-fury/units.h"

/* The face of its foe that a charger has struck. With no charge on record, the one that it is off. */
SandFace ff_face_struck(const SandTable *table, int charger, int target);
/* Flush against the face of its foe, turning about the point where they are nearest. */
SandSquaring ff_squaring_of(const SandTable *table, int charger);
/* Settles a charger that has just touched its foe, with those who are there already. Refuses where it can
 * neither square up nor stay. */
SandVerdict ff_square_up(const SandTable *table, SandDraft *draft, int charger);
/* Whether a charger has room where it has struck, as it stands or once square, without sliding along. */
gboolean ff_has_footing(const SandTable *table, int charger);

/* Takes them from the stands that are not in contact. */
void ff_take_losses(const SandTable *table, SandDraft *draft, int unit, int stands);
/* Restores contact with its foe. FALSE where there is no room on any side. */
gboolean ff_close_up(const SandTable *table, SandDraft *draft, int charger);
/* For `settle`. */
void ff_settle_charge(const SandTable *table, SandDraft *draft, int unit);
