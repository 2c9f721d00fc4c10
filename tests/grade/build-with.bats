# grade --with, and the drivers in examples/grade/courses.
# shellcheck disable=SC2016 # the submissions are scripts
load common

# runs_with OUTPUT WITH SUBMISSION...
runs_with() {
    for submission in "${@:3}"; do
        gives 0 "$1" 2048 grade --run --with "$2" "$submission" </dev/null || same "$submission" 'one that runs'
    done
}

# verdicts VERDICTS WITH SUBMISSION...
verdicts() {
    same "$(2048 grade --size 1x2 --report csv --with "${@:2}" 2>/dev/null | sed 1d | cut -d , -f 2,5 | xargs)" "$1"
}

# course NAME FROM TO [OPTION...]: by the driver's own command, the sample passes, and is wrong with
# this change.
course() {
    local command
    command=$(grep -ho '2048 grade .*class/\*' "$ROOT/examples/grade/courses/$1"/*)
    ln -s "$ROOT/examples" examples
    mkdir -p class/{right,wrong}/deep
    for file in "$SAMPLES/courses/$1"/*; do
        cp "$file" class/right/deep
        sed "s/$2/$3/" "$file" >"class/wrong/deep/${file##*/}"
    done
    run -1 sh -c "$command --report csv ${*:4}"
    holds "$output" 'class/right,pass,*class/wrong,wrong,'
}

@test "a C function is found by its name, beside the student's own main and broken files" {
    long
    write kit/driver.c '#include <stdio.h>\n#include "n.h"\nint main(void) { printf("%d\\n", seven()); }' kit/n.h 'int seven(void);' \
        a/mp8/game.c 'int six(void);\nint seven(void) { return six() + 1; }\nint main(void) { return 1; }' \
        a/mp8/part.c 'int six(void) { return 6; }' a/mp7/part.c 'int six(void) { return 0; }' a/mp9/maze.c 'not C' \
        a/mp8/n.h 'not C' a/deep/driver.c 'int seven(void) { return 0; }' \
        b/one.c 'int seven(void) { return 7; }' b/two.c 'int seven(void) { return 8; }' \
        c/game.c 'int seven(void) { return }' c/maze.c 'not C' d/notes.txt sorry
    runs_with 7 kit a b/one.c
    gives 0 8 2048 grade --run --with kit --main two.c b </dev/null
    verdicts 'not-run, not-run, not-run,' kit c d missing --feedback notes
    holds "$(<notes/c.txt)" 'game.c:1'
    run -1 grep maze notes/c.txt
}

@test "the teacher's mistakes stop the run, and the command in a note has --with" {
    write broken.c 'int main(void) { return }' class/a.c 'int n(void) { return 4; }' \
        driver.c '#include <stdio.h>\nint n(void);\nint main(void) { printf("%d 2\\n", n()); }'
    refuses 'missing: cannot read the path of --with' 2048 grade --with missing class/a.c
    refuses 'holds the submission' 2048 grade --with . class/a.c
    refuses 'start that with {}' 2048 grade --with driver.c class/a.c -- sh '{}'
    run -2 --separate-stderr 2048 grade --report gradescope --with broken.c class/a.c
    holds "$output" '{"score":0,"output":"broken.c: The build failed'
    # shellcheck disable=SC2154 # run sets it
    holds "$stderr" '2048: broken.c: The build failed*broken.c:1'
    gives 0 '4 2' sh -c "$(2048 grade --size 1x2 --with driver.c class/a.c | command_in_note)"
}

@test "a Java class is found by its package and name, whatever its file is called" {
    long
    needs javac
    rules='package tiles;\npublic class Rules { public static int n() { return 7; } }'
    write Driver.java 'public class Driver { public static void main(String[] a) { System.out.println(tiles.Rules.n()); } }' \
        a/p/Rules-1.java "$rules" a/p/Window.java 'package tiles; import no.such.Gui; class Window {}' \
        a/lab/Rules.java 'class Rules { public static void main(String[] a) { oops } }' a/lab/Driver.java 'class Driver {' \
        b/x/Rules.java "$rules" b/y/Rules.java "${rules/7/8}" c/Rules.java "${rules/n()/m()}" d/Other.java 'class Other {}'
    runs_with 7 Driver.java a
    gives 0 8 2048 grade --run --with Driver.java --main 'y/*' b </dev/null
    write a/lib/junit.jar 'version 1'
    runs_with 7 Driver.java a
    verdicts 'not-run, not-run,' Driver.java c d
    sed -i 's/System.out/int n = "text"; &/' Driver.java
    refuses 'Driver.java: The build failed*String cannot be converted' 2048 grade --with Driver.java a
}

@test "a Python module is found by its name, and a script is given the student's sources" {
    needs python3
    write kit/driver.py 'import sys, rules\nprint(rules.n, *(path.split("/")[-1] for path in sys.argv[1:] if path[0] == "/"))' \
        kit/gui.py 'n = 1' a/week/rules.py 'import gui, part\nn = gui.n + part.n' a/week/gui.py 'import tk' a/week/part.py 'n = 6' \
        a/z.py 'oops(' a/draft/part.py 'n = 0' b/x/rules.py 'n = 1' b/y/rules.py 'n = 2' c/rules.py 'oops('
    runs_with '7 z.py part.py part.py rules.py' kit a
    gives 0 '2 rules.py rules.py' 2048 grade --run --with kit --main y/rules.py b </dev/null
    verdicts 'crash,' kit c
}

@test "JavaScript of either kind, whatever its package.json says" {
    needs node
    write driver.mjs 'console.log((await import(process.argv[2])).default)' a/src/n.js 'module.exports = 7' \
        a/package.json '{"type": "module"}' b/n.js 'export default 7' b/package.json '{"type": "commonjs"}'
    runs_with 7 driver.mjs a b
}

@test "a driver's #! line chooses its interpreter" {
    write driver.rb '#!/bin/sh\ncat "$1"' driver.py '#!/usr/bin/env sh\ncat "$1"' a/deep/n.rb 7 a/n.py 7
    runs_with 7 driver.rb a
    runs_with 7 driver.py a
}

@test "the course cs61b" {
    long
    needs javac
    course cs61b '2 \* tile' tile
}

@test "nothing in a submission is blamed on the driver" {
    long
    needs python3
    needs node
    write driver.py 'import rules' p/rules.py 'print(7)' p/__pycache__ '' driver.js 'require("./rules.js")' n/rules.js '' n/package.json '{"a": 1,}' \
        driver.c '#include "rules.c"\nint main(void) { return seven(); }' c/rules.c 'not C'
    runs_with 7 driver.py p
    run -1 2048 grade --with driver.js n
    verdicts 'not-run,' driver.c c
    write driver.py 'import' driver.js 'require('
    refuses 'driver.py: The build failed' 2048 grade --with driver.py p
    refuses 'driver.js: The build failed' 2048 grade --with driver.js n
}

@test "the course rice" {
    long
    needs python3
    course rice 'if self.cells != before' 'if self.cells != before and max(before) < 1024'
}

@test "the course mate" {
    long
    needs node
    course mate 'this.score += ' 'this.score += tile > 512 ? 0 : '
}

@test "the course ece220" {
    course ece220 '2 \* tile' tile
}

@test "the course columbia" {
    needs python3
    course columbia 'return max.*' 'return 0' --until 40
}
