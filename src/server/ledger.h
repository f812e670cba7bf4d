/* The memory that one port's connections hold, and who pays when it is too much. Only the port's
 * thread uses it. */
#ifndef OURO_SERVER_LEDGER_H
#define OURO_SERVER_LEDGER_H

#include <sys/queue.h>

#include "server/metrics.h"

/* A connection that holds no more than this never pays. */
enum { MODEST_BYTES = 16 * 1024 };

/* Set `owner` and zero the rest. */
typedef struct Account {
    void *owner;
    size_t bytes;
    bool liable;
    LIST_ENTRY(Account) link;
} Account;

/* Set the first two fields and zero the rest. */
typedef struct {
    size_t max_bytes;
    Counter *gauge;
    size_t bytes;
    LIST_HEAD(, Account) liable;
} Ledger;

/* Memory that is `with_worker` cannot be taken back. Enter 0 bytes before freeing an account. */
void ledger_enter(Ledger *ledger, Account *account, size_t bytes, bool with_worker);

static inline bool ledger_is_over(const Ledger *ledger) {
    return ledger->bytes > ledger->max_bytes;
}

/* The owner that must give up its memory, or NULL. It is whoever holds the most, so that hoarding
 * shuts nobody else out. */
void *ledger_debtor(const Ledger *ledger);

#endif
