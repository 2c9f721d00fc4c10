load ../helper

EXAMPLES=$ROOT/examples

# play KEYS: KEYS is for printf %b. The terminal's modes are saved before and after.
play() {
    # shellcheck disable=SC2016 # it is a script
    printf %b "$1" | terminal sh -c 'stty -g >before; trap : INT; "$0" game; echo "status $?"; stty -g >after' \
        "$EXAMPLES/play/play.sh"
    cmp before after
}

@test "play.sh takes arrows, wasd and hjkl, undoes, hints, and keeps all in one file" {
    echo 'start seed=7' >game
    run -0 play '\033[D\033OAdjhu?q'
    holds "$output" 'Hint: [lurd]*'$'\e''\[?25h'
    gives 0 'start seed=7\nL\nU\nR\nD' cat game
    gives 0 'after\nbefore\ngame' ls -A
}

@test "play.sh clears each line that it draws to the end" {
    echo 'start 2,0/4,0' >game
    run -0 play aq
    holds "$output" 'No tile can go'
    gives 1 '' grep -v -e $'\e\\[K$' -e 'status 0$' <<<"$output"
}

@test "play.sh starts a new game when there is none, or when asked twice" {
    run -0 play uq
    holds "$output" 'Nothing to undo'
    echo "start $DEAD" >game
    run -0 play nnq
    holds "$output" 'Drop this game'
    same "$(<game)" "start $DEAD"
    run -0 play nyq
    gives 1 '14 0' 2048 replay -t '{empty} {moves}' game
}

@test "play.sh plays a plain state too, without undo" {
    echo "$SEVEN" >game
    run -0 play auq
    holds "$output" 'no history'
    same "$(<game)" "$SEVEN_LEFT"
    gives 0 'after\nbefore\ngame' ls -A
}

@test "play.sh tells of a win and of the end, and restores the terminal on Ctrl-C" {
    echo 1024,1024/0,0 >game
    run -0 play aq
    holds "$output" 'You won!'
    echo "$DEAD" >game
    run -0 play q
    holds "$output" 'Game over'
    # A shell may put off its trap until the key that it is waiting for comes.
    run -0 play '\003q'
    holds "$output" 'status 130'
}

@test "play.sh refuses an option, and a file that is no game" {
    run -2 "$EXAMPLES/play/play.sh" --help
    holds "$output" usage
    echo hello >game
    run -0 play ''
    holds "$output" 'no board*status 2'
}

@test "bot.sh plays to a loss or a win" {
    gives 0 '2 0 0 0\n0 0 0 0\n8 8 0 0\n2 32 2 0\nWon with 148 points in 22 moves.' \
        "$EXAMPLES/play/bot.sh" --seed 7 --target 32
    holds "$("$EXAMPLES/play/bot.sh" --seed 7 --size 2)" 'Lost with '
}

@test "mirror.sh keeps the fields" {
    gives 0 '4 2\n16 8\n# score=4 moves=0 seed=7 size=2x2 status=lost' "$EXAMPLES/pipe/mirror.sh" <<<"$DEAD score=4 seed=7"
}

