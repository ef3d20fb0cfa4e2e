"""A backup is one tar file: the catalogue as SQLite, whichever database it came from, and the corpora's shards."""

import os
import re
import shutil
import tarfile
import tempfile
from pathlib import Path
from typing import BinaryIO, cast

import sqlalchemy as sql

import collocant.terms.rejections  # noqa: F401 - This adds its table to `metadata`.
from collocant.approvals.tables import glossaries
from collocant.corpora.storing.catalogue import corpora
from collocant.errors import ConflictError, InvalidInputError
from collocant.settings import Settings
from collocant.storage.database import CATALOGUE_FILE, Database, changes, metadata
from collocant.storage.files import atomic_write, sync_folder
from collocant.storage.jobs import is_open, jobs

_ROWS_AT_ONCE = 5000
# The catalogue, or a file in a shard's folder. No such name can lead out of the folder that it is unpacked in.
_FILE_IN_BACKUP = re.compile(rf"{re.escape(CATALOGUE_FILE)}|corpora/\w+/\w+/[\w. ()-]*\w")


def back_up(settings: Settings, database: Database, target: Path) -> None:
    """Writes a backup, which is safe while the service runs. Jobs that have not finished are left out."""
    if not target.parent.is_dir():
        raise InvalidInputError(f"There is no folder {target.parent}. Create it, or choose another.")
    with tempfile.TemporaryDirectory(prefix="backup-", dir=settings.data_dir) as scratch:
        copy = _database_in(Path(scratch))
        # While writers wait, no build can retire a shard; a hard link then keeps it for as long as is needed.
        with database.write() as source, copy.write() as destination:
            _copy_rows(source, destination)
            for folder in _shard_folders(source):
                shutil.copytree(settings.data_dir / folder, scratch / folder, copy_function=_link_or_copy)
        copy.engine.dispose()
        with atomic_write(target) as draft, draft.open("wb") as file:
            with tarfile.open(fileobj=file, mode="w", dereference=True) as archive:
                for name in ("corpora", CATALOGUE_FILE):  # the catalogue last, so that any cut is noticed
                    if Path(scratch, name).exists():
                        archive.add(Path(scratch, name), name)
            file.flush()
            os.fsync(file.fileno())
        sync_folder(target.absolute().parent)


def _link_or_copy(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:  # exFAT and some network mounts have no hard links
        shutil.copyfile(source, target)


def restore(settings: Settings, database: Database, source: Path) -> None:
    """Fills an installation that has no corpus or glossary. A backup from an earlier release is migrated."""
    damaged = InvalidInputError(f"{source} is not a whole Collocant backup.")
    with tempfile.TemporaryDirectory(prefix="restore-", dir=settings.data_dir) as scratch:
        try:
            _unpack(source, Path(scratch))
        except (tarfile.TarError, KeyError, EOFError) as error:
            raise damaged from error
        copy = _database_in(Path(scratch))
        with copy.read() as rows, database.write() as destination:
            if any(destination.execute(table.select().limit(1)).first() for table in (corpora, glossaries)):
                raise ConflictError("There are corpora or glossaries here already. Restore into a new data folder.")
            for folder in _shard_folders(rows):
                if not (all(map(str.isalnum, folder.parts)) and (scratch / folder).is_dir()):
                    raise damaged
                shutil.rmtree(settings.data_dir / folder, ignore_errors=True)  # from a restore that was cut short
                _move_durably(scratch / folder, settings.data_dir / folder)
            destination.execute(jobs.delete())
            _copy_rows(rows, destination)
        copy.engine.dispose()


def _unpack(source: Path, folder: Path) -> None:
    """Writes out only regular files with the names that a backup has, and takes no owner or mode from the archive."""
    with tarfile.open(source) as archive:
        archive.getmember(CATALOGUE_FILE)
        for member in archive:
            if member.isdir():
                continue
            if not (member.isfile() and _FILE_IN_BACKUP.fullmatch(member.name)):
                raise InvalidInputError(f"{source} holds {member.name[:200]!r}, which is no part of a backup.")
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / member.name).open("wb") as file:
                shutil.copyfileobj(cast(BinaryIO, archive.extractfile(member)), file)


def _move_durably(folder: Path, target: Path) -> None:
    for path in folder.iterdir():
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    os.renames(folder, target)
    for changed in (target, target.parent, target.parent.parent):
        sync_folder(changed)


def _database_in(folder: Path) -> Database:
    return Database(Settings(data_dir=folder, database_url=None))


def _shard_folders(connection: sql.Connection) -> list[Path]:
    rows = connection.execute(sql.select(corpora.c.id, corpora.c.shards))
    return [Path("corpora", corpus_id, shard["id"]) for corpus_id, shards in rows for shard in shards]


def _copy_rows(source: sql.Connection, destination: sql.Connection) -> None:
    for table in [it for it in metadata.sorted_tables if it is not changes]:
        # Finished jobs tell which starter corpora have been had, so that a deleted one does not come back.
        wanted = table.select().where(~is_open) if table is jobs else table.select()
        for rows in source.execute(wanted).mappings().partitions(_ROWS_AT_ONCE):
            destination.execute(table.insert(), list(map(dict, rows)))
        # PostgreSQL's counter does not move when rows come with their numbers.
        if (number := table.autoincrement_column) is not None and destination.dialect.name == "postgresql":
            counter = sql.func.pg_get_serial_sequence(table.name, number.name)
            destination.execute(sql.select(sql.func.setval(counter, sql.func.coalesce(sql.func.max(number), 1))))
