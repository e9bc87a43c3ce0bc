/* The game of any size. */

#include "check.h"

static rsq_grid_game game, other;
static rsq_grid_game_state state;
static uint16_t memory[600], other_memory[600], tiles[25], goal[25];
static uint8_t page[600];
static const rsq_grid FIVE = {NULL, 5, 5};
static const rsq_save_tag TAG = {7, {1, 2, 3}};

static void look(const rsq_grid_game *at)
{
    CHECK(rsq_grid_game_get_state(at, &state, tiles, goal) == RSQ_OK);
}

static void dealing_and_saving(void)
{
    rsq_grid_move undone;
    rsq_save_tag tag;
    size_t needed;

    CHECK(rsq_grid_game_step(&game, 1) == RSQ_ERROR_GRID_GAME);
    CHECK(rsq_grid_game_init(&game, &FIVE, true, memory, 532, &needed) == RSQ_ERROR_BUFFER && needed == 533);
    CHECK(rsq_grid_game_init(&game, &FIVE, true, memory, 533, NULL) == RSQ_OK);
    CHECK(rsq_grid_game_load(&game, page, sizeof page) == RSQ_ERROR_SAVE_BLANK);
    CHECK(rsq_grid_game_deal(&game, 5, 2549, RSQ_DEAL_WORK) == RSQ_OK);
    look(&game);
    CHECK(state.is_dealing && rsq_grid_game_step(&game, RSQ_DEAL_WORK) == RSQ_OK);
    look(&game);
    CHECK(state.par == 5 && state.is_par_proven && !state.is_easier_than_asked && goal[24] == 25);

    CHECK(rsq_grid_game_press(&game, state.hint) == RSQ_OK && rsq_grid_game_press(&game, 2) == RSQ_OK);
    CHECK(rsq_grid_game_save(&game, &TAG, NULL, 0, &length) == RSQ_OK && length == 576);
    CHECK(rsq_grid_game_save(&game, &TAG, page, 575, &length) == RSQ_ERROR_BUFFER && page[0] == 0);
    CHECK(rsq_grid_game_save(&game, &TAG, page, sizeof page, &length) == RSQ_OK);
    CHECK(rsq_grid_save_get_tag(page, sizeof page, &tag) == RSQ_OK && tag.number == 7 && tag.extra[2] == 3);
    CHECK(rsq_grid_save_get_tag(page, 575, &tag) == RSQ_ERROR_SAVE_DAMAGED);

    rsq_grid_game_init(&other, &FIVE, false, other_memory, 600, NULL);
    CHECK(rsq_grid_game_load(&other, page, sizeof page) == RSQ_ERROR_SAVE_METRIC);
    rsq_grid_game_init(&other, &FIVE, true, other_memory, 600, NULL);
    CHECK(rsq_grid_game_load(&other, page, sizeof page) == RSQ_OK);
    CHECK(rsq_grid_game_undo(&other, &undone) == RSQ_OK && undone == 2);
    for (look(&other); !state.is_solved; look(&other)) CHECK(rsq_grid_game_press(&other, state.hint) == RSQ_OK);
    CHECK(state.spent == 5 && state.hint == 0 && memcmp(tiles, goal, sizeof tiles) == 0);
    CHECK(rsq_grid_game_retry(&other) == RSQ_OK && rsq_grid_game_undo(&other, &undone) == RSQ_OK && undone == 0);
    CHECK(rsq_grid_game_get_state(&other, &state, NULL, NULL) == RSQ_OK && state.remaining == 5);
}

static void a_level_with_a_goal(void)
{
    uint16_t stripes[6] = {1, 1, 1, 0, 0, 0}, blank[6] = {0}, start[6] = {2, 1, 1, 1, 3, 4};
    const rsq_grid wanted = {stripes, 3, 2}, anything = {blank, 3, 2}, board = {start, 3, 2}, upright = {start, 2, 3};
    const rsq_grid_move plan[2] = {1025, 1025};

    CHECK(rsq_grid_game_init_goal(&game, &wanted, true, memory, 600, NULL) == RSQ_OK);
    CHECK(rsq_grid_game_load(&game, page, sizeof page) == RSQ_ERROR_SAVE_PUZZLE);
    CHECK(rsq_grid_game_set_level(&game, &board, plan, 2) == RSQ_ERROR_PLAN);
    CHECK(rsq_grid_game_set_level(&game, &upright, plan, 1) == RSQ_ERROR_SIZE);
    CHECK(rsq_grid_game_set_level(&game, &board, plan, 1) == RSQ_OK);
    CHECK(rsq_grid_game_save(&game, &TAG, page, sizeof page, &length) == RSQ_OK);

    rsq_grid_game_init_goal(&other, &anything, true, other_memory, 600, NULL);
    CHECK(rsq_grid_game_load(&other, page, length) == RSQ_OK);
    look(&other);
    CHECK(state.par == 1 && state.hint == 1025);
    CHECK(memcmp(tiles, start, sizeof start) == 0 && memcmp(goal, stripes, sizeof stripes) == 0);
}

static void sharing_memory(void)
{
    rsq_grid_game_init(&game, &FIVE, true, memory, 600, NULL);
    other = game;
    CHECK(rsq_grid_game_deal(&other, 3, 1, 0) == RSQ_OK && rsq_grid_game_retry(&game) == RSQ_ERROR_GRID_GAME);
    rsq_grid_game_init(&game, &FIVE, true, memory, 600, NULL);
    CHECK(rsq_grid_game_deal(&game, 3, 2, 0) == RSQ_OK);
    CHECK(rsq_grid_game_get_state(&other, &state, NULL, NULL) == RSQ_ERROR_GRID_GAME);
}

int main(void)
{
    dealing_and_saving();
    a_level_with_a_goal();
    sharing_memory();
    return report();
}
