"""Sample texts, and made-up writers who each favour their own words."""

import json
from pathlib import Path
from random import Random

import penname

SAMPLES = Path(penname.__file__).with_name("samples")
LETTER = (SAMPLES / "letter.txt").read_text("utf-8")
KNOWN = [path.read_text("utf-8") for path in sorted((SAMPLES / "known").iterdir())]
# Model-written, on the letter's subject, in another voice.
OTHER = """ok so heres the deal with the depot - nobody checks the trucks! Like, at all. My buddy
works nights there and he says they just sign stuff and go home... crazy right? And these things
weigh 30 tons. You'd think someone would care but nope.

Anyway he asked his boss about it and the guy just laughed. Seriously! Said it costs too much to
get more mechanics so they're gonna keep going til something breaks. Thats how it goes with these
big companies - they cut corners, they get caught, they pay a fine and then they do it all over
again. Meanwhile you and me are out there on the highway next to them.

So what can you do? Honestly not a lot. You can call the state but good luck getting anyone to pick
up. You can post about it online and maybe 5 people read it. My advice? Get a dash cam and stay way
back from the big rigs... thats what I do. Got mine for like 40 bucks and it works great.

Oh and if you work there - get out now! Theres tons of driving jobs around and they pay way better
too. Don't wait around for the crash cause guess who they're gonna blame? Yep, you. Not the boss,
not the owner, just the poor guy behind the wheel. Seen it happen a bunch of times and it stinks.

But hey, maybe they'll fix it. Maybe pigs will fly too! Let me know if you guys hear anything else
and I'll pass it on to my buddy. He's pretty stressed out about the whole thing and could use some
good news for once... we all could, right? Stay safe out there folks."""
GERMAN = "Der Zug kam gestern wieder zu spät, und niemand konnte uns sagen, woran es lag. " * 12

_SLOTS = [
    "However, |But |So |Also, |Yet |Then |Well, |Now ",
    "I |we |they |you |people |most of us ",
    "really |often |just |always |simply |rarely |still ",
    "like |need |find |keep |want |check |use ",
    "the |a |this |that |our |some |every ",
    "garden |report |engine |letter |market |window |plan |road |kitchen |ticket |school |boat ",
    "in |on |upon |near |with |for |at ",
    "the town|a farm|the office|my street|the coast|an island|the station|a hill",
    ". |! |; it is so. |, of course. | (as ever). | - no doubt. |... ",
]


def writing(author, words=300, text=0):
    habits, rng = Random(f"author {author}"), Random(f"text {author} {text}")
    slots = [slot.split("|") for slot in _SLOTS]
    tastes = [[0.15 + habits.random() ** 4 * 2 for _ in slot] for slot in slots]
    made = ""
    while made.count(" ") < words:
        made += "".join(rng.choices(s, t)[0] for s, t in zip(slots, tastes, strict=True))
    return made.strip()


def author_folders(folder, authors, texts=3, words=300):
    for author in authors:
        (folder / f"writer{author}").mkdir(parents=True)
        for text in range(texts):
            (folder / f"writer{author}" / f"{text}.txt").write_text(writing(author, words, text))
    return folder


def pan_pairs(folder, count, words=200):
    """Even pairs have one author."""
    folder.mkdir(exist_ok=True)
    pairs, truth = [], []
    for n in range(count):
        other = n if n % 2 == 0 else n + 1000
        pairs.append({"id": f"p{n}", "pair": [writing(n, words), writing(other, words, 1)]})
        truth.append({"id": f"p{n}", "same": n == other, "authors": [str(n), str(other)]})
    for name, rows in (("pairs", pairs), ("truth", truth)):
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder


def masking_problems(folder, texts):
    for number, text in enumerate(texts, 1):
        problem = folder / f"problem-{number:03}"
        problem.mkdir(parents=True)
        (problem / "original.txt").write_bytes(text.encode() if isinstance(text, str) else text)
        (problem / "same-author01.txt").write_text(KNOWN[0], "utf-8")
    return folder


def json_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]
