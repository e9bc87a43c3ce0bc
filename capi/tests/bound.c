/* The bound in lent memory, shared by threads. It needs a library with `tables`. */

#include <pthread.h>
#include <stdlib.h>

#include "check.h"

static const rsq_pattern BY_ROWS = {COLOURS, 0};
static rsq_bound bound;

typedef struct {
    rsq_search search;
    rsq_move moves[RSQ_MAX_MOVES];
    size_t length, depth;
    uint64_t work;
} job;

static void *run(void *argument)
{
    job *it = (job *)argument;
    bool proven;
    while (rsq_search_step(&it->search, 1000) == RSQ_SEARCHING) {}
    rsq_search_solution(&it->search, it->moves, RSQ_MAX_MOVES, &it->length, &proven);
    rsq_search_progress(&it->search, &it->depth, &it->work);
    return NULL;
}

static void check_same_but_sooner(job *plain, job *with_bound)
{
    run(plain);
    run(with_bound);
    CHECK(plain->length > 0 && with_bound->length == plain->length && with_bound->work < plain->work);
    CHECK(memcmp(with_bound->moves, plain->moves, plain->length) == 0);
}

static void note_parts_left(void *left, uint32_t done, uint32_t parts)
{
    *(uint32_t *)left = parts - done;
}

typedef struct {
    uint32_t parts;
    rsq_job fill_one;
    const void *work;
} share;

static void *fill_share(void *argument)
{
    const share *it = (const share *)argument;
    for (uint32_t part = 0; part < it->parts; part++) it->fill_one(it->work);
    return NULL;
}

/* Two threads fill a third each, and leave the rest to the library. */
static void on_two_threads(void *calls, uint32_t parts, rsq_job fill_one, const void *work)
{
    share third = {parts / 3, fill_one, work};
    pthread_t threads[2];

    ++*(int *)calls;
    for (int i = 0; i < 2; i++) pthread_create(&threads[i], NULL, fill_share, &third);
    for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);
}

static void threads_fill_the_same_bits(void)
{
    enum { WORDS = 65536 };
    static uint64_t alone[WORDS], shared[WORDS];
    int calls = 0;

    CHECK(rsq_bound_fill_on_threads_moves(&bound, NULL, 1, on_two_threads, &calls) == RSQ_ERROR_POINTER);
    CHECK(rsq_bound_fill_steps(&bound, alone, WORDS, NULL, NULL) == RSQ_OK);
    CHECK(rsq_bound_fill_on_threads_steps(&bound, shared, WORDS, on_two_threads, &calls) == RSQ_OK);
    CHECK(calls == 1 && memcmp(alone, shared, sizeof alone) == 0);
}

static void a_copy_loads_only_as_what_it_is(void)
{
    enum { WORDS = 32768 };
    static uint64_t memory[WORDS], copy[WORDS];
    static job plain, loaded;
    size_t words = 0;

    CHECK(rsq_bound_load_steps(&bound, copy, WORDS) == RSQ_ERROR_BOUND_RELEASE);
    CHECK(rsq_bound_fill_steps(&bound, memory, WORDS, NULL, NULL) == RSQ_OK);
    CHECK(rsq_bound_words(&bound, &words) == RSQ_OK && words > 0 && words <= WORDS);
    memcpy(copy, memory, words * sizeof *copy);
    memset(memory, 0, sizeof memory);

    CHECK(rsq_bound_load_moves(&bound, copy, words) == RSQ_ERROR_BOUND_METRIC);
    CHECK(rsq_bound_load_steps(&bound, copy, words - 1) == RSQ_ERROR_BOUND_TRUNCATED);
    CHECK(rsq_bound_load_pattern_steps(&bound, &BY_ROWS, copy, words) == RSQ_ERROR_BOUND_GOAL);
    CHECK(rsq_bound_load_steps(&bound, copy, words) == RSQ_OK);
    CHECK(rsq_search_init_pattern_with_bound(&loaded.search, &bound, SHUFFLED, 1, NULL) == RSQ_ERROR_BOUND_GOAL);

    CHECK(rsq_search_init_steps(&plain.search, SHUFFLED, RSQ_SOLVED, RSQ_NO_LIMIT) == RSQ_OK);
    CHECK(rsq_search_init_with_bound(&loaded.search, &bound, SHUFFLED, RSQ_SOLVED, RSQ_NO_LIMIT) == RSQ_OK);
    check_same_but_sooner(&plain, &loaded);
}

