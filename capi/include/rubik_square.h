/*
 * rubik-square: an optimal solver for the 4x4 row-and-column rotation puzzle, with a tutor and a
 * planner for other sizes.
 *
 * Nothing here allocates or keeps global state, so calls on different storage may run at once.
 * Bad arguments give a negative rsq_status, never undefined behaviour, as long as every pointer
 * that is not null reaches as much memory as its type or its stated capacity says,
 * every opaque struct is zeroed or as this library left it, and no output lies inside one of those,
 * or inside a list or text that the call reads.
 * On an error, outputs are left as they were unless the function says otherwise.
 *
 * A null list of length 0 is an empty list. A null buffer of capacity 0 asks for the length alone,
 * and the call returns what it would with room enough.
 *
 * Each problem has an init function of its own, so that a program links only those that it uses.
 * In "moves", a rotation by any number of cells counts as one. In "steps", only a shift by one cell,
 * either way, does.
 *
 * Generated from capi/api by `capi/check --write-header`.
 */

#ifndef RUBIK_SQUARE_H
#define RUBIK_SQUARE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The sorted board. */
#define RSQ_SOLVED UINT64_C(0xFEDCBA9876543210)

/** As a limit on a solution's length: none. */
#define RSQ_NO_LIMIT UINT32_MAX

/** Initialises an rsq_options: a shortest way to the sorted board, however long. */
#define RSQ_OPTIONS_DEFAULT { RSQ_SOLVED, UINT32_MAX, 0, { 0, 0, 0, 0 } }

/**
 * The axis of a move that rotates a row to the right.
 */
#define RSQ_ROW 0

/**
 * The axis of a move that rotates a column downwards.
 */
#define RSQ_COLUMN 1

/**
 * A buffer of this many moves holds any solution, in this release and all later ones.
 */
#define RSQ_MAX_MOVES 32

/**
 * The size of rsq_search, in this release and all later ones.
 */
#define RSQ_SEARCH_SIZE 256

/**
 * The size of rsq_options, in this release and all later ones.
 */
#define RSQ_OPTIONS_SIZE 32

/**
 * A flag for rsq_options: search as rsq_solve_quick does. With a `max_moves` that the board
 * barely meets, or misses, this takes more work than the exact search.
 */
#define RSQ_QUICK 1

/**
 * The most words of memory that a bound uses: 2 MiB. A later release may use more.
 */
#define RSQ_BOUND_WORDS 262144

/**
 * The size of rsq_guide, in this release and all later ones.
 */
#define RSQ_GUIDE_SIZE 384

/**
 * A buffer of this many moves holds any plan of a guide or a game, in this release and all later
 * ones. It is more than RSQ_MAX_MOVES.
 */
#define RSQ_MAX_PLAN 48

/**
 * The bytes in a stored level, in this release and all later ones.
 */
#define RSQ_LEVEL_BYTES 24

/**
 * A buffer of this many bytes holds any level's code of this release, with its NUL.
 */
#define RSQ_MAX_CODE 48

/**
 * A flag of a level: it counts in steps. Without it, it counts in moves.
 */
#define RSQ_LEVEL_IN_STEPS 1

/**
 * A flag of a level: its maker knew that no solution beats par.
 */
#define RSQ_LEVEL_PAR_PROVEN 2

/**
 * The size of rsq_game, in this release and all later ones.
 */
#define RSQ_GAME_SIZE 448

/**
 * The units that rsq_game_start_moves may take to deal, and a fair budget for rsq_game_deal_moves on a
 * microcontroller.
 */
#define RSQ_DEAL_WORK 1000

/**
 * The bytes in a saved game, in this release and all later ones.
 */
#define RSQ_SAVE_SIZE 48

/**
 * The bytes in a long save, in this release and all later ones.
 */
#define RSQ_LONG_SAVE_SIZE 128

/**
 * The most cells in a row or a column of an rsq_grid. The fewest is 2.
 */
#define RSQ_GRID_MAX_SIDE 20

/**
 * An array of this many tiles holds any rsq_grid.
 */
#define RSQ_GRID_MAX_CELLS 400

/**
 * A buffer of this many moves holds those of any lesson. In steps it may take ten times as many.
 */
#define RSQ_MAX_LESSON 16

/**
 * The words of memory, 8 MiB, with which a planner does its best for some seconds of a PC's time.
 */
#define RSQ_PLANNER_AMPLE_WORDS 4194304

/**
 * The release of this header.
 */
#define RSQ_VERSION_MAJOR 0

#define RSQ_VERSION_MINOR 1

#define RSQ_VERSION_PATCH 3

/**
 * The same as one number, for `#if`: 1.2.3 is 10203. The header of 0.1.0 does not define it.
 */
#define RSQ_VERSION (((RSQ_VERSION_MAJOR * 10000) + (RSQ_VERSION_MINOR * 100)) + RSQ_VERSION_PATCH)

/**
 * What a call did. Errors are negative, and later releases may add more of them.
 */
typedef int32_t rsq_status;

/**
 * A packed board: cell i in reading order is nibble i from the low end, and holds its tile minus
 * one. Safe to store.
 */
typedef uint64_t rsq_board;

/**
 * A move: axis * 16 + index * 4 + shift. Safe to store.
 */
typedef uint8_t rsq_move;

/**
 * Sixteen tiles that may repeat, packed as an rsq_board is. Any value is valid, and so is any
 * rsq_board. Safe to store.
 */
typedef uint64_t rsq_tiles;

/**
 * A goal that may repeat tiles, and have cells that accept any tile. Any values are valid, and
 * both fields are safe to store. `{RSQ_SOLVED, 0xFFF0}` is "the first row only".
 */
typedef struct rsq_pattern {
  /**
   * What each cell must hold, unless it is open.
   */
  rsq_tiles tiles;
  /**
   * Bit i is set if cell i accepts any tile.
   */
  uint16_t open;
} rsq_pattern;

/**
 * Storage for one search: static, on the stack or anywhere else. It needs no clean-up and may be
 * copied whole. Its contents are private and hold addresses, so they are refused if another build
 * of the library left them, or this one at another address.
 *
 * Only an init function may be given storage that is neither zeroed nor an intact search. The others
 * usually catch that too, but cannot if, say, a dead search on the stack was half overwritten.
 */
typedef struct rsq_search {
  uint64_t opaque[32];
} rsq_search;

/**
 * What a search looks for. Every field but `goal` may be left at 0, as in
 * `rsq_options options = {.goal = RSQ_SOLVED}`.
 */
typedef struct rsq_options {
  /**
   * The board to reach.
   */
  rsq_board goal;
  /**
   * The most moves to accept. 0 sets no limit, as does RSQ_NO_LIMIT.
   */
  uint32_t max_moves;
  /**
   * 0 or RSQ_QUICK.
   */
  uint32_t flags;
  /**
   * Must be 0.
   */
  uint32_t reserved[4];
} rsq_options;

/**
 * Storage for a handle to a stronger bound, for solving many shuffled boards: the answers are the
 * same, and come sooner. Once it is filled, it and its memory are only read, so threads may share it.
 * What is said of rsq_search holds for it, and its size is fixed too.
 */
typedef struct rsq_bound {
  uint64_t opaque[8];
} rsq_bound;

/**
 * Told how many parts of some work are done, and of how many. It must return, not jump or throw.
 */
typedef void (*rsq_progress)(void *context, uint32_t done, uint32_t parts);

/**
 * Fills one more part of a bound. Any number of threads may call it at once.
 */
typedef void (*rsq_job)(const void *work);

/**
 * Has your threads call `job(work)`, `parts` times in all. It must return, not jump or throw, and
 * only once all of those calls have ended.
 */
typedef void (*rsq_share)(void *context, uint32_t parts, rsq_job job, const void *work);

/**
 * Storage for a guide: a solver that has a plan for any board from the start, shortens it for as
 * long as it is stepped, and follows the player's moves. What is said of rsq_search holds for it.
 */
