/* Calls the library on an ATmega328P under simavr, or on RV32 under QEMU's user mode, and prints
 * whether all was right. Flash is scarce, so each build has one part, which -DPART names. */

#include "rubik_square.h"

#define SAMPLE UINT64_C(0xFADCB49852763E10)
#define SEVEN_MOVES UINT64_C(0xFEDCBA9876543021)
#define SHUFFLED UINT64_C(0x3A71F0C5E29B64D8)

static rsq_move moves[RSQ_MAX_MOVES];
static size_t length;

bool solve(void)
{
    return rsq_solve(SAMPLE, moves, RSQ_MAX_MOVES, &length) == RSQ_OK && length == 2 && moves[0] == 27 &&
           rsq_solve(SEVEN_MOVES, moves, RSQ_MAX_MOVES, &length) == RSQ_OK && length == 7 &&
           rsq_verify(SEVEN_MOVES, moves, length) == RSQ_OK;
}

bool quick(void)
{
    bool proven;

    return rsq_solve_quick(SHUFFLED, moves, RSQ_MAX_MOVES, &length, &proven) == RSQ_OK &&
           rsq_verify(SHUFFLED, moves, length) == RSQ_OK;
}

bool search(void)
{
    static rsq_search storage;
    bool proven;

    if (rsq_search_step(&storage, 1) != RSQ_ERROR_SEARCH) return false;
    if (rsq_search_init_steps(&storage, SAMPLE, RSQ_SOLVED, RSQ_NO_LIMIT) != RSQ_OK) return false;
    while (rsq_search_step(&storage, 1) == RSQ_SEARCHING) {}
    return rsq_search_solution(&storage, moves, RSQ_MAX_MOVES, &length, &proven) == RSQ_OK && proven &&
           length == 3 && rsq_verify(SAMPLE, moves, length) == RSQ_OK;
}

bool guide(void)
{
    static rsq_guide storage;
    static rsq_move plan[RSQ_MAX_PLAN];

    return rsq_guide_init_steps(&storage, SHUFFLED, RSQ_SOLVED) == RSQ_OK && rsq_guide_step(&storage, 100) == RSQ_SEARCHING &&
           rsq_guide_plan(&storage, plan, RSQ_MAX_PLAN, &length) == RSQ_OK && rsq_verify(SHUFFLED, plan, length) == RSQ_OK;
}

bool tutor(void)
{
    static uint16_t tiles[25];
    const rsq_grid board = {tiles, 5, 5};
    rsq_lesson lesson;
    rsq_grid_move taught[RSQ_MAX_LESSON];

    if (rsq_grid_sort(&board) != RSQ_OK || rsq_grid_shuffle(&board, 2549) != RSQ_OK) return false;
    while (rsq_lesson_init(&lesson, &board) == RSQ_OK) {
        rsq_lesson_moves(&lesson, taught, RSQ_MAX_LESSON, &length);
        rsq_grid_apply(&board, taught, length);
    }
    return length > 0 && rsq_grid_matches(&board, NULL) == RSQ_OK;
}

#ifdef __AVR__
#include <avr/io.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>

int main(void)
{
    UCSR0B = 1 << TXEN0;
    /* The text stays in flash, so the library alone must ask the start-up code to copy data to RAM. */
    for (const char *text = PART() ? PSTR("right\n") : PSTR("wrong\n"); pgm_read_byte(text); text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = pgm_read_byte(text);
    }
    /* simavr ends the run when the chip sleeps with interrupts off, as they are after a reset. */
    sleep_mode();
    return 0;
}
#else
enum { WRITE = 64, EXIT = 93 };

static void call_linux(long number, long first, const char *second, long third)
{
#ifdef __riscv_32e
    register long call __asm__("t0") = number;
#else
    register long call __asm__("a7") = number;
#endif
    register long a0 __asm__("a0") = first;
    register const char *a1 __asm__("a1") = second;
    register long a2 __asm__("a2") = third;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(call), "r"(a1), "r"(a2) : "memory");
}

void _start(void)
{
    call_linux(WRITE, 1, PART() ? "right\n" : "wrong\n", 6);
    call_linux(EXIT, 0, NULL, 0);
}
#endif
