"""manual.py: checks that each Chinese page of docs/ is in step with its English original.

Section by section, the two must have the same heading level, code blocks, number of table rows and links. A link
leads to the Chinese page and heading where there is one. A section may instead just link to its original, as those
with measurements do.
"""

from __future__ import annotations

import re
import sys
from dataclasses import dataclass
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"
CODE = re.compile(r"^(`{3,}).*?^\1$|(?<=\n\n)(?: {4}[^\n]*\n|\n(?= {4}))+", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^(#+) (.+)$", re.MULTILINE)
LINK = re.compile(r"\]\(([^)]+)\)")


@dataclass
class Section:
    level: int
    anchor: str
    code: list[str]
    table_rows: int
    links: list[str]


def sections_of(page: Path) -> list[Section]:
    source = page.read_text(encoding="utf-8")
    blocks = iter([match[0] for match in CODE.finditer(source)])
    pieces = HEADING.split(CODE.sub("\0\n", source))[1:]
    return [
        Section(
            level=len(marks),
            anchor=re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-"),
            code=[next(blocks) for _ in range(text.count("\0"))],
            table_rows=text.count("\n|"),
            links=LINK.findall(re.sub(r"`[^`]*`", "", text)),
        )
        for marks, title, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    ]


def translation_of(page: Path) -> Path:
    return page.with_suffix(".zh_CN.md")


def in_chinese(link: str, page: Path) -> str:
    """Where the translation of `page` must lead, in place of `link`."""
    file, _, anchor = link.partition("#")
    target = DOCS / file if file else page
    if target.suffix != ".md" or not translation_of(target).exists():
        return link
    pairs = zip(sections_of(target), sections_of(translation_of(target)), strict=False)
    anchors = {english.anchor: chinese.anchor for english, chinese in pairs}
    return (translation_of(target).name if file else "") + (f"#{anchors.get(anchor, anchor)}" if anchor else "")


def faults_of(page: Path) -> list[str]:
    english, chinese = sections_of(page), sections_of(translation_of(page))
    if [section.level for section in english] != [section.level for section in chinese]:
        return [f"its headings are not those of {page.name}"]
    faults = []
    for original, translated in zip(english, chinese, strict=True):
        place = f"{page.name}#{original.anchor}"
        if place in translated.links:
            continue
        if original.code != translated.code:
            faults.append(f"its code is not that of {place}")
        if original.table_rows != translated.table_rows:
            faults.append(f"it has {translated.table_rows} table rows where {place} has {original.table_rows}")
        wanted = {in_chinese(link, page) for link in original.links}
        found = set(translated.links) - {page.name}
        faults += [f"it lacks the link to {link}, from {place}" for link in sorted(wanted - found)]
        faults += [f"it links to {link}, which {place} does not" for link in sorted(found - wanted)]
    return faults


def main() -> int:
    pages = [page for page in sorted(DOCS.glob("*.md")) if translation_of(page).exists()]
    faults = [f"{translation_of(page).name}: {fault}." for page in pages for fault in faults_of(page)]
    print("\n".join(faults) or f"{len(pages)} translated pages are in step.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