typedef struct rsq_guide {
  uint64_t opaque[48];
} rsq_guide;

/**
 * What a player is set. A designer may write one as a constant. Calls that read it return
 * RSQ_ERROR_UNREACHABLE if the tiles lack one that the goal needs.
 */
typedef struct rsq_level {
  /**
   * The board that the player starts from.
   */
  rsq_tiles tiles;
  /**
   * What the tiles must come to match.
   */
  struct rsq_pattern goal;
  /**
   * The length of the best solution that its maker knew, up to 255.
   */
  uint32_t par;
  /**
   * Any of RSQ_LEVEL_IN_STEPS and RSQ_LEVEL_PAR_PROVEN.
   */
  uint32_t flags;
} rsq_level;

/**
 * Storage for one level of the puzzle as a toy: presses, undo, hints and par. No call blocks, and
 * rsq_game_step does the thinking. What is said of rsq_search holds for it, so keep a game across a
 * reset with rsq_game_save.
 */
typedef struct rsq_game {
  uint64_t opaque[56];
} rsq_game;

/**
 * What a toy shows of its game.
 */
typedef struct rsq_game_state {
  /**
   * The board as it stands.
   */
  rsq_tiles tiles;
  /**
   * The level's goal.
   */
  struct rsq_pattern goal;
  /**
   * The length of the best solution that was known at the start.
   */
  uint32_t par;
  /**
   * What the presses have cost in the game's metric, less those undone, up to 65,535.
   */
  uint32_t spent;
  /**
   * No way from here to the goal is shorter than this.
   */
  uint32_t at_least;
  /**
   * Whether the tiles match the goal.
   */
  bool is_solved;
  /**
   * Whether steps may still change the tiles. It ends within its budget, or at the first press.
   */
  bool is_dealing;
  /**
   * Whether no solution beats par.
   */
  bool is_par_proven;
  /**
   * Whether the dealing fell short of its difficulty. A save does not keep this.
   */
  bool is_easier_than_asked;
  /**
   * Set to 0. Later releases may use these.
   */
  uint8_t reserved[8];
} rsq_game_state;

/**
 * What a toy keeps beside the game in a long save, under the same CRC. To survive a cut in
 * mid-write, save to two pages by turns, and count the saves.
 */
typedef struct rsq_save_tag {
  /**
   * Of two saves, the one with the higher number is the newer.
   */
  uint32_t number;
  /**
   * The toy's own bytes, such as the stars of a campaign.
   */
  uint8_t extra[16];
} rsq_save_tag;

/**
 * Storage for what is wrong with a text. It is put into words only on request, since those cost
 * flash. What is said of rsq_search holds for it, and its size is fixed too.
 */
typedef struct rsq_text_error {
  uint64_t opaque[8];
} rsq_text_error;

/**
 * Storage for the symbols that a pattern was written in, to read and write boards in the same. What
 * is said of rsq_search holds for it, and its size is fixed too.
 */
typedef struct rsq_legend {
  uint64_t opaque[24];
} rsq_legend;

/**
 * A way to write moves. Programs disagree about what the same text means, so none is guessed.
 */
typedef uint32_t rsq_notation;

/**
 * A board of any size, whose tiles are in an array of yours. No call keeps a pointer to either.
 *
 * A goal for it is another array of as many tiles, in which 0 accepts any tile.
 */
typedef struct rsq_grid {
  /**
   * `width` * `height` tiles, in reading order. They count from 1, and may repeat.
   */
  uint16_t *tiles;
  /**
   * The number of columns.
   */
  uint8_t width;
  /**
   * The number of rows.
   */
  uint8_t height;
} rsq_grid;

/**
 * A move of an rsq_grid: axis * 1024 + index * 32 + shift. Safe to store.
 */
typedef uint16_t rsq_grid_move;

/**
 * Storage for a lesson of the method that people use: a tile, and the few moves that place it. They
 * leave every tile that was placed before in its place. What is said of rsq_search holds for it, and
 * its size is fixed too.
 */
typedef struct rsq_lesson {
  uint64_t opaque[8];
} rsq_lesson;

/**
 * Which part of the method a lesson belongs to. Later releases may add more. The last line is the
 * bottom row, unless the width is odd and the height even: then rows and columns trade places.
 */
typedef uint8_t rsq_lesson_kind;

/**
 * Storage for a planner, which is a guide for an rsq_grid: it has a plan from the start, shortens it
 * for as long as it is stepped, and follows the player's moves. What is said of rsq_search holds for
 * it, and its size is fixed too. But a copy shares its memory. Once one of the two has been stepped or
 * has played a move, the other gives RSQ_ERROR_PLANNER. So does a planner whose memory was lent again.
 */
typedef struct rsq_planner {
  uint64_t opaque[32];
} rsq_planner;

/**
 * Storage for a game on an rsq_grid: levels, presses, undo, hints, par and saves. What is said of
 * rsq_planner holds for it, with RSQ_ERROR_GRID_GAME for a stale copy. Keep a game across a reset with
 * rsq_grid_game_save.
 */
typedef struct rsq_grid_game {
  uint64_t opaque[56];
} rsq_grid_game;

/**
 * What a toy shows of its game, beside the tiles.
 */
typedef struct rsq_grid_game_state {
  /**
   * The length of the level's plan. Once the dealing has ended, it never changes.
   */
  uint32_t par;
  /**
   * What the presses have cost in the game's metric, less those undone, up to 65,535.
   */
  uint32_t spent;
  /**
   * The length of the best plan so far. On the level's board it is at most par.
   */
  uint32_t remaining;
  /**
   * That plan's first move, or 0 at the goal.
   */
  rsq_grid_move hint;
  /**
   * Whether the tiles match the goal.
   */
  bool is_solved;
  /**
   * Whether steps may still change the level. It ends within its budget, or at the first press.
   */
  bool is_dealing;
  /**
   * Whether no solution beats par.
   */
  bool is_par_proven;
  /**
   * Whether the dealing fell short of its difficulty. A save does not keep this.
   */
  bool is_easier_than_asked;
  /**
   * Set to 0. Later releases may use these.
   */
  uint8_t reserved[6];
} rsq_grid_game_state;

/**
 * How the tiles of an rsq_grid are spelt.
 */
typedef uint32_t rsq_alphabet;

/**
 * Done.
 */
#define RSQ_OK 0

/**
 * The budget ran out. Step again.
 */
#define RSQ_SEARCHING 1

/**
 * No solution within the limit, no further one, or moves that do not solve the board.
 */
#define RSQ_NO_SOLUTION 2

/**
 * A pointer is null or misaligned.
 */
#define RSQ_ERROR_POINTER -1

/**
 * A board is not an arrangement of the 16 tiles, or a tile is out of range.
 */
#define RSQ_ERROR_BOARD -2

/**
 * A move is not one that the board has.
 */
#define RSQ_ERROR_MOVE -3

/**
 * A buffer is too short.
 */
#define RSQ_ERROR_BUFFER -4

/**
 * The options have an unknown flag, or a reserved field that is not 0.
 */
#define RSQ_ERROR_OPTIONS -5

/**
 * The search has not been through an init function of this build of the library.
 */
#define RSQ_ERROR_SEARCH -6

/**
 * The tiles lack one that the pattern needs, so no moves reach it.
 */
#define RSQ_ERROR_UNREACHABLE -7

/**
 * No board was found at that distance from the goal.
 */
#define RSQ_ERROR_DISTANCE -8

/**
 * The guide has not been through an init function of this build of the library.
 */
#define RSQ_ERROR_GUIDE -9

/**
 * The game has not been started or restored by this build of the library.
 */
#define RSQ_ERROR_GAME -10

/**
 * Every byte of a saved game is 0xFF, or every one is 0: nothing was saved there.
 */
#define RSQ_ERROR_SAVE_BLANK -11

/**
 * A saved game fails its check, as it does after a write that was cut short.
 */
#define RSQ_ERROR_SAVE_DAMAGED -12

