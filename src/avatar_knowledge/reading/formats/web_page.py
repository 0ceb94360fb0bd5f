"""A saved web page, without its menus and banners. Nothing is fetched, and no script is run."""

import re
from collections import defaultdict

from avatar_knowledge.reading.blocks import Outline
from avatar_knowledge.reading.content import check_blocks, is_question
from avatar_knowledge.reading.markup import Element, MarkupReader, is_unseen, parse_html
from avatar_knowledge.wording import Wording

_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "menu", "menubar"}
_BANNER = re.compile(
    r"cookie|consent|gdpr|onetrust|usercentrics|\bcmp|\bcc-(?:window|banner)|skip-?(?:link|to)|breadcrumb"
)
_MENU = re.compile(r"nav|menu|sidebar|share|social|pagination|toc\b|links")
_PAGE_FRAME = re.compile(r"(?:^| )(?:site|page|main|global)?[-_]?(?:footer|comments)(?: |$)")
_FOLDS = re.compile(r"accordion|collaps|faq|answer|tab-?pane|toggle")
_HIDING_CLASSES = {"hidden", "hide", "d-none", "is-hidden", "sr-only", "visually-hidden", "screen-reader-text"}
_SHOWN_IF_WIDE = re.compile(r"\bd-(?:sm|md|lg|xl)-(?!none)|\b(?:sm|md|lg|xl):(?:block|flex|grid|inline|table)")
_SIMPLE_SELECTOR = re.compile(r"[a-z\d]*[.#][\w-]+")


def read(text: str, wording: Wording) -> Outline:
    root = parse_html(text)
    check_blocks(root.xpath("count(//tr) + count(//p[not(ancestor::table)][normalize-space()])"))
    outline = Outline()
    _apply_styles(root)
    _unfold(root)
    mains = root.xpath("//main | //*[@role='main']")
    content = {each for anchor in mains or root.xpath("//h1")[-1:] for each in (anchor, *anchor.iterancestors())}
    pending = [(child, not mains, False) for child in root.iterfind("body/*")]
    while pending:
        element, is_wanted, in_article = pending.pop()
        is_wanted = is_wanted or element in mains or element.tag in ("aside", "h1")
        is_titled = element in content or (not is_wanted and bool(element.xpath(".//h1 | .//aside")))
        if not is_titled and (not is_wanted or _is_furniture(element, in_article)):
            element.clear(keep_tail=True)
            outline.omitted.append("menus, banners and footers")
            continue
        in_article = in_article or element.tag in ("main", "article", "section")
        is_wanted = is_wanted and (in_article or element.tag != "header")
        pending += [(child, is_wanted, in_article) for child in element.iterfind("*")]
    return MarkupReader(outline, wording, lambda element: f"line {element.sourceline}").read(root)


def _names(element: Element) -> str:
    return f"{element.get('id', '')} {element.get('class', '')}".lower()


def _is_furniture(element: Element, in_article: bool) -> bool:
    """A menu is known by its links, because a café's page has a menu too."""
    names = _names(element)
    if element.tag in ("nav", "dialog", "button") or element.get("role") in _ROLES or _BANNER.search(names):
        return True
    if (element.tag in ("header", "footer") and not in_article) or _PAGE_FRAME.search(names):
        return True
    if element.tag == "form":
        return len("".join(element.itertext()).split()) < 30 and element.find(".//table") is None
    if element.tag not in ("ul", "ol", "div", "aside", "p", "td") or (in_article and not _MENU.search(names)):
        return False
    links = [link for link in element.iter("a") if not link.get("href", "tel:").startswith(("tel:", "mailto:"))]
    if len(links) < (1 if _MENU.search(names) else 2):
        return False
    return sum(map(_letters, links)) > 0.8 * _letters(element) and not _asks(element)


def _letters(element: Element) -> int:
    return sum(map(str.isalnum, "".join(element.itertext())))


def _asks(element: Element) -> bool:
    return is_question("".join(element.itertext()).strip())


def _apply_styles(root: Element) -> None:
    """Follows the page's own rules for single classes, as far as they hide text, strike it out or make it bold."""
    styles: dict[str, str] = defaultdict(str, {f".{name}": "display:none;" for name in _HIDING_CLASSES})
    sheet = re.sub(
        r"/\*[^*]*\*+(?:[^/*][^*]*\*+)*/|<!--|-->", "", " ".join(root.xpath("//style[not(@media='print')]/text()"))
    )
    depth, selectors = 0, ""
    for text, brace in re.findall(r"([^{}]*)([{}]|$)", sheet):
        if brace == "{" and not depth:
            selectors = text.rpartition(";")[2]
        elif brace == "}" and depth == 1:
            for selector in filter(_SIMPLE_SELECTOR.fullmatch, map(str.strip, selectors.split(","))):
                styles[selector] = f"{styles[selector]}{text};"[-2000:]
        depth = max(depth + (1 if brace == "{" else -1), 0)
    for element in root.xpath("//body//*[@class or @id]"):
        if not _SHOWN_IF_WIDE.search(element.get("class", "")):
            marks = [f"#{element.get('id')}", *(f".{name}" for name in element.get("class", "").split())]
            found = "".join(styles.get(tag + mark, "") for mark in marks for tag in ("", element.tag))
            element.set("style", found + element.get("style", ""))


def _unfold(root: Element) -> None:
    """An answer that a click would show is published, and the button that shows it is its heading."""
    controlled = {name for names in root.xpath("//@aria-controls") for name in names.split()}
    for element in root.xpath("//body//*"):
        names = _names(element)
        is_fold = element.get("id") in controlled or element.get("role") == "tabpanel"
        if element.get("hidden") is not None or is_unseen(element.get("style", "")):
            opener = element.getprevious()
            follows_opener = opener is not None and isinstance(opener.tag, str) and opener.get("data-opens") is not None
            if is_fold or follows_opener or (_FOLDS.search(names) and opener is not None and _is_question(opener)):
                element.attrib.pop("hidden", None)
                element.set("style", "")
        elif element.tag == "button" and (_asks(element) or "accordion" in names):
            element.tag = "b" if element.getparent().tag.startswith("h") else "h6"
            element.set("data-opens", "")


def _is_question(element: Element) -> bool:
    return isinstance(element.tag, str) and _asks(element)
