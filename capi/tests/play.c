/* The guide, levels and the game. */

#include "check.h"

static const rsq_pattern BY_ROWS = {COLOURS, 0};

static rsq_guide guide;
static rsq_game game, other;
static rsq_game_state state;
static rsq_move next;

static size_t proven_length(void)
{
    while (rsq_guide_step(&guide, 100) == RSQ_SEARCHING) {}
    return rsq_guide_plan(&guide, moves, RSQ_MAX_PLAN, &length) == RSQ_OK ? length : 0;
}

static void guides(void)
{
    rsq_board board = SHUFFLED;
    size_t first, at_least;
    uint64_t work;
    uint8_t lacking;

    CHECK(rsq_guide_step(&guide, 1) == RSQ_ERROR_GUIDE && rsq_guide_play(&guide, 1) == RSQ_ERROR_GUIDE);
    CHECK(rsq_guide_hint(&guide, &next, &length) == RSQ_ERROR_GUIDE && rsq_guide_step(NULL, 1) == RSQ_ERROR_POINTER);
    CHECK(rsq_guide_init_pattern_steps(&guide, SAMPLE, &BY_ROWS, &lacking) == RSQ_ERROR_UNREACHABLE && lacking == 1);

    CHECK(rsq_guide_init_steps(&guide, board, RSQ_SOLVED) == RSQ_OK);
    CHECK(rsq_guide_plan(&guide, moves, RSQ_MAX_PLAN, &first) == RSQ_OK && rsq_verify(board, moves, first) == RSQ_OK);
    CHECK(rsq_guide_step(&guide, 3000) == RSQ_SEARCHING);
    CHECK(rsq_guide_plan(&guide, NULL, 0, &length) == RSQ_OK && length < first);
    CHECK(rsq_guide_progress(&guide, &at_least, &work) == RSQ_OK && at_least > 0 && at_least <= 14 && work == 3000);
    CHECK(rsq_guide_hint(&guide, &next, &first) == RSQ_OK && first == length && rsq_guide_play(&guide, next) == RSQ_OK);
    CHECK(rsq_guide_hint(&guide, &next, &length) == RSQ_OK && length == first - 1);

    CHECK(rsq_guide_init_moves(&guide, RSQ_SOLVED, SAMPLE) == RSQ_OK && proven_length() == 2);
    CHECK(rsq_guide_init_pattern_moves(&guide, MIXED_COLOURS, &BY_ROWS, NULL) == RSQ_OK && proven_length() == 6);
    CHECK(rsq_guide_init_pattern_steps(&guide, MIXED_COLOURS, &BY_ROWS, NULL) == RSQ_OK && proven_length() == 8);
    CHECK(rsq_verify_pattern(MIXED_COLOURS, &BY_ROWS, moves, length) == RSQ_OK);
}

static void games(void)
{
    CHECK(rsq_game_step(&game, 1) == RSQ_ERROR_GAME && rsq_game_get_state(&game, &state) == RSQ_ERROR_GAME);
    memcpy(&game, &guide, sizeof guide);
    CHECK(rsq_game_press(&game, 1) == RSQ_ERROR_GAME && rsq_game_start_moves(&game, NULL, 3, 1) == RSQ_ERROR_POINTER);

    CHECK(rsq_game_start_steps(&game, &BY_ROWS, 5, 2549) == RSQ_OK);
    CHECK(rsq_game_get_state(&game, &state) == RSQ_OK && state.is_dealing && state.goal.tiles == COLOURS);
    while (rsq_game_step(&game, 10) == RSQ_SEARCHING) {}
    rsq_game_get_state(&game, &state);
    CHECK(!state.is_dealing && !state.is_solved && state.par == 5 && state.is_par_proven && state.at_least == 5);
    CHECK(rsq_game_plan(&game, moves, RSQ_MAX_PLAN, &length) == RSQ_OK && length == 5);
    CHECK(rsq_verify_pattern(state.tiles, &state.goal, moves, length) == RSQ_OK);

    CHECK(rsq_game_press(&game, 32) == RSQ_ERROR_MOVE && rsq_game_press(&game, 18) == RSQ_OK);
    CHECK(rsq_game_undo(&game, NULL) == RSQ_ERROR_POINTER && rsq_game_get_state(&game, &state) == RSQ_OK && state.spent == 2);
    CHECK(rsq_game_undo(&game, &next) == RSQ_OK && next == 18 && rsq_game_undo(&game, &next) == RSQ_OK && next == 0);
    while (rsq_game_step(&game, 10) == RSQ_SEARCHING) {}
    while (rsq_game_hint(&game, &next, &length) == RSQ_OK && length > 0) rsq_game_press(&game, next);
    CHECK(rsq_game_get_state(&game, &state) == RSQ_OK && state.is_solved && state.spent == 5 && state.tiles == COLOURS);
}