/**
 * A later release saved the game, in a format that this one does not know.
 */
#define RSQ_ERROR_SAVE_VERSION -13

/**
 * The game was saved in the other metric.
 */
#define RSQ_ERROR_SAVE_METRIC -14

/**
 * A text is not what it should be. An rsq_text_error says why.
 */
#define RSQ_ERROR_TEXT -15

/**
 * A notation is not one of the RSQ_NOTATION constants.
 */
#define RSQ_ERROR_NOTATION -16

/**
 * The legend has not been through rsq_pattern_parse of this build of the library.
 */
#define RSQ_ERROR_LEGEND -17

/**
 * The bound has not been filled by this build of the library.
 */
#define RSQ_ERROR_BOUND -18

/**
 * The call needs a library that was built with the `tables` feature.
 */
#define RSQ_ERROR_NO_TABLES -19

/**
 * A side of an rsq_grid is not in 2-20, or a board has another size than its game.
 */
#define RSQ_ERROR_SIZE -20

/**
 * No moves solve an rsq_grid: it is an odd permutation of its goal, and both its sides are odd.
 */
#define RSQ_ERROR_PARITY -21

/**
 * The lesson has not been through an init function of this build of the library.
 */
#define RSQ_ERROR_LESSON -22

/**
 * The planner has not been through an init function of this build of the library, or it is stale: a
 * copy of it, or another planner, has since changed its memory.
 */
#define RSQ_ERROR_PLANNER -23

/**
 * An alphabet is not one of the RSQ_ALPHABET constants.
 */
#define RSQ_ERROR_ALPHABET -24

/**
 * A level has an unknown flag, or a par above 255.
 */
#define RSQ_ERROR_LEVEL -25

/**
 * A text does not begin as a level's code does, or has a character that no code has.
 */
#define RSQ_ERROR_LEVEL_TEXT -26

/**
 * A level's code or bytes fail their check, as they do after a slip in typing.
 */
#define RSQ_ERROR_LEVEL_DAMAGED -27

/**
 * A later release wrote the level, in a format that this one does not know.
 */
#define RSQ_ERROR_LEVEL_VERSION -28

/**
 * The level counts in one metric, and the game in the other.
 */
#define RSQ_ERROR_LEVEL_METRIC -29

/**
 * The game came from a short save that was made after more presses than can be undone, so its start
 * is not known.
 */
#define RSQ_ERROR_NO_LEVEL -30

/**
 * The rsq_grid_game has not been through an init function of this build of the library, or it is stale,
 * as a planner can be.
 */
#define RSQ_ERROR_GRID_GAME -31

/**
 * The game was saved at another size, or after the other of rsq_grid_game's init functions.
 */
#define RSQ_ERROR_SAVE_PUZZLE -32

/**
 * A level's plan does not take its board to the goal, or is too long.
 */
#define RSQ_ERROR_PLAN -33

/**
 * This release of the library did not fill the memory.
 */
#define RSQ_ERROR_BOUND_RELEASE -34

/**
 * The memory was filled for the other metric.
 */
#define RSQ_ERROR_BOUND_METRIC -35

/**
 * The memory, or the bound, was filled for another goal.
 */
#define RSQ_ERROR_BOUND_GOAL -36

/**
 * There are fewer words than the bound needs.
 */
#define RSQ_ERROR_BOUND_TRUNCATED -37

/**
 * `1 i k` is row i (1-4) right by k, and `2 i k` is a column down. One move to a line.
 */
#define RSQ_NOTATION_JUDGE 0

/**
 * `2R0` is row 0 right by 2, and `-1C3` is column 3 up by 1.
 */
#define RSQ_NOTATION_LOOPOVER 1

/**
 * `R`, `L`, `D` or `U`, then a line 0-3: one cell in that direction.
 */
#define RSQ_NOTATION_STEPS 2

/**
 * The same, with lines 1-4.
 */
#define RSQ_NOTATION_STEPS_FROM_1 3

/**
 * Simon Tatham's Sixteen: `R0,2` is row 0 right by 2, and `C3,-1` is column 3 up by 1.
 */
#define RSQ_NOTATION_SIXTEEN 4

/**
 * SiGN, with lines 1-4: `1U2` is the first row right by 2, and `4L'` is the last column up by 1.
 */
#define RSQ_NOTATION_SIGN 5

/**
 * Grows the solved block from the top left corner, with the lines that miss it.
 */
#define RSQ_LESSON_BLOCK 0

/**
 * Fills the right column, bringing each tile in through the bottom row.
 */
#define RSQ_LESSON_KEYHOLE 1

/**
 * Turns the last line until its first tile is in place.
 */
#define RSQ_LESSON_ALIGN 2

/**
 * Turns the last line by one cell, to make the parity even. It need not place its tile.
 */
#define RSQ_LESSON_PARITY 3

/**
 * Cycles three tiles with a commutator.
 */
#define RSQ_LESSON_CYCLE 4

/**
 * Swaps the last two tiles, and with them two that look alike.
 */
#define RSQ_LESSON_SWAP 5

/**
 * Each tile is its own number.
 */
#define RSQ_ALPHABET_FROM_1 0

/**
 * Tile 1 is 0.
 */
#define RSQ_ALPHABET_FROM_0 1

/**
 * Tiles 1-26 are A-Z, in either case.
 */
#define RSQ_ALPHABET_LETTERS 2

/**
 * Tiles 1-36 are 0-9 and then A-Z.
 */
#define RSQ_ALPHABET_DIGITS_AND_LETTERS 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A status in words, as a string that lasts for ever. Never null.
 */
const char *rsq_status_message(rsq_status status);

/**
 * Packs `count` tiles, numbered 1-16 in reading order. Fewer than 16 is RSQ_ERROR_BUFFER, and more
 * is RSQ_ERROR_BOARD.
 */
rsq_status rsq_board_from_tiles(const uint8_t *tiles, size_t count, rsq_board *board);

/**
 * Writes the 16 tiles, numbered 1-16, in reading order.
 */
rsq_status rsq_board_to_tiles(rsq_board board, uint8_t *tiles, size_t capacity);

/**
 * RSQ_OK if this is a board, and otherwise RSQ_ERROR_BOARD.
 */
rsq_status rsq_board_check(rsq_board board);

/**
 * Gives the board after one move.
 */
rsq_status rsq_board_apply(rsq_board board, rsq_move mv, rsq_board *after);

/**
 * Makes the move that rotates line `index` (0-3) of `axis` by `shift` cells (1-3).
 */
rsq_status rsq_move_make(uint8_t axis, uint8_t index, uint8_t shift, rsq_move *mv);

/**
 * Takes a move apart. The judge writes it as axis + 1, index + 1, shift.
 */
rsq_status rsq_move_split(rsq_move mv, uint8_t *axis, uint8_t *index, uint8_t *shift);

/**
 * Replays `length` moves: RSQ_OK if they sort the board, and RSQ_NO_SOLUTION if not.
 */
rsq_status rsq_verify(rsq_board board, const rsq_move *moves, size_t length);

/**
 * Gives the move that undoes this one.
 */
rsq_status rsq_move_invert(rsq_move mv, rsq_move *inverse);

/**
 * Gives what `length` moves cost in steps: a shift by 2 is two, and any other move is one.
 */
rsq_status rsq_count_steps(const rsq_move *moves, size_t length, size_t *steps);

/**
 * As rsq_board_from_tiles, but tiles may repeat.
 */
rsq_status rsq_tiles_pack(const uint8_t *cells, size_t count, rsq_tiles *tiles);

/**
 * Writes the 16 tiles, numbered 1-16, in reading order.
 */
rsq_status rsq_tiles_unpack(rsq_tiles tiles, uint8_t *cells, size_t capacity);

/**
 * Gives the tiles after one move.
 */
rsq_status rsq_tiles_apply(rsq_tiles tiles, rsq_move mv, rsq_tiles *after);

