load ../helper

@test "there are 192 cases, the same each time, and each answer is its slide" {
    2048 cases first
    2048 cases second
    diff -r first second
    inputs=(first/*.in)
    same "${#inputs[@]}" 192
    same "$(find first -type f | grep -c .)" 384
    for input in "${inputs[@]}"; do
        student <"$input"
    done | cmp - <(cat first/*.ans)
}

@test "every pattern of equal and empty cells is there in every direction" {
    2048 cases all --input '{dir} {cells}'
    # A pattern is a line, from the wall, with its tiles lettered in order of first use.
    awk '{
        for (line = 0; line < 4; line++) {
            split("", letters); pattern = $1; count = 0
            for (distance = 0; distance < 4; distance++) {
                place = $1 ~ /left|up/ ? distance : 3 - distance
                tile = $(2 + ($1 ~ /left|right/ ? 4 * line + place : 4 * place + line))
                if (tile != 0 && !(tile in letters)) letters[tile] = ++count
                pattern = pattern (tile == 0 ? 0 : letters[tile])
            }
            print pattern
        }
    }' all/*.in | sort -u >patterns
    gives 0 $((4 * 52)) grep -c . patterns
}

@test "--size, --keys and --random shape the cases" {
    2048 cases small --size 2x3 --keys wasd --input '{rows}x{cols} {key}'
    gives 0 '2x3 a\n2x3 d\n2x3 s\n2x3 w' sort -u small/*.in
    2048 cases first --size 1x2 --random 6
    2048 cases second --size 1x2 --random 6 --seed 2
    random=(first/random-*.in)
    same "${#random[@]}" 6
    run -1 diff -r first second
    diff -r -x 'random-*' -x .2048-cases first second
}

@test "a faulty template, key map or directory is refused" {
    touch file
    refuses "--input: '{tmp}' is not a field" 2048 cases all --input '{tmp}'
    refuses 'no key for right' 2048 cases all --keys 01=LU
    refuses "--keys: 'qwerty'" 2048 cases all --keys qwerty
    refuses 'file: cannot create' 2048 cases file
    refuses 'all/*.in: cannot write' with_disk_full 2048 cases all --size 32
}

@test "the directory's parents are made, and only an earlier call's cases are removed" {
    2048 cases deep/er --random 9
    touch deep/er/{mine.in,merge-left-99.in}
    echo edited >deep/er/random-left-1.ans
    rm deep/er/merge-left-2.*
    2048 cases deep/er --size 1x2
    2048 cases fresh --size 1x2
    run -1 diff -r fresh deep/er
    same "${output//Only in deep\/er: /}" $'merge-left-99.in\nmine.in\nrandom-left-1.ans'
    2048 cases standard
    2048 cases standard --size 1x2
    diff -r fresh standard
}

@test "someone else's file is not written over, unless it is the same" {
    2048 cases all --size 1x2
    rm all/.2048-cases
    2048 cases all --size 1x2
    echo mine >all/merge-left-1.in
    refuses 'all/merge-left-1.in: *move it' 2048 cases all --size 1x2
    mv all/merge-left-1.in mine
    2048 cases all --size 1x2
    gives 0 mine cat mine
}

@test "with words after --, each case has its arguments, and the answer is what 2048 prints for them" {
    write lists.log 'start seed=7\nleft up right'
    2048 cases 'my cases' --input state --check seed --to state --cases lists.log --weight '*=0,win-*=1,lists=1' \
        -- '{}' move '{dir}' --seed '{seed}' '{file}'
    gives 0 "move left up right --seed 7 'my cases/lists-1.in'" cat 'my cases/lists-1.args'
    set -- 'my cases'/*.args
    same $# 13
    for arguments; do
        xargs 2048 --exit-zero <"$arguments" | cmp - "${arguments%.args}.ans"
    done
    2048 cases 'my cases'
    gives 0 '' find 'my cases' -name '*.args'
}

@test "an answer that diff could not check is refused" {
    refuses 'give --check seed' 2048 cases all --check spawn
    refuses 'no last move' 2048 cases all --to '{points}'
    refuses 'after --' 2048 cases all move
}
