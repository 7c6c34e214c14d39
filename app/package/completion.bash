# Bash completion for hullwalk. Commands, flags and choices come from the program's own help.
_hullwalk() {
    local word=$2 before=$3 help choices
    help=$("$1" --help 2>/dev/null)
    local commands
    commands=$(sed -n '/^Commands:/,$s/^  \([a-z][a-z]*\) .*/\1/p' <<<"$help")
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
    fi
    if [[ $word == -* ]]; then
        choices=$(grep -oE '^  -[-a-z,]+' <<<"$help" | tr ',' ' ')
    elif [[ $before == --* ]]; then
        choices=$(awk -v flag="$before" '$1 == flag && $2 ~ /\|/ { print $2 }' <<<"$help" | tr '|' '\n' | grep -v '^[A-Z]')
    elif ((COMP_CWORD == 1)); then
        choices=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    if ((COMP_CWORD == 1)) && [[ $word != -* ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}
complete -o default -F _hullwalk hullwalk
