#include "solo/decider.h"
bool search_for_meal(Solo *solo) {
    (void)solo;
    return false;
}
