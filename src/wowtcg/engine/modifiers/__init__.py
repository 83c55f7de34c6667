"""What changes a card or a rule: the modifiers in force, characteristics and events."""
