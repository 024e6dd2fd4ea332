# shellcheck shell=sh
# Sourced by each script, after it has set $root to the top of the checkout.
: "${root:?}"

# shellcheck source=tester/jvm.sh
. "$root/tester/jvm.sh"

# run_tester SUBCOMMAND ARGUMENT...: rebuilds the tester, which in turn rebuilds the kit's bot if a command uses it.
run_tester() {
    sh "$root/scripts/build.sh" tester
    # A named batch creates .batches in the current directory. Where there is none, the checkout's is used.
    [ "$1" = batch ] || [ -d .batches ] || default_archive=$root/.batches
    exec_tester scripts "$root/target/tester.jar" "$@"
}
