# The score in the text around a board.
# shellcheck disable=SC2154 # run sets stderr
load ../helper

ROWS='2 0 0\n0 8 0\n0 0 4\n'

# scores INPUT SCORES: INPUT is for printf %b.
scores() {
    printf %b "$1" | gives 0 "$2" 2048 show --to '{score}'
}

@test "the samples that have a score give it" {
    cd "$SAMPLES/boards"
    gives 0 '90\n90\n90\n90\n90\n90' \
        2048 show --to '{score}' comments.txt line.txt object.json web.json gnome.saved chat.md
}

@test "a score is a whole number after score or points, above, beside or below" {
    for text in 'Score: 1200' 'SCORE 1,200' '# score = 1200' 'Your score is 1200.' 'Points,1200,900' \
        '| score ... 1200.0 |' 'High score: 9,000  Score: 1,200' 'Score:\n1200\nBest:\n9000' \
        'Points: 4  Score: 1200 (+4)'; do
        scores "$text\n$ROWS" 1200
        scores "$ROWS$text" 1200
    done
    scores '2 0\n0 4  Score: 1200' 1200
    scores '[[2,0],[0,4]] score: 1200' 1200
    scores 'Score: 8\n2 0\n0 4\n# Score: 1200\n# seed=7' 1200
}

@test "other numbers are not" {
    for text in 'Best score: 9000' 'high_score=9000' 'Score to beat: 900' 'Score: 12.5' 'Score: -4' \
        'Score +4' 'Get points! 12 levels' 'Underscore 12' '# 1200'; do
        scores "$text\n$ROWS" 0
    done
}

@test "a field comes first" {
    scores "Score: 8\n$ROWS# score=1200" 1200
    scores '{"Points": 8, "board": [[2,0]], "score": 1200}' 1200
}

@test "a key of JSON gives one" {
    scores '{"board": [[2,0]], "high_score": 9000, "SCORE": "1200"}\n[{"s": [[2,0],[0,4]], "points": 8}]' '1200\n8'
}

@test "each board takes the score on the side where the first has it" {
    scores "Score: 4\n${ROWS}Score: 8\nScore: 12\n$ROWS${ROWS/#/\\n}Score: 16" '4\n12\n0'
    scores "${ROWS}Score: 4\nScore: 8\n$ROWS\n${ROWS}Score: 12" '4\n0\n12'
    scores 'Score: 4\n2,0/0,4\nScore: 8\n2,0/0,4' '4\n8'
    scores '[[2 0]\n [0 4]]\nScore: 4\n[[2 0]\n [0 4]]\nScore: 8' '4\n8'
}

@test "a number alone on its line is the score of an only board" {
    scores "2048\n3\n1200\n$ROWS" 1200
    scores "1200\n${ROWS}1200\n2" 1200
    scores '4,,,\n128,,,\n2,0,0,0\n0,0,0,0\n0,0,0,0\n0,0,0,4' 128
    scores '1200\n[[2,0],[0,4]]' 1200
    scores "100\n$ROWS\n$ROWS" '0\n0'
    rejects "1200\n${ROWS}14" 'stdin:2: 1200 and 14 *--from'
}

@test "below a size and its rows, it is one even if it is a side or 2048, or there are more boards" {
    save='1 4\n2 0 0 4\n'
    scores "${save}4\n${save}2048\n" '4\n2048'
    scores "${save}Points: 1200\nTurns: 14\n" 1200
}

@test "a replay counts on from the score of its first board" {
    gives 0 104 2048 replay - -t '{score}' <<<$'Score: 100\n2 2\n0 0\nScore: 1\n4 0\n0 2'
}

@test "a state, a line and JSON are answered before any text below them is looked for" {
    mkfifo in
    2048 show -t '{max}' >out <in &
    exec 5>in
    for pair in '2,0/0,2:2' '{"board":[[4,0]]}:4' '[[8,0]]:8' '16 0\n0 0\n# seed=7:16'; do
        printf '%b\n' "${pair%:*}" >&5
        eventually grep -qx "${pair##*:}" out
    done
    exec 5>&-
    ends_with 0
}

@test "a score below one of those gets a warning" {
    for below in 'Score: 8' 8; do
        run -0 --separate-stderr 2048 show -t '{score}' <<<$'2,0/0,4\n'"$below"
        holds "$stderr" 'stdin:1: warning: the score below'
    done
}
