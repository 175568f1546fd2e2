"""A small thesaurus of each kind."""

from pathlib import Path

MYTHES = """\
animal|1
(noun)|beast|creature
dog|2
(noun)|hound|cur (informal)|animal (generic term)
(verb)|chase|lead (antonym)
poodle|1
(noun)|dog (generic term)
café|1
(noun)|Café|coffee shop
table|1
(noun)|furniture (generic term)
"""

WORDNET = {
    "data.noun": """\
  1 The licence.
00000001 05 n 02 animal 0 beast 0 001 ~ 00000002 n 0000 | a living thing that moves
00000002 05 n 02 dog 0 Canis_familiaris 0 001 @ 00000001 n 0000 | a pet that barks; "the dog barked"
00000003 06 n 01 kennel 0 000 | a shelter for a dog
00000004 15 n 01 Paris 0 000 | the capital of France
""",
    "index.noun": """\
  1 The licence.
animal n 1 1 ~ 1 0 00000001
beast n 1 1 ~ 1 0 00000001
dog n 1 1 @ 1 0 00000002
kennel n 1 0 1 0 00000003
paris n 1 0 1 0 00000004
""",
    "data.verb": "00000001 38 v 02 chase 0 dog 0 000 01 + 08 00 | go after\n",
    "index.verb": "chase v 1 0 1 0 00000001\ndog v 1 0 1 0 00000001\n",
    "data.adj": """\
00000001 00 a 02 big 0 large(a) 0 001 ! 00000002 s 0101 | above average in size
00000002 00 s 02 little 0 small 0 000 | below average in size
""",
    "index.adj": "big a 1 1 ! 1 0 00000001\nlarge a 1 0 1 0 00000001\nlittle a 1 0 1 0 00000002\n",
    "data.adv": "",
    "index.adv": "",
}


def write_mythes(name="th_en_US_v2.dat", entries=MYTHES, declared="UTF-8", encoding="utf-8"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(f"{declared}\n{entries}".encode(encoding))
    return path


def write_wordnet(name="dict", line_end="\n"):
    folder = Path(name)
    folder.mkdir(parents=True)
    for file, text in WORDNET.items():
        (folder / file).write_text(text, newline=line_end)
    return folder
