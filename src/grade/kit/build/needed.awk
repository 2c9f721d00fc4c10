# For a teacher's script, which finds the student's code by itself. It prints the one among the files
# that the script is likeliest to need, and then those that could stand in for it. The evidence is the
# script's own words: the name of a file, or of a class or function that a file defines.
# It exits with 1 if the script speaks as plainly of some other file, and so may need that instead.
# `drivers` is a file that lists the teacher's files.

function mentions(name,    parts, count) {
    for (count = split(name, parts, /[^A-Za-z0-9_]+/); count > 0; count--)
        if (!(parts[count] in words))
            return 0
    return name !~ /^(main|index|test|__init__)?$/
}

function add_name(name, worth) {
    if (!mentions(name) || (FILENAME, name) in has)
        return
    has[FILENAME, name] = 1
    score[FILENAME] += worth
    if (worth > worth_of_key[FILENAME]) {
        worth_of_key[FILENAME] = worth
        key[FILENAME] = name
    }
}

BEGIN {
    while ((getline path < drivers) > 0)
        while ((getline line < path) > 0)
            for (count = split(line, parts, /[^A-Za-z0-9_]+/); count > 0; count--)
                words[parts[count]] = 1
}

FNR == 1 {
    files[++file_count] = stem = FILENAME
    sub(/.*\//, "", stem)
    sub(/\.[^.]*$/, "", stem)
    add_name(stem, 100)
}

match($0, /^(export (default )?)?(class|def|function) +[A-Za-z0-9_]+/) {
    name = substr($0, 1, RLENGTH)
    sub(/.* /, "", name)
    add_name(name, $0 ~ /^[a-z ]*class / ? 10 : 1)
}

END {
    for (at = file_count; at > 0; at--)
        if (score[files[at]] > 0 && score[files[at]] >= score[best])
            best = files[at]
    if (best != "")
        print best
    for (at = 1; best != "" && at <= file_count; at++)
        if (files[at] != best && (files[at], key[best]) in has)
            print files[at]
    for (at = 1; at <= file_count; at++)
        if (key[files[at]] != key[best] && worth_of_key[files[at]] == worth_of_key[best])
            exit 1
}
