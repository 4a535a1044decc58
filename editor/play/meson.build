play_sources = files(
)

play_library = static_library('hitkit-play', play_sources, c_args: strict_args, dependencies: [sdk_dep, cores_dep])
play_dep = declare_dependency(link_with: play_library, dependencies: [cores_dep, sdk_dep])
