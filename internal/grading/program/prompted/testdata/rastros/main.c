/* An interactive Rastros program that is right, unless its argument or FAULT names a fault to have. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef FAULT
#define FAULT ""
#endif

static const char *fault = FAULT;
static char moves[80][3];
static int played, has_lost_goal;

static int has(const char *name) { return strcmp(fault, name) == 0 || (!strcmp(fault, "menu, no gr") && strstr(fault, name)); }
static const char *at(int ply) { return ply ? moves[ply - 1] : "e5"; }

static int visited(int column, int row) {
    for (int ply = 0; ply <= played; ply++)
        if (at(ply)[0] == column && at(ply)[1] == row) return ply == played ? '*' : '#';
    return 0;
}

static int legal(int column, int row) {
    int across = abs(column - at(played)[0]), down = abs(row - at(played)[1]), mark = visited(column, row);
    if (column < 'a' || row < '1' || (column > 'h' && !has("off the board")) || row > '8') return 0;
    if (across > 1 || (down > 1 && !has("jumps")) || (across && down && has("no diagonals"))) return 0;
    return !mark || (mark == '#' && has("steps on black")) || (mark == '*' && has("stays"));
}

static int first_legal(char *move) {
    for (move[0] = 'a'; move[0] <= 'h'; move[0]++)
        for (move[1] = '1'; move[1] <= '8'; move[1]++)
            if (legal(move[0], move[1])) return 1;
    return 0;
}

static int winner(void) {
    char move[3] = "";
    int mover = 2 - played % 2;
    if (!strcmp(at(played), "a1")) return has("mover wins") ? mover : 1;
    if (!strcmp(at(played), "h8") && !has_lost_goal) return has("mover wins") ? mover : 2;
    if (first_legal(move) || has("no traps")) return 0;
    return has("trapped wins") ? 3 - mover : mover;
}

static void board(FILE *out) {
    for (int row = '8'; row >= '1'; row--, fputc('\n', out))
        for (int column = 'a'; column <= 'h'; column++) {
            int goal = column == 'a' && row == '1' ? '1' : column == 'h' && row == '8' ? '2' : '.';
            fputc(visited(column, row) ? visited(column, row) : goal, out);
        }
}

static void list(FILE *out, int count) {
    for (int i = 0; i < count; i++) {
        if (i % 2 == 0) fprintf(out, "%02d:", i / 2 + 1);
        fprintf(out, " %s%s", moves[i], i % 2 || i == count - 1 ? "\n" : "");
    }
}

static void save(const char *name) {
    FILE *out = fopen(name, "w");
    board(out);
    fputc('\n', out);
    if (!has("board only")) list(out, has("gr drops a move") ? played - 1 : played);
    fclose(out);
}

/* With no list, the black cells stand for the moves, in any order. */
static void load_board(FILE *in) {
    char white[2] = "e5";
    played = 0;
    for (char row = '8'; row >= '1'; row--, fgetc(in))
        for (char column = 'a'; column <= 'h'; column++) {
            char cell[2] = {column, row};
            int mark = fgetc(in);
            if (mark == '*') memcpy(white, cell, 2);
            if (mark == '#' && memcmp(cell, "e5", 2)) memcpy(moves[played++], cell, 2);
        }
    memcpy(moves[played++], white, 2);
}

static void load(const char *name) {
    char word[16];
    FILE *in = fopen(name, "r");
    has_lost_goal = has("ler loses a goal");
    if (has("board only")) load_board(in);
    else if (!has("ler appends")) played = 0;
    while (!has("board only") && fscanf(in, "%15s", word) == 1)
        if (word[0] >= 'a') memcpy(moves[played++], word, 2);
    fclose(in);
}

static void go_back(int line) {
    played = 2 * line + has("pos is off");
    has_lost_goal = has("pos loses a goal");
}

static void move(const char *cell) {
    memcpy(moves[played++], cell, 2);
    if (!winner()) return;
    if (has("one line")) printf("# 99 PL%d (%d)> ", played % 2 + 1, (played + 1) / 2);
    if (has("own words")) printf("Acabou: lado %d.\n", winner());
    else if (has("latin-1")) printf("Parab\xe9ns, jogador %d!\n", winner());
    else printf("Parabens, o jogador %d ganhou!\n", winner());
    if (!has("plays on")) exit(0);
}

int main(int argc, char **argv) {
    char line[64], name[80], cell[3] = "";
    int number;
    if (argc == 2) fault = argv[1];
    if (has("menu") && (puts("1. Jogar"), !fgets(line, sizeof line, stdin) || line[0] != '1')) return 0;
    for (int command = 1;; command++) {
        board(stdout);
        if (has("no prompt")) printf("Comando> ");
        else if (has("own prompt")) printf("Jogador %d, jogada %d: ", played % 2 + 1, played + 1);
        else printf("# %02d PL%d (%d)> ", command, has("one player") ? 1 : played % 2 + 1, has("one round") ? 0 : (played + 1) / 2);
        if (!fgets(line, sizeof line, stdin) && !has("spins at the end")) return 0;
        if (line[0] == 'Q' && !has("no quit") && !has("spins at the end")) return 0;
        if (sscanf(line, has("says save") ? "save %63s" : "gr %63s", name) == 1 && !has("no gr")) save(has("adds txt") ? strcat(name, ".txt") : name);
        else if (sscanf(line, "ler %63s", name) == 1) load(has("adds txt") ? strcat(name, ".txt") : name);
        else if (sscanf(line, "pos %d", &number) == 1) go_back(number);
        else if (!strcmp(line, "movs\n")) list(stdout, has("movs drops a move") ? played - 1 : played);
        else if (!strcmp(line, "jog\n") && has("jog crashes")) raise(SIGSEGV);
        else if (!strcmp(line, "jog\n") && has("jog floods")) for (;;) printf("%4000d", 0);
        else if (!strcmp(line, "jog\n") && !has("no jog") && first_legal(cell)) move(cell);
        else if (strlen(line) == 3 && legal(line[0], line[1])) move(line);
        else puts("Comando invalido.");
    }
}
