#!/bin/sh
# An upgrade restarts a running service. A first install starts none, and so takes no ports.
set -e
if [ "$1" = configure ] && [ -d /run/systemd/system ]; then
    systemctl daemon-reload
    systemctl try-restart ouro.service
fi
