/* Boards of any size: moves, the tutor, the planner and text. */

#include "check.h"

static uint16_t tiles[25], memory[600];
static rsq_grid board = {tiles, 5, 5};
static rsq_grid_move plan[200];
static char text[120];

static const uint16_t STRIPES[9] = {1, 1, 1, 0, 0, 0, 3, 3, 3};

static void shuffle(uint8_t width, uint8_t height)
{
    board.width = width;
    board.height = height;
    CHECK(rsq_grid_sort(&board) == RSQ_OK && rsq_grid_shuffle(&board, 2549) == RSQ_OK);
}

static void moving(void)
{
    const rsq_grid too_wide = {tiles, 21, 2}, without_tiles = {NULL, 3, 2};
    const uint16_t turned[6] = {1, 2, 3, 5, 6, 4};
    rsq_grid_move both[2];
    uint8_t axis, index, shift;

    board.width = 3;
    board.height = 2;
    CHECK(rsq_grid_sort(&too_wide) == RSQ_ERROR_SIZE && rsq_grid_sort(&without_tiles) == RSQ_ERROR_POINTER);
    CHECK(rsq_grid_sort(&board) == RSQ_OK && rsq_grid_matches(&board, NULL) == RSQ_OK);
    CHECK(rsq_grid_move_make(RSQ_ROW, 1, 2, &both[0]) == RSQ_OK && both[0] == 34);
    CHECK(rsq_grid_move_make(2, 1, 2, &both[1]) == RSQ_ERROR_MOVE);
    CHECK(rsq_grid_move_make(RSQ_COLUMN, 0, 2, &both[1]) == RSQ_OK);
    CHECK(rsq_grid_move_split(both[1], &axis, &index, &shift) == RSQ_OK);
    CHECK(axis == RSQ_COLUMN && index == 0 && shift == 2);

    /* A column of two cannot shift by two, so neither move is played. */
    CHECK(rsq_grid_apply(&board, both, 2) == RSQ_ERROR_MOVE && rsq_grid_matches(&board, NULL) == RSQ_OK);
    CHECK(rsq_grid_apply(&board, both, 1) == RSQ_OK && memcmp(tiles, turned, sizeof turned) == 0);
    CHECK(rsq_grid_matches(&board, NULL) == RSQ_NO_SOLUTION && rsq_grid_matches(&board, turned) == RSQ_OK);
    CHECK(rsq_grid_move_invert(&without_tiles, both[0], &both[1]) == RSQ_OK && both[1] == 33);
    CHECK(rsq_grid_count_steps(&without_tiles, both, 2, &length) == RSQ_OK && length == 2);
}

static void teaching(void)
{
    rsq_lesson lesson;
    rsq_lesson_kind kind;
    uint16_t tile, from, to;
    bool is_placed;

    shuffle(5, 5);
    CHECK(rsq_grid_check(&board, NULL) == RSQ_OK);
    CHECK(tiles[0] == 1 && rsq_lesson_init(&lesson, &board) == RSQ_OK);
    CHECK(rsq_lesson_format(&lesson, RSQ_ALPHABET_LETTERS, text, sizeof text, &length) == RSQ_OK);
    CHECK(strcmp(text, "Add B to the solved block") == 0);
    while (rsq_lesson_init(&lesson, &board) == RSQ_OK) {
        CHECK(rsq_lesson_describe(&lesson, &kind, &tile, &from, &to) == RSQ_OK && tiles[from] == tile);
        CHECK(rsq_lesson_is_placed(&lesson, 0, &is_placed) == RSQ_OK && is_placed);
        CHECK(rsq_lesson_moves(&lesson, plan, RSQ_MAX_LESSON, &length) == RSQ_OK);
        CHECK(rsq_grid_apply(&board, plan, length) == RSQ_OK && tiles[to] == tile);
    }
    CHECK(rsq_lesson_init(&lesson, &board) == RSQ_NO_SOLUTION && rsq_grid_matches(&board, NULL) == RSQ_OK);
}

