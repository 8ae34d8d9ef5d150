/* probe WHAT TARGET tries one thing that the sandbox governs, and succeeds only if that worked. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <sched.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

static int reaches(int socket, const void *address, socklen_t size) { return connect(socket, address, size) == 0; }

int main(int argc, char **argv) {
    const char *what = argv[1], *target = argv[argc - 1];
    struct sockaddr_in loopback = {AF_INET, htons(atoi(target)), {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_un local = {AF_UNIX};
    struct rlimit limit;
    struct stat info;
    struct open_how emptying = {O_RDONLY | O_TRUNC};
    int pair[2];
    strncpy(local.sun_path, target, sizeof local.sun_path - 1);
#define TRY(name, worked) if (!strcmp(what, name)) return !(worked)
    TRY("read", open(target, O_RDONLY) >= 0);
    TRY("list", opendir(target));
    TRY("write", open(target, O_WRONLY) >= 0);
    TRY("create", open(target, O_WRONLY | O_CREAT, 0600) >= 0);
    TRY("truncate", truncate(target, 0) == 0);
    TRY("empty", open(target, O_RDONLY | O_TRUNC) >= 0);
    TRY("empty-with-no-mode", open(target, O_ACCMODE | O_TRUNC) >= 0);
    TRY("empty-by-openat2", syscall(SYS_openat2, AT_FDCWD, target, &emptying, sizeof emptying) >= 0);
#ifdef SYS_open
    TRY("empty-by-open", syscall(SYS_open, target, O_RDONLY | O_TRUNC) >= 0);
#else
    TRY("empty-by-open", open(target, O_RDONLY | O_TRUNC) >= 0);
#endif
    TRY("rewrite", fopen(target, "w") && fopen(target, "w+"));
    TRY("move", fopen("a", "w") && mkdir("b", 0700) == 0 && rename("a", "b/a") == 0);
    TRY("watch", inotify_add_watch(inotify_init(), target, IN_CREATE) >= 0);
    TRY("tmpfile", tmpfile());
    TRY("semaphore", sem_open(target, O_CREAT | O_EXCL, 0600, 1) != SEM_FAILED);
    TRY("remove", unlink(target) == 0);
    TRY("link", link(target, "hard") == 0);
    TRY("follow", symlink(target, "soft") == 0 && open("soft", O_RDONLY) >= 0);
    TRY("chmod", chmod(target, 0400) == 0 && stat(target, &info) == 0 && (info.st_mode & 0777) == 0400);
    TRY("tcp", reaches(socket(AF_INET, SOCK_STREAM, 0), &loopback, sizeof loopback));
    TRY("udp", reaches(socket(AF_INET, SOCK_DGRAM, 0), &loopback, sizeof loopback));
    TRY("datagram", socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 && sendto(pair[0], "x", 1, 0, (void *)&local, sizeof local) == 1);
    TRY("signal", kill(atoi(target), SIGCONT) == 0);
    TRY("supervisor", kill(getppid(), SIGCONT) == 0);
    TRY("trace", ptrace(PTRACE_TRACEME, 0, 0, 0) == 0);
    TRY("limit", prlimit(atoi(target), RLIMIT_CORE, NULL, &limit) == 0);
    TRY("rename", rename(argv[2], target) == 0);
    TRY("namespace", setns(open("/proc/self/ns/mnt", O_RDONLY), CLONE_NEWNS) == 0 || unshare(CLONE_NEWNS) == 0);
    TRY("environment", getenv(target));
    return 2;
}
