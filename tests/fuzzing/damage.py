"""Small edits that mostly keep a text's grammar, so that they reach what lies behind the parser."""

import re

_TOKEN = re.compile(r"\s+|\w+|.", re.DOTALL)
NUMBERS = ["0", "1", "-1", "3", "255", "65536", str(2**31), str(2**63), str(2**64), "9" * 5000, "1e999", "0.5"]
ODD = [*"{}[]()<>,;:.%@!#^\"'\\=*/-|_\0\né²٣", "null", "true", "[]", "{}", '""', "/*", "//"]


def damaged(text, generator):
    tokens = _TOKEN.findall(text) or [""]
    for _ in range(generator.choice([1, 1, 1, 2, 4])):
        solid = [index for index, token in enumerate(tokens) if token.strip()] or [0]
        place = generator.choice(solid)
        kin = [tokens[i] for i in solid if tokens[i][:1].isalpha() == tokens[place][:1].isalpha()]
        match generator.randrange(8):
            case 0:
                tokens[place] = ""
            case 1:
                tokens[place] = generator.choice(ODD)
            case 2 | 3:
                place = generator.choice([i for i in solid if tokens[i].isdigit()] or solid)
                tokens[place] = generator.choice(NUMBERS)
            case 4 | 5:
                tokens[place] = generator.choice(kin)
            case 6:
                tokens[place] += generator.choice(ODD) * generator.choice([1, 1, 3000])
            case 7:
                lines = "".join(tokens).split("\n")
                line = lines.pop(generator.randrange(len(lines)))
                for _ in range(generator.randrange(3)):
                    lines.insert(generator.randint(0, len(lines)), line)
                tokens = _TOKEN.findall("\n".join(lines)) or [""]
    return "".join(tokens)
