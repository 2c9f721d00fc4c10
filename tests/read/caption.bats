# The score in the text around a board.
load ../helper

# By the rules, these tiles have earned a multiple of 4 from 1000 to 1236.
ROWS='128 64 0\n32 8 0\n0 0 4\n'
NEXT='128 64 0\n32 8 0\n4 0 2\n'

# scores INPUT SCORES: INPUT is for printf %b.
scores() {
    printf %b "$1" | gives 0 "$2" 2048 show --to '{score}'
}

# doubts INPUT PATTERN: the score is refused, --score cures that, and a result without it is given.
doubts() {
    rejects "$1" "$2*--score"
    printf %b "$1" >input
    gives 0 12 sh -c '2048 show --score 12 --to {score} input | uniq'
    2048 show --to grid input && 2048 hint input && 2048 status input && 2048 move -q down input
}

@test "the samples that have a score give it" {
    cd "$SAMPLES/boards"
    gives 0 '90\n90\n90\n90\n90\n9000' \
        2048 show --to '{score}' comments.txt line.txt object.json web.json chat.md gnome.saved
}

@test "a plain score is believed whatever the tiles say, above, beside or below" {
    for text in 'Score: 9001' 'SCORE 9,001' '# score = 9001' 'Your score is 9001.' 'Points,9001,900' \
        '| score ... 9001.0 |' 'High score: 1,000  Score: 9,001' 'Score:\n9001\nBest:\n1000' \
        'Points: 4  Score: 9001 (+4)' 'Game over! Score 9001' 'Name: Ann   Score: 9001' \
        'Punkte: 1000\nScore: 9001' 'Score 2048 to win!\nScore: 9001'; do
        scores "$text\n$ROWS" 9001
        scores "$ROWS$text" 9001
    done
    scores '2 0\n0 4  Score: 9001' 9001
    scores '[[2,0],[0,4]] score: 9001' 9001
    scores 'Score: 8\n2 0\n0 4\n# Score: 9001\n# seed=7' 9001
}

@test "under any other label, or none, the score is the number that fits the tiles" {
    for text in 'Puntuación: 1000' '得分：1000    最高分：9000' 'Ходов: 104\nСчёт: 1000' 1000 '1000\n9000' \
        'Meilleur score : 9000\nVotre score : 1000' 'Punkte 1.000' 'Puntos: 1 000' 'Score: 1 000' \
        '2024-05-17 10:00\nPontos:\n1000' 'You have 1000 points' '2048\n3\n1000'; do
        scores "$text\n$ROWS" 1000
        scores "$ROWS$text" 1000
    done
    scores 'Score: 4 400\n512 64\n32 0' 4400
    scores '3,,,\n32,,,\n16,0,0,0\n0,0,0,0\n0,0,0,0\n0,0,0,4' 32
}

@test "the ends of the range fit, and the numbers next to them do not" {
    for pair in 996:0 1000:1000 1002:0 1236:1236 1240:0; do
        scores "Puntos: ${pair%:*}\n$ROWS" "${pair#*:}"
    done
}

@test "no other number is the score" {
    for text in 'Best score: 1000' 'high_score=1000' 'Average score: 12.5' 'Score +4' 'Moves:\n1000' \
        'Get points! 12 levels' 'Underscore 12' '# 9000' 'Fecha: 1000-05-17' 'Took 1000ms' 'Rekord: 9000'; do
        scores "$text\n$ROWS" 0
    done
    for text in 'Board size: 4 4' 'Size: 4' 'Press 4 to quit' 'New tile at (0, 4)' '0\n900'; do
        scores "$text\n4 0 0\n0 2 0\n0 0 0" 0
    done
    scores 'Welcome to 2048\n256 32\n16 0' 0
}

@test "a number that may be the score, and may not, is a question for the user" {
    doubts "20240517\n$ROWS" 'stdin:2: 20240517 *from 1000 to 1236'
    doubts "${ROWS}11" '11 may be the score'
    doubts "Last score: 900\n$ROWS" '900 may be the score'
    doubts "Score 2048 to win!\n$ROWS" '2048 may be the score'
    doubts "Punkte: 1000\nRekord: 1200\n$ROWS" '1200 and 1000 both fit'
    doubts 'Züge: 8\n8 2\n0 0' '8 fits the tiles as a score, but'
    doubts "Ziel: 1024\n$ROWS" '1024 fits the tiles as a score, but'
    doubts "Score: 12.5\n$ROWS" 'not a whole number'
    doubts '{"board": [[2,0],[0,4]], "score": -4}' 'not a whole number'
    doubts '{"board": [[2,0],[0,4]], "score": NaN}' 'not a whole number'
}

