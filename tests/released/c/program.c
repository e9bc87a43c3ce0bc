/* The calls that the release's docs show. Built against its header and against today's, with and
 * without `tables`. */

#include <stdio.h>
#include <string.h>

#include "rubik_square.h"

#if RSQ_VERSION < 102
#error "the version must not go back"
#endif

static int failed;

#define CHECK(condition) do { if (!(condition)) failed++, printf("line %d: %s\n", __LINE__, #condition); } while (0)
/* Whether a call succeeds, and leaves these moves or this text. A move is a byte, so they are strings. */
#define GIVES(call, expected) (length = 0, (call) == RSQ_OK && is(moves, expected))
#define WRITES(call, expected) (length = 0, (call) == RSQ_OK && is(text, expected) && text[length] == 0)
/* A struct between two words that no call may touch. */
#define FENCED(type) struct { uint64_t before; type inside; uint64_t after; }
#define IS_INTACT(fenced) ((fenced).before == 0 && (fenced).after == 0)

static const rsq_board SAMPLE = UINT64_C(0xFADCB49852763E10);
static const rsq_tiles MIXED = UINT64_C(0x3331102001123022);
static const rsq_pattern COLOURS = {UINT64_C(0x3333222211110000), 0};
static const rsq_pattern FIRST_ROW = {RSQ_SOLVED, 0xFFF0};

#define SAMPLE_MOVES "\x1B\x06"
#define SAMPLE_STEPS "\x1B\x05\x05"
#define MIXED_MOVES "\x12\x0F\x16\x1F\x0B\x16"
#define MIXED_STEPS "\x03\x11\x09\x11\x0F\x1F\x01\x1F"

static rsq_move moves[RSQ_MAX_PLAN], move;
static char text[128];
static size_t length;
static FENCED(rsq_search) search;

static bool is(const void *output, const char *expected)
{
    return length == strlen(expected) && memcmp(output, expected, length) == 0;
}

static void numbers(void)
{
    const rsq_status errors[] = {
        RSQ_ERROR_UNREACHABLE, RSQ_ERROR_DISTANCE, RSQ_ERROR_GUIDE, RSQ_ERROR_GAME,
        RSQ_ERROR_SAVE_BLANK, RSQ_ERROR_SAVE_DAMAGED, RSQ_ERROR_SAVE_VERSION, RSQ_ERROR_SAVE_METRIC,
        RSQ_ERROR_TEXT, RSQ_ERROR_NOTATION, RSQ_ERROR_LEGEND, RSQ_ERROR_BOUND, RSQ_ERROR_NO_TABLES,
    };
    for (int i = 0; i < 13; i++) CHECK(errors[i] == -7 - i);
    CHECK(RSQ_NO_LIMIT == UINT32_MAX && RSQ_MAX_PLAN == 48 && RSQ_SAVE_SIZE == 48 && RSQ_BOUND_WORDS >= 262144);
    CHECK(RSQ_VERSION == RSQ_VERSION_MAJOR * 10000 + RSQ_VERSION_MINOR * 100 + RSQ_VERSION_PATCH);
    CHECK(rsq_version() >= RSQ_VERSION);

    CHECK(RSQ_GUIDE_SIZE == 384 && sizeof(struct rsq_guide) == 384);
    CHECK(RSQ_GAME_SIZE == 448 && sizeof(struct rsq_game) == 448);
    CHECK(sizeof(struct rsq_bound) == 64 && sizeof(struct rsq_text_error) == 64 && sizeof(struct rsq_legend) == 192);
    CHECK(sizeof(rsq_tiles) == 8 && sizeof(rsq_notation) == 4);
    CHECK(sizeof(struct rsq_pattern) == 16 && offsetof(rsq_pattern, tiles) == 0 && offsetof(rsq_pattern, open) == 8);
    CHECK(sizeof(struct rsq_game_state) == 48 && offsetof(rsq_game_state, tiles) == 0);
    CHECK(offsetof(rsq_game_state, goal) == 8 && offsetof(rsq_game_state, par) == 24);
    CHECK(offsetof(rsq_game_state, spent) == 28 && offsetof(rsq_game_state, at_least) == 32);
    CHECK(offsetof(rsq_game_state, is_solved) == 36 && offsetof(rsq_game_state, is_dealing) == 37);
    CHECK(offsetof(rsq_game_state, is_par_proven) == 38);
}

