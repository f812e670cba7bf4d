#include "arena/features.h"

#define WORDS HUGE_WORDS
#define FEATURES_OF features_of_huge
#include "arena/fill.h"
