"""The `rulekit` command and the terminal table. Nothing else imports this package."""
