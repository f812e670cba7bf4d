#!/bin/sh
# Names, or installs, the system packages that a job needs and this machine lacks.
# Usage: packages.sh check|install GROUP...      Groups: build, run, test, lint, deb
set -eu

has() { command -v "$1"; }
library() { pkg-config --exists "$1"; }
clang_runtime() { ls "$(clang -print-runtime-dir)"/*fuzzer*; }

# group, Debian or Ubuntu package, Homebrew formula (- for none), a command that finds it
needs() {
    cat <<'TABLE'
build gcc                  -             has "${CC:-cc}"
build libc6-dev            -             echo '#include <stdio.h>' | ${CC:-cc} -E -
build pkg-config           pkgconf       has pkg-config
build libuv1-dev           libuv         library libuv
build libcjson-dev         cjson         library libcjson
build libmicrohttpd-dev    libmicrohttpd library libmicrohttpd
build libcurl4-openssl-dev curl          library libcurl
build libpopt-dev          popt          library popt
run   netcat-openbsd       -             has nc
test  netcat-openbsd       -             has nc.openbsd
test  ncat                 nmap          has ncat
test  libcmocka-dev        cmocka        library cmocka
test  ca-certificates      -             test -s /etc/ssl/certs/ca-certificates.crt
test  python3-venv         python        python3 -c 'import ensurepip'
test  nodejs               node          has node
test  golang-go            go            has go
test  haproxy              haproxy       has haproxy || test -x /usr/sbin/haproxy
test  tmux                 tmux          has tmux
test  chromium             chromium      has chromium || has chromium-browser
lint  git                  git           has git
lint  npm                  node          has npm
lint  clang                llvm          has clang
lint  libclang-rt-dev      -             clang_runtime
lint  clang-format         clang-format  has clang-format
lint  clang-tidy           llvm          has clang-tidy
lint  shellcheck           shellcheck    has shellcheck
deb   dpkg-dev             -             has dpkg-shlibdeps
TABLE
}

lacking() {
    needs | while read -r group apt_name brew_name probe; do
        case " $* " in *" $group "*) ;; *) continue ;; esac
        if [ "$(uname)" = Darwin ]; then name=$brew_name; else name=$apt_name; fi
        [ "$name" = - ] || (eval "$probe") </dev/null >/dev/null 2>&1 || echo "$name"
    done | sort -u | paste -s -d ' ' -
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

refuse() {
    printf '%s\n' "Missing system packages: $missing" "$1" >&2
    exit 1
}

action=$1
shift
missing=$(lacking "$@")
[ -n "$missing" ] || exit 0

# shellcheck disable=SC2086 # $missing is a list of words
if [ "$action" = check ]; then
    refuse "Install them, or let 'make run' or 'make test' do it."
elif [ "$(uname)" = Darwin ]; then
    echo "Installing with Homebrew (untested): $missing"
    brew install $missing
elif ! has apt-get >/dev/null; then
    refuse "Those are Debian's names. Install this system's equivalents."
elif [ "$(id -u)" != 0 ] && ! has sudo >/dev/null; then
    refuse "There is no sudo here. As root, run: apt-get install $missing"
else
    echo "Installing with apt: $missing"
    # One unreachable third-party source fails the update, yet need not stop the install.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing
fi
