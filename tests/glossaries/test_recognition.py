"""Entries are found in segments as translators meet them, and translations are held to them."""

import random

import pytest

from collocant.approvals.issues import term_issues
from collocant.approvals.recognition import recognise
from collocant.approvals.words import read
from collocant.glossaries.store import Glossaries
from collocant.parsing.parsers import Parsers
from collocant.settings import Settings
from collocant.storage.database import Database

ENTRIES = {
    ("en", "fr"): """
        daemon = démon | GRUB = GRUB | Logical Volume Manager (LVM) = gestionnaire de volumes logiques
        boot loader = chargeur d'amorçage = preferred | boot loader = chargeur de démarrage
        boot loader = chargeur = forbidden | charger = chargeur | kernel = noyau | kernel = kernel = forbidden
        package = paquet | package management = gestion des paquets | management system = système de gestion
        package management system = système de gestion de paquets | IT = informatique | C++ = C++
        make a decision = prendre une décision | make a decision = faire une décision = forbidden
        final decision = décision finale | take sth into account = prendre en compte | to turn off = éteindre
        operating system = système d'exploitation | setting = réglage; paramètre | Windows = Windows
        e-mail = courriel | e-mail = e-mail = forbidden | log in = se connecter | user's guide = guide de l'utilisateur
        heavy rain = forte pluie | whitelist =  = forbidden | ext4 = ext4 | .NET = .NET
        state of the art = état de l'art""",
    ("de", "en"): """
        Paket = package | einstellen = configure | eine Entscheidung treffen = make a decision
        verschlüsselte Datei = encrypted file | stellen = put | sich anmelden = log in""",
    ("es", "en"): "conectarse = log in | sistema de archivos = file system | tomar una decisión = make a decision",
    ("en", "sv"): "kernel = kärna | kernel = kernel = forbidden | file system = filsystem | hard disk = hård skiva",
    ("en", "zh"): "kernel = 内核 | kernel = 核心 = forbidden",
}


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    settings = Settings(data_dir=tmp_path_factory.mktemp("recognition"))
    store = Glossaries(settings, Database(settings))
    for (lang, to), listed in ENTRIES.items():
        store.create(f"{lang}-{to}", lang, to)
        for entry in listed.strip().replace("\n", "|").split("|"):
            phrase, translation, *status = map(str.strip, entry.split("="))
            store.add(f"{lang}-{to}", phrase, translation, status=next(iter(status), None))
    return store, Parsers(settings)


def found(parts, text, lang="en", to="fr"):
    store, parsers = parts
    occurrences = recognise(read([text], lang, parsers)[0], to, store, None)
    return [" ".join(text[start:end] for start, end in it.spans) for it in occurrences]


def issues(parts, text, target, lang="en", to="fr"):
    store, parsers = parts
    [source], [translation] = read([text], lang, parsers), read([target], to, parsers)
    listed = term_issues(
        recognise(source, to, store, None), recognise(translation, lang, store, None), text, translation
    )
    return [f"{it['kind']} {it['phrase']}" for it in listed]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Two daemons start GRUB.", ["daemons", "GRUB"]),
        ("Use the logical volume manager.", ["logical volume manager"]),
        ("Package management systems install packages.", ["Package management systems", "packages"]),
        ("THE BOOT LOADER", ["BOOT LOADER"]),
        ("A boot-loader for C++, not C.", ["boot-loader", "C++"]),
        ("The decision was made yesterday.", ["made decision"]),
        ("They made a final decision.", ["made decision", "final decision"]),
        ("We took the cost into account.", ["took into account"]),
        ("She turned the light off.", ["turned off"]),
        ("Read the users’ guides and the kernel's log.", ["users guides", "kernel"]),
        ("The kernel² and its daemon[4] run on ext4.", ["kernel", "daemon", "ext4"]),
        ("Ask IT about the settings of Windows.", ["IT", "settings", "Windows"]),
        ("Is it a grub in the windows?", []),
        ("Is .NET state-of-the-art, or is NET?", [".NET", "state-of-the-art"]),
        ("The decision makes sense.", []),
        ("They package the daemon.", ["daemon"]),
        ("They set it up and operate the system.", []),
        ("After the boot, loaders stop. Take the boot. Loaders wait.", []),
        ("See /etc/kernel/conf, kernel.org, --daemon and boot_loader.", []),
        ("<p>boot</p><p>loader</p>", []),
    ],
)
def test_entries_are_recognised_longest_first(parts, text, words):
    assert found(parts, text) == words


