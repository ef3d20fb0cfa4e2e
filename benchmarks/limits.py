"""Tries each limit just past its value, on a worker whose memory is capped, and times the refusals."""

import io
import resource
import sys
import textwrap
import zipfile

from benchmarks.running import scratch
from collocant.settings import MEGABYTE, Settings, variable
from tests.operation.support import connection, post_head, prose, reply_on, web_workers
from tests.servers.gunicorn import gunicorn
from tests.texts import DOCUMENTS

SPARE_BYTES = 500 * MEGABYTE  # on top of what the worker has when it is idle
MOST_SECONDS = 2  # of the worker's processor time
LIMITS = {name: field.default for name, field in Settings.model_fields.items() if name.startswith("max_")}
# Going past the default would take a corpus of 25 million words, and the refusal reads only its size.
LOWERED = {"max_recounted_characters": sum(len(document["text"]) for document in DOCUMENTS) - 1}
SHORT_SECONDS = 1  # stands in for the limit of time, on a server of its own
# With sentences of 70 words, these options ask for a reply of over 200 MB.
EVERY_CHUNK = {"method": "chunks", "subchunks": True, "measure": "frequency", "cutoff": 2, "limit": 10_000}


def zipped(name, chunks, copies=1):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(copies):
            with archive.open(f"{number}{name}", "w", force_zip64=True) as member:
                member.writelines(chunks)
    return file.getvalue()


def spaces(size):
    return [b" " * MEGABYTE] * (size // MEGABYTE) + [b" " * (size % MEGABYTE)]


def every_chunk(server):
    text = prose(0, 1400).replace(". ", " ").replace(".\n\n", " ")
    sentences = ". ".join(textwrap.wrap(text, 500))
    return server.post("/extract", {"text": sentences, "lang": "en", "examples": 100} | EVERY_CHUNK).text


def trials(server):
    """Each limit's name, and a call that is one past it."""
    past = {name: int(value) + 1 for name, value in LIMITS.items()}

    def extract(**body):
        return server.post("/extract", body).text

    def upload(content):
        return server.post("/extract", files={"file": ("a.zip", content)}).text

    def announce(path, length, kind="application/json"):
        with connection(server, post_head(path, length)[:-2] + f"Content-Type: {kind}\r\n\r\n".encode()) as caller:
            return reply_on(caller)

    def nested(depth):
        return zipped(".zip", [nested(depth - 1)]) if depth > 1 else zipped(".txt", [b"We pay rent."])

    form = "multipart/form-data; boundary=x"
    yield "max_text_characters", lambda: extract(text="a" * past["max_text_characters"])
    yield "max_body_bytes", lambda: announce("/extract", past["max_body_bytes"])
    yield "max_upload_bytes", lambda: announce("/corpora/own/documents", past["max_upload_bytes"], form)
    yield "max_document_bytes", lambda: upload(zipped(".html", spaces(past["max_document_bytes"])))
    yield "max_unpacked_bytes", lambda: upload(zipped(".txt", spaces(past["max_unpacked_bytes"])))
    yield "max_archive_depth", lambda: upload(nested(past["max_archive_depth"]))
    yield "max_list_items", lambda: extract(texts=["a"] * past["max_list_items"])
    yield "max_list_items", lambda: upload(zipped(".txt", [b"a"], past["max_list_items"]))
    yield "max_words", lambda: server.get("/collocates", word=list(map(str, range(past["max_words"])))).text
    yield "max_page_size", lambda: extract(text="We pay rent.", limit=past["max_page_size"])
    yield "max_examples", lambda: extract(text="We pay rent.", examples=past["max_examples"])
    yield "max_recounted_characters", lambda: server.get("/corpora/own/collocations", known="play a role").text
    yield "max_reply_bytes", lambda: every_chunk(server)
    yield "max_stall_seconds", lambda: announce("/extract", 10)


def time_trial(server):
    yield "max_request_seconds", lambda: every_chunk(server)


def outcomes(trials_of, **settings):
    """Gives each limit's name, and whether the refusal named it and came quickly."""
    with scratch() as folder, gunicorn(folder, workers=1, **settings) as server:
        server.store("own", DOCUMENTS)
        server.post("/extract", {"text": "We pay rent."})
        [worker] = web_workers(server)
        worker.rlimit(resource.RLIMIT_DATA, (worker.memory_info().data + SPARE_BYTES,) * 2)
        for name, call in trials_of(server):
            before = sum(worker.cpu_times()[:2])
            reply, seconds = call(), sum(worker.cpu_times()[:2]) - before
            is_sound = variable(name) in reply and seconds <= MOST_SECONDS
            print(f"{name:<24} {seconds:6.2f} s   {'refused' if is_sound else f'FAILED: {reply:.300}'}", flush=True)
            yield name, is_sound


def main() -> None:
    found = [*outcomes(trials, **LOWERED), *outcomes(time_trial, max_request_seconds=SHORT_SECONDS)]
    untried, failed = LIMITS.keys() - dict(found).keys(), not all(is_sound for _, is_sound in found)
    sys.exit(f"Not tried: {', '.join(untried)}" if untried else failed)


if __name__ == "__main__":
    main()
