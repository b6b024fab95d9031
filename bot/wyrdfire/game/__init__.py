"""What a game is made of: its state, its reports and questions, and the object that rules play through."""
