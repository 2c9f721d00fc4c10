# Completion of 2048 for fish.

# Completes something for the commands that the first argument lists.
function __2048_for
    complete -c 2048 -n "__fish_seen_subcommand_from $argv[1]" $argv[2..]
end

set -l moving move replay undo
set -l filtering $moving show auto
set -l playing $moving new hint auto verify grade
set -l reading $filtering status verify review diff hint
set -l commands $reading new cases grade

for command in 'new:start a game' 'move:apply moves' 'show:draw or convert boards' \
    'status:print playing, won or lost' 'replay:play a recorded game' \
    'undo:take back moves' 'verify:check that a recorded game is legal' \
    'review:find the risky moves in a recorded game' \
    'diff:compare boards, not bytes' 'cases:write the test cases and their answers' \
    "grade:build, run and mark other people's programs" 'hint:print the best move' \
    'auto:let the computer play' 'help:print the help of a command'
    set -l parts (string split : $command)
    complete -c 2048 -n "not __fish_seen_subcommand_from $commands" -f -a $parts[1] -d $parts[2]
end
__2048_for new -f
__2048_for help -f -a 'formats templates'
__2048_for move -a 'left up right down'

__2048_for "$playing cases review" -s s -l seed -x -d 'seed of the random tiles'
__2048_for "$filtering new hint diff" -l score -x -d 'the score so far'
__2048_for "$commands" -l size -x -d 'rows and columns'
__2048_for "$playing status" -l target -xa none -d 'the winning tile'
__2048_for "$playing review" -l four -x -d 'chance that a new tile is a 4'
__2048_for "$playing review" -l spawn -xa 'moved always' -d 'when a move adds a tile'
__2048_for "$moving verify review" -l no-spawn -d 'add no random tile'
__2048_for 'new verify' -l tiles -x -d 'tiles at the start'
__2048_for 'new undo grade auto' -s n -l count -x -d 'how many'
__2048_for "$reading cases grade" -l keys -xa 'wasd hjkl' -d 'keys for the moves'
__2048_for 'replay auto' -l new -d 'play the log on a new game'
__2048_for 'hint auto' -l effort -x -d 'how hard to think, 0 to 9'
__2048_for 'hint move review' -l all -d 'list every move or board'
__2048_for review -l ahead -x -d 'how many moves to look ahead'
__2048_for review -s t -l to -xa json -d 'the format to write'
__2048_for 'replay auto' -l trace -d 'write the state after each move'
__2048_for 'replay auto grade' -l until -x -d 'stop at this move'
__2048_for replay -l strict -d 'each move must slide and get one tile'
__2048_for 'replay auto' -l delay -x -d 'animate, this many milliseconds a move'
__2048_for 'cases grade' -l input -x -d 'what a program reads'
__2048_for 'cases grade' -l random -x -d 'add random cases'
__2048_for 'cases grade' -l cases -rF -d 'add your own cases'
__2048_for 'cases grade' -l weight -x -d 'what groups are worth'
__2048_for 'cases grade' -l check -xa 'spawn seed score status exit tokens' -d 'what else to check'
__2048_for diff -l check -xa score -d 'what else to check'
__2048_for diff -l trace -d 'compare two games move by move'
__2048_for verify -l check -xa 'move seed' -d 'what else to check'
__2048_for grade -l task -xa 'slide game bot' -d 'what submissions do'
__2048_for grade -l with -rF -d 'your own files, which supply the program'
__2048_for grade -l main -x -d 'the file that is the program'
__2048_for grade -l isolate -d 'isolate a command that has no submissions too'
__2048_for grade -l no-isolate -d 'run submissions with all your rights'
__2048_for grade -l feedback -r -d 'the directory for the report of each'
__2048_for grade -l run -d 'only build it and run it once'
__2048_for grade -l exact -d 'demand exact bytes'
__2048_for grade -l timeout -x -d 'seconds for each case'
__2048_for grade -s j -l jobs -x -d 'submissions to grade at once'
__2048_for grade -l report -xa 'text csv groups json gradescope' -d 'the form of the report'
__2048_for "$reading" -s f -l from -xa 'hex bitboard exponents' -d 'read a form that cannot be detected'
__2048_for "$filtering new hint cases" -s t -l to -xa 'state log grid line box json csv web hex bitboard svg' -d 'the format to write'
__2048_for 'replay auto' -s t -l to -xa animation -d 'the format to write'
__2048_for "$filtering new" -s o -l output -r -d 'write to a file'
__2048_for "$filtering" -s i -l in-place -d 'write back to the file'
__2048_for "$filtering new status cases hint" -l exit-zero -d 'exit with 0 in place of 1, 3 and 4'
complete -c 2048 -s q -l quiet -d 'print nothing on stdout'
complete -c 2048 -l color -xa 'auto always never' -d 'when to use colour'
complete -c 2048 -s h -l help -d 'print help'
complete -c 2048 -l version -d 'print the version'
