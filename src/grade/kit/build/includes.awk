# Its arguments are all the sources and headers. For each name that one includes, and that Windows
# would find, it prints two lines: the name, and then the file, or else the name in small letters.
# Of several files it takes the one whose path starts most like that in $main.

function likeness(path,    count) {
    while (count < length(path) && substr(path, 1, count + 1) == substr(ENVIRON["main"], 1, count + 1))
        count++
    return count
}

match($0, /^[ \t]*#[ \t]*include[ \t]*["<][^">]*/) {
    name = substr($0, 1, RLENGTH)
    sub(/^[^"<]*["<]/, "", name)
    if (name !~ /^\/|\.\.\//)
        names[name] = 1
}

END {
    for (name in names) {
        lower = tolower(name)
        gsub(/\\/, "/", lower)
        sub(/^(\.\.?\/)*/, "", lower)
        best = ""
        for (at = 1; at < ARGC; at++)
            if (tolower(substr(ARGV[at], length(ARGV[at]) - length(lower))) == "/" lower && (best == "" || likeness(ARGV[at]) > likeness(best)))
                best = ARGV[at]
        if (best != "" || lower != name)
            print name "\n" (best != "" ? best : lower)
    }
}
