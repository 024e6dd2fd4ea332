#!/bin/sh
# Scores a bot: scripts/batch.sh [OPTIONS] FIRST LAST (FILE | --name NAME). See docs/workbench.md.
set -eu
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
# shellcheck source=scripts/common.sh
. "$root/scripts/common.sh"

run_tester batch "$@"
