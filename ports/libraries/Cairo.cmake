# cairo, for PDF files alone.
set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 44)
set(PIXMAN_VERSION_MICRO 0)
configure_file(${pixman}/pixman/pixman-version.h.in ${generated}/pixman/pixman-version.h)
meson_list(files ${pixman}/pixman "pixman_files = files")
library(pixman IN ${pixman}/pixman SOURCES ${files} HEADERS . DEFINE PACKAGE=pixman PIXMAN_NO_TLS)

set(features IMAGE_SURFACE RECORDING_SURFACE OBSERVER_SURFACE MIME_SURFACE USER_FONT PDF_SURFACE
  FT_FONT)
list(TRANSFORM features REPLACE "(.+)" "#define CAIRO_HAS_\\1 1")
write_header(cairo/cairo-features.h
  "#pragma once" "#define CAIRO_FEATURES_H" "#define CAIRO_WIN32_STATIC_BUILD 1" ${features})
write_header(cairo/config.h "")

set(at_hand STDINT_H UINT64_T CXX11_ATOMIC_PRIMITIVES FT_LOAD_SFNT_TABLE FT_GET_X11_FONT_FORMAT
  FT_GLYPHSLOT_EMBOLDEN FT_GLYPHSLOT_OBLIQUE FT_GET_VAR_DESIGN_COORDINATES FT_DONE_MM_VAR)
if(NOT WIN32)
  list(APPEND at_hand STRNDUP GMTIME_R LOCALTIME_R CTIME_R)
endif()
list(TRANSFORM at_hand PREPEND HAVE_)
meson_list(files ${cairo}/src "cairo_sources = ")
library(cairo AS PkgConfig::CAIRO IN ${cairo}/src HEADERS . LINKS pixman freetype
  SOURCES ${files} cairo-ft-font.c cairo-colr-glyph-render.c cairo-svg-glyph-render.c
          cairo-pdf-surface.c cairo-pdf-interchange.c
  DEFINE ${at_hand} _GNU_SOURCE CAIRO_COMPILATION CAIRO_NO_MUTEX
         SIZEOF_VOID_P=${CMAKE_SIZEOF_VOID_P} SIZEOF_INT=4 SIZEOF_LONG_LONG=8)
target_compile_options(cairo PRIVATE -Wno-incompatible-pointer-types)