@test "a field comes first" {
    scores "Score: 8\n$ROWS# score=1200" 1200
    scores '{"Points": 8, "board": [[2,0]], "score": 1200}' 1200
}

@test "a key of JSON gives one, also from the object around the board or beside it" {
    board='[[128,64,0],[32,8,0],[0,0,4]]'
    scores '{"board": [[2,0]], "highScore": 9000, "SCORE": "1200"}\n[{"s": [[2,0],[0,4]], "points": 8}]' '1200\n8'
    scores "{\"prev_score\": 1004, \"board\": $board, \"current_score\": 1008}" 1008
    scores "{\"puntos\": 1008, \"jugadas\": 104, \"board\": $board}" 1008
    scores "{\"score\": 1008, \"game\": {\"grid\": $board}}" 1008
    scores "{\"stats\": {\"score\": 1008}, \"grid\": $board}" 1008
}

@test "each label is for the board below it if it came above the first, and else for the one above" {
    scores "Score: 4\n${ROWS}Score: 8\nScore: 12\n$ROWS${ROWS/#/\\n}Score: 16" '4\n12\n0'
    scores "${ROWS}Score: 4\nScore: 8\n$ROWS\n${ROWS}Score: 12" '4\n0\n12'
    scores 'Score: 4\n2,0/0,4\nScore: 8\n2,0/0,4' '4\n8'
    scores '[[2 0]\n [0 4]]\nScore: 4\n[[2 0]\n [0 4]]\nScore: 8' '4\n8'
    scores "Zug 1\n${ROWS}Punkte: 1000\nZug 2\n${NEXT}Punkte: 1004" '1000\n1004'
    scores "1000\n$ROWS\n1004\n$NEXT" '1000\n1004'
    scores "100\n$ROWS\n$ROWS" '0\n0'
}

@test "in a whole game, the first boards show which label is the score" {
    for seed in 1 2 3 4 5 6; do
        2048 new -s "$seed" | 2048 auto --effort 1 --until 60 --trace >states
        2048 show -t 'Ход: {moves}  Счёт: {score}  Рекорд: 400\n{grid}' states >game
        gives 0 "$(2048 show -t '{score}' states)" 2048 show -t '{score}' game
        2048 show -t 'Turn: {moves}\n{grid}' states | gives 0 0 sh -c '2048 show -t {score} | uniq'
    done
}

@test "below a size and its rows, a side or 2048 may be the score too" {
    scores '1 4\n2 0 0 4\n4\n1 4\n256 64 16 0\n2048\n' '4\n2048'
    scores '1 4\n2 0 0 4\nPoints: 1200\nTurns: 14\n' 1200
}

@test "a series counts on from its first score only if that is counted by the rules" {
    replays() {
        printf %b "$1" | gives 0 "$2" 2048 replay - -t '{score}' "${@:3}"
    }
    replays 'Score: 100\n2 2\n0 0\nScore: 104\n4 0\n0 2' 104
    replays 'Score: 100\n2 2\n0 0\n\n4 0\n0 2' 104
    replays 'Score: 4\n2 2\n0 0\nScore: 8\n4 0\n0 4\nScore: 10\n4 4\n2 0' 4
    replays 'Last score: 900\n2 2\n0 0\nScore: 0\n4 0\n0 2\nScore: 0' 4
    replays '[{"g": [[4,4],[0,0]], "sum_score": 8}, {"g": [[8,0],[0,2]], "sum_score": 10}]' 8
    replays 'Züge: 8\n8 2\n0 2\nZüge: 9\n8 4\n2 0' 4
    replays 'Punkte: 8\n8 2\n0 2\nPunkte: 12\n8 4\n2 0' 12
    replays '2,2/0,0 score=0\n4,0/0,2 score=4' 24 --score 20
}

@test "a state, a line and JSON are answered before any text below them is looked for" {
    mkfifo in
    2048 show -t '{max} {score}' >out <in &
    exec 5>in
    for pair in '2,0/0,2:2' '{"board":[[4,0]]}:4' '[[8,0]]:8' '16 0\n0 0\n# seed=7:16'; do
        printf '%b\n' "${pair%:*}" >&5
        eventually grep -qx "${pair##*:} 0" out
    done
    exec 5>&-
    ends_with 0
}

@test "a score below one of those is read from a file, and is an error from a pipe" {
    for text in '8,0/0,4\nScore: 16' '[[8,0],[0,4]]\n16' '8 0\n0 4\n# seed=7\nPuntos: 16'; do
        write file "$text"
        gives 0 16 2048 show -t '{score}' file
        rejects "$text" 'stdin:1: there may be a score below*file*--score'
        reads "$text" 8,0/0,4
    done
}
