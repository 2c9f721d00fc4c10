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

@test "cases-and-diff.sh lists the cases that fail" {
    run -1 "$EXAMPLES/grade/cases-and-diff.sh" student one-merge.up.trailing
    same "$output" "$(printf 'two-pairs-up-%s\n' 1 2 3 4)"$'\n188 right, 4 wrong'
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
    cp "$EXAMPLES/grade/slides/right.c" download/leeann_LATE_17_901_my_game_2-1.c
    cp "$EXAMPLES/grade/slides/eager.c" 'download/müllerbo_2048_902_a, b.c'
    echo 'begin end.' >download/ngcy_19_903_game.pas
    echo hello | tee download/ngcy_19_text.html >download/=1+1_20_904_notes.txt
    "$EXAMPLES/grade/canvas/sort.sh" download class
    gives 0 'class/leeann_17/my_game_2.c\nclass/ngcy_19/game.pas\nclass/ngcy_19/text.html' ls class/lee*/* class/ng*/*
    2048 grade --report csv class/* >marks.csv 2>/dev/null || true
    gives 0 'Student,ID,Section,"2048, part 1 (77)"\n"'"'"'=1+1",20,,0.00\n"leeann",17,,12.00\n"müllerbo",2048,,10.00\n"ngcy",19,,' \
        "$EXAMPLES/grade/canvas/gradebook.sh" '2048, part 1 (77)' 12 <marks.csv
    touch download/stray
    run -2 "$EXAMPLES/grade/canvas/sort.sh" download class
}

@test "the workflow for GitHub grades a push" {
    needs_isolation
    mkdir grader submission
    cp "$EXAMPLES/grade/class/right.c" submission
    printf '2048:\n\tln -s "%s" 2048\n' "$PROGRAM" >grader/Makefile
    run -0 sh -ec "$(sed -n 's/^ *- run: //p' "$EXAMPLES/grade/github/grade.yml")"
    holds "$output" 'submission: pass, 8 of 8'
}

@test "menu/grade.sh passes the menu game" {
    needs_isolation
    cc -o game "$EXAMPLES/grade/menu/game.c"
    gives 0 'game: pass, 48 of 48 groups passed' "$EXAMPLES/grade/menu/grade.sh" game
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
    for call in 'play/bot.sh --size 2' play/demo.sh 'pipe/many-seeds.sh 2 0' pipe/mirror.sh \
        'grade/cases-and-diff.sh student' 'grade/menu/grade.sh game'; do
        PATH=$PWD/other:$PATH sh -c "project/examples/$call" <<<"$DEAD" >output || same "$call" 'a script that works'
        [[ -s output ]]
    done
}
