#include "arena/features.h"

#define WORDS MEDIUM_WORDS
#define FEATURES_OF features_of_medium
#include "arena/fill.h"
