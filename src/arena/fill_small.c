#include "arena/features.h"

#define WORDS SMALL_WORDS
#define FEATURES_OF features_of_small
#include "arena/fill.h"