@test "many-seeds.sh counts every game" {
    run -0 "$EXAMPLES/pipe/many-seeds.sh" 6 0
    holds "$output" '#*won 0 of 6 (0%)'
    # The line for GNU parallel, in the script's comment.
    line=$(sed -n "s/.*parallel .*'\(.*\)'/\1/p" "$EXAMPLES/pipe/many-seeds.sh")
    same "$(sh -c "${line//\{\}/1} --until 0" | grep -c '^[24]$')" 100
}

@test "the example slides have the faults that its names promise" {
    run -1 2048 grade --report csv "$EXAMPLES"/grade/slides/*
    same "$(cut -d , -f 2,5 <<<"$output")" 'verdict,mistakes
wrong,double-merge
wrong,missed-merge wrong-pair
pass,
wrong,no-move'
}

@test "the assignment's script marks a class with weights, on the public and the private cases" {
    long
    needs python3
    cp -R "$EXAMPLES"/grade/assignment/* .
    gives 1 'submission,verdict,earned,total,mistakes
solutions/one-move.py,wrong,80,100,no-move
solutions/right.c,pass,100,100,
solutions/unseeded.awk,wrong,72,100,bad-spawn' ./grade.sh --cases private --report csv solutions/*
}

@test "the assignment's other script lists the cases that fail, by plain diff" {
    long
    cd "$EXAMPLES/grade/assignment"
    cc -o "$BATS_TEST_TMPDIR/right" solutions/right.c
    gives 0 '195 right, 0 wrong' ./diff.sh "$BATS_TEST_TMPDIR/right"
    run -1 ./diff.sh awk -f solutions/unseeded.awk --
    holds "$output" $'lists-1\n*slide-left-1\n* right, * wrong'
}

# shellcheck disable=SC2016,SC2030 # it is a script, and each test has its own PATH
@test "run_autograder marks nested sources, shows the compiler's messages, and guards the results" {
    long
    ((EUID == 0)) || skip 'Gradescope runs it as root'
    needs setpriv
    unprivileged --version
    mkdir -p submission/week/three results
    mkdir -m 777 scratch
    export AUTOGRADER=$PWD PATH=$PWD:$PATH TMPDIR=$PWD/scratch
    cp "$EXAMPLES/grade/slides/eager.c" submission/week/three
    "$EXAMPLES/grade/gradescope/run_autograder"
    holds "$(<results/results.json)" '{"score":40,*double-merge'
    echo 'int main(void) { return missing; }' >submission/week/three/eager.c
    "$EXAMPLES/grade/gradescope/run_autograder"
    holds "$(<results/results.json)" '{"score":0,*eager.c:1*missing'
    rm -r submission/week
    mkdir -p source/driver
    sed 's/^int main/int not_main/; s/^static //' "$EXAMPLES/grade/slides/right.c" >submission/part.c
    echo 'int not_main(void); int main(void) { return not_main(); }' >source/driver/driver.c
    "$EXAMPLES/grade/gradescope/run_autograder"
    holds "$(<results/results.json)" '{"score":48,'
    rm -r source submission/part.c
    echo "echo forged >'$AUTOGRADER/results/results.json'; exit 9" >submission/a.sh
    "$EXAMPLES/grade/gradescope/run_autograder"
    holds "$(<results/results.json)" '{"score":0,*Permission denied'
}

# shellcheck disable=SC2016 # it is a script
@test "setup.sh installs a package for each language, and then the program" {
    printf '#!/bin/sh\necho "${0##*/} $*"\n' | tee make sha256sum tar >apt-get
    printf '#!/bin/sh\nprintf "openjdk-%%s-jdk-headless\\n" 8 21 11\n' >apt-cache
    printf '#!/bin/sh\necho "0  node-v24.1.0-linux-x64.tar.gz"\n' >curl
    chmod +x make sha256sum tar apt-get apt-cache curl
    run -0 env PATH="$PWD:/usr/bin:/bin" TMPDIR="$PWD" "$EXAMPLES/grade/gradescope/setup.sh"
    holds "$output" 'apt-get install*build-essential*ncurses*openjdk-21-jdk*python3*sha256sum*tar -xzf node-v24*make -C /autograder/source install'
}

