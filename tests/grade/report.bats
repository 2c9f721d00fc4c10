# grade/report.c: the reports for spreadsheets and programs.
load common

@test "csv, json and gradescope have their keys" {
    gives 1 'submission,verdict,earned,total,mistakes\none-merge.up,wrong,47,48,one-merge' \
        2048 grade --report csv one-merge.up -- student '{}'
    gives 0 '{"submission":"right","verdict":"pass","earned":48,"total":48,"mistakes":[],"verdicts":{"not-run":0,"wrong":0,"timeout":0,"flood":0,"crash":0,"unreadable":0,"no-output":0,"pass":192},"failed":[],"unreached":[],"program":"right"}' \
        2048 grade --report json right -- student '{}'
    run -1 2048 grade --report json -- student one-merge.up
    holds "$output" '"failed":\["two-pairs-up"\],*"example":{"board":*,"direction":"up","expected":*,"actual":'
    run -1 2048 grade --report gradescope -- student one-merge.up
    same "${lines[0]}" '{"score":47,"tests":['
    same "$(grep -c '"score":1,"max_score":1,.*"visibility":"visible"}' <<<"$output")" 47
    holds "$output" '{"name":"two-pairs-up","score":0,"max_score":1,"output":"*one-merge: '
    run -1 2048 grade --report gradescope ./missing
    holds "$output" 'not-run: *Check its name*missing (not-run): '
    run -1 2048 grade --size 1x2 --report gradescope -- false
    holds "${lines[0]}" '"score":0,*crash: The program ended in an error'
}

@test "names and output stay inert" {
    run -1 2048 grade --report csv '=1+1' 'a,"b'
    holds "$output" $'\n"\'=1+1",not-run*\n"a,""b",not-run'
    run -1 2048 grade --report json $'a"\\\e\xff'
    holds "$output" '{"submission":"a\\"\\\\\\u001b'
    submission $'red\e[31m' 'printf "\033]0;title\007" >&2; exit 3'
    run -1 2048 grade --size 1x2 $'red\e[31m'
    holds "$output" 'crash*title'
    [[ $output != *$'\e'* ]]
}

@test "--report groups has a column for each group" {
    echo 'begin end.' >c.pas
    run -2 --separate-stderr 2048 grade --report groups "$ROOT/examples/grade/slides/eager.c" c.pas
    same "$(cut -d , -f 2-5,29 <<<"$output" | xargs)" 'verdict,earned,total,slide-left,merge-once-left wrong,40,48,1,0 ungraded,,48,,'
}

@test "a group that play did not reach is left out, and Gradescope scales the rest" {
    share_steady_world
    set -- --task game --until 100 -- game size=6 always
    run -1 2048 grade --report json "$@"
    holds "$output" '"earned":6,"total":7,*"unreached":\["ends"]'
    run -1 2048 grade --report groups "$@"
    holds "$output" ',wrong,6,7,1,1,1,1,1,0,1,'
    run -1 2048 grade --report gradescope "$@"
    holds "$output" '{"score":6.857143,*"name":"ends","score":0,"max_score":0'
}
