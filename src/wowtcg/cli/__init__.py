"""The `wowtcg` command. See `docs/commands.md`."""
