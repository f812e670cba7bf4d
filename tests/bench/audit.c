/* Every strategy's safety word against exhaustive search. Usage: audit [FIRST_SEED] */
#include <stdio.h>
#include <stdlib.h>

#include "support/audit.h"
#include "support/targets.h"

/* The unit test takes the seeds from 0. */
enum { FIRST_SEED = 1000000, POSITIONS = 10000 };

int main(int argc, char **argv) {
    Audit audit = audit_strategies(argc > 1 ? strtoull(argv[1], NULL, 10) : FIRST_SEED, POSITIONS);
    printf("%d positions up to 6x6, %d of them livable; %d decisions; %d proofs played out\n",
           audit.positions, audit.livable, audit.decisions, audit.proofs);
    target_must(audit.false_claims == 0, "no false claim (%d)", audit.false_claims);
    target_must(audit.fatal_choices == 0, "no needless death by auto or safe-eat (%d)",
                audit.fatal_choices);
    double share = 100.0 * audit.vouched_for / audit.livable;
    target_must(share >= 95, "auto says safe or proven on 95%% of the livable (%.2f%%)", share);
    return targets_status();
}
