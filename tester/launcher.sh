#!/bin/sh
# Installed as collapsing-maze-tester. It finds its jar relative to itself, so the prefix can be moved or linked to.
set -eu

if ! command -v java >/dev/null; then
    echo "collapsing-maze-tester: java is missing: install Java 17 or later" >&2
    exit 2
fi
share=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")/share/collapsing-maze
# shellcheck source=tester/jvm.sh
. "$share/jvm.sh"
exec_tester installed "$share/tester.jar" "$@"
