#include "arena/features.h"

#define WORDS LARGE_WORDS
#define FEATURES_OF features_of_large
#include "arena/fill.h"
