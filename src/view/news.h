/* What came of a run of steps, as a line for each thing worth telling. */
#pragma once

#include "play/replay.h"

typedef enum {
    SAND_NEWS_SCORE,
    SAND_NEWS_HARM,
    SAND_NEWS_THREAT, /* an attack that has been declared, and not yet fought */
    SAND_NEWS_ARRIVAL,
    SAND_NEWS_PLAN,
    SAND_NEWS_WEATHER, /* or any roll that no unit makes */
    SAND_NEWS_FIGHT,   /* that harmed nobody */
    SAND_NEWS_CHECK,
    SAND_NEWS_MOVE,
} SandNewsKind;

typedef struct {
    SandNewsKind kind;
    int side;   /* for which it is bad news, or SAND_NONE */
    int weight; /* among lines of its kind; of the score, which condition it is */
    char *title, *detail;
    GArray *things; /* of int: those that it tells of, which give it its place */
} SandNewsLine;

/* An array of SandNewsLine, in no order, for the steps that lie between two places in one game. */
GArray *sand_list_news(const SandReplay *before, const SandReplay *after, SandScale scale);
char *sand_news_line_text(const SandNewsLine *line);
