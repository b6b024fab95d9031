"""The Discord front end. It turns interactions into requests, and replies into messages."""
