# shellcheck shell=sh disable=SC2086,SC2046,SC2013,SC2034,SC2154 # it is a part of build.sh
# Builds C and C++, as forgivingly as the compilers that students have. It tries several standards,
# and never optimises, as that would expose faults that the student could not see.

origin=$PWD

# The words of a setting such as CC, with a relative path to the compiler made absolute.
words_of() (
    IFS=" 	$newline"
    set -- $1
    case ${1-} in [!/-]*/*) printf '%s/' "$origin" ;; esac
    lines "$@"
)

# Makes each #include find its file as Windows and an IDE would: in any folder and any letter case.
find_includes() {
    for name in $(sed -n 's/^[[:space:]]*#[[:space:]]*include *["<]\([^">]*\)[">].*/\1/p' $sources | sort -u); do
        case $name in /* | *../*) continue ;; */*) mkdir -p "$kit/found/${name%/*}" ;; esac
        lower=$(lines "$name" | tr '[:upper:]\134' '[:lower:]/' | sed 's|^\(\.\.*/\)*||')
        if file=$(lines $files | sed 's|$|//|' | grep -m 1 -iF "/$lower//"); then
            ln -s "$PWD/${file%//}" "$kit/found/$name"
        elif [ "$lower" != "$name" ]; then
            echo "#include <$lower>" >"$kit/found/$name"
        fi
    done 2>/dev/null
}

# A void main would exit with whatever was in a register, and C++ forbids it.
wrap_void_main() {
    rewrite "$1" awk '/^[ \t]*void[ \t]+main[ \t]*\(/ { print "#define VOID_MAIN\n#line " NR; sub(/main/, "void_main") }
        { print }
        END { print "#ifdef VOID_MAIN\nint main(int count, char **words)"
              print "{ ((void (*)(int, char **))void_main)(count, words); return 0; }\n#endif" }'
}

# Gives the program those names of prelude.h that it uses and does not define.
lend_names() {
    code_of $sources >"$kit/code"
    names=$(sed -n 's/^[#a-z]* \**kit_\([a-zA-Z0-9_]*\).*/\1/p' "$kit/prelude.h")
    for name in $(grep -owF "$names" "$kit/code" | sort -u); do
        grep -qE "(define|void|bool|char|short|int|long|unsigned|float|double|string|auto|_t)[[:space:]*&]+$name([^a-zA-Z0-9_]|\$)" \
            "$kit/code" || leniency=$leniency$newline-D$name=kit_$name
    done
}

# rename_clash MESSAGES: if a name of the program's own is one that only POSIX has taken, renames it.
rename_clash() {
    clash=$(grep -aE 'error: .*(ambiguating|conflicting types|different kind|differ only in their return)' -A 1 "$1" |
        grep -aowE -m 1 'random|index|[jy][01n]|select|link|round|getline|u?sleep|pause|sync|read|write|close|log2' | head -n 1)
    [ -n "$clash" ] || return
    for source in $sources; do
        rewrite "$source" sed -E "s/(^|[^[:alnum:]_:<])$clash([^[:alnum:]_]|\$)/\\1own_$clash\\2/g"
    done
}

# compile SOURCE OBJECT: in the first dialect that takes it. The messages are those of the first.
compile() {
    log=$2.messages
    # Beside C++, a source in C is compiled as C++ too, unless the C++ says that it is not: then
    # $3 and $4 become its language and its one dialect.
    case $c_or_cxx:$1 in c++:*.c) grep -q 'extern *"C"' $sources && set -- "$@" c gnu17 ;; esac
    for dialect in ${4:-$dialects}; do
        $compiler $(words_of "-std=$dialect") $leniency -include "$kit/prelude.h" -iquote "$kit/found" \
            -idirafter "$kit/include" -idirafter "$kit/found" $flags -x "${3:-$c_or_cxx}" -c -o "$2" "$1" \
            >"$log" 2>&1 && return
        log=/dev/null
    done
    return 1
}

