"""The one function that the page's worker calls."""

import gc

from chickenfoot.app.page.preparing import Preparer

handle = Preparer().handle
gc.freeze()  # All that is loaded by now stays, so the collector need never look at it again.
gc.enable()  # The page's Python starts without it.
