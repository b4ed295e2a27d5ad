"""A browser without JavaScript."""

from bs4 import BeautifulSoup

from tests.helpers import BANK


class Page:
    which = "main form"

    def __init__(self, client, response):
        self.client, self.response = client, response
        self.soup = BeautifulSoup(response.text, "html.parser")

    @classmethod
    def at(cls, client, address):
        return cls(client, client.get(address))

    @property
    def text(self):
        return " ".join(self.soup.get_text().split())

    @property
    def fields(self):
        form, fields = self.soup.select_one(self.which), {}
        for box in form.select("input"):
            if box["type"] not in ("radio", "checkbox") or box.has_attr("checked"):
                fields[box["name"]] = box.get("value", "")
        for box in form.select("select:has(option)"):
            fields[box["name"]] = (box.select_one("[selected]") or box.option)["value"]
        return fields | {
            box["name"]: box.text.removeprefix("\n") for box in form.select("textarea")
        }

    @property
    def verdicts(self):
        spans = self.soup.select(".verdict:not([data-verdict=blank])")
        return {span["id"].removeprefix("v-"): span["data-verdict"] for span in spans}

    def form(self, selector):
        """The same page, using another of its forms."""
        self.which = selector
        return self

    def submit(self, changes=None, **more):
        action = self.soup.select_one(self.which)["action"]
        return Page(
            self.client, self.client.post(action, data=self.fields | (changes or {}) | more)
        )


def solve(client, name, number, **changes):
    """Work a variant as a plain form, with any entries changed."""
    exercise = BANK.exercises[name]
    answers = exercise.solve(exercise.draw(number)) | changes
    return Page.at(client, f"/learn/{name}?variant={number}").submit(answers)
