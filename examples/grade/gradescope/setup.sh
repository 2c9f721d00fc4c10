#!/bin/sh
# Gradescope runs this once, as root, to make its image. To make the autograder, run this in a fresh
# copy of the project, and upload the result:
#
#     zip -r autograder.zip Makefile src man examples tests && zip -j autograder.zip examples/grade/gradescope/*
set -eu
export DEBIAN_FRONTEND=noninteractive
apt-get update

# The distribution's usual Java and Node are too old for what students write.
jdk=$(apt-cache pkgnames openjdk- | grep -E '^openjdk-[0-9]+-jdk-headless$' | sort -V | tail -n 1)
apt-get install -y --no-install-recommends build-essential libncurses-dev "$jdk" python3 gawk \
    libarchive-tools ca-certificates curl
site=https://nodejs.org/dist/latest-v24.x
cd "$(mktemp -d)"
curl -fsS "$site/SHASUMS256.txt" | grep 'linux-x64\.tar\.gz$' >sum
node=$(sed 's/.* //' sum)
curl -fsSO "$site/$node"
sha256sum -c sum
tar -xzf "$node" -C /usr/local --strip-components 1 --no-same-owner

make -C "${AUTOGRADER:-/autograder}/source" install
