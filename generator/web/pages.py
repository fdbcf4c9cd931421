"""The routes. Every post makes a job and redirects to it, so Reload and Back repeat nothing.

A job's address shows its progress, then its result, or else its form again with what was wrong.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import islice
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from ..errors import CasepressError
from ..jobs import delivery, orders, records
from ..jobs.queue import Cancelled, Queue
from ..jobs.records import KEPT_MINUTES, Busy, Record
from . import drafts, wording
from .fields import Draft, Form
from .forms import FORMS
from .guard import browser
from .site import site

QUICK_SECONDS = 2  # A quick job that ends within this shows no progress.
MOST_RECENT = 6

pages = Blueprint("pages", __name__)


@pages.get("/")
def home() -> str:
    case, mine = FORMS["case"], site().records.of(browser())
    recent = list(islice(_worth_listing(mine), MOST_RECENT))
    return render_template(
        "home.html", case=case, usual=drafts.fresh(case), recent=recent, holds_any=bool(mine)
    )


@pages.get("/<name>")
def blank(name: str) -> ResponseReturnValue:
    form = FORMS.get(name) or abort(404)
    draft = _start(form)
    if form.needs and not draft.about:
        return redirect(url_for(".blank", name=form.needs))
    given = {
        each.name: request.args[each.name] for each in form.fields if each.name in request.args
    }
    return _form_page(form, replace(draft, typed=draft.typed | given), request.args.get("from", ""))


@pages.post("/<name>")
def submit(name: str) -> ResponseReturnValue:
    form = FORMS.get(name) or abort(404)
    draft = drafts.sent(form, _start(form))
    for earlier in site().records.of(browser()):
        if isinstance(earlier.error, Busy) and earlier.kind == form.name:
            site().records.delete(earlier)  # Or a crowd that tries again would fill the store.
    try:
        record = site().records.new(browser(), form.name)
    except Busy as full:
        return _form_page(form, draft, request.values.get("from", ""), full)
    try:
        records.save(record.folder, "draft", draft)
        orders.place(form.order(drafts.values(form, draft)), record, _queue(form))
    except CasepressError as error:
        record.end(error)
    except Exception:
        record.end()
        site().records.delete(record)
        raise
    response = redirect(url_for(".job", name=record.id), 303)
    if not record.error:
        drafts.remember(form, draft, response)
    if not form.prints:
        record.ended.wait(QUICK_SECONDS)
    return response


@pages.get("/jobs/<name>")
def job(name: str) -> ResponseReturnValue:
    record = _record(name)
    form, draft = _form_of(record), _draft_of(record)
    if not record.ended.is_set():
        return render_template("working.html", form=form, job=record, progress=_progress(record))
    if record.error:
        return _form_page(form, draft, record.id, record.error)
    outcome = orders.outcome_of(record)
    if form.leads_to:
        after = FORMS[form.leads_to]
        return _form_page(after, drafts.fresh(after, draft, outcome.result), record.id)
    return render_template(form.result, form=form, job=record, draft=draft, **vars(outcome))


@pages.get("/jobs/<name>/progress")
def progress(name: str) -> dict[str, Any]:
    return _progress(_record(name))


@pages.post("/jobs/<name>/cancel")
def cancel(name: str) -> ResponseReturnValue:
    _stop(_record(name))
    return redirect(url_for(".job", name=name), 303)


@pages.get("/jobs/<name>/files/<file>")
def file(name: str, file: str) -> ResponseReturnValue:
    record = _record(name)
    outcome = orders.outcome_of(record) if record.succeeded else abort(404)
    if file in (each.name for each in outcome.delivery.files):
        saved = "save" in request.args or not file.endswith(".pdf")
        path = record.folder / delivery.FILES / file
        code = getattr(outcome.result, "code", None)  # So that two cases' files differ in name.
        return send_file(
            path, as_attachment=saved, download_name=f"{code}-{file}" if code else file
        )
    made = getattr(outcome.result, "file", None)
    if file != getattr(made, "name", None):
        abort(404)
    return send_file(BytesIO(outcome.result.file.raw), as_attachment=True, download_name=file)


@pages.get("/jobs/<name>/pages/<int:number>.png")
def preview(name: str, number: int) -> ResponseReturnValue:
    record = _record(name)
    made = orders.outcome_of(record).delivery if record.succeeded else abort(404)
    if number not in made.previews:
        abort(404)
    return send_file(BytesIO(delivery.preview(record.folder, made, number)), "image/png")


@pages.post("/jobs/delete")
def delete() -> ResponseReturnValue:
    for record in site().records.of(browser()):
        _stop(record)
        site().records.delete(record)
    return redirect(url_for(".home", deleted=1), 303)


@pages.get("/app/quit")
def ask_to_quit() -> str:
    return render_template("quit.html") if site().stop else abort(404)


@pages.post("/app/quit")
def quit_app() -> str:
    (site().stop or abort(404))()
    return render_template("stopped.html")


def _record(name: str) -> Record:
    return site().records.find(name, browser()) or abort(
        410,
        f"Files are deleted after {KEPT_MINUTES} minutes, and only the browser that made them can "
        "open them. Any case can be printed again from the code at the foot of its pages.",
    )


def _worth_listing(mine: Sequence[Record]) -> Iterator[tuple[Record, Form, Any]]:
    """Of a run of quick steps, such as a career's, only the latest is not out of date."""
    sections = set()
    for record in mine:
        form = _form_of(record)
        if not record.error and (form.prints or form.section not in sections):
            sections |= set() if form.prints else {form.section}
            yield record, form, orders.outcome_of(record).result if record.succeeded else None


def _form_of(record: Record) -> Form:
    return FORMS[record.kind]


def _draft_of(record: Record) -> Draft:
    draft: Draft = records.load(record.folder, "draft")
    return draft


def _queue(form: Form) -> Queue:
    return site().printing if form.prints else site().quick


def _stop(record: Record) -> None:
    _queue(_form_of(record)).cancel(record)
    record.ended.wait(QUICK_SECONDS)


def _start(form: Form) -> Draft:
    """`from` names an earlier job, whose uploads and result go on into this form."""
    earlier = site().records.find(request.values.get("from", ""), browser())
    if not earlier:
        return drafts.fresh(form)
    result = orders.outcome_of(earlier).result if earlier.succeeded else None
    return drafts.fresh(form, _draft_of(earlier), result)


def _form_page(
    form: Form, draft: Draft, earlier: str, error: CasepressError | None = None
) -> tuple[str, int]:
    errors = wording.mistakes(form, draft, error) if error else {}
    stamps = {Busy: ("Busy", 503), Cancelled: ("Cancelled", 200), type(None): ("", 200)}
    stamp, status = stamps.get(type(error), ("Not yet", 422))
    page = render_template(
        form.template, form=form, draft=draft, earlier=earlier, errors=errors, stamp=stamp
    )
    return page, status


def _progress(record: Record) -> dict[str, Any]:
    step = record.step
    if step is None:
        ahead = _queue(_form_of(record)).ahead_of(record)
        words = f"Waiting its turn: number {ahead + 1} in the line."
    elif step.total > 2:
        words = f"{step.done} of {step.total}: {step.what}"
    else:
        words = "Dealing and typesetting." if _form_of(record).prints else "Reading."
    done, total = step[1:] if step and step.total > 2 else (0, 0)
    return {"ended": record.ended.is_set(), "words": words, "done": done, "total": total}
