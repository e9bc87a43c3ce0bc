// Solves a board that you send over serial, at 115200 baud. Send its 16 tiles on one line:
//
//     1 2 15 4  7 8 3 6  9 10 5 12  13 14 11 16
//
// The answer is a shortest one if 7 moves are enough, and a short one otherwise.

#include <rubik_square.h>

uint8_t tiles[16];
uint8_t count;  // of the numbers on this line so far
bool inNumber, isBadLine;

void solve() {
  rsq_board board;
  if (isBadLine || rsq_board_from_tiles(tiles, count, &board) != RSQ_OK) {
    Serial.println(F("error: send the numbers 1 to 16, once each, on one line"));
    return;
  }

  rsq_move moves[RSQ_MAX_MOVES];
  size_t length;
  bool isShortest;
  // This blocks, on an Uno for some seconds. The Hints example does not.
  rsq_solve_quick(board, moves, RSQ_MAX_MOVES, &length, &isShortest);

  Serial.print(length);
  Serial.println(isShortest ? F(" moves, the fewest") : F(" moves"));
  for (size_t i = 0; i < length; i++) {
    uint8_t axis, index, shift;
    rsq_move_split(moves[i], &axis, &index, &shift);
    Serial.print(axis == RSQ_ROW ? F("row ") : F("column "));
    Serial.print(index + 1);
    Serial.print(axis == RSQ_ROW ? F(" right by ") : F(" down by "));
    Serial.println(shift);
  }
}

void takeDigit(uint8_t digit) {
  if (!inNumber && count < 16) tiles[count++] = digit;
  else if (inNumber && tiles[count - 1] < 10) tiles[count - 1] = 10 * tiles[count - 1] + digit;
  else isBadLine = true;
}

void setup() {
  Serial.begin(115200);
  while (!Serial) {}
  Serial.println(F("Send a board."));
}

void loop() {
  int c = Serial.read();
  if (c < 0) return;
  if (c == '\n' || c == '\r') {
    if (count > 0 || isBadLine) solve();
    count = 0;
    isBadLine = false;
  } else if (isDigit(c)) {
    takeDigit(c - '0');
  } else if (!isSpace(c) && c != ',' && c != '/') {
    isBadLine = true;
  }
  inNumber = isDigit(c);
}
