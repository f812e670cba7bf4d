#include "support/twanvl.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static double number_after(const char *text, const char *label) {
    const char *found = strstr(text, label);
    return found ? strtod(found + strlen(label), NULL) : 0;
}

/* The peer's one line of output goes to `report`. */
static bool play(const char *binary, int size, int games, FILE *report, struct rusage *usage) {
    char size_text[16];
    char games_text[16];
    snprintf(size_text, sizeof size_text, "%d", size);
    snprintf(games_text, sizeof games_text, "%d", games);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(report), STDOUT_FILENO);
        execl(binary, binary, "cell-variant", "--size", size_text, "-n", games_text, "--quiet",
              "--threads", "1", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status;
    return child > 0 && wait4(child, &status, 0, usage) == child && status == 0;
}

bool twanvl_run(const char *binary, int size, int games, TwanvlResult *result) {
    if (!binary || !*binary) {
        puts("twanvl/snake: skipped; set TWANVL to the path of its binary");
        return false;
    }
    char line[512] = "";
    struct rusage usage;
    FILE *report = tmpfile();
    bool ran = report && play(binary, size, games, report, &usage) &&
               fseek(report, 0, SEEK_SET) == 0 && fgets(line, sizeof line, report);
    if (report)
        fclose(report);
    result->mean_moves = number_after(line, "mean ");
    if (!ran || !(result->mean_moves > 0)) {
        printf("twanvl/snake: skipped; %s did not report a won game\n", binary);
        return false;
    }
    result->lost_share = number_after(line, "LOST: ") / 100;
    result->moves_error = number_after(line, "stddev ") / sqrt(games * (1 - result->lost_share));
    result->cpu_seconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    result->us_per_move = result->cpu_seconds * 1e6 / (result->mean_moves * games);
    return true;
}
