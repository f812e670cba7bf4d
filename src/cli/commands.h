/* Each command takes the arguments from its own name on, and returns the exit status. */
#ifndef OURO_CLI_COMMANDS_H
#define OURO_CLI_COMMANDS_H

int command_serve(int argc, const char **argv);
int command_move(int argc, const char **argv);
int command_play(int argc, const char **argv);
int command_bench(int argc, const char **argv);
int command_match(int argc, const char **argv);

#endif
