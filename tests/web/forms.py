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
            ticks = box["type"] in ("radio", "checkbox")
            if not ticks or box.has_attr("checked"):
                fields[box["name"]] = box.get("value", "on" if ticks else "")
        for box in form.select("select:has(option)"):
            option = box.select_one("[selected]") or box.option
            fields[box["name"]] = option.get("value", option.text)
        return fields | {
            box["name"]: box.text.removeprefix("\n") for box in form.select("textarea")
        }

    @property
    def verdicts(self):
        spans = self.soup.select(".verdict:not([data-verdict=blank])")
        return {span["id"].removeprefix("v-"): span["data-verdict"] for span in spans}

    @property
    def status(self):
        return self.response.status_code

    @property
    def path(self):
        return self.response.url.path

    def texts(self, selector):
        return [" ".join(each.get_text().split()) for each in self.soup.select(selector)]

    def follow(self, words):
        link = next(each for each in self.soup.select("main a") if words in each.get_text())
        return Page.at(self.client, link["href"])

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
