#include "rules/forecast.h"

enum { MOST_PAGES = 4000, SAMPLE_THROWS = 60, PAIRINGS = 8191 };

typedef struct {
    const SandProcedure *procedure;
    double inputs[SAND_MAX_INPUTS];
    SandForecast forecast;
    SandDice *throws; /* one for each result, once any has been asked for */
    guint32 found;    /* a bit for each of those */
} Page;

struct SandOddsBook {
    GHashTable *pages;
    GBytes *figures;
    SandPairing *pairings; /* once any has been asked for */
};

static guint hash_page(gconstpointer data)
{
    const Page *page = data;
    guint hash = g_direct_hash(page->procedure);
    for (int i = 0; i < page->procedure->inputs.count; i++)
        hash = hash * 31 + (guint)(gint64)(page->inputs[i] * 2);
    return hash;
}

static gboolean pages_equal(gconstpointer a, gconstpointer b)
{
    const Page *first = a;
    const Page *second = b;
    gboolean equal = first->procedure == second->procedure;
    for (int i = 0; equal && i < first->procedure->inputs.count; i++)
        equal = first->inputs[i] == second->inputs[i];
    return equal;
}

static void free_page(gpointer data)
{
    g_free(((Page *)data)->throws);
    g_free(data);
}

SandOddsBook *sand_odds_book_new(void)
{
    const SandOddsBook book = {g_hash_table_new_full(hash_page, pages_equal, free_page, NULL),
                               g_bytes_new(NULL, 0)};
    return g_memdup2(&book, sizeof book);
}

void sand_odds_book_free(SandOddsBook *book)
{
    g_hash_table_unref(book->pages);
    g_bytes_unref(book->figures);
    g_free(book->pairings);
    g_free(book);
}

static const SandFigure *figures_of(const SandOddsBook *book)
{
    return g_bytes_get_data(book->figures, NULL);
}

void sand_odds_book_review(SandOddsBook *book, const SandState *state)
{
    const gsize size = (gsize)state->n_figures * sizeof *state->figures;
    gboolean holds = g_hash_table_size(book->pages) < MOST_PAGES && g_bytes_get_size(book->figures) == size;
    for (int i = 0; holds && i < state->n_figures; i++)
        holds = figures_of(book)[i].value == state->figures[i].value;
    if (holds)
        return;
    g_hash_table_remove_all(book->pages);
    sand_odds_book_forget_pairings(book);
    g_bytes_unref(book->figures);
    book->figures = g_bytes_new(state->figures, size);
}

void sand_odds_book_forget_pairings(SandOddsBook *book)
{
    g_clear_pointer(&book->pairings, g_free);
}

SandPairing *sand_odds_book_pairing(SandOddsBook *book, guint64 key)
{
    if (book->pairings == NULL)
        book->pairings = g_new0(SandPairing, PAIRINGS);
    return &book->pairings[key % PAIRINGS];
}

static Page *page_for(SandOddsBook *book, const SandAssessment *assessment)
{
    Page wanted = {assessment->procedure};
    for (int i = 0; i < assessment->procedure->inputs.count; i++)
        wanted.inputs[i] = sand_bits_have(assessment->procedure->table_only, i) ? 0 : assessment->inputs[i];
    Page *page = g_hash_table_lookup(book->pages, &wanted);
    if (page != NULL)
        return page;
    SandOdds odds;
    sand_assessment_odds(assessment, figures_of(book), &odds);
    for (int result = 0; result < assessment->procedure->results.count; result++)
        wanted.forecast.chances[sand_result_as_ours(assessment->procedure, result)] += odds.chances[result];
    memcpy(wanted.forecast.means, odds.means, sizeof odds.means);
    for (int result = 0; result < SAND_MAX_RESULTS; result++)
        wanted.forecast.mean_result += result * wanted.forecast.chances[result];
    page = g_memdup2(&wanted, sizeof wanted);
    g_hash_table_add(book->pages, page);
    return page;
}

const SandForecast *sand_forecast(SandOddsBook *book, const SandAssessment *assessment)
{
    return &page_for(book, assessment)->forecast;
}

const SandDice *sand_forecast_throw(SandOddsBook *book, const SandAssessment *assessment, int result)
{
    Page *page = page_for(book, assessment);
    if (page->throws == NULL) {
        g_autoptr(GRand) practice = g_rand_new_with_seed(1);
        page->throws = g_new(SandDice, (gsize)assessment->procedure->results.count);
        for (int i = 0; i < SAMPLE_THROWS; i++) {
            SandOutcome outcome;
            const SandDice dice = sand_assessment_throw(assessment, figures_of(book), NULL, practice);
            sand_assessment_resolve(assessment, figures_of(book), dice, &outcome);
            const int ours = sand_result_as_ours(assessment->procedure, outcome.result);
            page->throws[ours] = dice;
            page->found |= 1U << (guint)ours;
        }
    }
    return sand_set_has(page->found, result) ? &page->throws[result] : NULL;
}
