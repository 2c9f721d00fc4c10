load ../helper

# runs_as_shown: reads transcripts, in which "$ " starts a command and "> " continues one. It runs
# the commands in one directory, and makes the transcripts again from what they print.
runs_as_shown() {
    local expected
    unset CC CXX # A note names its compiler.
    expected=$(cat)
    holds "$expected" '$ *'
    ln -s "$ROOT/examples" examples
    awk '
        function run() { if (command != "") print "cat <<\"SHOWN\"\n" shown "SHOWN\n" command }
        /^\$ / { run(); command = shown = "" }
        /^[$>] / { command = command substr($0, 3) "\n"; shown = shown $0 "\n" }
        END { run() }' <<<"$expected" >script
    same "$(sh script 2>&1 | sed 's/ *$//')" "$expected"
}

transcripts_of() {
    awk '/^\.Ed/ { inside = 0 } /^\$ / { inside = 1 } inside' "$ROOT/man/$1" | sed 's/\\e/\\/g'
}

recipes() {
    awk '/^```/ { inside = /console/; next } inside' "$ROOT/README.md"
}

@test "the README's recipes print what it shows" {
    recipes | sed '/^\$ cd /,$d' | LC_ALL=C.UTF-8 runs_as_shown
}

@test "so does its assignment, in which one solution is in Python" {
    needs python3
    recipes | sed -n '/^\$ cd /,$p' | runs_as_shown
}

@test "the handout's examples print what it shows" {
    cp -R "$ROOT"/examples/grade/assignment/* .
    cp solutions/right.c solution.c
    cc -o solution solution.c
    sed -n '/^\$ cat state.dat/,/^#/p' handout.md | sed 1d >state.dat
    awk '/^```/ { inside = /console/; next } inside' handout.md | runs_as_shown
}

@test "the README's picture is what the program makes" {
    grep -q '(examples/replay/game.svg)' "$ROOT/README.md"
    2048 replay "$ROOT/examples/replay/game.log" --until 60 --to animation | cmp - "$ROOT/examples/replay/game.svg"
}

@test "the examples of 2048.1 print what it shows" {
    transcripts_of 2048.1 | runs_as_shown
}

@test "the examples of 2048-grade.1 print what it shows" {
    long
    needs python3
    transcripts_of 2048-grade.1 | sed '/| parallel/,$d' | runs_as_shown
}

@test "so does the one with GNU parallel" {
    long
    needs parallel
    transcripts_of 2048-grade.1 | sed -n '/| parallel/,$p' | HOME=$PWD runs_as_shown
}

@test "the examples of 2048.5 print what it shows" {
    transcripts_of 2048.5 | runs_as_shown
}

@test "the example in each help works" {
    mkdir class && cp "$ROOT/examples/grade/class/right.c" class
    for command in '' templates formats $(commands); do
        2048 new -s 7 -t log -o game
        sh -ec "$(2048 help ${command:+"$command"} | tail -n 1)" >output 2>errors || same "$command $?" 'auto 3'
        gives 0 '' cat errors
    done
}

@test "the manual has an entry for each command, option and format, and for no other option" {
    for command in $(commands); do
        grep -qw "^\.It Cm $command" "$ROOT/man/2048.1"
        options_of "$command" >>options
    done
    sed -n 's/^\.It Fl \(. , \)*\(-[a-z-]*\).*/-\2/p' "$ROOT"/man/*.1 | sort -u | diff <(sort -u options) -
    for format in $(2048 help replay | sed -n 's/^Formats://p'); do
        grep -q "^\.It Cm $format$" "$ROOT/man/2048.5"
    done
}

@test "the manual names each mistake and each rule of the grader" {
    sed -n 's/.*_[A-Z]*\] = {"\([a-z-]*\)".*/\1/p' "$ROOT"/src/{play/mistake,grade/slide/cases}.c >names
    gives 0 35 grep -c . names
    while read -r name; do
        grep -Eq "Li.* $name( |\$)" "$ROOT/man/2048-grade.1"
    done <names
}

@test "help and the manual list every field of a template" {
    sed -n 's/^ *{"\([a-z]*\)", .*add_.*/\1/p; s/.*NAME("\([a-z]*\)").*/\1/p' "$ROOT"/src/{write/template,game/fields}.c >written
    grep -o '\] = "[a-z]*"' "$ROOT/src/read/layout.c" | cut -d '"' -f 2 >taken
    same "$(grep -c . written) $(grep -c . taken)" '22 9'
    2048 help templates >shown
    while read -r name; do
        grep -q "^  {$name} " shown
        grep -Eq "\\{$name\\}|Li $name=" "$ROOT/man/2048.5"
    done < <(cat written taken)
}