/**
 * As rsq_tiles_pack, with 0 for a cell that accepts any tile.
 */
rsq_status rsq_pattern_pack(const uint8_t *cells, size_t count, struct rsq_pattern *pattern);

/**
 * Writes the 16 cells in reading order: a tile 1-16, or 0 for any.
 */
rsq_status rsq_pattern_unpack(const struct rsq_pattern *pattern, uint8_t *cells, size_t capacity);

/**
 * Gives tiles that match, to scramble from. Each open cell gets a tile that no other cell has.
 */
rsq_status rsq_pattern_fill(const struct rsq_pattern *pattern, rsq_tiles *tiles);

/**
 * Replays `length` moves: RSQ_OK if the tiles then match the goal, and RSQ_NO_SOLUTION if not.
 * A board as a goal is the pattern `{board, 0}`.
 */
rsq_status rsq_verify_pattern(rsq_tiles tiles,
                              const struct rsq_pattern *goal,
                              const rsq_move *moves,
                              size_t length);

/**
 * Finds a shortest solution of at most 7 moves, or returns RSQ_NO_SOLUTION.
 *
 * Here and below, `length` is set even on RSQ_ERROR_BUFFER, to the capacity that is needed.
 */
rsq_status rsq_solve(rsq_board board, rsq_move *moves, size_t capacity, size_t *length);

/**
 * Finds a shortest solution of any board. A shuffled one can take a small chip minutes.
 */
rsq_status rsq_solve_any(rsq_board board, rsq_move *moves, size_t capacity, size_t *length);

/**
 * Finds a solution of any board with little work: a shortest one within 7 moves, and beyond that
 * one that may be a little longer.
 */
rsq_status rsq_solve_quick(rsq_board board,
                           rsq_move *moves,
                           size_t capacity,
                           size_t *length,
                           bool *proven_shortest);

/**
 * Gives the first move of a shortest solution and how many remain, that one included. Both are 0
 * for the sorted board. It costs as much as rsq_solve_any; a search's solution tells the same.
 */
rsq_status rsq_hint(rsq_board board, rsq_move *next, size_t *remaining);

/**
 * Does at most `budget` units of work, and returns RSQ_SEARCHING, RSQ_OK for a solution, or
 * RSQ_NO_SOLUTION. The answer is the same for any budgets. After the end, it repeats the outcome.
 */
rsq_status rsq_search_step(struct rsq_search *search, uint32_t budget);

/**
 * Gives the solution that the search stands at. Without one, it returns what the last step did.
 */
rsq_status rsq_search_solution(const struct rsq_search *search,
                               rsq_move *moves,
                               size_t capacity,
                               size_t *length,
                               bool *proven_shortest);

/**
 * As rsq_search_solution, but gives only the first move and the length. Both are 0 at the goal.
 */
rsq_status rsq_search_hint(const struct rsq_search *search, rsq_move *next, size_t *remaining);

/**
 * Sets aside the solution just found, so that further steps look for the next shortest one. Orders
 * of commuting moves count once. Does nothing unless the search stands at a solution. In a
 * quick search beyond 7 moves, there follow just some more solutions, of varying lengths.
 */
rsq_status rsq_search_find_next(struct rsq_search *search);

/**
 * Gives the depth reached (no solution is shorter) and the units of work done so far.
 */
rsq_status rsq_search_progress(const struct rsq_search *search, size_t *depth, uint64_t *work);

/**
 * Sets options to RSQ_OPTIONS_DEFAULT: a shortest way to the sorted board, however long.
 */
rsq_status rsq_options_init(struct rsq_options *options);

/**
 * Sets up a search in moves, or starts a used one afresh. No searching happens until it is stepped.
 *
 * This links both the exact and the quick search; rsq_search_init_moves links only the first.
 */
rsq_status rsq_search_init(struct rsq_search *search,
                           rsq_board board,
                           const struct rsq_options *options);

/**
 * Sets up a search for a shortest way from `board` to `goal`, of at most `max_length` moves.
 * RSQ_NO_LIMIT sets no limit.
 */
rsq_status rsq_search_init_moves(struct rsq_search *search,
                                 rsq_board board,
                                 rsq_board goal,
                                 uint32_t max_length);

/**
 * As rsq_search_init_moves, in steps. Every move of a solution has shift 1 or 3.
 */
rsq_status rsq_search_init_steps(struct rsq_search *search,
                                 rsq_board board,
                                 rsq_board goal,
                                 uint32_t max_length);

/**
 * As rsq_search_init_moves, to a pattern. If the tiles cannot reach it, this returns
 * RSQ_ERROR_UNREACHABLE and sets `lacking`, unless that is null, to the lowest tile (1-16) of which
 * there are too few.
 */
rsq_status rsq_search_init_pattern_moves(struct rsq_search *search,
                                         rsq_tiles tiles,
                                         const struct rsq_pattern *goal,
                                         uint32_t max_length,
                                         uint8_t *lacking);

/**
 * As rsq_search_init_pattern_moves, in steps.
 */
rsq_status rsq_search_init_pattern_steps(struct rsq_search *search,
                                         rsq_tiles tiles,
                                         const struct rsq_pattern *goal,
                                         uint32_t max_length,
                                         uint8_t *lacking);

/**
 * As rsq_search_init_moves, but quick: a shortest solution within 7, and beyond that one
 * that may be longer. If no quick solution meets the limit, the exact search follows.
 */
rsq_status rsq_search_init_quick_moves(struct rsq_search *search,
                                       rsq_board board,
                                       rsq_board goal,
                                       uint32_t max_length);

/**
 * As rsq_search_init_steps, but quick.
 */
rsq_status rsq_search_init_quick_steps(struct rsq_search *search,
                                       rsq_board board,
                                       rsq_board goal,
                                       uint32_t max_length);

/**
 * As rsq_search_init_pattern_moves, but quick.
 */
rsq_status rsq_search_init_quick_pattern_moves(struct rsq_search *search,
                                               rsq_tiles tiles,
                                               const struct rsq_pattern *goal,
                                               uint32_t max_length,
                                               uint8_t *lacking);

/**
 * As rsq_search_init_pattern_steps, but quick.
 */
rsq_status rsq_search_init_quick_pattern_steps(struct rsq_search *search,
                                               rsq_tiles tiles,
                                               const struct rsq_pattern *goal,
                                               uint32_t max_length,
                                               uint8_t *lacking);

/**
 * Fills up to RSQ_BOUND_WORDS of `memory` with a bound in moves, or returns RSQ_ERROR_NO_TABLES.
 * Less memory gives a weaker bound, but never a wrong one. The memory must then stay as it is, and
 * where it is, for as long as the bound or a search on it is used.
 *
 * This blocks, and calls `progress` with `context` after each of some hundreds of parts, unless
 * `progress` is null.
 */
rsq_status rsq_bound_fill_moves(struct rsq_bound *bound,
                                uint64_t *memory,
                                size_t words,
                                rsq_progress progress,
                                void *context);

/**
 * As rsq_bound_fill_moves, in steps.
 */
rsq_status rsq_bound_fill_steps(struct rsq_bound *bound,
                                uint64_t *memory,
                                size_t words,
                                rsq_progress progress,
                                void *context);

/**
 * As rsq_bound_fill_moves, on your threads: it calls `share` once, with `context`. This thread then
 * fills any parts that are left, which is all of them if `share` is null or the core has no atomics.
 */
rsq_status rsq_bound_fill_on_threads_moves(struct rsq_bound *bound,
                                           uint64_t *memory,
                                           size_t words,
                                           rsq_share share,
                                           void *context);

/**
 * As rsq_bound_fill_on_threads_moves, in steps.
 */
rsq_status rsq_bound_fill_on_threads_steps(struct rsq_bound *bound,
                                           uint64_t *memory,
                                           size_t words,
                                           rsq_share share,
                                           void *context);

/**
 * As rsq_bound_fill_moves, for this goal alone. It takes some hundredths of a second on a PC.
 */
