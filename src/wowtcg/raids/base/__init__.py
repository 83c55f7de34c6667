"""What all raids share. The 2008 Raid Rules, whose numbers begin with R, are its defaults."""
