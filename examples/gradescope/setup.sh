#!/bin/sh
# Gradescope runs this once, as root, to make its image. To make the autograder, run this in a fresh
# copy of the project, and upload the result:
#
#     zip -r autograder.zip Makefile src man examples tests && zip -j autograder.zip examples/gradescope/*
set -eu
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends build-essential libncurses-dev default-jdk-headless \
    python3 nodejs gawk
make -C "${AUTOGRADER:-/autograder}/source" install