static void saves(void)
{
    const rsq_pattern sorted = {RSQ_SOLVED, 0};
    uint8_t saved[RSQ_SAVE_SIZE + 16];
    rsq_game_state restored;

    CHECK(rsq_game_save(&game, saved, sizeof saved) == RSQ_OK && rsq_game_restore_steps(&other, saved, sizeof saved) == RSQ_OK);
    CHECK(rsq_game_get_state(&other, &restored) == RSQ_OK && restored.is_solved && restored.par == 5);

    CHECK(rsq_game_start_moves(&game, &sorted, 256, 1) == RSQ_OK && rsq_game_press(&game, 18) == RSQ_OK);
    CHECK(rsq_game_get_state(&game, &state) == RSQ_OK && state.par > 8 && state.spent == 1);
    CHECK(rsq_game_save(&game, saved, RSQ_SAVE_SIZE - 1) == RSQ_ERROR_BUFFER && rsq_game_save(&game, saved, RSQ_SAVE_SIZE) == RSQ_OK);
    CHECK(rsq_game_restore_moves(&other, saved, RSQ_SAVE_SIZE) == RSQ_OK);

    CHECK(rsq_game_restore_steps(&other, saved, RSQ_SAVE_SIZE) == RSQ_ERROR_SAVE_METRIC);
    CHECK(rsq_game_restore_moves(NULL, saved, RSQ_SAVE_SIZE) == RSQ_ERROR_POINTER);
    memset(saved, 0xFF, RSQ_SAVE_SIZE);
    CHECK(rsq_game_restore_moves(&other, saved, RSQ_SAVE_SIZE) == RSQ_ERROR_SAVE_BLANK);
    memset(saved, 0, RSQ_SAVE_SIZE);
    saved[0] = 2;
    memcpy(saved + RSQ_SAVE_SIZE - 4, "\xD8\x16\x74\xD7", 4); /* the CRC of the rest */
    CHECK(rsq_game_restore_moves(&other, saved, RSQ_SAVE_SIZE) == RSQ_ERROR_SAVE_VERSION);

    CHECK(rsq_game_get_state(&other, &restored) == RSQ_OK && restored.tiles == state.tiles && restored.spent == 1);
    CHECK(rsq_game_undo(&other, &next) == RSQ_OK && next == 18);
}

static bool is_same(const rsq_level *a, const rsq_level *b)
{
    return a->tiles == b->tiles && a->goal.tiles == b->goal.tiles && a->goal.open == b->goal.open &&
           a->par == b->par && a->flags == b->flags;
}

static void levels(void)
{
    static const char code[] = "L1-FNQ5-MK19-7CFG-G022-BDAS";
    rsq_level level = {SAMPLE, {RSQ_SOLVED, 0}, 0, 0}, read;
    uint8_t bytes[RSQ_LEVEL_BYTES];
    char text[RSQ_MAX_CODE];

    CHECK(rsq_level_solve(&level) == RSQ_OK && level.par == 2 && level.flags == RSQ_LEVEL_PAR_PROVEN);
    CHECK(rsq_level_format(&level, text, sizeof text, &length) == RSQ_OK && strcmp(text, code) == 0);
    CHECK(rsq_level_format(&level, text, length, &length) == RSQ_ERROR_BUFFER);
    CHECK(rsq_level_parse(code, sizeof code, &read) == RSQ_OK && is_same(&read, &level));
    CHECK(rsq_level_parse(code, 10, &read) == RSQ_ERROR_LEVEL_DAMAGED && rsq_level_parse("L2", 2, &read) == RSQ_ERROR_LEVEL_VERSION);
    CHECK(rsq_level_parse("L1-\xFF", 4, &read) == RSQ_ERROR_LEVEL_TEXT && rsq_level_parse(NULL, 0, &read) == RSQ_ERROR_LEVEL_TEXT);

    level.flags = RSQ_LEVEL_IN_STEPS;
    CHECK(rsq_level_solve(&level) == RSQ_OK && level.par == 3);
    CHECK(rsq_level_to_bytes(&level, bytes, sizeof bytes - 1) == RSQ_ERROR_BUFFER && rsq_level_to_bytes(&level, bytes, sizeof bytes) == RSQ_OK);
    CHECK(rsq_level_from_bytes(bytes, sizeof bytes, &read) == RSQ_OK && is_same(&read, &level));
    CHECK(rsq_level_from_bytes(bytes, sizeof bytes - 1, &read) == RSQ_ERROR_BUFFER);
    bytes[2]++;
    CHECK(rsq_level_from_bytes(bytes, sizeof bytes, &read) == RSQ_ERROR_LEVEL_DAMAGED);

    CHECK(rsq_game_from_level_moves(&game, &level) == RSQ_ERROR_LEVEL_METRIC && rsq_game_from_level_steps(&game, NULL) == RSQ_ERROR_POINTER);
    level.par = 9;
    level.flags = 0;
    CHECK(rsq_game_from_level_moves(&game, &level) == RSQ_OK);
    while (rsq_game_step(&game, 10) == RSQ_SEARCHING) {}
    CHECK(rsq_game_press(&game, 18) == RSQ_OK && rsq_game_retry(&game) == RSQ_OK);
    CHECK(rsq_game_get_state(&game, &state) == RSQ_OK && state.tiles == SAMPLE && state.spent == 0 && state.par == 9);
    CHECK(rsq_game_get_level(&game, &read) == RSQ_OK && is_same(&read, &level));
}

