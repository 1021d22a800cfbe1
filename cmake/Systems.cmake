# A folder with one of these names, in src/ or tests/, is compiled only for the systems that list it.
set(linux_folders posix linux desktop)
set(windows_folders windows desktop)
set(browser_folders posix browser)

if(EMSCRIPTEN)
  set(own_folders ${browser_folders})
  set(WALLFIT_SYSTEM_LIBRARIES embind)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
elseif(WIN32)
  set(own_folders ${windows_folders})
  set(WALLFIT_SYSTEM_LIBRARIES ole32 sapi shell32 uuid
    -Wl,--wrap=mbrtowc -Wl,--undefined=__wrap_mbrtowc)  # See src/platform/windows/utf8_paths.cpp.
  add_compile_definitions(WIN32_LEAN_AND_MEAN)
  add_compile_options(-Wa,-mbig-obj)
else()
  set(own_folders ${linux_folders})
  find_package(Threads REQUIRED)
  set(WALLFIT_SYSTEM_LIBRARIES Threads::Threads ${CMAKE_DL_LIBS})
endif()
set(WALLFIT_OTHER_FOLDERS ${linux_folders} ${windows_folders} ${browser_folders})
list(REMOVE_ITEM WALLFIT_OTHER_FOLDERS ${own_folders})
# x11/ is a library apart. A download brings its fonts, and Debian's build uses the system's.
list(APPEND WALLFIT_OTHER_FOLDERS x11)
if(WALLFIT_PORT)
  list(APPEND WALLFIT_OTHER_FOLDERS system_fonts)
else()
  list(APPEND WALLFIT_OTHER_FOLDERS bundled_fonts)
endif()

# leave_out_other_systems(LIST): of files.
function(leave_out_other_systems list)
  list(JOIN WALLFIT_OTHER_FOLDERS "|" others)
  list(FILTER ${list} EXCLUDE REGEX "/(${others})/[^/]+$")
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()
