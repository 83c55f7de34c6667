"""Worldbreaker."""
