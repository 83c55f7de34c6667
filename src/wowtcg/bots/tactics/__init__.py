"""Rules of thumb, which answer any decision without looking ahead."""
