#compdef 2048
# Completion of 2048 for zsh.

local -a subcommands=(
    'new:start a game' 'move:apply moves' 'show:draw or convert boards'
    'status:print playing, won or lost' 'replay:play a recorded game' 'undo:take back moves'
    'verify:check that a recorded game is legal' 'review:find the risky moves in a recorded game'
    'diff:compare boards, not bytes'
    'cases:write the test cases and their answers' "grade:build, run and mark other people's programs"
    'hint:print the best move' 'auto:let the computer play'
)
local -A specifications=(
    seed '=[seed of the random tiles]:seed:'
    score '=[the score so far]:score:'
    size '=[rows and columns]:RxC:'
    target '=[the winning tile]:tile:(none)'
    four '=[chance that a new tile is a 4]:percent:'
    spawn '=[when a move adds a tile]:when:(moved always)'
    no-spawn '[add no random tile]'
    tiles '=[tiles at the start]:count:'
    count '=[how many]:count:'
    keys '=[keys for the moves]:keys:(wasd hjkl)'
    new '[play the log on a new game]'
    effort '=[how hard to think]:0 to 9:'
    ahead '=[how many moves to look ahead]:1 to 8:'
    all '[list every move or board]'
    trace '[write the state after each move]'
    until '=[stop at this move]:move:'
    strict '[each move must slide and get one tile]'
    delay '=[animate]:milliseconds:'
    input '=[what a program reads]:template:'
    random '=[add random cases]:count:'
    check '=[what else to check]:check: _values -s , check spawn seed score status exit tokens'
    cases '=[add your own cases]:path:_files'
    weight '=[what groups are worth]:PATTERN=N:'
    task '=[what submissions do]:task:(slide game bot)'
    with '=[your own files, which supply the program]:path:_files'
    main '=[the file that is the program]:pattern:'
    isolate '[isolate a command that has no submissions too]'
    no-isolate '[run submissions with all your rights]'
    feedback '=[the directory for the report of each]:directory:_files -/'
    run '[only build it and run it once]'
    exact '[demand exact bytes]'
    timeout '=[time for each case]:seconds:'
    jobs '=[submissions to grade at once]:count:'
    report '=[the form of the report]:form:(text csv groups json gradescope)'
    from '=[read a form that cannot be detected]:form:(hex bitboard exponents)'
    to '=[the format to write]:format:(state log grid line box json csv web hex bitboard svg)'
    output '=[write to a file]:file:_files'
    in-place '[write back to the file]'
    quiet '[print nothing on stdout]'
    exit-zero '[exit with 0 in place of 1, 3 and 4]'
    color '=[when to use colour]:when:(auto always never)'
    help '[print help]'
    version '[print the version]'
)
local -A letters=(seed s count n jobs j from f to t output o in-place i quiet q help h)
local reading='size from keys' rules='seed target four spawn' watching='trace until delay'
local filtering="$reading to output in-place exit-zero" cases='seed size keys input random check cases weight'
local moving="$filtering $rules score no-spawn"
local -A takes=(
    new "$rules score size tiles count to output exit-zero"
    move "$moving all"
    review "$reading seed four spawn no-spawn ahead all to"
    show "$filtering score"
    status "$reading target exit-zero"
    replay "$moving $watching new strict"
    undo "$moving count"
    verify "$reading $rules no-spawn tiles check"
    diff "$reading score check trace"
    cases "$cases to exit-zero"
    grade "$cases target four spawn count until task with main exact timeout jobs isolate no-isolate report feedback run"
    hint "$reading $rules score effort all to exit-zero"
    auto "$filtering $rules score $watching effort new count"
)

local command=${words[2]} name
if ((CURRENT == 2)) || [[ $command == help ]]; then
    ((CURRENT == 2)) && subcommands+=('help:print the help of a command')
    ((CURRENT == 2)) || subcommands+=('formats:the formats of a board' 'templates:the fields of a template')
    _describe command subcommands
    return
fi
[[ $command == (replay|auto) ]] && specifications[to]=${specifications[to]/svg/svg animation}
[[ $command == verify ]] && specifications[check]='=[what else to check]:check: _values -s , check move seed'
[[ $command == diff ]] && specifications[check]='=[what else to check]:check:(score)'
[[ $command == review ]] && specifications[to]='=[the format to write]:format:(json)'
local -a arguments=(':command:')
for name in ${=takes[$command]} quiet color help version; do
    arguments+=("--$name${specifications[$name]}")
    ((${+letters[$name]})) && arguments+=("-${letters[$name]}${specifications[$name]/#=/+}")
done
case $command in
new) ;;
move) arguments+=('*: : _alternative "moves:move:(left up right down)" files:file:_files') ;;
*) arguments+=('*:file:_files') ;;
esac
_arguments -s -S $arguments
