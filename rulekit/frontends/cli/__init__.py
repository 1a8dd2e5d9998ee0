"""The `rulekit` command: each subcommand reads its flags, calls a tool and prints."""
