#!/bin/sh
# Lints the three starter bots, with every warning an error.
set -eu
cd "$(dirname "$0")"

for tool in g++ mypy flake8; do
    command -v "$tool" >/dev/null || {
        echo "$tool is missing: install it (Debian, Ubuntu: apt install $tool)" >&2
        exit 2
    }
done
build_directory=$(mktemp -d)
trap 'rm -r "$build_directory"' EXIT

g++ -std=c++17 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Werror \
    -O2 -c -o "$build_directory/bot.o" CollapsingMaze.cpp
javac --release 17 -Xlint:all -Werror -d "$build_directory" CollapsingMaze.java
mypy --strict --no-error-summary --cache-dir "$build_directory" CollapsingMaze.py
flake8 --max-line-length 120 CollapsingMaze.py
