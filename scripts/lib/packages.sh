# shellcheck shell=bash
# Debian's names for what Wallfit needs, and a function that installs those that are missing.

# shellcheck disable=SC2034  # The scripts that source this file use the lists.
GAME_PACKAGES=(
    g++ cmake ninja-build pkg-config
    libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libsdl2-mixer-dev
    libimgui-dev libstb-dev libfontconfig-dev
    libfmt-dev libexpected-dev libcli11-dev libsqlite3-dev libutfcpp-dev libutf8proc-dev
    libcairo2-dev libfribidi-dev libharfbuzz-dev libunibreak-dev libqrcodegen-dev libxlsxwriter-dev
    libx11-dev espeak-ng
    fonts-sil-andika fonts-dejavu-core fonts-droid-fallback fonts-nanum fonts-noto-core
)
TEST_PACKAGES=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb xauth xdotool
    gettext poppler-utils sqlite3 desktop-file-utils fonts-noto-color-emoji unzip zbar-tools
    xclip python3 default-jdk-headless)
PORT_PACKAGES=(gcc make tcl cmake ninja-build pkg-config python3 fontconfig librsvg2-bin
    fonts-sil-andika fonts-dejavu-core fonts-droid-fallback fonts-nanum fonts-noto-core fonts-symbola)
WINDOWS_PACKAGES=(g++-mingw-w64-x86-64-posix icoutils nsis)
WINE_PACKAGES=(wine wine64 xvfb xauth xdotool)
BROWSER_PACKAGES=(chromium poppler-utils unzip)
LINUX_PACKAGES=(libsdl2-dev)  # For the headers of X11, Wayland and the sound servers.
DEB_PACKAGES=(dpkg-dev file)
BENCH_PACKAGES=(libbenchmark-dev python3 xvfb xdotool openbox sgt-puzzles)
FUZZ_PACKAGES=(clang-22 libclang-rt-22-dev llvm-22 cmake ninja-build pkg-config
    libfmt-dev libexpected-dev libcli11-dev libsqlite3-dev libutfcpp-dev libutf8proc-dev)
LINT_PACKAGES=(clang-format-16 clang-tidy-22 shellcheck flake8 mypy git)

install_missing() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Wallfit needs its equivalents of: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run:" >&2
            echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
