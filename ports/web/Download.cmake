# The game as a WebAssembly module, and the step that makes a site of it.
set_target_properties(wallfit PROPERTIES SUFFIX .mjs)
target_link_options(wallfit PRIVATE -Oz -Wno-version-check -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS,createContext,HEAPF32,HEAP32,HEAP8)

foreach(licence LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT)
  ship_licence(${EMSCRIPTEN_ROOT_PATH}/${licence} "Emscripten: ${licence}")
endforeach()
write_licences(${PROJECT_BINARY_DIR}/licences.txt)

draw_icon(icon-192.png 192)
draw_icon(icon-512.png 512)
# Phones cut a shape of their own out of this one.
draw_icon(icon-padded.png 320 --page-width=512 --page-height=512 --left=96 --top=96 -b "#bfe6fa")
add_custom_target(icons ALL DEPENDS icon-192.png icon-512.png icon-padded.png)

install(CODE "set(BUILD [[${PROJECT_BINARY_DIR}]])" CODE "set(FONTS [[${WALLFIT_FONTS}]])"
  SCRIPT ${CMAKE_CURRENT_LIST_DIR}/AssembleSite.cmake)