rsq_status rsq_bound_fill_pattern_moves(struct rsq_bound *bound,
                                        const struct rsq_pattern *goal,
                                        uint64_t *memory,
                                        size_t words);

/**
 * As rsq_bound_fill_pattern_moves, in steps.
 */
rsq_status rsq_bound_fill_pattern_steps(struct rsq_bound *bound,
                                        const struct rsq_pattern *goal,
                                        uint64_t *memory,
                                        size_t words);

/**
 * Gives how many words at the start of its memory the bound needs. Those are the same on every
 * platform, so a program on a PC can write them out as an array for a chip's flash.
 */
rsq_status rsq_bound_words(const struct rsq_bound *bound, size_t *words);

/**
 * Takes up memory that rsq_bound_fill_moves has filled, or a copy of it. This does no work, and only
 * reads the memory, which must stay as for a fill. Memory that was filled for another release, metric
 * or goal, or whose end is missing, gets one of the RSQ_ERROR_BOUND errors.
 */
rsq_status rsq_bound_load_moves(struct rsq_bound *bound,
                                const uint64_t *memory,
                                size_t words);

/**
 * As rsq_bound_load_moves, in steps.
 */
rsq_status rsq_bound_load_steps(struct rsq_bound *bound, const uint64_t *memory, size_t words);

/**
 * As rsq_bound_load_moves, for memory that rsq_bound_fill_pattern_moves has filled for this goal.
 */
rsq_status rsq_bound_load_pattern_moves(struct rsq_bound *bound,
                                        const struct rsq_pattern *goal,
                                        const uint64_t *memory,
                                        size_t words);

/**
 * As rsq_bound_load_pattern_moves, in steps.
 */
rsq_status rsq_bound_load_pattern_steps(struct rsq_bound *bound,
                                        const struct rsq_pattern *goal,
                                        const uint64_t *memory,
                                        size_t words);

/**
 * As rsq_search_init_moves, but on this bound and in its metric. A bound for a pattern gets
 * RSQ_ERROR_BOUND_GOAL.
 */
rsq_status rsq_search_init_with_bound(struct rsq_search *search,
                                      const struct rsq_bound *bound,
                                      rsq_board board,
                                      rsq_board goal,
                                      uint32_t max_length);

/**
 * As rsq_search_init_pattern_moves, but on this bound, in its metric and towards its pattern. A bound
 * that is for no pattern gets RSQ_ERROR_BOUND_GOAL.
 */
rsq_status rsq_search_init_pattern_with_bound(struct rsq_search *search,
                                              const struct rsq_bound *bound,
                                              rsq_tiles tiles,
                                              uint32_t max_length,
                                              uint8_t *lacking);

/**
 * Makes a first plan from `board` to `goal`, in moves. That takes a short, bounded time.
 */
rsq_status rsq_guide_init_moves(struct rsq_guide *guide, rsq_board board, rsq_board goal);

/**
 * As rsq_guide_init_moves, in steps.
 */
rsq_status rsq_guide_init_steps(struct rsq_guide *guide, rsq_board board, rsq_board goal);

/**
 * As rsq_guide_init_moves, to a pattern. `lacking` is as for rsq_search_init_pattern_moves.
 */
rsq_status rsq_guide_init_pattern_moves(struct rsq_guide *guide,
                                        rsq_tiles tiles,
                                        const struct rsq_pattern *goal,
                                        uint8_t *lacking);

/**
 * As rsq_guide_init_pattern_moves, in steps.
 */
rsq_status rsq_guide_init_pattern_steps(struct rsq_guide *guide,
                                        rsq_tiles tiles,
                                        const struct rsq_pattern *goal,
                                        uint8_t *lacking);

/**
 * Looks for a shorter plan, for at most `budget` units of work. Returns RSQ_OK once the plan is
 * proven shortest, and RSQ_SEARCHING until then. There is a plan either way.
 */
rsq_status rsq_guide_step(struct rsq_guide *guide, uint32_t budget);

/**
 * Tells the guide of a move that the player has made. The hinted move shortens the plan by one, and
 * any other lengthens it by at most what undoing it costs. This can take as long as an init function.
 */
rsq_status rsq_guide_play(struct rsq_guide *guide,
                          rsq_move mv);

/**
 * Gives the best plan so far, from where the player stands. It is empty at the goal, and only there.
 */
rsq_status rsq_guide_plan(const struct rsq_guide *guide,
                          rsq_move *moves,
                          size_t capacity,
                          size_t *length);

/**
 * Gives the plan's first move and its length. Both are 0 at the goal.
 */
rsq_status rsq_guide_hint(const struct rsq_guide *guide, rsq_move *next, size_t *remaining);

/**
 * Gives the least length that any plan could have, as far as is known, and the units of work done.
 */
rsq_status rsq_guide_progress(const struct rsq_guide *guide, size_t *at_least, uint64_t *work);

/**
 * Sets a level's par to the length of a shortest solution, and marks it proven. This blocks as
 * rsq_solve_any does, and links both metrics, so it is for a PC.
 */
rsq_status rsq_level_solve(struct rsq_level *level);

/**
 * Writes RSQ_LEVEL_BYTES bytes, with a version and a check, that every later release can read.
 */
rsq_status rsq_level_to_bytes(const struct rsq_level *level, uint8_t *bytes, size_t capacity);

/**
 * Reads a level from the first RSQ_LEVEL_BYTES of `size` bytes, or returns RSQ_ERROR_LEVEL_DAMAGED
 * or RSQ_ERROR_LEVEL_VERSION.
 */
rsq_status rsq_level_from_bytes(const uint8_t *bytes, size_t size, struct rsq_level *level);

/**
 * Writes the level's code, such as "L1-FNQ5-MK19-7CFG-G022-BDAS", as rsq_tiles_format writes its text.
 */
rsq_status rsq_level_format(const struct rsq_level *level,
                            char *text,
                            size_t capacity,
                            size_t *length);

/**
 * Reads a level's code from `size` bytes, of which the last may be a NUL. Case, hyphens and blanks
 * do not matter. A bad one gives RSQ_ERROR_LEVEL_TEXT, _DAMAGED or _VERSION.
 */
rsq_status rsq_level_parse(const char *text, size_t size, struct rsq_level *level);

/**
 * Starts a game of a level in moves. Its par is the level's, however long the game is stepped.
 */
rsq_status rsq_game_from_level_moves(struct rsq_game *game, const struct rsq_level *level);

/**
 * As rsq_game_from_level_moves, for a level in steps.
 */
rsq_status rsq_game_from_level_steps(struct rsq_game *game, const struct rsq_level *level);

/**
 * Begins to deal a level in moves, from the tiles of rsq_pattern_fill. rsq_game_step does the work,
 * which takes at most `budget` units. A press ends it at once, on the board as it stands.
 *
 * Up to a `difficulty` of 16, the level's par is proven. It is `difficulty`, or else the highest that
 * the budget could prove. Above 16 the level is a full shuffle, and its par is the best plan that the
 * budget finds. Par never changes afterwards.
 *
 * The same arguments give the same level on every platform, in slices of any size. A later release
 * may deal another, so to keep a level, store it.
 */
rsq_status rsq_game_deal_moves(struct rsq_game *game,
                               const struct rsq_pattern *goal,
                               uint32_t difficulty,
                               uint64_t seed,
                               uint32_t budget);

/**
 * As rsq_game_deal_moves, in steps.
 */
rsq_status rsq_game_deal_steps(struct rsq_game *game,
                               const struct rsq_pattern *goal,
                               uint32_t difficulty,
                               uint64_t seed,
                               uint32_t budget);

/**
 * Starts a level in moves whose par is to be `difficulty`; above 16 it is a full shuffle. Its tiles
 * are those of rsq_pattern_fill.
 *
 * It can be played at once, but may then be easier than asked. This is rsq_game_deal_moves with a
 * budget of RSQ_DEAL_WORK.
 */