@test "the scripts for Canvas go from its download to its gradebook" {
    mkdir download
    cp "$EXAMPLES/grade/slides/right.c" download/student1_LATE_17_901_my_game_2-1.c
    cp "$EXAMPLES/grade/slides/eager.c" 'download/stüdent2_2048_902_a, b.c'
    echo 'begin end.' >download/student3_19_903_game.pas
    echo hello >download/student3_19_text.html
    cp "$EXAMPLES/grade/slides/right.c" download/=1+1_20_904_a.c
    "$EXAMPLES/grade/canvas/sort.sh" download class
    gives 0 'class/student1_LATE_17/my_game_2.c\nclass/student3_19/game.pas\nclass/student3_19/text.html' ls class/stu*/*
    2048 grade --report csv class/* >marks.csv 2>/dev/null || true
    "$EXAMPLES/grade/canvas/gradebook.sh" '2048, part 1 (77)' 12 <marks.csv >import.csv 2>errors
    gives 0 'Student,ID,Section,"2048, part 1 (77)"\n"'"'"'=1+1",20,,12.00\n"student1",17,,12.00\n"stüdent2",2048,,10.00' cat import.csv
    holds "$(<errors)" 'student3_19: this has no mark'
    touch download/stray
    run -2 "$EXAMPLES/grade/canvas/sort.sh" download class
}

@test "canvas/sort.sh takes off what Canvas added to a name, and loses no file" {
    write download/student1_1_10_Game-0b5e7c1a-93d2-4f60-8a11-c07d2e9f4b36.class.js a download/student1_1_11_Makefile-2 b \
        download/student1_1_12_rules-1-3.py c download/student1_1_13_game-2048.c d \
        download/student2_2_20_part-1.c e download/student2_2_21_part.c '#include "step-2.h"' download/student2_2_22_step-2.h f \
        download/anon_x7Kp2_30_2048_3_a.c g download/LATE_anon_12345_31_b-1.c h download/anon_Qr8sT_link.html i
    gives 0 '' "$EXAMPLES/grade/canvas/sort.sh" download class
    same "$(cd class && echo */*)" "$(xargs <<<'LATE_anon_12345/b.c anon_Qr8sT/link.html anon_x7Kp2/2048_3_a.c
        student1_1/Game.class.js student1_1/Makefile student1_1/game-2048.c student1_1/rules.py
        student2_2/part-1.c student2_2/part.c student2_2/step-2.h')"
    write later/student1_1_40_rules-4.py newer
    "$EXAMPLES/grade/canvas/sort.sh" later class
    gives 0 newer cat class/student1_1/rules*
}

@test "gradebook.sh gives its usage, and refuses a mark that could reach the wrong student" {
    for points in '' ten 1.2.3; do
        run -2 "$EXAMPLES/grade/canvas/gradebook.sh" 'Game (7)' $points </dev/null
        holds "$output" usage:
    done
    write anonymous 'submission,verdict,earned,total,mistakes\nclass/anon_12345,pass,8,8,' \
        twice 'submission,verdict,earned,total,mistakes\nclass/student1_5,wrong,7,8,gap\nclass/student1_LATE_5,pass,8,8,'
    run -2 "$EXAMPLES/grade/canvas/gradebook.sh" 'Game (7)' 2.5 <anonymous
    holds "$output" SpeedGrader
    run -2 "$EXAMPLES/grade/canvas/gradebook.sh" 'Game (7)' 2.5 <twice
    holds "$output" 'student1_LATE_5 and student1_5 are one student'
}

# shellcheck disable=SC2016 # a name is only text
@test "moodle/sort.sh makes one submission of a student's folders, or of a flat list" {
    write folders/'student 1_7_assignsubmission_file'/src/my_game.c a folders/'student 1_7_assignsubmission_onlinetext'/onlinetext.html b \
        folders/'-$(student2)_8_assignsubmission_file_'/main.py c \
        flat/'student 1_7_assignsubmission_file_my_game.c' a flat/'student 1_7_assignsubmission_file_my_game.h' b \
        flat/'Default group_assignsubmission_onlinetext_onlinetext.html' c
    "$EXAMPLES/grade/moodle/sort.sh" folders a
    "$EXAMPLES/grade/moodle/sort.sh" flat b
    same "$(find a b -type f | sort)" 'a/-$(student2)_8/main.py
a/student 1_7/onlinetext.html
a/student 1_7/src/my_game.c
b/Default group/onlinetext.html
b/student 1_7/my_game.c
b/student 1_7/my_game.h'
    touch flat/stray
    run -2 "$EXAMPLES/grade/moodle/sort.sh" flat b
}

@test "each sort.sh takes the zip itself, gives its usage, and leaves nothing behind" {
    needs bsdtar
    write canvas/student1_7_90_game.c a moodle/student1_7_assignsubmission_file/game.c a broken.zip PK
    mkdir scratch empty
    for site in canvas moodle; do
        (cd $site && bsdtar -acf ../$site.zip -- *)
        TMPDIR=$PWD/scratch gives 0 '' "$EXAMPLES/grade/$site/sort.sh" $site.zip $site-class
        gives 0 a cat $site-class/student1_7/game.c
        for download in broken.zip missing empty; do
            TMPDIR=$PWD/scratch run -2 "$EXAMPLES/grade/$site/sort.sh" $download class
        done
        run -2 "$EXAMPLES/grade/$site/sort.sh" --help
        holds "$output" usage:
    done
    gives 0 '' ls -A scratch
    [[ ! -e class ]]
}

