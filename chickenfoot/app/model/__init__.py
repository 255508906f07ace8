"""What the page remembers: tables, matches, settings and stats. Nothing here draws or stores."""
