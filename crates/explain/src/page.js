const [source, generated] = [...document.querySelectorAll("section")].map((side) =>
  Map.groupBy(side.querySelectorAll("[data-origin]"), (line) => line.dataset.origin),
);

function choose(own, others) {
  document.querySelectorAll(".chosen").forEach((line) => line.classList.remove("chosen"));
  [...own, ...others].forEach((line) => line.classList.add("chosen"));
  // The first lines are often checks that were moved out of a loop, so a loop's own head is the better place.
  const head = others.find((line) => line.textContent.includes("/* @"));
  (head ?? others[0]).scrollIntoView({ block: "center" });
}

for (const [side, other] of [[source, generated], [generated, source]]) {
  for (const [origin, own] of side) {
    if (!other.has(origin)) continue;
    for (const line of own) {
      line.classList.add("linked");
      line.tabIndex = side === source ? 0 : -1;
      line.onclick = () => choose(own, other.get(origin));
      line.onkeydown = (event) => event.key === "Enter" && line.click();
    }
  }
}
