#include <stdio.h>

/* It only knows how to quit. */
int main(void) {
    char line[80];
    do printf("# 01 PL1 (1)> ");
    while (fgets(line, sizeof line, stdin) && line[0] != 'Q');
    return 0;
}
