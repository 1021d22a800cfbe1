# The source archives of the ports' libraries: those of Debian 13, each pinned by its hash.
include(FetchContent)

set(WALLFIT_ARCHIVES "" CACHE PATH "Where downloaded archives are kept")
set(WALLFIT_DEBIAN_MIRROR "" CACHE STRING "The address of any mirror of Debian's archive")

# unpack(NAME PATH SHA256 [LICENCES file...] [OWES_SOURCE]): sets NAME to the unpacked folder. PATH
# is under the mirror's pool/main. The licences, and the archive if its source is owed, are noted
# for the download.
function(unpack name path hash)
  cmake_parse_arguments(PARSE_ARGV 3 arg "OWES_SOURCE" "" "LICENCES")
  cmake_path(GET path FILENAME file)
  set(archive ${WALLFIT_ARCHIVES}/${file})
  # Ports may be configured side by side.
  file(LOCK ${WALLFIT_ARCHIVES} DIRECTORY GUARD FUNCTION)
  file(DOWNLOAD ${WALLFIT_DEBIAN_MIRROR}/pool/main/${path} ${archive} EXPECTED_HASH SHA256=${hash})
  FetchContent_Declare(${name} URL ${archive} URL_HASH SHA256=${hash} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(${name} ${${name}_SOURCE_DIR} PARENT_SCOPE)

  foreach(licence IN LISTS arg_LICENCES)
    cmake_path(GET licence FILENAME title)
    ship_licence(${${name}_SOURCE_DIR}/${licence} "${name}: ${title}")
  endforeach()
  if(arg_OWES_SOURCE)
    install(FILES ${archive} DESTINATION . COMPONENT sources EXCLUDE_FROM_ALL)
  endif()
endfunction()

unpack(cairo c/cairo/cairo_1.18.4.orig.tar.xz
  445ed8208a6e4823de1226a74ca319d3600e83f6369f99b14265006599c32ccb
  LICENCES COPYING COPYING-MPL-1.1 OWES_SOURCE)
unpack(cli11 c/cli11/cli11_2.4.1+ds.orig.tar.xz
  0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292 LICENCES LICENSE)
unpack(expected t/tl-expected/tl-expected_1.1.0.orig.tar.gz
  1db357f46dd2b24447156aaf970c4c40a793ef12a8a9c2ad9e096d9801368df6 LICENCES COPYING)
unpack(fmt f/fmtlib/fmtlib_10.1.1+ds1.orig.tar.gz
  7000f214d2628f04174822f8048c573f1608194408d7931121595a03f1c18a17 LICENCES LICENSE.rst)
unpack(freetype f/freetype/freetype_2.13.3+dfsg.orig.tar.xz
  686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de
  LICENCES LICENSE.TXT docs/FTL.TXT)
unpack(fribidi f/fribidi/fribidi_1.0.16.orig.tar.xz
  1b1cde5b235d40479e91be2f0e88a309e3214c8ab470ec8a2744d82a5a9ea05c LICENCES COPYING OWES_SOURCE)
unpack(harfbuzz h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz
  620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227
  LICENCES COPYING src/ms-use/COPYING)
unpack(imgui i/imgui/imgui_1.90.1+ds.orig.tar.xz
  ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c LICENCES LICENSE.txt)
unpack(pixman p/pixman/pixman_0.44.0.orig.tar.gz
  89a4c1e1e45e0b23dffe708202cb2eaffde0fe3727d7692b2e1739fec78a7dac LICENCES COPYING)
unpack(qrcodegen q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz
  2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60 LICENCES Readme.markdown)
unpack(sdl libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
  d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
  LICENCES LICENSE.txt src/hidapi/LICENSE-bsd.txt src/video/yuv2rgb/LICENSE)
unpack(sdl_image libs/libsdl2-image/libsdl2-image_2.8.8+dfsg.orig.tar.gz
  3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759 LICENCES LICENSE.txt)
unpack(sdl_mixer libs/libsdl2-mixer/libsdl2-mixer_2.8.1+dfsg.orig.tar.gz
  8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4 LICENCES LICENSE.txt)
unpack(sdl_ttf libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz
  13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8 LICENCES LICENSE.txt)
unpack(sqlite s/sqlite3/sqlite3_3.46.1.orig.tar.xz
  d0cdd2ece271b29e7ce18095745d892517ee26d0f270065b3a25c2e9eb11639c LICENCES LICENSE.md)
unpack(unibreak libu/libunibreak/libunibreak_6.1.orig.tar.gz
  890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41 LICENCES LICENCE)
unpack(utf8proc u/utf8proc/utf8proc_2.9.0.orig.tar.gz
  18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1 LICENCES LICENSE.md)
unpack(utfcpp u/utfcpp/utfcpp_4.0.5.orig.tar.gz
  ffc668a310e77607d393f3c18b32715f223da1eac4c4d6e0579a11df8e6b59cf LICENCES LICENSE)
unpack(xlsxwriter libx/libxlsxwriter/libxlsxwriter_1.2.1.orig.tar.gz
  5a365b3bf250bbd0e304b82076b2acc3c58d65ef67b5aa39d6d66e3098fb6b3c LICENCES License.txt OWES_SOURCE)
unpack(zlib z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
  60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb LICENCES LICENSE)

if(WALLFIT_BUILD_TESTS)
  unpack(googletest g/googletest/googletest_1.16.0.orig.tar.gz
    2f54382b5d13d6cd0be2afc524f1e510d37f8ba78c2d439c5bea64ef37e30d01)
  unpack(rapidcheck r/rapidcheck/rapidcheck_0~1048-a5724ea.orig.tar.xz
    a56df6c2fc91ae1a49092666e8115e71801fc2976543b822a616561c8b49a4b7)
endif()
