add_suite(game wallfit_game)
add_suite(render wallfit_render)
add_suite(app wallfit_app)

# The renderer is shown every screen by the player that the game's own tests use.
target_sources(render_tests PRIVATE
  game/support/player.cpp game/support/player_hands.cpp game/support/tour.cpp)
target_compile_definitions(app_tests PRIVATE WALLFIT_PROGRAM="$<TARGET_FILE:wallfit>")
add_dependencies(app_tests wallfit)

add_manual_test(wallfit 6)
