"""A form that was refused goes back to its page, with the reason and all that was typed in it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from fastapi.responses import HTMLResponse

from rungwise.web.site import Visit


class Refusal(NamedTuple):
    """With no values, nothing was refused."""

    action: str = ""
    form: Mapping[str, str] = MappingProxyType({})
    problem: str = ""

    @classmethod
    def of(cls, visit: Visit, form: Mapping[str, str], error: Exception) -> "Refusal":
        if visit.by_script:  # its page still has the form, and needs only the reason
            raise error
        return cls(visit.request.url.path, dict(form), str(error))

    def typed_in(self, action: str, **hidden: object) -> Mapping[str, str]:
        """Nothing, unless it is this form. Those with one action differ in their hidden fields."""
        is_this = all(self.form.get(name) == str(value) for name, value in hidden.items())
        return self.form if action == self.action and is_this else {}

    def page(self, visit: Visit, template: str, **context: Any) -> HTMLResponse:
        status = 400 if self.problem else 200
        return visit.page(template, status, refusal=self, problem=self.problem, **context)


NO_REFUSAL = Refusal()
