#!/bin/sh
# `install.sh install BOT JAR` or `install.sh uninstall`, under $DESTDIR$PREFIX, from the top of the checkout.
set -eu

# Not every shell expands the tilde in `make install PREFIX=~/.local`.
case $PREFIX in
    \~ | \~/*) PREFIX=$HOME${PREFIX#\~} ;;
esac
root=${DESTDIR:-}$PREFIX
case $root in
    /*) ;;
    *) root=$PWD/$root ;;
esac
bin=$root/bin
share=$root/share/collapsing-maze
action=$1 bot=${2-} jar=${3-}
# Each of these goes to the same path under $share, without a leading tester/.
set -- tester/jvm.sh tester/starters/CollapsingMaze.* README.md CHANGELOG.md docs/*.md docs/images/*

if [ "$action" = uninstall ]; then
    # Earlier releases installed locale.sh.
    rm -f "$bin/collapsing-maze" "$bin/collapsing-maze-tester" "$share/tester.jar" "$share/locale.sh"
    for file; do
        rm -f "$share/${file#tester/}"
    done
    # A directory that holds the user's own files stays.
    rmdir "$share/starters" "$share/docs/images" "$share/docs" "$share" 2>/dev/null || true
    exit
fi

mkdir -p "$bin" "$share/starters" "$share/docs/images"
install -m 755 "$bot" "$bin/collapsing-maze"
install -m 755 tester/launcher.sh "$bin/collapsing-maze-tester"
install -m 644 "$jar" "$share/tester.jar"
for file; do
    install -m 644 "$file" "$share/${file#tester/}"
done
printf 'Installed collapsing-maze and collapsing-maze-tester in %s\n' "$bin"
printf 'The manual starts at %s, and the starter bots are in %s\n' "$share/README.md" "$share/starters"
