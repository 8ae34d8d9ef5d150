/* Velha against a random opponent. It is right, unless its argument is "no diagonals". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

static char board[10] = "         ", line[64];

static char *ask(const char *question) {
    printf("%s", question);
    if (!fgets(line, sizeof line, stdin)) exit(0);
    return line;
}

static unsigned chance(unsigned below) {
    unsigned drawn = 0;
    return getrandom(&drawn, sizeof drawn, 0) < 0 ? 0 : drawn % below;
}

static char symbol(char taken) {
    while (!strchr("XOUC", ask("Pick a symbol: ")[0]) || line[0] == taken) continue;
    return line[0];
}

static int users_cell(void) {
    for (int row, column;;) {
        if (sscanf(ask("Row and column: "), "%d %d", &row, &column) != 2) continue;
        if (row < 1 || row > 3 || column < 1 || column > 3) continue;
        if (board[3 * row + column - 4] == ' ') return 3 * row + column - 4;
    }
}

static int wins(char mark, int lines) {
    static const int first[] = {0, 3, 6, 0, 1, 2, 0, 2}, step[] = {1, 1, 1, 3, 3, 3, 4, 2};
    for (int i = 0; i < lines; i++) {
        const char *at = board + first[i];
        if (at[0] == mark && at[step[i]] == mark && at[2 * step[i]] == mark) return 1;
    }
    return 0;
}

int main(int argc, char **argv) {
    char user = symbol(0), computer = symbol(user);
    int lines = argc == 2 && !strcmp(argv[1], "no diagonals") ? 6 : 8;
    for (int is_users = chance(2); strchr(board, ' '); is_users = !is_users) {
        for (int i = 0; i < 9; i += 3) printf("[%c][%c][%c]\n", board[i], board[i + 1], board[i + 2]);
        int cell = is_users ? users_cell() : (int)chance(9);
        while (board[cell] != ' ') cell = chance(9);
        board[cell] = is_users ? user : computer;
        if (wins(board[cell], lines)) return puts(is_users ? "You win!" : "The computer wins.") < 0;
    }
    puts("It is a draw.");
}
