# Run by `cmake --install`, with BUILD and FONTS set. The game and the fonts each get a folder named
# after what it holds, so that no cache can mix two releases.
cmake_minimum_required(VERSION 3.25)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(site ${CMAKE_INSTALL_PREFIX})

# name_after(RESULT PREFIX file...)
function(name_after result prefix)
  foreach(file IN LISTS ARGN)
    file(SHA256 ${file} hash)
    string(APPEND hashes ${hash})
  endforeach()
  string(SHA256 hash ${hashes})
  string(SUBSTRING ${hash} 0 10 hash)
  set(${result} ${prefix}-${hash} PARENT_SCOPE)
endfunction()

function(pack file folder)
  cmake_path(GET file FILENAME name)
  execute_process(COMMAND gzip -9nc ${file} OUTPUT_FILE ${site}/${folder}/${name}.pack
    COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(GLOB page_files ${here}/page/*)
list(APPEND page_files ${here}/../../resources/art/owl.svg)
name_after(fonts fonts ${FONTS})
name_after(game game ${BUILD}/wallfit.wasm ${BUILD}/wallfit.mjs ${page_files} ${here}/index.html.in
  ${FONTS})

file(MAKE_DIRECTORY ${site}/${fonts})
foreach(font IN LISTS FONTS)
  pack(${font} ${fonts})
endforeach()
file(COPY ${page_files} DESTINATION ${site}/${game})
pack(${BUILD}/wallfit.mjs ${game})
pack(${BUILD}/wallfit.wasm ${game})
file(GLOB icons ${BUILD}/icon-*.png)
file(COPY ${icons} ${BUILD}/licences.txt ${here}/manifest.json DESTINATION ${site})
# The service worker keeps the second, which cannot be that of another release.
configure_file(${here}/index.html.in ${site}/index.html @ONLY)
configure_file(${here}/index.html.in ${site}/${game}/index.html @ONLY)

set(main_font Andika-Bold.ttf)
file(SIZE ${site}/${game}/wallfit.wasm.pack game_bytes)
file(SIZE ${site}/${game}/wallfit.mjs.pack script_bytes)
file(SIZE ${site}/${fonts}/${main_font}.pack font_bytes)
file(WRITE ${site}/${game}/site.js "export default { fonts: \"${fonts}\", "
  "mainFont: \"${main_font}\", firstBytes: ${game_bytes} + ${script_bytes} + ${font_bytes} };\n")

file(GLOB files RELATIVE ${site} ${site}/${game}/*)
foreach(file ${files} ${fonts}/${main_font}.pack)
  file(SHA256 ${site}/${file} hash)
  string(APPEND hashes "  \"${file}\": \"${hash}\",\n")
endforeach()
file(READ ${here}/service-worker.js worker)
file(WRITE ${site}/service-worker.js
  "const site = { game: \"${game}\", fonts: \"${fonts}\", files: {\n${hashes}} };\n\n${worker}")
