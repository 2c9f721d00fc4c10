# grade/slide/answer.c: finding the answer in what a program prints.
# shellcheck disable=SC2016 # the submissions are scripts
load common

@test "right programs pass however they print" {
    2048 grade -j 4 right commas tabs framed lists dots colour wide trailing flat crlf echo prompt \
        banner banner.dots half-framed -- student '{}'
    2048 grade -j 4 --check spawn,score,status,exit game.framed.echo -- student '{}'
}

@test "--check tokens demands the numbers and nothing else, spaced in any way" {
    2048 grade --check tokens flat crlf wide -- student '{}'
    2048 grade --check tokens -- sh -c 'student | tr " " "\n"'
    run -1 2048 grade --check tokens --size 1x2 --feedback . 'Move: 2 4' 2,4 '2 4 2 4' 2 '02 4' -- echo '{}'
    holds "$output" '5  unreadable: '
    holds "$(<2.txt)" 'unreadable, no mark*and nothing else'
    run -1 2048 grade --check tokens -- student gap.flat
    holds "$output" 'wrong, *gap: '
    refuses "'--check tokens' allows nothing but" 2048 grade --check tokens,score -- student
}

@test "won't is no win, and a score may have commas" {
    echo $'Illegal moves won\'t count. They WON\xe2\x80\x99T.' >remark
    for edit in 's/\([0-9]\)\([0-9]\{3\}\)$/\1,\2/' 's/$/,12 moves/'; do
        printf '%s\n' "/Score/$edit" '/Score/r remark' >script
        2048 grade --check spawn,score,status -- sh -c 'student game | sed -f script'
    done
}

@test "a game need not tell of a loss on a board that was dead before the move" {
    2048 grade --check spawn,score,status -- student game.looks-after-change.exits-0
}

@test "words beside the rows do not hide them, even after an echo of the input" {
    for side in '1s/$/ Score 4/; 2s/$/  best 2048/' $'1,3s/$/ \xe5\x88\x86 12/'; do
        2048 grade -- sh -c "student | sed '$side'"
    done
    2048 grade -- sh -c "student echo | sed '7s/\$/ after/'"
    run -1 2048 grade -- sh -c "student gap.up | sed '1s/\$/ Score 4/'"
    holds "$output" 'wrong, *gap: '
}

@test "rows and cells may be placed by cursor codes, in any order, and then cleared" {
    submission cells 'student "$1" | awk "{ for (i = NF; i; i--) s = \"\033[\" 2 * NR \";\" 6 * i \"H\" \$i s }
        END { printf \"%s\", s }"; printf "$2"'
    2048 grade -- ./cells right '\033[H\033[2JBye'
    run -1 2048 grade --size 1x2 --report json -- printf '\033[2;12H4\033[2;6H2'
    holds "$output" '"verdict":"wrong"*"actual":\[\[2,4]]'
}

@test "the answer is found after any number of rows of debugging" {
    2048 grade --size 1x2 --input '{grid}' -- sh -c 'yes 2 2 | head -n 99; echo; exec "$@"' sh "${SLIDE[@]}"
}

@test "an answer may be inside JSON, but JSON for debugging does not hide one" {
    for script in 'echo "{\"result\": $("$@" -t json | sed "s/[^:]*://; s/\".*//")}"' \
        'echo 2 2; grid=$("$@" | sed G); echo "${grid}"; echo 0' '"$@"; echo "{\"was\": [[64, 0], [0, 0]]}"' 'echo "[[1, [2"; "$@"'; do
        2048 grade --size 2 --input '{grid}' -- sh -c "$script" sh "${SLIDE[@]}"
    done
}

@test "the score may have a label in any language, and another number may follow it" {
    for edit in 's/Score/Puntuación/' 's/Score: [0-9]*/&  Best score: 9000/' 's/Score/Old score: 0, new score/'; do
        2048 grade --check spawn,score -- sh -c "student game | sed '$edit'"
    done
}

@test "a right board among other words earns 0 under tokens or --exact, and is not called a game" {
    for option in --check=tokens --exact; do
        run -1 2048 grade "$option" -- sh -c 'echo Result:; student'
        holds "$output" 'unreadable, 0 of 48 groups passed*no board in the required form*nothing else'
        [[ $output != *'whole game'* ]]
    done
}
