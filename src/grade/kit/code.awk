# Leaves each line of C, C++ or Java with only its code: no comment, and nothing between quotes.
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
            rest = opener == "//" ? "" : substr(rest, RSTART + RLENGTH)
            closer = opener == "/*" ? "*/" : opener == "\"\"\"" ? opener : ""
        } else {
            code = code rest
            rest = ""
        }
    }
    $0 = code
}
