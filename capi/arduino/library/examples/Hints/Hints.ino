// A game with hints, which never holds up loop(). A guide has a plan from the start, and each pass
// of loop() lets it think a little about a shorter one. Send these keys over serial, at 115200 baud:
//
//     a b c d   shift that row right        ?   show a hint
//     1 2 3 4   shift that column down      h   play the hint
//     n         a new board

#include <rubik_square.h>

rsq_board board;
rsq_guide guide;

void showBoard() {
  uint8_t tiles[16];
  rsq_board_to_tiles(board, tiles, 16);
  for (uint8_t cell = 0; cell < 16; cell++) {
    Serial.write('A' + tiles[cell] - 1);
    Serial.write(cell % 4 < 3 ? ' ' : '\n');
  }
  Serial.println(board == RSQ_SOLVED ? F("Solved!") : F("Your move."));
}

void newBoard() {
  rsq_shuffle(micros(), RSQ_SOLVED, &board);
  rsq_guide_init_steps(&guide, board, RSQ_SOLVED);
  showBoard();
}

void play(rsq_move mv) {
  rsq_board_apply(board, mv, &board);
  rsq_guide_play(&guide, mv);
  showBoard();
}

void shiftLine(uint8_t axis, uint8_t index) {
  rsq_move mv;
  rsq_move_make(axis, index, 1, &mv);
  play(mv);
}

void hint(bool plays) {
  rsq_move next;
  size_t remaining;
  rsq_guide_hint(&guide, &next, &remaining);
  if (remaining == 0) return;

  uint8_t axis, index, shift;
  rsq_move_split(next, &axis, &index, &shift);
  Serial.print(axis == RSQ_ROW ? F("row ") : F("column "));
  Serial.print(index + 1);
  if (axis == RSQ_ROW) Serial.print(shift == 1 ? F(" right, then ") : F(" left, then "));
  else Serial.print(shift == 1 ? F(" down, then ") : F(" up, then "));
  Serial.print(remaining - 1);
  Serial.println(F(" more"));
  if (plays) play(next);
}

void setup() {
  Serial.begin(115200);
  while (!Serial) {}
  newBoard();
}

void loop() {
  rsq_guide_step(&guide, 1);  // One unit of work. Poll your buttons and draw your display beside it.

  int key = Serial.read();
  if (key >= 'a' && key <= 'd') shiftLine(RSQ_ROW, key - 'a');
  if (key >= '1' && key <= '4') shiftLine(RSQ_COLUMN, key - '1');
  if (key == '?' || key == 'h') hint(key == 'h');
  if (key == 'n') newBoard();
}