static void tiles_and_patterns(void)
{
    const uint8_t mixed[16] = {3, 3, 1, 4, 3, 2, 2, 1, 1, 3, 1, 2, 2, 4, 4, 4}, first_row[16] = {1, 2, 3, 4};
    const rsq_move answer[2] = {27, 6};
    uint8_t back[16];
    rsq_tiles tiles;
    rsq_pattern pattern;

    CHECK(rsq_move_invert(27, &move) == RSQ_OK && move == 25);
    CHECK(rsq_count_steps(answer, 2, &length) == RSQ_OK && length == 3);
    CHECK(rsq_tiles_pack(mixed, 16, &tiles) == RSQ_OK && tiles == MIXED);
    CHECK(rsq_tiles_unpack(MIXED, back, 16) == RSQ_OK && memcmp(back, mixed, 16) == 0);
    CHECK(rsq_tiles_apply(COLOURS.tiles, 17, &tiles) == RSQ_OK && tiles == UINT64_C(0x3332222111100003));
    CHECK(rsq_pattern_pack(first_row, 16, &pattern) == RSQ_OK && pattern.tiles == 0x3210 && pattern.open == 0xFFF0);
    CHECK(rsq_pattern_unpack(&FIRST_ROW, back, 16) == RSQ_OK && memcmp(back, first_row, 16) == 0);
    CHECK(rsq_pattern_fill(&pattern, &tiles) == RSQ_OK && tiles == RSQ_SOLVED);
    CHECK(rsq_verify_pattern(SAMPLE, &FIRST_ROW, answer, 1) == RSQ_OK);
    CHECK(rsq_verify_pattern(SAMPLE, &FIRST_ROW, NULL, 0) == RSQ_NO_SOLUTION);
    CHECK(rsq_solve(SAMPLE, NULL, 0, &length) == RSQ_OK && length == 2);
}

/* Runs the search to its end, if its init function returned RSQ_OK. */
static rsq_status run(rsq_status status)
{
    bool proven;
    if (status != RSQ_OK) return status;
    while (rsq_search_step(&search.inside, 50) == RSQ_SEARCHING) {}
    return rsq_search_solution(&search.inside, moves, RSQ_MAX_MOVES, &length, &proven);
}

static void searches(void)
{
    rsq_search *s = &search.inside;
    const rsq_options defaults = RSQ_OPTIONS_DEFAULT;
    rsq_options options;
    uint8_t lacking = 0;

    CHECK(rsq_options_init(&options) == RSQ_OK && memcmp(&options, &defaults, sizeof options) == 0);
    CHECK(GIVES(run(rsq_search_init_moves(s, SAMPLE, RSQ_SOLVED, RSQ_NO_LIMIT)), SAMPLE_MOVES));
    CHECK(rsq_search_hint(s, &move, &length) == RSQ_OK && move == 27 && length == 2);
    CHECK(GIVES(run(rsq_search_init_steps(s, SAMPLE, RSQ_SOLVED, 3)), SAMPLE_STEPS));
    CHECK(run(rsq_search_init_steps(s, SAMPLE, RSQ_SOLVED, 2)) == RSQ_NO_SOLUTION);
    CHECK(GIVES(run(rsq_search_init_quick_moves(s, SAMPLE, RSQ_SOLVED, RSQ_NO_LIMIT)), SAMPLE_MOVES));
    CHECK(GIVES(run(rsq_search_init_quick_steps(s, SAMPLE, RSQ_SOLVED, RSQ_NO_LIMIT)), SAMPLE_STEPS));
    CHECK(GIVES(run(rsq_search_init_pattern_moves(s, MIXED, &COLOURS, RSQ_NO_LIMIT, NULL)), MIXED_MOVES));
    CHECK(GIVES(run(rsq_search_init_pattern_steps(s, MIXED, &COLOURS, RSQ_NO_LIMIT, NULL)), MIXED_STEPS));
    CHECK(GIVES(run(rsq_search_init_quick_pattern_moves(s, MIXED, &COLOURS, RSQ_NO_LIMIT, NULL)), MIXED_MOVES));
    CHECK(run(rsq_search_init_quick_pattern_steps(s, MIXED, &COLOURS, RSQ_NO_LIMIT, NULL)) == RSQ_OK);
    CHECK(rsq_verify_pattern(MIXED, &COLOURS, moves, length) == RSQ_OK);
    CHECK(rsq_search_init_pattern_moves(s, SAMPLE, &COLOURS, 9, &lacking) == RSQ_ERROR_UNREACHABLE && lacking == 1);
    CHECK(IS_INTACT(search));
}

