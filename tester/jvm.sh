# shellcheck shell=sh
# How the scripts, the Makefile and the installed launcher start the JVM.

default_archive=.batches

# In the C locale, as in many containers, Java cannot open a path with non-ASCII characters.
[ "$(locale charmap 2>/dev/null)" != ANSI_X3.4-1968 ] || export LC_ALL=C.UTF-8

# exec_java JVM_ARGUMENT...: replaces the shell, so that signals reach the tester.
exec_java() {
    # A parallel collector would take cores from the games, but the JVM refuses to start with two collectors.
    case "${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-} " in
        *-XX:+Use*GC[!A-Za-z]*) ;;
        *) set -- -XX:+UseSerialGC "$@" ;;
    esac
    # By default the JVM writes its warnings to stdout.
    exec java -Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr "$@"
}

# exec_tester LAUNCHER JAR ARGUMENT...: LAUNCHER tells the tester how to spell its commands in messages.
exec_tester() {
    launcher=$1 jar=$2
    shift 2
    case ${1-} in
        batch | duel | tune)
            if [ -t 2 ]; then
                subcommand=$1
                shift
                set -- "$subcommand" --progress "$@"
            fi
            ;;
    esac
    exec_java "-Dtester.launcher=$launcher" "-Dtester.archive=$default_archive" -jar "$jar" "$@"
}
