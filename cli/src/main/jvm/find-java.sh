# shellcheck shell=sh
# Sets java, its folder jdk and its version, or stops with one line if there is no Java that can run Limen.
# Also gives Java a locale in which it can read accents.

fail() {
    printf 'limen: %s\n' "$1" >&2
    exit 1
}

remedy="install JDK 17 or later, or set JAVA_HOME to one"

if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; set it to JDK 17 or later, or unset it"
else
    java=$(command -v java) || fail "Java was not found; $remedy"
    # On macOS this one only stands in for the JDK.
    if [ "$java" = /usr/bin/java ] && [ -x /usr/libexec/java_home ]; then
        java=$(/usr/libexec/java_home 2>/dev/null)/bin/java || fail "Java was not found; $remedy"
    fi
fi

# Reading the JDK's release file spares a start of the JVM. A version manager's shim has none, so it is asked.
jdk=$(readlink -f "$java" 2>/dev/null) || jdk=$java
jdk=${jdk%/bin/java}
version=
modules=
if [ ! -r "$jdk/release" ]; then
    settings=$("$java" -XshowSettings:properties -version 2>&1 </dev/null) || fail "$java does not start; $remedy"
    jdk=$(printf '%s\n' "$settings" | sed -n 's/^ *java\.home = //p')
    version=$(printf '%s\n' "$settings" | sed -n 's/^ *java\.version = //p')
fi
if [ -r "$jdk/release" ]; then
    while IFS='="' read -r key _ value _; do
        case $key in
            JAVA_VERSION) version=$value ;;
            MODULES) modules=$value ;;
        esac
    done <"$jdk/release"
fi

case ${version%%[!0-9]*} in
    ? | 1[0-6]) fail "$java is Java $version, which is too old; $remedy" ;;
esac
if [ -n "$modules" ]; then
    for module in jdk.incubator.vector java.desktop java.sql; do
        case " $modules " in
            *" $module "*) ;;
            *) fail "$java lacks the module $module; $remedy" ;;
        esac
    done
fi

# Java reads arguments and file names as ASCII if the locale is C, or if any part of it is not installed. In the second
# case, `locale` complains under its own name.
case $(locale charmap 2>&1) in
    '' | ANSI_X3.4* | *ASCII | *locale*) export LC_ALL=C.UTF-8 ;;
esac
