/* forks stay|leave starts 500 sleeping children as fast as it can, and prints a dot for each. It then stays or
   leaves. Every process ends by itself within a minute. */
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
    for (int i = 0; i < 500; i++) {
        if (fork() == 0) {
            setsid();
            return sleep(60);
        }
        write(STDOUT_FILENO, ".", 1);
    }
    return strcmp(argv[argc - 1], "stay") == 0 ? sleep(60) : 0;
}
