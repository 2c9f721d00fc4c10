#!/bin/sh
# The recipe for JavaScript.
# shellcheck disable=SC2086,SC2046 # lists are expanded without quotes
# shellcheck source=src/grade/kit/build/recipe.sh
. "${0%/*}/recipe.sh"

# Node takes a file's kind from its ending, or else from a package.json, which may be missing or say
# otherwise. So such a file gets the ending of its kind, and a link keeps its name.
name_kinds() {
    modules=$(matching '^(import[ {*"'\'']|export )' "$@")
    find . -name package.json -exec cat {} + | grep -q '"type" *: *"module"' && plain=cjs || plain=
    for file; do
        case $IFS$modules$IFS in *"$IFS$file$IFS"*) kind=mjs ;; *) kind=$plain ;; esac
        [ -z "$kind" ] || [ -L "$file" ] || { mv "$file" "$file.$kind" && ln -s "./${file##*/}.$kind" "$file"; }
    done
}

# passes_check FOLDER: whether node takes MAIN there.
passes_check() {
    (cd "$1" && "$node" --check "$main" >"$out/messages" 2>&1)
}

hand_over '[cm]?js' || no_source
name_kinds $(teachers js; students js)
is_steady $(teachers '[cm]?js'; students '[cm]?js') && set_up_node
obey_driver node
needs node
# Node is asked where it really is, as a version manager's wrapper is slow, and may not work with another HOME.
node=$(cd "$kit" && node -p process.execPath) || lack "'node' does not run; mend it."
passes_check . && succeed "$shown" 'run by node' "$node" "./${main##*/}" $handed
messages=$(first_messages <"$out/messages")
if has_driver; then
    cd "$kit/with" && name_kinds $(teachers js)
    passes_check . || blame_teacher 'The build failed:' "$(first_messages <"$out/messages")"
fi
refuse 'The build failed:' "$messages"
