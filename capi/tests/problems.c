/* Steps, patterns and scrambles. */

#include "check.h"

static const rsq_pattern BY_ROWS = {COLOURS, 0}, FIRST_ROW = {RSQ_SOLVED, 0xFFF0}, SORTED = {RSQ_SOLVED, 0};

static rsq_search search;
static bool proven;

/* Runs the search, and gives the length of a solution that does reach the goal, or else -1. */
static int solved_in(rsq_tiles tiles, const rsq_pattern *goal)
{
    while (rsq_search_step(&search, 50) == RSQ_SEARCHING) {}
    if (rsq_search_solution(&search, moves, RSQ_MAX_MOVES, &length, &proven) != RSQ_OK) return -1;
    return rsq_verify_pattern(tiles, goal, moves, length) == RSQ_OK ? (int)length : -1;
}

static bool is_all_steps(void)
{
    size_t steps;
    return rsq_count_steps(moves, length, &steps) == RSQ_OK && steps == length;
}

static void packing(void)
{
    uint8_t cells[16] = {3, 3, 1, 4, 3, 2, 2, 1, 1, 3, 1, 2, 2, 4, 4, 4}, back[16];
    const uint8_t first_row[16] = {1, 2, 3, 4};
    rsq_tiles tiles;
    rsq_pattern pattern;

    CHECK(rsq_tiles_pack(cells, 16, &tiles) == RSQ_OK && tiles == MIXED_COLOURS);
    CHECK(rsq_tiles_unpack(tiles, back, 16) == RSQ_OK && memcmp(back, cells, 16) == 0);
    CHECK(rsq_tiles_apply(COLOURS, 17, &tiles) == RSQ_OK && tiles == UINT64_C(0x3332222111100003));
    CHECK(rsq_pattern_pack(first_row, 16, &pattern) == RSQ_OK && pattern.tiles == 0x3210 && pattern.open == 0xFFF0);
    CHECK(rsq_pattern_unpack(&FIRST_ROW, back, 16) == RSQ_OK && memcmp(back, first_row, 16) == 0);
    CHECK(rsq_pattern_fill(&pattern, &tiles) == RSQ_OK && tiles == RSQ_SOLVED);
    CHECK(rsq_verify_pattern(RSQ_SOLVED, &pattern, NULL, 0) == RSQ_OK);

    CHECK(rsq_tiles_pack(NULL, 0, &tiles) == RSQ_ERROR_BUFFER && rsq_tiles_unpack(tiles, back, 15) == RSQ_ERROR_BUFFER);
    CHECK(rsq_tiles_apply(tiles, 0, &tiles) == RSQ_ERROR_MOVE && rsq_pattern_fill(NULL, &tiles) == RSQ_ERROR_POINTER);
}

static void to_boards(void)
{
    const rsq_board two_swaps = UINT64_C(0xEFDCBA9876543201);
    rsq_move next;

    CHECK(rsq_search_init_moves(&search, SAMPLE, RSQ_SOLVED, RSQ_NO_LIMIT) == RSQ_OK && solved_in(SAMPLE, &SORTED) == 2);
    CHECK(rsq_search_hint(&search, &next, &length) == RSQ_OK && next == 27 && length == 2);
    CHECK(rsq_search_init_steps(&search, two_swaps, RSQ_SOLVED, 8) == RSQ_OK);
    CHECK(rsq_search_hint(&search, NULL, NULL) == RSQ_ERROR_POINTER);
    CHECK(solved_in(two_swaps, &SORTED) == 8 && proven && is_all_steps());
    CHECK(rsq_search_init_quick_moves(&search, SHUFFLED, RSQ_SOLVED, RSQ_NO_LIMIT) == RSQ_OK);
    CHECK(solved_in(SHUFFLED, &SORTED) > 7 && !proven);
    CHECK(rsq_search_init_quick_steps(&search, SHUFFLED, RSQ_SOLVED, RSQ_NO_LIMIT) == RSQ_OK);
    CHECK(solved_in(SHUFFLED, &SORTED) >= 14 && !proven && is_all_steps());

    CHECK(rsq_search_init_steps(&search, INVALID, RSQ_SOLVED, 1) == RSQ_ERROR_BOARD);
    CHECK(rsq_search_init_quick_steps(NULL, SAMPLE, RSQ_SOLVED, 1) == RSQ_ERROR_POINTER);
    CHECK(solved_in(SHUFFLED, &SORTED) >= 14); /* a refused init leaves the search as it was */
}

