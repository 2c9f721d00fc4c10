# Finds out which Java sources the program in $root needs, whatever their files and folders are called.
# It needs code.awk. It prints:
#
#   main CLASS         the class to start
#   NAME.java FILE     for each file that is needed, with the name that javac wants it to have
#   several FILE       for each of the files that define a needed class, if nothing tells which is meant

FNR == 1 {
    file = FILENAME
    depth = is_public = is_static = 0
    opening = closer = ""
}

{
    $0 = code_in($0)
    gsub(/[{}();]/, " & ")
    gsub(/\[|\]|\/|[<>,=:?!&|+*%^~@\r-]/, " ")
    for (field = 1; field <= NF; field++) {
        take_word($field)
        before_last = last
        last = $field
    }
    $1 = $1
    text[file] = text[file] $0
}

function take_word(word,    parts, count) {
    for (count = split(word, parts, "."); count > 0; count--)
        mentions[file, parts[count]] = 1
    if (last == "import")
        imported[file, parts[split(word, parts, ".")]] = 1
    else
        bare[file, parts[1]] = 1
    if (last == "package") {
        package_of[file] = word
    } else if (last ~ /^(class|interface|enum)$/ || (last == "record" && word ~ /^[A-Z]/)) {
        take_type(opening = word)
    } else if (word == "{") {
        depth++
        inside[depth] = inside[depth - 1] (opening != "" && depth > 1 ? "$" : "") opening
        opening = ""
    } else if (word == "}") {
        depth--
    } else if (before_last == "void" && last == "main" && word == "(") {
        is_main = 1
        return
    } else if (is_main) {
        take_main(is_static && word != ")" && depth > 0)
    }
    is_main = 0
    is_public = word == "public" || (is_public && word !~ /^[{};]$/)
    is_static = word == "static" || (is_static && word !~ /^[{};]$/)
}

function take_type(name) {
    if (depth > 0)
        return
    types[++type_count] = name
    file_of[type_count] = file
    if (is_public || !(file in name_of))
        name_of[file] = name
}

# A main outside any class makes a class of its file.
function take_main(is_classic) {
    if (classic[file] && !(is_classic && inside[depth] == name_of[file]))
        return
    if (depth == 0)
        name_of[file] = "Main"
    main_of[file] = depth > 0 ? inside[depth] : "Main"
    classic[file] = is_classic
}

function folder_of(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

function full_name(type) {
    return package_of[file_of[type]] "." types[type]
}

function is_used(type, user,    package) {
    package = package_of[file_of[type]]
    if (!((user, types[type]) in mentions))
        return 0
    if (package == package_of[user] && (user, types[type]) in bare && !((user, types[type]) in imported))
        return 1
    return sub(/^(.*\.)?/, "", package) && package != "" && (user, package) in mentions
}

function need(path,    type) {
    needed[++needed_count] = path
    for (type = 1; type <= type_count; type++)
        if (file_of[type] == path)
            is_defined[full_name(type)] = 1
}

# A definition that was chosen comes first, and then one beside its user.
function rank(path, user) {
    return 2 * (index("\n" ENVIRON["chosen"] "\n", "\n" path "\n") > 0) + (folder_of(path) == folder_of(user))
}

function resolve(type, user,    other, best, rivals) {
    best = file_of[type]
    for (other = type; other <= type_count; other++)
        if (full_name(other) == full_name(type) && rank(file_of[other], user) > rank(best, user))
            best = file_of[other]
    for (other = type; other <= type_count && !has_rivals; other++)
        if (full_name(other) == full_name(type) && text[file_of[other]] != text[best] && rank(file_of[other], user) == rank(best, user))
            rivals = rivals "\nseveral " file_of[other]
    if (rivals != "") {
        print "several " best rivals
        has_rivals = 1
    }
    need(best)
}

END {
    root = ENVIRON["root"]
    print "main " (package_of[root] != "" ? package_of[root] "." : "") main_of[root]
    need(root)
    for (at = 1; at <= needed_count; at++) {
        print name_of[needed[at]] ".java " needed[at]
        for (type = 1; type <= type_count; type++)
            if (!(full_name(type) in is_defined) && is_used(type, needed[at]))
                resolve(type, needed[at])
    }
}
