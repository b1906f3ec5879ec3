#include "game/search.h"

#define BAND_INCHES 4.0
/* More than any tolerance of the rules, so that callers need add none. */
#define MARGIN 0.25
/* Far enough west and north of any table for whatever lies off it. */
#define ORIGIN (-4.0 * SAND_MAX_TABLE_INCHES)

static guint32 bands_between(double from, double to)
{
    if (!(to - from < (SAND_BANDS - 2) * BAND_INCHES && from > ORIGIN && to < -ORIGIN))
        return G_MAXUINT32;
    const guint first = (guint)((from - ORIGIN) / BAND_INCHES);
    const guint last = (guint)((MAX(from, to) - ORIGIN) / BAND_INCHES);
    const guint64 run = (SAND_BIT(last - first + 1) - 1) << first % SAND_BANDS;
    return (guint32)(run | run >> SAND_BANDS);
}

SandSearch sand_search_box(const SandState *state, SandBox box)
{
    box = sand_box_grow(box, MARGIN);
    return (SandSearch){.state = state,
                        .columns = bands_between(box.min.x, box.max.x),
                        .rows = bands_between(box.min.y, box.max.y)};
}

SandSearch sand_search_word(const SandState *state, const char *word)
{
    const guint hash = g_str_hash(word);
    return (SandSearch){.state = state,
                        .words = {1U << hash % SAND_BANDS, 1U << hash / SAND_BANDS % SAND_BANDS}};
}

static guint64 gather(const guint64 *words, guint32 wanted)
{
    guint64 things = 0;
    for (; wanted != 0; wanted &= wanted - 1)
        things |= words[__builtin_ctz(wanted)];
    return things;
}

static guint64 answers_on(const SandSearch *search, int number)
{
    const SandShelf *shelf = &search->state->shelves[number];
    if (search->words[0] != 0)
        return gather(shelf->words[0], search->words[0]) & gather(shelf->words[1], search->words[1]);
    guint64 found = gather(shelf->rows, search->rows);
    found = found != 0 ? found & gather(shelf->columns, search->columns) : 0;
    for (int i = 0; i < search->n_named; i++)
        if (search->named[i] != SAND_NONE && search->named[i] / SAND_SHELF_THINGS == number)
            found |= SAND_BIT(search->named[i] % SAND_SHELF_THINGS);
    return found | shelf->unfiled | gather(shelf->links, search->links) | gather(shelf->tags, search->tags);
}

gboolean sand_search_next_shelf(SandSearch *search)
{
    const SandState *state = search->state;
    while (search->shelves_seen < sand_count_shelves(state->n_things)) {
        const int number = search->shelves_seen++;
        const guint64 found = answers_on(search, number);
        const int there = state->n_things - number * SAND_SHELF_THINGS;
        search->left = there < SAND_SHELF_THINGS ? found & (SAND_BIT(there) - 1) : found;
        if (search->left != 0)
            return TRUE;
    }
    return FALSE;
}

static void put(guint64 *words, int count, guint32 wanted, guint64 bit)
{
    for (int i = 0; i < count; i++)
        words[i] &= ~bit;
    for (; wanted != 0; wanted &= wanted - 1)
        words[__builtin_ctz(wanted)] |= bit;
}

static guint32 links_of(const SandState *state, const SandThing *thing)
{
    guint32 links = 0;
    for (int i = 0; i < state->attributes.count; i++)
        if (state->attributes.items[i].type == SAND_FIELD_THING && thing->attributes[i].whole != SAND_NONE)
            links |= 1U << (guint)thing->attributes[i].whole % SAND_BANDS;
    return links;
}

static gboolean has_secret(const SandState *state, const SandThing *thing)
{
    for (int i = 0; i < SAND_FIRST_OWN_ATTRIBUTE; i++)
        if (sand_value_is_secret(&state->attributes.items[i], thing->attributes[i]))
            return TRUE;
    return FALSE;
}

void sand_state_file(SandState *state, int thing, double reach)
{
    const SandThing *own = &state->things[thing];
    const SandPoint at = own->place.pose.at;
    const guint32 links = links_of(state, own);
    const gboolean has_tag[SAND_TAG_COUNT] = {[SAND_TAG_FEATURE] = own->who->kind == SAND_THING_FEATURE,
                                              [SAND_TAG_LEADER] = own->who->kind == SAND_THING_LEADER,
                                              [SAND_TAG_DEPLETED] =
                                                  own->attributes[SAND_STANDS].whole != own->who->stands,
                                              [SAND_TAG_TIED] = links != 0 || isinf(reach),
                                              [SAND_TAG_SECRET] = has_secret(state, own)};
    guint32 tags = 0;
    for (guint tag = 0; tag < SAND_TAG_COUNT; tag++)
        tags |= (guint32)has_tag[tag] << tag;

    SandShelf *shelf = &state->shelves[thing / SAND_SHELF_THINGS];
    const guint64 bit = SAND_BIT(thing % SAND_SHELF_THINGS);
    put(shelf->columns, SAND_BANDS, bands_between(at.x - reach, at.x + reach), bit);
    put(shelf->rows, SAND_BANDS, bands_between(at.y - reach, at.y + reach), bit);
    put(shelf->links, SAND_BANDS, links, bit);
    put(shelf->tags, SAND_TAG_COUNT, tags, bit);
    shelf->unfiled &= ~bit;
}

void sand_state_file_words(SandState *state, int thing)
{
    const SandThing *own = &state->things[thing];
    const char *const words[] = {own->who->id, own->who->name, own->listed->name};
    SandShelf *shelf = &state->shelves[thing / SAND_SHELF_THINGS];
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        const SandSearch search = sand_search_word(state, words[i]);
        for (int half = 0; half < 2; half++)
            shelf->words[half][__builtin_ctz(search.words[half])] |= SAND_BIT(thing % SAND_SHELF_THINGS);
    }
    sand_state_unfile(state, thing);
}
