"""What each language does with the slots of a template: articles, plurals, agreement, measure words and 的."""
