"""What a host runs beside the bot: backups and a check-up."""