@pytest.mark.parametrize(
    ("lang", "to", "text", "words"),
    [
        ("fr", "en", "Les chargeurs d’amorçage et les fortes pluies", ["chargeurs d’ amorçage", "fortes pluies"]),
        ("fr", "en", "Le système de gestion des paquets", ["système de gestion des paquets"]),
        ("fr", "en", "La décision a été prise hier.", ["prise décision"]),
        ("de", "en", "Sie stellt die verschlüsselten Dateien ein.", ["stellt ein", "verschlüsselten Dateien"]),
        ("de", "en", "Er trifft heute eine Entscheidung zu den Paketen.", ["Entscheidung trifft", "Paketen"]),
        ("es", "en", "Ella se conectó a los sistemas de archivos.", ["conectó", "sistemas de archivos"]),
        ("sv", "en", "Kärnan läser filsystemet.", ["Kärnan", "filsystemet"]),
        ("zh", "en", "加载内核模块", ["内核"]),
    ],
)
def test_each_language_inflects_in_its_own_way(parts, lang, to, text, words):
    assert found(parts, text, lang, to) == words


def test_tags_change_nothing_but_the_offsets(parts):
    words = ["🙂", "The", "boot", "loader", "starts", "a", "package", "management", "system", "and", "two", "daemons"]
    pairs = [("<b>", "</b>"), ('<g id="1">', "</g>"), ("{1}", "{2}"), ("<t0>", "</t0>"), ('<x id="kernel"/>', "")]
    chance = random.Random(16)
    for _ in range(40):
        tagged = (word.join(chance.choice(pairs)) if chance.random() < 0.4 else word for word in words)
        text = chance.choice([" ", "\xa0", "&nbsp;", "\t"]).join(tagged)
        assert found(parts, text) == ["boot loader", "package management system", "daemons"], text


@pytest.mark.parametrize(
    ("text", "target", "expected"),
    [
        ("The boot loaders fail.", "Les chargeurs de démarrage échouent.", []),
        ("The boot loader fails.", "Le <b>chargeur</b> d’<i>amorçage</i> échoue.", []),
        ("The boot loader fails.", "Le programme échoue.", ["missing chargeur d'amorçage"]),
        ("The boot loader fails.", "Le chargeur échoue.", ["forbidden chargeur", "missing chargeur d'amorçage"]),
        ("The boot loader sees the charger.", "Le chargeur d'amorçage voit le chargeur.", []),
        ("The truck is full.", "Le chargeur est plein.", []),
        ("Get the kernel from kernel.org.", "Prenez le noyau sur kernel.org.", []),
        ("Run make-kernel.", "Lancez make-kernel.", []),
        ("It is kernel-based.", "Il repose sur le cœur.", ["missing noyau"]),
        ("We made a decision.", "Une décision difficile a été prise.", []),
        (
            "We made a decision.",
            "Nous avons fait une bonne décision.",
            ["forbidden faire une décision", "missing prendre une décision"],
        ),
        ("Log in and open the settings.", "Connectez-vous et ouvrez les paramètres.", []),
        ("A package management system", "Un système moderne de gestion des paquets", []),
        ("Send e-mails.", "Envoyez des e-mails.", ["forbidden e-mail", "missing courriel"]),
        (
            "The operating system",
            "L'exploitation de ce vieux et très grand système",
            ["missing système d'exploitation"],
        ),
    ],
)
def test_a_translation_is_held_to_the_entries(parts, text, target, expected):
    assert issues(parts, text, target) == expected


@pytest.mark.parametrize(
    ("lang", "to", "text", "target", "expected"),
    [
        ("fr", "en", "La liste est vide.", "The whitelists are empty.", ["forbidden whitelist"]),
        ("en", "de", "Configure the package cache.", "Stellen Sie den Paketcache ein.", []),
        ("en", "de", "Configure the package.", "Ändern Sie das Paket.", ["missing einstellen"]),
        ("en", "sv", "The kernel reads hard disks.", "Linuxkärnan läser hårda skivor.", []),
        ("de", "en", "Fehler beim Versuch, es einzustellen", "Its configuration failed", []),
        ("en", "sv", "The kernel stops.", "Kerneln stannar.", ["forbidden kernel", "missing kärna"]),
        ("sv", "en", "Kärnan stannar.", "The core stops.", ["missing kernel"]),
        ("en", "zh", "Load the kernel.", "加载内核。", []),
        ("en", "zh", "Load the kernel.", "在内部加载核心。", ["forbidden 核心", "missing 内核"]),
    ],
)
def test_any_language_may_be_on_either_side(parts, lang, to, text, target, expected):
    assert issues(parts, text, target, lang, to) == expected
