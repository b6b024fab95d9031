"""What a battle leaves on those who fought it."""
