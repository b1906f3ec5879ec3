#include "rules/unit-card.h"

void sand_unit_card_add_figure(SandUnitCard *card, const char *label, const char *format, ...)
{
    g_assert(card->n_figures < SAND_MAX_CARD_FIGURES);
    SandUnitCardFigure *figure = &card->figures[card->n_figures++];
    figure->label = label;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(figure->text, sizeof figure->text, format, arguments);
    va_end(arguments);
}

void sand_unit_card_add_boxes(SandUnitCard *card, SandBoxColour colour, int count, int marked)
{
    for (int i = 0; i < count && card->n_boxes < SAND_MAX_CARD_BOXES; i++)
        card->boxes[card->n_boxes++] = (SandUnitCardBox){colour, i < marked};
}

void sand_unit_card_add_step(SandUnitCard *card, const char *label, gboolean marked)
{
    g_assert(card->n_boxes < SAND_MAX_CARD_BOXES);
    card->boxes[card->n_boxes++] = (SandUnitCardBox){SAND_BOX_PLAIN, marked, label};
}

void sand_unit_card_add_note(SandUnitCard *card, const char *note)
{
    const char *separator = card->notes[0] != '\0' ? " · " : "";
    if (strlen(card->notes) + strlen(separator) + strlen(note) >= sizeof card->notes)
        return;
    g_strlcat(card->notes, separator, sizeof card->notes);
    g_strlcat(card->notes, note, sizeof card->notes);
}
