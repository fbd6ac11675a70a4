# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that TensorDesk needs, and how ./run and .ci/run install them.

build_packages=(
    g++ cmake ninja-build pkgconf
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev libqcustomplot-dev libqcustomplot2.1-qt6
    libeigen3-dev libfmt-dev zlib1g-dev libzip-dev libpugixml-dev libpcre2-dev libutf8proc-dev nlohmann-json3-dev libcli11-dev
    libpng-dev libjpeg-dev
    qt6-l10n-tools qt6-translations-l10n fonts-inter fonts-dejavu-core fonts-dejavu-extra fonts-noto-cjk libmd4c-dev libmd4c-html0-dev
    libglib2.0-bin gsettings-desktop-schemas # to read a desktop's proxy
)

# What ./run package needs besides, or carries in the portable copy.
packaging_packages=(dpkg-dev patchelf qt6-wayland fcitx5-frontend-qt6 libssl3)

has_nvcc() {
    command -v nvcc >/dev/null || [[ -x /usr/local/cuda/bin/nvcc ]]
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

require_build_tools() {
    local missing=() tool
    for tool in "${CXX:-c++}" cmake ninja pkg-config; do
        command -v "${tool%% *}" >/dev/null || missing+=("$tool")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "There is no apt here, so nothing is installed for you. These programs are missing: ${missing[*]}" >&2
    echo "docs/installing.md lists the libraries that the build needs too." >&2
    return 1
}

install_missing() {
    if ! has_apt; then
        echo "There is no apt here, so nothing is installed for you. This needs the equivalents of: $*" >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and so is sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root:+ with sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
