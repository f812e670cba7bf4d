/* Picks the command. */
#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "ouro/ouro.h"

static const struct {
    const char *name;
    int (*run)(int argc, const char **argv);
    const char *summary;
} commands[] = {
    {"serve", command_serve, "answer boards over TCP and HTTP"},
    {"move", command_move, "answer the boards in a file or on standard input"},
    {"play", command_play, "show a game in the terminal"},
    {"bench", command_bench, "play whole games and report on them"},
    {"match", command_match, "play strategies or Battlesnake URLs against each other"},
};

static void print_usage(FILE *out) {
    fputs("Usage: ouro COMMAND [OPTION...]\n\n", out);
    for (int i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-7s%s\n", commands[i].name, commands[i].summary);
    fputs(
        "\n`ouro COMMAND --help` lists a command's options; `ouro --version` gives the version.\n",
        out);
}

int main(int argc, const char **argv) {
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    const char *word = argv[1];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_usage(stdout);
        return 0;
    }
    if (strcmp(word, "--version") == 0) {
        puts("ouro " OURO_VERSION);
        return 0;
    }
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(word, commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
    usage_exit("unknown command %s (see ouro --help)", word);
}