static void count_reports(void *context, uint32_t done, uint32_t parts)
{
    CHECK(done <= parts);
    ++*(int *)context;
}

static void bounds(void)
{
    static FENCED(rsq_bound) bound;
    static uint64_t memory[64];
    const rsq_progress progress = count_reports;
    int reports = 0;

    CHECK(rsq_search_init_with_bound(&search.inside, &bound.inside, SAMPLE, RSQ_SOLVED, 9) == RSQ_ERROR_BOUND);
    rsq_status status = rsq_bound_fill_moves(NULL, memory, 64, NULL, NULL);
    if (status == RSQ_ERROR_NO_TABLES) return;
    CHECK(status == RSQ_ERROR_POINTER);
    CHECK(rsq_bound_fill_steps(&bound.inside, memory, 64, progress, &reports) == RSQ_OK && reports > 0);
    CHECK(GIVES(run(rsq_search_init_with_bound(&search.inside, &bound.inside, SAMPLE, RSQ_SOLVED, 9)), SAMPLE_STEPS));
    CHECK(IS_INTACT(bound) && IS_INTACT(search));
}

/* Steps a guide until its plan is proven, and plays that plan. */
static void follow(rsq_guide *guide, rsq_tiles tiles, const rsq_pattern *goal, size_t shortest)
{
    size_t at_least;
    uint64_t work;

    CHECK(rsq_guide_plan(guide, moves, RSQ_MAX_PLAN, &length) == RSQ_OK);
    CHECK(rsq_verify_pattern(tiles, goal, moves, length) == RSQ_OK);
    while (rsq_guide_step(guide, 50) == RSQ_SEARCHING) {}
    CHECK(rsq_guide_step(guide, 1) == RSQ_OK);
    CHECK(rsq_guide_progress(guide, &at_least, &work) == RSQ_OK && at_least == shortest);
    for (size_t left = shortest; left > 0; left--) {
        CHECK(rsq_guide_hint(guide, &move, &length) == RSQ_OK && length == left);
        CHECK(rsq_guide_play(guide, move) == RSQ_OK && rsq_tiles_apply(tiles, move, &tiles) == RSQ_OK);
    }
    CHECK(rsq_guide_hint(guide, &move, &length) == RSQ_OK && move == 0 && length == 0);
    CHECK(rsq_verify_pattern(tiles, goal, NULL, 0) == RSQ_OK);
}

static void guides(void)
{
    static FENCED(rsq_guide) guide;
    const rsq_pattern sorted = {RSQ_SOLVED, 0};

    CHECK(rsq_guide_step(&guide.inside, 1) == RSQ_ERROR_GUIDE);
    CHECK(rsq_guide_init_moves(&guide.inside, SAMPLE, RSQ_SOLVED) == RSQ_OK);
    follow(&guide.inside, SAMPLE, &sorted, 2);
    CHECK(rsq_guide_init_steps(&guide.inside, SAMPLE, RSQ_SOLVED) == RSQ_OK);
    follow(&guide.inside, SAMPLE, &sorted, 3);
    CHECK(rsq_guide_init_pattern_moves(&guide.inside, MIXED, &COLOURS, NULL) == RSQ_OK);
    follow(&guide.inside, MIXED, &COLOURS, 6);
    CHECK(rsq_guide_init_pattern_steps(&guide.inside, MIXED, &COLOURS, NULL) == RSQ_OK);
    follow(&guide.inside, MIXED, &COLOURS, 8);
    CHECK(IS_INTACT(guide));
}

