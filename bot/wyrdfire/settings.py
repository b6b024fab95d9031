"""The host's settings, from the environment or from a `.env` file in the working folder."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    wyrdfire_db: Path = Path("wyrdfire.db")
    wyrdfire_log_level: Annotated[Literal["INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    wyrdfire_shards: int | None = Field(default=None, ge=1)
    """Left out, Discord's own advice is followed."""

    @property
    def token(self) -> str:
        """Without the spaces, quotes or prefix that come along when it is pasted."""
        return self.discord_token.get_secret_value().strip().strip("\"'“”").removeprefix("Bot ")


class SettingsError(Exception):
    pass


def read_settings() -> Settings:
    """A fault names its setting and never its value, which could be the token."""
    try:
        return Settings()
    except UnicodeDecodeError:
        raise SettingsError("The file .env is not in UTF-8. Save it again with that encoding.") from None
    except ValidationError as error:
        faults = [f"{str(each['loc'][0]).upper()}: {each['msg']}" for each in error.errors()]
        raise SettingsError("; ".join(faults)) from None
