/* A function for each kind of use, with all of its storage on the stack. `sizes` links each alone
 * for its flash, and runs this program for their RAM. Each returns whether it got its answer. */

#include "../check.h"

#define USE(name) __attribute__((noinline)) bool use_##name(void)

static const rsq_pattern BY_ROWS = {COLOURS, 0};

static inline __attribute__((always_inline)) bool finish(rsq_search *search)
{
    rsq_move answer[RSQ_MAX_MOVES];
    size_t count;
    bool proven;
    while (rsq_search_step(search, 100) == RSQ_SEARCHING) {}
    return rsq_search_solution(search, answer, sizeof answer, &count, &proven) == RSQ_OK;
}

USE(solve)
{
    rsq_move answer[7];
    size_t count;
    return rsq_solve(SAMPLE, answer, sizeof answer, &count) == RSQ_OK &&
           rsq_solve(SWAPPED, answer, sizeof answer, &count) == RSQ_NO_SOLUTION;
}

USE(solve_quick)
{
    rsq_move answer[RSQ_MAX_MOVES];
    size_t count;
    bool proven;
    return rsq_solve_quick(LAST_ROW_REVERSED, answer, sizeof answer, &count, &proven) == RSQ_OK;
}

USE(search_moves)
{
    rsq_search search;
    return rsq_search_init_moves(&search, SWAPPED, RSQ_SOLVED, RSQ_NO_LIMIT) == RSQ_OK && finish(&search);
}

USE(search_steps)
{
    rsq_search search;
    return rsq_search_init_steps(&search, SWAPPED, RSQ_SOLVED, RSQ_NO_LIMIT) == RSQ_OK && finish(&search);
}

USE(search_pattern_steps)
{
    rsq_search search;
    return rsq_search_init_pattern_steps(&search, MIXED_COLOURS, &BY_ROWS, RSQ_NO_LIMIT, NULL) == RSQ_OK && finish(&search);
}

USE(search_with_options)
{
    static const rsq_options options = {RSQ_SOLVED, RSQ_NO_LIMIT, RSQ_QUICK, {0, 0, 0, 0}};
    rsq_search search;
    return rsq_search_init(&search, LAST_ROW_REVERSED, &options) == RSQ_OK && finish(&search);
}

USE(guide_steps)
{
    rsq_guide guide;
    rsq_move next;
    size_t left = 1;
    if (rsq_guide_init_steps(&guide, SHUFFLED, RSQ_SOLVED) != RSQ_OK) return false;
    rsq_guide_step(&guide, 1000);
    while (rsq_guide_hint(&guide, &next, &left) == RSQ_OK && left > 0) rsq_guide_play(&guide, next);
    return left == 0;
}

USE(game_steps)
{
    rsq_game game;
    rsq_game_state state;
    uint8_t saved[RSQ_SAVE_SIZE];
    rsq_move next;
    size_t left;
    rsq_game_start_steps(&game, &BY_ROWS, 7, 1);
    rsq_game_step(&game, 2000);
    rsq_game_press(&game, 1);
    rsq_game_save(&game, saved, sizeof saved);
    rsq_game_restore_steps(&game, saved, sizeof saved);
    rsq_game_undo(&game, &next);
    while (rsq_game_hint(&game, &next, &left) == RSQ_OK && left > 0) rsq_game_press(&game, next);
    return rsq_game_get_state(&game, &state) == RSQ_OK && state.is_solved;
}

USE(level_steps)
{
    static const rsq_level level = {MIXED_COLOURS, {COLOURS, 0}, 8, RSQ_LEVEL_IN_STEPS};
    static const rsq_save_tag tag = {1, {0}};
    rsq_game game;
    uint8_t saved[RSQ_LONG_SAVE_SIZE];
    rsq_move next;
    size_t left = 1;
    rsq_game_from_level_steps(&game, &level);
    rsq_game_press(&game, 1);
    rsq_game_retry(&game);
    rsq_game_step(&game, 2000);
    rsq_game_save_long(&game, &tag, saved, sizeof saved);
    rsq_game_restore_long_steps(&game, saved, sizeof saved);
    while (rsq_game_hint(&game, &next, &left) == RSQ_OK && left > 0) rsq_game_press(&game, next);
    return left == 0;
}

