/* The designer's side panels: rows of controls, each of which edits a copy of the design that is then
 * committed. */
#pragma once

#include "app/designer/studio.h"

typedef struct {
    SandStudio *studio;
    SandDesign *design;
    SandSketch *sketch; /* NULL unless the form edits the map */
    int index, field;
    const char *text;  /* as typed; or a choice's id */
    int value;         /* a flag, a choice's index, or a colour as 0xRRGGBB */
    gboolean reshapes; /* set by an editor whose change shows in other rows */
} SandFormEdit;

typedef gboolean (*SandFormEditor)(SandFormEdit *edit, GError **error);

/* Each row has an editor, and remembers the numbers that the form had when it was added. */
typedef struct {
    GtkBox *box;
    SandStudio *studio;
    gboolean edits_map;
    int index; /* of the unit, side, command or feature */
    int field; /* its column or attribute, where one editor serves many */
} SandForm;

void sand_form_heading(const SandForm *form, const char *text);
void sand_form_note(const SandForm *form, const char *text);
GtkWidget *sand_form_text(const SandForm *form, const char *label, SandFormEditor editor, const char *value);
/* Empty for NAN. */
GtkWidget *sand_form_number(const SandForm *form, const char *label, SandFormEditor editor, double value);
void sand_form_choice(const SandForm *form, const char *label, SandFormEditor editor, SandChoices choices,
                      int chosen);
void sand_form_flag(const SandForm *form, const char *label, SandFormEditor editor, gboolean value);
void sand_form_colour(const SandForm *form, const char *label, SandFormEditor editor, guint32 colour);
/* Its handler gets the studio and the button. */
GtkWidget *sand_form_button(const SandForm *form, const char *label,
                            void (*clicked)(SandStudio *studio, GtkWidget *button));
/* A row for each flag and choice that the rules offer a thing of the trial game. Its field is the attribute.
 */
void sand_form_attributes(SandForm form, SandFormEditor editor, int thing);
/* What such a row's editor does. */
gboolean sand_form_set_attribute(const SandFormEdit *edit, SandThingKind holder, const char *id);

void sand_fill_map_form(GtkBox *box, SandStudio *studio);
void sand_fill_unit_form(GtkBox *box, SandStudio *studio);
void sand_fill_battle_form(GtkBox *box, SandStudio *studio);

/* Each asks for a file or takes the clipboard, and then has the user confirm what it means. */
void sand_ask_to_import_map(SandStudio *studio, GtkWidget *button);
void sand_ask_to_import_roster(SandStudio *studio, GtkWidget *button);
void sand_paste_roster(SandStudio *studio, GtkWidget *button);
/* The same for a file that is already chosen. The owner is the studio. */
gboolean sand_review_map_file(GObject *owner, const char *path, GError **error);
gboolean sand_review_roster_file(GObject *owner, const char *path, GError **error);
gboolean sand_load_backdrop(GObject *owner, const char *path, GError **error);

/* Fails where writing a file of another kind would replace one that the designer imports. */
gboolean sand_spare_imports(const char *path, GError **error);
