# Leaves each line of C, C++ or Java with only its code: no comment, and nothing between quotes.
# Only a string that is the full name of a Java class stays, as the class may be loaded by it.
# A rule that follows this one sees the line so.
FNR == 1 { closer = "" }

{
    rest = $0
    code = ""
    while (rest != "") {
        if (closer != "") {
            if (!(at = index(rest, closer)))
                break
            rest = substr(rest, at + length(closer))
            closer = ""
        } else if (match(rest, /\/[\/*]|"""|"([^"\\]|\\.)*"|'([^'\\]|\\.)+'/)) {
            code = code substr(rest, 1, RSTART - 1) " "
            opener = substr(rest, RSTART, RLENGTH)
            if (opener ~ /^"[a-z][a-z0-9_.]*\.[A-Z][A-Za-z0-9_]*"$/)
                code = code substr(opener, 2, RLENGTH - 2) " "
            rest = opener == "//" ? "" : substr(rest, RSTART + RLENGTH)
            closer = opener == "/*" ? "*/" : opener == "\"\"\"" ? opener : ""
        } else {
            code = code rest
            rest = ""
        }
    }
    $0 = code
}