static void games(void)
{
    static const uint8_t released[RSQ_SAVE_SIZE] = {
        0x01, 0x03, 0x05, 0x00, 0x00, 0x00, 0x11, 0x11, 0x22, 0x22, 0x33, 0x33, 0x13, 0x30, 0x11, 0x03,
        0x20, 0x12, 0x20, 0x32, 0x00, 0x00, 0x05, 0x00, 0x12, 0x0E, 0x07, [44] = 0xD0, 0x8F, 0x84, 0xAA,
    };
    static FENCED(rsq_game) fenced;
    rsq_game *game = &fenced.inside;
    rsq_game_state state;
    uint8_t saved[RSQ_SAVE_SIZE] = {0};

    CHECK(rsq_game_step(game, 1) == RSQ_ERROR_GAME);
    CHECK(rsq_game_restore_steps(game, saved, sizeof saved) == RSQ_ERROR_SAVE_BLANK);
    saved[0] = 1;
    CHECK(rsq_game_restore_steps(game, saved, sizeof saved) == RSQ_ERROR_SAVE_DAMAGED);
    CHECK(rsq_game_restore_moves(game, released, sizeof released) == RSQ_ERROR_SAVE_METRIC);
    CHECK(rsq_game_restore_steps(game, released, sizeof released) == RSQ_OK);
    CHECK(rsq_game_get_state(game, &state) == RSQ_OK && state.tiles == UINT64_C(0x3220122003113013));
    CHECK(state.goal.tiles == COLOURS.tiles && state.goal.open == 0 && state.par == 5 && state.spent == 5);
    CHECK(state.is_par_proven && !state.is_solved && !state.is_dealing);
    CHECK(rsq_game_undo(game, &move) == RSQ_OK && move == 7);

    CHECK(rsq_game_start_steps(game, &FIRST_ROW, 2, 1) == RSQ_OK);
    CHECK(rsq_game_undo(game, &move) == RSQ_OK && move == 0);
    CHECK(rsq_game_start_moves(game, &COLOURS, 3, 2549) == RSQ_OK);
    while (rsq_game_step(game, 50) == RSQ_SEARCHING) {}
    CHECK(rsq_game_get_state(game, &state) == RSQ_OK && state.par == 3 && state.at_least == 3);
    CHECK(rsq_game_plan(game, moves, RSQ_MAX_PLAN, &length) == RSQ_OK && length == 3);
    for (size_t i = 0; i < 3; i++) {
        CHECK(rsq_game_hint(game, &move, &length) == RSQ_OK && move == moves[i] && length == 3 - i);
        CHECK(rsq_game_press(game, move) == RSQ_OK);
    }
    CHECK(rsq_game_save(game, saved, sizeof saved) == RSQ_OK);
    CHECK(rsq_game_restore_moves(game, saved, sizeof saved) == RSQ_OK);
    CHECK(rsq_game_get_state(game, &state) == RSQ_OK && state.is_solved && state.spent == 3);
    CHECK(IS_INTACT(fenced));
}

static void seeds(void)
{
    rsq_tiles tiles;

    CHECK(rsq_shuffle(2549, COLOURS.tiles, &tiles) == RSQ_OK && tiles == UINT64_C(0x3312013300120221));
    CHECK(rsq_scramble(2549, 5, &tiles) == RSQ_OK && tiles == UINT64_C(0x7AD069C358F2BE14));
    CHECK(rsq_random_moves(2549, moves, 3) == RSQ_OK && memcmp(moves, "\x13\x1E\x19", 3) == 0);
    CHECK(rsq_random_steps(2549, moves, 3) == RSQ_OK && memcmp(moves, "\x13\x19\x09", 3) == 0);
    CHECK(rsq_at_distance_moves(2549, 5, &tiles) == RSQ_OK && tiles == UINT64_C(0x7AD069C358F2BE14));
    CHECK(rsq_at_distance_steps(2549, 9, &tiles) == RSQ_OK && tiles == UINT64_C(0x7DC03A5B8E91624F));
    CHECK(rsq_at_distance_pattern_moves(2549, &COLOURS, 5, &tiles) == RSQ_OK && tiles == UINT64_C(0x1230123012302301));
    CHECK(rsq_at_distance_pattern_steps(2549, &COLOURS, 6, &tiles) == RSQ_OK && tiles == UINT64_C(0x1230121200023313));
    CHECK(rsq_at_distance_moves(2549, 99, &tiles) == RSQ_ERROR_DISTANCE);
}

