"""The floor: a discord.py bot whose one command makes one durable one-row commit and answers "ok"."""

import asyncio
import os

import aiosqlite
import discord
from discord import app_commands


async def main():
    async with aiosqlite.connect(os.environ["WYRDFIRE_DB"], isolation_level=None) as database:
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS calls (id TEXT)"
        )
        client = discord.Client(intents=discord.Intents(guilds=True))
        tree = app_commands.CommandTree(client)

        @tree.command()
        async def ok(interaction: discord.Interaction):
            await database.execute("INSERT INTO calls VALUES (?)", (str(interaction.id),))
            await interaction.response.send_message("ok")

        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
