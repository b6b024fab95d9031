"""What the tests are played with."""
