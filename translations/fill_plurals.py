"""Fills in the English plurals that follow from the source text: "%n row(s)" gives "%n row" and "%n rows".

Fails on any other text with a plural, such as one whose verb changes too. Write its forms in Qt Linguist.
"""

import re
import sys
from pathlib import Path

UNFINISHED = re.compile(
    r"(?P<head><source>(?P<text>[^<]*)</source>\s*)"
    r'<translation type="unfinished">(?:\s*<numerusform>[^<]*</numerusform>)+\s*</translation>'
)
ENDING = re.compile(r"\((e?s)\)")
VERB = re.compile(r"\b(is|are|was|were|has|have|do|does|it|its|they|their|them)\b")


def fill(message: re.Match[str]) -> str:
    text = message["text"]
    if not ENDING.search(text) or VERB.search(text):
        return message[0]
    forms = "".join(f"\n{' ' * 12}<numerusform>{ENDING.sub(ending, text)}</numerusform>" for ending in ("", r"\1"))
    return f"{message['head']}<translation>{forms}\n{' ' * 8}</translation>"


def main(catalog: Path) -> int:
    filled = UNFINISHED.sub(fill, catalog.read_text(encoding="utf-8"))
    catalog.write_text(filled, encoding="utf-8")
    left = [message["text"] for message in UNFINISHED.finditer(filled)]
    for text in left:
        print(f"{catalog.name} needs the singular and plural of: {text}", file=sys.stderr)
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