static void deals_and_long_saves(void)
{
    const rsq_save_tag tag = {70000, {3, 2, 1}};
    uint8_t saved[RSQ_LONG_SAVE_SIZE];
    rsq_save_tag found;
    rsq_level level, read;
    size_t to_go;

    CHECK(rsq_game_deal_moves(&game, &BY_ROWS, 3, 1, RSQ_DEAL_WORK) == RSQ_OK);
    while (rsq_game_step(&game, 10) == RSQ_SEARCHING) {}
    CHECK(rsq_game_get_state(&game, &state) == RSQ_OK && state.par == 3 && !state.is_easier_than_asked);
    CHECK(rsq_game_save_long(&game, &tag, saved, sizeof saved) == RSQ_OK && rsq_game_restore_long_moves(&other, saved, sizeof saved) == RSQ_OK);

    CHECK(rsq_game_deal_steps(&game, &BY_ROWS, 16, 1, 200) == RSQ_OK && rsq_game_step(&game, 200) == RSQ_OK);
    CHECK(rsq_game_get_state(&game, &state) == RSQ_OK && state.is_par_proven && state.is_easier_than_asked);
    CHECK(rsq_game_get_level(&game, &level) == RSQ_OK && level.tiles == state.tiles && level.par == state.par);

    for (int presses = 0; presses < 21; presses++) rsq_game_press(&game, presses % 2 ? 1 : 17);
    rsq_game_hint(&game, &next, &to_go);
    CHECK(rsq_game_save_long(&game, NULL, saved, sizeof saved) == RSQ_ERROR_POINTER);
    CHECK(rsq_game_save_long(&game, &tag, saved, sizeof saved - 1) == RSQ_ERROR_BUFFER);
    CHECK(rsq_game_save_long(&game, &tag, saved, sizeof saved) == RSQ_OK);
    CHECK(rsq_save_get_tag(saved, sizeof saved, &found) == RSQ_OK && memcmp(&found, &tag, sizeof tag) == 0);
    CHECK(rsq_game_restore_long_moves(&other, saved, sizeof saved) == RSQ_ERROR_SAVE_METRIC);
    CHECK(rsq_game_restore_long_steps(&other, saved, sizeof saved) == RSQ_OK);
    CHECK(rsq_game_hint(&other, &next, &length) == RSQ_OK && length == to_go);
    CHECK(rsq_game_get_level(&other, &read) == RSQ_OK && is_same(&read, &level));

    /* It begins with the short save, whose 20 presses do not lead back to the start. */
    CHECK(rsq_game_restore_steps(&other, saved, sizeof saved) == RSQ_OK);
    CHECK(rsq_game_retry(&other) == RSQ_ERROR_NO_LEVEL && rsq_game_get_level(&other, &read) == RSQ_ERROR_NO_LEVEL);

    saved[100] ^= 1;
    CHECK(rsq_save_get_tag(saved, sizeof saved, &found) == RSQ_ERROR_SAVE_DAMAGED);
}

int main(void)
{
    guides();
    games();
    saves();
    levels();
    deals_and_long_saves();
    return report();
}
