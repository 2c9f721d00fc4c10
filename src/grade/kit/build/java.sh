#!/bin/sh
# The recipe for Java. It compiles only the sources that java.awk finds the program to need.
# shellcheck disable=SC2086,SC2046 # lists are expanded without quotes
# shellcheck source=src/grade/kit/build/recipe.sh
. "${0%/*}/recipe.sh"

# Sends a source's chance, clock and sleeps to Steady.java.
steady_edits='s/import +static +java\.lang\.Math\.\*/import static kit2048.Steady.random; &/
s/(java\.security\.)?SecureRandom/java.util.Random/g
s/new +(java\.util\.)?Random *\(/new kit2048.Steady.Dice(/g
s/(java\.util\.concurrent\.)?ThreadLocalRandom\.current\(\)\./new kit2048.Steady.Dice()./g
s/(java\.lang\.)?(Strict)?Math\.random/kit2048.Steady.random/g
s/(java\.util\.)?Collections\.shuffle/kit2048.Steady.shuffle/g
s/(java\.lang\.)?System\.(currentTimeMillis|nanoTime)/kit2048.Steady.\2/g
s/(java\.(lang|util\.concurrent)\.)?(Thread|TimeUnit\.[A-Z]+)\.sleep/kit2048.Steady.sleep/g'

# outline SOURCE...: see java.awk.
outline() {
    root=$main chosen=$chosen awk -f "$kit/code.awk" -f "$kit/java.awk" "$@"
}

# class_path JAR...: a file that is no archive would stop javac, so it is left out.
class_path() {
    printf %s "$out/classes${CLASSPATH:+:$CLASSPATH}"
    for jar; do
        [ "$(head -c 2 "$jar")" != PK ] || printf %s ":$PWD/$jar"
    done
}

# compile OUTLINE EDITS ARGUMENT...: copies each file of the outline to a folder of its own, under the
# name that javac wants, and compiles them. The empty processor path keeps a jar's plugin from running.
compile() {
    rm -rf "$out/java" "$out/classes"
    mkdir "$out/java" "$out/classes"
    units='' count=0
    for entry in $(lines $1 | grep '^[^ ]*\.java '); do
        mkdir "$out/java/$((count += 1))"
        units=$units$out/java/$count/${entry%% *}$IFS
        iconv -c -f UTF-8 -t UTF-8 <"${entry#* }" | sed -E "$2" >"$out/java/$count/${entry%% *}"
    done
    shift 2
    javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Xmx1g -J-Duser.language=en \
        -XDstringConcat=inline -encoding UTF-8 -nowarn -proc:none -processorpath "$out/classes" -cp "$libraries" \
        -d "$out/classes" "$@" $units >"$out/messages" 2>&1
}

messages() {
    sed 's|^/.*/java/[0-9]*/||' "$out/messages" | first_messages
}

# Without the student's files, any error but a missing class, or its effects, is the teacher's.
check_driver() {
    libraries=$(class_path $(teachers jar))
    plan=$(outline $(teachers java))
    compile "$plan" '' -XDrawDiagnostics && return
    grep 'compiler\.err\.' "$out/messages" |
        grep -qvE 'doesnt\.exist|cant\.resolve[a-z.]*: kindname\.[a-z]*, [A-Z]|does\.not\.override|import\.static|import\.requires' || return
    compile "$plan" ''
    blame_teacher 'The build failed:' "$(messages)"
}

fail() {
    # On a Mac, javac is there even when no JDK is.
    version=$(javac -J-Xmx1g -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
    [ -n "$version" ] || lack "'javac' does not run; install a JDK."
    errors=$(messages)
    has_driver && check_driver
    refuse "The build with Java $version failed:" "$errors"
}

needs javac
needs java
needs iconv
students java >/dev/null || no_source
libraries=$(class_path $(teachers jar; students jar))
plan=$(outline $(teachers java; students java))
rivals $(lines $plan | sed -n 's/^several //p')
needed=$(lines $plan | sed -n 's/^[^ ]*\.java //p')
# If the steady world cannot be edited in, the sources are compiled as they are, and do without it.
{ ! grep -qE 'class +Random' $needed && is_steady $needed && compile "$plan" "$steady_edits" "$kit/Steady.java"; } ||
    compile "$plan" '' || fail
# It starts many times, so these give up peak speed for a quick start.
succeed "$(lines $needed "$main" | grep -xF -f "$kit/students" | head -n 1)" 'built with javac' \
    java -XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g -XX:-UsePerfData -Xshare:auto \
    -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -Duser.home=. -Djava.io.tmpdir=. \
    -cp "$libraries:." "$(lines $plan | sed -n 's/^main //p')"
