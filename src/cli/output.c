#include "cli/output.h"

#include <stdio.h>
#include <stdlib.h>

#include "wire/buffer.h"

void output_json(cJSON *object) {
    char *text = or_abort(cJSON_PrintUnformatted(object));
    puts(text);
    cJSON_free(text);
    cJSON_Delete(object);
}

int output_status(void) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    perror("ouro: cannot write the output");
    return EXIT_FAILURE;
}
