/* A program with other things to do: it needs the routines that Rust also has its own copies of. */

#include <errno.h>
#include <math.h>

#include "../check.h"

static volatile double seven = 7, eight = 8;
static volatile float half = 0.5f;
static volatile size_t three = 3;
static volatile uint64_t large = UINT64_C(1) << 40;

int main(void)
{
    static rsq_guide guide;
    char text[8] = "";

    CHECK(rsq_solve(SAMPLE, moves, RSQ_MAX_MOVES, &length) == RSQ_OK && length == 2);
    CHECK(rsq_guide_init_steps(&guide, SAMPLE, RSQ_SOLVED) == RSQ_OK && rsq_guide_step(&guide, 999) == RSQ_OK);

    memcpy(text, "abc", three);
    memmove(text + 1, text, three);
    CHECK(strcmp(text, "aabc") == 0);
    CHECK(half * half + half == 0.75f && 100 / three == 33 && large / three * large == UINT64_C(0x5555550000000000));
    CHECK(fmod(seven, 4) == 3 && fabs(cbrt(eight) - 2) < 1e-9 && fma(seven, eight, 1) == 57);
#ifdef __SIZEOF_INT128__
    CHECK(__extension__((unsigned __int128)large * large / large) == large);
#endif
#ifdef __linux__
    errno = 0;
    CHECK(isnan(sqrt(-seven)) && errno == EDOM);
#endif
    return report();
}