/* Unlike the rest of a use's storage, this 5x5 board is a static. */
static uint16_t tiles[25] = {6,  8,  12, 20, 2,  13, 9,  7,  14, 25, 17, 11, 4,
                             19, 24, 18, 23, 1,  16, 15, 22, 21, 3,  10, 5};
static const rsq_grid FIVE_BY_FIVE = {tiles, 5, 5};

USE(planner_steps)
{
    rsq_planner planner;
    uint16_t memory[320];
    rsq_grid_move next;
    size_t left = 1;
    if (rsq_planner_init_steps(&planner, &FIVE_BY_FIVE, memory, 320, NULL) != RSQ_OK) return false;
    rsq_planner_step(&planner, 1000);
    while (rsq_planner_hint(&planner, &next, &left) == RSQ_OK && left > 0) rsq_planner_play(&planner, next);
    return left == 0;
}

USE(grid_game_steps)
{
    static const rsq_save_tag tag = {1, {0}};
    rsq_grid_game game;
    rsq_grid_game_state state;
    uint16_t memory[533];
    uint8_t saved[576];
    size_t size;
    if (rsq_grid_game_init(&game, &FIVE_BY_FIVE, true, memory, 533, NULL) != RSQ_OK) return false;
    rsq_grid_game_deal(&game, 17, 2549, RSQ_DEAL_WORK);
    rsq_grid_game_step(&game, RSQ_DEAL_WORK);
    rsq_grid_game_save(&game, &tag, saved, sizeof saved, &size);
    if (rsq_grid_game_load(&game, saved, size) != RSQ_OK) return false;
    while (rsq_grid_game_get_state(&game, &state, NULL, NULL) == RSQ_OK && !state.is_solved)
        rsq_grid_game_press(&game, state.hint);
    return state.is_solved;
}

USE(tutor)
{
    rsq_lesson lesson;
    rsq_grid_move taught[RSQ_MAX_LESSON];
    size_t count;
    rsq_status status;
    while ((status = rsq_lesson_init(&lesson, &FIVE_BY_FIVE)) == RSQ_OK) {
        rsq_lesson_moves(&lesson, taught, RSQ_MAX_LESSON, &count);
        rsq_grid_apply(&FIVE_BY_FIVE, taught, count);
    }
    return status == RSQ_NO_SOLUTION;
}

USE(read_board)
{
    static const char text[] = "Title\nABCD EFGH IJKL MNOP";
    rsq_board board;
    return rsq_board_parse(text, sizeof text, &board, NULL) == RSQ_OK;
}

USE(write_moves)
{
    static const rsq_move answer[] = {27, 6};
    char text[16];
    size_t count;
    return rsq_moves_format(RSQ_NOTATION_LOOPOVER, answer, 2, text, sizeof text, &count) == RSQ_OK;
}

/* Paints the stack, and prints how much of the paint a use has worn off. */
static void measure(const char *name, bool (*use)(void))
{
    const uint32_t paint = 0xC5C5C5C5;
    volatile uint32_t *top, *word;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (word = top; word > top - 1024;) *--word = paint;
    CHECK(use());
    while (*word == paint) word++;
    printf("%s %d\n", name, (int)(top - word) * 4);
}

#define MEASURE(name) measure(#name, use_##name)

int main(void)
{
    MEASURE(solve);
    MEASURE(solve_quick);
    MEASURE(search_moves);
    MEASURE(search_steps);
    MEASURE(search_pattern_steps);
    MEASURE(search_with_options);
    MEASURE(guide_steps);
    MEASURE(game_steps);
    MEASURE(level_steps);
    MEASURE(planner_steps);
    MEASURE(grid_game_steps);
    MEASURE(tutor);
    MEASURE(read_board);
    MEASURE(write_moves);
    return report();
}
