"""Cards from Heroes of Azeroth to Magtheridon's Lair whose meaning is easy to get wrong."""