static void to_patterns(void)
{
    uint8_t lacking = 0;
    int solutions = 0;

    CHECK(rsq_search_init_pattern_moves(&search, MIXED_COLOURS, &BY_ROWS, RSQ_NO_LIMIT, &lacking) == RSQ_OK);
    for (; solved_in(MIXED_COLOURS, &BY_ROWS) == 6; solutions++) rsq_search_find_next(&search);
    CHECK(solutions > 0 && rsq_search_step(&search, 1) == RSQ_NO_SOLUTION && lacking == 0);
    CHECK(rsq_search_init_pattern_steps(&search, MIXED_COLOURS, &BY_ROWS, 8, NULL) == RSQ_OK);
    CHECK(solved_in(MIXED_COLOURS, &BY_ROWS) == 8 && is_all_steps());
    CHECK(rsq_search_init_quick_pattern_moves(&search, SAMPLE, &FIRST_ROW, RSQ_NO_LIMIT, NULL) == RSQ_OK);
    CHECK(solved_in(SAMPLE, &FIRST_ROW) == 1 && proven);
    CHECK(rsq_search_init_quick_pattern_steps(&search, SHUFFLED, &SORTED, RSQ_NO_LIMIT, NULL) == RSQ_OK);
    CHECK(solved_in(SHUFFLED, &SORTED) >= 14 && !proven && is_all_steps());

    CHECK(rsq_search_init_pattern_steps(&search, COLOURS, &SORTED, 1, &lacking) == RSQ_ERROR_UNREACHABLE && lacking == 5);
    CHECK(rsq_search_init_pattern_moves(&search, SAMPLE, &BY_ROWS, 1, NULL) == RSQ_ERROR_UNREACHABLE);
    CHECK(rsq_search_init_pattern_moves(&search, SAMPLE, NULL, 1, NULL) == RSQ_ERROR_POINTER);
}

static void scrambles(void)
{
    rsq_board board, replayed = RSQ_SOLVED;

    CHECK(rsq_shuffle(1, RSQ_SOLVED, &board) == RSQ_OK && rsq_board_check(board) == RSQ_OK);
    CHECK(rsq_random_moves(7, moves, 9) == RSQ_OK && rsq_scramble(7, 9, &board) == RSQ_OK);
    for (int i = 0; i < 9; i++) rsq_board_apply(replayed, moves[i], &replayed);
    CHECK(replayed == board && board != RSQ_SOLVED);
    CHECK(rsq_random_steps(7, moves, length = 40) == RSQ_OK && is_all_steps());
    CHECK(rsq_random_moves(7, NULL, 0) == RSQ_OK && rsq_random_steps(7, NULL, 1) == RSQ_ERROR_POINTER);

    CHECK(rsq_at_distance_moves(3, 6, &board) == RSQ_OK && rsq_solve(board, NULL, 0, &length) == RSQ_OK && length == 6);
    CHECK(rsq_at_distance_steps(3, 7, &board) == RSQ_OK);
    CHECK(rsq_search_init_steps(&search, board, RSQ_SOLVED, 9) == RSQ_OK && solved_in(board, &SORTED) == 7);
    CHECK(rsq_at_distance_pattern_moves(3, &BY_ROWS, 4, &board) == RSQ_OK);
    CHECK(rsq_search_init_pattern_moves(&search, board, &BY_ROWS, 9, NULL) == RSQ_OK && solved_in(board, &BY_ROWS) == 4);
    CHECK(rsq_at_distance_pattern_steps(3, &FIRST_ROW, 4, &board) == RSQ_OK);
    CHECK(rsq_search_init_pattern_steps(&search, board, &FIRST_ROW, 9, NULL) == RSQ_OK && solved_in(board, &FIRST_ROW) == 4);
    CHECK(rsq_at_distance_moves(3, 14, &board) == RSQ_ERROR_DISTANCE && rsq_at_distance_steps(3, 17, &board) == RSQ_ERROR_DISTANCE);
    CHECK(rsq_shuffle(1, COLOURS, NULL) == RSQ_ERROR_POINTER && rsq_scramble(1, 1, NULL) == RSQ_ERROR_POINTER);
}

static void without_tables(void)
{
    static rsq_bound bound;
    uint64_t memory[1] = {0};

    CHECK(rsq_bound_fill_moves(&bound, memory, 1, NULL, NULL) == RSQ_ERROR_NO_TABLES);
    CHECK(rsq_bound_fill_steps(&bound, memory, 1, NULL, NULL) == RSQ_ERROR_NO_TABLES);
    CHECK(rsq_bound_fill_on_threads_moves(&bound, memory, 1, NULL, NULL) == RSQ_ERROR_NO_TABLES);
    CHECK(rsq_bound_fill_on_threads_steps(&bound, memory, 1, NULL, NULL) == RSQ_ERROR_NO_TABLES);
    CHECK(rsq_bound_fill_pattern_moves(&bound, &BY_ROWS, memory, 1) == RSQ_ERROR_NO_TABLES);
    CHECK(rsq_bound_load_steps(&bound, memory, 1) == RSQ_ERROR_NO_TABLES);
    CHECK(rsq_bound_load_pattern_steps(&bound, &BY_ROWS, memory, 1) == RSQ_ERROR_NO_TABLES);
    CHECK(rsq_search_init_with_bound(&search, &bound, SAMPLE, RSQ_SOLVED, 2) == RSQ_ERROR_BOUND);
}

int main(void)
{
    packing();
    to_boards();
    to_patterns();
    scrambles();
    without_tables();
    return report();
}
