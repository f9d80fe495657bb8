"""The class plan: Markdown in the lesson's folder, whose links open widgets ready to use."""

import re
import sys
from urllib.parse import parse_qsl, unquote

from textcond.errors import InputError
from textcond.views import view
from textcond_site.authoring import numbers
from textcond_site.authoring.directives import expand
from textcond_site.authoring.markdown import Renderer
from textcond_site.authoring.page import Page
from textcond_site.authoring.source import Where, read_text
from textcond_site.teaching.excerpt import places_in

FILE = "class-plan.md"

_WIDGET_LINK = re.compile(r"\]\(embed/([\w-]+)\.html\?([^)\s]*)")
_LESSON_LINK = re.compile(r'<a href="index\.html(?:\?[^"#]*)?#([^"]+)"[^>]*>(.*?)</a>', re.DOTALL)
_FOR_ANY_WIDGET = ("hide", "start", "projector")


def render_plan(lesson: Page) -> str:
    """The plan as HTML, or nothing if the lesson has none."""
    where = Where(lesson.folder / FILE)
    if not where.file.exists():
        return ""
    text = numbers.fill_in(read_text(where.file), where)
    page = Page(lesson.outline, lesson.output, lesson.stored, lesson.other_pages)
    html = Renderer(page, expand).text(text, where)
    for target, here in page.links:
        raise here.error(f"From the plan, link to the lesson as index.html#{target}.")
    for link in _WIDGET_LINK.finditer(text):
        params = {name: value for name, value in parse_qsl(link[2]) if name not in _FOR_ANY_WIDGET}
        try:
            view(link[1]).parse(params)
        except InputError as error:
            raise where.down(text.count("\n", 0, link.start())).error(error) from None
    return _without_dead_links(html, lesson)


def _without_dead_links(html: str, lesson: Page) -> str:
    """Cutting a chapter need not stop the build: the plan's links into it become plain text."""
    present = places_in(lesson.sections)

    def checked(link: re.Match[str]) -> str:
        target = unquote(link[1])
        if target not in present | lesson.ids:  # one that only an excerpt leaves out is no news
            where = lesson.folder / FILE
            print(
                f"{where}: The lesson has no #{target}, so that link is dropped.", file=sys.stderr
            )
        return link[0] if target in present else link[2]

    return _LESSON_LINK.sub(checked, html)
