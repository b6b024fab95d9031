"""The rules, as plain synchronous code that rolls, asks and reports through a `Play`."""
