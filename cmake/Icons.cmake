# draw_icon(FILE SIDE [option...]): the owl as a PNG in the build folder. Options are rsvg-convert's.
function(draw_icon file side)
  set(owl ${PROJECT_SOURCE_DIR}/resources/art/owl.svg)
  add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${file}
    COMMAND rsvg-convert -w ${side} -h ${side} ${ARGN} -o ${file} ${owl}
    DEPENDS ${owl} VERBATIM)
endfunction()
