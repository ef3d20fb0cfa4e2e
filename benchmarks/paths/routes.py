"""Each route, on one worker. A route that starts a job is timed until the job is done."""

from itertools import count

from benchmarks.harness import samples
from benchmarks.paths.inputs import ROUNDS, WORDS
from benchmarks.running import service

CORPUS, GLOSSARY = "/corpora/europarl", "/glossaries/terms"
INTO_FRENCH = {"lang": "en", "to": "fr"}
UNTIMED = {"GET /web-examples"}  # All its time is a search provider's.


def _on_posted_text(caller, inputs):
    post, text = caller.post, inputs.text
    return {
        "POST /extract": lambda: post("/extract", text=text(), lang="en"),
        "POST /extract, length 3": lambda: post("/extract", text=text(), lang="en", length=3),
        "POST /extract, window": lambda: post("/extract", text=text(), lang="en", method="window"),
        "POST /extract, patterns": lambda: post("/extract", text=text(), lang="en", method="patterns"),
        "POST /extract, chunks": lambda: post("/extract", text=text(), lang="en", method="chunks"),
        "POST /extract/text": lambda: caller.send("POST", "/extract/text", files={"file": ("a.txt", inputs.english)}),
        "POST /check": lambda: post("/check", text=text(), lang="en"),
        "POST /v2/check": lambda: caller.send("POST", "/v2/check", data={"text": text(), "language": "en"}),
        "GET /v2/check": lambda: caller.get("/v2/check", text=text()[: 400 * inputs.scale], language="en"),
        "POST /alternatives": lambda: post(
            "/alternatives", text=f"We {inputs.phrase()}. {text()}", offset=3, lang="en"
        ),
        "POST /align": lambda: post("/align", **inputs.bitext(), **INTO_FRENCH),
        "POST /translate": lambda: post("/translate", collocation=inputs.phrase(), **inputs.bitext(), **INTO_FRENCH),
        "POST /translate/segment": lambda: post("/translate/segment", text=text()[: 150 * inputs.scale], **INTO_FRENCH),
    }


def _on_corpora(caller, inputs):
    get, word, phrase = caller.get, inputs.word, inputs.phrase
    document = get(f"{CORPUS}/documents").json()["documents"][-1]["name"]
    return {
        "GET /collocates": lambda: get("/collocates", word=word()),
        "GET /sketch": lambda: get("/sketch", word=word()),
        "GET /fill": lambda: get("/fill", phrase=f"? {word()}"),
        "GET /similar": lambda: get("/similar", word=word()),
        "GET /difference": lambda: get("/difference", word=word(), other="problem"),
        "GET /complete": lambda: get("/complete", prefix=word()[:3]),
        "GET /concordance": lambda: get("/concordance", word=word()),
        "GET /usage": lambda: get("/usage", collocation=phrase()),
        "GET /translate": lambda: get("/translate", collocation=phrase(), **INTO_FRENCH),
        "GET /translate/concordance": lambda: get("/translate/concordance", collocation=phrase(), **INTO_FRENCH),
        "POST /exercises/mark": lambda: caller.post(
            "/exercises/mark", before="They ", answer="made", after=" a decision.", given=word(), lang="en"
        ),
        "POST /exercises": lambda: caller.post("/exercises", word=word(), lang="en"),
        "GET /corpora/{name}/collocations": lambda: get(f"{CORPUS}/collocations", type="V-O"),
        "GET /corpora/{name}/collocations, length 3": lambda: get(f"{CORPUS}/collocations", length=3),
        "GET /corpora/{name}/key-collocations": lambda: get(f"{CORPUS}/key-collocations", type="V-O"),
        "GET /corpora/{name}/translations": lambda: get(f"{CORPUS}/translations", to="fr", limit=20),
        "GET /corpora/{name}/documents": lambda: get(f"{CORPUS}/documents"),
        "GET /corpora/{name}/documents/{document}": lambda: get(f"{CORPUS}/documents/{document}"),
        "GET /corpora/{name}": lambda: get(CORPUS),
    }


def _on_terms(caller, _inputs):
    terms, listed = f"{CORPUS}/terms", []
    accepted, rejected, restored = (count().__next__ for _ in range(3))
    return {
        "GET /corpora/{name}/terms": lambda: listed.extend(it["term"] for it in caller.get(terms).json()["terms"]),
        "GET /corpora/{name}/terms, translated": lambda: caller.get(terms, to="fr", limit=20),
        "POST /corpora/{name}/terms/accepted": lambda: caller.post(
            f"{terms}/accepted", term=listed[accepted()], glossary="chosen", to="fr"
        ),
        "POST /corpora/{name}/terms/rejected": lambda: caller.post(f"{terms}/rejected", term=listed[rejected()]),
        "GET /corpora/{name}/terms/rejected": lambda: caller.get(f"{terms}/rejected"),
        "DELETE /corpora/{name}/terms/rejected": lambda: caller.send(
            "DELETE", f"{terms}/rejected", params={"term": listed[restored()]}
        ),
    }


