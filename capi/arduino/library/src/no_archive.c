/* With `precompiled=full`, Arduino compiles this only if no folder here is named after the board's
 * processor. It may be preprocessed for any board, in the search for includes, so #error would not do. */
_Static_assert(0, "rubik_square has no archive for this board. It has them for the ATmega328P, Cortex-M0+, Cortex-M4 and ESP32-C3.");
