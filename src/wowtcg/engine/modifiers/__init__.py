"""What changes a card or a rule: topics, modifiers, characteristics, events and caches."""
