// Every page works without this. It follows a job, and spares a form a few mishaps.
"use strict";

async function follow(box) {
  const [bar, words] = box.querySelectorAll("progress, [role=status]");
  let wait = performance.now() < 3000 ? 100 : 400; // A case comes within that time.
  try {
    const answer = await fetch(box.dataset.progress);
    const now = answer.ok ? await answer.json() : { ended: true };
    if (now.ended) return location.reload();
    if (now.total) Object.assign(bar, { max: now.total, value: now.done });
    if (words.textContent !== now.words) words.textContent = now.words;
  } catch {
    words.textContent = "Casepress is not answering. Is it still open?";
    wait = 3000;
  }
  setTimeout(follow, wait, box);
}

// What is typed outlasts Reload and Back. The tab alone holds it, and only while it is open.
function keepTyping(form) {
  const key = location.pathname + location.search;
  const inputs = [...form.querySelectorAll("[name]:not([type=file], [type=hidden])")];
  const property = (input) => (["checkbox", "radio"].includes(input.type) ? "checked" : "value");
  const [arrival] = performance.getEntriesByType("navigation");
  if (arrival.type === "navigate") sessionStorage.removeItem(key);
  const kept = JSON.parse(sessionStorage.getItem(key)) ?? [];
  if (kept.length === inputs.length) inputs.forEach((each, n) => (each[property(each)] = kept[n]));
  form.addEventListener("input", () => {
    sessionStorage.setItem(key, JSON.stringify(inputs.map((each) => each[property(each)])));
  });
}

function showOnlyTheGamesOwn(form) {
  const game = form.elements.game?.value;
  for (const each of game ? form.querySelectorAll("[data-games]") : []) {
    each.hidden = each.disabled = !each.dataset.games.split(" ").includes(game);
    if (each.hidden && each.selected) each.parentElement.value = "";
  }
}

function sayWhatIsChosen(form) {
  for (const fold of form.querySelectorAll(".fold")) {
    const said = [...fold.querySelectorAll(".field:not([hidden]) :is(input, select)")].map((each) => {
      if (each.type === "checkbox") return each.checked && each.labels[0].textContent.trim();
      if (each.type === "radio") return each.checked && each.nextElementSibling.textContent;
      if (each.type === "file") return each.files[0]?.webkitRelativePath.split("/")[0] || each.files[0]?.name;
      return each.value && (each.selectedOptions?.[0].text ?? each.value);
    });
    fold.querySelector(".chosen").textContent = said.filter(Boolean).join(" · ");
  }
}

// Sent, it would be refused, and the rest of the form with it.
function refuseIfTooLarge(input, most) {
  const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
  input.parentElement.querySelector(".too-large")?.remove();
  if (size <= most && input.files.length <= 1000) return;
  input.value = "";
  const textContent = `That is over the limit of ${most / 1e6} MB, or 1,000 files.`;
  const note = { textContent, className: "error too-large", role: "alert" };
  input.after(Object.assign(document.createElement("p"), note));
}

document.querySelectorAll("[data-progress]").forEach(follow);
if (new URLSearchParams(location.search).has("deleted")) sessionStorage.clear();
for (const form of document.querySelectorAll("form.order")) {
  const refresh = () => [showOnlyTheGamesOwn, sayWhatIsChosen].forEach((each) => each(form));
  form.addEventListener("change", ({ target }) => {
    if (target.files) refuseIfTooLarge(target, form.dataset.mostBytes);
    refresh();
  });
  keepTyping(form);
  refresh();
}
