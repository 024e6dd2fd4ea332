#!/bin/sh
# Lists the runs and past duels: scripts/runs.sh [OPTIONS]. See docs/reports.md.
set -eu
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

run_tester runs "$@"
