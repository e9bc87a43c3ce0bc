/* Reading and writing text. */

#include "check.h"

#define TEXT(literal) literal, sizeof literal - 1

static rsq_text_error error;
static char text[96];

static bool wrote(rsq_status status, const char *expected)
{
    return status == RSQ_OK && strcmp(text, expected) == 0 && length == strlen(expected);
}

static bool fault_is_at(uint32_t line, uint32_t column, const char *words)
{
    uint32_t place[2];
    return rsq_text_error_place(&error, &place[0], &place[1]) == RSQ_OK && place[0] == line && place[1] == column &&
           rsq_text_error_format(&error, text, sizeof text, &length) == RSQ_OK && strstr(text, words);
}

static void boards(void)
{
    static const char with_nul[] = "abcd efgh ijkl mnop";
    rsq_board board = 0;

    CHECK(rsq_text_error_format(&error, text, sizeof text, &length) == RSQ_ERROR_TEXT);
    CHECK(rsq_board_parse(with_nul, sizeof with_nul, &board, NULL) == RSQ_OK && board == RSQ_SOLVED);
    CHECK(rsq_board_parse(TEXT("\xEF\xBB\xBF" "1 2 15 4\r\n7 8 3 6\r\n9 10 5 12\r\n13 14 11 16\r\n"), &board, &error) == RSQ_OK);
    CHECK(board == SAMPLE);
    CHECK(wrote(rsq_tiles_format(board, text, sizeof text, &length), "1 2 15 4\n7 8 3 6\n9 10 5 12\n13 14 11 16"));

    CHECK(rsq_board_parse(TEXT("ABCD\nEFGG\nIJKL\nMNOP"), &board, &error) == RSQ_ERROR_TEXT && board == SAMPLE);
    CHECK(fault_is_at(2, 4, "G is repeated"));
    CHECK(rsq_board_parse(NULL, 0, &board, &error) == RSQ_ERROR_TEXT && fault_is_at(0, 0, "no board"));
    CHECK(rsq_board_parse(with_nul, 18, &board, NULL) == RSQ_ERROR_TEXT);
    CHECK(rsq_board_parse(NULL, 1, &board, NULL) == RSQ_ERROR_POINTER && rsq_board_parse(with_nul, 19, NULL, NULL) == RSQ_ERROR_POINTER);
}

static void patterns(void)
{
    static rsq_legend legend;
    rsq_pattern goal;
    rsq_tiles tiles;

    CHECK(rsq_legend_format(&legend, COLOURS, text, sizeof text, &length) == RSQ_ERROR_LEGEND);
    CHECK(rsq_legend_parse(&legend, TEXT("RRRR"), &tiles, NULL) == RSQ_ERROR_LEGEND);
    CHECK(rsq_pattern_parse(TEXT("1 2 3 4 . . . . . . . . . . . ."), &goal, NULL, NULL) == RSQ_OK);
    CHECK(goal.tiles == 0x3210 && goal.open == 0xFFF0);
    CHECK(rsq_pattern_parse(TEXT("RRRR GGGG BBBB YYYY"), &goal, &legend, &error) == RSQ_OK);
    CHECK(rsq_legend_parse(&legend, TEXT("yrrr rggg gbbb byyy"), &tiles, &error) == RSQ_OK);
    moves[0] = 19;
    CHECK(rsq_verify_pattern(tiles, &goal, moves, 1) == RSQ_OK);
    CHECK(wrote(rsq_legend_format(&legend, tiles, text, sizeof text, &length), "Y R R R\nR G G G\nG B B B\nB Y Y Y"));

    CHECK(rsq_legend_parse(&legend, TEXT("RRRR GGGG BBBB YYYR"), &tiles, &error) == RSQ_ERROR_UNREACHABLE);
    CHECK(fault_is_at(0, 0, "tile Y is lacking"));
    CHECK(rsq_pattern_parse(TEXT("RR?R"), &goal, &legend, &error) == RSQ_ERROR_TEXT && fault_is_at(1, 3, "not a cell"));
}

static void notations(void)
{
    static const rsq_move answer[2] = {27, 6};
    static const struct { rsq_notation notation; const char *text; } forms[] = {
        {RSQ_NOTATION_JUDGE, "2 3 3\n1 2 2"},
        {RSQ_NOTATION_LOOPOVER, "-1C2 2R1"},
        {RSQ_NOTATION_STEPS, "U2 R1 R1"},
        {RSQ_NOTATION_STEPS_FROM_1, "U3 R2 R2"},
        {RSQ_NOTATION_SIXTEEN, "C2,-1 R1,2"},
        {RSQ_NOTATION_SIGN, "3L' 2U2"},
    };

    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        CHECK(wrote(rsq_moves_format(forms[i].notation, answer, 2, text, sizeof text, &length), forms[i].text));
        CHECK(rsq_moves_parse(forms[i].notation, text, length, moves, 2, &length, NULL) == RSQ_OK);
        CHECK(length == 2 && memcmp(moves, answer, 2) == 0);
    }
    CHECK(rsq_steps_parse(RSQ_NOTATION_STEPS, TEXT("R0 R0 R0"), moves, 3, &length, NULL) == RSQ_OK && length == 3);
    CHECK(rsq_moves_parse(RSQ_NOTATION_STEPS, TEXT("R0 R0 R0"), NULL, 0, &length, NULL) == RSQ_OK && length == 1);
    CHECK(rsq_moves_parse(RSQ_NOTATION_STEPS, TEXT("D0 X1"), moves, 9, &length, &error) == RSQ_ERROR_TEXT && moves[0] == 1);
    CHECK(rsq_text_error_format(&error, NULL, 0, &length) == RSQ_OK && length > 20);
    CHECK(rsq_moves_parse(99, TEXT("D0"), moves, 9, &length, NULL) == RSQ_ERROR_NOTATION);

    CHECK(wrote(rsq_moves_format(RSQ_NOTATION_STEPS, NULL, 0, text, 1, &length), ""));
    CHECK(rsq_moves_format(99, answer, 2, text, 9, &length) == RSQ_ERROR_NOTATION);
    CHECK(rsq_moves_format(RSQ_NOTATION_STEPS, answer, 2, NULL, 9, &length) == RSQ_ERROR_POINTER);
}

int main(void)
{
    boards();
    patterns();
    notations();
    return report();
}
