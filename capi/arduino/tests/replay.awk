# Plays the moves that a sketch printed, such as "row 2 right by 2" or "column 1 up, then 3 more", on
# the board in the variable `tiles`. Fails unless they sort it.
BEGIN { split(tiles, cell) }

$1 == "row" || $1 == "column" {
    shift = $4 == "by" ? $5 : $3 ~ /right|down/ ? 1 : 3
    first = $1 == "row" ? 4 * $2 - 3 : $2
    stride = $1 == "row" ? 1 : 4
    for (i = 0; i < 4; i++) moved[(i + shift) % 4] = cell[first + stride * i]
    for (i = 0; i < 4; i++) cell[first + stride * i] = moved[i]
}

END { for (i = 1; i <= 16; i++) if (cell[i] != i && cell[i] != sprintf("%c", 64 + i)) exit 1 }
