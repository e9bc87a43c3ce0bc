/* Boards, moves and the solvers for them, with good and bad arguments. */

#include "check.h"
#include "rubik_square.h" /* twice is harmless */

#if RSQ_VERSION <= 100
#error "the preprocessor must be able to compare versions"
#endif

static const rsq_move SAMPLE_ANSWER[2] = {27, 6};
static bool proven;

static void boards(void)
{
    uint8_t tiles[16] = {1, 2, 15, 4, 7, 8, 3, 6, 9, 10, 5, 12, 13, 14, 11, 16}, back[16];
    rsq_board board = 0;

    CHECK(rsq_board_from_tiles(tiles, 16, &board) == RSQ_OK && board == SAMPLE);
    CHECK(rsq_board_to_tiles(board, back, 16) == RSQ_OK && memcmp(back, tiles, 16) == 0);
    CHECK(rsq_board_check(RSQ_SOLVED) == RSQ_OK && rsq_board_check(INVALID) == RSQ_ERROR_BOARD);

    CHECK(rsq_board_from_tiles(NULL, 16, &board) == RSQ_ERROR_POINTER);
    CHECK(rsq_board_from_tiles(tiles, 16, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_board_from_tiles(tiles, 16, (rsq_board *)((uintptr_t)&board + 1)) == RSQ_ERROR_POINTER);
    CHECK(rsq_board_to_tiles(board, NULL, 16) == RSQ_ERROR_POINTER);
}

static void single_moves(void)
{
    rsq_move move = 0;
    uint8_t axis, index, shift;
    rsq_board board = RSQ_SOLVED;

    CHECK(rsq_move_make(RSQ_COLUMN, 2, 3, &move) == RSQ_OK && move == 27);
    CHECK(rsq_move_split(27, &axis, &index, &shift) == RSQ_OK && axis == RSQ_COLUMN && index == 2 && shift == 3);
    CHECK(rsq_move_make(RSQ_ROW, 0, 1, &move) == RSQ_OK && rsq_board_apply(board, move, &board) == RSQ_OK);
    CHECK(board == UINT64_C(0xFEDCBA9876542103));
    CHECK(rsq_verify(SAMPLE, SAMPLE_ANSWER, 2) == RSQ_OK && rsq_verify(SAMPLE, SAMPLE_ANSWER, 1) == RSQ_NO_SOLUTION);

    CHECK(rsq_move_make(2, 0, 1, &move) == RSQ_ERROR_MOVE && rsq_move_make(RSQ_ROW, 4, 1, &move) == RSQ_ERROR_MOVE);
    CHECK(rsq_move_make(RSQ_ROW, 0, 1, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_move_split(27, &axis, &index, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_board_apply(INVALID, 1, &board) == RSQ_ERROR_BOARD && rsq_board_apply(board, 1, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_verify(SAMPLE, NULL, 1) == RSQ_ERROR_POINTER);
    CHECK(rsq_verify(SAMPLE, NULL, 0) == RSQ_NO_SOLUTION && rsq_verify(RSQ_SOLVED, NULL, 0) == RSQ_OK);
    CHECK(rsq_count_steps(SAMPLE_ANSWER, 2, &length) == RSQ_OK && length == 3);
    CHECK(rsq_count_steps(NULL, 0, &length) == RSQ_OK && length == 0);
    CHECK(rsq_move_invert(27, &move) == RSQ_OK && move == 25 && rsq_move_invert(6, &move) == RSQ_OK && move == 6);
    CHECK(rsq_move_invert(0, &move) == RSQ_ERROR_MOVE && rsq_move_invert(1, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_verify(INVALID, SAMPLE_ANSWER, 2) == RSQ_ERROR_BOARD);
}

static void blocking_solvers(void)
{
    rsq_move next;

    CHECK(rsq_solve(SAMPLE, moves, 2, &length) == RSQ_OK && length == 2 && memcmp(moves, SAMPLE_ANSWER, 2) == 0);
    CHECK(rsq_solve(RSQ_SOLVED, moves, 0, &length) == RSQ_OK && length == 0);
    CHECK(rsq_solve_any(SWAPPED, moves, RSQ_MAX_MOVES, &length) == RSQ_OK && length == 8);
    CHECK(rsq_verify(SWAPPED, moves, length) == RSQ_OK);
    CHECK(rsq_solve_quick(SAMPLE, moves, RSQ_MAX_MOVES, &length, &proven) == RSQ_OK && proven);
    CHECK(rsq_solve_quick(SHUFFLED, moves, RSQ_MAX_MOVES, &length, &proven) == RSQ_OK && !proven);
    CHECK(rsq_verify(SHUFFLED, moves, length) == RSQ_OK);
    CHECK(rsq_hint(SAMPLE, &next, &length) == RSQ_OK && next == 27 && length == 2);

    CHECK(rsq_solve(SAMPLE, NULL, 7, &length) == RSQ_ERROR_POINTER && rsq_solve(SAMPLE, moves, 7, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_solve_quick(SAMPLE, moves, 7, &length, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_hint(INVALID, &next, &length) == RSQ_ERROR_BOARD && rsq_hint(SAMPLE, NULL, &length) == RSQ_ERROR_POINTER);
}

static void stepped_search(void)
{
    static rsq_search search, copy;
    rsq_options options = RSQ_OPTIONS_DEFAULT;
    size_t depth;
    uint64_t work;

    rsq_options by_function;
    CHECK(rsq_options_init(&by_function) == RSQ_OK && memcmp(&by_function, &options, sizeof options) == 0);
    CHECK(rsq_options_init(NULL) == RSQ_ERROR_POINTER);

    CHECK(rsq_search_step(&search, 1) == RSQ_ERROR_SEARCH && rsq_search_find_next(&search) == RSQ_ERROR_SEARCH);
    CHECK(rsq_search_progress(&search, &depth, &work) == RSQ_ERROR_SEARCH);
    CHECK(rsq_search_solution(&search, moves, 7, &length, &proven) == RSQ_ERROR_SEARCH);
    CHECK(rsq_search_step(NULL, 1) == RSQ_ERROR_POINTER && rsq_search_init(NULL, SAMPLE, &options) == RSQ_ERROR_POINTER);
    CHECK(rsq_search_init(&search, SAMPLE, NULL) == RSQ_ERROR_POINTER);

    CHECK(rsq_search_init(&search, SAMPLE, &options) == RSQ_OK && rsq_search_step(&search, 1) == RSQ_SEARCHING);
    CHECK(rsq_search_progress(&search, &depth, &work) == RSQ_OK && depth == 2 && work == 1);
    copy = search;
    CHECK(rsq_search_step(&copy, 99) == RSQ_OK && rsq_search_step(&copy, 0) == RSQ_OK);
    CHECK(rsq_search_solution(&copy, moves, 2, &length, &proven) == RSQ_OK && proven && moves[1] == 6);

    options.flags = 2;
    CHECK(rsq_search_init(&search, SAMPLE, &options) == RSQ_ERROR_OPTIONS);
    options.flags = RSQ_QUICK;
    options.reserved[3] = 1;
    CHECK(rsq_search_init(&search, SAMPLE, &options) == RSQ_ERROR_OPTIONS);
}

static void messages(void)
{
    const rsq_status last_error = RSQ_ERROR_BOUND_TRUNCATED;
    for (rsq_status status = last_error - 1; status <= RSQ_NO_SOLUTION + 1; status++) {
        bool is_known = status >= last_error && status <= RSQ_NO_SOLUTION;
        CHECK((strcmp(rsq_status_message(status), "unknown status") != 0) == is_known);
    }
}

int main(void)
{
    boards();
    single_moves();
    blocking_solvers();
    stepped_search();
    messages();
    CHECK(rsq_version() == RSQ_VERSION);
    return report();
}
