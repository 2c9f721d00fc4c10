#!/bin/sh
# The recipe for C and C++. The program is first built as it was handed in. If that fails, it gets the
# repairs that the errors call for, and then C is tried as C++. Nothing is optimised, as that would
# expose faults that the student could not see.
# shellcheck disable=SC2086,SC2046 # lists are expanded without quotes
# shellcheck source=src/grade/kit/build/recipe.sh
. "${0%/*}/recipe.sh"
# shellcheck source=src/grade/kit/windows/homework.sh
. "$kit/homework.sh"

SOURCES='c|cc|cpp|cxx|c\+\+' HEADERS='h|hh|hpp|hxx'

# code_of FILE...: prints them less their comments and strings.
code_of() {
    awk "$(cat "$kit/code.awk") FNR == 1 { closer = \"\" } { print code_in(\$0) }" /dev/null "$@"
}

# Makes each #include find its file as Windows and an IDE would: in any folder and any letter case. Of
# several files with that name it takes the nearest to MAIN.
find_includes() {
    mkdir "$out/found"
    ln -sf "$kit/conio.h" "$kit/windows.h" "$out"
    for name in stdafx pch tchar process io dos direct SDKDDKVer; do
        echo '#include <stdio.h>' >"$out/$name.h"
    done
    lines '#ifndef _T' '#define _T(text) text' '#endif' >>"$out/tchar.h"
    echo '#include <windows.h>' >"$out/mmsystem.h"
    main=$main awk -f "$kit/includes.awk" "$@" </dev/null | while read -r name && read -r file; do
        case $name in */*) mkdir -p "$out/found/${name%/*}" ;; esac
        case $file in ./*) ln -s "$PWD/$file" "$out/found/$name" ;; *) echo "#include <$file>" >"$out/found/$name" ;; esac
    done 2>/dev/null
}

# choose_language c|c++
choose_language() {
    language=$1 repairs=
    leniency=$(words_of '-fcommon -fsigned-char -fno-stack-protector -Wno-unknown-warning-option -Wno-return-type')
    if [ "$language" = c++ ]; then
        compiler=$(words_of "${CXX:-c++}") flags=$(words_of "${CXXFLAGS:--w}") endings=$SOURCES
        dialects=$(lines gnu++17 'gnu++20 -DKIT_USUAL_HEADERS' gnu++11 'gnu++14 -DKIT_USUAL_HEADERS' c++98 gnu++2b)
        leniency=$leniency$IFS$(words_of '-fpermissive -Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal')
        # Otherwise newer compilers crash a function that ends without its return.
        for flag in -fno-unreachable-traps -fno-strict-return; do
            $compiler $flag -E -x c++ /dev/null >/dev/null 2>&1 && leniency=$leniency$IFS$flag
        done
    else
        compiler=$(words_of "${CC:-cc}") flags=$(words_of "${CFLAGS:--w}") endings=c
        dialects=$(lines 'gnu17 -fgnu89-inline' c17 gnu2x)
        # Compilers used to let these pass, and those of many students still do.
        leniency=$leniency$IFS$(printf -- '-Wno-%s\n' implicit-function-declaration implicit-int \
            int-conversion incompatible-pointer-types return-mismatch declaration-missing-parameter-type)
    fi
}

# compile SOURCE OBJECT FLAG...: in the first dialect that takes it, which is left in $dialect. The
# messages of the first are left beside the object.
compile() {
    source=$1 object=$2 log=$2.messages as=$language tried=$dialects
    shift 2
    # Beside C++, a source in C is compiled as C++ too, unless the C++ says that it is not.
    case $language:$source in c++:./*.c) [ "$source" != "$main" ] && grep -q 'extern *"C"' $all && as=c tried=gnu17 ;; esac
    for dialect in $tried; do
        $compiler $(words_of "-std=$dialect") $leniency $repairs $windows -include "$kit/prelude.h" "$@" -iquote "$out/found" \
            -idirafter "$out" -idirafter "$out/found" $flags -x $as -c -o "$object" "$source" >"$log" 2>&1 && return
        log=/dev/null
    done
    return 1
}

# A void main would exit with whatever was in a register, and C++ forbids it. So it is called from a real one.
compile_main() {
    code_of "$main" | grep -qE '(^|[^a-zA-Z0-9_])void[[:space:]]+main' || {
        compile "$main" "$out/main.o"
        return
    }
    lines '#undef main' 'int main(int count, char **words)' \
        '{ ((void (*)(int, char **))void_main)(count, words); return 0; }' >"$out/caller.c"
    compile "$out/caller.c" "$out/main.o" -Dmain=void_main -include "$main"
}

# link OBJECT...: with MAIN's. Few programs need the kit's own functions, so those are compiled only if
# a source speaks of them. The linker may not set a mode, so the program is put in a file that has one.
link() {
    if grep -qiE "conio|mmsystem|windows\\.h|tmpfile" $all || [ -n "$repairs" ]; then
        for part in console tmpfile; do
            [ -f "$out/$part.o" ] || $compiler -w -x $language -c -o "$out/$part.o" "$kit/$part.c" 2>/dev/null
            set -- "$@" "$out/$part.o"
        done
    fi
    $compiler $flags -o "$out/linked" "$out/main.o" "$@" $runtime -lm -pthread $curses >"$out/linker" 2>&1 &&
        cp "$kit/console.sh" "$out/program" && cat "$out/linked" >"$out/program"
}

# add_parts SOURCE...: compiles those that are new, each with its own name for any main, and lists their symbols.
add_parts() {
    for file; do
        case $IFS$parts in *"$IFS$file$IFS"*) continue ;; esac
        parts=$parts$file$IFS count=$((count + 1))
        grep -qxF -e "$file" "$kit/teachers" && owner=teacher || owner=student
        if compile "$file" "$out/$count.o" "-Dmain=kit_main_$count"; then
            echo "$owner $count $file" && nm -gP "$out/$count.o"
        else
            echo "broken $count $file"
        fi
    done >>"$out/symbols"
}

# Links MAIN with the parts that linking.awk finds it to need.
link_parts() {
    chosen=$chosen awk -f "$kit/linking.awk" "$out/symbols" >"$out/plan"
    rivals $(sed -n 's/^several //p' "$out/plan")
    link $(sed -n "s/^needed \\([0-9]*\\).*/\\1.o/p" "$out/plan" | while read -r object; do lines "$out/$object"; done)
}

