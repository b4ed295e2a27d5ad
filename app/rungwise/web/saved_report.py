"""A fit's report as one file, which opens and prints without the site."""

import re
from base64 import b64encode
from functools import cache

from rungwise.datasets.models.inference import Prediction
from rungwise.datasets.results import FitSummary
from rungwise.resources import STATIC
from rungwise.web.templating import render
from rungwise.words import Words


def saved_report(
    title: Words, fit: FitSummary, prediction: Prediction | None, at: list[str]
) -> str:
    context = {"title": title, "fit": fit, "prediction": prediction, "at": at}
    return render("data/report.html", styles=_styles(), saved=True, **context)


@cache
def _styles() -> str:
    def embedded(address: re.Match[str]) -> str:
        font = b64encode((STATIC / address[1]).read_bytes()).decode()
        return f"url(data:font/woff2;base64,{font})"

    sheets = (STATIC / "css" / f"{name}.css" for name in ("book", "plot", "data"))
    text = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    return re.sub(r"url\(\.\./(fonts/[\w.-]+)\)", embedded, text)
