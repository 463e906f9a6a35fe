# shellcheck shell=bash
# Completion for bash. The flags and examples come from the command itself.
_elsie() {
  local word=${COMP_WORDS[COMP_CWORD]} choices
  case ${COMP_WORDS[COMP_CWORD - 1]} in
  --view) choices='auto window kitty iterm sixel braille none' ;;
  --size) choices='A3 A4 A5 letter' ;;
  --example) choices=$("$1" --example 2>/dev/null | awk '/^  [a-z]/ { print $1 }') ;;
  --lesson) choices=$("$1" --lessons 2>/dev/null | cut -c2- | awk '/^ +[0-9]/ { print $2 }') ;;
  *) [[ $word == -* ]] && choices=$("$1" --help | grep -oE -- ' --?[a-zA-Z][a-z-]*') ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$word")
}
complete -o default -F _elsie elsie
