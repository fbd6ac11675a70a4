# shellcheck shell=bash disable=SC2034,SC2154
# How ./dependencies builds each Debian source package. A recipe runs in a folder that holds ./source.

engine_sources=(zlib libpng1.6 libjpeg-turbo pcre2 utf8proc pugixml libzip fmtlib musl)
window_sources=(md4c freetype harfbuzz qt6-base qt6-svg qcustomplot)

compile() { clang-19 --target=x86_64-w64-mingw32 -O2 -c "$@"; }
archive() { rm -f "$prefix/lib/lib$1.a" && llvm-ar-19 rcs "$prefix/lib/lib$1.a" "${@:2}"; }

build_zlib() {
    compile -DHAVE_UNISTD_H source/*.c
    archive z ./*.o
    cp source/{zlib,zconf}.h "$prefix/include"
}

build_libpng1_6() {
    cmake_install source -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF -DAWK=
}

build_libjpeg_turbo() {
    cmake_install source -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF -DREQUIRE_SIMD=ON
}

build_pcre2() {
    cmake_install source -DPCRE2_{BUILD_PCRE2_16,SUPPORT_JIT}=ON -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
}

build_utf8proc() {
    compile -DUTF8PROC_STATIC source/utf8proc.c
    archive utf8proc utf8proc.o
    cp source/utf8proc.h "$prefix/include"
    printf 'Name: utf8proc\nDescription:\nVersion: 2\nLibs: -L%s/lib -lutf8proc\n' "$prefix" \
        >"$prefix/lib/pkgconfig/libutf8proc.pc"
}

build_pugixml() {
    cmake_install source
}

build_libzip() {
    cmake_install source -DCMAKE_C_FLAGS_RELEASE="-O2 -w -Wno-incompatible-function-pointer-types" \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{BZIP2,LZMA,OPENSSL,GNUTLS,MBEDTLS,COMMONCRYPTO,WINDOWS_CRYPTO}=OFF
}

build_fmtlib() {
    cmake_install source -DFMT_{DOC,TEST}=OFF
}

# Only its functions of float and double, behind MinGW's own math.h.
build_musl() {
    mkdir -p stubs
    cp source/src/internal/libm.h stubs
    touch stubs/{features,fp_arch}.h
    printf '#define __LITTLE_ENDIAN 1234\n#define __BIG_ENDIAN 4321\n#define __BYTE_ORDER 1234\n' >stubs/endian.h
    echo '#define a_clz_64 __builtin_clzll' >stubs/atomic.h
    local name
    local files=(source/src/math/{__{sin,cos,tan}{,df},__rem_pio2{,f,_large},__expo2{,f},{exp,log,log2,pow}_data,signgam}.c
        source/src/math/{{exp2f,logf,log2f,powf}_data,__math_{divzero,invalid,oflow,uflow,xflow}{,f},lgamma{,f}_r}.c)
    for name in exp exp2 expm1 log log2 log10 log1p pow cbrt hypot {,a}{sin,cos,tan}{,h} sincos atan2 erf lgamma tgamma \
        fma fmod remainder remquo floor ceil trunc round rint nearbyint lround llround frexp ldexp scalbn modf \
        fmin fmax nextafter x86_64/sqrt; do
        files+=("source/src/math/$name"{,f}.c)
    done
    compile -w -std=c99 -ffp-contract=off -fno-builtin -frounding-math -Istubs -D__CRT__NO_INLINE -D_GNU_SOURCE \
        -D_USE_MATH_DEFINES -Dhidden= '-Dweak_alias(old,new)=extern __typeof(old) new __attribute__((alias(#old)))' \
        "${files[@]}"
    archive muslmath ./*.o
}

build_md4c() {
    cmake_install source
}

build_freetype() {
    # For packed fonts it would bring a second zlib.
    sed -i '/^#define FT_CONFIG_OPTION_USE_ZLIB/d' source/include/freetype/config/ftoption.h
    cmake_install source -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_harfbuzz() {
    cmake_install source -DHB_{HAVE_FREETYPE,BUILD_SUBSET}=OFF -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG"
}

build_qt6_base() {
    # A second platform plugin, which nothing loads.
    sed -i '/add_subdirectory(direct2d)/d' source/src/plugins/platforms/CMakeLists.txt
    # When a server hangs up, decrypt what Schannel still holds too, or a download loses its end.
    sed -i '/^void QSslSocketPrivate::_q_errorSlot/,/^}/s/if (plainSocket->bytesAvailable() /if ((connectionEncrypted || plainSocket->bytesAvailable()) /' \
        source/src/network/ssl/qsslsocket.cpp
    clang++-19 --target=x86_64-w64-mingw32 -O2 -c "$here/CallOnce.cpp"
    local unused=(
        opengl dynamicgl vulkan sql dbus xml concurrent pkg_config tabletevent tuiotouch androiddeployqt
        graphicsview mdiarea wizard calendarwidget datetimeedit fontdialog fontcombobox colordialog columnview
        lcdnumber dial undoview style_windowsvista textodfwriter printdialog printpreviewwidget printpreviewdialog
        networkdiskcache dnslookup itemmodeltester
    )
    unused=("${unused[@]/%/=OFF}")
    cmake_install source -DBUILD_SHARED_LIBS=ON -DQT_QMAKE_TARGET_MKSPEC=win32-clang-g++ -DBUILD_WITH_PCH=ON \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -w -DPCRE2_STATIC" \
        -DCMAKE_SHARED_LINKER_FLAGS_RELEASE="$PWD/CallOnce.o" -DCMAKE_MODULE_LINKER_FLAGS_RELEASE="$PWD/CallOnce.o" \
        -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DINPUT_{opengl,openssl}=no -DFEATURE_schannel=ON \
        -DFEATURE_system_{zlib,png,jpeg,pcre2,freetype,harfbuzz,textmarkdownreader}=ON "${unused[@]/#/-DFEATURE_}"
}

build_qt6_svg() {
    # Read no more of SVG than Qt 6.4 does on Linux: the filters and patterns of later versions have had many faults.
    sed -i 's/^\(QtSvg::Options QSvgRendererPrivate::appDefaultOptions\);/\1 = QtSvg::Tiny12FeaturesOnly;/' \
        source/src/svg/qsvgrenderer.cpp
    grep -q 'appDefaultOptions = QtSvg::Tiny12FeaturesOnly' source/src/svg/qsvgrenderer.cpp
    cmake_install "$here/qt-svg" -DSOURCE="$PWD/source" -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -w" -DCMAKE_UNITY_BUILD=ON
}

build_qcustomplot() {
    cmake_install source -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG -w"
}
