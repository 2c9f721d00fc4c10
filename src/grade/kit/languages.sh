# shellcheck shell=sh disable=SC2086,SC2046,SC2013,SC2034,SC2154 # it is a part of build.sh
# All that is known about languages, but for the recipe for C and C++ in c.sh.

# A language is a row here, and a function build_NAME that takes $sources and ends in
# `succeed COMMAND...`. The first row with any source is the submission's.
languages='c c|cpp|cc|cxx|c\+\+
java java
python py
javascript js|mjs|cjs
other pas|pp|dpr|cs|fs|vb|bas|rs|go|rb|kt|scala|groovy|swift|m|hs|ml|lua|php|pl|ts|dart|r|jl|ex|exs|erl|clj|lisp|scm|rkt|f|f90|adb|cob|asm|s|zig|nim|tcl|ps1|ipynb|pde|ino
shell sh|bash
awk awk'

# The other languages, which a teacher has to give a command for.
build_other() {
    set -- $sources
    lack "The grader does not build .${1##*.} files; give the command that runs them, after --." "$@"
}

# outline_java ROOT: see java.awk.
outline_java() {
    root=$1 awk -f "$kit/code.awk" -f "$kit/java.awk" /dev/null $sources
}

# Copies each file that the outline needs to a folder of its own, under the name that javac wants.
gather_java() {
    units='' count=0
    for entry in $(lines $outline | sed 1d); do
        mkdir -p "$kit/java/$((count += 1))"
        units=$units$kit/java/$count/${entry%% *}$newline
        cp "${entry#* }" "$kit/java/$count/${entry%% *}"
    done
}

compile_java() {
    javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Xmx1g -J-Duser.language=en \
        -XDstringConcat=inline -encoding UTF-8 -nowarn -proc:none -cp "$kit/classes$libraries" \
        -d "$kit/classes" "$@" >"$kit/said" 2>&1 && return
    sed 's|^/.*/java/[0-9]*/||' "$kit/said" >"$kit/messages"
    return 1
}

# If this fails, the sources as they are tell why, or do without the steady world.
compile_steady_java() {
    gather_java
    grep -qE 'class +Random' $units && return 1
    for file in $units; do
        rewrite "$file" sed -E -f "$kit/steady.sed"
    done
    compile_java $units "$kit/Steady.java"
}

