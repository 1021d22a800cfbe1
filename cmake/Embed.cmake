# embed_folder(TARGET FOLDER): compiles every file under FOLDER into TARGET, as the table that
# src/assets/assets.h declares. The game then needs no path to find its art.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_folder target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    set(output ${PROJECT_BINARY_DIR}/embedded_assets.cpp)
    # A renamed or deleted file leaves nothing newer than the output, except this list.
    file(CONFIGURE OUTPUT ${output}.list CONTENT "@files@" @ONLY)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DOUTPUT=${output}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${output}.list ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${folder}"
      VERBATIM)
    set_source_files_properties(${output} PROPERTIES
      COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE ${output})
  endfunction()
  return()
endif()

file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
set(rows "")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} hex HEX)
  file(SIZE ${FOLDER}/${name} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND rows "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"assets/assets.h\"

std::span<const wallfit::Asset> wallfit::all_assets() {
  static constexpr Asset kAssets[] = {
${rows}  };
  return kAssets;
}
")
