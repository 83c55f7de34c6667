"""Heroes of Azeroth."""
