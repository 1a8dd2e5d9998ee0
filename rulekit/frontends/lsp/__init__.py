"""The Language Server Protocol, over `rulekit.editor`."""