def _making_dictionaries(caller, _inputs):
    def make():
        accepted = caller.post("/dictionaries", words=list(WORDS))
        caller.finish(accepted)
        made.append(accepted.json()["id"])

    made = []
    return {"POST /dictionaries": make, "GET /dictionaries/{job_id}": lambda: caller.get(f"/dictionaries/{made[-1]}")}


def _changing_corpora(caller, inputs):
    added, replaced, removed, created, deleted = (count().__next__ for _ in range(5))
    documents, send, finish = f"{CORPUS}/documents", caller.send, caller.finish
    job = f"/jobs/{caller.get('/jobs').json()['jobs'][0]['id']}"

    def add(path):
        return caller.post(path, documents=[{"name": f"page-{added()}", "text": inputs.text()}])

    return {
        "POST /corpora/{name}/documents": lambda: finish(add(documents)),
        "PUT /corpora/{name}/documents/{document}": lambda: finish(
            send("PUT", f"{documents}/page-{replaced()}", json={"text": inputs.text()})
        ),
        "DELETE /corpora/{name}/documents/{document}": lambda: finish(send("DELETE", f"{documents}/page-{removed()}")),
        "POST /corpora/{name}/rebuild": lambda: finish(caller.post(f"{CORPUS}/rebuild")),
        "POST /corpora": lambda: caller.post("/corpora", name=f"new-{created()}"),
        "PATCH /corpora/{name}": lambda: send("PATCH", CORPUS, json={"shared": True}),
        "DELETE /corpora/{name}": lambda: send("DELETE", f"/corpora/new-{deleted()}"),
        "GET /jobs/{job_id}": lambda: caller.get(job),
        "DELETE /jobs/{job_id}, with starting it": lambda: caller.session.delete(
            caller.url + add("/corpora/other/documents").headers["Location"]  # refused if the job is done by then
        ),
    }


def _on_glossaries(caller, inputs):
    created, filled, deleted = (count().__next__ for _ in range(3))
    entries, send, added = f"{GLOSSARY}/entries", caller.send, []
    return {
        "GET /glossaries/{name}": lambda: caller.get(GLOSSARY),
        "PATCH /glossaries/{name}": lambda: send("PATCH", GLOSSARY, json={"shared": True}),
        "GET /glossaries/{name}/entries": lambda: caller.get(entries, q=inputs.word()),
        "GET /glossaries/{name}/export": lambda: caller.get(f"{GLOSSARY}/export"),
        "POST /glossaries/{name}/entries": lambda: added.append(
            caller.post(entries, phrase=inputs.phrase()).json()["id"]
        ),
        "GET /glossaries/{name}/entries/{entry_id}": lambda: caller.get(f"{entries}/{added[0]}"),
        "PATCH /glossaries/{name}/entries/{entry_id}": lambda: send(
            "PATCH", f"{entries}/{added[0]}", json={"note": inputs.word()}
        ),
        "DELETE /glossaries/{name}/entries/{entry_id}": lambda: send("DELETE", f"{entries}/{added.pop()}"),
        "POST /glossaries": lambda: caller.post("/glossaries", name=f"new-{created()}", **INTO_FRENCH),
        "POST /glossaries/{name}/import": lambda: send(
            "POST", f"/glossaries/new-{filled()}/import", files={"file": ("terms.csv", inputs.terms)}
        ),
        "DELETE /glossaries/{name}": lambda: send("DELETE", f"/glossaries/new-{deleted()}"),
    }


def time_routes(folder, inputs):
    """Each call's seconds, by route."""
    with service(folder) as caller:
        about_the_service = ("/health", "/ready", "/metrics", "/access", "/languages", "/v2/languages")
        plain = (*about_the_service, "/corpora", "/jobs", "/glossaries")
        calls = {f"GET {path}": lambda path=path: caller.get(path) for path in plain}
        for group in (_on_posted_text, _on_corpora, _on_terms, _making_dictionaries, _on_glossaries, _changing_corpora):
            calls |= group(caller, inputs)
        seconds = samples({"GET /corpora/{name}/memory": lambda: caller.get(f"{CORPUS}/memory", to="fr")}, 1)
        described = caller.get("/openapi.json").json()["paths"]
        routes = {f"{verb.upper()} {path}" for path in described for verb in described[path].keys() - {"parameters"}}
        missing = routes - UNTIMED - {name.partition(",")[0] for name in calls | seconds}
        assert not missing, f"Not timed: {missing}"
        for name, call in calls.items():
            seconds |= samples({name: call}, ROUNDS)
        return seconds
