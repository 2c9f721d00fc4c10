load ../helper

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

@test "a bats that is too old is passed over for the one that was fetched" {
    mkdir -p tools bats/package/bin
    printf '#!/bin/sh\necho Bats 1.6.1\n' >tools/bats
    printf '#!/bin/sh\necho ok 1 fetched\n' >bats/package/bin/bats
    chmod +x tools/bats bats/package/bin/bats
    gives 0 '# a.bats\nok 1 fetched\n1 passed, 0 failed, 0 skipped' env PATH="$PWD/tools:$PATH" BUILD="$PWD" "$ROOT/tests/tools/bats.sh" 1 a.bats
    printf '#!/bin/sh\necho Bats 1.10.0; echo ok 1 installed\n' >tools/bats
    holds "$(PATH=$PWD/tools:$PATH BUILD=$PWD "$ROOT/tests/tools/bats.sh" 1 a.bats)" 'ok 1 installed'
}

@test "install takes a lowercase prefix, and leaves the mode of a directory that exists" {
    mkdir -m 770 bin
    (umask 077 && make_here install prefix="$PWD")
    gives 0 'bin\nshare/man/man1' find bin share/man/man1 -prune \( -name bin -perm 770 -o -name man1 -perm 755 \)
    [[ -x bin/2048 ]]
}

@test "a compiler that only warns of a static link does not get one" {
    # shellcheck disable=SC2016 # it is a script
    printf '#!/bin/sh\necho "$WARNING" | grep . >&2; echo "#!/bin/sh" >"$4"; chmod +x "$4"\n' >my-cc
    chmod +x my-cc
    mkdir build
    unset LDFLAGS
    link() {
        make_here -n BUILD="$PWD/build" PROGRAM="$PWD/2048" CC="$PWD/my-cc" CFLAGS=-c1 | tail -n 1
    }
    holds "$(link)" 'my-cc -c1 -static-pie -o '
    holds "$(WARNING='argument unused' link)" 'my-cc -c1  -o '
}

@test "make check is make test, and make dist packs the sources under the version's name" {
    holds "$(make_here -n check MAKE=true)" tests/tools/bats.sh
    make_here dist BUILD="$PWD"
    release=$(2048 --version | tr ' ' -)
    rm -r "${release:?}"
    tar -xzf "$release.tar.gz"
    for part in Makefile README.md src man tests examples; do
        diff -r "$ROOT/$part" "$release/$part"
    done
}

@test "a checkout with core.autocrlf keeps the line ends of scripts and samples" {
    needs git
    mkdir -p tests/samples
    cp "$ROOT/.gitattributes" "$ROOT/examples/play/demo.sh" .
    cp "$SAMPLES/logs/typed.log" tests/samples
    git init -q . 2>/dev/null && git add .
    git -c core.autocrlf=true checkout-index -a --prefix=copy/
    cmp demo.sh copy/demo.sh
    cmp "$SAMPLES/logs/typed.log" copy/tests/samples/typed.log
}
