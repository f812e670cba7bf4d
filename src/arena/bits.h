/* A set of spots in WORDS machine words. The including file chooses WORDS. */
#ifndef OURO_ARENA_BITS_H
#define OURO_ARENA_BITS_H

#include "arena/cpu.h"
#include "arena/terrain.h"

typedef struct {
    uint64_t words[WORDS];
} Bits;

/* Only a loop that is unrolled whole keeps its words in registers. */
#define FOR_EACH_WORD(i) _Pragma("GCC unroll 16") for (int(i) = 0; (i) < WORDS; (i)++)

#define RETURN_BITS(word_i)                                                                        \
    Bits result;                                                                                   \
    FOR_EACH_WORD(i) result.words[i] = (word_i);                                                   \
    return result

INLINE Bits bits_of(const Mask *mask) { RETURN_BITS(mask->words[i]); }
INLINE Bits bits_or(Bits a, Bits b) { RETURN_BITS(a.words[i] | b.words[i]); }
INLINE Bits bits_and(Bits a, Bits b) { RETURN_BITS(a.words[i] & b.words[i]); }
INLINE Bits bits_less(Bits a, Bits b) { RETURN_BITS(a.words[i] & ~b.words[i]); }

/* Empty for OUTSIDE. */
INLINE Bits bits_at(unsigned spot) {
    RETURN_BITS((uint64_t)(spot / 64 == (unsigned)i) << spot % 64);
}

/* OUTSIDE adds nothing. */
INLINE void bits_add(Bits *a, unsigned spot) {
    a->words[spot / 64 % WORDS] |= (uint64_t)(spot < OUTSIDE) << spot % 64;
}

/* Both shift by 1 to 63 spots. */
INLINE Bits bits_raised(Bits a, int by) {
    RETURN_BITS(a.words[i] << by | (i > 0 ? a.words[i - 1] >> (64 - by) : 0));
}

INLINE Bits bits_lowered(Bits a, int by) {
    RETURN_BITS(a.words[i] >> by | (i < WORDS - 1 ? a.words[i + 1] << (64 - by) : 0));
}

INLINE bool bits_any(Bits a) {
    uint64_t any = 0;
    FOR_EACH_WORD(i) any |= a.words[i];
    return any;
}

INLINE int bits_count(Bits a) {
    int count = 0;
    FOR_EACH_WORD(i) count += __builtin_popcountll(a.words[i]);
    return count;
}

/* The first row copied onto the last, and the last onto the first. */
static inline Bits bits_swap_end_rows(Bits a, int width, int height) {
    int start = width * (height - 1), word = start / 64, shift = start % 64;
    uint64_t row = (UINT64_C(1) << width) - 1, first = a.words[0] & row;
    Bits swapped = {{0}};
    uint64_t last = a.words[word] >> shift;
    swapped.words[word] = first << shift;
    if (shift + width > 64 && word + 1 < WORDS) {
        last |= a.words[word + 1] << (64 - shift);
        swapped.words[word + 1] = first >> (64 - shift);
    }
    swapped.words[0] |= last & row;
    return swapped;
}

/* The spots beside a set, with some stray bits past the window's end. `classic` is a constant
 * that lets the compiler fix the shape. */
INLINE Bits bits_beside(Bits a, const Terrain *terrain, bool classic) {
    int width = classic ? CLASSIC_SIDE : terrain->width;
    Bits first = bits_of(&terrain->first_column), last = bits_of(&terrain->last_column);
    Bits beside =
        bits_or(bits_or(bits_lowered(bits_less(a, first), 1), bits_raised(bits_less(a, last), 1)),
                bits_or(bits_lowered(a, width), bits_raised(a, width)));
    if (!classic && terrain->wraps_across)
        beside = bits_or(beside, bits_or(bits_raised(bits_and(a, first), width - 1),
                                         bits_lowered(bits_and(a, last), width - 1)));
    if (!classic && terrain->wraps_down)
        beside = bits_or(beside, bits_swap_end_rows(a, width, terrain->height));
    return beside;
}

#endif
