# shellcheck shell=sh disable=SC2086,SC2046,SC2154 # lists are expanded without quotes, and c.sh sets the variables
# The part of c.sh that makes the C library behave as that of Windows, for homework that was written there.

# Prints MAIN, and the files in its folder or below that are no programs of their own.
near_main() {
    lines "$main"
    grep -LE '(^|[^[:alnum:]_])main *\(' $(lines $all | folder=${main%/*}/ awk 'index($0, ENVIRON["folder"]) == 1') /dev/null
}

# is_for_windows FILE...: the preprocessor is asked, since a portable program names the same headers
# in a part that is left out here. One that brings its own such header has been ported.
is_for_windows() {
    lines $all | grep -qiE '/(conio|windows)\.h$' && return 1
    set -- $(grep -liE 'include *[<"](conio|windows)\.h' "$@")
    [ $# -gt 0 ] && $compiler -nostdinc -I "$kit/bin" -M -MG -x $language "$@" 2>/dev/null | grep -qiE '(^| )(conio|windows)\.h'
}

# is_in ENCODING: whether that can be the encoding of stdin.
is_in() {
    iconv -f "$1" -t UTF-8 >/dev/null 2>&1
}

# code_page FILE...: prints the code page that their strings seem to be in, or 0 for UTF-8 and Latin-1.
# The sources stay as they are, since a program counts on the lengths of its strings.
code_page() {
    high=$(printf '[\200-\377]')
    grep -ah "$high" "$@" >"$out/foreign"
    sed 's|//.*||; s|/\*.*||' "$out/foreign" | grep -ao "[\"'].*[\"']" | grep -a "$high" >"$out/strings"
    if ! [ -s "$out/strings" ]; then
        # A program that prints characters by their numbers draws the boxes of the first PC.
        grep -qE '\\[uU][0-9a-fA-F]{4}|\\x[eE]2|\\342|65001|UTF-?8|_setmode|setlocale|wchar_t' "$@" && echo 0 || echo 437
    elif is_in UTF-8 <"$out/strings"; then
        echo 0
    # Korean is told from Chinese by having no character in the rows after its own syllables.
    elif is_in EUC-KR <"$out/foreign" && ! grep -ao "$high$high" "$out/foreign" | grep -aq "$(printf '^[\311-\377]')"; then
        echo 949
    elif is_in GB2312 <"$out/strings"; then
        echo 936
    # Only in Cyrillic are whole words made of such letters.
    elif grep -aq "$(printf '[\300-\377][\340-\377]\\{3\\}')" "$out/strings" && ! is_in CP936 <"$out/foreign"; then
        echo 1251
    else
        echo 0
    fi
}

# Leaves in $windows the flags to compile with, and in $runtime the object to link. Each header that
# can bring RAND_MAX or the default engine is wrapped, so that the sources agree whatever they include.
imitate_windows() {
    windows='' runtime=''
    set -- $(near_main)
    is_for_windows "$@" || return 0
    $compiler -w -x c "-DCODE_PAGE=$(code_page "$@")" -c -o "$out/runtime.o" "$kit/runtime.c" 2>/dev/null || return 0
    mkdir "$out/wrapped"
    for name in stdlib.h cstdlib cmath random; do
        lines "#include_next <$name>" '#ifdef RAND_MAX' '#undef RAND_MAX' '#define RAND_MAX 32767' '#endif' >"$out/wrapped/$name"
    done
    lines '#define default_random_engine mt19937' >>"$out/wrapped/random"
    # shellcheck disable=SC2034 # c.sh uses these
    windows=-isystem$IFS$out/wrapped runtime=$out/runtime.o
}
