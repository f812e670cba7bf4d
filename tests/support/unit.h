/* cmocka, after the headers that it needs. */
#ifndef OURO_TESTS_UNIT_H
#define OURO_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/macros.h"
#include "ouro/ouro.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* POINTS({0, 0}, {1, 0}) */
#define POINTS(...)                                                                                \
    ((OuroPoints){(const OuroPoint[]){__VA_ARGS__}, COUNT_OF(((const OuroPoint[]){__VA_ARGS__}))})

#endif
