/* Holds every solo strategy to the oracle, on seeded positions up to 6x6. */
#ifndef OURO_TESTS_AUDIT_H
#define OURO_TESTS_AUDIT_H

#include <stdint.h>

typedef struct {
    int positions, livable, decisions;
    int proofs;        /* claims of `proven` that were played to the end */
    int false_claims;  /* by any strategy or analysis, cut short or not */
    int fatal_choices; /* by auto or safe-eat, where a living move exists */
    int vouched_for;   /* livable positions on which auto says safe or proven */
    int doomed;        /* other positions on which auto says doomed */
} Audit;

/* Prints each fault with its position. */
Audit audit_strategies(uint64_t first_seed, int positions);

#endif
