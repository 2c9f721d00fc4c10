# grade/task.c: the options of grade, and its templates.
load common

@test "a faulty command line is refused before anything runs" {
    refuses "has no '{}'" 2048 grade first -- student
    run -1 2048 grade -q --size 1x2 -- echo '{{}}' '$''{}'
    refuses "'--main' chooses among" 2048 grade --main a.c first -- sh '{}'
    refuses 'none was given' 2048 grade -- student '{}'
    refuses "'{dri}' is not a field*'dir'" 2048 grade -- student '{dri}'
    refuses "'{move}' is not a field*'dir'" 2048 grade -- student '{move}'
    refuses "'spwan' is not a check" 2048 grade --check spwan first
    refuses "--task: 'quiz' is not one of slide|game|bot" 2048 grade --task quiz first
    refuses "--timeout: '0'" 2048 grade --timeout 0 first
    refuses 'is for one submission' 2048 grade --report gradescope first second
    refuses "'--exact' allows nothing but the board" 2048 grade --exact --check score first
}

@test "an option of another task is refused" {
    refuses "'--random' is not an option of --task game" 2048 grade --task game --random 3 a
    refuses "'--until' is not an option of --task slide" 2048 grade --until 3 a
    refuses "--check: 'exit' is not a check; the choices are score,status" 2048 grade --task game --check exit a
    refuses 'too few keys' 2048 grade --task game --until 10 a
    refuses 'has none' 2048 grade --task game --check status --target none a
    refuses '{key}' 2048 grade --task bot --input '{key}' a
}

@test "a command that loses a brace gets a warning" {
    run -1 2048 grade -q --size 1x2 -- awk '{ if (NF) { print }}'
    holds "$output" '2048: warning: *loses a brace*a space between'
    gives 1 '' 2048 grade -q --size 1x2 -- awk '{ if (NF) { print } }'
    gives 1 '' 2048 grade -q --size 1x2 -- awk '{{ if (NF) {{ print }}}}'
}
