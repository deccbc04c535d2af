/** Runs in the page. Stores ten years of records: a puzzle and three results a day, plus unfinished games and matches. */
export function storeTenYears() {
  /** @param {string} name @param {string} value */
  const setRecord = (name, value) => localStorage.setItem(`marienbad-nim:1:${name}`, value);
  const days = Array.from({ length: 3650 }, (_, day) => day);
  const startTime = Date.now() - days.length * 86_400_000;
  for (const day of days) {
    const at = startTime + day * 86_400_000;
    setRecord(`daily:${new Date(at).toISOString().slice(0, 10)}`, "marks=11111");
    const commonFields = `at=${at} order=${day} assisted=off moved=on`;
    if (day % 4 === 0) {
      setRecord(
        `game:${day}`,
        `${commonFields} over=off counted=off link=#/play?heaps=${3 + (day % 90)}-4-5&moves=a1-b1`,
      );
    } else if (day % 14 === 1) {
      setRecord(
        `game:match-m${day}`,
        `${commonFields} over=on counted=on side=one sent=1 link=#/play?heaps=1&vs=away&match=m${day}&moves=a1`,
      );
      setRecord(`result:match-m${day}-1`, "vs=away winner=one assisted=off side=one");
    }
  }
  for (const [index, vs] of ["easy", "medium", "perfect"].entries()) {
    const ids = days.map((day) => `1${index}${String(day).padStart(17, "0")}`);
    setRecord(`results:${vs}`, `vs=${vs} winner=you assisted=off ids=${ids.join(",")}`);
  }
  setRecord("latest", "game=3600 order=3650");
}
