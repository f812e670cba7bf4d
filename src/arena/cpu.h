/* The evaluation is compiled more than once on x86-64: for any processor, for one with AVX2, and
 * the network also for AVX-512. All give the same scores. */
#ifndef OURO_ARENA_CPU_H
#define OURO_ARENA_CPU_H

#ifndef __has_feature
#define __has_feature(name) 0
#endif

/* Inlining is what gives each copy its instructions. With a sanitizer it takes minutes to build. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||                               \
    __has_feature(address_sanitizer)
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

#ifdef __x86_64__
#define FOR_MODERN_CPU __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define CPU_IS_MODERN (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
#define FOR_WIDE_CPU __attribute__((target("avx512bw")))
#define CPU_IS_WIDE __builtin_cpu_supports("avx512bw")
#else
#define FOR_WIDE_CPU
#define CPU_IS_WIDE 0
#define FOR_MODERN_CPU
#define CPU_IS_MODERN 1
#endif

#endif
