#!/bin/sh
# Brings make targets up to date, with nothing on stdout: scripts/build.sh TARGET...
# MAKEFLAGS is cleared, since the variables and the job server of an outer make do not apply here.
set -eu
MAKEFLAGS='' CARGO_TERM_QUIET=true exec make --silent --no-print-directory -C "$(dirname -- "$0")/.." "$@" >&2