static void planning(void)
{
    rsq_planner planner;
    rsq_grid_move next;
    size_t needed, first, left, at_least;
    uint64_t work;

    shuffle(5, 5);
    CHECK(rsq_planner_init_steps(&planner, &board, NULL, 0, &needed) == RSQ_ERROR_BUFFER && needed <= 600);
    CHECK(rsq_planner_init_steps(&planner, &board, memory, needed, NULL) == RSQ_OK);
    CHECK(rsq_planner_plan(&planner, plan, 1, &first) == RSQ_ERROR_BUFFER && first < needed);
    CHECK(rsq_planner_step(&planner, 500) == RSQ_SEARCHING);
    CHECK(rsq_planner_plan(&planner, plan, 200, &length) == RSQ_OK && length < first);
    CHECK(rsq_planner_progress(&planner, &at_least, &work) == RSQ_OK && at_least < length && work == 500);
    while (rsq_planner_hint(&planner, &next, &left) == RSQ_OK && left > 0) {
        CHECK(left == length-- && rsq_planner_play(&planner, next) == RSQ_OK);
        rsq_grid_apply(&board, &next, 1);
    }
    CHECK(next == 0 && rsq_grid_matches(&board, NULL) == RSQ_OK);

    CHECK(rsq_grid_scramble_moves(&board, 1, 3) == RSQ_OK);
    CHECK(rsq_planner_init_moves(&planner, &board, memory, 600, NULL) == RSQ_OK);
    CHECK(rsq_planner_step(&planner, 5000) == RSQ_OK);
    CHECK(rsq_planner_plan(&planner, NULL, 0, &length) == RSQ_OK && length == 3);
}

static bool is_stale(rsq_planner *planner, rsq_grid_move any)
{
    uint64_t work;

    return rsq_planner_step(planner, 1) == RSQ_ERROR_PLANNER && rsq_planner_play(planner, any) == RSQ_ERROR_PLANNER &&
           rsq_planner_plan(planner, plan, 200, &length) == RSQ_ERROR_PLANNER &&
           rsq_planner_hint(planner, plan, &length) == RSQ_ERROR_PLANNER &&
           rsq_planner_progress(planner, &length, &work) == RSQ_ERROR_PLANNER;
}

static void sharing_memory(void)
{
    static rsq_planner first, second;
    rsq_grid_move next, same;

    shuffle(5, 5);
    CHECK(rsq_planner_init_moves(&first, &board, memory, 600, NULL) == RSQ_OK);
    second = first;
    /* Neither looking nor a refused move changes the memory. */
    CHECK(rsq_planner_hint(&first, &next, &length) == RSQ_OK && rsq_planner_play(&first, 0) == RSQ_ERROR_MOVE);
    CHECK(rsq_planner_hint(&second, &same, &length) == RSQ_OK && same == next);
    CHECK(rsq_planner_step(&second, 20) == RSQ_SEARCHING && is_stale(&first, next));

    first = second;
    CHECK(rsq_planner_play(&second, next) == RSQ_OK && is_stale(&first, next));
    /* The refusals have done the other no harm. */
    rsq_grid_apply(&board, &next, 1);
    CHECK(rsq_planner_plan(&second, plan, 200, &length) == RSQ_OK);
    CHECK(rsq_grid_apply(&board, plan, length) == RSQ_OK && rsq_grid_matches(&board, NULL) == RSQ_OK);

    /* The memory is lent again: in the other metric, for another board, and for other steps. */
    shuffle(5, 5);
    rsq_planner_init_moves(&first, &board, memory, 600, NULL);
    CHECK(rsq_planner_init_steps(&second, &board, memory, 600, NULL) == RSQ_OK && is_stale(&first, next));
    rsq_grid_apply(&board, &next, 1);
    CHECK(rsq_planner_init_steps(&first, &board, memory, 600, NULL) == RSQ_OK && is_stale(&second, next));
    rsq_planner_step(&first, 1);
    rsq_planner_init_steps(&second, &board, memory, 600, NULL);
    CHECK(rsq_planner_step(&second, 2) == RSQ_SEARCHING && is_stale(&first, next));
}