static void a_pattern_has_its_own(void)
{
    enum { WORDS = 32768 };
    static uint64_t memory[WORDS];
    static job plain, lent;
    uint8_t lacking = 0;

    CHECK(rsq_bound_fill_pattern_steps(&bound, NULL, memory, WORDS) == RSQ_ERROR_POINTER);
    CHECK(rsq_bound_fill_pattern_moves(&bound, &BY_ROWS, memory, WORDS) == RSQ_OK);
    CHECK(rsq_bound_load_moves(&bound, memory, WORDS) == RSQ_ERROR_BOUND_GOAL);
    CHECK(rsq_bound_load_pattern_moves(&bound, &BY_ROWS, memory, WORDS) == RSQ_OK);
    CHECK(rsq_search_init_with_bound(&lent.search, &bound, SHUFFLED, RSQ_SOLVED, 1) == RSQ_ERROR_BOUND_GOAL);
    CHECK(rsq_search_init_pattern_with_bound(&lent.search, &bound, 0, 1, &lacking) == RSQ_ERROR_UNREACHABLE);
    CHECK(lacking == 2);

    CHECK(rsq_search_init_pattern_moves(&plain.search, MIXED_COLOURS, &BY_ROWS, RSQ_NO_LIMIT, NULL) == RSQ_OK);
    CHECK(rsq_search_init_pattern_with_bound(&lent.search, &bound, MIXED_COLOURS, RSQ_NO_LIMIT, NULL) == RSQ_OK);
    check_same_but_sooner(&plain, &lent);
}

int main(void)
{
    static job plain, lent[2];
    uint64_t *memory = (uint64_t *)malloc(RSQ_BOUND_WORDS * sizeof *memory);
    pthread_t threads[2];
    uint32_t left = 1;

    threads_fill_the_same_bits();
    a_copy_loads_only_as_what_it_is();
    a_pattern_has_its_own();
    CHECK(rsq_bound_fill_moves(&bound, NULL, 1, NULL, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_bound_fill_moves(NULL, memory, 1, NULL, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_bound_fill_steps(&bound, memory, RSQ_BOUND_WORDS, note_parts_left, &left) == RSQ_OK && left == 0);
    CHECK(rsq_search_init_with_bound(&plain.search, &bound, INVALID, RSQ_SOLVED, 1) == RSQ_ERROR_BOARD);

    rsq_search_init_steps(&plain.search, SHUFFLED, RSQ_SOLVED, RSQ_NO_LIMIT);
    run(&plain);
    for (int i = 0; i < 2; i++) {
        CHECK(rsq_search_init_with_bound(&lent[i].search, &bound, SHUFFLED, RSQ_SOLVED, RSQ_NO_LIMIT) == RSQ_OK);
        pthread_create(&threads[i], NULL, run, &lent[i]);
    }
    for (int i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
        CHECK(lent[i].length == 14 && memcmp(lent[i].moves, plain.moves, 14) == 0 && lent[i].work < plain.work);
    }

    CHECK(rsq_bound_fill_moves(&bound, NULL, 0, NULL, NULL) == RSQ_OK);
    CHECK(rsq_search_init_with_bound(&plain.search, &bound, SWAPPED, RSQ_SOLVED, RSQ_NO_LIMIT) == RSQ_OK);
    run(&plain);
    CHECK(plain.length == 8 && rsq_verify(SWAPPED, plain.moves, 8) == RSQ_OK);
    free(memory);
    return report();
}
