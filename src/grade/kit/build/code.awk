# Returns a line of C, C++ or Java with only its code: no comment, and nothing between quotes. Only a
# string that is the full name of a Java class stays, as the class may be loaded by it. `closer` is
# what ends a comment that is still open, so a caller empties it before each file.
function code_in(rest,    code, at, opener) {
    while (rest != "") {
        if (closer != "") {
            if (!(at = index(rest, closer)))
                break
            rest = substr(rest, at + length(closer))
            closer = ""
        } else if (match(rest, "//|/[*]|\"\"\"|\"([^\"\\\\]|\\\\.)*\"|'([^'\\\\]|\\\\.)+'")) {
            code = code substr(rest, 1, RSTART - 1) " "
            opener = substr(rest, RSTART, RLENGTH)
            rest = opener == "//" ? "" : substr(rest, RSTART + RLENGTH)
            if (opener ~ /^"[a-z][a-z0-9_.]*\.[A-Z][A-Za-z0-9_]*"$/)
                code = code substr(opener, 2, length(opener) - 2) " "
            closer = opener == "/*" ? "*/" : opener == "\"\"\"" ? opener : ""
        } else {
            code = code rest
            rest = ""
        }
    }
    return code
}
