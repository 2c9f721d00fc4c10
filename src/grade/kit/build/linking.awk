# Finds out which of a student's objects the teacher's need. Its input has, for each object, a line
# "driver SOURCE" or "student SOURCE" and then what nm -gP says of it. It prints:
#
#   needed SOURCE     for each of the student's that defines something that is used
#   several SOURCE    for each of those that define the same thing, if no one of them is beside its user
#   missing SYMBOL    for each that none defines, those of the C library too

/^(driver|student) \.\// {
    source = substr($0, length($1) + 2)
    sources[++count] = source
    if ($1 == "driver")
        queue[++queued] = source
    is_driver[source] = $1 == "driver"
    next
}

$2 == "U" { uses[source] = uses[source] " " $1 }

$2 ~ /^[TDBRCS]$/ {
    defines[source, $1] = 1
    symbols[source] = symbols[source] " " $1
}

function folder_of(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

function take(path,    names, at) {
    for (at = split(symbols[path], names, " "); at > 0; at--)
        is_defined[names[at]] = 1
}

function resolve(symbol, user,    at, all, near, found) {
    for (at = 1; at <= count; at++) {
        if (!((sources[at], symbol) in defines))
            continue
        all = all "\n" sources[at]
        if (!is_driver[user] && folder_of(sources[at]) == folder_of(user))
            near = near "\n" sources[at]
    }
    if ((at = split(substr(near != "" ? near : all, 2), found, "\n")) == 0) {
        print "missing " symbol
    } else if (at == 1) {
        print "needed " found[1]
        take(queue[++queued] = found[1])
    } else {
        while (at > 0)
            print "several " found[at--]
    }
}

END {
    for (place = 1; place <= queued; place++)
        take(queue[place])
    for (place = 1; place <= queued; place++)
        for (left = split(uses[queue[place]], wanted, " "); left > 0; left--)
            if (!(wanted[left] in is_defined))
                resolve(wanted[left], queue[place])
}
