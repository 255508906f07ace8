"""What is on screen: the stack of screens, and any dialog or message over it."""
