# shellcheck shell=bash disable=SC2034
# What the scripts that build for Windows, and those that run the result under Wine, have in common.

checkout=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
checkout=$(readlink -f "$checkout")
# shellcheck source=cmake/packages.sh
source "$checkout/cmake/packages.sh"

cross_packages=(clang-19 lld-19 llvm-19 g++-mingw-w64-x86-64-posix nasm dpkg-dev)
wine_packages=(wine wine64 wine64-preloader) # without the last, one start in some hundreds finds its addresses taken

# configure_for_windows FOLDER engine|window [OPTION...]: also sets $prefix, where the libraries are.
configure_for_windows() {
    prefix=$("$checkout/packaging/windows/dependencies" "$2")
    TENSORDESK_WINDOWS_PREFIX=$prefix cmake -S "$checkout" --preset release -B "$1" --log-level=WARNING \
        --toolchain "$checkout/packaging/windows/toolchain.cmake" "${@:3}" >/dev/null
}

# carry_runtime FOLDER: the compiler's own libraries.
carry_runtime() {
    local library
    for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        x86_64-w64-mingw32-strip -o "$1/$library.dll" "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library.dll)"
    done
}

# Every conversion between text and std::filesystem::path, even an implicit one, brings a codecvt into the object file.
refuse_standard_path_conversions() {
    local found
    found=$(find "$1" -name '*.obj' ! -path '*/tests/*' -print0 | xargs -0 llvm-nm-19 -A -C |
        grep -E 'filesystem::.*(_UCvt|_S_convert|_S_str_convert)|codecvt_utf8' | cut -d: -f1 | sort -u || true)
    [[ -z $found ]] && return
    echo "These turn text into a std::filesystem::path or back, which garbles it on Windows. Use FilePath:" >&2
    echo "$found" >&2
    return 1
}

# start_wine FOLDER: a fresh Windows 10 there, in which `wine` then runs programs. stop_wine ends all of them.
start_wine() {
    export WINEPREFIX=$1 WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8 WINELOADER=/usr/lib/wine/wine64
    export WINEDLLOVERRIDES='mscoree=d;mshtml=d;winemenubuilder.exe=d;winedbg.exe=d'
    mkdir -p "$WINEPREFIX"
    wineserver -p
    { wine wineboot -i && wine winecfg -v win10; } >/dev/null 2>&1
}

wine() { timeout "${wine_seconds:-300}" "$WINELOADER" "$@"; }
stop_wine() { [[ -z ${WINELOADER:-} ]] || { wineserver -k && wineserver -w; } || true; }
