play_window_sources = files(
)

play_window_dep = declare_dependency(sources: play_window_sources, dependencies: play_dep)
