#include "support/served.h"

#include <err.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static Served spawn(const char **command) {
    const char *program = getenv("OURO");
    command[0] = program ? program : "build/ouro";
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        err(1, "socketpair");
    pid_t process = fork();
    if (process == 0) {
        close(ends[0]);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(ends[1], stream);
        execv(command[0], (char *const *)command);
        _exit(1);
    }
    close(ends[1]);
    return (Served){.process = process, .stream = fdopen(ends[0], "r")};
}

/* So that a benchmark that fails leaves no server behind. */
static pid_t running;

static void stop_running(void) {
    if (running > 0)
        kill(running, SIGTERM);
}

Served served_start(void) {
    Served served = spawn((const char *[]){"", "serve", "--port", "0", "--http-port", "0", NULL});
    running = served.process;
    atexit(stop_running);
    for (char line[512]; !served.http_port;) {
        if (!fgets(line, sizeof line, served.stream))
            errx(1, "the server did not start");
        if (strstr(line, " on "))
            *(served.port ? &served.http_port : &served.port) =
                (int)strtol(strrchr(line, ':') + 1, NULL, 10);
    }
    return served;
}

Served served_start_move(void) { return spawn((const char *[]){"", "move", NULL}); }

double served_stop(Served *served) {
    struct rusage usage;
    kill(served->process, SIGTERM);
    wait4(served->process, NULL, 0, &usage);
    running = running == served->process ? 0 : running;
    fclose(served->stream);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}