# A broken source is blamed only if it seems to define something that the linker misses.
explain_link() {
    sed -n 's/^missing //p' "$out/plan" | c++filt | sed 's/^_*//; s/(.*//; s/.*:://' | grep -x '[A-Za-z0-9_][A-Za-z0-9_]*' >"$out/names"
    missing=$(grep -aowF -f "$out/names" "$out/linker" | sort -u | paste -s -d '|' -)
    sed -n 's/^broken //p' "$out/symbols" | while read -r entry; do
        code_of "${entry#* }" | grep -qE "^[A-Za-z_].*[ *:](${missing:-main}) *\\(" && cat "$out/${entry%% *}.o.messages"
    done
    cat "$out/linker"
}

# Builds the program with the repairs so far, or leaves the errors in $out/messages. A folder may hold
# many exercises, so other sources are compiled only while the linker wants more, the nearest first.
attempt() {
    rm -f "$out/console.o" "$out/tmpfile.o"
    parts=$main$IFS count=0
    compile_main || {
        cp "$out/main.o.messages" "$out/messages"
        return 1
    }
    how="built with $(lines $compiler | sed 's|.*/||; q') -std=${dialect%% *}"
    has_driver && owner=teacher || owner=student
    { echo "$owner 0 $main" && nm -gP "$out/main.o"; } >"$out/symbols"
    if ! has_driver; then
        link_parts && return
        add_parts $(students "$endings" | folder=${main%/*}/ awk 'index($0, ENVIRON["folder"]) == 1')
        [ $count -gt 0 ] && link_parts && return
    fi
    before=$count
    add_parts $(teachers "$endings"; students "$endings")
    { has_driver || [ $count -gt $before ]; } && link_parts && return
    explain_link >"$out/messages"
    return 1
}

# named_in_errors KINDS NAMES: prints those of the names that an error of these kinds quotes.
named_in_errors() {
    grep -aE "$1" "$out/messages" | grep -aoE "[\`'][^'\`]*'" | grep -aowE "$2" | sort -u
}

# Adds the repairs that the errors call for, and fails if there is none. A name of Visual C or Turbo C
# is lent from prelude.h. A name of the program's own that only POSIX has taken is changed, in a copy.
repair() {
    lendable=$(sed -n 's/^[#a-z]* \**kit_\([a-zA-Z0-9_]*\).*/\1/p' "$kit/prelude.h" | paste -s -d '|' -)
    before=$repairs
    for name in $(named_in_errors 'error|undefined' "$lendable"); do
        case $repairs in *"-D$name="*) ;; *) repairs=$repairs$IFS-D$name=kit_$name ;; esac
    done
    # conio.h gives Turbo C's random, which takes a limit, to a program that has its randomize.
    case $repairs in *-Drandomize=*) ;; *) grep -aqE "too many arguments to function .*random" "$out/messages" && repairs=$repairs$IFS-Drandomize=kit_randomize ;; esac
    # Visual C lets a source end in a backslash.
    if grep -aq "stray '.' in program" "$out/messages"; then
        for file in $all; do
            [ "$(tail -c 1 "$file")" = "\\" ] && lines '' '' >>"$file" && before=changed
        done
    fi
    clashes=$(named_in_errors 'error: .*(ambiguating|conflicting types|different kind|redefinition of)' \
        'random|index|[jy][01n]|select|link|round|getline|u?sleep|pause|sync|read|write|close|log2' | paste -s -d '|' -)
    [ -z "$clashes" ] || has_driver || {
        [ -d "$out/renamed" ] || { cp -R "$kit/copy" "$out/renamed" && cd "$out/renamed" && rm -r "$out/found" && find_includes $all 2>/dev/null; }
        for file in $all; do
            rewrite "$file" sed -E "s/(^|[^[:alnum:]_:<])($clashes)([^[:alnum:]_]|\$)/\\1own_\\2\\3/g"
        done
        return 0
    }
    [ "$repairs" != "$before" ]
}

