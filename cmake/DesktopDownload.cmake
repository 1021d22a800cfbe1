# What the downloads for Windows and Linux both hold. It all lies in one folder, wherever that is.
write_licences(${PROJECT_BINARY_DIR}/licences.txt)
install(TARGETS wallfit wallfit-cli RUNTIME DESTINATION .)
install(FILES ${WALLFIT_FONTS} DESTINATION fonts)
install(FILES ${PROJECT_BINARY_DIR}/licences.txt ${CMAKE_CURRENT_SOURCE_DIR}/ports/${WALLFIT_PORT}/read-me.txt
  DESTINATION .)
install(DIRECTORY docs/guide docs/images docs/reference examples DESTINATION manual)