static void boards_as_text(void)
{
    static FENCED(rsq_text_error) error;
    static FENCED(rsq_legend) legend;
    rsq_pattern pattern;
    rsq_tiles tiles;
    uint32_t line, column;

    CHECK(rsq_board_parse("ABOD GHCF IJEL MNKP", 20, &tiles, NULL) == RSQ_OK && tiles == SAMPLE);
    CHECK(WRITES(rsq_tiles_format(SAMPLE, text, sizeof text, &length), "1 2 15 4\n7 8 3 6\n9 10 5 12\n13 14 11 16"));
    CHECK(rsq_text_error_place(&error.inside, &line, &column) == RSQ_ERROR_TEXT);
    CHECK(rsq_board_parse("1 2 3 4\n5 6 7 8 9 10 11 12 13 14 15 17", 38, &tiles, &error.inside) == RSQ_ERROR_TEXT);
    CHECK(rsq_text_error_place(&error.inside, &line, &column) == RSQ_OK && line == 2 && column == 29);
    CHECK(rsq_text_error_format(&error.inside, NULL, 0, &length) == RSQ_OK && length > 0);

    CHECK(rsq_legend_parse(&legend.inside, "RRRR", 4, &tiles, NULL) == RSQ_ERROR_LEGEND);
    CHECK(rsq_pattern_parse("RRRR GGGG BBBB YYYY", 19, &pattern, &legend.inside, NULL) == RSQ_OK);
    CHECK(pattern.tiles == UINT64_C(0x2222111166660000) && pattern.open == 0);
    CHECK(rsq_legend_parse(&legend.inside, "RRRR RRRR BBBB YYYY", 19, &tiles, NULL) == RSQ_ERROR_UNREACHABLE);
    CHECK(rsq_legend_parse(&legend.inside, "BBRY BGGR RBRG GYYY", 19, &tiles, NULL) == RSQ_OK);
    CHECK(WRITES(rsq_legend_format(&legend.inside, tiles, text, sizeof text, &length), "B B R Y\nB G G R\nR B R G\nG Y Y Y"));
    CHECK(IS_INTACT(error) && IS_INTACT(legend));
}

static void moves_as_text(void)
{
    const rsq_notation notations[] = {
        RSQ_NOTATION_JUDGE, RSQ_NOTATION_LOOPOVER, RSQ_NOTATION_STEPS,
        RSQ_NOTATION_STEPS_FROM_1, RSQ_NOTATION_SIXTEEN, RSQ_NOTATION_SIGN,
    };
    const char *const spellings[] = {"2 3 3\n1 2 2", "-1C2 2R1", "U2 R1 R1", "U3 R2 R2", "C2,-1 R1,2", "3L' 2U2"};

    for (rsq_notation i = 0; i < 6; i++) {
        CHECK(notations[i] == i);
        CHECK(GIVES(rsq_moves_parse(i, spellings[i], strlen(spellings[i]), moves, 9, &length, NULL), SAMPLE_MOVES));
        CHECK(WRITES(rsq_moves_format(i, moves, 2, text, sizeof text, &length), spellings[i]));
    }
    CHECK(GIVES(rsq_steps_parse(RSQ_NOTATION_STEPS, "U2 R1 R1", 8, moves, 9, &length, NULL), SAMPLE_STEPS));
    CHECK(rsq_moves_format(9999, moves, 2, text, sizeof text, &length) == RSQ_ERROR_NOTATION);
}

static void one_call(void)
{
    const rsq_options defaults = RSQ_OPTIONS_DEFAULT;
    bool proven;

    CHECK(GIVES(rsq_solve(SAMPLE, moves, RSQ_MAX_MOVES, &length), SAMPLE_MOVES));
    CHECK(GIVES(rsq_solve_any(SAMPLE, moves, RSQ_MAX_MOVES, &length), SAMPLE_MOVES));
    CHECK(GIVES(rsq_solve_quick(SAMPLE, moves, RSQ_MAX_MOVES, &length, &proven), SAMPLE_MOVES) && proven);
    CHECK(rsq_verify(SAMPLE, moves, 2) == RSQ_OK && rsq_verify(SAMPLE, moves, 1) == RSQ_NO_SOLUTION);
    CHECK(rsq_hint(SAMPLE, &move, &length) == RSQ_OK && move == 27 && length == 2);
    CHECK(GIVES(run(rsq_search_init(&search.inside, SAMPLE, &defaults)), SAMPLE_MOVES));
    CHECK(rsq_search_find_next(&search.inside) >= 0 && run(RSQ_OK) == RSQ_NO_SOLUTION);
}

