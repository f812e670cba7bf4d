/* The evaluation is compiled twice on x86-64: for any processor, and for one with AVX2. */
#ifndef OURO_ARENA_CPU_H
#define OURO_ARENA_CPU_H

#define INLINE static inline __attribute__((always_inline))

#ifdef __x86_64__
#define FOR_MODERN_CPU __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define CPU_IS_MODERN (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
#else
#define FOR_MODERN_CPU
#define CPU_IS_MODERN 1
#endif

#endif
