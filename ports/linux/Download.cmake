# The programs need only the C library of 2012 or later. SDL finds the desktop's as it starts.
foreach(program wallfit wallfit-cli)
  target_link_options(${program} PRIVATE -static-libstdc++ -static-libgcc)
endforeach()
target_compile_options(wallfit_x11 PRIVATE "SHELL:-idirafter /usr/include")
ship_licence($ENV{WALLFIT_CACHE}/linux/share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION
  "GCC's runtime libraries")

include(DesktopDownload)
install(FILES resources/art/owl.svg RENAME wallfit.svg DESTINATION .)
# The toolchain's own folder would be searched first for libraries.
foreach(program wallfit wallfit-cli)
  install(CODE "file(RPATH_REMOVE FILE \"\${CMAKE_INSTALL_PREFIX}/${program}\")")
endforeach()