static void levels(void)
{
    static const char code[] = "L1-FNQ5-MK19-7CFG-G022-BDAS";
    static FENCED(rsq_game) fenced;
    rsq_game *game = &fenced.inside;
    rsq_game_state state;
    rsq_level level, again;
    rsq_save_tag tag = {7, {0}};
    uint8_t bytes[RSQ_LONG_SAVE_SIZE];

    CHECK(rsq_level_parse(code, strlen(code), &level) == RSQ_OK && level.tiles == SAMPLE && level.par == 2);
    level.par = level.flags = 0;
    CHECK(rsq_level_solve(&level) == RSQ_OK && level.par == 2 && level.flags == RSQ_LEVEL_PAR_PROVEN);
    CHECK(rsq_level_to_bytes(&level, bytes, RSQ_LEVEL_BYTES) == RSQ_OK);
    CHECK(rsq_level_from_bytes(bytes, RSQ_LEVEL_BYTES, &again) == RSQ_OK);
    CHECK(WRITES(rsq_level_format(&again, text, sizeof text, &length), code));

    CHECK(rsq_game_deal_steps(game, &COLOURS, 3, 1, 1000) == RSQ_OK);
    CHECK(rsq_game_from_level_moves(game, &level) == RSQ_OK && rsq_game_press(game, 1) == RSQ_OK);
    CHECK(rsq_game_save_long(game, &tag, bytes, sizeof bytes) == RSQ_OK && rsq_game_retry(game) == RSQ_OK);
    CHECK(rsq_game_get_state(game, &state) == RSQ_OK && state.tiles == SAMPLE && state.spent == 0);
    tag.number = 0;
    CHECK(rsq_save_get_tag(bytes, sizeof bytes, &tag) == RSQ_OK && tag.number == 7);
    CHECK(rsq_game_restore_long_moves(game, bytes, sizeof bytes) == RSQ_OK);
    CHECK(rsq_game_get_state(game, &state) == RSQ_OK && state.spent == 1 && state.par == 2);
    CHECK(IS_INTACT(fenced));
}

static void other_sizes(void)
{
    static uint16_t tiles[25], memory[512];
    static FENCED(rsq_planner) planner;
    static FENCED(rsq_lesson) lesson;
    rsq_grid board = {tiles, 5, 5}, parsed = {tiles, 0, 0};
    rsq_grid_move next, lesson_moves[16];
    rsq_lesson_kind kind;
    rsq_alphabet alphabet;
    uint16_t tile, from, to;

    CHECK(rsq_grid_sort(&board) == RSQ_OK && rsq_grid_shuffle(&board, 2549) == RSQ_OK && tiles[2] == 17);
    CHECK(rsq_grid_check(&board, NULL) == RSQ_OK);
    CHECK(rsq_planner_init_steps(&planner.inside, &board, memory, 512, NULL) == RSQ_OK);
    CHECK(rsq_planner_step(&planner.inside, 10) == RSQ_SEARCHING);
    CHECK(rsq_planner_plan(&planner.inside, NULL, 0, &length) == RSQ_OK && length > 0);
    while (rsq_planner_hint(&planner.inside, &next, &length) == RSQ_OK && length > 0)
        CHECK(rsq_planner_play(&planner.inside, next) == RSQ_OK && rsq_grid_apply(&board, &next, 1) == RSQ_OK);
    CHECK(rsq_grid_matches(&board, NULL) == RSQ_OK);

    CHECK(rsq_grid_parse("CAB\nDEF", 7, &parsed, 25, &alphabet, NULL) == RSQ_OK && parsed.width == 3);
    CHECK(rsq_lesson_init(&lesson.inside, &parsed) == RSQ_OK);
    CHECK(rsq_lesson_describe(&lesson.inside, &kind, &tile, &from, &to) == RSQ_OK && tiles[from] == tile);
    CHECK(rsq_lesson_format(&lesson.inside, alphabet, text, sizeof text, &length) == RSQ_OK && length > 0);
    CHECK(rsq_lesson_moves(&lesson.inside, lesson_moves, 16, &length) == RSQ_OK);
    CHECK(rsq_grid_apply(&parsed, lesson_moves, length) == RSQ_OK);
    CHECK(WRITES(rsq_grid_format(&parsed, alphabet, text, sizeof text, &length), "A B C\nD E F"));
    CHECK(IS_INTACT(planner) && IS_INTACT(lesson));
}

int main(void)
{
    numbers();
    tiles_and_patterns();
    searches();
    bounds();
    guides();
    games();
    seeds();
    boards_as_text();
    moves_as_text();
    one_call();
    levels();
    other_sizes();
    return failed != 0;
}
