# shellcheck shell=bash
# Shared by ask.sh and load.sh: where the server is, and how to run this machine's netcat.

host=127.0.0.1
port=7878

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

NC=${NC:-$(command -v nc || command -v ncat)} || fail "install netcat-openbsd or ncat"

# At the end of its input, netcat must half-close and wait for the replies. ncat and the nc of
# macOS do so unasked; OpenBSD's needs -N; the traditional one can only wait for a fixed time.
case $("$NC" -h 2>&1) in
*-N*Shutdown*) netcat=("$NC" -N) ;;
*"-q secs"*) netcat=("$NC" -q 1) ;;
*) netcat=("$NC") ;;
esac

connect() {
    "${netcat[@]}" "$host" "$port"
}