rsq_status rsq_game_start_moves(struct rsq_game *game,
                                const struct rsq_pattern *goal,
                                uint32_t difficulty,
                                uint64_t seed);

/**
 * As rsq_game_start_moves, in steps.
 */
rsq_status rsq_game_start_steps(struct rsq_game *game,
                                const struct rsq_pattern *goal,
                                uint32_t difficulty,
                                uint64_t seed);

/**
 * Does at most `budget` units of work: dealing, then shortening the hints. Returns RSQ_SEARCHING, or
 * RSQ_OK if there is no more to do until the next press.
 */
rsq_status rsq_game_step(struct rsq_game *game,
                         uint32_t budget);

/**
 * Plays a move.
 */
rsq_status rsq_game_press(struct rsq_game *game, rsq_move mv);

/**
 * Gives the best plan so far, from where the player stands. It is empty at the goal, and only there.
 */
rsq_status rsq_game_plan(const struct rsq_game *game,
                         rsq_move *moves,
                         size_t capacity,
                         size_t *length);

/**
 * Gives the plan's first move and its length. Both are 0 at the goal.
 */
rsq_status rsq_game_hint(const struct rsq_game *game, rsq_move *next, size_t *remaining);

/**
 * Takes back the latest press and its cost, and gives that press, or 0 if there is none. The last
 * 20 are kept.
 */
rsq_status rsq_game_undo(struct rsq_game *game, rsq_move *undone);

/**
 * Gives the board, the goal and the score.
 */
rsq_status rsq_game_get_state(const struct rsq_game *game, struct rsq_game_state *state);

/**
 * Gives the level that is being played, or what the dealing has come to so far. It may return
 * RSQ_ERROR_NO_LEVEL.
 */
rsq_status rsq_game_get_level(const struct rsq_game *game, struct rsq_level *level);

/**
 * Goes back to the start of the level, with nothing spent and nothing to undo. It may return
 * RSQ_ERROR_NO_LEVEL.
 */
rsq_status rsq_game_retry(struct rsq_game *game);

/**
 * Writes RSQ_SAVE_SIZE bytes, with a version and a CRC, that every later release can restore.
 */
rsq_status rsq_game_save(const struct rsq_game *game, uint8_t *saved, size_t capacity);

/**
 * Restores a game in moves from the first RSQ_SAVE_SIZE of `size` bytes, or returns one of the
 * RSQ_ERROR_SAVE codes. Its hints start again from a first plan.
 */
rsq_status rsq_game_restore_moves(struct rsq_game *game, const uint8_t *saved, size_t size);

/**
 * As rsq_game_restore_moves, for a game in steps.
 */
rsq_status rsq_game_restore_steps(struct rsq_game *game, const uint8_t *saved, size_t size);

/**
 * Writes RSQ_LONG_SAVE_SIZE bytes: those of rsq_game_save, and then the level, the plan and the tag.
 * The count of moves to go does not rise on restoring.
 */
rsq_status rsq_game_save_long(const struct rsq_game *game,
                              const struct rsq_save_tag *tag,
                              uint8_t *saved,
                              size_t capacity);

/**
 * Gives the tag of a long save without the work of restoring it, or returns one of the RSQ_ERROR_SAVE
 * codes.
 */
rsq_status rsq_save_get_tag(const uint8_t *saved,
                            size_t size,
                            struct rsq_save_tag *tag);

/**
 * Restores a game in moves from the first RSQ_LONG_SAVE_SIZE of `size` bytes, or returns one of the
 * RSQ_ERROR_SAVE codes.
 */
rsq_status rsq_game_restore_long_moves(struct rsq_game *game, const uint8_t *saved, size_t size);

/**
 * As rsq_game_restore_long_moves, for a game in steps.
 */
rsq_status rsq_game_restore_long_steps(struct rsq_game *game, const uint8_t *saved, size_t size);

/**
 * Gives any arrangement of these tiles, each as likely as the next. For a board, pass RSQ_SOLVED.
 *
 * Here and below, a seed gives the same on every platform, in every release, and from Rust.
 */
rsq_status rsq_shuffle(uint64_t seed, rsq_tiles tiles, rsq_tiles *shuffled);

/**
 * Gives the sorted board after the `count` moves of rsq_random_moves. It may need fewer to solve.
 */
rsq_status rsq_scramble(uint64_t seed, size_t count, rsq_board *board);

/**
 * Writes `count` random moves that do not cancel or merge.
 */
rsq_status rsq_random_moves(uint64_t seed, rsq_move *moves, size_t count);

/**
 * Writes `count` random steps that do not cancel.
 */
rsq_status rsq_random_steps(uint64_t seed, rsq_move *moves, size_t count);

/**
 * Gives a board that needs exactly `distance` moves, or returns RSQ_ERROR_DISTANCE above 13.
 *
 * This blocks while it solves scrambles until one is hard enough, which can take a small chip many
 * minutes. There, let an rsq_game deal instead.
 */
rsq_status rsq_at_distance_moves(uint64_t seed, size_t distance, rsq_board *board);

/**
 * As rsq_at_distance_moves, in steps, and up to 16.
 */
rsq_status rsq_at_distance_steps(uint64_t seed, size_t distance, rsq_board *board);

/**
 * Gives an arrangement of the tiles of rsq_pattern_fill that needs exactly `distance` moves to match,
 * or returns RSQ_ERROR_DISTANCE if a thousand scrambles and as many shuffles miss. This blocks too.
 */
rsq_status rsq_at_distance_pattern_moves(uint64_t seed,
                                         const struct rsq_pattern *goal,
                                         size_t distance,
                                         rsq_tiles *tiles);

/**
 * As rsq_at_distance_pattern_moves, in steps.
 */
rsq_status rsq_at_distance_pattern_steps(uint64_t seed,
                                         const struct rsq_pattern *goal,
                                         size_t distance,
                                         rsq_tiles *tiles);

/**
 * Reads a board: 16 tiles in reading order, as 1-16, 0-15 or A-P. Blanks, line breaks, quotes,
 * brackets and `, ; / |` separate them, and `#` starts a comment.
 *
 * Here and below, the text is `size` bytes of UTF-8, of which the last may be a NUL. A bad one gives
 * RSQ_ERROR_TEXT and sets `error`, unless that is null.
 */
rsq_status rsq_board_parse(const char *text,
                           size_t size,
                           rsq_board *board,
                           struct rsq_text_error *error);

/**
 * Writes a board, or any tiles, as four lines of four numbers with no line break at the end.
 *
 * Here and below, `length` is set to the length of the text even on RSQ_ERROR_BUFFER. It does not
 * count the NUL that follows, so the capacity must be one more.
 */
rsq_status rsq_tiles_format(rsq_tiles tiles, char *text, size_t capacity, size_t *length);

/**
 * Reads a pattern: 16 cells, each a letter, a number, or `.` for any tile. Its symbols are kept in
 * `legend`, unless that is null.
 */
rsq_status rsq_pattern_parse(const char *text,
                             size_t size,
                             struct rsq_pattern *pattern,
                             struct rsq_legend *legend,
                             struct rsq_text_error *error);

/**
 * Reads a board in a pattern's symbols. Any others that it has are kept in the legend until the
 * next is read. If it lacks a tile, this returns RSQ_ERROR_UNREACHABLE, and `error` names the tile.
 */
rsq_status rsq_legend_parse(struct rsq_legend *legend,
                            const char *text,
                            size_t size,
                            rsq_tiles *tiles,
                            struct rsq_text_error *error);

/**
 * As rsq_tiles_format, in a pattern's symbols.
 */
rsq_status rsq_legend_format(const struct rsq_legend *legend,
                             rsq_tiles tiles,
                             char *text,
                             size_t capacity,
                             size_t *length);

/**
 * Reads moves. Where a notation has only one-cell steps, the same step two or three times over is
 * one move.
 */
rsq_status rsq_moves_parse(rsq_notation notation,
                           const char *text,
                           size_t size,
                           rsq_move *moves,
                           size_t capacity,
                           size_t *length,
                           struct rsq_text_error *error);

