# What draws text: TrueType fonts, shaped, in either direction.
write_header(freetype/chosen_modules.h
  "FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)"
  "FT_USE_MODULE(FT_Module_Class, sfnt_module_class)"
  "FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)")
set(parts base bbox bitmap debug glyph init mm stroke synth system)
list(TRANSFORM parts REPLACE "(.+)" "src/base/ft\\1.c")
library(freetype IN ${freetype} HEADERS include LINKS zlib
  SOURCES ${parts} src/gzip/ftgzip.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
  DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<chosen_modules.h>")

write_header(harfbuzz/config-override.h "#undef HB_NO_OPEN")  # Its part for FreeType refers to that.
library(harfbuzz AS PkgConfig::HARFBUZZ IN ${harfbuzz} SOURCES src/harfbuzz.cc HEADERS src LINKS freetype
  DEFINE HB_TINY HAVE_CONFIG_OVERRIDE_H HAVE_FREETYPE)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti)

library(sdl_ttf AS SDL2_ttf::SDL2_ttf IN ${sdl_ttf} SOURCES SDL_ttf.c HEADERS .
  DEFINE TTF_USE_HARFBUZZ=1 LINKS SDL2::SDL2 harfbuzz)

write_header(fribidi/fribidi-config.h
  "#define FRIBIDI \"fribidi\""
  "#define FRIBIDI_NAME \"GNU FriBidi\""
  "#define FRIBIDI_VERSION \"1.0.16\""
  "#define FRIBIDI_INTERFACE_VERSION_STRING \"4\""
  "#define FRIBIDI_SIZEOF_INT 4"
  "#define FRIBIDI_LIB_STATIC")
library(fribidi AS PkgConfig::FRIBIDI IN ${fribidi} SOURCES lib/*.c HEADERS lib
  DEFINE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_compile_definitions(fribidi PUBLIC FRIBIDI_LIB_STATIC)

library(unibreak AS PkgConfig::UNIBREAK IN ${unibreak} HEADERS src
  SOURCES src/eastasianwidthdef.c src/linebreak.c src/linebreakdata.c src/linebreakdef.c
          src/unibreakbase.c src/unibreakdef.c)
