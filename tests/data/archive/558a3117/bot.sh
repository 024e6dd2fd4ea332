#!/bin/sh

turn=${2:-column=3}
read -r rows
for _ in $(seq 0 "$rows"); do read -r _; done
move=1
while read -r _ && read -r _ && read -r _ column; do
    [ "$column" -lt "${turn#column=}" ] || move=3
    echo $move
done
