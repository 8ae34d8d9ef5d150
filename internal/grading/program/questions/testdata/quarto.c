/* Quarto for two people. It is right, unless its argument names a fault or a manner to have. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *fault = "";
static const char letters[] = "btldscfe";
static int board[16], used[16], placed, turn;

static int has(const char *name) { return strcmp(fault, name) == 0; }

static char *ask(const char *question) {
    static char line[64];
    printf("%s", question);
    if (!fgets(line, sizeof line, stdin)) exit(0);
    line[strcspn(line, "\n")] = 0;
    return line;
}

static void draw(void) {
    for (int cell = 0; cell < 16 && !has("no drawing"); cell++) {
        for (int trait = 0; trait < 4; trait++)
            putchar(board[cell] < 0 ? '.' : letters[2 * trait + (board[cell] >> trait & 1)]);
        putchar(cell % 4 == 3 ? '\n' : ' ');
    }
}

static int read_piece(void) {
    const char *line = ask("Which piece? ");
    int piece = 0;
    if (has("numbers")) piece = atoi(line) - 1;
    for (int trait = 0; trait < 4 && !has("numbers"); trait++) {
        if (strlen(line) == 4 && line[trait] == letters[2 * trait + 1]) piece |= 1 << trait;
        else if (has("bad code crashes") && line[trait] == 'z') raise(SIGSEGV);
        else if ((strlen(line) != 4 || line[trait] != letters[2 * trait]) && !has("takes any code")) return -1;
    }
    if (piece < 0 || piece > 15 || (piece == 9 && has("refuses a piece"))) return -1;
    return used[piece] && !has("reuses pieces") ? -1 : piece;
}

static int read_cell(void) {
    int row, column;
    if (has("numbers")) {
        row = atoi(ask("Row? "));
        if (row < 0 || row > 3) return -1;
        column = atoi(ask("Column? "));
    } else {
        const char *line = ask("Which cell? ");
        column = line[0] - 'A';
        row = line[1] - (has("rows from 0") ? '0' : '1');
    }
    if (has("wraps around") && column == 4) column = 0;
    if (row < 0 || row > 3 || column < 0 || column > (has("refuses a column") ? 2 : 3)) return -1;
    return board[4 * row + column] >= 0 && !has("overwrites") ? -1 : 4 * row + column;
}

static int wins(int first, int step) {
    int all_set = 15, all_clear = 15;
    for (int i = 0; i < 4; i++) {
        int piece = board[first + i * step];
        if (piece < 0) return 0;
        all_set &= piece;
        all_clear &= ~piece;
    }
    if (has("columns ignore shape") && step == 4) return (all_set | all_clear) & ~4;
    if (has("one side of a trait")) return all_set;
    return all_set || all_clear || has("any full line wins");
}

static int is_won(void) {
    for (int i = 0; i < 4; i++)
        if ((wins(4 * i, 1) && !(i == 3 && has("no last row"))) || wins(i, 4)) return !has("never ends");
    return (wins(0, 5) || (wins(3, 3) && !has("no other diagonal"))) && !has("never ends");
}

static void play(void) {
    memset(board, -1, sizeof board);
    if (!has("keeps the pieces")) memset(used, 0, sizeof used);
    if (!has("keeps the count")) placed = 0;
    for (turn = 0;;) {
        draw();
        printf("Player %d\n", turn % 2 + 1);
        int cell = has("cell first") ? read_cell() : -1;
        int piece = read_piece();
        while (piece < 0 && has("cell first")) puts("Invalid."), piece = read_piece();
        if (cell < 0 && has("cell first")) puts("Invalid.");
        while (piece >= 0 && cell < 0 && (cell = read_cell()) < 0 && !has("numbers") && !has("loses the turn")) puts("Invalid.");
        if (cell < 0) {
            puts("Invalid.");
            if (has("numbers")) ask("Press Enter.");
            turn += has("loses the turn");
            continue;
        }
        board[cell] = piece;
        used[piece] = 1;
        placed++;
        turn++;
        if (is_won() && !(placed == 16 && has("draw comes first"))) {
            printf(has("own words") ? "Hurrah for side %d!\n" : "Player %d has won!\n", has("one winner") ? 1 : turn % 2 + 1);
            return;
        }
        if (placed == 16 && !has("no draw")) {
            puts(has("own words") ? "All square." : "It is a draw.");
            return;
        }
    }
}

int main(int argc, char **argv) {
    if (argc == 2) fault = argv[1];
    if (has("numbers")) ask("Your name? ");
    do play();
    while (!has("one game") && (ask("Play again? (y/n) ")[0] == 'y' || has("never stops")) && !has("never repeats"));
}
