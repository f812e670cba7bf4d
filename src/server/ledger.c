#include "server/ledger.h"

void ledger_enter(Ledger *ledger, Account *account, size_t bytes, bool with_worker) {
    if (account->liable)
        LIST_REMOVE(account, link);
    account->liable = bytes > MODEST_BYTES && !with_worker;
    if (account->liable)
        LIST_INSERT_HEAD(&ledger->liable, account, link);
    ledger->bytes += bytes - account->bytes;
    account->bytes = bytes;
    counter_set(ledger->gauge, ledger->bytes);
}

void *ledger_debtor(const Ledger *ledger) {
    const Account *largest = LIST_FIRST(&ledger->liable);
    if (!largest || !ledger_is_over(ledger))
        return NULL;
    const Account *account;
    LIST_FOREACH(account, &ledger->liable, link) {
        if (account->bytes > largest->bytes)
            largest = account;
    }
    return largest->owner;
}