# On a Mac, javac is there even when no JDK is.
java_version() {
    version=$(javac -J-Xmx1g -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
    [ -n "$version" ] || lack "'javac' does not run; install a JDK."
}

fail_java() {
    java_version
    asked=$(grep -hoE '(compiler\.(source|release)|java\.version)>[0-9]+' /dev/null $(lines $files | grep '/pom\.xml$') | head -n 1)
    if said 'preview feature|not supported in -source|unqualified name of an enum|symbol: *method (getFirst|getLast|reversed|clamp)\(' &&
        [ "$version" -lt 21 ] || [ "0${asked#*>}" -gt "$version" ]; then
        lack "It may need a newer Java than this machine's, which is $version." "$(head -n 3 "$kit/messages")"
    fi
    missing=$(grep -A 1 'error: package .* does not exist' "$kit/messages" |
        sed -n '/^ *import  *\(static  *\)\{0,1\}java\./d; s/^ *import  *\(.*\);.*/\1/p' | head -n 1)
    [ -z "$missing" ] || lack "It imports $missing, which is neither installed nor handed in."
    show_messages
}

build_java() {
    needs javac
    needs java
    mkdir "$kit/classes"
    drop_stray_bytes $sources
    sources=$(grep -LE '^import (static )?org\.junit|^(open )?module ' $sources)
    libraries=${CLASSPATH:+:$CLASSPATH}$(lines $files | sed -n 's|^\.\(.*\.jar\)$|:'"$PWD"'\1|p' | tr -d '\n')
    programs=$(outline_java '')
    [ -n "$programs" ] || refuse 'No class has a method main.'
    choose
    outline=$(outline_java "$main")
    rivals=$(lines $outline | sed -n 's/^several //p')
    [ -z "$rivals" ] || hesitate 'Several files define the same class; remove all but one.' $rivals
    class=${outline%%"$newline"*}
    [ "${class%% *}" = main ] || { java_version && [ "$version" -ge 25 ]; } ||
        lack "Its main is not 'static void main(String[])', which takes Java 25; this machine has $version."
    { [ -n "$steady" ] && compile_steady_java; } || { gather_java && compile_java $units; } || fail_java
    # It starts once for each case, so these give up peak speed for a quick start.
    succeed java -XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \
        -Xmx1g -XX:-UsePerfData -Xshare:auto -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US \
        -Duser.home=. -cp "$kit/classes:.$libraries" "${class#* }"
}

# The interpreters are asked where they really are: a version manager's wrapper is slow, and may not
# work with another HOME.
build_python() {
    needs python3
    drop_stray_bytes $(grep -L '^#.*coding[:=] *[^uU ]' $sources)
    choose_unused '^[[:space:]]*(import|from) '
    python=$(cd "$kit" && python3 -I -c 'import sys; print(sys.executable)') || lack "'python3' does not run; mend it."
    # Python's own modules take a machine for Windows if they can import these by their real names.
    for file in $(grep -lE 'import.*(msvcrt|winsound)|from +(msvcrt|winsound)' /dev/null $sources); do
        rewrite "$file" sed 's/msvcrt/kit_&/g; s/winsound/kit_&/g'
    done
    if ! "$python" -I -m py_compile "$main" >"$kit/messages" 2>&1; then
        said 'SyntaxError: f-string' && "$python" -I -c 'import sys; sys.exit(sys.hexversion >= 0x30c0000)' &&
            lack 'It has an f-string that may need Python 3.12.' "$(cat "$kit/messages")"
        show_messages
    fi
    settings=$settings${newline}PYTHONUSERBASE=$("$python" -I -m site --user-base)
    set_up_python
    preload
    name=${main##*/}
    if [ "$directory" != . ] && grep -q '^from \.' "$main"; then
        succeed "$python" -m "${directory##*/}.${name%.*}"
    fi
    succeed "$python" "./$name"
}

build_javascript() {
    needs node
    choose_unused 'require\(|import |from '
    node=$(node -p process.execPath) || lack "'node' does not run; mend it."
    if ! [ -e "$directory/package.json" ] && ! [ -e package.json ]; then
        grep -qE '^(import[ {*"'\'']|export )' "$main" && kind=module || kind=commonjs
        echo "{\"type\": \"$kind\"}" >package.json
    fi
    "$node" --check "$main" >"$kit/messages" 2>&1 || show_messages
    set_up_node
    succeed "$node" "./${main##*/}"
}

# Sets $interpreter to the program that the #! line of $main names, whether or not through env.
read_interpreter() {
    interpreter=$(sed -n '1s|^#! *\([^ ]*/env  *\(-S *\)\{0,1\}\)\{0,1\}\([^ ]*\).*|\3|p' "$main")
    [ -n "$interpreter" ]
}

build_shell() {
    preload
    choose_unused '^[[:space:]]*(\.|source|sh|bash) |\./'
    read_interpreter && command -v "$interpreter" >/dev/null && succeed "./${main##*/}"
    succeed "$(command -v bash || echo sh)" "./${main##*/}"
}

build_awk() {
    needs awk
    preload
    succeed "$(command -v gawk || echo awk)" $(printf -- '-f\n%s\n' $sources)
}

# A lone script with no extension that we know, which says what runs it.
build_script() {
    main=$sources language=script
    preload
    read_interpreter || refuse 'It is no program, and has no source.'
    command -v "$interpreter" >/dev/null && succeed "$main"
    needs "${interpreter##*/}"
    succeed "${interpreter##*/}" "$main"
}
