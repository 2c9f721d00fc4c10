load helper

# It must not build anything, so the program under test is taken to be up to date.
make_here() {
    MAKEFLAGS='' make -s --no-print-directory -C "$ROOT" -o "$PROGRAM" PROGRAM="$PROGRAM" "$@"
}

@test "make demo plays a game" {
    holds "$(make_here demo)" '$ 2048 new --seed 7*|   2  |*moves=1000'
}

@test "install honours DESTDIR and PREFIX, and uninstall leaves no file" {
    make_here install DESTDIR="$PWD/a stage" PREFIX=/opt
    same "$(cd 'a stage' && find . -type f | sort)" './opt/bin/2048
./opt/bin/2048-play
./opt/share/bash-completion/completions/2048
./opt/share/fish/vendor_completions.d/2048.fish
./opt/share/man/man1/2048-grade.1
./opt/share/man/man1/2048.1
./opt/share/man/man5/2048.5
./opt/share/zsh/site-functions/_2048'
    gives 0 "$SEVEN" 'a stage/opt/bin/2048' new -s 7 -t line
    # Another 2048 comes first on the PATH.
    mkdir other && ln -s "$(command -v false)" other/2048
    printf q | PATH=$PWD/other:$PATH terminal 'a stage/opt/bin/2048-play' >/dev/null
    gives 1 0 2048 replay -t '{moves}' 2048.dat
    make_here uninstall DESTDIR="$PWD/a stage" PREFIX=/opt
    gives 0 '' find 'a stage' -type f
}

@test "the compiler and the flags are the user's" {
    run -0 make_here -n BUILD="$PWD/build" PROGRAM="$PWD/2048" CC=my-cc CFLAGS=-c1 CPPFLAGS=-p1 LDFLAGS=-l1
    holds "$output" 'my-cc -std=c11 -Isrc -p1 -c1 -c *my-cc -c1 -l1 -o '
}

@test "with no bats and no npm, make test says what to install" {
    mkdir tools
    ln -s "$(command -v mkdir)" "$(command -v grep)" tools
    run -2 env PATH="$PWD/tools" BUILD="$PWD" "$ROOT/tests/tools/bats.sh"
    holds "$output" 'install bats'
}
