#!/bin/sh
# Describes one run or results file: scripts/report.sh [OPTIONS] [RUN]. See docs/reports.md.
set -eu
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

run_tester report "$@"
