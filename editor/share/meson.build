# What the shell, man and the desktop need. hitkit writes most of it from its own table of commands.
datadir = get_option('datadir')

if meson.can_run_host_binaries()
  foreach kind, place : {
    'man': ['hitkit.1', get_option('mandir') / 'man1'],
    'bash': ['hitkit', datadir / 'bash-completion/completions'],
    'zsh': ['_hitkit', datadir / 'zsh/site-functions'],
    'fish': ['hitkit.fish', datadir / 'fish/vendor_completions.d'],
  }
    custom_target(
      'describe-' + kind,
      output: place[0],
      command: [hitkit, 'describe', kind],
      capture: true,
      install: true,
      install_dir: place[1],
    )
  endforeach
endif

install_data('org.hitkit.Editor.xml', install_dir: datadir / 'mime/packages')
install_subdir('../../docs', strip_directory: true, install_dir: datadir / 'doc/hitkit')
install_data('../../LICENSE', '../../CHANGELOG.md', install_dir: datadir / 'doc/hitkit')
meson.add_install_script('refresh-desktop', get_option('prefix') / datadir)
