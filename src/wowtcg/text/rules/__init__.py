"""Rules text, generated from a card's tree. Most modules have the handlers for a namesake in `wowtcg.powers`."""

import pkgutil
from importlib import import_module

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")  # which registers its handlers
