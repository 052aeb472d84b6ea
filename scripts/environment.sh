# Sourced by the other scripts. `environment FOLDER TARGET` makes a virtual environment with the project in it,
# unless one has been made from the present pyproject.toml, and sets $python to its interpreter.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

find_python() {
    for candidate in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Bonaparte needs Python 3.11 or later." >&2
    return 1
}

environment() {
    folder="$root/$1"
    python="$folder/bin/python"
    wanted="$root $(cksum <"$root/pyproject.toml")"
    if [ -x "$python" ] && [ "$(cat "$folder/made-from" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Setting up $1 (needed once) ..." >&2
    base=$(find_python)
    if ! "$base" -m venv "$folder" >&2; then
        echo "Python could not make a virtual environment. On Debian and Ubuntu, install python3-venv." >&2
        return 1
    fi
    (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check --editable "$2") >&2
    "$python" -m compileall -q "$root/bonaparte_tui" >&2 || true
    echo "$wanted" >"$folder/made-from"
}