@test "the driver for CS 61B marks a GameLogic by the same command as a Model" {
    needs javac
    mkdir class
    cp -R "$ROOT/tests/samples/courses/cs61b-logic" class/right
    cp -R class/right class/wrong
    sed '/if (ahead == tile)/d' class/right/GameLogic.java >class/wrong/GameLogic.java
    run -1 2048 grade --with "$EXAMPLES/grade/courses/cs61b" --check score,status --report csv class/*
    holds "$output" 'class/right,pass,*class/wrong,wrong,*,double-merge'
}

@test "Columbia's Grid has each way to move, and changes its rows in place" {
    needs python3
    PYTHONPATH=$EXAMPLES/grade/courses/columbia gives 0 '[4, 4, 2]\nTrue [0, 4] False\nTrue [[0, 0], [0, 4]] None' python3 -B -c '
from course import NewGrid
grid, tiles = NewGrid(2), [2, 2, 4, 2]
grid.merge(tiles)
print(tiles)
top = grid.map[0] = [2, 2]
print(grid.moveLR(True), top, grid.moveUD())
grid.setCellValue((-1, 0), 8)
print(grid.moveUD(down=True), grid.map, grid.move(4))'
}

@test "the workflow for GitHub grades a push" {
    needs_isolation
    mkdir grader submission
    cp "$EXAMPLES/grade/class/right.c" submission
    printf '2048:\n\tln -s "%s" 2048\n' "$PROGRAM" >grader/Makefile
    run -0 sh -ec "$(sed -n 's/^ *- run: //p' "$EXAMPLES/grade/github/grade.yml")"
    holds "$output" 'submission: pass, 8 of 8'
    holds "$(<"$EXAMPLES/grade/github/grade.yml")" 'vars.GRADER*token:*secrets.GRADER_TOKEN || github.token'
}

@test "the examples in Python play a game, step many, and load a dataset" {
    needs python3
    holds "$("$EXAMPLES/play/coprocess.py" 7)" '[1-9]* points in [1-9]* moves'
    holds "$("$EXAMPLES/pipe/environments.py" 3 200)" '600 steps, [1-9]* games ended, [1-9]* points'
    holds "$("$EXAMPLES/pipe/dataset.py" best.csv 1)" '[1-9]* boards: * down, * left, * right, * up'
    2048 verify --check move best.csv
}

@test "play.sh takes a seed and a size, and offers the review of a lost game" {
    run -0 terminal "$EXAMPLES/play/play.sh" --seed 7 --size=2 game < <(repeat 12 awds && printf 'r q')
    holds "$output" 'Game over. Press r to review*risk*Press any key'
    gives 0 '7 2x2' 2048 show -t '{seed} {size}' game
    run -2 "$EXAMPLES/play/play.sh" --seed 8 game
}

@test "menu/grade.sh passes the menu game" {
    needs_isolation
    cc -o game "$EXAMPLES/grade/menu/game.c"
    gives 0 'game: pass, 52 of 52 groups passed\nProgram: the submission itself, run by the command' "$EXAMPLES/grade/menu/grade.sh" game
}

# shellcheck disable=SC2031 # each test has its own PATH
@test "the scripts run the 2048 above them, though another comes first on the PATH" {
    long
    needs_isolation
    mkdir other project
    ln -s "$(command -v false)" other/2048
    ln -s "$PROGRAM" project/2048
    cp -R "$EXAMPLES" project
    cc -o game "$EXAMPLES/grade/menu/game.c"
    cc -o right "$EXAMPLES/grade/assignment/solutions/right.c"
    for call in 'play/bot.sh --size 2' play/demo.sh 'pipe/many-seeds.sh 2 0' pipe/mirror.sh \
        'grade/assignment/diff.sh ./right' 'grade/assignment/grade.sh right' 'grade/menu/grade.sh game'; do
        PATH=$PWD/other:$PATH sh -c "project/examples/$call" <<<"$DEAD" >output || same "$call" 'a script that works'
        [[ -s output ]]
    done
}
