#include "arena/network.h"

const Networks fitted_networks = {.duel.fitted = 0};
