"""Looking after an account: its sessions, its password, its data, and its end."""

from functools import partial
from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.accounts import logins, people
from rungwise.accounts.devices import device_in_words
from rungwise.accounts.people import AccountError
from rungwise.learning.memory import local_time
from rungwise.teaching.class_data import leave_everything
from rungwise.teaching.personal_data import packed
from rungwise.web.cookies import Notice
from rungwise.web.signing_in import proved_account, refused, slowly
from rungwise.web.site import Posted, SignedIn, Visit, Visitor, download, see
from rungwise.words import say

router = APIRouter(prefix="/account")

NOT_CHANGED = say("That is not your current password, so it has not been changed.")
NOT_DELETED = say("That is not your password, so nothing was deleted.")


@router.get("")
async def show(visit: Visitor) -> HTMLResponse:
    return visit.page("account/page.html", problem="", **await visit.database.read(_details, visit))


@router.get("/rungwise.zip")
async def everything(visit: Visitor) -> Response:
    person = await visit.database.read(visit.person)
    content = await visit.site.jobs.read(visit.database, packed, person, visit.now.at)
    return download(content, "application/zip")


@router.post("/sessions")
async def end_session(visit: Visitor, account: SignedIn, form: Posted) -> Response:
    await visit.database.write(logins.revoke, account.person, form.get("session", ""))
    return see("/account")


@router.post("/password")
async def change_password(visit: Visitor, account: SignedIn, form: Posted) -> Response:
    def change(connection: Connection, password: str) -> str:
        sessions = logins.sessions_of(connection, account.person, visit.token, visit.now.at)
        own_device = any(each.is_this_one and each.is_on_own_device for each in sessions)
        people.set_password(connection, account.person, password)
        return visit.sign_in(connection, account.person, own_device)

    try:
        await proved_account(visit, account.name, form["current"], NOT_CHANGED)
        password = await slowly(people.hash_password, form.get("password", ""))
    except AccountError as error:
        return refused(visit, "page", error, **await visit.database.read(_details, visit))
    return visit.go_on_as(await visit.database.write(change, password), "/account#password-changed")


@router.post("/delete")
async def delete(visit: Visitor) -> Response:
    form, details = await visit.genuine_form(), await visit.database.read(_details, visit)
    try:
        if "sure" not in form:
            raise AccountError(say("Nothing was deleted, because the box was not ticked."))
        if details["name"]:
            await proved_account(visit, details["name"], form.get("current", ""), NOT_DELETED)
    except AccountError as error:
        return refused(visit, "page", error, **details)
    await visit.database.write(_erase, visit)
    return visit.signed_out(Notice.ACCOUNT_DELETED if details["name"] else Notice.WORK_DELETED)


def _erase(connection: Connection, visit: Visit) -> None:
    if person := visit.person(connection):
        leave_everything(connection, person)
        people.erase(connection, person)


def _details(connection: Connection, visit: Visit) -> dict[str, Any]:
    account = visit.account(connection)
    sessions = (
        logins.sessions_of(connection, account.person, visit.token, visit.now.at) if account else []
    )
    return {
        "name": account.name if account else "",
        "sessions": sessions,
        "device_in_words": device_in_words,
        "local_time": partial(local_time, zone=visit.zone),
    }