/**
 * As rsq_moves_parse, but merges no steps, so that rsq_count_steps counts each that is written.
 */
rsq_status rsq_steps_parse(rsq_notation notation,
                           const char *text,
                           size_t size,
                           rsq_move *moves,
                           size_t capacity,
                           size_t *length,
                           struct rsq_text_error *error);

/**
 * Writes `count` moves as text.
 */
rsq_status rsq_moves_format(rsq_notation notation,
                            const rsq_move *moves,
                            size_t count,
                            char *text,
                            size_t capacity,
                            size_t *length);

/**
 * Writes the fault in words, such as "line 2, column 7: tile 7 is repeated, and 8 is missing".
 * Returns RSQ_ERROR_TEXT if no fault was stored there.
 */
rsq_status rsq_text_error_format(const struct rsq_text_error *error,
                                 char *text,
                                 size_t capacity,
                                 size_t *length);

/**
 * Gives the line and column of the fault, in characters from 1, or two zeros if it has no place.
 */
rsq_status rsq_text_error_place(const struct rsq_text_error *error,
                                uint32_t *line,
                                uint32_t *column);

/**
 * Sets the tiles to 1, 2, 3 and so on, which is the sorted board.
 */
rsq_status rsq_grid_sort(const struct rsq_grid *board);

/**
 * Gives each tile that is 0 a number that no other has, the lowest first. That makes a copy of a
 * goal into a board that matches it, to scramble from.
 */
rsq_status rsq_grid_fill(const struct rsq_grid *board);

/**
 * Makes the board any of those that moves can reach from it, each as likely as the next.
 */
rsq_status rsq_grid_shuffle(const struct rsq_grid *board, uint64_t seed);

/**
 * Plays `count` random moves that do not cancel or merge. It may take fewer to undo them.
 */
rsq_status rsq_grid_scramble_moves(const struct rsq_grid *board, uint64_t seed, size_t count);

/**
 * As rsq_grid_scramble_moves, in steps.
 */
rsq_status rsq_grid_scramble_steps(const struct rsq_grid *board, uint64_t seed, size_t count);

/**
 * Plays `count` moves, or none if the board lacks one of them. To verify a solution, then call
 * rsq_grid_matches.
 */
rsq_status rsq_grid_apply(const struct rsq_grid *board, const rsq_grid_move *moves, size_t count);

/**
 * Returns RSQ_OK if the board is at `goal`, or sorted if that is null, and RSQ_NO_SOLUTION if not.
 */
rsq_status rsq_grid_matches(const struct rsq_grid *board, const uint16_t *goal);

/**
 * Returns RSQ_OK if some moves take the board to `goal`, or sort it if that is null. The reason why
 * none do is RSQ_ERROR_UNREACHABLE or RSQ_ERROR_PARITY.
 */
rsq_status rsq_grid_check(const struct rsq_grid *board, const uint16_t *goal);

/**
 * Gives the move that rotates line `index` (0-19) of RSQ_ROW or RSQ_COLUMN by `shift` cells (1-19).
 * Whatever plays it checks that it fits the board.
 */
rsq_status rsq_grid_move_make(uint8_t axis, uint8_t index, uint8_t shift, rsq_grid_move *mv);

/**
 * The reverse of rsq_grid_move_make.
 */
rsq_status rsq_grid_move_split(rsq_grid_move mv, uint8_t *axis, uint8_t *index, uint8_t *shift);

/**
 * Gives the move that undoes `mv`. Here and wherever a board is called `size`, its tiles are not
 * read, and may be null.
 */
rsq_status rsq_grid_move_invert(const struct rsq_grid *size,
                                rsq_grid_move mv,
                                rsq_grid_move *inverse);

/**
 * Gives the steps in `count` moves, each taken the shorter way round.
 */
rsq_status rsq_grid_count_steps(const struct rsq_grid *size,
                                const rsq_grid_move *moves,
                                size_t count,
                                size_t *steps);

/**
 * Finds the next lesson towards the sorted board. The tutor keeps no state, and playing each lesson
 * in turn always arrives. There this returns RSQ_NO_SOLUTION, and leaves `lesson` as it was. A board
 * that cannot get there is refused, as by rsq_grid_check.
 */
rsq_status rsq_lesson_init(struct rsq_lesson *lesson,
                           const struct rsq_grid *board);

/**
 * As rsq_lesson_init, towards `goal`.
 */
rsq_status rsq_lesson_init_goal(struct rsq_lesson *lesson,
                                const struct rsq_grid *board,
                                const uint16_t *goal);

/**
 * Gives the lesson's kind, the tile to watch, the cell that it is in, and the cell that the moves
 * take it to. Cells count from 0 in reading order.
 */
rsq_status rsq_lesson_describe(const struct rsq_lesson *lesson,
                               rsq_lesson_kind *kind,
                               uint16_t *tile,
                               uint16_t *from,
                               uint16_t *to);

/**
 * Tells whether the method has dealt with a cell already. Such a cell matches the goal now, and will
 * again after the moves.
 */
rsq_status rsq_lesson_is_placed(const struct rsq_lesson *lesson,
                                uint16_t cell,
                                bool *is_placed);

/**
 * Gives the moves to play.
 */
rsq_status rsq_lesson_moves(const struct rsq_lesson *lesson,
                            rsq_grid_move *moves,
                            size_t capacity,
                            size_t *length);

/**
 * As rsq_lesson_moves, with each move as its single steps.
 */
rsq_status rsq_lesson_steps(const struct rsq_lesson *lesson,
                            rsq_grid_move *moves,
                            size_t capacity,
                            size_t *length);

/**
 * Copies the board, and makes a first plan to sort it, in moves. That is no longer than the tutor's.
 * A board that has no solution is refused, as by rsq_grid_check.
 *
 * The planner works in `memory`, which must then stay where it is, and be left alone, for as long as
 * the planner is used. Unless `needed` is null it is set to the fewest words that will do, even on
 * RSQ_ERROR_BUFFER, which is what fewer give. With more, the plans get shorter. To save flash,
 * a microcontroller's planner does not anneal, so with 2048 words or more a PC's plans are shorter.
 */
rsq_status rsq_planner_init_moves(struct rsq_planner *planner,
                                  const struct rsq_grid *board,
                                  uint16_t *memory,
                                  size_t words,
                                  size_t *needed);

/**
 * As rsq_planner_init_moves, in steps.
 */
rsq_status rsq_planner_init_steps(struct rsq_planner *planner,
                                  const struct rsq_grid *board,
                                  uint16_t *memory,
                                  size_t words,
                                  size_t *needed);

/**
 * As rsq_planner_init_moves, towards `goal`, which is copied too.
 */
rsq_status rsq_planner_init_goal_moves(struct rsq_planner *planner,
                                       const struct rsq_grid *board,
                                       const uint16_t *goal,
                                       uint16_t *memory,
                                       size_t words,
                                       size_t *needed);

/**
 * As rsq_planner_init_goal_moves, in steps.
 */
rsq_status rsq_planner_init_goal_steps(struct rsq_planner *planner,
                                       const struct rsq_grid *board,
                                       const uint16_t *goal,
                                       uint16_t *memory,
                                       size_t words,
                                       size_t *needed);

/**
 * As rsq_guide_step. The time of a unit grows with the board.
 */
rsq_status rsq_planner_step(struct rsq_planner *planner, uint32_t budget);

/**
 * As rsq_guide_play. It changes the planner's copy of the board, and not yours.
 */
rsq_status rsq_planner_play(struct rsq_planner *planner, rsq_grid_move mv);

/**
 * As rsq_guide_plan. A plan has fewer moves than its init function's `needed`.
 */
rsq_status rsq_planner_plan(const struct rsq_planner *planner,
                            rsq_grid_move *moves,
                            size_t capacity,
                            size_t *length);

/**
 * As rsq_guide_hint.
 */
