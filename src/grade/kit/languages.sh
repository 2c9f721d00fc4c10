# shellcheck shell=sh disable=SC2086,SC2046,SC2013,SC2034,SC2154 # it is a part of build.sh
# All that is known about languages, but for the recipe for C and C++ in c.sh.

# A language is a row here, and a function build_NAME that takes $sources and ends in
# `succeed COMMAND...`. The first row with any source is the submission's.
languages='c c|cpp|cc|cxx|c\+\+
java java
python py
javascript js|mjs|cjs
shell sh|bash
awk awk'

javac_all() {
    javac -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -XDstringConcat=inline -encoding UTF-8 \
        -nowarn -proc:none -d "$kit/classes" $sources >"$kit/messages" 2>&1
}

build_java() {
    needs javac
    needs java
    mkdir "$kit/classes"
    drop_stray_bytes $sources
    sources=$(grep -LE '^import (static )?org\.junit|^(open )?module ' $sources)
    for file in $(lines $sources | grep -v '\.java$'); do
        mv "$file" "${file%.*}.java"
    done
    sources=$(lines $sources | sed 's/\.[^.]*$/.java/')
    if ! javac_all; then
        # The compiler says which files must be named for the class that is in them.
        for fault in $(sed -n 's|:[0-9]*: error: .* should be declared in a file named |//|p' "$kit/messages"); do
            file=${fault%//*}
            mkdir "$file.d" && mv "$file" "$file.d/${fault##*//}" &&
                sources=$(lines $sources "$file.d/${fault##*//}" | grep -vxF "$file")
        done 2>/dev/null
        grep -q 'should be declared in a file named' "$kit/messages" || show_messages
        javac_all || show_messages
    fi
    # A class file has each name after its length, and each method's type as text.
    programs=$(cd "$kit/classes" &&
        grep -lF "$(printf '\004main')" /dev/null $(grep -rlF '([Ljava/lang/String;)V' .))
    [ -n "$programs" ] || refuse 'No class has a method main.'
    choose
    class=${main#./} class=${class%.class}
    file=$(grep -lwF -e "${class##*/}" $sources | head -n 1) file=${file%.java.d/*}
    directory=${file%/*}
    # It starts once for each case, so these give up peak speed for a quick start.
    succeed java -XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \
        -XX:-UsePerfData -Xshare:auto -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US \
        -Duser.home=. -cp "$kit/classes:." "$class"
}

# The interpreters are asked where they really are: a version manager's wrapper is slow, and may not
# work with another HOME.
build_python() {
    needs python3
    drop_stray_bytes $(grep -L '^#.*coding[:=] *[^uU ]' $sources)
    choose_unused '^[[:space:]]*(import|from) '
    python=$(python3 -I -c 'import sys; print(sys.executable)') || lack 'python3 does not run; mend it'
    "$python" -I -m py_compile "$main" >"$kit/messages" 2>&1 || show_messages
    settings=$settings${newline}PYTHONUSERBASE=$("$python" -I -m site --user-base)${newline}PYTHONPATH=$kit
    name=${main##*/}
    if [ "$directory" != . ] && grep -q '^from \.' "$main"; then
        succeed "$python" -m "${directory##*/}.${name%.*}"
    fi
    succeed "$python" "./$name"
}

build_javascript() {
    needs node
    choose_unused 'require\(|import |from '
    node=$(node -p process.execPath) || lack 'node does not run; mend it'
    if ! [ -e "$directory/package.json" ] && ! [ -e package.json ]; then
        grep -qE '^(import[ {*"'\'']|export )' "$main" && kind=module || kind=commonjs
        echo "{\"type\": \"$kind\"}" >package.json
    fi
    "$node" --check "$main" >"$kit/messages" 2>&1 || show_messages
    succeed "$node" "./${main##*/}"
}

# Sets $interpreter to the program that the #! line of $main names, whether or not through env.
read_interpreter() {
    interpreter=$(sed -n '1s|^#! *\([^ ]*/env  *\(-S *\)\{0,1\}\)\{0,1\}\([^ ]*\).*|\3|p' "$main")
    [ -n "$interpreter" ]
}

build_shell() {
    choose_unused '^[[:space:]]*(\.|source|sh|bash) |\./'
    read_interpreter && command -v "$interpreter" >/dev/null && succeed "./${main##*/}"
    succeed "$(command -v bash || echo sh)" "./${main##*/}"
}

build_awk() {
    needs awk
    succeed "$(command -v gawk || echo awk)" $(printf -- '-f\n%s\n' $sources)
}

# A lone script with no extension that we know, which says what runs it.
build_script() {
    main=$sources
    read_interpreter || refuse 'It is no program, and has no source in C, C++, Java, Python, JavaScript, shell or awk.'
    needs "$interpreter"
    succeed "$main"
}
