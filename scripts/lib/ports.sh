# shellcheck shell=bash
# The toolchains of the ports, and a function that builds one. Run from the project's root.
# shellcheck source=scripts/lib/packages.sh
source scripts/lib/packages.sh

# Toolchains and source archives are large, so all copies of the project share them.
export WALLFIT_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/wallfit-build

# conda_tools FOLDER PACKAGE...: installs what Debian 12 has too old, or too new, from conda-forge.
conda_tools() {
    local folder=$WALLFIT_CACHE/$1
    shift
    [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This port needs $* from conda-forge. Install micromamba, then try again." >&2
        return 1
    fi
    echo "Installing: $*" >&2
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@" >&2
    echo "$*" >"$folder/installed"
}

# Whichever mirror this system uses. Off Debian, set WALLFIT_DEBIAN_MIRROR.
debian_mirror() {
    local mirror=${WALLFIT_DEBIAN_MIRROR-}
    # shellcheck disable=SC2016  # The name is apt's.
    [[ -n $mirror ]] || mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
        grep -m 1 -E '^http.*/debian/$' || true)
    if [[ -z $mirror ]]; then
        echo "apt knows no mirror of Debian. Set WALLFIT_DEBIAN_MIRROR to the address of one." >&2
        return 1
    fi
    echo "${mirror%/}"
}

install_toolchain() {
    install_missing "${PORT_PACKAGES[@]}"
    case $1 in
    web)
        conda_tools emscripten emscripten=4.0.9
        # The binaryen that comes with it fails every optimised link.
        conda_tools binaryen binaryen=121
        ;;
    windows) install_missing "${WINDOWS_PACKAGES[@]}" ;;
    linux)
        install_missing "${LINUX_PACKAGES[@]}"
        conda_tools linux gxx_linux-64=14 sysroot_linux-64=2.17
        ;;
    esac
}

# build_port PRESET [TARGET...]: in build/PRESET.
build_port() {
    local preset=$1 mirror
    shift
    mirror=$(debian_mirror)
    cmake --preset "$preset" --log-level WARNING -DWALLFIT_DEBIAN_MIRROR="$mirror"
    cmake --build --preset "$preset" --parallel "$(nproc)" ${1+--target "$@"} -- -k 0
}

# build_site FOLDER
build_site() {
    build_port web wallfit icons
    rm -rf "$1"
    cmake --install build/web --prefix "$PWD/$1" >/dev/null
}

# Debian 12's Node is too old for the browser's tests and linters.
install_node_tools() {
    conda_tools node nodejs=24
    PATH=$WALLFIT_CACHE/node/bin:$PATH
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent
}
