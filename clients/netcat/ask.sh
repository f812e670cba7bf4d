#!/usr/bin/env bash
# Asks for one move, and prints the reply. Exits 1 on a refusal.
set -euo pipefail
# shellcheck source=clients/netcat/common.sh
source "$(dirname "$0")/common.sh"

usage="usage: ask.sh [-H HOST] [-p PORT] [JSON | FILE | -]     (NC=ncat picks the netcat)"
while getopts H:p:h option; do
    case $option in
    H) host=$OPTARG ;;
    p) port=$OPTARG ;;
    h) echo "$usage" && exit ;;
    *) fail "$usage" ;;
    esac
done
shift $((OPTIND - 1))
(($# <= 1)) || fail "put the JSON in single quotes; $usage"

request=${1-'{"width":10,"height":10,"snake":[[4,4],[3,4],[2,4]],"food":[[7,4]]}'}
[[ $request == *"{"* ]] || request=$(cat -- "$request")
[[ $request == *[^[:space:]]* ]] || fail "the request is empty"

# The socket takes a request as one line, and files are often pretty-printed.
reply=$(printf '%s' "$request" | tr '\r\n' '  ' | connect) || true
[[ $reply ]] || fail "no reply from $host:$port; is 'ouro serve' running?"
printf '%s\n' "$reply"
[[ $reply != *'"error":{'* ]]
