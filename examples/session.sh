#!/bin/sh
# The first moves of a game, with curl. Usage: sh session.sh [the server's address]
set -eu
server=${1:-http://127.0.0.1:8000}

post() {
    curl --silent --show-error -H 'Content-Type: application/json' -d "$2" "${server%/}/api/v1/$1"
    echo
}

echo "# The start, with its legal moves"
post state '{}'

echo "# The geese play c3-c4"
post move '{"move": "c3-c4"}'

echo "# The computer answers. The server keeps no games, so each request brings the moves so far"
post best-move '{"moves": ["c3-c4"], "level": "medium"}'

echo "# A goose may not move back"
post move '{"moves": ["c3-c4", "d4-d5"], "move": "c4-c3"}'
