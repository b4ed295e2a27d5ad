"""Re-marking a task, and the history of grades."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response
from sqlalchemy import Connection

from rungwise.store import rows
from rungwise.store.class_tables import Seat
from rungwise.store.grade_tables import GradeChange
from rungwise.teaching.classes.seats import in_sections
from rungwise.teaching.classes.staff import Staff
from rungwise.teaching.grades import changes, corrections, remarking
from rungwise.teaching.grades.changes import Author
from rungwise.teaching.grades.corrections import Case, Effect, Plan, Remedy
from rungwise.teaching.grades.remarking import Outcome
from rungwise.teaching.typed import TeachingError
from rungwise.web.site import Count, Number, Posted, Visit, Visitor, see
from rungwise.web.teach.access import Seated, Staffed, Teaching, home_of, id_in
from rungwise.web.teach.refusal import NO_REFUSAL, Refusal

IN_A_JOB = 5 * corrections.AT_A_TIME  # students

router = APIRouter(prefix="/teach/classes/{course}")


@router.get("/tasks/{task}/remark")
async def preview(visit: Visitor, staff: Teaching, task: Number, action: str = "") -> HTMLResponse:
    return await _page(visit, staff, task, action, NO_REFUSAL)


@router.post("/tasks/{task}/remark")
async def correct(visit: Visitor, staff: Teaching, task: Number, form: Posted) -> Response:
    write, author = visit.database.write, Author(staff.name, visit.now.at, form["reason"].strip())
    try:
        plan = corrections.plan_for(await _case(visit, staff, task), form["action"], author)
        ready = await _marked_again(visit, plan)
        begun = await write(corrections.begin, visit.site.library, plan, form["seen"])
    except TeachingError as error:
        return await _page(visit, staff, task, form["action"], Refusal.of(visit, form, error))
    await _in_turn(visit, plan, lambda some: write(corrections.carry_out, plan, begun, some, ready))
    await write(corrections.finish, plan)
    return see(f"{home_of(staff.course)}/history?of={begun.change.id}")


async def _case(visit: Visit, staff: Staff, task: int) -> Case:
    return await visit.database.read(corrections.case_of, visit.site.library, staff.course, task)


async def _page(
    visit: Visit, staff: Staff, task: int, action: str, refusal: Refusal
) -> HTMLResponse:
    case, plan, effect = await _case(visit, staff, task), None, None
    if not case.why_not(action):
        plan = corrections.plan_for(case, action, Author(staff.name, visit.now.at))
        ready, write = await _marked_again(visit, plan), visit.database.write
        effect = await _in_turn(
            visit, plan, lambda some: write(corrections.rehearse, plan, some, ready)
        )
    shown = {"case": case, "action": action, "plan": plan, "effect": effect}
    return refusal.page(visit, "teach/remark.html", course=staff.course, **shown)


async def _seats(visit: Visit, plan: Plan) -> list[Seat]:
    """Those taken off the class too, since they may be put back."""
    course = plan.case.course.id
    found = await visit.database.read(lambda c: rows.matching(c, Seat, course=course))
    return sorted(found, key=lambda seat: seat.name.casefold())


async def _marked_again(visit: Visit, plan: Plan) -> dict[int, Outcome]:
    """In another process, and before anything is written."""
    if plan.remedy != Remedy.REMARK:
        return {}
    people = [seat.person for seat in await _seats(visit, plan) if seat.person]
    ready: dict[int, Outcome] = {}
    for start in range(0, len(people), IN_A_JOB):
        job = remarking.outcomes, plan.order, people[start : start + IN_A_JOB]
        ready |= await visit.site.jobs.read(visit.database, *job)
    return ready


async def _in_turn(
    visit: Visit, plan: Plan, step: Callable[[list[Seat]], Awaitable[Effect]]
) -> Effect:
    seats, whole = await _seats(visit, plan), Effect([], [], [])
    # Empty places first: credit for someone who is off the roster would put theirs in doubt.
    seats.sort(key=lambda seat: seat.person is not None)
    for start in range(0, len(seats), corrections.AT_A_TIME):
        some = await step(seats[start : start + corrections.AT_A_TIME])
        whole.moves.extend(some.moves)
        whole.left_alone.extend(some.left_alone)
        whole.put_back.extend(some.put_back)
    whole.moves.sort(key=lambda move: move.seat.name.casefold())
    return whole


@router.get("/history")
async def of_class(visit: Visitor, staff: Staffed, of: str = "", page: Count = 0) -> HTMLResponse:
    return await _history(visit, staff, page, None, id_in(of or "0"))


@router.get("/students/{seat}/history")
async def of_student(visit: Visitor, staff: Staffed, seat: Seated, page: Count = 0) -> HTMLResponse:
    return await _history(visit, staff, page, seat, 0)


async def _history(
    visit: Visit, staff: Staff, page: int, seat: Seat | None, part_of: int
) -> HTMLResponse:
    def look(connection: Connection) -> HTMLResponse:
        course, visible = staff.course, in_sections(staff.sections)
        key = {"id": part_of, "course": course.id, "seat": rows.UNSET}
        return visit.page(
            "teach/history.html",
            course=course,
            seat=seat,
            whole=rows.get(connection, GradeChange, **key) if part_of else None,
            lines=changes.history(
                connection, course.id, visible, page, seat.id if seat else 0, part_of
            ),
            page=page,
            per_page=changes.PAGE,
        )

    return await visit.database.read(look)