# probe TEXT LIBRARY...: whether the compiler and the flags can make any program with this text.
probe() {
    printf '%s\nint main(void) { return 0; }\n' "$1" >"$kit/probe.c"
    shift
    $compiler $flags -o "$kit/probe" -x $c_or_cxx "$kit/probe.c" "$@" >"$kit/probed" 2>&1
}

# Decides whose fault a failure is: the compiler may not work, or a header or a part of Windows may
# be missing. The names of Windows start with a capital, and the kit has only the commonest.
fail_c() {
    probe '' || lack "'$(lines $compiler | paste -s -d ' ' -)' cannot build even an empty program; install it, or check CC, CXX and their flags." \
        "$(head -n 1 "$kit/probed")"
    header=$(sed -n -e 's/.*fatal error: \(.*\): No such file.*/\1/p' -e "s/.*fatal error: '\(.*\)' file not found.*/\1/p" "$kit/messages" | head -n 1)
    [ -n "$header" ] && grep -qF "<$header>" $sources && lack "It includes <$header>, which is not installed."
    if grep -qi 'include *[<"]windows\.h' $sources &&
        said "error: '[A-Z]\w+' (undeclared|was not declared|does not name)|(unknown type name|undeclared identifier|undefined reference to) .[A-Z]"; then
        name=$(lines "$message" | sed "s/.*[\`']\([A-Z][A-Za-z0-9_]*\)'.*/\1/")
        grep -qE "(define|void|bool|char|int|struct|class|enum)[[:space:]*]+$name" "$kit/code" ||
            lack "It uses $name, which may be a part of Windows that the grader does not have." "$message"
    fi
    show_messages
}

choose_compiler() {
    leniency=$(words_of '-fcommon -fsigned-char -fno-stack-protector -Wno-unknown-warning-option -Wno-return-type')
    if lines $sources | grep -qiE '\.(cpp|cc|cxx|c\+\+)$' ||
        grep -qE '^ *# *include *<[a-z_]+>|^using namespace' /dev/null $(lines $sources | grep '\.C$'); then
        compiler=$(words_of "${CXX:-c++}") flags=$(words_of "${CXXFLAGS:--w}") c_or_cxx=c++
        dialects=$(lines gnu++17 'gnu++20 -DKIT_USUAL_HEADERS' gnu++11 'gnu++14 -DKIT_USUAL_HEADERS' c++98)
        leniency=$leniency$newline$(words_of '-fpermissive -Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal')
        # Otherwise newer compilers crash a function that ends without its return.
        for flag in -fno-unreachable-traps -fno-strict-return; do
            $compiler $flag -E -x c++ /dev/null >/dev/null 2>&1 && leniency=$leniency$newline$flag
        done
    else
        compiler=$(words_of "${CC:-cc}") flags=$(words_of "${CFLAGS:--w}") c_or_cxx=c
        dialects=$(lines 'gnu17 -fgnu89-inline' c17 gnu2x)
        # Compilers used to let these pass, and those of many students still do.
        leniency=$leniency$newline$(printf -- '-Wno-%s\n' implicit-function-declaration implicit-int \
            int-conversion incompatible-pointer-types return-mismatch declaration-missing-parameter-type)
    fi
    libraries=$(lines -lm -pthread)
    grep -qE 'include *[<"](ncursesw?/)?n?curses\.h' $sources || return 0
    for library in -lncursesw -lncurses -lcurses; do
        probe '#include <curses.h>' $library && libraries=$libraries$newline$library && return
    done
    probe '' || fail_c
    lack 'It needs curses, which is not installed; install the development package of ncurses.'
}

object_of() {
    lines "$kit/objects/$(lines $units $handed | grep -nxF "$1" | cut -d : -f 1).o"
}

# Sets $programs to the sources that have a main, and $parts to the objects of the others.
compile_all() {
    programs='' parts=''
    : >"$kit/messages"
    for file in $units; do
        object=$(object_of "$file")
        if ! compile "$file" "$object"; then
            cat "$object.messages" >>"$kit/messages"
            code_of "$file" | grep -qE '(^|[^a-zA-Z0-9_.>])(_t|void_)?main[[:space:]]*\(' && programs=$programs$file$newline
        elif nm "$object" | grep -qE ' T _?main$'; then
            programs=$programs$file$newline
        else
            parts=$parts$object$newline
        fi
    done
}

