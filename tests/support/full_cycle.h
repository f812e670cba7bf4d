/* An exact search for a Hamiltonian cycle, which shares nothing with the product's. */
#ifndef OURO_TESTS_FULL_CYCLE_H
#define OURO_TESTS_FULL_CYCLE_H

#include <stdbool.h>
#include <stdint.h>

/* Bit 8y + x is a free cell of an 8x8 board. */
bool has_full_cycle(uint64_t free_cells);

#endif
