/* What the test programs share. Each compiles as C99 and as C++.
 *
 * They call every function through the header, on the host and on a 32-bit chip, and try the mistakes that are
 * C's own: null pointers, stale copies and unknown constants. That the functions give what Rust gives, for any
 * values and buffers, is the fuzz property `c_api`, which `cargo test` replays. */

#include <stdio.h>
#include <string.h>

#include "rubik_square.h"

static int passed, failed;

#define CHECK(condition) ((condition) ? passed++ : (failed++, printf("line %d: %s\n", __LINE__, #condition)))

#define SAMPLE UINT64_C(0xFADCB49852763E10)   /* 2 moves, 3 steps */
#define SWAPPED UINT64_C(0xFEDCBA9876543201)  /* 8 moves */
#define SHUFFLED UINT64_C(0xFDC8036924517BEA) /* 14 steps */
#define LAST_ROW_REVERSED UINT64_C(0xCDEFBA9876543210)
#define INVALID UINT64_C(0xFEDCBA9876543211)

/* RRRR GGGG BBBB YYYY, and BBRY BGGR RBRG GYYY, which is 6 moves or 8 steps from it. */
#define COLOURS UINT64_C(0x3333222211110000)
#define MIXED_COLOURS UINT64_C(0x3331102001123022)

__attribute__((unused)) static rsq_move moves[RSQ_MAX_PLAN];
__attribute__((unused)) static size_t length;

static inline int report(void)
{
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
