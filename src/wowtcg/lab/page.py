"""A study as one HTML page, which loads nothing else."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader

from wowtcg.lab.charts import chart
from wowtcg.lab.reports import table
from wowtcg.lab.study import Study
from wowtcg.text import Language


def as_html(study: Study, language: Language, remarks: list[str]) -> str:
    """The remarks stand under the title."""
    template = Environment(loader=PackageLoader("wowtcg.lab"), autoescape=True).get_template("report.html")
    return template.render(
        code=language.code,
        title=language.say(study.title()),
        remarks=remarks,
        sections=[(table(sheet, language), chart(sheet, language)) for sheet in study.sheets()],
    )
