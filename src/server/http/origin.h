/* Which web pages may call the server. */
#ifndef OURO_SERVER_HTTP_ORIGIN_H
#define OURO_SERVER_HTTP_ORIGIN_H

#include <stdbool.h>

/* `origin` and `host` are the request's headers; `host` may be NULL. `allowed` is NULL or a list
 * that ends with NULL, in which "*" allows every page. */
bool origin_is_allowed(const char *origin, const char *host, const char *const *allowed);

#endif
