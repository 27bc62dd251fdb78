"""The `jantrick` command: a module for each subcommand."""