# take_headers FILE...: sets $sources to the headers among them.
take_headers() {
    sources=$(lines "$@" | grep -iE '\.(h|hpp|hh|hxx)$') && clean_sources
}

# Takes in the student's sources and headers. A driver that includes one of those cannot be blamed
# for failing to compile.
add_handed() {
    for name in $(sed -n 's|^ *# *include *"\(.*/\)\{0,1\}\([^"]*\)".*|\2|p' $sources); do
        lines $files | grep -qiF "/$name" || culprit=1
    done
    [ $c_or_cxx = c++ ] || handed=$(lines $handed | grep -i '\.c$')
    handed=$(distinct /dev/null $handed | sed 1d)
    own=$sources
    take_headers $others
    files=$files$newline$others sources=$own$newline$handed$newline$sources
}

# Adds to $parts those of the student's objects that the program needs. A source that fails to
# compile is reported only if it seems to define something that is missing.
link_handed() {
    [ -s "$kit/messages" ] && said 'error' && fail_c
    culprit=1 broken='' leniency=$leniency$newline-Dmain=student_main
    : >"$kit/messages"
    for file in $units $handed; do
        lines $units | grep -qxF "$file" && owner=driver || owner=student
        [ $owner = driver ] || compile "$file" "$(object_of "$file")" || broken=$broken$file$newline
        [ -f "$(object_of "$file")" ] && echo "$owner $file" && nm -gP "$(object_of "$file")"
    done >"$kit/symbols"
    plan=$(awk -f "$kit/linking.awk" "$kit/symbols")
    rivals=$(lines $plan | sed -n 's/^several //p' | sort -u)
    [ -z "$rivals" ] || ambiguous 'Several files define the same function; remove all but one.' $rivals
    for file in $(lines $plan | sed -n 's/^needed //p'); do
        parts=$parts$(object_of "$file")$newline
    done
    missing=$(lines $plan | sed -n 's/^missing //p' | c++filt | sed 's/^_*//; s/(.*//; s/.*:://' | grep -x '[A-Za-z0-9_]*')
    for file in $broken; do
        for name in $missing; do
            code_of "$file" | grep -qE "^[A-Za-z_].*[ *:]$name *\(" && cat "$(object_of "$file").messages" && break
        done
    done >>"$kit/messages"
}

# link_c LOG: links $object and $parts into $kit/program, and adds what the linker says to LOG.
link_c() {
    [ -z "$parts" ] || ar rcs "$kit/parts.a" $parts
    $compiler $flags -o "$kit/program" "$object" ${parts:+"$kit/parts.a"} $libraries >>"$1" 2>&1
}

# Each source is compiled alone. Those with no main go in an archive, from which the linker takes
# only what the program needs, so tests, drafts and files that are #included do no harm.
build_c() {
    units=$sources
    take_headers $files
    sources=$units$newline$sources
    choose_compiler
    [ -z "$with" ] || add_handed
    mkdir "$kit/found" "$kit/objects"
    find_includes
    lend_names
    for file in $(grep -lE 'void[[:space:]]+main' $units); do
        wrap_void_main "$file"
    done
    for _ in 1 2 3; do
        compile_all
        [ -z "$with" ] || break
        rename_clash "$kit/messages" || break
    done
    if [ -z "$programs" ]; then
        echo 'No source has a function main.' >>"$kit/messages"
        fail_c
    fi
    choose
    object=$(object_of "$main")
    [ -f "$object" ] || { cp "$object.messages" "$kit/messages" && fail_c; }
    [ -z "$with" ] || link_handed
    # Few programs need console.c, so it is compiled only for the console, or if the linker misses something.
    { ! grep -qE 'kbhit|getch|Console' "$kit/code" && link_c /dev/null; } || {
        $compiler -w -x $c_or_cxx -c -o "$kit/objects/console.o" "$kit/console.c" >>"$kit/messages" 2>&1
        parts=$parts$kit/objects/console.o
        link_c "$kit/messages"
    } || fail_c
    preload
    succeed "$kit/program"
}