rsq_status rsq_planner_hint(const struct rsq_planner *planner,
                            rsq_grid_move *next,
                            size_t *remaining);

/**
 * As rsq_guide_progress.
 */
rsq_status rsq_planner_progress(const struct rsq_planner *planner,
                                size_t *at_least,
                                uint64_t *work);

/**
 * Makes a solved game whose goal is the sorted board, and which counts in steps or else in moves. A
 * level then begins by rsq_grid_game_deal, rsq_grid_game_set_level or rsq_grid_game_load.
 *
 * `memory`, `words` and `needed` are as for rsq_planner_init_moves. A 5x5 game in steps needs 533 words.
 */
rsq_status rsq_grid_game_init(struct rsq_grid_game *game,
                              const struct rsq_grid *size,
                              bool in_steps,
                              uint16_t *memory,
                              size_t words,
                              size_t *needed);

/**
 * As rsq_grid_game_init, towards `goal`, which is copied. In it 0 accepts any tile.
 */
rsq_status rsq_grid_game_init_goal(struct rsq_grid_game *game,
                                   const struct rsq_grid *goal,
                                   bool in_steps,
                                   uint16_t *memory,
                                   size_t words,
                                   size_t *needed);

/**
 * Begins to deal a level. rsq_grid_game_step does the work, which takes at most `budget` units. A press
 * ends it at once, on the board as it stands.
 *
 * Up to a `difficulty` of 16 the level is a scramble, whose par is `difficulty` unless every board that
 * was tried had a shorter way back. Above 16 it is a full shuffle, and its par is the best plan that
 * the budget finds.
 *
 * The same arguments give the same level on every platform, in any amount of memory, and in slices of
 * any size. But a microcontroller does not anneal, so where rsq_planner_init_moves or _steps needs 2048
 * words or more, it may deal another than a PC. So may a later release: to keep a level, save it.
 */
rsq_status rsq_grid_game_deal(struct rsq_grid_game *game,
                              uint32_t difficulty,
                              uint64_t seed,
                              uint32_t budget);

/**
 * Starts a level of this board, whose par is what the `count` moves of `plan` cost. Both are copied. It
 * returns RSQ_ERROR_PLAN unless they take the board to the game's goal, at no more cost than the tutor
 * may need at this size.
 */
rsq_status rsq_grid_game_set_level(struct rsq_grid_game *game,
                                   const struct rsq_grid *board,
                                   const rsq_grid_move *plan,
                                   size_t count);

/**
 * Takes on the game that is saved at the front of `size` bytes, goal and all, or returns one of the
 * RSQ_ERROR_SAVE codes. The count of moves to go does not rise.
 */
rsq_status rsq_grid_game_load(struct rsq_grid_game *game, const uint8_t *saved, size_t size);

/**
 * Writes the level, the board, the plan, the presses and the tag, with a version and a CRC, for every
 * later release to load. `length` is set to the bytes that takes, even on RSQ_ERROR_BUFFER. They depend
 * only on the game's size, metric and init function: 576 for a sorted 5x5 in steps.
 */
rsq_status rsq_grid_game_save(const struct rsq_grid_game *game,
                              const struct rsq_save_tag *tag,
                              uint8_t *saved,
                              size_t capacity,
                              size_t *length);

/**
 * As rsq_save_get_tag, for the save of an rsq_grid_game.
 */
rsq_status rsq_grid_save_get_tag(const uint8_t *saved, size_t size, struct rsq_save_tag *tag);

/**
 * As rsq_game_step.
 */
rsq_status rsq_grid_game_step(struct rsq_grid_game *game, uint32_t budget);

/**
 * Plays a move.
 */
rsq_status rsq_grid_game_press(struct rsq_grid_game *game, rsq_grid_move mv);

/**
 * As rsq_game_undo.
 */
rsq_status rsq_grid_game_undo(struct rsq_grid_game *game, rsq_grid_move *undone);

/**
 * Goes back to the start of the level, with nothing spent and nothing to undo.
 */
rsq_status rsq_grid_game_retry(struct rsq_grid_game *game);

/**
 * Gives the score and the hint, the board as it stands, and the goal. `tiles` and `goal` each have room
 * for a board of the game's size, or are null.
 */
rsq_status rsq_grid_game_get_state(const struct rsq_grid_game *game,
                                   struct rsq_grid_game_state *state,
                                   uint16_t *tiles,
                                   uint16_t *goal);

/**
 * Reads a board that has each tile once into `board`, whose array has room for `capacity` tiles, and
 * tells how it was spelt. The text and `error` are as for rsq_board_parse.
 *
 * If the board's width and height are both 0, they are set from the text: 16 tiles are 4x4, lines of
 * equal length are the rows, and failing that the board is square.
 */
rsq_status rsq_grid_parse(const char *text,
                          size_t text_size,
                          struct rsq_grid *board,
                          size_t capacity,
                          rsq_alphabet *alphabet,
                          struct rsq_text_error *error);

/**
 * As rsq_grid_parse, for a goal: tiles may repeat, and `.` accepts any.
 */
rsq_status rsq_grid_parse_goal(const char *text,
                               size_t text_size,
                               struct rsq_grid *goal,
                               size_t capacity,
                               rsq_alphabet *alphabet,
                               struct rsq_text_error *error);

/**
 * Reads the tiles of a board for `goal`, in the goal's size and alphabet. If they cannot reach it,
 * this returns what rsq_grid_check would, and `error` says why.
 */
rsq_status rsq_grid_parse_for_goal(const char *text,
                                   size_t text_size,
                                   const struct rsq_grid *board,
                                   const uint16_t *goal,
                                   rsq_alphabet alphabet,
                                   struct rsq_text_error *error);

/**
 * As rsq_tiles_format, with a line for each row. A tile of 0 is written as a dot.
 */
rsq_status rsq_grid_format(const struct rsq_grid *board,
                           rsq_alphabet alphabet,
                           char *text,
                           size_t capacity,
                           size_t *length);

/**
 * Writes a lesson as a sentence, such as "Add 7 to the solved block".
 */
rsq_status rsq_lesson_format(const struct rsq_lesson *lesson,
                             rsq_alphabet alphabet,
                             char *text,
                             size_t capacity,
                             size_t *length);

/**
 * As rsq_moves_parse. Lines and shifts go as high as the board allows, in one or two digits.
 */
rsq_status rsq_grid_moves_parse(const struct rsq_grid *size,
                                rsq_notation notation,
                                const char *text,
                                size_t text_size,
                                rsq_grid_move *moves,
                                size_t capacity,
                                size_t *length,
                                struct rsq_text_error *error);

/**
 * As rsq_grid_moves_parse, but merges no steps.
 */
rsq_status rsq_grid_steps_parse(const struct rsq_grid *size,
                                rsq_notation notation,
                                const char *text,
                                size_t text_size,
                                rsq_grid_move *moves,
                                size_t capacity,
                                size_t *length,
                                struct rsq_text_error *error);

/**
 * As rsq_moves_format.
 */
rsq_status rsq_grid_moves_format(const struct rsq_grid *size,
                                 rsq_notation notation,
                                 const rsq_grid_move *moves,
                                 size_t count,
                                 char *text,
                                 size_t capacity,
                                 size_t *length);

/**
 * The RSQ_VERSION of the library that was linked. It serves any header up to that version.
 */
uint32_t rsq_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* RUBIK_SQUARE_H */

/* The library asserts the same sizes. Repeating these declarations is harmless. */
extern char rsq_assert_options_size[sizeof(rsq_options) == RSQ_OPTIONS_SIZE ? 1 : -1];
extern char rsq_assert_search_size[sizeof(rsq_search) == RSQ_SEARCH_SIZE ? 1 : -1];
extern char rsq_assert_guide_size[sizeof(rsq_guide) == RSQ_GUIDE_SIZE ? 1 : -1];
extern char rsq_assert_game_size[sizeof(rsq_game) == RSQ_GAME_SIZE ? 1 : -1];
