"""Looking after an account: its sessions, its password, its data, and its end."""

from typing import Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from sqlalchemy import Connection

from rungwise.accounts import logins, people
from rungwise.accounts.people import Account, AccountError
from rungwise.learning.belongings import archive
from rungwise.web.signing_in import proved_account, refused, slowly
from rungwise.web.site import Visit, Visitor, download, signed_out

router = APIRouter(prefix="/account")


@router.get("")
async def show(visit: Visitor) -> HTMLResponse:
    return visit.page("account/page.html", problem="", **await visit.database.read(_details, visit))


@router.get("/rungwise.zip")
async def everything(visit: Visitor) -> Response:
    bundle = await visit.database.read(
        lambda connection: archive(connection, visit.person(connection))
    )
    return download(bundle, "application/zip")


@router.post("/sessions")
async def end_session(visit: Visitor) -> Response:
    form, account = await visit.genuine_form(), await _signed_in(visit)
    await visit.database.write(logins.revoke, account.person, form.get("session", ""))
    return RedirectResponse("/account", 303)


@router.post("/password")
async def change_password(visit: Visitor) -> Response:
    form, account = await visit.genuine_form(), await _signed_in(visit)

    def change(connection: Connection, password: str) -> str:
        people.set_password(connection, account.person, password)
        return logins.sign_in(connection, account.person, visit.now.at, own_device=False)

    try:
        await proved_account(visit, account.name, form.get("current", ""))
        password = await slowly(people.hash_password, form.get("password", ""))
    except AccountError as error:
        return refused(visit, "page", error, **await visit.database.read(_details, visit))
    return visit.go_on_as(await visit.database.write(change, password), "/account#password-changed")


@router.post("/delete")
async def delete(visit: Visitor) -> Response:
    form, details = await visit.genuine_form(), await visit.database.read(_details, visit)
    try:
        if "sure" not in form:
            raise AccountError("Nothing was deleted, because the box was not ticked.")
        if details["name"]:
            await proved_account(visit, details["name"], form.get("current", ""))
    except AccountError as error:
        return refused(visit, "page", error, **details)
    await visit.database.write(
        lambda connection: people.erase(connection, visit.person(connection) or 0)
    )
    return signed_out()


def _details(connection: Connection, visit: Visit) -> dict[str, Any]:
    account = visit.account(connection)
    sessions = (
        logins.sessions_of(connection, account.person, visit.token, visit.now.at) if account else []
    )
    return {"name": account.name if account else "", "sessions": sessions}


async def _signed_in(visit: Visit) -> Account:
    if account := await visit.database.read(visit.account):
        return account
    raise HTTPException(403, "Please sign in first.")
