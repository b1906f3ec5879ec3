/* Finding things without looking at all of them.
 *
 * A search gives, in the roster's order, every thing that may answer, and some that do not. A thing that has
 * changed since it was filed answers every search, so none is missed however stale the filing is. */
#pragma once

#include "game/state.h"

typedef enum {
    SAND_TAG_FEATURE,
    SAND_TAG_LEADER,
    SAND_TAG_DEPLETED, /* it has lost stands */
    SAND_TAG_TIED,     /* an attribute of its own names another thing, or it is in a building */
    SAND_TAG_SECRET,   /* it has something that the other side may not know */
    SAND_TAG_COUNT
} SandTag;

enum { SAND_SHELF_THINGS = 64, SAND_BANDS = 32, SAND_MOST_NAMED = 3 };

/* Each word has a bit for each of 64 things. The bands wrap round, so any table and any number fit them. */
struct SandShelf {
    guint64 unfiled;
    guint64 columns[SAND_BANDS], rows[SAND_BANDS]; /* strips of the table that it reaches into */
    guint64 links[SAND_BANDS];                     /* by the things that its attributes name */
    guint64 tags[SAND_TAG_COUNT];
    guint64 words[2][SAND_BANDS]; /* by two parts of the hash of every id and name that it has had */
};

typedef struct {
    int thing; /* that was found last */
    const SandState *state;
    guint32 columns, rows, links, tags;
    guint32 words[2];
    int n_named;
    int named[SAND_MOST_NAMED]; /* that are found too; any may be SAND_NONE */
    int shelves_seen;
    guint64 left;
} SandSearch;

/* Those whose ground may reach into a box. */
SandSearch sand_search_box(const SandState *state, SandBox box);

static inline SandSearch sand_search_near(const SandState *state, SandPoint point, double reach)
{
    return sand_search_box(state, sand_box_grow((SandBox){point, point}, reach));
}

static inline SandSearch sand_search_along(const SandState *state, SandSegment line, double reach)
{
    return sand_search_box(state, sand_box_grow(sand_box_of(line.a, line.b), reach));
}

/* Those with an attribute that names `thing`, such as its riders and its attackers. */
static inline SandSearch sand_search_links(const SandState *state, int thing)
{
    return (SandSearch){.state = state, .links = 1U << (guint)thing % SAND_BANDS};
}

/* Those that have this id or name, or have had. */
SandSearch sand_search_word(const SandState *state, const char *word);

static inline SandSearch sand_search_tag(const SandState *state, SandTag tag)
{
    return (SandSearch){.state = state, .tags = 1U << (guint)tag};
}

/* Only those that have changed since they were filed. */
static inline SandSearch sand_search_unfiled(const SandState *state)
{
    return (SandSearch){.state = state};
}

static inline SandSearch sand_search_with_links(SandSearch search, int thing)
{
    search.links |= sand_search_links(search.state, thing).links;
    return search;
}

gboolean sand_search_next_shelf(SandSearch *search);

/* Sets `thing`. One that changes on the way may be missed. */
static inline gboolean sand_search_next(SandSearch *search)
{
    if (search->left == 0 && !sand_search_next_shelf(search))
        return FALSE;
    search->thing = (search->shelves_seen - 1) * SAND_SHELF_THINGS + __builtin_ctzll(search->left);
    search->left &= search->left - 1;
    return TRUE;
}

static inline int sand_count_shelves(int things)
{
    return (things + SAND_SHELF_THINGS - 1) / SAND_SHELF_THINGS;
}

static inline void sand_state_unfile(SandState *state, int thing)
{
    state->shelves[thing / SAND_SHELF_THINGS].unfiled |= SAND_BIT(thing % SAND_SHELF_THINGS);
}

/* No part of it lies farther than `reach` from its pose. That is INFINITY for one that holds a building. */
void sand_state_file(SandState *state, int thing, double reach);
/* For each new identity of a thing, at once: a search by word takes no notice of what is unfiled. */
void sand_state_file_words(SandState *state, int thing);
