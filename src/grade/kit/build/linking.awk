# Finds out which objects a program needs. Its input has, for each object, a line "OWNER NUMBER SOURCE"
# and then what nm -gP says of it. The first is the program's own. It prints:
#
#   needed NUMBER SOURCE   for each that defines something that is used
#   several SOURCE         for each of those that define one such thing, if nothing tells which is meant
#   missing SYMBOL         for each that none defines, those of the C library too

/^(teacher|student|broken) [0-9]+ \.\// {
    number = $2
    owner[number] = $1
    source[number] = substr($0, length($1 $2) + 3)
    next
}

$2 == "U" { uses[number] = uses[number] " " $1 }

$2 ~ /^[TDBRCSWVu]$/ {
    definers[$1] = definers[$1] " " number
    symbols[number] = symbols[number] " " $1
    # Many objects may rightly have a template's code, or a variable that a header defines.
    is_shared[$1] = $2 ~ /[CWVu]/
    has_main[number] = has_main[number] || $1 ~ /kit_main_/
}

function folder_of(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

# The teacher's own definition comes first, then one that was chosen, and then one beside its user. A
# student's program is not built from the parts of another, if there is any other way.
function rank(definer, user,    points) {
    points = 8 * (owner[definer] == "teacher") + 4 * (index("\n" ENVIRON["chosen"] "\n", "\n" source[definer] "\n") > 0)
    points += 2 * (owner[user] == "student" && folder_of(source[definer]) == folder_of(source[user]))
    return points + (owner[0] == "student" && !has_main[definer])
}

function take(number,    names, at) {
    queue[++queued] = number
    for (at = split(symbols[number], names, " "); at > 0; at--)
        is_defined[names[at]] = 1
}

function resolve(symbol, user,    found, count, at, best, rivals) {
    if ((count = split(definers[symbol], found, " ")) == 0) {
        print "missing " symbol
        return
    }
    for (best = at = 1; at <= count; at++)
        if (rank(found[at], user) > rank(found[best], user))
            best = at
    for (at = best + 1; at <= count && !is_shared[symbol] && !has_rivals; at++)
        if (rank(found[at], user) == rank(found[best], user))
            rivals = rivals "\nseveral " source[found[at]]
    if (rivals != "") {
        print "several " source[found[best]] rivals
        has_rivals = 1
    }
    print "needed " found[best] " " source[found[best]]
    take(found[best])
}

END {
    take(0)
    for (place = 1; place <= queued; place++)
        for (left = split(uses[queue[place]], wanted, " "); left > 0; left--)
            if (!(wanted[left] in is_defined))
                resolve(wanted[left], queue[place])
}
