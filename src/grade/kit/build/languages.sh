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
    if [ -n "$with" ] && programs=$(grep -l '^#!' $sources); then
        choose
        sources=$main
        take_handed "${main##*.}"
        build_script
    fi
    set -- $sources
    lack "The grader does not build .${1##*.} files; give the command that runs them, after --." "$@"
}

# outline_java ROOT: see java.awk.
outline_java() {
    root=$1 awk -f "$kit/code.awk" -f "$kit/java.awk" /dev/null $sources ${1:+$handed}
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

# Sends a source's chance, clock and sleeps to Steady.java.
steady_edits='s/import +static +java\.lang\.Math\.\*/import static kit2048.Steady.random; &/
s/(java\.security\.)?SecureRandom/java.util.Random/g
s/new +(java\.util\.)?Random *\(/new kit2048.Steady.Dice(/g
s/(java\.util\.concurrent\.)?ThreadLocalRandom\.current\(\)\./new kit2048.Steady.Dice()./g
s/(java\.lang\.)?(Strict)?Math\.random/kit2048.Steady.random/g
s/(java\.util\.)?Collections\.shuffle/kit2048.Steady.shuffle/g
s/(java\.lang\.)?System\.(currentTimeMillis|nanoTime)/kit2048.Steady.\2/g
s/(java\.(lang|util\.concurrent)\.)?(Thread|TimeUnit\.[A-Z]+)\.sleep/kit2048.Steady.sleep/g'

# If this fails, the sources are compiled as they are, to show why or to do without a steady world.
compile_steady_java() {
    gather_java
    grep -qE 'class +Random' $units && return 1
    for file in $units; do
        rewrite "$file" sed -E "$steady_edits"
    done
    compile_java $units "$kit/Steady.java"
}

# On a Mac, javac is there even when no JDK is.
java_version() {
    version=$(javac -J-Xmx1g -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
    [ -n "$version" ] || lack "'javac' does not run; install a JDK."
}

# Compiles the teacher's files alone. Any error but a missing class, or its effects, is the teacher's.
check_java_driver() {
    mv "$kit/messages" "$kit/messages.all"
    handed=
    outline=$(outline_java "$main")
    rm -r "$kit/java"
    gather_java
    if ! compile_java -XDrawDiagnostics $units && grep 'compiler\.err\.' "$kit/messages" |
        grep -qvE 'doesnt\.exist|cant\.resolve[a-z.]*: kindname\.[a-z]*, [A-Z]|does\.not\.override|import\.static|import\.requires'; then
        compile_java $units
        culprit=5
        show_messages
    fi
    mv "$kit/messages.all" "$kit/messages"
}

fail_java() {
    java_version
    [ -z "$with" ] || check_java_driver
    asked=$(grep -hoE '(compiler\.(source|release)|java\.version)>[0-9]+' /dev/null $(lines $files | grep '/pom\.xml$') | head -n 1)
    if said 'preview feature|not supported in -source|unqualified name of an enum|symbol: *method (getFirst|getLast|reversed|clamp)\(' &&
        [ "$version" -lt 21 ] || [ "0${asked#*>}" -gt "$version" ]; then
        lack "It may need a newer Java than this machine's, which is $version." "$(head -n 3 "$kit/messages")"
    fi
    missing=$(grep -A 1 'error: package .* does not exist' "$kit/messages" |
        sed -n '/^ *import  *\(static  *\)\{0,1\}java\./d; s/^ *import  *\(.*\);.*/\1/p' | head -n 1)
    # Under --with, a missing package that is not named as a library's is one that the student owes.
    case $missing in org.* | com.* | edu.* | net.* | io.* | java?.* | javafx.*) ;; *) [ -z "$with" ] || missing= ;; esac
    [ -z "$missing" ] || lack "It imports $missing, which is neither installed nor handed in."
    show_messages
}

build_java() {
    needs javac
    needs java
    mkdir "$kit/classes"
    drop_stray_bytes $sources $handed
    sources=$(grep -LE '^import (static )?org\.junit|^(open )?module ' $sources)
    libraries=${CLASSPATH:+:$CLASSPATH}$(lines $files ${others-} | sed -n 's|^\.\(.*\.jar\)$|:'"$PWD"'\1|p' | tr -d '\n')
    programs=$(outline_java '')
    [ -n "$programs" ] || refuse 'No class has a method main.'
    choose
    culprit=1
    outline=$(outline_java "$main")
    rivals=$(lines $outline | sed -n 's/^several //p')
    [ -z "$rivals" ] || ambiguous 'Several files define the same class; remove all but one.' $rivals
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
    drop_stray_bytes $(grep -L '^#.*coding[:=] *[^uU ]' $sources $handed)
    choose_unused '^[[:space:]]*(import|from) '
    set_up_python
    [ -z "$with" ] || settings=$settings${newline}KIT_WITH=1
    obey_driver python3
    needs python3
    python=$(cd "$kit" && python3 -I -c 'import sys; print(sys.executable)') || lack "'python3' does not run; mend it."
    # Python's own modules take a machine for Windows if they can import these by their real names.
    for file in $(grep -lE 'import.*(msvcrt|winsound)|from +(msvcrt|winsound)' /dev/null $sources $handed); do
        rewrite "$file" sed 's/msvcrt/kit_&/g; s/winsound/kit_&/g'
    done
    if ! "$python" -I -m py_compile "$main" >"$kit/messages" 2>&1; then
        said 'SyntaxError: f-string' && "$python" -I -c 'import sys; sys.exit(sys.hexversion >= 0x30c0000)' &&
            lack 'It has an f-string that may need Python 3.12.' "$(cat "$kit/messages")"
        show_messages
    fi
    settings=$settings${newline}PYTHONUSERBASE=$("$python" -I -m site --user-base)
    preload
    name=${main##*/}
    if [ "$directory" != . ] && grep -q '^from \.' "$main"; then
        succeed "$python" -m "${directory##*/}.${name%.*}" $(handed_paths)
    fi
    succeed "$python" "./$name" $(handed_paths)
}

# Node takes a file's kind from its ending, or else from a package.json, which may be missing or say
# otherwise. So such a file gets the ending of its kind, and a link keeps its name.
name_kinds() {
    modules=$(grep -lE '^(import[ {*"'\'']|export )' /dev/null $(lines $sources $handed | grep -i '\.js$'))
    find . -name package.json -exec cat {} + | grep -q '"type" *: *"module"' && plain=cjs || plain=
    for file in $(lines $sources $handed | grep -i '\.js$'); do
        lines $modules | grep -qxF "$file" && kind=mjs || kind=$plain
        [ -z "$kind" ] || { mv "$file" "$file.$kind" && ln -s "./${file##*/}.$kind" "$file"; }
    done
}

build_javascript() {
    choose_unused 'require\(|import |from '
    name_kinds
    set_up_node
    obey_driver node
    needs node
    node=$(cd "$kit" && node -p process.execPath) || lack "'node' does not run; mend it."
    "$node" --check "$main" >"$kit/messages" 2>&1 || show_messages
    succeed "$node" "./${main##*/}" $(handed_paths)
}

# read_interpreter FILE: sets $interpreter to the program that its #! line names, through env or not.
read_interpreter() {
    interpreter=$(sed -n '1s|^#! *\([^ ]*/env  *\(-S *\)\{0,1\}\)\{0,1\}\([^ ]*\).*|\3|p' "$1")
    [ -n "$interpreter" ]
}

# obey_driver USUAL: runs a teacher's script by its #! line, if that names another interpreter.
obey_driver() {
    [ -n "$with" ] && read_interpreter "$main" && [ "$interpreter" != "$1" ] || return 0
    sources=$main
    build_script
}

build_shell() {
    preload
    choose_unused '^[[:space:]]*(\.|source|sh|bash) |\./'
    obey_driver ''
    read_interpreter "$main" && command -v "$interpreter" >/dev/null && succeed "./${main##*/}"
    succeed "$(command -v bash || echo sh)" "./${main##*/}" $(handed_paths)
}

build_awk() {
    needs awk
    preload
    succeed "$(command -v gawk || echo awk)" $(printf -- '-f\n%s\n' $sources $handed)
}

# One script that says what runs it.
build_script() {
    main=$sources language=script directory=${sources%/*}
    preload
    read_interpreter "$main"
    command -v "$interpreter" >/dev/null && succeed "./${main##*/}" $(handed_paths)
    needs "${interpreter##*/}"
    succeed "${interpreter##*/}" "./${main##*/}" $(handed_paths)
}
