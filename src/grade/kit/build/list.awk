# Finds the programs among the files that the file `list` names. It needs code.awk. For each it prints:
#
#   TIER LIKELIHOOD RECIPE PATH
#
# All the programs of a tier are tried, and the next tier only if none of them answers:
#
#   0  the one named main at the top of the submission, or a teacher's that is named driver
#   1  any other program
#   2  one that is plainly a part of another: a module, a unit test, or a script beside real sources
#
# The likelihood only decides the order within a tier.

function recipe_of(path, first_line) {
    path = tolower(path)
    if (path ~ /\.(c|cc|cpp|cxx|c\+\+)$/) return "c"
    if (path ~ /\.java$/) return "java"
    if (path ~ /\.py$/) return "python"
    if (path ~ /\.[cm]?js$/) return "javascript"
    if (path ~ /\.(sh|bash)$/) return "shell"
    if (path ~ /\.awk$/) return "awk"
    if (first_line ~ /^#!/) return "script"
    if (path ~ /\.(pas|pp|dpr|cs|fs|vb|bas|rs|go|rb|kt|scala|groovy|swift|m|hs|ml|lua|php|pl|ts|tsx|jsx|dart|r|jl|ex|exs)$/ ||
        path ~ /\.(erl|clj|lisp|scm|rkt|f|f90|adb|cob|asm|s|zig|nim|tcl|ps1|ipynb|pde|ino)$/) return "other"
    return ""
}

function folder_of(path) {
    sub(/[^\/]*$/, "", path)
    return path
}

function stem_of(path) {
    sub(/.*\//, "", path)
    sub(/\.[^.]*$/, "", path)
    return path
}

function read_compiled(path, line) {
    line = code_in(line)
    if (recipe[path] == "c" ? line ~ /(^|[^a-zA-Z0-9_.>])(_t)?main[ \t\r]*(\(|$)/ : line ~ /void[ \t]+main[ \t]*\(/) {
        is_runnable[path] = 1
        # Only a new Java starts a method main that is not static, so that may be an ordinary method.
        acts[path] = acts[path] || recipe[path] == "c" || (previous line) ~ /static/
    }
    previous = line
}

function read_script(path, line,    words, count) {
    is_runnable[path] = 1
    if (line ~ /^[ \t]*(import|from|source|\.) |require\(|^}? *from /) {
        for (count = split(line, words, /[ \t\r,;()"'.\/]+/); count > 0; count--)
            if (words[count] != stem_of(path))
                imports = imports " " words[count]
    }
    # A line at the margin that neither imports nor defines does something when the file is run.
    if (line ~ /^[^ \t\r#\/*"')}@]/ && line !~ /^(import|from|def|class|function|export|module\.exports|async (def|function))[ .]/)
        acts[path] = 1
    if (line ~ /__name__ *== *.__main__|require\.main/)
        is_guarded[path] = 1
}

function read_file(path,    line, word, words, count) {
    closer = imports = ""
    if ((getline line < path) <= 0 || (recipe[path] = recipe_of(path, line)) == "") {
        delete recipe[path]
        return close(path)
    }
    do {
        if (recipe[path] == "c" || recipe[path] == "java")
            read_compiled(path, line)
        else
            read_script(path, line)
        if (line ~ /^ *(import|from) +(unittest|pytest|setuptools|(static )?org\.junit)|^ *(describe|test)\(/)
            is_test[path] = 1
        line = tolower(line)
        for (word in signs)
            if (!((path, word) in has_sign) && line ~ word)
                likelihood[path] += has_sign[path, word] = signs[word]
    } while ((getline line < path) > 0)
    close(path)
    for (count = is_test[path] ? 0 : split(imports, words, " "); count > 0; count--)
        is_imported[recipe[path], words[count]] = 1
}

function tier_of(path,    name) {
    name = tolower(stem_of(path))
    if (list ~ /teachers$/ && name == "driver")
        return 0
    if (is_test[path] || !acts[path] || (recipe[path] ~ /shell|script$/ && recipe[path] != "javascript" && has_real_sources))
        return 2
    if (name ~ /^(main|__main__)$/ && folder_of(path) == top)
        return 0
    return (recipe[path], stem_of(path)) in is_imported && !is_guarded[path] ? 2 : 1
}

BEGIN {
    signs["2048"] = signs["merge"] = signs["tile"] = 2
    signs["board|grid"] = signs["score"] = signs["left"] = signs["down"] = 1
    signs["swing|javafx|tkinter|pygame|sdl_|document\\."] = -6
    while ((getline path < list) > 0)
        if (path != "")
            read_file(path)
    for (path in recipe) {
        folder = folder_of(path)
        if (likelihood[path] > best_in[folder])
            best_in[folder] = likelihood[path]
        has_real_sources = has_real_sources || recipe[path] !~ /^(shell|script)$/
        for (top = top == "" ? folder : top; index(folder, top) != 1;)
            top = folder_of(substr(top, 1, length(top) - 1))
    }
    for (path in recipe) {
        name = tolower(path)
        points = likelihood[path] + best_in[folder_of(path)] + 6 * (name ~ /2048/) + 4 * (name ~ /\/(main|index|game|play)[^\/]*$/)
        points -= 4 * (name ~ /test|old|copy|backup/) + gsub(/\//, "/", name)
        # All the files in awk, or in a language that is not built, make one program.
        if (recipe[path] ~ /^(awk|other)$/ && (!(recipe[path] in sole) || points > sole_points[recipe[path]])) {
            sole[recipe[path]] = path
            sole_points[recipe[path]] = points
        } else if (recipe[path] !~ /^(awk|other)$/ && is_runnable[path] && stem_of(path) != "__init__") {
            print tier_of(path), points, recipe[path], path
        }
    }
    for (name in sole)
        print (tier_of(sole[name]) > 0), sole_points[name], name, sole[name]
}
