# Gathers what a download owes into one text file.

# ship_licence(FILE TITLE)
function(ship_licence file title)
  file(READ ${file} text)
  string(REPEAT = 80 rule)
  set_property(GLOBAL APPEND_STRING PROPERTY WALLFIT_LICENCES
    "\n\n${rule}\n${title}\n${rule}\n\n${text}")
endfunction()

# ship_package_licence(PACKAGE...): of what comes from Debian's packages.
function(ship_package_licence)
  foreach(package IN LISTS ARGN)
    ship_licence(/usr/share/doc/${package}/copyright ${package})
  endforeach()
endfunction()

# write_licences(OUTPUT): after the last call of the others.
function(write_licences output)
  file(READ ${PROJECT_SOURCE_DIR}/LICENSE own)
  file(READ ${PROJECT_SOURCE_DIR}/ports/notices.txt notices)
  get_property(others GLOBAL PROPERTY WALLFIT_LICENCES)
  file(CONFIGURE OUTPUT ${output} CONTENT "@own@\n@notices@@others@" @ONLY)
endfunction()
