# grade --run, in commands/grade.c.
# shellcheck disable=SC2016 # the submissions are scripts
load common

@test "--run passes on the input, the output and the status" {
    write a.sh 'cat; echo oh >&2; exit 5' b.sh 'kill -SEGV $$' c.sh 'sleep 60'
    run -5 2048 grade --run a.sh <<<hello
    same "$output" $'hello\noh'
    printf 'a\r\nb\r\0' >input
    2048 grade --run -- cat <input >output
    cmp input output
    run -139 2048 grade --run b.sh </dev/null
    refuses 'did not end in time' 2048 grade --run --timeout 0.05 c.sh </dev/null
    refuses 'one submission' 2048 grade --run a.sh b.sh
}

@test "--run lets a person play, and keeps the game's strings from their terminal" {
    printf '%s\n' 'printf "\033]0;title\007key?"; read -r key; echo "got $key"; exit 3' >a.sh
    run -0 terminal sh -c 'stty -g >before; 2048 grade --task game --run a.sh; echo "status $?"; stty -g >after' <<<w
    holds "$output" 'key?*got w*status 3'
    [[ $output != *$'\e]'* ]]
    cmp before after
}

@test "with --no-isolate, a script that can be started runs where the grader was started" {
    write a.sh '#!/bin/sh\ntouch ran; echo 7'
    chmod +x a.sh
    gives 0 7 2048 grade --run --no-isolate a.sh </dev/null
    [[ -e ran ]]
}

@test "no title or clipboard code reaches a terminal in any task, and a pipe gets every byte" {
    printf '%s\n' 'printf "\033]52;c;eA==\007\033[21t\302\235x\033[1mbold\033"; printf "]0;title\007" >&2' >a.sh
    run -0 terminal sh -c '2048 grade --run a.sh </dev/null'
    holds "$output" $'\e\\[1mbold'
    [[ $output != *$'\e]'* && $output != *'[21t'* && $output != *$'\302\235'* ]]
    2048 grade --run a.sh </dev/null 2>/dev/null | cmp - <(sh a.sh 2>/dev/null)
}

@test "--run at a terminal says how the input is ended" {
    write a.sh 'cat'
    run -0 terminal 2048 grade --run a.sh <<<$'2 2\n\004'
    holds "$output" 'press Ctrl-D'
    gives 0 '2 2' 2048 grade --run a.sh <<<'2 2'
}
