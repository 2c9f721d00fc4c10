load ../helper

@test "status prints a word a board, and exits by the last" {
    gives 0 playing 2048 status <<<2,2/4,8
    gives 3 won 2048 status <<<2048,2/4,8
    gives 4 'won\nlost' 2048 status <<<$'4096,0/0,0\n'"$DEAD"
}

@test "status follows the target, and not what the input claims" {
    gives 4 lost 2048 status <<<"$DEAD status=won"
    gives 3 won 2048 status --target 16 <<<"$DEAD"
    gives 4 '' 2048 status -q --target none <<<2048,2/4,8
}
