# SDL2, with SVG pictures and a mixer.
if(EMSCRIPTEN)
  # SDL comes with its settings for a browser, and finding them out again takes minutes.
  set(folders . atomic audio audio/emscripten audio/dummy audio/disk cpuinfo events file haptic
    haptic/dummy hidapi joystick joystick/emscripten joystick/virtual libm loadso/dlopen locale
    locale/emscripten render render/opengles2 render/software sensor sensor/dummy stdlib thread
    thread/generic timer timer/unix video video/dummy video/emscripten video/yuv2rgb)
  list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
  library(sdl AS SDL2::SDL2 IN ${sdl} SOURCES ${folders} HEADERS include
    DEFINE SDL_HAVE_YUV=0 SDL_HAVE_RLE=0)
else()
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(SDL_STATIC ON)
  set(SDL2_DISABLE_INSTALL ON)
  set(SDL2_DISABLE_UNINSTALL ON)
  set(SDL2_DISABLE_SDL2MAIN ON)
  foreach(part SHARED TEST VULKAN KMSDRM JACK ESD ARTS NAS SNDIO OSS LIBSAMPLERATE HIDAPI_LIBUSB
      PIPEWIRE CCACHE)
    set(SDL_${part} OFF)
  endforeach()
  block()
    if(WIN32)
      set(SDL_OPENGLES OFF)
    else()
      # SDL needs only the headers of X11, Wayland and the sound servers, which it takes from this
      # system. It loads the player's own libraries as it starts. This system's C library must
      # not hide the toolchain's, as it would if SDL put the folder of X11's headers first.
      string(APPEND CMAKE_C_FLAGS " -idirafter /usr/include")
      set(X_INCLUDEDIR ${generated} CACHE PATH "" FORCE)
      string(APPEND CMAKE_EXE_LINKER_FLAGS " -Wl,--allow-shlib-undefined")
      list(APPEND CMAKE_LIBRARY_PATH /usr/lib/x86_64-linux-gnu)
    endif()
    add_subdirectory(${sdl} sdl EXCLUDE_FROM_ALL SYSTEM)
  endblock()
  set_property(TARGET sdl-build-options PROPERTY INTERFACE_LINK_DIRECTORIES "")  # Nor at the link.
  target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
endif()

library(sdl_image AS SDL2_image::SDL2_image IN ${sdl_image} SOURCES src/IMG*.c HEADERS include
  DEFINE LOAD_SVG USE_STBIMAGE SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0 LINKS SDL2::SDL2)
target_compile_options(sdl_image PRIVATE -O3)  # Drawing SVG is most of a slow frame.
library(sdl_mixer AS SDL2_mixer::SDL2_mixer IN ${sdl_mixer} SOURCES src/*.c src/codecs/load_*.c
  HEADERS include src src/codecs LINKS SDL2::SDL2)