static void to_a_goal(void)
{
    rsq_lesson lesson;
    rsq_planner planner;

    board.width = board.height = 3;
    memcpy(tiles, STRIPES, sizeof STRIPES);
    CHECK(rsq_grid_fill(&board) == RSQ_OK && tiles[3] == 2 && tiles[4] == 4);
    CHECK(rsq_grid_scramble_steps(&board, 1, 9) == RSQ_OK);
    CHECK(rsq_planner_init_goal_moves(&planner, &board, NULL, memory, 600, NULL) == RSQ_ERROR_POINTER);
    CHECK(rsq_planner_init_goal_steps(&planner, &board, STRIPES, memory, 600, NULL) == RSQ_OK);
    CHECK(rsq_planner_step(&planner, 50000) == RSQ_OK);
    CHECK(rsq_planner_plan(&planner, plan, 200, &length) == RSQ_OK && length > 0);
    CHECK(rsq_grid_apply(&board, plan, length) == RSQ_OK && rsq_grid_matches(&board, STRIPES) == RSQ_OK);

    rsq_grid_shuffle(&board, 1);
    while (rsq_lesson_init_goal(&lesson, &board, STRIPES) == RSQ_OK) {
        CHECK(rsq_lesson_steps(&lesson, plan, 200, &length) == RSQ_OK);
        rsq_grid_apply(&board, plan, length);
    }
    CHECK(rsq_grid_matches(&board, STRIPES) == RSQ_OK);
}

#define TEXT(literal) literal, sizeof literal

static void reading_and_writing(void)
{
    uint16_t wanted[9];
    rsq_grid goal = {wanted, 0, 0};
    const rsq_grid wide = {NULL, 12, 5};
    rsq_alphabet alphabet;
    rsq_text_error error;
    uint32_t line, column;

    board.width = board.height = 0;
    CHECK(rsq_grid_parse(TEXT("CAB\nDEF"), &board, 25, &alphabet, NULL) == RSQ_OK);
    CHECK(board.width == 3 && board.height == 2 && tiles[0] == 3 && alphabet == RSQ_ALPHABET_LETTERS);
    CHECK(rsq_grid_format(&board, RSQ_ALPHABET_FROM_0, text, sizeof text, &length) == RSQ_OK);
    CHECK(strcmp(text, "2 0 1\n3 4 5") == 0);
    CHECK(rsq_grid_format(&board, 4, text, sizeof text, &length) == RSQ_ERROR_ALPHABET);

    CHECK(rsq_grid_parse(TEXT("1 2 3\n4 5 5"), &board, 25, &alphabet, &error) == RSQ_ERROR_TEXT);
    CHECK(rsq_text_error_place(&error, &line, &column) == RSQ_OK && line == 2 && column == 5);
    CHECK(rsq_text_error_format(&error, text, sizeof text, &length) == RSQ_OK && strstr(text, "6 is missing"));

    board.height = 3;
    CHECK(rsq_grid_parse_goal(TEXT("AAA...CCC"), &goal, 9, &alphabet, NULL) == RSQ_OK);
    CHECK(memcmp(wanted, STRIPES, sizeof wanted) == 0);
    CHECK(rsq_grid_parse_for_goal(TEXT("ccc xyz aaa"), &board, wanted, alphabet, NULL) == RSQ_OK && tiles[3] == 24);
    CHECK(rsq_grid_parse_for_goal(TEXT("ccc xyz aab"), &board, wanted, alphabet, NULL) == RSQ_ERROR_UNREACHABLE);

    CHECK(rsq_grid_moves_parse(&wide, RSQ_NOTATION_STEPS, TEXT("D11 D11"), plan, 200, &length, NULL) == RSQ_OK);
    CHECK(rsq_grid_moves_format(&wide, RSQ_NOTATION_JUDGE, plan, length, text, sizeof text, &length) == RSQ_OK);
    CHECK(strncmp(text, "2 12 2", 6) == 0);
    CHECK(rsq_grid_steps_parse(&wide, RSQ_NOTATION_STEPS, TEXT("D11 D11"), NULL, 0, &length, NULL) == RSQ_OK);
    CHECK(length == 2);
    CHECK(rsq_grid_moves_parse(&wide, RSQ_NOTATION_STEPS, TEXT("R5"), plan, 200, &length, NULL) == RSQ_ERROR_TEXT);
}

int main(void)
{
    moving();
    teaching();
    planning();
    sharing_memory();
    to_a_goal();
    reading_and_writing();
    return report();
}
