#!/usr/bin/env bash
# A load test. Each connection sends its requests one at a time, and checks that every reply has
# the right id and the one move that does not die. The times include bash and netcat themselves.
set -euo pipefail
export LC_ALL=C
# shellcheck source=clients/netcat/common.sh
source "$(dirname "$0")/common.sh"

usage="usage: load.sh [-H HOST] [-p PORT] [-c CONNECTIONS] [-n REQUESTS_EACH]"
connections=4 requests=1000
while getopts H:p:c:n:h option; do
    case $option in
    H) host=$OPTARG ;;
    p) port=$OPTARG ;;
    c) connections=$OPTARG ;;
    n) requests=$OPTARG ;;
    h) echo "$usage" && exit ;;
    *) fail "$usage" ;;
    esac
done
((OPTIND > $#)) || fail "$usage"
[[ $connections =~ ^[1-9][0-9]{0,2}$ ]] || fail "-c takes a whole number from 1 to 999"
[[ $requests =~ ^[1-9][0-9]{0,6}$ ]] || fail "-n takes a whole number from 1 to 9999999"
[[ ${EPOCHREALTIME-} ]] || fail "this needs bash 5"

# A snake that has run into each corner in turn, and its only way out.
snakes=('[0,0],[0,1],[0,2]' '[9,0],[8,0],[7,0]' '[9,9],[9,8],[9,7]' '[0,9],[1,9],[2,9]')
moves=(right down left up)

# Reads replies, writes requests, and logs the microseconds of each right answer.
converse() {
    local id reply sent
    # Netcat's start-up is not the first request's latency.
    echo '{"op":"ping"}' && read -r -t 15 reply || return 0
    for ((id = 0; id < requests; id++)); do
        sent=${EPOCHREALTIME/./}
        echo "{\"id\":$id,\"width\":10,\"height\":10,\"snake\":[${snakes[id % 4]}],\"food\":[[5,5]]}"
        read -r -t 15 reply || return 0
        if [[ $reply == *"\"id\":$id,"* && $reply == *"\"move\":\"${moves[id % 4]}\""* ]]; then
            echo $((${EPOCHREALTIME/./} - sent)) >&3
        else
            echo "wrong reply to request $id: $reply" >&2
        fi
    done
}

# A signal to this script alone would leave the load running. Each netcat ends with its input.
clean_up() {
    local job
    for job in $(jobs -pr); do kill "$job" 2>/dev/null || true; done
    rm -rf "$work"
}

work=$(mktemp -d)
trap clean_up EXIT
began=${EPOCHREALTIME/./}
for ((i = 0; i < connections; i++)); do
    mkfifo "$work/$i.replies"
    # shellcheck disable=SC2094 # it is a pipe
    converse <"$work/$i.replies" 3>"$work/$i.times" | connect >"$work/$i.replies" &
done
wait
took=$((${EPOCHREALTIME/./} - began))

sort -n "$work"/*.times | awk -v sent=$((connections * requests)) -v took=$took '
    function percentile(share, rank) {
        rank = int(NR * share)
        return times[rank + (rank < NR * share)]
    }
    { times[NR] = $1 }
    END {
        printf "%d right, %d wrong or missing, %.0f replies a second\n", NR, sent - NR, NR * 1e6 / took
        if (NR) printf "latency in microseconds: p50 %d, p90 %d, p99 %d, p99.9 %d, max %d\n",
            percentile(0.5), percentile(0.9), percentile(0.99), percentile(0.999), times[NR]
        exit NR != sent
    }' || fail "not every request to $host:$port got the right reply"
