"""The catalogue's database: SQLite by default, PostgreSQL by URL."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from filelock import FileLock

from collocant.errors import InvalidInputError, UnavailableError
from collocant.settings import Settings

metadata = sql.MetaData()
# Its one row counts the transactions and the derived tables, so one look tells a process that nothing has changed.
changes = sql.Table(
    "changes",
    metadata,
    sql.Column("writes", sql.BigInteger, nullable=False),
    sql.Column("tables", sql.BigInteger, nullable=False),
)

CATALOGUE_FILE = "catalogue.sqlite"
REVISION = "changes"  # This names the newest migration.

_BUSY_SECONDS = 30
_SCRUBBING_PATIENCE_SECONDS = 2  # Writers wait for as long as scrubbing does.
_WRITE_LOCK = 0xC0110CA7  # This is any number that other users of the same PostgreSQL database don't lock.
_UNSTORABLE = ("22021", "54000")  # These are PostgreSQL's codes for a NUL in text, and for a value too long to index.


class OutageError(UnavailableError):
    """The database failed, through no fault of what was asked."""


class Database:
    """Opens the catalogue's database, and brings its tables up to date."""

    def __init__(self, settings: Settings) -> None:
        settings.data_dir.mkdir(parents=True, exist_ok=True)
        self.engine = _engine(settings)
        self._is_sqlite = self.engine.dialect.name == "sqlite"
        self._driver_errors = (self.engine.dialect.loaded_dbapi.Error, ConnectionError, TimeoutError)
        with FileLock(settings.data_dir / "catalogue.lock"):
            # Checking first spares a command the import of Alembic, and the wait for writers.
            if self._revision() != REVISION:
                self._migrate()

    @contextmanager
    def read(self) -> Iterator[sql.Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except sql.exc.IntegrityError:
            raise
        except sql.exc.DBAPIError as error:
            raise _explained(error.orig or error) from error
        except self._driver_errors as error:  # pg8000 lets some failures of its socket through.
            raise _explained(error) from error

    def poller(self, query: sql.ClauseElement) -> Callable[[], tuple[tuple[Any, ...], ...]]:
        """Prepares a query that every request makes. Going straight to the driver takes a fifth of the time."""
        text = str(query.compile(self.engine, compile_kwargs={"literal_binds": True}))

        def poll() -> tuple[tuple[Any, ...], ...]:
            try:
                with closing(self.engine.raw_connection()) as connection:
                    cursor = connection.cursor()
                    cursor.execute(text)
                    return tuple(map(tuple, cursor.fetchall()))
            except self._driver_errors as error:
                raise _explained(error) from error

        return poll

    @contextmanager
    def write(self) -> Iterator[sql.Connection]:
        """Opens a transaction. Writers take turns, so what one reads stays true until it commits."""
        with self.read() as connection, connection.begin():
            lock = "BEGIN IMMEDIATE" if self._is_sqlite else f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})"
            connection.exec_driver_sql(lock)
            yield connection
            connection.exec_driver_sql("UPDATE changes SET writes = writes + 1")

    def mark_for_scrubbing(self, connection: sql.Connection) -> None:
        """Asks for a `scrub`, in a transaction that deletes what must not stay readable. The mark outlasts a crash."""
        if self._is_sqlite:
            connection.exec_driver_sql(f"PRAGMA user_version = {_scrubbing_mark(connection) + 1}")

    def scrub(self) -> None:
        """Clears deleted rows out of SQLite's free pages and its log, if a transaction has asked for that.

        While a reader or a full disk is in the way, the mark stays for the next call. PostgreSQL's files are its own.
        """
        if not self._is_sqlite:
            return
        with suppress(OSError, OutageError):
            with self.read() as connection:
                if not (mark := _scrubbing_mark(connection)):
                    return
                connection.detach()  # Its short patience must not go back into the pool.
                connection.exec_driver_sql(f"PRAGMA busy_timeout={_SCRUBBING_PATIENCE_SECONDS * 1000}")
                connection.exec_driver_sql("VACUUM")
                is_blocked = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            with self.write() as connection:
                if not is_blocked and _scrubbing_mark(connection) == mark:
                    connection.exec_driver_sql("PRAGMA user_version = 0")

    def _revision(self) -> str | None:
        with self.read() as connection:
            is_new = not sql.inspect(connection).has_table("alembic_version")
            return None if is_new else connection.scalar(sql.text("SELECT version_num FROM alembic_version"))

    def _migrate(self) -> None:
        from alembic import command, config, util

        alembic = config.Config()
        alembic.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self.write() as connection:
            alembic.attributes["connection"] = connection
            try:
                command.upgrade(alembic, "head")
            except util.CommandError as error:
                raise UnavailableError(f"The catalogue is from a newer Collocant; upgrade this one. {error}") from error
            self.mark_for_scrubbing(connection)  # An earlier release left deleted rows readable.
        self.scrub()


def _scrubbing_mark(connection: sql.Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def _engine(settings: Settings) -> sql.Engine:
    url = sql.URL.create("sqlite", database=str(settings.data_dir / CATALOGUE_FILE))
    # Parameters hold users' text, which must not reach a log through an error message.
    options: dict[str, Any] = {"hide_parameters": True, "max_overflow": -1}
    try:
        url = sql.make_url(settings.database_url.get_secret_value()) if settings.database_url else url
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+pg8000")
            options["connect_args"] = {"timeout": _BUSY_SECONDS}
        engine = sql.create_engine(url, pool_pre_ping=url.get_backend_name() != "sqlite", **options)
    except (sql.exc.ArgumentError, ValueError):
        raise InvalidInputError("COLLOCANT_DATABASE_URL must look like postgresql://user:password@host/name.") from None
    except ImportError as error:
        raise UnavailableError("COLLOCANT_DATABASE_URL is set, so install Collocant's `postgres` extra.") from error
    if engine.dialect.name == "sqlite":
        sql.event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _explained(cause: BaseException) -> Exception:
    if getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
        return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    # pg8000 gives the fields of PostgreSQL's error as a dictionary.
    fields = next((it for it in cause.args if isinstance(it, dict)), {})
    if fields.get("C") in _UNSTORABLE:
        return InvalidInputError("PostgreSQL cannot store a NUL, or a name or phrase of more than 2,600 bytes.")
    return OutageError(f"The catalogue's database failed: {fields.get('M', cause)}. Try again once that is mended.")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `write` opens transactions itself.
    for pragma in (f"busy_timeout={_BUSY_SECONDS * 1000}", "journal_mode=WAL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
