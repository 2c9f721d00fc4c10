# grade/exam.c and kit/build/list.awk: finding a submission's program by trying.
load common

# Few cases are enough to tell these programs apart.
FEW=(--weight '*=0,merge-once-*=1,slide-left=1')
EAGER=$ROOT/examples/grade/slides/eager.c
OTHER='#include <stdio.h>\nint main(void) { puts("What is your name?"); }'

# copies SOURCE PATH...
copies() {
    for path in "${@:2}"; do
        mkdir -p "${path%/*}" && cp "$1" "$path"
    done
}

@test "the program is the one that answers, whatever it is called, and the note says which" {
    write hw/main.c "$OTHER" hw/game.c 'int main(void) { oops }' hw/run.sh 'exit 1'
    copies "$RIGHT" 'hw/old/Test copy.c'
    run -0 2048 grade "${FEW[@]}" hw
    holds "$output" 'Program: old/Test copy.c, built with *These were tried*main.c: unreadable*game.c: not-run'
    holds "$(2048 grade "${FEW[@]}" --report json hw)" '"program":"old/Test copy.c"'
}

@test "main at the top is the program if it answers, and nothing else is then tried" {
    copies "$EAGER" hw/project/main.c
    copies "$RIGHT" hw/project/draft/main.c
    run -1 2048 grade "${FEW[@]}" hw
    holds "$output" 'wrong, 1 of 5*Program: project/main.c'
    [[ $output != *tried* ]]
}

@test "several that answer differently get no mark, until --main names one" {
    copies "$EAGER" hw/v1/main.c
    copies "$RIGHT" hw/v2/main.c
    run -1 2048 grade "${FEW[@]}" hw
    holds "$output" 'ungraded, several-programs*v1/main.c: wrong, 1 of 5*v2/main.c: pass, 5 of 5'
    2048 grade -q "${FEW[@]}" --main 'v2/*.c' hw
    run -1 2048 grade "${FEW[@]}" --main v1/main.c hw
    echo 2 2 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 >case
    holds "$(command_in_note <<<"$output")" '--run *--main ./v1/main.c ./hw'
    run -0 2048 grade --run hw <case
    holds "$output" 'running ./v1/main.c; --main names another'
    run -1 2048 grade --main 1/main.c hw
    holds "$output" "not-run*No file matches --main '1/main.c'"
    cp "$RIGHT" hw/v1/main.c
    2048 grade -q "${FEW[@]}" hw
}

@test "rival definitions are rival programs" {
    sed 's/^int main(.*/int start(void)/' "$RIGHT" >right.c
    sed 's/^int main(.*/int start(void)/' "$EAGER" >eager.c
    write hw/main.c 'int start(void);\nint main(void) { return start(); }'
    copies right.c hw/rules.c
    copies eager.c 'hw/rules - Copy.c'
    run -1 2048 grade "${FEW[@]}" hw
    holds "$output" 'several-programs*main.c with rules - Copy.c: wrong*main.c with rules.c: pass'
    mv hw/main.c driver.c
    run -1 2048 grade "${FEW[@]}" --with driver.c hw
    holds "$output" several-programs
    2048 grade -q "${FEW[@]}" --with driver.c --main rules.c hw
}

@test "a unit test that prints its own board is no rival" {
    write hw/check.c '#include <stdio.h>\nint main(void) { puts("2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"); }'
    copies "$RIGHT" hw/slide.c
    2048 grade -q "${FEW[@]}" hw
}

@test "of many exercises only the likeliest are tried, and a whole class is not passed on a few" {
    for number in $(seq 30); do
        write "hw/week$number.sh" 'echo Hello' "class/$number/a.sh" "exec '$BUILD/tools/student'"
    done
    write hw/z.sh "# 2048: merge the tiles\nexec '$BUILD/tools/student'"
    run -0 2048 grade --no-isolate "${FEW[@]}" hw
    holds "$output" 'Program: z.sh*and 23 less likely, which were not tried'
    run -1 2048 grade --no-isolate "${FEW[@]}" class
    holds "$output" several-programs
}

@test "a program that answers some cases has a mark, and one that answers none has a reason" {
    submission some "cat >board; tail -n 1 board | grep -qx 3 || exec '$BUILD/tools/student' <board"
    submission none 'echo "no-tool: several-programs: NameError: name" >&2; exit 127'
    run -1 --separate-stderr 2048 grade --report json some none -- sh '{}' "$BUILD/tools/student"
    holds "${lines[0]}" '"no-output","earned":36'
    holds "${lines[1]}" '"crash","earned":null*"failed":\[]*"reason":"The program ended in an error. no-tool: '
}
