import base64
import gzip

from collocant.formats.freedict import read_dictionary


def install(folder, pair, entries):
    def digits(number):
        return base64.b64encode(number.to_bytes(3)).decode().lstrip("A") or "A"

    data, index = b"", ""
    for headword, entry in entries.items():
        index += f"{headword}\t{digits(len(data))}\t{digits(len(entry.encode()))}\n"
        data += entry.encode()
    (folder / f"freedict-{pair}.index").write_text(index, encoding="utf-8")
    (folder / f"freedict-{pair}.dict.dz").write_bytes(gzip.compress(data))


def test_both_directions_add_up(tmp_path):
    assert read_dictionary(tmp_path, "en", "de") == {}
    forward = {
        "00databaseinfo": "About\nthis dictionary\n",
        "rain": "rain /reɪn/\n1. Regen <masc>, Niederschlag [meteo.]\n2. regnen\n   Note: wet\n see: {drizzle}\n",
        "meet sth": 'meet sth. /miːt/\n etw. erfüllen <v>\n      "meet a need"  - einen Bedarf decken\n',
    }
    install(tmp_path, "eng-deu", forward)
    install(tmp_path, "deu-eng", {"schauer": "Schauer /ʃaʊɐ/ <masc, n>\nshower, rain\n"})
    assert read_dictionary(tmp_path, "en", "de") == {
        "rain": {"regen", "niederschlag", "regnen", "schauer"},
        "meet": {"erfüllen"},
        "shower": {"schauer"},
    }


def test_the_numbers_of_definitions_are_no_part_of_a_translation(tmp_path):
    entries = {
        "wahl": "Wahl <n, fem>\nchoix 2.\ndas Aussuchen\n 3.\ndas Ausgesuchte\n",
        "zug": "Zug <n, masc>\n1. train, rame 2.\nFahrzeug\n 3.\nKolonne\n2. trait\nLinie\n",
    }
    install(tmp_path, "deu-fra", entries)
    assert read_dictionary(tmp_path, "de", "fr") == {"wahl": {"choix"}, "zug": {"train", "rame", "trait"}}
