/* Picks the command. */
#include <stdio.h>

#include "ouro/ouro.h"

int main(void) { return puts("ouro " OURO_VERSION) < 0; }
