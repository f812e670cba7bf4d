#include "cli/commands.h"
#include "cli/options.h"

int command_serve(int argc, const char **argv) {
    (void)argc;
    usage_exit("%s is not built yet", argv[0]);
}
