"""One table on several devices. The page fetches this folder only when somebody chooses that."""
