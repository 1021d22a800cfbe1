# The fonts of a download, from Debian's packages. Sets WALLFIT_FONTS to their files, and writes
# the table of who has which letters for src/render/bundled_fonts/.
set(folder /usr/share/fonts/truetype)
set(scripts Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada
  Khmer Lao Malayalam Myanmar Oriya Sinhala Tamil Telugu Thai)
list(TRANSFORM scripts REPLACE "(.+)" "noto/NotoSans\\1-Bold.ttf")
set(borrowed ${scripts} dejavu/DejaVuSans-Bold.ttf droid/DroidSansFallbackFull.ttf
  nanum/NanumSquareRoundB.ttf ancient-scripts/Symbola_hint.ttf)
list(TRANSFORM borrowed PREPEND ${folder}/)
set(WALLFIT_FONTS ${folder}/andika/Andika-Bold.ttf ${folder}/andika/Andika-Regular.ttf ${borrowed})
ship_package_licence(fonts-sil-andika fonts-noto-core fonts-dejavu-core fonts-droid-fallback
  fonts-nanum fonts-symbola)
ship_licence(/usr/share/common-licenses/Apache-2.0 "Apache License 2.0, for the Droid font")

# Droid has three of the Korean syllables, and they would not match the rest.
set(rows "{\"NanumSquareRoundB.ttf\", 0xac00, 0xd7a3},\n")
foreach(font IN LISTS borrowed)
  cmake_path(GET font FILENAME name)
  execute_process(COMMAND fc-query --format "%{charset}" ${font} OUTPUT_VARIABLE ranges
    COMMAND_ERROR_IS_FATAL ANY)
  separate_arguments(ranges)
  list(TRANSFORM ranges REPLACE "^([0-9a-f]+)$" "\\1-\\1")
  list(TRANSFORM ranges REPLACE "(.+)-(.+)" "{\"${name}\", 0x\\1, 0x\\2},\n")
  string(APPEND rows ${ranges})
endforeach()
file(CONFIGURE OUTPUT fonts/font_coverage.inc CONTENT "@rows@" @ONLY)

add_library(bundled_fonts INTERFACE)
target_include_directories(bundled_fonts SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/fonts)
set(WALLFIT_FONT_FINDER bundled_fonts)