# build_as c|c++: ends the recipe if it succeeds.
build_as() {
    cd "$kit/copy" || exit
    choose_language "$1"
    for _ in 1 2 3 4 5; do
        if attempt; then
            shown=$(sed -n 's/^needed [0-9]* //p' "$out/plan" | { lines "$main" && cat && lines "$main"; } | grep -xF -f "$kit/students" | head -n 1)
            is_steady $all && preload
            cd "$kit/copy" && succeed "${shown:-$main}" "$how" "$out/program"
        fi
        repair || return
    done
}

# builds_alone TEXT LIBRARY...: whether the compiler and the flags can make any program with this text.
builds_alone() {
    printf '%s\nint main(void) { return 0; }\n' "$1" >"$out/probe.c"
    shift
    $compiler $flags -o "$out/probe" -x $language "$out/probe.c" "$@" >"$out/probed" 2>&1
}

# Without the student's files, a source of the teacher's must compile, unless it includes one of those.
check_driver() {
    cd "$kit/with" && rm -r "$out/found" && find_includes $(teachers "$SOURCES|$HEADERS") 2>/dev/null
    for file in $(teachers "$endings"); do
        compile "$file" "$out/alone.o" -Dmain=kit_main || grep -aq 'fatal error' "$out/alone.o.messages" ||
            blame_teacher 'The build failed:' "$(first_messages <"$out/alone.o.messages")"
    done
}

students "$SOURCES|$HEADERS" >/dev/null || no_source
all=$(teachers "$SOURCES|$HEADERS"; students "$SOURCES|$HEADERS")
case $main in *.[cC]) own=c ;; *) own=c++ ;; esac
choose_language $own
find_includes $all
imitate_windows
curses=
if grep -qE 'include *[<"](ncursesw?/)?n?curses\.h' $all; then
    for library in -lncursesw -lncurses -lcurses; do
        builds_alone '#include <curses.h>' $library && curses=$library && break
    done
fi

build_as $own
errors=$(first_messages <"$out/messages")
# A program may have taken for itself a name that the wrapped headers define.
[ -z "$windows" ] || ! grep -aq mt19937 "$out/messages" || { windows='' runtime='' && build_as $own; }
builds_alone '' || lack "'$(lines $compiler | paste -s -d ' ' -)' cannot build even an empty program; install it, or check CC, CXX and their flags." \
    "$(head -n 1 "$out/probed")"
# A teacher who gives flags for C means the program to be built with them.
[ $own = c++ ] || [ -n "${CFLAGS-}" ] || build_as c++
choose_language $own
has_driver && check_driver
refuse 'The build failed:' "$errors"
