/* Standard output. */
#ifndef OURO_CLI_OUTPUT_H
#define OURO_CLI_OUTPUT_H

#include <cJSON.h>

/* Prints the object on a line, and deletes it. */
void output_json(cJSON *object);

/* Flushes. Returns the exit status, after a message if any output was lost. */
int output_status(void);

#endif
