#include "support/recorded.h"

#include <stdio.h>
#include <stdlib.h>

int recorded_each(const char *name, void (*visit)(const cJSON *line, void *context),
                  void *context) {
    char path[128];
    snprintf(path, sizeof path, "../shared/battlesnake/%s", name);
    FILE *file = fopen(path, "r");
    if (!file) {
        printf("skipped: there is no %s\n", path);
        return 0;
    }
    char *text = NULL;
    size_t capacity = 0;
    int count = 0;
    for (; getline(&text, &capacity, file) > 0; count++) {
        cJSON *line = cJSON_Parse(text);
        visit(line, context);
        cJSON_Delete(line);
    }
    free(text);
    fclose(file);
    return count;
}
