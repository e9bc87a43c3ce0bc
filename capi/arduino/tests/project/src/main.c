#include <rubik_square.h>

int main(void)
{
    size_t length;
    return rsq_solve(RSQ_SOLVED, NULL, 0, &length);
}
